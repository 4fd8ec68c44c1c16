// Alt and a letter press the element whose `data-key` is that letter. `data-opens` names a dialog.
//
// No letter is a key by itself, because an agent who believes that a box has the focus types whole sentences.

import { $ } from "./live.js";

const SENTENCE_MS = 1500;
const mac = navigator.platform.startsWith("Mac");

export const inBox = (event) => event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");

// Whether words are being typed with no box to take them.
let strayedAt = -Infinity;
export const straying = () => performance.now() - strayedAt < SENTENCE_MS;

export function goNext() {
  ($("#next") ?? $("#queue .row"))?.click();
}

// Option types accents on a Mac, and Ctrl+Alt is AltGr elsewhere.
const isChord = (event) => event.altKey && !event.metaKey && (mac ? event.ctrlKey || !inBox(event) : !event.ctrlKey);

function chord(event) {
  // `key` follows the keyboard's layout, but Option and input methods turn it into something else.
  const letter = /^[a-z]$/i.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1];
  const target = letter && $(`[data-key=${letter.toLowerCase()}]`);
  if (target) target.click();
  else if (letter?.toLowerCase() === "n") goNext();
  else return;
  event.preventDefault();
}

function outsideBox(event) {
  if (!straying() && event.key === "?") $("#keys")?.showModal();
  else if (!straying() && event.key === "/") $("#search")?.select();
  else if (straying() ? event.key.length === 1 || event.key === "Enter" : /^\S$/.test(event.key)) {
    strayedAt = performance.now(); // and a space in the sentence does not press the focused button
  } else return;
  event.preventDefault();
}

addEventListener("keydown", (event) => {
  if (event.isComposing || $("dialog[open]")) return;
  if (isChord(event)) event.repeat || chord(event);
  else if (event.key === "Escape") event.target.blur();
  else if (!(event.ctrlKey || event.metaKey || event.altKey || inBox(event))) outsideBox(event);
});

addEventListener("click", ({ target }) => {
  document.getElementById(target.closest("[data-opens]")?.dataset.opens)?.showModal();
  if (target.closest("[data-closes]")) target.closest("dialog").close();
});
