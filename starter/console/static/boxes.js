// The boxes that an agent writes in. Nothing typed is lost, and only the agent chooses who will read it.

import { tell, underWay, write } from "./actions.js";
import { keep, kept } from "./kept.js";
import { $, all, hooks, refresh } from "./live.js";

const reply = $("#reply");
const boxes = () => all(".dock textarea:not(#draft)");
const edited = (field) => field.value !== field.defaultValue;

export const holdingText = () => boxes().find((field) => edited(field) && field.value.trim());

// Reply or Note. No script changes which: the other box is hidden, and so cannot even be given the focus.
export const chosenBox = () => document.getElementById($("[name=writing]:checked").value);

// The address has it too, so that a reload is drawn with the same box before any script has arrived.
function keepChoice() {
  const address = new URL(location);
  if (chosenBox() === reply) address.searchParams.delete("writing");
  else address.searchParams.set("writing", "note");
  history.replaceState(null, "", address);
  keep("writing", chosenBox().id);
}

// The focus goes along only from a box that was for the customer, or the rest of a note would follow it.
function moveToReply(text, withFocus) {
  if (text.trim()) write(reply, [reply.value, text].filter(Boolean).join("\n"));
  if (withFocus) reply.focus();
}

// What has been typed, by the id of its box. The draft's box serves one draft after another, so it has "edit".
const texts = kept("texts") ?? {};

function keepText(id, text) {
  if (text) texts[id] = text;
  else delete texts[id];
  keep("texts", texts);
}

addEventListener("input", ({ target: field }) => {
  if (field.id === "draft") keep("edit", edited(field) ? { id: field.dataset.draft, text: field.value } : null);
  else if (boxes().includes(field)) keepText(field.id, edited(field) && field.value);
});

// Text goes back into a card that was drawn afresh. If someone else has settled the card, it is moved.
function restore() {
  for (const [id, text] of Object.entries(texts)) {
    const field = document.getElementById(id);
    if (!field) {
      keepText(id, null);
      moveToReply(text, false);
      tell("moved to reply");
    } else if (field.value !== text) field.value = text;
  }
}

document.addEventListener("updated", ({ detail: { focused } }) => {
  restore();
  if (focused.isConnected || !focused.matches("textarea")) return;
  const successor = document.getElementById(focused.id);
  if (!successor) reply.focus();
  else if (successor.value === focused.value) successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
});

function markOutdated(outdated) {
  $("#outdated").hidden = !outdated;
  $("#drafts").classList.toggle("outdated", outdated);
}

function letEditGo() {
  keep("edit", null);
  markOutdated(false);
  document.body.dataset.stamp = "none";
}

// A region stays as it is while its button waits for an answer, and so does a draft that is being edited.
hooks.admit = (region, fresh, page) => {
  reply.placeholder = $("#reply", page).placeholder;
  if (region.contains(underWay)) return false;
  if (region.id !== "drafts") return true;
  const edit = kept("edit");
  markOutdated(Boolean(edit) && edit.id !== $("#draft", fresh)?.dataset.draft);
  return !edit;
};

for (const outcome of ["acted", "refused"]) addEventListener(outcome, () => (document.body.dataset.stamp = "none"));

// A card is about to go. `field` is the box that it sent, which now holds only what was typed since.
addEventListener("acted", ({ target, detail: { field } }) => {
  const box = target.closest(".card")?.querySelector("textarea");
  if (!box) return;
  moveToReply(field?.value ?? "", document.activeElement === box);
  write(box, box.defaultValue);
  if (box.id === "draft") letEditGo();
});

$(".composer").addEventListener("acting", ({ target }) => document.getElementById(target.dataset.text).focus());

for (const button of all("#outdated button")) {
  button.addEventListener("click", () => {
    if (button.id === "keep-edit") moveToReply($("#draft").value, true);
    letEditGo();
    refresh();
  });
}

// Choosing Reply or Note puts the focus in its box, so that what is typed next goes there.
addEventListener("click", ({ target }) => {
  if (target.name === "writing") {
    keepChoice();
    chosenBox().focus();
  } else if (target.matches("textarea[data-key]")) target.focus();
});

// On a slow line the agent may have begun before this script arrived.
const begun = all(".dock textarea").filter(edited);
for (const field of begun) write(field, (texts[field.id] ?? "") + field.value);
if (kept("writing") === "note" && document.activeElement !== reply) $("[name=writing][value=note]").checked = true;
keepChoice();
restore();
const edit = kept("edit");
if (edit && edit.id !== $("#draft")?.dataset.draft) {
  $("#drafts").replaceChildren($("#lapsed-draft").content);
  $("#draft").dataset.draft = edit.id;
  markOutdated(true);
}
if (edit) $("#draft").value = edit.text;
