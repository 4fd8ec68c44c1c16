// The Terms page. A change redraws only its own term and the history, so what is typed in another stays.

import { explain, post, wording } from "./actions.js";
import { $, all } from "./live.js";
import "./page.js";

const main = $("main");
const DAY = 86400000;
const MOST_DAYS = 366;

class Mistake extends Error {}

const field = (place, name) => $(`[name=${name}]`, place).value;
const rows = (form, kind) => all(`[data-rows=${kind}] li`, form);

function daysOf(row) {
  const [first, last] = [field(row, "start"), field(row, "end") || field(row, "start")].map(Date.parse);
  const length = (last - first) / DAY + 1;
  if (!(length >= 1 && length <= MOST_DAYS)) throw new Mistake(wording("bad holiday"));
  return Array.from({ length }, (_, n) => new Date(first + n * DAY).toISOString().slice(0, 10));
}

function valueOf(form) {
  if (form.dataset.type === "money") {
    const amounts = rows(form, "amounts").map((row) => [field(row, "currency").toUpperCase(), Number(field(row, "number"))]);
    if (new Map(amounts).size < amounts.length) throw new Mistake(wording("currency twice"));
    return Object.fromEntries(amounts);
  }
  if (form.dataset.type !== "hours") return Number(field(form, "number"));
  const days = new FormData(form).getAll("day");
  if (!days.length) throw new Mistake(wording("no days"));
  return {
    days,
    open: field(form, "open"),
    close: field(form, "close"),
    breaks: rows(form, "breaks").map((row) => ({ start: field(row, "start"), end: field(row, "end") })),
    holidays: [...new Set(rows(form, "holidays").flatMap(daysOf))].sort(),
  };
}

// An answer that states this term may also be shown under another, so every list of uses is redrawn.
async function redraw(name) {
  const page = new DOMParser().parseFromString(await (await fetch(location.pathname)).text(), "text/html");
  const parts = [`#term-${name} form`, "#history", ...all(".term").map(({ id }) => `#${id} .uses`)];
  if (!parts.every((part) => $(part, page))) return location.reload();
  for (const part of parts) $(part).replaceWith($(part, page));
  Object.assign($(`#term-${name} .saved`), { hidden: false }).scrollIntoView({ block: "nearest" });
  $(`#term-${name} .primary`).focus();
}

async function save(form, value) {
  if (main.matches(".busy")) return;
  main.classList.add("busy");
  const { name, was } = form.dataset;
  const headers = { "X-CSRF-Token": document.body.dataset.csrf, "Content-Type": "application/json" };
  try {
    const body = JSON.stringify({ value: value(form), was: JSON.parse(was) });
    const answer = await fetch(`/v1/terms/${name}`, { method: "PUT", headers, body, signal: AbortSignal.timeout(20000) });
    if (!answer.ok) {
      const { detail } = await answer.json();
      throw new Mistake(answer.status === 422 ? explain(400, detail[0].msg) : explain(answer.status, String(detail)));
    }
    await redraw(name);
  } catch (error) {
    $(".saved", form).hidden = true;
    Object.assign($(".bad", form), { textContent: error instanceof Mistake ? error.message : wording("no answer"), hidden: false });
  }
  main.classList.remove("busy");
}

main.addEventListener("submit", (event) => {
  event.preventDefault();
  save(event.target, valueOf);
});

main.addEventListener("input", ({ target }) => ($(".saved", target.form).hidden = true));

main.addEventListener("click", async ({ target, detail: clicks }) => {
  const { add, remove, reset, send, name } = target.dataset;
  if (add !== undefined) {
    const list = $("ul", target.parentElement);
    list.append($("template", target.parentElement).content.cloneNode(true));
    $("input", list.lastElementChild).focus();
  } else if (clicks > 1) {
    return; // the first click has put another row or button under the pointer
  } else if (remove !== undefined) {
    target.closest("li").remove();
  } else if (reset !== undefined) {
    save(target.form, (form) => JSON.parse(form.dataset.own));
  } else if (send && (await post(send))) {
    await (name ? redraw(name) : location.reload());
  }
});
