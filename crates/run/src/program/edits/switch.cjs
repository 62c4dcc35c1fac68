// Chooses among the edits of one build, for JavaScript. The arguments are a site, an edit and the fuel.
/* eslint no-unused-vars: off, strict: off -- The solution follows, and keeps its own mode. */
const [banrye_site, banrye_edit, banrye_fuel] = process.argv.slice(2).map(Number);
const banrye_reached = new Uint8Array(1 << 12);
let banrye_steps = 0;

/** @param {number} site */
function banrye_at(site) {
  if (++banrye_steps > banrye_fuel) {
    process.exit(86);
  }
  if (banrye_edit) {
    return site === banrye_site;
  }
  if (!banrye_reached[site]) {
    process.stderr.write(`@site ${site}\n`);
  }
  if (!(banrye_steps & (banrye_steps - 1))) {
    process.stderr.write(`@steps ${banrye_steps}\n`);
  }
  banrye_reached[site] = 1;
  return false;
}
