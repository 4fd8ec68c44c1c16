// The conversation as this tab knows it, and whose it is. It draws nothing, and fires "change".
//
// A browser holds one visitor's things at a time. `owner` in storage says whose: "" for an anonymous one.
// Two guests have the same `owner`, so `forgotten` changes each time that a visitor's things are removed.

import { Kept } from "./kept.js";
import { Outbox } from "./outbox.js";
import { revoke, Session, subject } from "./session.js";
import { Stream } from "./stream.js";

const AT_REST = { working: false, staff: null, agent: null, proposals: {}, offered: [], rating: null };
const ENDED = "ended:"; // a guest's token is kept under this until the server has ended it
const STILL_HERE = 60_000; // ms since they last typed

export class Chat extends EventTarget {
  messages = [];
  status = AT_REST;
  /** connecting, live or lost; or idle, while there is no conversation to follow. */
  connection = "idle";
  /** Why this tab cannot chat: the identity was "refused", or the visitor changed "elsewhere". */
  barred = null;
  /** When a guest's proof lapses, by this browser's clock. */
  locksAt = null;
  /** End chat was pressed on this page, and nothing has been written since. */
  ended = false;
  #clearedTo = null; // the id of the last message that End chat took off a signed-in customer's screen
  #locking;
  #base;
  #owner = null;
  #forgotten = null;
  #stream = null;
  #opened = false;

