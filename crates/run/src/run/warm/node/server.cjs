// The warm runner for Node: each case gets a new `vm` context, on the real event loop.
//
// Usage: node server.cjs ORDERS REPLIES SCRIPT
"use strict";

const fs = require("fs");
const { Case } = require("./case.cjs");
const { Program } = require("./program.cjs");

const [ordersPath, repliesPath, scriptPath] = process.argv.slice(2);
const orders = fs.openSync(ordersPath, "r");
const replies = fs.openSync(repliesPath, "w");
const order = Buffer.alloc(512);
const program = new Program(scriptPath);

/** @type {Case | undefined} */
let current;

/** @param {string} line */
function reply(line) {
  fs.writeSync(replies, `${line}\n`);
}

/** The event loop is empty, so a fresh process would end now. Report, and take the next order. */
function advance() {
  reply(current ? current.finish() : "ready");
  const length = fs.readSync(orders, order, 0, order.length, null);
  if (length === 0) {
    process.exit();
  }
  const next = new Case(program, order.toString("latin1", 0, length).split("\t").slice(0, -1));
  current = next;
  setImmediate(() => next.start());
}

if (program.forbidden) {
  reply(`unsupported ${program.forbidden}`);
} else {
  process.on("uncaughtException", (error) => current?.crash(error));
  process.on("unhandledRejection", (error) => current?.crash(error));
  process.on("beforeExit", advance);
}
