// Keeps a page up to date. The server renders it whole, and in each `data-live` region only the children
// whose markup has changed are replaced. So scroll positions, selections and typed text are left alone.

export const $ = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// `admit(region, fresh, page)` may refuse a region's update.
export const hooks = { method: "GET", every: 2000, admit: () => true };

const SETTLE_MS = 700;
const chinese = document.documentElement.lang.startsWith("zh");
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

const transcript = $("#transcript");
const atEnd = () => transcript.scrollHeight - transcript.scrollTop - transcript.clientHeight < 40;
let following = true;
export function toEnd() {
  following = true;
  transcript.scrollTop = transcript.scrollHeight;
}

function apply(page) {
  if (page.body.dataset.me !== document.body.dataset.me) return location.reload(); // from another tab's login
  const positions = new Map(all("[data-post]").map((button) => [button, position(button)]));
  const opened = all("details[id]").map((details) => [details.id, details.open]);
  const messages = all(".message").length;
  const focused = document.activeElement;
  for (const region of all("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh && hooks.admit(region, fresh, page)) patch(region, fresh);
  }
  for (const [id, open] of opened) document.getElementById(id)?.toggleAttribute("open", open);
  if (!focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  document.title = page.title;
  Object.assign(document.body.dataset, page.body.dataset);
  showTimes();
  if (transcript && following) toEnd();
  else if (transcript && all(".message").length > messages) $("#newer").hidden = false;
  for (const button of all("[data-post]")) if (positions.get(button) !== position(button)) settle(button);
}

let pressed = false;
addEventListener("pointerdown", (event) => (pressed = event.button === 0), true);
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => (pressed = false));

let latest = 0;
export async function refresh() {
  const mine = ++latest;
  const headers = { "X-Stamp": document.body.dataset.stamp };
  try {
    const answer = await fetch(location.href, { method: hooks.method, headers, signal: AbortSignal.timeout(10000) });
    const markup = await answer.text();
    if (mine !== latest) return;
    if (answer.status === 404) return location.reload();
    $("#offline").hidden = answer.ok;
    $("#logged-out")?.toggleAttribute("hidden", !answer.redirected);
    if (answer.status === 200 && !answer.redirected && !pressed) {
      apply(new DOMParser().parseFromString(markup, "text/html"));
    }
  } catch (error) {
    $("#offline").hidden = false;
    console.warn(error);
  }
}

export function keepFresh() {
  setTimeout(() => refresh().then(keepFresh), document.hidden ? 5000 : hooks.every);
}

function span(milliseconds) {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [s, m, h, d] = chinese ? [" 秒", " 分钟", " 小时", " 天"] : [" s", " min", " h", " d"];
  if (seconds < 60) return seconds + s;
  if (seconds < 7200) return Math.floor(seconds / 60) + m;
  return seconds < 172800 ? Math.floor(seconds / 3600) + h : Math.floor(seconds / 86400) + d;
}

const format = (options) => new Intl.DateTimeFormat(chinese ? "zh" : "en-GB", options);
const today = format({ timeStyle: "short" });
const earlier = format({ month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" });
const full = format({ dateStyle: "medium", timeStyle: "medium" });

function showTimes() {
  const now = new Date();
  for (const time of all("time:empty, time:not([data-show=at])")) {
    const at = new Date(time.dateTime);
    const day = at.toDateString() === now.toDateString() ? today : earlier;
    const text = { since: span(now - at), until: span(at - now) }[time.dataset.show] ?? day.format(at);
    if (time.textContent !== text) time.textContent = text;
    time.title ||= full.format(at);
  }
}

showTimes();
setInterval(showTimes, 1000);
if (transcript) {
  toEnd();
  new ResizeObserver(() => following && toEnd()).observe(transcript);
  transcript.addEventListener("scroll", () => {
    following = atEnd();
    if (following) $("#newer").hidden = true;
  });
  $("#newer").addEventListener("click", toEnd);
}
