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

  <artifactId>tamsaek-app</artifactId>
  <description>The tamsaek command.</description>

  <dependencies>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-catalog</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>3.20.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
      <!-- Sixteen jars for scanning web archives, which an embedded server never does. -->
      <exclusions>
        <exclusion>
          <groupId>org.eclipse.jetty.ee10</groupId>
          <artifactId>jetty-ee10-annotations</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>codemirror</artifactId>
      <version>5.65.16</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>tamsaek</groupId>
      <artifactId>tamsaek-judge</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>tamsaek.app.cli.Main</mainClass>
              <addClasspath>true</addClasspath>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/main/assembly/folder.xml</descriptor>
              </descriptors>
              <finalName>tamsaek</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <tamsaek.root>${maven.multiModuleProjectDirectory}</tamsaek.root>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>archives</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <archive.name>tamsaek-${project.version}</archive.name>
        <gathered>${project.build.directory}/gathered</gathered>
        <spdx>${project.build.directory}/spdx</spdx>
        <bundle.only>false</bundle.only>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <id>completion</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>tamsaek.app.cli.Completion</mainClass>
                  <arguments>
                    <argument>${gathered}/completion/tamsaek.sh</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.7.0</version>
            <executions>
              <execution>
                <id>licence-list</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <outputDirectory>${gathered}/licenses</outputDirectory>
                  <excludedScopes>test,provided</excludedScopes>
                  <failOnMissing>true</failOnMissing>
                  <force>true</force>
                  <licenseMerges>
                    <licenseMerge>Apache-2.0|The Apache Software License, version 2.0|The Apache Software License, Version 2.0|The Apache License, Version 2.0|Apache License, Version 2.0|Apache Software License - Version 2.0</licenseMerge>
                    <licenseMerge>EPL-2.0|EPL 2.0|Eclipse Public License - Version 2.0</licenseMerge>
                  </licenseMerges>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Many jars only name their licence. This artifact holds SPDX's texts of them. -->
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <id>licence-texts</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.cyclonedx</groupId>
                      <artifactId>cyclonedx-core-java</artifactId>
                      <version>9.0.5</version>
                    </artifactItem>
                  </artifactItems>
                  <includes>licenses/Apache-2.0.txt,licenses/BSD-3-Clause.txt,licenses/EPL-2.0.txt</includes>
                  <outputDirectory>${spdx}</outputDirectory>
                  <overWriteReleases>true</overWriteReleases>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>licences</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <copy todir="${gathered}/licenses">
                      <fileset dir="${spdx}/licenses" includes="Apache-2.0.txt,EPL-2.0.txt"/>
                    </copy>
                    <!-- BSD asks for the holder's own line, which ASM's jars leave out. -->
                    <copy file="${spdx}/licenses/BSD-3-Clause.txt" tofile="${gathered}/licenses/asm/LICENSE.txt" overwrite="true"/>
                    <replace file="${gathered}/licenses/asm/LICENSE.txt" token="&lt;year&gt; &lt;owner&gt;." value="2000-2011 INRIA, France Telecom. All rights reserved." failOnNoReplacements="true"/>
                    <copy file="${gathered}/licenses/asm/LICENSE.txt" todir="${gathered}/licenses/asm-tree"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>archives</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/main/assembly/archives.xml</descriptor>
                  </descriptors>
                  <skipAssembly>${bundle.only}</skipAssembly>
                  <finalName>${archive.name}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <tamsaek.archive>${project.build.directory}/${archive.name}</tamsaek.archive>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The archive with a runtime of its own, for the system that builds it. -->
    <profile>
      <id>bundle</id>
      <properties>
        <!-- Learners' code may use all of Java SE. jdk.zipfs reads the older Java's signatures in ct.sym. -->
        <bundle.modules>java.se,jdk.charsets,jdk.compiler,jdk.localedata,jdk.management,jdk.unsupported,jdk.zipfs</bundle.modules>
        <bundle.runtime>${project.build.directory}/runtime</bundle.runtime>
        <!-- To link for another system, set bundle.os and point these two at an emulator. -->
        <bundle.jlink>${java.home}/bin/jlink</bundle.jlink>
        <bundle.java>${bundle.runtime}/bin/java</bundle.java>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>runtime</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <exportAntProperties>true</exportAntProperties>
                  <target>
                    <fail unless="gathered" message="A bundle needs the licences, which -Dquick leaves out. Add -Parchives."/>
                    <condition property="bundle.os" value="windows"><os family="windows"/></condition>
                    <condition property="bundle.os" value="macos" else="linux"><os family="mac"/></condition>
                    <condition property="bundle.arch" value="arm64"><os arch="aarch64"/></condition>
                    <condition property="bundle.arch" value="x64" else="${os.arch}"><matches string="${os.arch}" pattern="amd64|x86_64"/></condition>
                    <condition property="bundle.format" value="zip" else="tar.gz"><equals arg1="${bundle.os}" arg2="windows"/></condition>
                    <condition property="bundle.opener" value="cmd"><equals arg1="${bundle.os}" arg2="windows"/></condition>
                    <condition property="bundle.opener" value="command" else="sh"><equals arg1="${bundle.os}" arg2="macos"/></condition>
                    <condition property="bundle.script" value="cmd" else="sh"><equals arg1="${bundle.os}" arg2="windows"/></condition>

                    <delete dir="${bundle.runtime}" removeNotFollowedSymlinks="true"/>
                    <exec executable="${bundle.jlink}" failonerror="true">
                      <arg line="--add-modules ${bundle.modules} --include-locales=en,ko --no-header-files --no-man-pages --output"/>
                      <arg file="${bundle.runtime}"/>
                    </exec>
                    <!-- jlink leaves out the class-data archive, which every start of Java uses. -->
                    <exec executable="${bundle.java}" failonerror="true">
                      <arg line="-Xshare:dump -Xlog:disable"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>bundle</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/main/assembly/bundle.xml</descriptor>
                  </descriptors>
                  <finalName>${archive.name}-${bundle.os}-${bundle.arch}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
