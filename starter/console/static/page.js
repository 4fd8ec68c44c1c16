// What every page does: actions, refusals in plain words, the language switch and the shared keys.

import { $, keepFresh, refresh, toEnd } from "./live.js";

const refusals = JSON.parse(document.body.dataset.refusals);

function explain(status, detail) {
  for (const [sentence, plain] of Object.entries(refusals)) {
    const [, ending] = sentence.split("{}");
    if (detail === sentence) return plain;
    if (ending && detail.endsWith(ending)) return plain.replace("{}", () => detail.slice(0, -ending.length));
  }
  return refusals[status] ?? (status === 409 ? detail : refusals["no answer"]);
}

function toast(text) {
  const box = Object.assign($("#toast"), { textContent: text, hidden: !text });
  clearTimeout(box.timer);
  box.timer = setTimeout(() => (box.hidden = true), 8000);
}

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// The idempotency key changes only after a request is answered, so retrying an unanswered one acts once.
let requestKey = newId();

async function post(url, body) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRF-Token": document.body.dataset.csrf,
    "Idempotency-Key": requestKey,
  };
  try {
    const signal = AbortSignal.timeout(20000);
    const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify(body), signal });
    if (answer.status < 500) requestKey = newId();
    toast(answer.ok ? "" : explain(answer.status, String((await answer.json()).detail)));
    return answer.ok;
  } catch {
    toast(refusals["no answer"]);
    return false;
  }
}

// What this tab keeps for this page and this person, across reloads and logins.
const place = (name) => JSON.stringify([document.body.dataset.me, location.pathname, name]);
export const kept = (name) => JSON.parse(sessionStorage.getItem(place(name)));
export const keep = (name, value) => sessionStorage.setItem(place(name), JSON.stringify(value));

// The same words keep their id until they are known to have arrived, so trying again sends them once.
function messageId(name, text) {
  if (kept(name)?.text !== text) keep(name, { text, id: newId() });
  return kept(name).id;
}

export function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

let busy = false;
export async function act(button) {
  if (busy || !button || button.ariaDisabled || button.closest(".outdated")) return false;
  const { post: url, text: fieldId, say, mode, choice, confirm: question } = button.dataset;
  const field = fieldId && document.getElementById(fieldId);
  if ((field && !field.value.trim()) || (question && !confirm(question))) return false;
  const text = field && field.value !== field.defaultValue ? field.value : say; // none for an unedited draft
  busy = true;
  document.body.classList.add("busy");
  const id = text && messageId(url, choice ?? text);
  const done = await post(url, { message_id: id, text, mode, choice_id: choice });
  if (done) {
    keep(url, null);
    button.dispatchEvent(new Event("acted", { bubbles: true }));
    // Whatever was typed while it was on its way stays.
    if (field && !field.dataset.draft && field.value.startsWith(text)) write(field, field.value.slice(text.length));
    if (field || say) toEnd();
  }
  await refresh();
  document.body.classList.remove("busy");
  busy = false;
  return done;
}

addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.post && event.detail < 2) {
    act(button);
  } else if (button?.dataset.language) {
    document.cookie = `handrail_language=${button.dataset.language}; path=/; max-age=31536000; samesite=lax`;
    location.replace(location.href);
  } else if (button?.id === "logout" && (await post("/console/logout"))) {
    sessionStorage.clear();
    location.assign("/console/login");
  }
});

export function goNext() {
  ($("#next") ?? $("#queue .row"))?.click();
}

export const typing = (event) => event.target.matches("textarea, input:not([type=radio], [type=checkbox])");

addEventListener("keydown", (event) => {
  if (event.isComposing || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") event.target.blur();
  else if (event.code === "KeyN" && (event.altKey || !typing(event))) goNext();
  else if (event.key === "/" && !typing(event)) $("#search")?.select();
  else return;
  event.preventDefault();
});

if (document.body.dataset.stamp) {
  keepFresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
