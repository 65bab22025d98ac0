package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static tamsaek.judge.language.Samples.withSetting;
import static tamsaek.judge.language.Traces.history;
import static tamsaek.judge.language.Traces.last;
import static tamsaek.judge.language.Traces.outline;
import static tamsaek.judge.language.Traces.shown;
import static tamsaek.judge.language.Traces.trace;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.language.cpp.Debugger;
import tamsaek.judge.run.Program;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.trace.Datum;
import tamsaek.judge.trace.Recording;
import tamsaek.judge.trace.Trace;
import tamsaek.model.text.Refusal;

class CppTraceTest {
  private static final String DEBUGGER = "TAMSAEK_DEBUGGER";

  @Test
  void showsContainersInTheOrderInWhichTheyGiveTheirItems() {
    Trace trace =
        trace(
            "a.cpp",
            """
            #include <map>
            #include <queue>
            #include <stack>
            #include <string>
            #include <tuple>
            #include <unordered_set>
            using namespace std;
            struct Node { char c; Node* next; };
            string word = "hi";
            int solution(int n) {
              vector<bool> flags{true, false};
              tuple<int, string, double> mixed{1, string(30, 'x'), 0.5};
              deque<long long> ends; stack<char> open;
              for (int i = 0; i < 3; i++) { ends.push_front(i); open.push('a' + i); }
              queue<int> moved(deque<int>(1000, 7)); moved.push(8);
              while (moved.size() > 2) moved.pop(), moved.pop(), moved.pop();
              priority_queue<pair<int, int>> heap;
              for (int i : {2, 5, 1, 4, 3}) heap.push({i, -i});
              map<string, vector<int>> near{{"나", {1}}, {"가", {}}, {"a", {2}}};
              unordered_set<int> seen{4};
              Node ring{'r', &ring};
              return n;
            }""",
            0);
    assertThat(last(trace).globals()).containsOnlyKeys("word");
    assertThat(shown(trace, "flags")).isEqualTo("LIST [true, false]");
    assertThat(shown(trace, "mixed")).isEqualTo("TUPLE (1, \"" + "x".repeat(30) + "\", 0.5)");
    assertThat(shown(trace, "ends")).isEqualTo("QUEUE [2, 1, 0]");
    assertThat(shown(trace, "open")).isEqualTo("STACK [\"a\", \"b\", \"c\"]");
    assertThat(shown(trace, "moved")).isEqualTo("QUEUE [7, 8]");
    assertThat(shown(trace, "heap"))
        .isEqualTo("HEAP [(5, -5), (4, -4), (3, -3), (2, -2), (1, -1)]");
    assertThat(shown(trace, "near")).isEqualTo("MAP {\"a\": [2], \"가\": [], \"나\": [1]}");
    assertThat(shown(trace, "seen")).isEqualTo("SET {4}");
    assertThat(shown(trace, "ring")).isEqualTo("RECORD Node(c=\"r\", next=…)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gdb", "lldb"})
  void followsCallsAndLoopsUpToACrash(String debugger) {
    assumeFalse(Host.find(debugger).isEmpty());
    String code =
        """
        #include <cstdio>
        int visited[101][101];
        int count(int k, int& calls) {
          calls++;
          return k == 0 ? 10 : count(k - 1, calls) + 1;
        }
        int solution(int n) {
          int sum = 0, calls = 0;
          for (int i = 1; i <= 3; i++) sum += i;
          visited[1][5] = count(n, calls);
          printf("%d", calls);
          int late = 101;
          return visited[late][0];
        }""";
    withSetting(
        DEBUGGER,
        debugger,
        () -> {
          Trace trace = trace("a.cpp", code, 1);
          assertThat(history(trace, "sum")).containsExactly("0", "1", "3", "6");
          assertThat(history(trace, "late")).containsExactly("101");
          assertThat(outline(trace))
              .containsSequence("CALL count:3", "LINE count:4", "RETURN count:5", "RETURN count:5")
              .endsWith("LINE solution:11", "LINE solution:12", "THROW solution:13");
          assertThat(trace.steps())
              .flatMap(step -> step.returned().map(Datum::toString).stream().toList())
              .containsExactly("10", "11");
          assertThat(trace.steps())
              .filteredOn(step -> !step.printed().isEmpty())
              .map(step -> step.line() + ": " + step.printed())
              .containsExactly("11: 2");
          Datum.Items corner = (Datum.Items) last(trace).globals().get("visited");
          assertThat(corner.length()).isEqualTo(101);
          assertThat(corner.items()).hasSize(4).element(1).hasToString("[0, 0, 0, 0, 0, 11, …]");
          assertThat(trace.notes()).isEmpty();
        });
  }

  @Test
  void keepsTheTurnsOfALoopThatNeverEnds() {
    Installed.requireDebugger();
    Recording recording = new Recording(word -> word);
    try (Program program = Samples.load("a.cpp", "int solution(int n) { while (true) n++; }")) {
      program.trace(
          Samples.number(0),
          Samples.USUAL,
          (event, printed) -> recording.accept(event, printed) && recording.steps().size() < 4);
    }
    assertThat(recording.steps())
        .map(step -> String.valueOf(step.changed().get("n")))
        .containsExactly("0", "1", "2", "3");
  }

  @Test
  void isGuardedLikeACheck() {
    Installed.requireDebugger();
    try (Program program =
        Samples.load(
            "a.cpp", "#include <cstdlib>\nint solution(int n) { return system(\"echo\"); }")) {
      assertThatThrownBy(() -> program.trace(Samples.number(0), Samples.USUAL, (a, b) -> true))
          .isInstanceOf(Refusal.class)
          .hasMessageContaining("system");
    }
  }

  @Test
  void saysWhatToInstall() {
    withSetting(
        DEBUGGER,
        "no-such-debugger",
        () ->
            assertThatThrownBy(Debugger::find)
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("debugger that can run Python", "install"));
  }
}
