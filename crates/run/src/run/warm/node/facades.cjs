// What a program sees of Node. Each case gets new objects, backed by Node's own streams, console
// and readline. Touching any part of Node that is not listed here makes the program run cold.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { builtinModules } = require("module");
const path = require("path");
const readline = require("readline");
const { Writable } = require("stream");

/** @typedef {Record<string | symbol, any>} Members */

/** Members that a case may share with every other, since they keep no state. */
const SHARED = {
  fsReading: ["existsSync", "fstatSync", "readFileSync", "readSync", "statSync"],
  fsWriting: ["appendFileSync", "writeFileSync", "writeSync"],
  path: ["basename", "dirname", "extname", "join", "normalize", "resolve", "sep"],
  process: ["arch", "cwd", "execPath", "hrtime", "memoryUsage", "pid", "platform", "version"],
};

/** How `process.stdin` reaches its file: without the thread pool, and without ever closing it. */
const STDIN_CALLS = {
  /** @type {(fd: number, to: Buffer, at: number, most: number, _: null, done: Function) => void} */
  read(fd, to, at, most, _, done) {
    setImmediate(() => done(null, fs.readSync(fd, to, at, most, null), to));
  },
  /** @type {(fd: number, done: Function) => void} */
  close(_, done) {
    done(null);
  },
};

class Facades {
  /**
   * @param {import("./case.cjs").Case} run
   * @param {import("./program.cjs").Realm} realm
   */
  constructor(run, realm) {
    this.run = run;
    this.realm = realm;
    /** What has been made so far: most programs need little. @type {Map<string, any>} */
    this.made = new Map();
    /** @type {Map<unknown, import("./case.cjs").Task>} */
    this.timers = new Map();
  }

  /** @param {string[]} names The globals to define. */
  install(names) {
    for (const name of names) {
      const settle = (/** @type {unknown} */ value) => {
        Object.defineProperty(this.realm, name, { value, writable: true, configurable: true });
        return value;
      };
      const get = () => settle(this.global(name));
      // Some of Node's globals ignore an assignment, so one without a facade refuses that too.
      const set = (/** @type {unknown} */ value) => {
        get();
        settle(value);
      };
      Object.defineProperty(this.realm, name, { get, set, configurable: true });
    }
  }

  /** The variables that Node gives to a CommonJS module. */
  moduleScope() {
    const exports = new this.realm.Object();
    const members = { exports, id: ".", filename: this.run.program.path, parent: null };
    const main = this.guard("module", module, members);
    const load = (/** @type {unknown} */ name) => this.module(String(name).replace(/^node:/, ""));
    const guarded = this.guard("require", require, Object.assign(load, { main }));
    return { exports, require: guarded, module: main };
  }

  /** @param {string} name */
  global(name) {
    switch (name) {
      case "console":
      case "process":
        return this.module(name);
      case "global":
        return this.realm;
      case "Buffer":
        return this.readOnly(name, Buffer);
      case "performance":
        return this.guard(name, performance, { now: () => performance.now() });
      case "queueMicrotask":
        return (/** @type {() => void} */ callback) => queueMicrotask(callback);
      case "setTimeout":
      case "setInterval":
        return this.scheduler("setTimeout", globalThis[name], clearTimeout, name === "setInterval");
      case "setImmediate":
        return this.scheduler(name, setImmediate, clearImmediate, false);
      case "clearTimeout":
      case "clearInterval":
      case "clearImmediate":
        return (/** @type {any} */ timer) => {
          globalThis[name](timer);
          this.forget(timer);
        };
      default:
        return this.run.refuse(name);
    }
  }

  /** @param {string} name */
  module(name) {
    return this.once(name, () => {
      switch (name) {
        case "console":
          return this.console();
        case "fs":
          return this.guard(name, fs, this.fs());
        case "os":
          return this.guard(name, require("os"), { EOL: require("os").EOL });
        case "path":
          return this.guard(name, path, this.pick(path, SHARED.path));
        case "process":
          return this.guard(name, process, this.process());
        case "readline":
          return this.guard(name, readline, this.pick(readline, ["createInterface"]));
        default:
          // Editors add imports that are never used.
          return builtinModules.includes(name)
            ? this.guard(name, require(name), {})
            : this.run.refuse(`require(${JSON.stringify(name)})`);
      }
    });
  }

  console() {
    const own = new Console({ stdout: this.output(1), stderr: this.output(2) });
    return this.guard("console", console, own);
  }

  /** @returns {Members} */
  fs() {
    const { run } = this;
    return {
      ...this.pick(fs, SHARED.fsReading),
      ...this.pick(fs, SHARED.fsWriting),
      openSync(/** @type {string} */ file, /** @type {string} */ flags) {
        const descriptor = fs.openSync(file, flags);
        run.files.add(descriptor);
        return descriptor;
      },
      closeSync(/** @type {number} */ descriptor) {
        return run.files.delete(descriptor) ? fs.closeSync(descriptor) : run.refuse("fs.closeSync");
      },
    };
  }

