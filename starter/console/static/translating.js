// Translations are shown beside their originals, and live only in this page. None is ever sent from here.

import { explain, toast, write } from "./actions.js";
import { $, all } from "./live.js";

const card = $("#translation");
const reply = $("#reply");

// Of the first few texts. After a failure, which it shows, there are none.
async function translate(texts, into) {
  const headers = { "Content-Type": "application/json", "X-CSRF-Token": document.body.dataset.csrf };
  try {
    const body = JSON.stringify({ texts, into });
    const answer = await fetch(card.dataset.url, { method: "POST", headers, body, signal: AbortSignal.timeout(40000) });
    if (answer.ok) return await answer.json();
    toast(explain(answer.status, String((await answer.json()).detail)));
  } catch {
    toast(explain(0, ""));
  }
  return [];
}

function readConversation(toggle) {
  const known = new Map(); // by the original's text
  const originals = () => all(".message[data-id] > .text").filter((it) => it.textContent.trim());
  const on = () => toggle.ariaPressed === "true";

  function draw() {
    for (const original of originals()) {
      const text = on() && known.get(original.textContent);
      const shown = $(".translated", original.parentElement);
      if (!text || text === original.textContent.trim()) shown?.remove();
      else if (!shown) {
        original.after(Object.assign(document.createElement("p"), { className: "translated", dir: "auto", textContent: text }));
      }
    }
    document.dispatchEvent(new Event("grown"));
  }

  async function catchUp() {
    draw();
    if (!on() || toggle.ariaBusy) return;
    const wanted = [...new Set(originals().map((it) => it.textContent).reverse())].filter((it) => !known.has(it));
    if (!wanted.length) return;
    toggle.ariaBusy = "true";
    const found = await translate(wanted.slice(0, 20), toggle.dataset.into);
    toggle.ariaBusy = null;
    found.forEach(({ text }, at) => known.set(wanted[at], text));
    if (!found.length) toggle.ariaPressed = "false";
    catchUp();
  }

  toggle.addEventListener("click", () => {
    toggle.ariaPressed = String(!on());
    catchUp();
  });
  document.addEventListener("updated", () => on() && catchUp());
}

function previewReply() {
  const [into, shown, use] = [$("select", card), $(".text", card), $("#use-translation")];
  let latest = 0;

  function show(translation) {
    shown.textContent = translation?.text ?? shown.dataset.waiting;
    use.disabled = !translation;
    for (const warning of all("[data-differs]", card)) warning.hidden = !translation?.differs.includes(warning.dataset.differs);
    card.hidden = false;
  }

  function close() {
    latest++;
    card.hidden = true;
  }

  async function preview() {
    if (!reply.value.trim()) return reply.focus();
    const mine = ++latest;
    show(null);
    const [translation] = await translate([reply.value], into.value);
    if (mine === latest) (translation ? show : close)(translation);
  }

  $("#translate-reply").addEventListener("click", preview);
  into.addEventListener("change", preview);
  reply.addEventListener("input", close); // it is no longer a translation of what the box holds
  $("#drop-translation").addEventListener("click", close);
  use.addEventListener("click", () => {
    write(reply, shown.textContent);
    reply.focus();
  });
}

if (card) {
  readConversation($("#translate"));
  previewReply();
}
