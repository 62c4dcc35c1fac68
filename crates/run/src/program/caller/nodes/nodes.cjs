// Builds LeetCode's nodes from arrays, and back. It declares no name that the solution could have too.
"use strict";

/** @param {any} node */
exports.links = (node) => ("left" in node ? ["left", "right"] : ["next"]);

/**
 * The first node of a list or a tree, or so many nested arrays of those.
 * @param {any[]} values
 * @param {new (value: number) => any} Kind
 * @param {number} arrays
 * @returns {any}
 */
exports.linked = (values, Kind, arrays) => {
  if (arrays > 0) {
    return values.map((value) => exports.linked(value, Kind, arrays - 1));
  }
  const nodes = values.map((value) => (value === null ? null : new Kind(value)));
  let turn = 0;
  for (const node of nodes.filter(Boolean)) {
    exports.links(node).forEach((link) => (node[link] = nodes[++turn] ?? null));
  }
  return nodes[0] ?? null;
};

/**
 * The result with each list or tree as the array of its values.
 * @param {any} result
 * @returns {any}
 */
exports.unlinked = (result) => {
  if (Array.isArray(result)) {
    return result.map(exports.unlinked);
  }
  if (result?.val === undefined) {
    return result;
  }
  const queue = [result];
  for (const node of queue) {
    if (node && queue.push(...exports.links(node).map((link) => node[link])) > 2 ** 20) {
      return "cycle";
    }
  }
  while (!queue.at(-1)) {
    queue.pop();
  }
  return queue.map((node) => (node ? node.val : null));
};
