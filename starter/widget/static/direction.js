// Text that runs right to left, with ids, amounts and dates in it that run left to right.
//
// Left alone, a browser shows "#A1001" there as "A1001#", and "2026-03-01" as "01-03-2026".

import { el } from "./dom.js";

const LEFTWARD_WORD = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}]+/gu;
const LATIN_WORD = /\p{Script=Latin}{2,}/gu;
const SIGN = String.raw`[\p{Script=Latin}\d\p{Sc}]`;
const TOKEN = String.raw`[#+]?${SIGN}+(?:[-.,:/@_+'*]+${SIGN}+)*`;
const RIGHTWARD_RUN = new RegExp(`(${TOKEN}(?:,? ${TOKEN})*)`, "u");

/**
 * An element that takes its direction from its own text. Where that is mostly right to left, each run of the
 * other direction is set apart, so that it keeps its order and cannot turn a sentence that it opens.
 */
export function directed(selector, ...children) {
  const node = el(selector, { dir: "auto" }, ...children);
  const count = (pattern) => node.textContent.match(pattern)?.length ?? 0;
  if (count(LEFTWARD_WORD) >= Math.max(1, count(LATIN_WORD))) setApart(node);
  return node;
}

/** A choice's text. With any word of a right-to-left conversation it runs that way, however long the address before it. */
export function choiceText(text, direction) {
  if (direction !== "rtl" || !text.match(LEFTWARD_WORD)) return directed("bdi", text);
  const node = el("bdi", { dir: "rtl" }, text);
  setApart(node);
  return node;
}

/** Without the server's marks of direction, as it stores what a customer sends back. */
export const unmarked = (text) => text.replace(/[\u2066\u2069]/g, "");

function setApart(node) {
  for (const child of [...node.childNodes]) {
    if (child instanceof Text) child.replaceWith(...child.data.split(RIGHTWARD_RUN).map((part, at) => (at % 2 ? el("bdi", { dir: "ltr" }, part) : part)));
    else if (!child.dir) setApart(child);
  }
}
