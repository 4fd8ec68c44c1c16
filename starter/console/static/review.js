// The "To review" page. Each group is a form, and a button sends what that form shows.

import { tell } from "./actions.js";
import { $, all } from "./live.js";
import "./page.js";
import { forgetter, restore } from "./unsaved.js";

restore();
document.addEventListener("updated", restore);

addEventListener("submit", (event) => event.target.matches(".group") && event.preventDefault());

addEventListener("acting", (event) => {
  const form = event.target.form;
  if (!form?.matches(".group")) return;
  const { as, entry, flow, question, answer, own } = Object.fromEntries(new FormData(form));
  const ticked = all("[name=marks]:checked", form);
  const boxes = ticked.map((box) => box.nextElementSibling);
  const over = Math.max(...[...boxes, form.elements.answer].map((box) => [...box.value].length - box.dataset.max));
  if (!ticked.length || over > 0) {
    tell(ticked.length ? "too long" : "nothing ticked", over);
    return event.preventDefault();
  }
  // On the button itself, which news may take out of the page while it waits.
  event.target.addEventListener("acted", forgetter(form), { once: true });
  Object.assign(event.detail, {
    action: as,
    marks: ticked.flatMap((box) => box.value.split(" ")),
    texts: boxes.map((box) => box.value),
    target: as === "example" ? flow : entry,
    title: question,
    answer,
    own_details: Boolean(own),
  });
});

// With no words to search for, the entries nearest to the group's first message are listed.
async function find(form) {
  const mine = (form.searches = (form.searches ?? 0) + 1);
  const q = form.elements.q.value.trim() || $("li textarea", form).value.slice(0, 200);
  const found = await fetch(`/console/review/entries?${new URLSearchParams({ q })}`).catch(() => null);
  if (!found?.ok || found.redirected) return tell("no answer");
  const markup = await found.text();
  if (mine === form.searches) $(".candidates", form).innerHTML = markup;
}

addEventListener("input", ({ target: field }) => {
  const form = field.form;
  if (!form?.matches(".group")) return;
  if (field.name === "q") {
    clearTimeout(form.pause);
    form.pause = setTimeout(() => find(form), 250);
  } else if (field.name === "as" && field.value === "phrasing" && !$(".candidate", form)) {
    find(form);
  } else if (field.name === "own") {
    const box = form.elements.answer;
    const versions = [box.defaultValue, box.dataset.withDetails];
    if (versions.includes(box.value)) box.value = versions[Number(field.checked)]; // an edit is left alone
  }
});
