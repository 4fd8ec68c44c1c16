// The conversation page: nothing that an agent has typed is lost, whatever happens to the draft.

import { $, all, hooks, refresh } from "./live.js";
import { act, goNext, keep, kept, typing, write } from "./page.js";

const reply = $("#reply");
hooks.every = 1000;

function writeIn(field) {
  $(`[name=writing][value=${field.id}]`)?.click();
  field.focus();
}

function moveToReply(text) {
  write(reply, [reply.value, text].filter(Boolean).join("\n"));
  writeIn(reply);
}

function markOutdated(outdated) {
  $("#outdated").hidden = !outdated;
  $("#drafts").classList.toggle("outdated", outdated);
}

function letEditGo() {
  keep("edit", null);
  markOutdated(false);
  document.body.dataset.stamp = "none";
}

// What has been typed in answer to each question, by the id of its box.
const answers = kept("answers") ?? {};

function keepAnswer(id, text) {
  if (text) answers[id] = text;
  else delete answers[id];
  keep("answers", answers);
}

// An answer whose question someone else has settled moves to the reply box.
function rescueAnswers(within) {
  for (const [id, text] of Object.entries(answers)) {
    if (all("textarea", within).some((field) => field.id === id)) continue;
    moveToReply(text);
    keepAnswer(id, null);
  }
}

addEventListener("input", ({ target: field }) => {
  if (field.id === "draft") {
    keep("edit", field.value === field.defaultValue ? null : { id: field.dataset.draft, text: field.value });
  } else if (field.closest("#questions")) {
    keepAnswer(field.id, field.value === field.defaultValue ? null : field.value);
  } else if (field.matches("textarea")) {
    keep(field.id, field.value);
  }
});

// A draft that is being edited stays where it is. If the server's has changed, the agent is asked.
hooks.admit = (region, fresh, page) => {
  reply.placeholder = $("#reply", page).placeholder;
  if (region.id === "questions" && !document.body.matches(".busy")) rescueAnswers(fresh);
  if (region.id !== "drafts") return true;
  const edit = kept("edit");
  markOutdated(Boolean(edit) && edit.id !== $("#draft", fresh)?.dataset.draft);
  return !edit;
};

$("#drafts").addEventListener("acted", letEditGo);
$("#questions").addEventListener("acted", ({ target }) => keepAnswer($("textarea", target.closest(".card")).id, null));
for (const button of all("#outdated button")) {
  button.addEventListener("click", () => {
    if (button.id === "keep-edit") moveToReply($("#draft").value);
    letEditGo();
    refresh();
  });
}

addEventListener("keydown", async (event) => {
  if (event.isComposing || event.repeat) return;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    const box = event.target.closest("[data-box]") ?? (typing(event) ? null : $("#drafts"));
    if (box && (await act($("[data-text]", box))) && event.shiftKey) goNext();
  } else if (!typing(event) && !(event.ctrlKey || event.metaKey || event.altKey)) {
    const field = { e: $("#draft") ?? $("#questions textarea"), r: reply, p: $("#note") }[event.key];
    if (field) {
      event.preventDefault();
      writeIn(field);
    }
  }
});

for (const field of [reply, $("#note")]) field.value ||= kept(field.id) ?? "";
for (const field of all("#questions textarea")) field.value = answers[field.id] ?? field.value;
rescueAnswers($("#questions"));
const edit = kept("edit");
if (edit && edit.id === $("#draft")?.dataset.draft) {
  $("#draft").value = edit.text;
} else if (edit) {
  moveToReply(edit.text);
  keep("edit", null);
}
