// Photos: those waiting to be sent, and those in the transcript.

import { el, icon, iconButton } from "./dom.js";
import { fill } from "./words.js";

const MAX_PHOTOS = 4; // in one message
const LONGEST_SIDE = 2048; // px, of a photo that had to be made smaller
const UPLOAD_PATIENCE = 120_000; // ms
const fetched = new WeakMap(); // a session's photos by id, so that they go when it does

function photosOf(session) {
  if (!fetched.has(session)) fetched.set(session, new Map());
  return fetched.get(session);
}

/** A canvas needs no `blob:` in the page's security policy, as an image would. */
async function drawn(blob, longest) {
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const canvas = el("canvas", { width: Math.ceil(bitmap.width * scale), height: Math.ceil(bitmap.height * scale) });
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

export function thumbnail(id, { chat: { session }, words }) {
  const enlarge = () => button.setAttribute("aria-pressed", button.classList.toggle("large"));
  const button = el("button.photo", { type: "button", "aria-label": words.enlarge, "aria-pressed": false, onclick: enlarge });
  const photos = photosOf(session);
  if (!photos.has(id)) photos.set(id, session.request(`photos/${encodeURIComponent(id)}`).then((answer) => answer.blob()));
  Promise.resolve(photos.get(id))
    .then(async (blob) => button.append(await drawn(blob, 800)))
    .catch(() => {
      photos.delete(id);
      button.replaceWith(el("p.delivery", {}, icon("photo"), words.photoGone));
    });
  return button;
}

/** The photos of the message being written. Each is uploaded as soon as it is chosen. */
export function createTray(context, { changed, complain }) {
  const { chat, config, words } = context;
  const node = el("div.tray");
  const items = new Map(); // an element, and its photo's id once it has one
  const types = config.photoTypes.map((type) => type.split("/")[1].toUpperCase());

  function remove(item) {
    items.delete(item);
    item.remove();
    changed();
  }

  /** A phone's camera often passes the limit, and its owner has no easy way to make the photo smaller. */
  async function withinLimit(file) {
    if (file.size <= config.maxPhotoBytes) return file;
    const canvas = await drawn(file, LONGEST_SIDE);
    return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
  }

  async function add(file) {
    const wrongType = fill(words.photoType, { types: new Intl.ListFormat(words.locale, { type: "disjunction" }).format(types) });
    const megabytes = (config.maxPhotoBytes / 2 ** 20).toLocaleString(words.locale, { maximumFractionDigits: 1 });
    const tooLarge = fill(words.photoSize, { megabytes });
    if (!config.photoTypes.includes(file.type)) return complain(wrongType);
    if (items.size >= MAX_PHOTOS) return complain(fill(words.photoCount, { most: MAX_PHOTOS }));
    const { session } = chat;
    const item = el("div.waiting.uploading", {}, iconButton(context, "discard", "close", "removePhoto", () => remove(item)));
    items.set(item, null);
    node.append(item);
    changed();
    let problem = file.size > config.maxPhotoBytes ? tooLarge : wrongType; // if it cannot be read as a picture
    try {
      item.prepend(await drawn(file, 160));
      const body = await withinLimit(file);
      problem = words.photoFailed;
      const answer = await session.request("photos", { body, signal: AbortSignal.timeout(UPLOAD_PATIENCE) });
      const { id } = await answer.json();
      photosOf(session).set(id, body);
      if (items.has(item)) items.set(item, id);
      item.classList.remove("uploading");
      changed();
    } catch ({ status }) {
      if (!items.has(item)) return;
      complain({ 413: tooLarge, 415: wrongType, 429: words.photoLimited }[status] ?? problem);
      remove(item);
    }
  }

  return { node, add, ids: () => [...items.values()], clear: () => [...items.keys()].forEach(remove) };
}
