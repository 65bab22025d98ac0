package tamsaek.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import tamsaek.judge.testing.Installed;

/** Gives each test a fresh page in the Chromium on PATH, and fails it on any console error. */
public abstract class BrowserTest {
  /** The tag of a class that runs in the Firefox on PATH instead, through WebDriver BiDi. */
  public static final String FIREFOX = "firefox";

  /**
   * Each test's window would load Chromium's own address bar and a spare renderer, which costs as
   * much as the page. This list replaces Playwright's, so its second half repeats what matters of
   * that.
   */
  private static final String ONLY_THE_PAGE =
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
          + "SpareRendererForSitePerProcess,"
          + "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
          + "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,"
          + "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate";

  private static final List<String> FLAGS =
      List.of(
          ONLY_THE_PAGE,
          "--enable-features=NetworkServiceInProcess2",
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync");

  private static Playwright playwright;
  private static Browser browser;

  protected BrowserContext context;
  protected Page page;

  /** Console errors and uncaught exceptions. A test that expects one removes it. */
  protected final List<String> errors = new ArrayList<>();

  /** The URL of every request, but for {@code data:} URLs. */
  protected final List<String> requests = new ArrayList<>();

  @BeforeAll
  static void launch(TestInfo test) {
    boolean inFirefox = test.getTags().contains(FIREFOX);
    Path program =
        inFirefox
            ? Installed.requireProgram("firefox-esr", "firefox")
            : Installed.requireProgram("chromium", "chromium-browser");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setExecutablePath(program);
    browser =
        inFirefox
            ? playwright.firefox().launch(options.setChannel("moz-firefox"))
            : playwright.chromium().launch(options.setArgs(FLAGS));
  }

  @AfterAll
  static void quit() {
    if (playwright != null) {
      playwright.close();
      playwright = null;
    }
  }

  @BeforeEach
  void openPage() {
    context = browser.newContext(new Browser.NewContextOptions().setViewportSize(1280, 900));
    page = context.newPage();
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            errors.add(message.text());
          }
        });
    page.onRequest(
        request -> {
          if (!request.url().startsWith("data:")) {
            requests.add(request.url());
          }
        });
  }

  @AfterEach
  void closePage() {
    context.close();
    assertThat(errors).as("console errors").isEmpty();
  }
}
