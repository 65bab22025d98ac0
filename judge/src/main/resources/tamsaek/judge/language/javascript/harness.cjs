// @ts-check
// Runs a learner's JavaScript for the judge, by the protocol in tamsaek.judge.run.Wire.
// Arguments: the source, the function, LARGE or DEFAULT, the output limit, the observer.
//
// Cases run in a worker thread, whose stack can have any size, and the main thread keeps time.
// The file is wrapped as Node wraps any CommonJS module and run again for each case. It stays in
// the thread's own realm, since a vm context slows globals down and has an Array of its own.
"use strict";

const fs = require("fs");
const Module = require("module");
const util = require("util");
const vm = require("vm");
const { Worker, isMainThread, workerData } = require("worker_threads");
const { encode } = require("./answers.cjs");
const { currentLine, describe, ownLine } = require("./failures.cjs");
const { snapshot } = require("./globals.cjs");
const guard = require("./guard.cjs");
const { Prints } = require("./prints.cjs");

const LARGE_STACK_MB = 128;
const DEFAULT_STACK_MB = (984 + 192 + 8) / 1024; // V8's default, Node's margin, our frames.
const MAX_BYTES = 2560 * 2 ** 20;
const WINDOWS = process.platform === "win32";
const ANSWER_MILLISECONDS = 10_000;
const [STARTED, DEADLINE] = [0, 1];
const NEVER = 2n ** 62n;

/** @typedef {import("./failures.cjs").Reply} Reply */
/** @typedef {{requests: number, mark: string, times: BigInt64Array, argv: string[]}} Setup */

const { cpuUsage } = process;
const { readSync } = fs;
const { parse, stringify } = JSON;

/** @returns {bigint} microseconds of processor time */
function clock() {
  const { user, system } = cpuUsage();
  return BigInt(user + system);
}

/** @param {string} mark @param {Reply} reply @param {bigint} spent @param {boolean} last */
function send(mark, [kind, value], spent, last) {
  const ascii = value.replace(
    /[^ -~]/g,
    (c) => "\\u" + c.charCodeAt(0).toString(16).padStart(4, "0"),
  );
  const message = `${kind} ${spent} ${Number(last)} ${ascii}`;
  for (let at = 0; at < message.length; at += 480) {
    fs.writeSync(
      2,
      mark + message.slice(at, at + 480) + (at + 480 < message.length ? "\x02" : "\x03"),
    );
  }
}

/** @param {number} descriptor @returns {Generator<string, void>} */
function* lines(descriptor) {
  const decoder = new util.TextDecoder();
  const buffer = Buffer.allocUnsafe(1 << 16);
  let partial = "";
  for (let count; (count = readSync(descriptor, buffer, 0, buffer.length, null)) > 0;) {
    const pieces = decoder.decode(buffer.subarray(0, count), { stream: true }).split("\n");
    pieces[0] = partial + pieces[0];
    partial = pieces.pop() ?? "";
    yield* pieces;
  }
}

/** Moves the requests off descriptor 0, which then reads as empty. @returns {number} */
function takeStandardInput() {
  if (WINDOWS) return 0; // See hideStandardInput.
  const requests = fs.openSync("/dev/stdin", "r");
  fs.closeSync(0);
  fs.openSync("/dev/null", "r");
  return requests;
}

/** Windows cannot open a pipe again, so there the functions that read are led elsewhere. */
function hideStandardInput() {
  const nothing = fs.openSync("\\\\.\\NUL", "r");
  for (const name of /** @type {const} */ (["readFileSync", "readSync"])) {
    const real = /** @type {Function} */ (fs[name]);
    fs[name] = (/** @type {unknown} */ from, /** @type {unknown[]} */ ...rest) =>
      real(from === 0 || from === "/dev/stdin" ? nothing : from, ...rest);
  }
}

/** @param {number} judge */
function lives(judge) {
  try {
    return WINDOWS ? process.kill(judge, 0) : process.ppid === judge;
  } catch {
    return false;
  }
}

function watch() {
  const argv = process.argv.slice(2);
  const requests = takeStandardInput();
  const first = Buffer.alloc(18); // The mark has a fixed length, and the rest is the worker's.
  const mark = first.toString("latin1", 0, fs.readSync(requests, first, 0, first.length, null) - 1);
  const times = new BigInt64Array(new SharedArrayBuffer(16)).fill(NEVER);
  const judge = Number(process.env.TAMSAEK_JUDGE ?? process.ppid);
  const die = () => process.kill(process.pid, "SIGKILL");
  const worker = new Worker(__filename, {
    workerData: { requests, mark, times, argv },
    execArgv: guard.permissions(argv[4] !== "NONE"),
    stdout: true,
    stderr: true,
    resourceLimits: {
      stackSizeMb: argv[2] === "LARGE" ? LARGE_STACK_MB : DEFAULT_STACK_MB,
      maxOldGenerationSizeMb: 2048,
    },
  });
  worker.on("error", (error) => {
    const full = /** @type {any} */ (error).code === "ERR_WORKER_OUT_OF_MEMORY";
    send(mark, full ? ["memory", "0"] : ["failed", stringify(String(error))], 0n, true);
  });
  // After a last reply the judge ends this process, once it has listed those that it started.
  setInterval(() => {
    const deadline = Atomics.load(times, DEADLINE);
    if (
      deadline &&
      clock() > deadline &&
      Atomics.compareExchange(times, DEADLINE, deadline, 0n) === deadline
    ) {
      send(mark, ["time", "0"], clock() - times[STARTED], true);
    }
  }, 10);
  setInterval(() => {
    if (!lives(judge)) die();
    // On Windows the judge cannot see typed arrays, which lie outside the heap.
    if (WINDOWS && process.memoryUsage.rss() > MAX_BYTES) send(mark, ["memory", "0"], 0n, true);
  }, 100);
}

