// Follows a solution that is a function. It declares no name that the solution could have too.
"use strict";

/** @param {Function} solution */
exports.call = (solution) => {
  /**
   * @param {any} value
   * @returns {string}
   */
  const spell = (value) => {
    if (typeof value === "string") {
      return JSON.stringify(value);
    }
    if (Array.isArray(value)) {
      return `[${[...value].map(spell).join(",")}]`;
    }
    // A set or a typed array is no array to a judge.
    if (value?.[Symbol.iterator]) {
      return `${value.constructor.name} {${[...value].map(spell).join(", ")}}`;
    }
    return `${value}`;
  };
  for (const line of require("fs").readFileSync(0, "utf8").split("\n")) {
    require("fs").writeSync(1, `\n\x1ereturned ${spell(solution(...JSON.parse(line)))}\n`);
  }
};