  /** `language()` is the one that the widget should speak now. A conversation starts in it. */
  constructor(base, prefix, language) {
    super();
    this.language = language;
    this.#base = base;
    this.kept = new Kept(prefix, (name) => this.#changedElsewhere(name));
    document.addEventListener("visibilitychange", () => this.#catchUp());
    // A page that the Back button restores has missed every storage event.
    addEventListener("pageshow", (event) => event.persisted && this.#catchUp());
    // The next page may be the one after a logout, and cannot end a token that it never had.
    addEventListener("pagehide", (event) => event.persisted || this.session?.end());
    this.#revokeEnded();
    if (this.kept.get("leaving")) this.#forget(); // they signed out before this had loaded
    this.#dropUnsentIfIdle();
  }

  get unsent() {
    const known = new Set(this.messages.map((message) => message.id));
    return this.barred ? [] : this.outbox.messages.filter((message) => !known.has(message.id));
  }

  get unread() {
    const seen = this.kept.get("seen");
    return this.messages.length - 1 - this.messages.findLastIndex(({ id, role }) => id === seen || role === "customer");
  }

  /** The newest reply on the screen, which is what a yes or a number that is typed now answers. */
  get newest() {
    return this.messages.findLast(({ role }) => role !== "customer")?.id ?? "";
  }

  identify(identity) {
    const [owner, before] = [subject(identity), this.kept.get("owner")];
    if (owner === this.#owner && (!this.barred || (this.barred === "refused" && identity === this.session.identity))) {
      this.session.identity = identity; // the same customer's, with a later expiry
      return;
    }
    // What an anonymous visitor wrote stays theirs when they log in.
    if (before && before !== owner) this.#forget();
    this.kept.set("owner", owner);
    this.#begin(identity);
  }

  /** Sign out whoever has the chat, guest or customer. The next person starts afresh. */
  leave() {
    this.#forget();
    this.kept.set("owner", "");
    this.#begin(null);
  }

  /** End chat. A customer whom the page signs in keeps their conversation, since outcomes are still due in it. */
  end() {
    const { identity } = this.session;
    if (identity) {
      this.#forget(this.messages.at(-1)?.id ?? this.#clearedTo);
      this.#begin(identity, null, this.kept.get("clearedTo"));
    } else this.leave();
    this.ended = true;
    this.#changed();
  }

  /** The panel is open, so a customer's conversation from another device is wanted too. */
  open() {
    this.#opened = true;
    this.#follow();
  }

  send(content) {
    this.ended = false;
    this.kept.set("chatted", true);
    this.outbox.add({ seen: this.newest, language: this.language(), ...content });
    this.#follow();
  }

  markRead() {
    if (!this.unread) return;
    this.kept.set("seen", this.messages.at(-1).id);
    this.#changed();
  }

  async rate(score, comment) {
    try {
      await this.session.request("rating", { json: { score, comment: comment || undefined } });
    } catch (error) {
      if (error.status !== 409) throw error; // 409: another tab, or an earlier try, has given it
    }
  }

  #forget(clearedTo = null) {
    const guest = this.kept.get("anonymous");
    for (const name of this.kept.names()) if (name !== "owner" && !name.startsWith(ENDED)) this.kept.remove(name);
    if (guest) this.kept.set(ENDED + guest.conversation_id, guest.token);
    if (clearedTo) this.kept.set("clearedTo", clearedTo);
    // Last, since other tabs see each change by itself. One that began afresh any sooner would read the draft back.
    this.kept.set("forgotten", Math.random());
    if (guest) this.#revokeEnded();
  }

  /** Whether the visitor whose chat this tab shows has ended it in another. */
  get #endedElsewhere() {
    return ![null, this.#forgotten].includes(this.kept.get("forgotten"));
  }

  #revokeEnded() {
    for (const name of this.kept.names().filter((each) => each.startsWith(ENDED))) {
      revoke(this.#base, this.kept.get(name)).then(() => this.kept.remove(name));
    }
  }

  /** What a guest typed and never sent is not for the next person. Once their proof has lapsed, it goes. */
  #dropUnsentIfIdle(locksAt = this.kept.get("locksAt")) {
    if (!locksAt || Date.now() < locksAt) return;
    const old = (at) => !(Date.now() - at < STILL_HERE);
    if (old(this.kept.get("drafted")?.at)) this.kept.remove("draft");
    for (const name of this.kept.names()) if (name.startsWith("unsent:") && old(this.kept.get(name)?.tried)) this.kept.remove(name);
    this.kept.remove("locksAt");
  }

  /** The server locks the chat, but a tab that is hidden or offline would go on showing it. */
  #lockIfIdle() {
    clearTimeout(this.#locking);
    if (!this.locksAt) return;
    const locksAt = Math.max(this.locksAt, this.kept.get("locksAt")); // they may have written in another tab
    if (Date.now() < locksAt) return void (this.#locking = setTimeout(() => this.#lockIfIdle(), Math.min(locksAt - Date.now(), STILL_HERE)));
    this.#dropUnsentIfIdle(locksAt);
    this.#begin(null);
    this.status = { ...AT_REST, locked: true };
    this.#changed();
  }

  #begin(identity, barred = null, clearedTo = null) {
    this.#stream?.stop();
    this.session?.end();
    this.session = new Session(this.#base, this.kept, identity, () => this.#refused());
    this.outbox = new Outbox(this.kept, this.session, (accepted) => {
      if (accepted) this.#stream?.hurry();
      this.#changed();
    });
    this.#owner = subject(identity);
    this.#forgotten = this.kept.get("forgotten");
    this.#clearedTo = clearedTo;
    this.#stream = null;
    Object.assign(this, { messages: [], status: AT_REST, connection: "idle", barred, locksAt: null, ended: false });
    if (barred) this.session.end();
    this.dispatchEvent(new Event("reset"));
    this.#follow();
    if (!barred) this.outbox.resume();
    this.#changed();
  }

  #refused() {
    this.#begin(this.session.identity, "refused");
    console.warn("Handrail: the identity is expired, or is not signed with HANDRAIL_WIDGET_SECRET.");
    dispatchEvent(new Event("handrail:identity-refused"));
  }

  #follow() {
    const wanted = this.kept.get("chatted") || (this.#opened && this.session.identity);
    if (this.barred || document.hidden || !wanted) {
      this.#stream?.stop();
      this.#stream = null;
    } else if (!this.#stream) {
      this.connection = "connecting";
      this.#stream = new Stream(this.session, (state) => this.#heard(state));
      this.#changed();
    }
  }

  #heard(state) {
    if (this.kept.get("owner") !== this.#owner || this.#endedElsewhere) return this.#catchUp();
    const recovered = state && this.connection === "lost";
    this.connection = state ? "live" : "lost";
    const locked = state?.status.locked && !this.status.locked;
    if (locked) this.#dropUnsentIfIdle(Date.now());
    Object.assign(this, state);
    this.messages = this.messages.slice(this.messages.findIndex(({ id }) => id === this.#clearedTo) + 1);
    if (locked) this.dispatchEvent(new Event("reset"));
    if (state?.locksAt) this.kept.set("locksAt", state.locksAt);
    else if (state) this.kept.remove("locksAt");
    this.#lockIfIdle();
    if (state && this.messages.length) this.kept.set("chatted", true);
    this.outbox.settle(this.messages);
    if (recovered) this.outbox.resume();
    this.#changed();
  }

  #changedElsewhere(name) {
    // Two tabs may each have asked for an anonymous session. Both take the one that was stored last.
    if (name === "anonymous" && this.kept.get(name) && this.#owner === "" && this.kept.get("owner") === "") this.#begin(null);
    else this.#catchUp();
  }

  #catchUp() {
    const owner = this.kept.get("owner");
    if (owner === null) this.kept.set("owner", this.#owner); // the page cleared its storage
    else if (owner === this.#owner && this.#endedElsewhere) {
      return this.#begin(this.session.identity, null, this.kept.get("clearedTo"));
    } else if (owner !== this.#owner || this.barred === "elsewhere") {
      // This tab has no identity for another customer, so it can follow only a logout.
      if (!owner) return this.#begin(null);
      if (this.barred !== "elsewhere") return this.#begin(null, "elsewhere");
    }
    this.#lockIfIdle();
    this.#follow();
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
