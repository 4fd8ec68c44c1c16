// Sharing a conversation: asking before acting in a colleague's, passing it on, and saying who is here.

import { wording } from "./actions.js";
import { chosenBox } from "./boxes.js";
import { $ } from "./live.js";

// `data-asks` names the question. The server refuses if someone other than `holder` has it by then.
addEventListener("acting", (event) => {
  const { asks } = event.target.dataset;
  const { holder } = $("#owner").dataset;
  if (!asks) return;
  event.detail.holder = holder;
  if (holder && holder !== document.body.dataset.me && !confirm(wording(asks, holder))) event.preventDefault();
});

$("#head").addEventListener("acting", ({ target, detail: body }) => (body.to = target.dataset.to));
// At once, and not on the answer, or what is typed meanwhile would be lost.
$("#head").addEventListener("acting", ({ target }) => {
  if (target.dataset.key === "c" && !document.activeElement.matches("textarea")) chosenBox().focus();
});

const passing = $("#passing");
passing.addEventListener("acting", ({ detail: body }) => (body.to = $("#colleague").value || null));
passing.addEventListener("acted", () => passing.close());

addEventListener("pagehide", () => {
  const headers = { "X-CSRF-Token": document.body.dataset.csrf };
  fetch($(".desk").dataset.leave, { method: "POST", headers, keepalive: true }).catch(console.warn);
});