/** @param {Setup} setup */
function serve({ requests, mark, times, argv: [file, name, , outputBytes, observer] }) {
  const tracer = observer === "NONE" ? null : require("./tracer.cjs"); // Before the guard is up.
  const input = lines(requests);
  let deadline = NEVER;

  /** Sets the time that is left. If the main thread has called time, waits for the end instead. */
  const allow = (/** @type {number} */ milliseconds) => {
    const next = milliseconds ? clock() + BigInt(milliseconds) * 1000n : NEVER;
    if (Atomics.compareExchange(times, DEADLINE, deadline, next) !== deadline)
      Atomics.wait(times, DEADLINE, 0n);
    deadline = next;
  };
  /** @param {number} milliseconds @param {() => unknown} action */
  const attempt = (milliseconds, action) => {
    times[STARTED] = clock();
    allow(milliseconds);
    let value,
      threw = false;
    try {
      value = action();
    } catch (error) {
      value = error;
      threw = true;
    }
    const spent = clock() - times[STARTED];
    allow(ANSWER_MILLISECONDS);
    return { value, threw, spent };
  };
  /** @param {Reply} reply @param {bigint} spent @param {boolean} last */
  const reply = (reply, spent = 0n, last = false) => {
    allow(0);
    send(mark, reply, spent, last || reply[0] === "memory");
  };

  /**
   * Ends a case from inside the solution, where an exception might be caught.
   * @param {string} kind @param {string} what @param {string} detail
   */
  const stop = (kind, what, detail, line = currentLine()) => {
    reply([kind, stringify([what, detail, line])], clock() - times[STARTED], true);
    Atomics.wait(times, DEADLINE, NEVER);
  };

  const prints = new Prints(Number(outputBytes), (line) => stop("output", "", "", line));
  prints.install();
  if (WINDOWS) hideStandardInput();
  guard.install((kind, detail) => stop("blocked", kind, detail.slice(0, 500)));
  process.exit = /** @type {() => never} */ (
    () => stop("crashed", "exit", "process.exit was called")
  );
  const source = fs.readFileSync(file, "utf8");
  const restore = snapshot(source);
  reply(["ready", "0"]);

  const loadMilliseconds = parseInt(input.next().value ?? "");
  /** @param {string} text */
  const wrap = (text) =>
    vm.compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"], {
      filename: file,
    });
  try {
    wrap(source);
  } catch (/** @type {any} */ error) {
    return reply(["rejected", stringify([error.name, error.message, ownLine(error)])]);
  }
  const body = wrap(`${source}\n;return ${name};`);
  const ownRequire = Module.createRequire(file);
  const load = () => {
    const module = { exports: {}, filename: file };
    prints.start(false, 32); // Test calls print on every load.
    return attempt(loadMilliseconds, () =>
      body.call(module.exports, module.exports, ownRequire, module, file, __dirname),
    );
  };

  let loaded = load();
  if (loaded.threw) return reply(describe(loaded.value, source, true));
  if (typeof loaded.value !== "function") {
    return reply([
      "rejected",
      stringify(["cannot call the solution", `${name} is not a function`, 0]),
    ]);
  }
  reply(["returned", "0"]);

  let used = false;
  for (const line of input) {
    const start = line.indexOf("[");
    const values = parse(line.slice(start));
    if (used) loaded = load();
    used = true;
    if (loaded.threw) throw new Error("the file loaded once and not again");
    prints.start(line[start - 2] === "1");
    if (line[start - 2] === "2") prints.ignore();
    const solution = /** @type {Function} */ (loaded.value);
    const { value, threw, spent } = attempt(parseInt(line), () => {
      if (!tracer) return solution(...values);
      const step = (/** @type {Reply} */ event) => send(mark, event, 0n, false);
      const call = () => solution(...values);
      if (observer === "TRACER") return new tracer.Tracer(source, step).follow(call);
      allow(ANSWER_MILLISECONDS); // The sampler keeps its own time.
      return tracer.sample(call, parseInt(line), step);
    });
    const failure = threw && describe(value, source, false);
    const last = !restore();
    /** @type {Reply} */
    let result = ["returned", '{"<too large or circular>"}'];
    try {
      result = failure || ["returned", encode(value)];
    } catch {
      // The answer stands as too large.
    }
    reply(result, spent, last);
  }
}

if (isMainThread) watch();
else if (workerData.argv[4] === "NONE") serve(workerData);
else setImmediate(serve, workerData); // Each frame below the solution slows the inspector down.
