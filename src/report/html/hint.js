"use strict";

/** @typedef {{ line: number, function: string, is_done: boolean, variables: [string, string][] }} Step */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (element("step"));
const words = element("stepper").dataset;
/** @type {Step[]} */
const steps = JSON.parse(words.steps ?? "[]");

/** @param {number} number A step, counted from 1. The slider keeps it within the run. */
function show(number) {
  slider.valueAsNumber = number;
  const step = steps[slider.valueAsNumber - 1];
  const earlier = new Map(steps[slider.valueAsNumber - 2]?.variables);
  const sentence = (step.is_done ? words.after : words.before) ?? "";
  const where = step.function === "<module>" ? "" : ` · ${step.function}()`;
  element("position").textContent = slider.value;
  element("place").textContent = sentence.replace("#", String(step.line)) + where;

  const line = element(`line-${step.line}`);
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line.setAttribute("aria-current", "step");
  element("source").scrollTop = line.offsetTop - element("source").clientHeight / 2;

  const table = /** @type {HTMLTableElement} */ (element("variables"));
  table.replaceChildren();
  for (const [name, value] of step.variables) {
    const row = table.insertRow();
    row.classList.toggle("changed", earlier.get(name) !== value);
    row.insertCell().textContent = name;
    row.insertCell().textContent = value;
  }
}

slider.addEventListener("input", () => show(slider.valueAsNumber));
element("back").addEventListener("click", () => show(slider.valueAsNumber - 1));
element("forward").addEventListener("click", () => show(slider.valueAsNumber + 1));
document.addEventListener("keydown", (event) => {
  const distance = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // The slider has keys of its own, the source scrolls by them, and Alt makes them the browser's.
  if (distance && !event.altKey && event.target !== slider && event.target !== element("source")) {
    show(slider.valueAsNumber + distance);
  }
});
// An address that ends in #step=7 opens at that step.
show(Number(new URLSearchParams(location.hash.slice(1)).get("step")) || 1);
