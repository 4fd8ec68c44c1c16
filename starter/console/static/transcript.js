// The transcript follows its newest message unless the reader has scrolled up, and knows what they have seen.

import { $, all } from "./live.js";

const GLANCE_MS = 1000; // a key that is pressed sooner after a message appears was already on its way
const transcript = $("#transcript");
let following = true;
let top = 0;

export function toEnd() {
  following = true;
  transcript.scrollTop = transcript.scrollHeight;
  top = transcript.scrollTop;
}

const shownAt = new Map(); // when each message's end first came into view
const messages = () => all("[data-id]", transcript);

function noteShown(at = performance.now()) {
  if (document.hidden || $("dialog[open]")) return;
  // On a phone the whole page scrolls, and can take the transcript out of view.
  const above = $("main").getBoundingClientRect().top;
  const below = Math.min(transcript.getBoundingClientRect().bottom, innerHeight);
  const newest = messages().findLast((message) => {
    const end = $("footer", message).getBoundingClientRect().top;
    return above < end && end <= below;
  });
  if (newest && !shownAt.has(newest.dataset.id)) shownAt.set(newest.dataset.id, at);
}

// The id of the newest message that the reader has had time to see, or "" if there is none.
export function seen() {
  const before = performance.now() - GLANCE_MS;
  return messages().findLast((message) => shownAt.get(message.dataset.id) <= before)?.dataset.id ?? "";
}

export function customerWroteAfter(id) {
  const every = messages();
  return every.findLastIndex((it) => it.matches(".customer")) > every.findLastIndex((it) => it.dataset.id === id);
}

transcript.addEventListener("scroll", () => {
  // Only a move upward is the reader's. The end also slips out of view when a card below takes more room.
  const atEnd = transcript.scrollHeight - transcript.scrollTop - transcript.clientHeight < 40;
  following = atEnd || (following && transcript.scrollTop >= top);
  top = transcript.scrollTop;
  if (following) $("#newer").hidden = true;
  noteShown();
});

let last = all(".message").at(-1)?.dataset.id;
document.addEventListener("updated", () => {
  const newest = all(".message").at(-1)?.dataset.id;
  if (following) toEnd();
  else if (newest !== last) $("#newer").hidden = false;
  last = newest;
  noteShown();
});
document.addEventListener("grown", () => following && toEnd());
document.addEventListener("polled", () => noteShown());
addEventListener("acted", ({ target }) => target.matches("[data-text]") && toEnd());
addEventListener("pageshow", toEnd);
$("#newer").addEventListener("click", toEnd);
new ResizeObserver(() => following && toEnd()).observe(transcript);

toEnd();
noteShown(-Infinity); // the reader opened the page to see these
