"""Runs a learner's Python for the judge, by the protocol in tamsaek.judge.run.Wire.

Arguments: the source, the function, LARGE or DEFAULT, FORK or RERUN, the observer, modules to preload,
the output limit.
Each case gets fresh state from a fork, or else from running the file again in a new module.
"""

from __future__ import annotations

import _thread
import json
import os
import signal
import site
import sys
import time

import guard
from answers import TooLarge, encode, quote
from failures import FILENAME, current_line, describe
from prints import Prints
from recursion import Depth

TYPE_CHECKING = False  # The typing module is slow to import.
if TYPE_CHECKING:
    from collections.abc import Callable

    from failures import Reply

POSIX = os.name == "posix"
if POSIX:
    import mmap
    import resource
if sys.platform == "win32":
    import windows

STACK_BYTES = (1024 if POSIX else 255) << 20
ADDRESS_BYTES = (2048 << 20) + STACK_BYTES + (256 << 20)
ANSWER_SECONDS = 10.0
FORK_SECONDS = 0.002  # A file that loads in less is run again instead.

write, clock, parse = os.write, time.process_time, json.JSONDecoder(strict=False).raw_decode
stopwatch = time.perf_counter


class Harness:
    """Reads requests and gives each one reply."""

    def __init__(self) -> None:
        self.mark = REQUESTS.readline().strip()
        self.module = type(sys)("solution")
        self.started = 0.0
        self.deadline = float("inf")
        self.child = 0
        self.is_child = False

    def reply(self, reply: Reply, seconds: float = 0.0, last: bool = False) -> None:
        message = f"{reply[0]} {int(seconds * 1e6)} {int(last)} {reply[1]}".encode()
        for at in range(0, len(message), 480):
            end = b"\2" if at + 480 < len(message) else b"\3"
            write(CHANNEL, self.mark + message[at : at + 480] + end)

    def stop(self, reply: Reply) -> None:
        """Ends a case from inside the solution, where an exception might be caught."""
        self.reply(reply, clock() - self.started, last=not self.is_child)
        if self.is_child:
            REPLIED[0] = 1
        os._exit(0)

    def allow(self, seconds: float) -> None:
        """Sets the processor time that is left, or no limit for 0. SIGPROF ends the process."""
        if POSIX:
            signal.setitimer(signal.ITIMER_PROF, seconds)
        else:
            self.deadline = clock() + (seconds or float("inf"))

    def attempt(self, seconds: float, action: Callable[..., object], *arguments: object) -> tuple[Reply, float]:
        DEPTH.start_here()
        self.allow(seconds)
        self.started = clock()
        try:
            answer = action(*arguments)
        except BaseException as error:
            spent = clock() - self.started
            self.allow(ANSWER_SECONDS)
            reply = describe(error, loading=action is exec)
        else:
            spent = clock() - self.started
            self.allow(ANSWER_SECONDS)
            try:
                reply = "returned", encode(answer)
            except (TooLarge, MemoryError, RecursionError):
                reply = "returned", '{"<too large or circular>"}'
        try:
            sys.stdout.flush()  # The file may have put a buffered stream there.
        except Exception:
            pass
        self.allow(0)
        return reply, spent

    def load(self, code: object, seconds: float) -> tuple[Reply, float]:
        self.module.__dict__.clear()
        self.module = sys.modules["solution"] = type(sys)("solution")
        self.module.__file__ = SOURCE
        sys.stdout = sys.stderr = PRINTS.stream
        PRINTS.start(capture=False, first_sample=32)  # Test calls print on every load.
        DEPTH.wanted = 1000
        random = sys.modules.get("random")
        if random:  # As with a fork, each case has the same top level and then draws numbers of its own.
            random.seed(LOAD_SEED)
        loaded = self.attempt(seconds, exec, code, self.module.__dict__)
        if random:
            random.seed()
        return loaded

    def serve(self) -> None:
        self.reply(("ready", "0"))
        load_seconds = int(REQUESTS.readline().split()[0]) / 1000
        try:
            with open(SOURCE, encoding="utf-8") as source:
                text = source.read()
            code = compile(text, FILENAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            what = [type(error).__name__, getattr(error, "msg", str(error)), getattr(error, "lineno", 0) or 0]
            return self.reply(("rejected", encode(what)), last=True)
        if sys.platform == "win32" and windows.has_narrow_numpy(text):
            return self.reply(("missing", encode(["numpy 2", "numpy 1 has 32-bit integers on Windows", 0])), last=True)
        preloaded = list(filter(None, PRELOAD.split(",")))
        for module in preloaded:
            __import__(module)
        PRINTS.install()
        DEPTH.install(text)
        guard.install(text, lambda blocked: self.stop(blocked.reply(current_line())))
        if sys.platform == "win32":
            modules = windows.Modules(preloaded)
        reply, spent = self.load(code, load_seconds)
        if reply[0] == "returned" and not callable(getattr(self.module, FUNCTION, None)):
            reply = "rejected", encode(["cannot call the solution", FUNCTION + " is not a function", 0])
        self.reply(reply, spent)
        forks = hasattr(os, "fork") and (FRESHNESS == "FORK" or spent > FORK_SECONDS)
        for index, line in enumerate(REQUESTS):
            limit, capture, values = line.decode().split(" ", 2)
            if index and not forks:
                before = stopwatch()
                if sys.platform == "win32":
                    modules.restore()
                reply, _ = self.load(code, load_seconds)
                if reply[0] != "returned":
                    return self.reply(("failed", quote("the file loaded once and not again")), last=True)
                if not POSIX:  # Elsewhere only a cheap file is run again.
                    self.reply(("reset", "0"), stopwatch() - before)
            PRINTS.start(capture == "1")
            if capture == "2":
                PRINTS.ignore()
            case = int(limit) / 1000, getattr(self.module, FUNCTION), *parse(values)[0]
            if OBSERVER != "NONE":
                call = Tracer(code, text, self.reply).call if OBSERVER == "TRACER" else Sampler(CHANNEL, self.reply).call
                self.reply(*self.attempt(case[0], call, *case[1:]), last=True)
            elif forks:
                self.run_in_child(case)
            else:
                reply, spent = self.attempt(*case)
                self.reply(reply, spent, last=reply[0] == "memory" or len(sys._current_frames()) > 2)

    def run_in_child(self, case: tuple) -> None:  # type: ignore[type-arg]
        REPLIED[0] = 0
        self.child = os.fork()
        if self.child == 0:
            try:
                self.is_child = True
                os.setpgid(0, 0)
                self.reply(*self.attempt(*case))
                REPLIED[0] = 1
            finally:
                os._exit(0)
        _, status, usage = os.wait4(self.child, 0)
        self.end_child()
        if not REPLIED[0]:
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            self.reply(death(status, peak), usage.ru_utime + usage.ru_stime)

    def end_child(self) -> None:
        child, self.child = self.child, 0
        try:
            if child:
                os.killpg(child, signal.SIGKILL)
        except OSError:
            pass  # It left nothing behind.

    def run(self) -> None:
        try:
            self.serve()
        except BaseException as error:
            self.reply(("failed", quote(repr(error))), last=True)
        os._exit(0)

    def watch(self) -> None:
        """Ends the process when the judge has gone, and keeps time where there is no SIGPROF."""
        try:
            while wait_for_judge():
                if clock() > self.deadline:
                    self.reply(("time", "0"), clock() - self.started, last=True)
                    break
        finally:
            self.end_child()
            os._exit(130)


def death(status: int, peak_bytes: int) -> Reply:
    """Says why a child ended without a reply."""
    if not os.WIFSIGNALED(status):
        return "crashed", encode(["exit", f"status {os.WEXITSTATUS(status)}", 0])
    number = os.WTERMSIG(status)
    if number == signal.SIGPROF:
        return "time", "0"
    if number in (signal.SIGSEGV, signal.SIGBUS) and peak_bytes > STACK_BYTES // 2:
        return "stack", "0"
    if number in (signal.SIGKILL, signal.SIGTERM):
        return "failed", quote("the process was stopped from outside")
    return "crashed", encode(["signal", signal.strsignal(number), 0])


def wait_for_judge() -> bool:
    """Waits a moment, and tells whether the judge is still there."""
    if sys.platform == "win32":
        return windows.judge_lives_after(10)
    time.sleep(0.25)
    return os.getppid() == JUDGE


def limit_resources() -> None:
    for limit, value in (resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, ADDRESS_BYTES):
        try:
            resource.setrlimit(limit, (value, value))
        except (ValueError, OSError):
            pass  # macOS has no such limit on memory, and the judge watches it instead.


SOURCE, FUNCTION, STACK, FRESHNESS, OBSERVER, PRELOAD, OUTPUT_BYTES = sys.argv[1:]
REQUESTS, CHANNEL = os.fdopen(os.dup(0), "rb"), os.dup(2)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
PRINTS = Prints(CHANNEL, int(OUTPUT_BYTES), lambda line: HARNESS.stop(("output", encode(["", "", line]))))
DEPTH = Depth(large=STACK == "LARGE")
if OBSERVER != "NONE":
    from tracer import Sampler, Tracer
sys.path = sys.path[1:] + [os.environ.pop("TAMSAEK_USER_PACKAGES")]
del sys.argv[1:]
if sys.flags.no_site:
    site.setquit()
    site.setcopyright()
    site.sethelper()
LOAD_SEED = int.from_bytes(os.urandom(8), "big")
if POSIX:
    REPLIED = mmap.mmap(-1, 1)
    JUDGE = os.getppid()
    limit_resources()
if sys.platform == "win32":
    windows.cap_memory(ADDRESS_BYTES)
    windows.allow_any_stack_size()
HARNESS: Harness = Harness()
_thread.stack_size(STACK_BYTES)
_thread.start_new_thread(HARNESS.run, ())
_thread.stack_size(64 << 20)
HARNESS.watch()
