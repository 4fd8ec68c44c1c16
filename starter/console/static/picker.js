// Finds a saved reply or a knowledge answer, and puts it at the caret of the box that the agent was in.

import { tell } from "./actions.js";
import { chosenBox } from "./boxes.js";
import { $, all } from "./live.js";

const picker = $("#picker");
const query = $("#find-answer");
const list = $("#answers");

let lastBox = null;
let caret = []; // noted on opening, because closing a dialog can move it
addEventListener("focusin", ({ target }) => target.matches(".dock textarea") && (lastBox = target));

function currentBox() {
  const usable = lastBox?.isConnected && !lastBox.readOnly && lastBox.checkVisibility();
  return usable ? lastBox : chosenBox();
}

function select(option) {
  for (const each of all("[role=option]", list)) each.ariaSelected = String(each === option);
  query.setAttribute("aria-activedescendant", option?.id ?? "");
  option?.scrollIntoView({ block: "nearest" });
}

async function load(words) {
  const asked = new URLSearchParams({ q: words, language: $("#owner").dataset.language });
  const answer = await fetch(`/console/answers?${asked}`, { signal: AbortSignal.timeout(20000) }).catch(() => null);
  const markup = answer?.ok && !answer.redirected ? await answer.text() : "";
  if (words !== query.value) return;
  if (!markup) tell(answer?.redirected ? "401" : "no list");
  list.replaceChildren(...new DOMParser().parseFromString(markup, "text/html").body.children);
  select($("[role=option]", list));
}

let loading;
const search = () => (loading = load(query.value));

function insert(option) {
  if (!option || !picker.open) return;
  picker.close();
  const field = currentBox();
  field.focus();
  field.setRangeText($(".text", option).textContent, ...caret, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

$("[data-opens=picker]").addEventListener("click", () => {
  caret = [currentBox().selectionStart, currentBox().selectionEnd];
  query.value = "";
  $("#new-saved").open = false;
  search();
});
query.addEventListener("input", search);
query.addEventListener("keydown", async (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
  if (step === undefined || event.isComposing) return;
  event.preventDefault();
  await loading; // or a quick typist would pick from the list of a letter ago
  const options = all("[role=option]", list);
  const chosen = options.findIndex((option) => option.ariaSelected === "true");
  if (step) select(options.at((chosen + step) % options.length));
  else insert(options[chosen]);
});
list.addEventListener("click", ({ target }) => target.closest("button") || insert(target.closest("[role=option]")));

$("#new-saved summary").addEventListener("click", () => {
  // A note is for staff, and a saved reply ends up before customers.
  if (currentBox().id !== "note") $("#saved-text").value ||= currentBox().value;
});
$("#new-saved").addEventListener("acting", (event) => {
  event.detail.title = $("#saved-title").value;
  if (!$("#saved-title").reportValidity()) event.preventDefault();
});
picker.addEventListener("acted", () => {
  $("#new-saved").open = false;
  query.value = $("#saved-title").value;
  $("#saved-title").value = "";
  query.focus();
  search();
});
