// A desktop notification when work arrives for this agent or for anyone. All of an agent's tabs share the
// switch and what has been announced, and they take turns to look, so each arrival is announced once.

import { $ } from "./live.js";

const EVERY_MS = 2000;
const OWN_DOING_MS = 5000; // claiming a conversation also puts it among one's own, which is no news

const bell = $("#notify");
const place = (name) => JSON.stringify([document.body.dataset.me, "notify", name]);
const read = (name) => JSON.parse(localStorage.getItem(place(name)));
const save = (name, value) => localStorage.setItem(place(name), JSON.stringify(value));
const isOn = () => Boolean(read("on")) && window.Notification?.permission === "granted";
const showSwitch = () => (bell.ariaPressed = isOn());

async function look() {
  const answer = await fetch("/console/news", { redirect: "error", signal: AbortSignal.timeout(10000) });
  if (!answer.ok) return;
  const [now, before] = [await answer.json(), read("seen")];
  save("seen", now);
  const grew = (who) => before && now[who].waiting && now[who].newest > before[who].newest;
  const who = grew("mine") && Date.now() - read("acted") > OWN_DOING_MS ? "mine" : grew("unassigned") && "unassigned";
  if (!who) return;
  const body = bell.dataset.body.replace("{}", now.mine.waiting).replace("{}", now.unassigned.waiting);
  const shown = new Notification(bell.dataset.heading, { body, tag: "handrail", renotify: true });
  shown.onclick = () => {
    shown.close();
    // A conversation's page may hold a half-written reply, so it is left where it is.
    if ($("#transcript")) return open(`/console?who=${who}`);
    focus();
    location.assign(`/console?who=${who}`);
  };
}

const lookInTurn = () => navigator.locks.request("handrail-news", look).catch(console.warn);

async function keepLooking() {
  if (isOn()) await lookInTurn();
  setTimeout(keepLooking, EVERY_MS);
}

bell.addEventListener("click", async () => {
  const wanted = !isOn();
  if (wanted && (await window.Notification?.requestPermission()) !== "granted") return alert(bell.dataset.blocked);
  save("seen", null); // what already waits is not new
  save("on", wanted);
  if (wanted) await lookInTurn();
  showSwitch();
});
addEventListener("acted", () => save("acted", Date.now()));
addEventListener("storage", showSwitch);
showSwitch();
keepLooking();
