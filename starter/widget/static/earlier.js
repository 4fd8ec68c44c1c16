// A signed-in customer's earlier conversations: their list, and one of them to read.
//
// The next person at this computer must find none of it. So it is never stored, and goes with the token that fetched it.

import { el, icon, setText } from "./dom.js";
import { drawMessage } from "./message.js";
import { offers } from "./transcript.js";

export function createEarlier(context) {
  const { chat, words, worded, redraw } = context;
  const opener = worded(el("button.plain", { type: "button", hidden: true, onclick: showList }), { textContent: "earlier" });
  const back = el("button.plain", { type: "button" });
  const page = worded(el("div.transcript", { role: "region", tabIndex: 0 }), { "aria-label": "earlier" });
  const node = el("div.earlier", { hidden: true }, el("div.bar", {}, icon("next"), back), page);
  const day = (at) => new Date(at).toLocaleDateString(words.locale, { dateStyle: "long" });
  const get = async (path) => (await chat.session.request(path)).json();
  let token = null;
  let wanted = null; // the request whose answer belongs on the page

  async function show(path, draw, leave, goBack) {
    const request = (wanted = get(path));
    const fill = (...rows) => page.replaceChildren(el("div.rows", {}, ...rows));
    setText(back, leave);
    back.onclick = goBack;
    fill(el("p.event", {}, words.loading));
    node.hidden = false;
    redraw();
    page.focus();
    const failed = ({ status }) => [el("p.event", { role: "alert" }, status === 404 ? words.earlierGone : words.earlierFailed)];
    const rows = await request.then(draw, failed);
    if (wanted === request) fill(...rows);
  }

  function showList() {
    show("earlier", drawList, words.backToChat, () => {
      close();
      redraw();
      opener.focus();
    });
  }

  function drawList({ conversations }) {
    const cards = conversations.map(({ id, at, title }) => {
      const onclick = () => show(`earlier/${encodeURIComponent(id)}`, drawConversation, words.backToList, showList);
      const lines = el("span.lines", {}, el("strong", { dir: "auto" }, title || words.photo), el("span", {}, day(at)));
      return el("button.card", { type: "button", onclick }, lines, icon("next"));
    });
    return [el("p.event", {}, cards.length ? words.earlier : words.earlierNone), cards.length && el("div.cards", {}, cards)];
  }

  function drawConversation({ messages, proposals }) {
    const looks = offers({ messages, unsent: [], status: { proposals, offered: [] } });
    const rows = messages.flatMap((message, at) => {
      const previous = messages[at - 1];
      const first = message.role !== previous?.role || message.agent !== previous?.agent;
      const newDay = !previous || day(previous.at) !== day(message.at);
      return [newDay && el("p.event", {}, day(message.at)), drawMessage(message, { ...looks.get(message.id), first }, context)];
    });
    return [...rows, el("p.event", {}, words.readOnly)];
  }

  function close() {
    [wanted, node.hidden] = [null, true];
    page.replaceChildren();
  }

  function forget() {
    close();
    [token, opener.hidden] = [null, true];
  }

  /** Offer the list if there is one. A new token means that the last has ended, as it does at an erasure. */
  async function check() {
    const { session } = chat;
    if (!session.identity || chat.connection !== "live") return;
    try {
      const granted = await session.grant();
      if (session.ended || granted.token === token) return;
      forget();
      token = granted.token;
      redraw();
      const { conversations } = await get("earlier");
      if (token === granted.token) opener.hidden = !conversations.length;
    } catch {
      token = null; // so the next change asks again
    }
  }

  chat.addEventListener("reset", forget);
  return { node, opener, check, close };
}
