// Probes for JavaScript. A slot is three times a condition's place, and 0, 1 or 2 more.
/* eslint no-unused-vars: off, strict: off -- The solution follows, and keeps its own mode. */
const banrye_counts = new Array(1500).fill(0);
const banrye_nearest = new Array(500).fill(Infinity);
const banrye_sides = [0, 0];

/**
 * @param {number} place
 * @param {unknown} value
 */
function banrye_branch(place, value) {
  const slot = 3 * place + (value ? 1 : 0);
  const count = ++banrye_counts[slot];
  if ((count & (count - 1)) === 0) {
    process.stderr.write(`@probe ${slot} ${count}\n`);
  }
  return value;
}

/**
 * @param {number} place
 * @param {unknown} value
 */
function banrye_compared(place, value) {
  const distance = Math.abs(banrye_sides[0] - banrye_sides[1]);
  if (distance < banrye_nearest[place]) {
    banrye_nearest[place] = distance;
    process.stderr.write(`@probe ${3 * place + 2} ${distance}\n`);
  }
  return banrye_branch(place, value);
}

/** @param {unknown} value */
function banrye_side(value) {
  banrye_sides[0] = banrye_sides[1];
  banrye_sides[1] = typeof value === "number" ? value : 0;
  return value;
}
