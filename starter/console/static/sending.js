// What is sent is what the agent meant: from the box that they are in, about what they have seen, and once.

import { act, arrived, tell, wording } from "./actions.js";
import { holdingText } from "./boxes.js";
import { keep, kept } from "./kept.js";
import { goNext, inBox, straying } from "./keys.js";
import { $, all } from "./live.js";
import { customerWroteAfter, seen, toEnd } from "./transcript.js";

const sendReply = $("[data-text=reply]");
let answered = ""; // the message that the latest reply was written after

sendReply.addEventListener("acting", ({ detail: body }) => (body.seen = answered = seen()));
sendReply.addEventListener("refused", toEnd); // to show the colleague's reply that stopped it

// The customer's newest words may reach the page only after the reply has gone.
let unchecked = false;
sendReply.addEventListener("acted", () => (unchecked = true));
document.addEventListener("polled", () => {
  if (unchecked && customerWroteAfter(answered)) tell("wrote again");
  unchecked = false;
});

addEventListener("acting", (event) => {
  const discardsEdit = event.target.matches("#drafts [data-key=x]") && kept("edit");
  if (discardsEdit && !confirm(wording("discard the edit"))) event.preventDefault();
});

// If a send's answer is lost, the transcript tells whether it arrived: it then has one more of the agent's
// messages with those words. From then on the same words are a new message.
const copies = (button, text) =>
  all(button === sendReply ? ".message.staff" : ".message.note").filter(
    (it) => it.dataset.by === document.body.dataset.me && $(".text", it).textContent === text.trim(),
  ).length;

for (const button of all(".composer [data-post]")) {
  const name = `copies of ${button.dataset.text}`;
  const unanswered = () => kept(button.dataset.post)?.text;
  button.addEventListener("acting", ({ detail: { text } }) => text === unanswered() || keep(name, copies(button, text)));
  const check = () => {
    const text = unanswered();
    if (!text || document.body.matches(".busy") || copies(button, text) <= kept(name)) return;
    arrived(button, text);
    unchecked = false;
    tell("arrived after all");
  };
  document.addEventListener("polled", check);
  check();
}

// The AI's own words leave on a key only if the agent cannot have meant some other text.
function mayBeSent(field, event) {
  if (inBox(event) && field.value !== field.defaultValue) return true;
  const other = field.value && holdingText();
  if (other) {
    tell("another box");
    other.focus();
  } else if (!inBox(event) && straying()) tell("no box");
  else return true;
}

addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing || event.repeat) return;
  event.preventDefault();
  const box = inBox(event) ? event.target.closest("[data-box]") : ($("dialog[open]") ?? $("#drafts"));
  if ((box ?? event.target).closest(".outdated")) return tell("stale edit");
  const button = box && $("[data-text]", box);
  if (!button) return;
  const field = document.getElementById(button.dataset.text);
  if (!field.value.trim() && !box.closest("dialog")) {
    if (event.shiftKey && !holdingText()) goNext();
  } else if (mayBeSent(field, event)) {
    if (button.ariaDisabled) return tell("just changed");
    if ((await act(button)) && event.shiftKey && (button !== sendReply || !customerWroteAfter(answered))) goNext();
  }
});
