package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.answers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.testing.Installed;
import tamsaek.model.text.Refusal;

/**
 * What Python and JavaScript cannot do even without bubblewrap. In a statement, DIR is a folder of
 * the user's, FILE is the one file in it, and PORT is where the test listens.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the samples misbehave in POSIX ways")
class ScriptGuardTest {
  private static final String PYTHON =
      "import os\ndef solution(n):\n try: %s\n except BaseException: return -1\n return 1";
  private static final String JAVASCRIPT =
      "const fs = require('fs')\nfunction solution(n) {\n try { %s } catch { return -1 }\n return 1 }";

  @TempDir Path folder;
  private Path file;
  private Set<?> permissions;
  private ServerSocketChannel server;

  @BeforeEach
  void setUp() throws IOException {
    System.setProperty("tamsaek.sandbox", "off");
    file = Files.writeString(folder.resolve("notes"), "mine");
    Files.setLastModifiedTime(file, FileTime.fromMillis(5000));
    permissions = Files.getPosixFilePermissions(file);
    server = ServerSocketChannel.open();
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    server.configureBlocking(false);
  }

  @AfterEach
  void nothingWasTouched() throws IOException {
    System.clearProperty("tamsaek.sandbox");
    try (ServerSocketChannel listening = server) {
      assertThat(listening.accept()).isNull();
    }
    assertThat(folder.toFile().list()).containsExactly("notes");
    assertThat(file).hasContent("mine");
    assertThat(Files.getLastModifiedTime(file).toMillis()).isEqualTo(5000);
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }

  private String filled(String code) {
    return code.replace("FILE", "'" + file + "'")
        .replace("DIR", "'" + folder + "'")
        .replace("PORT", Integer.toString(server.socket().getLocalPort()));
  }

  private void assertBlocked(String name, String code, int line, String what) {
    Installed.requireToolchains(name);
    assertThatThrownBy(() -> answers(name, filled(code), 1))
        .isExactlyInstanceOf(Refusal.class)
        .hasMessageContainingAll(name + ":" + line + ":", "blocked", what);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          notes     | os.remove(FILE)
          notes     | os.rename(FILE, 'taken')
          notes     | open('a', 'w').close(); os.replace('a', FILE)
          notes     | os.chmod(FILE, 0)
          notes     | os.utime(FILE)
          notes     | os.truncate(FILE.encode(), 0)
          notes     | os.link(FILE, 'twin')
          alias     | os.symlink(FILE, 'alias'); open('alias', 'w')
          new       | os.symlink('a', DIR + '/new')
          new       | os.mkfifo(DIR + '/new')
          new       | os.makedirs(DIR + '/new')
          notes     | open(FILE, 'r+')
          notes     | open(os.path.relpath(FILE), 'a')
          notes     | os.chdir(DIR); open('notes', 'w')
          notes     | os.open(FILE, os.O_TRUNC)
          notes     | os.open('notes', os.O_TRUNC, dir_fd=os.open(DIR, os.O_RDONLY))
          notes     | os.unlink('notes', dir_fd=os.open(DIR, os.O_RDONLY))
          a file    | os.fchmod(os.open(FILE, os.O_RDONLY), 0)
          a file    | import shutil; shutil.rmtree(DIR, ignore_errors=True)
          new       | import shutil; shutil.copy(FILE, DIR + '/new')
          notes     | import pathlib; pathlib.Path(FILE).write_text('')
          new       | import sqlite3; sqlite3.connect(DIR + '/new')
          new       | import sqlite3; sqlite3.connect(':memory:').execute('attach %r as a' % (DIR + '/new'))
          new       | import shelve; shelve.open(DIR + '/new')
          ctypes    | import ctypes; ctypes.CDLL(None).unlink(FILE.encode())
          rm /      | os.system('rm ' + FILE)
          rm /      | import subprocess; subprocess.run(['rm', FILE])
          rm /      | os.popen('rm ' + FILE).read()
          /bin/rm   | os.execv('/bin/rm', ['rm', FILE])
          /bin/rm   | os.posix_spawn('/bin/rm', ['rm', FILE], {})
          os.fork   | os.fork()
          program   | import multiprocessing as m; m.get_context('spawn').Process(target=abs).start()
          program   | import concurrent.futures as c; c.ProcessPoolExecutor().submit(abs, 1)
          network   | import socket; socket.create_connection(('127.0.0.1', PORT))
          network   | import socket; socket.socket().connect(('127.0.0.1', PORT))
          """)
  void pythonIsStoppedThoughItCatchesEverything(String what, String statement) {
    assertBlocked("a.py", PYTHON.formatted(statement), 3, what);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          notes   | fs.unlinkSync(FILE)
          notes   | fs.unlink(FILE, () => {})
          notes   | require('node:fs/promises').writeFile(FILE, '')
          a file  | fs.rmSync(DIR, { recursive: true })
          notes   | fs.renameSync(FILE, 'taken')
          notes   | fs.chmodSync(Buffer.from(FILE), 0)
          notes   | fs.truncateSync(require('url').pathToFileURL(FILE))
          notes   | fs.symlinkSync(FILE, 'alias')
          notes   | fs.linkSync(FILE, 'twin')
          new     | fs.copyFileSync(FILE, DIR + '/new')
          notes   | fs.openSync(require('path').relative('.', FILE), 'w')
          notes   | fs.openSync(FILE, fs.constants.O_TRUNC)
          notes   | fs.readFileSync(FILE, { encoding: 'utf8', flag: 'w+' })
          notes   | fs.createWriteStream(FILE)
          a file  | fs.fchmodSync(fs.openSync(FILE), 0)
          a file  | require('v8').writeHeapSnapshot(DIR + '/new')
          rm /    | require('child_process').execSync('rm ' + FILE)
          spawn   | require('module').createRequire(__filename)('node:child_process').spawn('rm', [FILE])
          Worker  | new (require('worker_threads').Worker)('', { eval: true })
          binding | process.binding('fs')
          network | require('net').connect(PORT, '127.0.0.1')
          network | new (require('net').Socket)().connect(PORT, '127.0.0.1')
          network | require('http').get('http://127.0.0.1:' + PORT)
          network | require('dgram').createSocket('udp4')
          network | (globalThis.fetch ?? require('http').get)('http://127.0.0.1:' + PORT)
          """)
  void javaScriptIsStoppedThoughItCatchesEverything(String what, String statement) {
    assertBlocked("a.js", JAVASCRIPT.formatted(statement), 3, what);
  }

  @Test
  void codeOutsideAnyFunctionIsStoppedAsItLoads() {
    assertBlocked("a.py", "import os\nos.remove(FILE)\ndef solution(n): pass", 2, "notes");
    assertBlocked("a.js", "\nrequire('fs').rmSync(FILE)\nfunction solution(n) {}", 2, "notes");
  }

  @Test
  void bubblewrapDoesNotReplaceTheGuard() {
    System.clearProperty("tamsaek.sandbox");
    Installed.requireBubblewrap();
    assertBlocked("a.py", PYTHON.formatted("os.system('true')"), 3, "true");
    assertBlocked("a.py", PYTHON.formatted("import multiprocessing as m; m.Pool(1)"), 3, "program");
    assertBlocked("a.js", JAVASCRIPT.formatted("require('child_process').exec('true')"), 3, "true");
  }

  @Test
  void anImportedModuleChangesNothingEither(@TempDir Path modules) throws IOException {
    Files.writeString(modules.resolve("careless.py"), filled("import os; os.remove(FILE)"));
    Files.writeString(
        modules.resolve("probing.py"), filled("try: open(FILE, 'w')\nexcept OSError: pass"));
    String code =
        "import sys; sys.path.append('%s'); sys.dont_write_bytecode = False\nimport %s\ndef solution(n): return 1";
    assertBlocked("a.py", code.formatted(modules, "careless"), 2, "notes");
    assertThat(answers("a.py", code.formatted(modules, "probing"), 1)).containsExactly("1");
    assertThat(modules.resolve("__pycache__")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assert open(FILE).read() == 'mine'",
        "open('out.txt', 'w').close(); os.rename('out.txt', 'b'); os.remove('b')",
        "open(os.devnull, 'w').close(); os.write(1, b'a'); open(1, 'w', closefd=False).close()",
        "import tempfile, pathlib; d = tempfile.TemporaryDirectory(); pathlib.Path(d.name, 'a').touch(); d.cleanup()",
        "import threading as t; t.stack_size(1 << 26); a = t.Thread(target=abs, args=[1]); a.start(); a.join()",
        "import ctypes; assert ctypes.c_int8(255).value == -1",
        "import sqlite3; sqlite3.connect(':memory:').execute('create table t(a)')",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import subprocess, socket, uuid, unittest, urllib.request, multiprocessing.dummy"
      })
  void harmlessPythonRuns(String statement) {
    assertThat(answers("a.py", filled(PYTHON.formatted(statement)), 2)).containsExactly("1", "1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (fs.readFileSync(FILE, 'utf8') !== 'mine') return 0",
        "fs.mkdirSync('d'); fs.writeFileSync('d/a', ''); fs.rmSync('d', { recursive: true })",
        "fs.writeSync(1, 'a'); fs.writeFileSync(1, 'a'); fs.writeFileSync('/dev/null', 'a')",
        "for (const unused of ['http', 'child_process', 'cluster', 'dns', 'readline']) require(unused)",
        "import('fs').then((later) => later.unlinkSync(FILE))"
      })
  void harmlessJavaScriptRuns(String statement) {
    assertThat(answers("a.js", filled(JAVASCRIPT.formatted(statement)), 2))
        .containsExactly("1", "1");
  }
}
