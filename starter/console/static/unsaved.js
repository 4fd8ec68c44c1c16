// What is entered in a control with `data-keep` outlasts leaving the page, and a redrawing of its form.

import { keep, kept } from "./kept.js";
import { all } from "./live.js";

const controls = (within) => all("[data-keep]:not(:disabled, [readonly])", within);
const isBox = (control) => control.type === "checkbox";
const stateOf = (control) => (isBox(control) ? control.checked : control.value);
const note = (control) => kept(control.dataset.keep);

export const isUnsaved = (form) => controls(form).some(note);
// Whether what the server has is no longer the text that the writer started from.
export const isOvertaken = (box) => !box.readOnly && Boolean(note(box)) && note(box).base !== box.defaultValue;

addEventListener("input", ({ target: control }) => {
  if (!control.dataset.keep) return;
  const base = note(control)?.base ?? control.defaultValue;
  const asServed = isBox(control) || control.type === "radio" ? control.checked === control.defaultChecked : control.value === control.defaultValue;
  keep(control.dataset.keep, asServed ? null : { state: stateOf(control), base });
}, true);

export function restore() {
  for (const control of controls().filter(note)) {
    const { state } = note(control);
    if (control.type === "radio") control.checked = control.value === state;
    else if (stateOf(control) !== state) control[isBox(control) ? "checked" : "value"] = state;
  }
}

// Gives a function that forgets what the form holds now. Whatever is typed in between is still kept.
export function forgetter(form) {
  const held = controls(form).map((control) => [control, note(control)?.state]);
  return () => held.forEach(([control, state]) => note(control)?.state === state && keep(control.dataset.keep, null));
}
