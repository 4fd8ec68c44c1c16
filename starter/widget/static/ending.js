// End chat, which asks first, since a guest cannot get the conversation back without a new proof.

import { el } from "./dom.js";

export function createEnding({ chat, words, worded }, announce) {
  const button = (selector, name, onclick) => worded(el(selector, { type: "button", onclick }), { textContent: name });
  const opener = button("button.plain", "end", ask);
  const keep = button("button.secondary", "keepChatting", stay);
  const question = worded(el("p"), { textContent: "endQuestion" });
  const actions = el("div.actions", {}, button("button.primary", "end", leave), keep);
  const node = worded(el("div.ending", { role: "group", hidden: true }, question, actions), { "aria-label": "endQuestion" });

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
