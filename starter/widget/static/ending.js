// End chat, which asks first, since a guest cannot get the conversation back without a new proof.

import { el } from "./dom.js";

export function createEnding({ chat, words }, announce) {
  const opener = el("button.plain", { type: "button", onclick: ask }, words.end);
  const keep = el("button.secondary", { type: "button", onclick: stay }, words.keepChatting);
  const end = el("button.primary", { type: "button", onclick: leave }, words.end);
  const node = el(
    "div.ending",
    { role: "group", "aria-label": words.endQuestion, hidden: true },
    el("p", {}, words.endQuestion),
    el("div.actions", {}, end, keep),
  );

  function ask() {
    node.hidden = false;
    keep.focus();
  }

  function close() {
    node.hidden = true;
  }

  function stay() {
    close();
    opener.focus();
  }

  /** The second half of a double click on the opener lands here. */
  function leave({ detail }) {
    if (detail > 1) return;
    chat.end();
    announce(words.ended);
  }

  chat.addEventListener("reset", close);
  return { node, opener, close };
}
