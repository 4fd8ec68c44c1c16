// The customer's messages, from the moment they press Send until the server's transcript has them.
// Each keeps its id and its `seen` through every retry, reload and tab, and the server takes an id once.

const KEY = "unsent:";
const FRESH = 10 * 60_000; // ms. An older message may no longer be meant, so only the customer retries it.
const DAY = 24 * 60 * 60_000;

function newId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A message's `state` is sending, accepted, or why it failed: offline, limited or rejected. */
export class Outbox {
  #kept;
  #session;
  #changed;
  #busy = false;

  constructor(kept, session, changed) {
    this.#kept = kept;
    this.#session = session;
    this.#changed = changed;
  }

  get messages() {
    const names = this.#kept.names().filter((name) => name.startsWith(KEY));
    return names.map((name) => this.#kept.get(name)).filter(Boolean).sort((a, b) => a.at - b.at);
  }

  add(content) {
    const at = Math.max(Date.now(), (this.messages.at(-1)?.at ?? 0) + 1);
    const id = newId();
    this.#kept.set(KEY + id, { ...content, id, role: "customer", at, tried: at, state: "sending" });
    this.resume();
  }

  retry(id) {
    this.#update(id, { state: "sending", tried: Date.now() });
    this.resume();
  }

  remove(id) {
    this.#kept.remove(KEY + id);
    this.#changed();
  }

  /** Forget those that the transcript has. */
  settle(transcript) {
    const known = new Set(transcript.map((message) => message.id));
    for (const { id, state, tried } of this.messages) {
      if (known.has(id) || (state === "accepted" && Date.now() - tried > DAY)) this.#kept.remove(KEY + id);
    }
  }

  /** Send what is waiting, and what an outage held up, in the order in which it was written. */
  async resume() {
    for (const { id, state, tried } of this.messages) {
      if (!["sending", "offline"].includes(state)) continue;
      this.#update(id, { state: Date.now() - tried < FRESH ? "sending" : "offline" });
    }
    this.#changed();
    if (this.#busy) return;
    this.#busy = true;
    const waiting = () => this.messages.filter((message) => message.state === "sending");
    for (let next; !this.#session.ended && (next = waiting()[0]); ) {
      const state = await this.#post(next);
      if (this.#session.ended) return;
      // A later message must not overtake one that is still to be sent.
      for (const { id } of ["accepted", "rejected"].includes(state) ? [next] : waiting()) this.#update(id, { state });
      this.#changed(state === "accepted");
    }
    this.#busy = false;
  }

  async #post({ id, text, seen = "", choice_id, photos, language }) {
    try {
      await this.#session.request("messages", { json: { message_id: id, text, seen, choice_id, photos, language } });
      return "accepted";
    } catch ({ status }) {
      if (status === 429) return "limited";
      return status > 401 && status < 500 ? "rejected" : "offline";
    }
  }

  #update(id, change) {
    const message = this.#kept.get(KEY + id); // gone if the transcript had it first, or its writer logged out
    if (message) this.#kept.set(KEY + id, { ...message, ...change });
  }
}
