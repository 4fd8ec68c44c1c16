// The customer's records and other conversations. Each loads by itself, so a slow shop holds up nothing else.

import { showTimes } from "./clocks.js";
import { $, all } from "./live.js";

async function load(section) {
  section.loading?.abort();
  const mine = (section.loading = new AbortController());
  const box = $(".loaded", section);
  section.ariaBusy = "true";
  let markup = $("template", section).innerHTML; // which says that it could not be loaded
  try {
    const answer = await fetch(section.dataset.load, { redirect: "error", signal: mine.signal });
    if (answer.ok) markup = await answer.text();
  } catch (error) {
    if (mine.signal.aborted) return;
    console.warn(error);
  }
  if (markup !== section.shown) {
    const opened = all("details[open]:not([data-foremost])", box).map((details) => details.id);
    box.innerHTML = section.shown = markup;
    for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
    showTimes();
  }
  section.ariaBusy = null;
}

// The page's own polling redraws `#news`, whose value changes when the shop may have something new to show.
let news;
function loadIfStale() {
  if (news === $("#news").value) return;
  news = $("#news").value;
  all("[data-load]").forEach(load);
}

loadIfStale();
new MutationObserver(loadIfStale).observe($("#details"), { childList: true });
for (const section of all("[data-load]")) $("button", section).addEventListener("click", () => load(section));
