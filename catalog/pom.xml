<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>tamsaek</groupId>
    <artifactId>tamsaek-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tamsaek-catalog</artifactId>
  <description>The problems, one package each.</description>

  <properties>
    <!-- A problem's parameter names are read from its Solution. -->
    <maven.compiler.parameters>true</maven.compiler.parameters>
    <!-- A Solution is pasted into the site, where no annotation can follow it. -->
    <errorprone.skipped>.*/Solution\.java</errorprone.skipped>
  </properties>

  <dependencies>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-judge</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-judge</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The solutions are also there to be read. -->
      <resource>
        <directory>src/main/java</directory>
        <includes>
          <include>**/Solution.java</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- Two classes hold nearly all the work, which is long enough to repay optimising. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>1</forkCount>
          <argLine>-Dfile.encoding=UTF-8 -XX:+UseParallelGC -Xmn1g</argLine>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
