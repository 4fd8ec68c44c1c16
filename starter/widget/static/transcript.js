// The scrolling conversation. A row is drawn again only when its look changes, so focus, a selection,
// an opened source and a half-written rating all outlast new messages.

import { drawAddressForm } from "./address.js";
import { unmarked } from "./direction.js";
import { el, icon, iconButton } from "./dom.js";
import { choosing, drawMessage } from "./message.js";
import { drawRating, drawThanks } from "./rating.js";
import { fill } from "./words.js";

const NEAR_END = 60; // px

const hasJoined = (words, name) => (name ? fill(words.joined, { name }) : words.joinedUnnamed);

/** What may be done with each message that has choices, by the message's id. Only a newest showing has buttons. */
export function offers({ messages, unsent, status }) {
  const onItsWay = unsent.filter(({ state }) => ["sending", "accepted"].includes(state));
  const tapped = ({ choices = [] }) => choices.some(({ id }) => onItsWay.some((each) => each.choice_id === id));
  const newestList = messages.findLast((message) => message.choices?.length && !message.summary);
  const looks = new Map();
  for (const message of messages) {
    const free = !status.working && !tapped(message);
    if (message.summary) {
      const newest = messages.findLast((each) => each.summary && each.proposal_id === message.proposal_id);
      const outcome = message === newest ? (status.proposals[message.proposal_id] ?? "over") : "repeated";
      looks.set(message.id, { outcome, live: outcome === "open" && free });
    } else if (message.choices?.length) {
      const offered = message === newestList && message.choices.some(({ id }) => status.offered.includes(id));
      looks.set(message.id, { live: offered && free });
    }
  }
  return looks;
}

export function createTranscript(context, announce) {
  const { chat, words, worded } = context;
  const rows = el("div.rows");
  const scroller = worded(el("div.transcript", { role: "region", tabIndex: 0 }, rows), { "aria-label": "conversation" });
  const latest = iconButton(context, "latest", "down", "latest", () => {
    scroller.focus();
    toEnd();
  });
  let drawn = new Map(); // by key: {node, look}
  let following = true;
  let rated = false;
  let scrolledTo = 0;

  function toEnd() {
    following = latest.hidden = true;
    scroller.scrollTop = scroller.scrollHeight;
    scrolledTo = scroller.scrollTop;
  }

  function dayOf(at) {
    const date = new Date(at);
    if (date.toDateString() === new Date().toDateString()) return words.today;
    return date.toLocaleDateString(words.locale, { month: "long", day: "numeric", weekday: "short" });
  }

  function suggestions() {
    const buttons = words.openers.map((text) =>
      el("button.card", choosing(chat, { label: text }), el("span.lines", {}, text), icon("next")),
    );
    return el("div.cards.suggestions", { role: "group", "aria-label": words.suggestions }, buttons);
  }

  function rating(given) {
    const thank = () => {
      rated = true;
      announce(words.rated);
      context.redraw();
    };
    return given ? drawThanks(context) : drawRating(context, thank);
  }

  /** Each row as [key, look, draw]. */
  function* wanted() {
    const { status, connection } = chat;
    const all = [...chat.messages, ...chat.unsent];
    const looks = offers(chat);
    const event = (key, name, text) => [key, text, () => el("p.event", {}, name && icon(name), el("span", {}, text))];
    const greeting = { role: "ai", text: status.locked ? `${words.locked}\n${words.verify}` : words.greeting };
    if (chat.ended) yield event("ended", null, words.ended);
    yield ["greeting", greeting.text, () => drawMessage(greeting, { first: true }, context)];
    const empty = !all.length && !chat.barred && !status.locked && !(connection === "connecting" && chat.kept.get("chatted"));
    if (empty && words.openers.length) yield ["suggestions", null, suggestions];

    const last = all.findLast(({ role, form, state }) => form || (role !== "ai" && state !== "rejected"));
    const asking = last?.form && !status.staff && last; // a form stays until it is answered
    const cardTexts = new Map(); // a tapped card's label has bars between its lines
    let [previous, day, person] = [greeting, words.today, undefined];
    for (const message of all) {
      if (dayOf(message.at) !== day) yield event(`day ${message.id}`, null, (day = dayOf(message.at)));
      if (message.role === "staff" && person !== (message.agent ?? null)) {
        yield event(`joined ${message.id}`, "person", hasJoined(words, (person = message.agent ?? null)));
      }
      for (const { id, label } of message.choices ?? []) cardTexts.set(unmarked(label), message.cards?.[id]?.lines.join(" · "));
      const look = {
        ...looks.get(message.id),
        first: message.role !== previous.role || message.agent !== previous.agent,
        text: message.role === "customer" ? cardTexts.get(unmarked(message.text)) : undefined,
        state: message.state === "accepted" ? undefined : message.state,
      };
      yield [`message ${message.id}`, look, () => drawMessage(message, look, context)];
      if (message === asking) yield [`form ${message.id}`, null, () => drawAddressForm(message, context)];
      if (status.rating?.after === message.id) {
        const given = rated || status.rating.given;
        yield ["rating", given, () => rating(given)];
      }
      previous = message;
    }
    if (status.staff === "called") yield event("called", "clock", words.called);
    if (status.staff === "joined" && person !== status.agent) yield event("joined", "person", hasJoined(words, status.agent));
    const awaited = status.working || (!status.staff && all.at(-1)?.state === "accepted");
    if (awaited && connection !== "lost") {
      yield ["working", null, () => el("p.typing", { role: "img", "aria-label": words.working }, el("i"), el("i"), el("i"))];
    }
  }

  function draw() {
    const before = drawn;
    drawn = new Map();
    for (const [key, appearance, make] of wanted()) {
      const [look, old] = [JSON.stringify([words.language, appearance]), before.get(key)];
      drawn.set(key, old?.look === look ? old : { look, node: make() });
      if (!old) drawn.get(key).node.classList.add("new");
    }
    for (const [key, row] of before) if (drawn.get(key) !== row) row.node.remove();
    let next = rows.firstChild;
    for (const { node } of drawn.values()) {
      if (node === next) next = next.nextSibling;
      else rows.insertBefore(node, next);
    }
    const wrote = chat.unsent.some(({ id }) => !before.has(`message ${id}`));
    if (!following && !wrote) return;
    toEnd();
    // A reply that is taller than the panel is read from its start.
    const newest = `message ${chat.messages.at(-1)?.id}`;
    const arrived = !before.has(newest) && drawn.get(newest)?.node;
    if (arrived && !arrived.matches(".customer") && arrived.offsetHeight > scroller.clientHeight) {
      scroller.scrollTop = arrived.offsetTop - 8;
      following = false;
    }
  }

  // Rows that grow also fire "scroll", so only a move upward means that the customer is reading back.
  scroller.addEventListener("scroll", () => {
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END;
    following = latest.hidden = atEnd || (following && scroller.scrollTop >= scrolledTo);
    scrolledTo = scroller.scrollTop;
  });
  const sizes = new ResizeObserver(() => following && toEnd()); // a picture loads, or the keyboard comes up
  sizes.observe(rows);
  sizes.observe(scroller);
  chat.addEventListener("reset", () => {
    rows.replaceChildren();
    [drawn, rated, following] = [new Map(), false, true];
  });
  return { node: el("div.middle", {}, scroller, latest), scroller, draw, toEnd };
}
