package tamsaek.app.web;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import tamsaek.catalog.Catalog;

/** Gives a test class a server of its own, and a client of it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class RunningServer {
  WebServer server;
  Client client;

  @BeforeAll
  void start() {
    server = WebServer.start(Catalog.problems(), 0);
    client = new Client(server.url());
  }

  @AfterAll
  void stop() {
    server.close();
  }
}
