package tamsaek.judge.language.python;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Source;

class ImportsTest {
  private static final String NODE = "class Node:\n def __init__(self): self.left = self.pi = 0\n";

  private static boolean needsNoFork(String text) {
    return Imports.of(new Source("a.py", text, new PythonLanguage())).selfContained();
  }

  @Test
  void aGeneratorForksOnlyForWhatItsOwnCodeDoes() {
    String standIn = new PythonLanguage().seededGenerator().orElseThrow();
    assertThat(needsNoFork("from random import *\n" + standIn)).isTrue();
    assertThat(needsNoFork("import numpy\n" + standIn)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import sys\nsys.setrecursionlimit(10**6)\nbest = sys.maxsize",
        "import os, sys\n\ninput = sys.stdin.readline",
        "from sys import setrecursionlimit as deep, stdin",
        "from collections import (\n deque,\n Counter,\n)\nimport heapq as h, \\\n math",
        "from datetime import datetime\nimport random\nrandom.shuffle([])",
        NODE + "import math\nroot = Node()\nroot.left = nodes[0].left.left = f().left = 1",
        "x = 'import numpy; math.pi = 3'  # os.remove"
      })
  void whatChangesOnlyItsOwnGlobalsIsRunAgain(String text) {
    assertThat(needsNoFork(text)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import numpy",
        "import math, \\\n decimal",
        "import sys\nalias = sys\n",
        "import sys as s",
        "import sys\nsys.stdin.close()",
        "from sys import path",
        "from sys import *",
        "from os import environ",
        "import math, os\nf(1, os, 2)",
        "import math\nmath.pi //= 1",
        "import math\nm = math\nm.e = 3",
        "import math\n[math][0].e = 3",
        NODE + "import math as m\nm.pi = 3",
        NODE + "import collections.abc\ncollections.Counter.left = 3",
        NODE + "from collections import *\nCounter.left = 3",
        "import math\nself.m = math\nself.m.e = 3",
        "import math\nmath.횟수 = 3",
        "from random import Random as R",
        "import random\ndice = random.Random()"
      })
  void whatMayReachFurtherIsForked(String text) {
    assertThat(needsNoFork(text)).isFalse();
  }
}
