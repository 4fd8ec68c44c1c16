// The customer's side of the local stack.

import { $, hooks, keepFresh } from "./live.js";
import { act } from "./page.js";

Object.assign(hooks, { method: "POST", every: 400 });
keepFresh();

$("#say").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    act($("[data-text]"));
  }
});
