// Draws one message: its text, and its list, proposal, sources or photos.

import { choiceText, directed } from "./direction.js";
import { el, icon, linked, styled, webAddress } from "./dom.js";
import { thumbnail } from "./photos.js";

const WIDEST_CHIP = 42;
const PROPOSAL_ICONS = { open: "page", repeated: "down", done: "check", failed: "alert", partly: "alert", dropped: "close", over: "page" };

/**
 * A message's text stands alone, for channels with no buttons. This gives the words before and after the part
 * that is drawn as a card or buttons, less the `prompts` that only say what to type in their place.
 */
function around({ text, summary, choices = [] }, prompts) {
  const drawn = summary ?? choices.map(({ label }, at) => `${at + 1}. ${label}`).join("\n");
  const at = drawn ? text.lastIndexOf(drawn) : -1;
  if (at < 0) return [text, ""];
  const after = text.slice(at + drawn.length).split("\n").filter((line) => !prompts.includes(line));
  return [text.slice(0, at).trimEnd(), after.join("\n").trim()];
}

function bubble(text, spans) {
  return text && directed("p.bubble", styled(text, spans));
}

/** An address with no host is Handrail's, as the demo shop's are. If nothing is there, it is the site's own. */
function picture(address) {
  const places = [...new Set([import.meta.url, location.href].map((base) => address && webAddress(address, base)))].filter(Boolean);
  const onerror = ({ target }) => (places.length ? (target.src = places.shift()) : target.remove());
  return places.length > 0 && el("img", { alt: "", referrerPolicy: "no-referrer", onerror, src: places.shift() });
}

/** A reply can come between the halves of a double click, and put its Yes under the second. */
export function choosing(chat, { id, label }, live = true) {
  const onclick = (event) => event.detail < 2 && chat.send({ text: label, choice_id: id });
  return { type: "button", disabled: !live, onclick };
}

/** Cards with a `kind` are ticked, at most one of each kind, and then sent together as their numbers. */
function ticking(choices, cards, live, { chat, words }) {
  const ticked = new Map(); // by kind: the button, and its place in the list
  const send = ({ detail }) => {
    const places = [...ticked.values()].map(({ at }) => at).sort((a, b) => a - b);
    if (places.length === 1) choosing(chat, choices[places[0]]).onclick({ detail });
    else if (detail < 2) chat.send({ text: places.map((at) => at + 1).join(", ") });
  };
  const done = el("button.primary.chosen", { type: "button", disabled: true, onclick: send }, words.chosen);
  const tickable = (at) => ({
    type: "button",
    role: "checkbox",
    "aria-checked": "false",
    disabled: !live,
    onclick: ({ currentTarget: button }) => {
      const { kind } = cards[choices[at].id];
      const before = ticked.get(kind);
      before?.button.setAttribute("aria-checked", "false");
      if (before?.at === at) ticked.delete(kind);
      else ticked.set(kind, { button, at });
      button.setAttribute("aria-checked", String(ticked.has(kind)));
      done.disabled = !ticked.size;
    },
  });
  return { tickable, done: live && choices.some(({ id }) => cards[id]?.kind) && done };
}

function list({ choices, cards = {} }, { live }, context) {
  const width = (label) => new Blob([label]).size; // in bytes, since an ideograph is wider than a letter
  const asCards = choices.some(({ id, label }) => cards[id] || width(label) > WIDEST_CHIP);
  const { tickable, done } = ticking(choices, cards, live, context);
  const line = (tag, text) => el(tag, {}, choiceText(text, context.words.direction));
  const buttons = choices.map(({ id, label }, at) => {
    const { lines: [title, ...details] = [label], picture: address, kind } = cards[id] ?? {};
    const properties = kind ? tickable(at) : choosing(context.chat, { id, label }, live);
    if (!asCards) return el("button.chip", properties, choiceText(label, context.words.direction));
    return el(
      "button.card",
      properties,
      el("span.number", {}, String(at + 1)),
      picture(address),
      el("span.lines", {}, line(details.length ? "strong" : "div", title), details.map((each) => line("span", each))),
      kind ? el("span.tick", {}, icon("check")) : icon("next"),
    );
  });
  return [el(asCards ? "div.cards" : "div.chips", { role: "group", "aria-label": context.words.choices }, buttons), done];
}

function proposal({ summary, choices = [] }, { outcome, live }, { chat, words }) {
  const answer = (choice, selector, name) => el(selector, choosing(chat, choice, live), name);
  const [agree, decline] = choices;
  const title = words.proposal[outcome];
  return el(
    `div.proposal.${outcome}`,
    { role: "group", "aria-label": title },
    el("p.outcome", {}, icon(PROPOSAL_ICONS[outcome] ?? "clock"), title),
    directed("p.summary", linked(summary)),
    outcome === "open" &&
      decline &&
      el("div.actions", {}, answer(agree, "button.primary", words.confirm), answer(decline, "button.secondary", words.cancel)),
  );
}

function source({ title, text, url, spans }, { words }) {
  const name = [icon("page"), el("span", {}, words.source, title && [" · ", directed("bdi", title)])];
  const cited = [text, url].filter(Boolean).join("\n");
  return el("details.source", {}, el("summary", {}, name, icon("next")), directed("p", styled(cited, spans)));
}

function delivery({ id, state }, { chat, words }) {
  if (!state || state === "accepted") return null;
  if (state === "sending") return el("p.delivery.slow", {}, words.sending);
  const action = (name, onclick) => el("button.plain", { type: "button", onclick }, name);
  return el(
    "p.delivery.problem",
    {},
    icon("alert"),
    words[state],
    state !== "rejected" && action(words.retry, () => chat.outbox.retry(id)),
    action(words.remove, () => chat.outbox.remove(id)),
  );
}

export function speaker({ role, agent }, words) {
  return { customer: words.you, ai: words.assistant, staff: agent || words.team }[role];
}

/** `look` is what depends on the rest of the conversation: `{first, live, outcome, text}`. */
export function drawMessage(message, look, context) {
  const { words } = context;
  const [before, after] = around({ ...message, text: look.text ?? message.text }, words.prompts);
  const time = message.at && new Date(message.at).toLocaleTimeString(words.locale, { hour: "numeric", minute: "2-digit" });
  const named = look.first && message.role !== "customer";
  return el(
    `div.message.${message.role}${look.first ? ".first" : ""}`,
    {},
    el(
      named ? "p.speaker" : "p.unseen",
      {},
      named && el("span.face", {}, icon(message.role === "ai" ? "spark" : "person")),
      el("b", {}, speaker(message, words)),
      time && el("time", {}, time),
    ),
    message.photos?.length && el("div.photos", {}, message.photos.map((id) => thumbnail(id, context))),
    bubble(before, message.spans),
    message.summary ? proposal(message, look, context) : message.choices?.length && list(message, look, context),
    bubble(after),
    (message.sources ?? []).map((each) => source(each, context)),
    delivery(message, context),
  );
}
