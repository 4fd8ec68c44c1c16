// Keeps a page up to date. The server renders it whole, and in each `data-live` region only the children
// whose markup has changed are replaced. So scroll positions, selections and typed text are left alone.
// The document gets the event "updated" after each change, and "polled" after each answer from the server.

import { showTimes } from "./clocks.js";

export const $ = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// `admit(region, fresh, page)` may refuse a region's update.
export const hooks = { every: 2000, headers: {}, admit: () => true };

const SETTLE_MS = 700;
const rendered = new WeakMap(); // each child's markup as the server sent it
for (const child of all("[data-live] > *")) rendered.set(child, child.outerHTML);

function patch(region, fresh) {
  const spare = Map.groupBy(region.children, (child) => rendered.get(child));
  const wanted = [...fresh.children].map((child) => {
    rendered.set(child, child.outerHTML);
    return spare.get(child.outerHTML)?.shift() ?? child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  wanted.forEach((child, place) => {
    if (region.children[place] !== child) region.insertBefore(child, region.children[place] ?? null);
  });
}

function position(button) {
  const { x, y } = button.getBoundingClientRect();
  return `${Math.round(x / 8)},${Math.round(y / 8)}`;
}

// A button that has just appeared or moved may be under a click that was meant for something else.
function settle(button) {
  button.ariaDisabled = "true";
  clearTimeout(button.settling);
  button.settling = setTimeout(() => (button.ariaDisabled = null), SETTLE_MS);
}

function apply(page) {
  if (page.body.dataset.me !== document.body.dataset.me) return location.reload(); // from another tab's login
  const positions = new Map(all("[data-post]").map((button) => [button, position(button)]));
  const opened = all("details[id]").map((details) => [details.id, details.open]);
  const focused = document.activeElement;
  for (const region of all("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh && hooks.admit(region, fresh, page)) patch(region, fresh);
  }
  for (const [id, open] of opened) document.getElementById(id)?.toggleAttribute("open", open);
  document.title = page.title;
  Object.assign(document.body.dataset, page.body.dataset);
  showTimes();
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.dispatchEvent(new CustomEvent("updated", { detail: { focused } }));
  for (const button of all("[data-post]")) if (positions.get(button) !== position(button)) settle(button);
}

let pressed = false;
addEventListener("pointerdown", (event) => (pressed = event.button === 0), true);
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => (pressed = false));

let latest = 0;
export async function refresh() {
  const mine = ++latest;
  const headers = { ...hooks.headers, "X-Stamp": document.body.dataset.stamp };
  try {
    const answer = await fetch(location.href, { headers, signal: AbortSignal.timeout(10000) });
    const markup = await answer.text();
    if (mine !== latest) return;
    if (answer.status === 404) return location.reload();
    $("#offline").hidden = answer.ok;
    $("#logged-out")?.toggleAttribute("hidden", !answer.redirected);
    if (answer.status === 200 && !answer.redirected && !pressed) {
      apply(new DOMParser().parseFromString(markup, "text/html"));
    }
    if (answer.ok) document.dispatchEvent(new Event("polled"));
  } catch (error) {
    $("#offline").hidden = false;
    console.warn(error);
  }
}

export function keepFresh() {
  setTimeout(() => refresh().then(keepFresh), document.hidden ? 5000 : hooks.every);
}
