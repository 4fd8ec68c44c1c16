// A button with `data-post` posts to that address, with the text of the box that `data-text` names.
//
// It first gets the event "acting", whose listeners may add to `detail` (the body) or cancel it. When the
// server has agreed it gets "acted", and otherwise "refused".

import { keep, kept } from "./kept.js";
import { $, refresh } from "./live.js";

const refusals = JSON.parse(document.body.dataset.refusals);

export function explain(status, detail) {
  for (const [sentence, plain] of Object.entries(refusals)) {
    if (detail === sentence) return plain;
    const [start, end] = sentence.split("{}");
    if (end !== undefined && detail.startsWith(start) && detail.endsWith(end)) {
      return plain.replace("{}", () => detail.slice(start.length, detail.length - end.length));
    }
  }
  return refusals[status] ?? ([400, 409].includes(status) ? detail : refusals["no answer"]);
}

export function toast(text) {
  const box = Object.assign($("#toast"), { textContent: text, hidden: !text });
  // Behind an open dialog it would be dimmed, and hidden from screen readers.
  ($("dialog[open]") ?? document.body).append(box);
  clearTimeout(box.timer);
  box.timer = setTimeout(() => (box.hidden = true), 8000);
}

export const wording = (name, value) => refusals[name].replace("{}", () => value);
export const tell = (name, value) => toast(wording(name, value));

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A button keeps its idempotency key until it is answered, so pressing it again acts once.
export async function post(url, body, button = {}) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRF-Token": document.body.dataset.csrf,
    "Idempotency-Key": (button.requestKey ??= newId()),
  };
  try {
    const signal = AbortSignal.timeout(20000);
    const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify(body), signal });
    if (answer.status < 500) button.requestKey = null;
    toast(answer.ok ? "" : explain(answer.status, String((await answer.json()).detail)));
    return answer.ok;
  } catch {
    tell("no answer");
    return false;
  }
}

// The same words keep their id until they are known to have arrived, so trying again sends them once.
function messageId(name, text) {
  if (kept(name)?.text !== text) keep(name, { text, id: newId() });
  return kept(name).id;
}

export function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// Boxes have `data-max` and not `maxlength`, with which a browser cuts a paste short and says nothing.
function fits(field) {
  const over = [...field.value.trim()].length - field.dataset.max;
  field.ariaInvalid = over > 0 ? "true" : null;
  if (over > 0) tell("too long", over);
  return !(over > 0);
}

addEventListener("input", ({ target: field }) => {
  const wasOver = field.ariaInvalid;
  if (field.dataset.max && fits(field) && wasOver) toast("");
});

// `text` has arrived. It leaves its box, and whatever was typed while it was on its way stays.
export function arrived(button, text) {
  const field = document.getElementById(button.dataset.text);
  keep(button.dataset.post, null);
  if (field?.value.startsWith(text)) write(field, field.value.slice(text.length));
  button.dispatchEvent(new CustomEvent("acted", { bubbles: true, detail: { field } }));
}

export let underWay = null; // the button whose request has not been answered

export async function act(button) {
  if (document.body.matches(".busy") || !button || button.ariaDisabled || button.closest(".outdated")) return false;
  const { post: url, text: fieldId, optional, mode, confirm: question } = button.dataset;
  const field = fieldId && document.getElementById(fieldId);
  const written = field?.value;
  if (field && !optional && !written.trim()) return false;
  const text = written?.trim() && written !== field?.defaultValue ? written : undefined; // none for an unedited draft
  if (field && text && !fits(field)) return false;
  const body = { [optional ?? "text"]: text, mode };
  if (!button.dispatchEvent(new CustomEvent("acting", { bubbles: true, cancelable: true, detail: body }))) return false;
  if (question && !confirm(question)) return false;
  document.body.classList.add("busy");
  underWay = button;
  const done = await post(url, { ...body, message_id: text && messageId(url, text) }, button);
  underWay = null;
  if (done) arrived(button, written);
  else button.dispatchEvent(new Event("refused", { bubbles: true }));
  await refresh();
  document.body.classList.remove("busy");
  return done;
}

addEventListener("click", (event) => {
  if (event.detail < 2) act(event.target.closest("button[data-post]"));
});
