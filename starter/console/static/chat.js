// The customer's side of the local stack.

import { act } from "./actions.js";
import { $, hooks, keepFresh } from "./live.js";
import "./page.js";
import "./transcript.js";

Object.assign(hooks, { method: "POST", every: 400 });
keepFresh();

$("#say").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    act($("[data-text]"));
  }
});
