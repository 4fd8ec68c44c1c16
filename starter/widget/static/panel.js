// The panel: its heading and warnings, the focus, and what a screen reader is told.

import { composing, createComposer } from "./composer.js";
import { el, icon, iconButton, setText } from "./dom.js";
import { createEarlier } from "./earlier.js";
import { createEnding } from "./ending.js";
import { speaker } from "./message.js";
import { createTranscript } from "./transcript.js";
import { createWords, fill } from "./words.js";

export function createPanel({ frame, chat, config, first, loadWords, phone, close }) {
  const { words, worded, reword } = createWords(first);
  const context = { chat, config, words, worded, redraw: draw };
  const root = frame.getRootNode();
  const touch = matchMedia("(pointer: coarse)");

  // The transcript is not a live region, or loading it would read out the whole history.
  const spoken = el("div.unseen", { "aria-live": "polite" });
  const transcript = createTranscript(context, announce);
  const composer = createComposer(context);
  const avatar = el("span.avatar", {}, icon("spark"), icon("person"));
  const presence = el("p", { role: "status" });
  const warning = el("span", { role: "status" });
  const reload = worded(el("button.plain", { type: "button", onclick: () => location.reload() }), { textContent: "reload" });
  const banner = el("div.banner", {}, warning, reload);
  const earlier = createEarlier(context);
  const ending = createEnding(context, announce);
  composer.node.append(ending.node, el("div.links", {}, earlier.opener, ending.opener));
  const title = worded(el("h2"), { textContent: "title" });
  const dialog = el(
    "dialog.panel",
    {},
    el("div.heading", {}, avatar, el("div.titles", {}, title, presence), iconButton(context, "close", "close", "close", close)),
    banner,
    transcript.node,
    composer.node,
    earlier.node,
    spoken,
  );
  worded(dialog, { "aria-label": "title", lang: "language", dir: "direction" });
  let known = null; // the ids of messages that need no announcing, once the history has come
  let failed = new Set();
  let asked = words.language;

  function announce(text) {
    spoken.append(el("p", {}, text));
    if (spoken.children.length > 5) spoken.firstChild.remove();
  }

  function announceNews() {
    for (const message of known ? chat.messages : []) {
      if (!known.has(message.id) && message.role !== "customer") announce(`${speaker(message, words)}: ${message.text}`);
    }
    if (["idle", "live"].includes(chat.connection) && !document.hidden) {
      known = new Set(chat.messages.map(({ id }) => id));
    }
    const failures = chat.unsent.filter(({ state }) => !["sending", "accepted"].includes(state));
    const fresh = failures.find(({ id }) => !failed.has(id));
    if (fresh) announce(words[fresh.state]);
    failed = new Set(failures.map(({ id }) => id));
  }

  /** On a touch screen, focus in the box would raise the keyboard over what there is to read. */
  function takeFocus() {
    (touch.matches || chat.barred ? transcript.scroller : composer.box).focus({ preventScroll: true });
  }

  /** Take up the conversation's language. Until its words have come, or if they cannot, those in hand stay. */
  async function follow() {
    const language = chat.language();
    if (language === asked) return;
    asked = language;
    const loaded = await loadWords(language).catch(() => null);
    if (language !== asked) return;
    if (!loaded) return void (asked = words.language); // so the next change asks again
    reword(loaded);
    draw();
  }

  function draw() {
    if (!dialog.open) return;
    follow();
    const { staff, agent } = chat.status;
    const focused = root.activeElement;
    avatar.classList.toggle("staffed", staff === "joined");
    const joined = agent ? fill(words.chattingWith, { name: agent }) : words.chattingWithUnnamed;
    setText(presence, { called: words.called, joined }[staff] ?? words.aiHere);
    setText(warning, words[chat.barred] ?? (chat.connection === "lost" ? words.lost : ""));
    banner.classList.toggle("shown", Boolean(warning.textContent));
    reload.hidden = !chat.barred;
    ending.opener.hidden = Boolean(chat.barred) || !chat.kept.get("chatted");
    transcript.node.hidden = composer.node.hidden = !earlier.node.hidden;
    earlier.check();
    transcript.draw();
    composer.draw();
    if (focused && (!focused.isConnected || focused.disabled)) takeFocus(); // the button that was pressed is gone
    announceNews();
    if (!document.hidden && earlier.node.hidden) chat.markRead();
  }

  /** A phone's keyboard covers the page without making it shorter. */
  function fitViewport() {
    const fits = phone.matches && visualViewport.scale <= 1.01;
    dialog.style.height = fits ? `${visualViewport.height}px` : "";
    dialog.style.top = fits ? `${visualViewport.offsetTop}px` : "";
  }

  function show(open, focus, text) {
    if (dialog.open && (!open || dialog.matches(":modal") !== phone.matches)) dialog.close();
    if (!open || text) earlier.close();
    if (!open) {
      ending.close();
      known = null;
      return spoken.replaceChildren();
    }
    // Where it covers the page, the page is put out of reach. `show()` would take the focus even when unasked.
    if (!dialog.open) phone.matches ? dialog.showModal() : dialog.setAttribute("open", "");
    fitViewport();
    chat.open();
    if (text) composer.suggest(text);
    transcript.toEnd();
    draw();
    if (focus) takeFocus();
  }

  frame.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !dialog.open || composing(event)) return;
    event.preventDefault();
    close();
  });
  dialog.addEventListener("close", () => dialog.open || close()); // as by a phone's Back gesture
  phone.addEventListener("change", () => dialog.open && show(true, false));
  visualViewport.addEventListener("resize", fitViewport);
  visualViewport.addEventListener("scroll", fitViewport);
  chat.addEventListener("change", draw);
  chat.addEventListener("reset", () => {
    known = null;
    spoken.replaceChildren();
    if (dialog.open && root.activeElement) takeFocus();
  });
  frame.append(dialog);
  return { show };
}