  /** @returns {Members} */
  process() {
    const { run, realm } = this;
    const facades = this;
    const on = (/** @type {unknown} */ event, /** @type {Function} */ listener) => {
      if (event !== "exit") {
        run.refuse(`process.on(${JSON.stringify(String(event))})`);
      }
      run.exitListeners.push(listener);
      return this.module("process");
    };
    return {
      ...this.pick(process, SHARED.process),
      argv: realm.Array.of(process.argv[0], run.program.path, ...run.args),
      env: this.readOnly("process.env", process.env),
      exit: (/** @type {unknown} */ code) => run.exit(code),
      nextTick: process.nextTick,
      on,
      once: on,
      get exitCode() {
        return run.exitCode;
      },
      set exitCode(code) {
        run.exitCode = code;
      },
      get stdin() {
        return facades.input();
      },
      get stdout() {
        return facades.output(1);
      },
      get stderr() {
        return facades.output(2);
      },
    };
  }

  /** The kind of stream that Node makes when standard input is a file. */
  input() {
    return this.once("stdin", () => {
      const stream = fs.createReadStream("", { fd: 0, autoClose: false, fs: STDIN_CALLS });
      const task = { kind: "process.stdin", cancel: () => stream.destroy() };
      stream.once("end", () => this.run.tasks.delete(task));
      this.run.await(task);
      return stream;
    });
  }

  /**
   * The kind of stream that Node makes when standard output or error is a file.
   * @param {number} fd
   */
  output(fd) {
    return this.once(`output ${fd}`, () => {
      /** @type {import("stream").WritableOptions["write"]} */
      const write = (chunk, _encoding, done) => {
        if (this.run.reply === undefined) {
          fs.writeSync(fd, chunk);
        }
        done();
      };
      const end = () => this.run.refuse("process.stdout.end");
      return Object.assign(new Writable({ write }), { fd, end, destroy: end });
    });
  }

  /**
   * @param {string} kind
   * @param {Function} schedule
   * @param {(timer: any) => void} cancel
   * @param {boolean} repeats
   */
  scheduler(kind, schedule, cancel, repeats) {
    return (/** @type {unknown} */ callback, /** @type {unknown[]} */ ...rest) => {
      this.run.assertRunning();
      if (typeof callback !== "function") {
        return schedule(callback);
      }
      const fire = (/** @type {unknown[]} */ ...args) => {
        if (!repeats) {
          this.forget(timer);
        }
        callback.apply(timer, args);
      };
      const timer = schedule(fire, ...rest);
      timer.refresh = () => this.run.refuse("timeout.refresh");
      const task = { kind, cancel: () => cancel(timer) };
      this.timers.set(timer, task);
      this.run.await(task);
      return timer;
    };
  }

  /** @param {unknown} timer */
  forget(timer) {
    const task = this.timers.get(timer);
    if (task) {
      task.cancel();
      this.timers.delete(timer);
      this.run.tasks.delete(task);
    }
  }

  /**
   * Some members of a real object. Its functions work only until the case is over.
   * @param {Members} real
   * @param {string[]} names
   */
  pick(real, names) {
    /** @type {Members} */
    const members = {};
    for (const name of names) {
      const member = real[name];
      const call = (/** @type {unknown[]} */ ...args) => {
        this.run.assertRunning();
        return member.apply(real, args);
      };
      members[name] = typeof member === "function" ? Object.assign(call, member) : member;
    }
    return members;
  }

  /**
   * Shows `members` in place of `real`, and refuses whatever only `real` has.
   * @param {string} name
   * @param {object} real
   * @param {Members} members
   * @returns {any}
   */
  guard(name, real, members) {
    const check = (/** @type {string | symbol} */ key) => {
      if (!(key in members) && key in real) {
        this.run.refuse(`${name}.${String(key)}`);
      }
    };
    return new Proxy(members, {
      get: (_, key) => (check(key), members[key]),
      set: (_, key, value) => (check(key), Reflect.set(members, key, value)),
      has: (_, key) => key in members || key in real,
      ownKeys: () => this.run.refuse(`Object.keys(${name})`),
    });
  }

  /**
   * Lends a real object, and refuses any change to it.
   * @param {string} name
   * @param {object} real
   */
  readOnly(name, real) {
    const refuse = (/** @type {object} */ _, /** @type {string | symbol} */ key) =>
      this.run.refuse(`${name}.${String(key)} =`);
    return new Proxy(real, { set: refuse, defineProperty: refuse, deleteProperty: refuse });
  }

  /**
   * @param {string} name
   * @param {() => unknown} make
   */
  once(name, make) {
    if (!this.made.has(name)) {
      this.made.set(name, make());
    }
    return this.made.get(name);
  }
}

module.exports = { Facades };
