// One run of the program, from its first line until a fresh process would have ended.
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const { Facades } = require("./facades.cjs");

/** Thrown to unwind a program that is over. Catching it does the program no good. */
const OVER = Object.freeze(Object.create(null));

/**
 * Something that will call the program back.
 * @typedef {{ kind: string, cancel: () => void }} Task
 */

class Case {
  /**
   * @param {import("./program.cjs").Program} program
   * @param {string[]} args
   */
  constructor(program, args) {
    this.program = program;
    this.args = args;
    /** Set once the case is over. @type {string | undefined} */
    this.reply = undefined;
    /** @type {unknown} */
    this.exitCode = undefined;
    /** @type {Function[]} */
    this.exitListeners = [];
    /** @type {Set<Task>} */
    this.tasks = new Set();
    /** The files that the program has open. @type {Set<number>} */
    this.files = new Set();
    this.hasChangedObject = () => false;
  }

  start() {
    const { realm, main } = this.program.instantiate();
    const shared = realm.Object.prototype;
    const size = Reflect.ownKeys(shared).length;
    this.hasChangedObject = () => Reflect.ownKeys(shared).length !== size;

    const facades = new Facades(this, realm);
    facades.install(this.program.globals);
    const { exports, require, module } = facades.moduleScope();
    const file = this.program.path;
    try {
      main.call(exports, exports, require, module, file, path.dirname(file));
    } catch (error) {
      this.crash(error);
    }
  }

  /** Ends the case if it has not ended itself, and returns the reply. */
  finish() {
    try {
      this.exit();
    } catch (error) {
      this.crash(error);
    }
    this.files.forEach((file) => fs.closeSync(file));
    // In a fresh process, Node's own code would have seen the change too.
    return this.hasChangedObject() ? "unsupported Object.prototype" : String(this.reply);
  }

  /**
   * Stands in for `process.exit`.
   * @param {unknown} [code]
   * @returns {never}
   */
  exit(code) {
    this.assertRunning();
    this.exitCode = code ?? this.exitCode;
    for (const listener of this.exitListeners.splice(0)) {
      listener(this.exitCode ?? 0);
    }
    const status = this.exitCode ?? 0;
    this.end(Number.isInteger(status) ? `exit ${status}` : "unsupported process.exitCode");
    throw OVER;
  }

  /** @param {unknown} error An exception that nothing caught. */
  crash(error) {
    if (this.reply === undefined && error !== OVER) {
      // A listener could still print, or change the status.
      this.end(this.exitListeners.length > 0 ? "unsure" : "exit 1");
      fs.writeSync(2, `${util.inspect(error)}\n`);
    }
  }

  /**
   * Gives up on running this program warm.
   * @param {string} construct
   * @returns {never}
   */
  refuse(construct) {
    this.end(`unsupported ${construct.slice(0, 80)}`);
    throw OVER;
  }

  assertRunning() {
    if (this.reply !== undefined) {
      throw OVER;
    }
  }

  /**
   * Notes a callback to come. Which of a timer and some input comes first depends on how long
   * Node takes to load its own code, so two kinds may not be awaited at once.
   * @param {Task} task
   */
  await(task) {
    const rival = this.tasks.values().next().value;
    this.tasks.add(task);
    if (rival && rival.kind !== task.kind) {
      this.refuse(`${rival.kind} + ${task.kind}`);
    }
  }

  /** @param {string} reply */
  end(reply) {
    this.reply ??= reply;
    this.tasks.forEach((task) => task.cancel());
    this.tasks.clear();
  }
}

module.exports = { Case };
