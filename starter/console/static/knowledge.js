// The Knowledge pages. A change that is stored loads its page anew; one that is refused leaves the form as typed.

import { explain, wording } from "./actions.js";
import { keep, kept } from "./kept.js";
import { $, all } from "./live.js";
import "./page.js";
import { forgetter, isOvertaken, isUnsaved, restore } from "./unsaved.js";
import { offerUploads } from "./uploads.js";

const HERE = "/console/knowledge";
const main = $("main");

// A refusal may name a row to mend, so it stays on the page.
function refuse(text) {
  Object.assign($("#refused"), { textContent: text, hidden: false }).scrollIntoView({ block: "nearest" });
}

// `then` gets the server's answer. The page stays busy until it has gone on.
async function send(path, body, then = () => location.reload()) {
  if (main.matches(".busy")) return;
  main.classList.add("busy");
  $("#saved")?.toggleAttribute("hidden", true);
  const isFile = body instanceof File;
  const headers = { "X-CSRF-Token": document.body.dataset.csrf, "Content-Type": `application/${isFile ? "octet-stream" : "json"}` };
  try {
    const request = { method: "POST", headers, body: isFile ? body : JSON.stringify(body), signal: AbortSignal.timeout(120000) };
    const answer = await fetch(`${HERE}/${path}`, request);
    if (answer.ok) return await then(answer);
    refuse(explain(answer.status, answer.status === 413 ? "" : String((await answer.json()).detail)));
  } catch {
    refuse(wording("no answer"));
  }
  main.classList.remove("busy");
}

function showUnsaved(form) {
  $(".unsaved", form)?.toggleAttribute("hidden", !isUnsaved(form));
  for (const note of all(".overtaken", form)) note.hidden = !isOvertaken($("textarea", note.previousElementSibling));
}

restore();
for (const form of all(".wording")) {
  showUnsaved(form);
  form.addEventListener("reset", () => {
    forgetter(form)();
    showUnsaved(form);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { id, seen, in: language } = form.dataset;
    const unchanged = event.submitter?.name === "unchanged";
    const texts = all("textarea", form).map((box) => [box.name, unchanged ? box.defaultValue : box.value]);
    const forget = forgetter(form);
    send("save", { id, seen, language: language || null, ...Object.fromEntries(texts) }, async (answer) => {
      const saved = await answer.json();
      if (!unchanged) forget();
      keep("saved entry", saved.id);
      location.replace(`${HERE}/entry?${new URLSearchParams({ id: saved.id })}`);
    });
  });
}

if (kept("saved entry")) $("#saved")?.toggleAttribute("hidden", false);
keep("saved entry", null);

addEventListener("click", ({ target }) => {
  const { undo, id, seen, asks, file, audience, removes } = target.dataset;
  if (undo) send("undo", { change: undo });
  else if (target.id === "retire" && confirm(asks)) send("retire", { id, seen });
  else if (removes && confirm(asks)) send("remove", { name: removes });
  else if (audience) send("mark", { name: file, audience });
});

if ($("#upload")) offerUploads(send, refuse);

addEventListener("pageshow", () => main.classList.remove("busy"));
