// The box in which the customer writes.

import { el, iconButton, setText } from "./dom.js";
import { createTray } from "./photos.js";
import { offers } from "./transcript.js";
import { fill } from "./words.js";

/** Safari ends the composition before it reports the key that ended it, but still gives that key the code 229. */
export function composing(event) {
  return event.isComposing || event.keyCode === 229;
}

export function createComposer(context) {
  const { chat, config, words, worded } = context;
  const problem = el("p.problem", { role: "alert" });
  const complain = (text) => setText(problem, text);
  const tray = createTray(context, { changed: draw, complain });
  const box = worded(el("textarea", { rows: 1, enterKeyHint: "send" }), { "aria-label": "message" });
  const picker = el("input", { type: "file", accept: config.photoTypes.join(), multiple: true, hidden: true });
  const attach = iconButton(context, "attach", "photo", "attach", () => picker.click());
  const send = iconButton(context, "send", "send", "send", submit);
  const node = el("div.composer", {}, problem, el("div.field", {}, tray.node, el("div.line", {}, attach, box, send, picker)));
  let sendWhenUploaded = false;
  let suggested;
  let seen = null; // the newest reply when these words were begun. One that comes later is not what they answer.

  const length = () => [...box.value.trim()].length;
  const ready = () => !chat.barred && (length() || tray.ids().length) && length() <= config.maxText;

  function submit() {
    const photos = tray.ids();
    sendWhenUploaded = ready() && photos.includes(null);
    if (!ready() || sendWhenUploaded) return;
    const content = { text: box.value.trim(), seen: seen ?? chat.newest, photos: photos.length ? photos : undefined };
    box.value = "";
    tray.clear();
    edited();
    chat.send(content);
  }

  function edited() {
    seen = box.value.trim() ? (seen ?? chat.newest) : null;
    if (!chat.barred) {
      chat.kept.set("draft", box.value);
      chat.kept.set("drafted", { seen, at: Date.now() });
    }
    complain(length() > config.maxText ? fill(words.tooLong, { length: length(), most: config.maxText }) : "");
    draw();
  }

  function draw() {
    if (sendWhenUploaded && problem.textContent) sendWhenUploaded = false; // not without the photo that failed
    if (sendWhenUploaded && !tray.ids().includes(null)) return submit();
    const live = [...offers(chat).values()].findLast((look) => look.live);
    box.placeholder = !live ? words.write : live.outcome ? words.writeChange : words.writeOrChoose;
    box.dir = box.value ? "auto" : words.direction; // an empty box has no text to take one from
    box.disabled = attach.disabled = Boolean(chat.barred);
    send.disabled = !ready();
    box.style.height = "";
    if (box.value && box.scrollHeight) box.style.height = `${box.scrollHeight}px`;
  }

  /** The page's words replace only its own earlier ones, never what the customer has typed. */
  function suggest(text) {
    if (box.value.trim() && box.value !== suggested) return;
    box.value = suggested = text;
    seen = null;
    edited();
  }

  function addPhotos(files) {
    complain("");
    [...files].forEach(tray.add);
  }

  function restore() {
    sendWhenUploaded = false;
    box.value = (!chat.barred && chat.kept.get("draft")) || "";
    seen = box.value.trim() ? (chat.kept.get("drafted")?.seen ?? "") : null;
    complain("");
    tray.clear();
  }

  box.addEventListener("beforeinput", () => {
    if (box.selectionEnd - box.selectionStart === box.value.length) seen = null; // all of it is being replaced
  });
  box.addEventListener("input", edited);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || composing(event)) return;
    event.preventDefault();
    submit();
  });
  box.addEventListener("paste", (event) => {
    if (!event.clipboardData.getData("text/plain")) addPhotos(event.clipboardData.files);
  });
  send.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus, and a phone its keyboard
  picker.addEventListener("change", () => {
    addPhotos(picker.files);
    picker.value = "";
  });
  chat.addEventListener("reset", restore);
  restore();
  return { node, box, draw, suggest };
}
