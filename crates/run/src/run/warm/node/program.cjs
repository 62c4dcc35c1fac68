// The program's source, surveyed and compiled once.
"use strict";

const fs = require("fs");
const vm = require("vm");

/** What reaches objects that all cases share, or works on after the event loop has emptied. */
const FORBIDDEN = new RegExp(
  [
    /\bimport(?=\s*\()/,
    /\b(WebAssembly|Atomics|FinalizationRegistry|__proto__|[gs]etPrototypeOf)\b/,
    /\bBuffer\s*\.\s*prototype\b/,
    /\.\s*constructor\s*(\.\s*(prototype|constructor)\b|\[)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
);

/** What can reach a global without naming it. */
const REFLECTIVE = /\b(eval|Function|global|globalThis)\b|\bthis\s*\[/;

/** Classes whose instances Node's own functions hand to a program. */
const SHARED_CLASSES = /** @type {const} */ ([
  "Array",
  "ArrayBuffer",
  "Error",
  "Function",
  "Object",
  "Promise",
  "RangeError",
  "TypeError",
  "Uint8Array",
]);

/** Where Node has it, this gives a context an ordinary global object, which is far quicker. */
const ORDINARY_GLOBAL = vm.constants?.DONT_CONTEXTIFY;
const GLOBAL = new vm.Script("globalThis");

/** @typedef {typeof globalThis} Realm */

class Program {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    const source = fs.readFileSync(path, "utf8").replace(/^\uFEFF?#!/, "//");
    /** The construct that keeps this program from running warm, if there is one. */
    this.forbidden = FORBIDDEN.exec(source)?.[0].replace(/\s/g, "");
    this.asksForClasses = source.includes("instanceof");

    const standard = new Set(Object.getOwnPropertyNames(GLOBAL.runInNewContext()));
    const words = new Set(source.match(/[\w$]+/g));
    const isReflective = REFLECTIVE.test(source);
    /** The globals that Node adds to the language's, as far as the program may use them. */
    this.globals = Object.getOwnPropertyNames(globalThis).filter(
      (name) => (name === "console" || !standard.has(name)) && (isReflective || words.has(name)),
    );

    const parameters = ["exports", "require", "module", "__filename", "__dirname"];
    try {
      // Compiled bare first, since a stray brace could close the wrapper and still be valid.
      vm.compileFunction(source, parameters);
      this.script = new vm.Script(`(function (${parameters}) {${source}\n})`, { filename: path });
    } catch {
      this.forbidden = "import";
    }
    if (path.endsWith(".mjs")) {
      this.forbidden = "import";
    }
  }

  /**
   * A new realm, and the program as a function in it.
   * @returns {{ realm: Realm, main: Function }}
   */
  instantiate() {
    const context = vm.createContext(ORDINARY_GLOBAL);
    const realm = GLOBAL.runInContext(context);
    if (this.asksForClasses) {
      shareClasses(realm);
    }
    return { realm, main: this.script?.runInContext(context) };
  }
}

/**
 * Makes `instanceof` hold for what Node makes in its own realm, such as an error or a buffer.
 * @param {Realm} realm
 */
function shareClasses(realm) {
  const isInstance = Function.prototype[Symbol.hasInstance];
  for (const name of SHARED_CLASSES) {
    const own = realm[name];
    Object.defineProperty(own, Symbol.hasInstance, {
      configurable: true,
      /** @param {unknown} value */
      value(value) {
        return isInstance.call(this, value) || (this === own && value instanceof globalThis[name]);
      },
    });
  }
}

module.exports = { Program };
