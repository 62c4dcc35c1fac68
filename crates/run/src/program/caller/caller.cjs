// Follows a solution that is a function. It declares no name that the solution could have too.
"use strict";

/** @param {Function} solution */
module.exports = (solution) => {
  /**
   * @param {any} value
   * @returns {string}
   */
  const spell = (value) => {
    if (typeof value === "string") {
      return JSON.stringify(value);
    }
    if (value?.[Symbol.iterator]) {
      return `[${[...value].map(spell).join(",")}]`;
    }
    return `${value}`;
  };
  const result = solution(...JSON.parse(require("fs").readFileSync(0, "utf8")));
  require("fs").writeSync(1, `\n\x1ereturned ${spell(result)}\n`);
};
