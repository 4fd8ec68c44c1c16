// Follows a conversation by server-sent events.
//
// A browser allows six connections to a host, so tabs do not hold one each. A hidden tab holds none.
// Of the visible ones, the holder of a lock reads the stream and tells the others.

import { either } from "./session.js";

const SILENCE = 40_000; // ms: the server writes every 15 s, so the connection is dead
const LONGEST_WAIT = 20_000;

export class Stream {
  #session;
  #report;
  #stopped = new AbortController();
  #wake = () => {};

  /** `report` is given `{messages, status, locksAt}` whole at each change, and null when the connection is lost. */
  constructor(session, report) {
    this.#session = session;
    this.#report = report;
    addEventListener("online", () => this.hurry(), { signal: this.#stopped.signal });
    this.#persist(() => this.#share(), report);
  }

  stop() {
    this.#stopped.abort();
    this.hurry();
  }

  /** The server may be back, so do not sit out the wait. */
  hurry() {
    this.#wake();
  }

  /** Run `attempt` again whenever it ends, waiting longer each time that it did not last. */
  async #persist(attempt, report) {
    const stopped = this.#stopped.signal;
    for (let failures = 0; !stopped.aborted; failures++) {
      const began = Date.now();
      const error = await attempt().catch((error) => error);
      if (stopped.aborted) return;
      if (Date.now() - began > 5000) failures = 0;
      if (failures) report(null); // one quick reconnection is not worth a warning
      const wait = Math.min(400 * 2 ** failures, LONGEST_WAIT) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => setTimeout((this.#wake = resolve), Math.max(wait, error?.wait || 0)));
    }
  }

  async #share() {
    const signal = this.#stopped.signal;
    const name = `handrail:${(await this.#session.grant()).conversation_id}`;
    signal.throwIfAborted();
    const tabs = new BroadcastChannel(name);
    let latest; // only the reader has it
    const tell = (state) => {
      if (signal.aborted) return;
      tabs.postMessage({ state: (latest = state) });
      this.#report(state);
    };
    tabs.onmessage = ({ data }) => {
      if (signal.aborted) return;
      if (data !== "hello") return this.#report(data.state);
      if (latest !== undefined) tabs.postMessage({ state: latest });
      this.hurry();
    };
    tabs.postMessage("hello");
    const lead = () => this.#persist(() => this.#read(tell), tell);
    try {
      await (navigator.locks ? navigator.locks.request(name, { signal }, lead) : lead()); // no locks on plain http
    } catch (error) {
      if (error.name !== "SecurityError") throw error;
      await lead(); // nor where storage is forbidden
    } finally {
      tabs.close();
    }
  }

  async #read(tell) {
    const dead = new AbortController();
    let watch = setTimeout(() => dead.abort(), SILENCE);
    try {
      const answer = await this.#session.request("events", { signal: either(dead.signal, this.#stopped.signal) });
      const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
      const messages = new Map();
      let rest = "";
      for (let chunk; !(chunk = await reader.read()).done; ) {
        clearTimeout(watch);
        watch = setTimeout(() => dead.abort(), SILENCE);
        const lines = (rest + chunk.value).split("\n");
        rest = lines.pop();
        for (const line of lines.filter((each) => each.startsWith("data:"))) {
          const event = JSON.parse(line.slice("data:".length));
          for (const message of event.messages) messages.set(message.id, message);
          tell({ messages: [...messages.values()], status: event.status, locksAt: event.locks_in && Date.now() + 1000 * event.locks_in });
        }
      }
    } finally {
      clearTimeout(watch);
      dead.abort();
    }
  }
}
