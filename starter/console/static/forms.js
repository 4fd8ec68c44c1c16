// The forms in which staff run a flow. Only the fields that the agent changed are sent. Until they are, the
// card is `edited`, which hides the summary and its button: nobody agrees to anything but what they see.

import { act } from "./actions.js";
import { $, all } from "./live.js";
import { seen } from "./transcript.js";

const edits = new Map(); // by the control's id, since news redraws a card
const stateOf = (control) => (control.type === "checkbox" ? "checked" : "value");
const controls = (within) => all("input, select", within);
const isEdited = (within) => controls(within).some((control) => edits.has(control.id));

function valueOf(field) {
  const { type } = field.dataset;
  const [first] = controls(field);
  if ($("[data-option]", field)) {
    return controls(field).flatMap((it) => Array(Number(it[stateOf(it)])).fill(it.dataset.option));
  }
  const filled = controls(field).filter((it) => it.value.trim());
  if (!filled.length) return null;
  if (type === "amount") return { min: Number(filled[0].value), max: Number(filled.at(-1).value) };
  const parts = filled.filter((it) => it.dataset.part); // of an address, unless it was given on one line
  if (parts.length && !(edits.has(first.id) && first.value.trim())) {
    return Object.fromEntries(parts.map((it) => [it.dataset.part, it.value]));
  }
  return type === "number" ? Number(first.value) : type === "yes_no" ? first.value === "true" : first.value;
}

// A slot that is asked for each unit is sent as a list, with every unit's value.
function slotsOf(form) {
  const bySlot = Map.groupBy(all(".field", form), (field) => field.dataset.slot.split("#")[0]);
  const slots = {};
  for (const [name, fields] of bySlot) {
    if (!fields.some(isEdited)) continue;
    const units = Number(fields[0].dataset.units);
    slots[name] = units ? Array.from({ length: units }, (_, n) => (fields[n] ? valueOf(fields[n]) : null)) : valueOf(fields[0]);
    if (["record", "parts"].includes(fields[0].dataset.type)) break; // later choices were among other things
  }
  return slots;
}

function showEdits() {
  for (const [id, value] of edits) {
    const control = document.getElementById(id);
    if (control && control[stateOf(control)] !== value) control[stateOf(control)] = value;
  }
  for (const form of all("form.acting")) form.classList.toggle("edited", isEdited(form));
}

const forms = $("#forms");
forms.addEventListener("input", ({ target }) => {
  edits.set(target.id, target[stateOf(target)]);
  showEdits();
});
forms.addEventListener("change", ({ target }) => target.matches("select") && act($(".go-on", target.form)));
forms.addEventListener("submit", (event) => event.preventDefault()); // Enter clicks its first button
document.addEventListener("updated", showEdits);

addEventListener("acting", (event) => {
  const { target: button, detail: body } = event;
  if ("seen" in button.dataset) body.seen = seen();
  if (!button.dataset.flow) return;
  if (button.form && !button.form.reportValidity()) return event.preventDefault();
  Object.assign(body, { flow: button.dataset.flow, task: button.dataset.task });
  body.slots = button.form ? slotsOf(button.form) : {};
  const given = button.form ? all(".field", button.form).filter((it) => it.dataset.slot.split("#")[0] in body.slots) : [];
  const sent = given.flatMap(controls).map(({ id }) => [id, edits.get(id)]);
  // On the button itself, which news may take out of the page while it waits.
  const forget = () => sent.forEach(([id, value]) => edits.get(id) === value && edits.delete(id));
  button.addEventListener("acted", forget, { once: true });
  $("#flows").close();
});
document.addEventListener("polled", showEdits);
