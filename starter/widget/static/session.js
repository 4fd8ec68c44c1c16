// One visitor's requests to the server, with a token that is fetched when first needed and renewed when refused.

const PATIENCE = 20_000; // ms

/** The server's answer, when it is not a success. A lost connection is any other error. */
export class Refusal extends Error {
  constructor(answer) {
    super(`Handrail answered ${answer.status}`);
    this.status = answer.status;
    this.wait = 1000 * Number(answer.headers.get("Retry-After"));
  }
}

/** Whose identity this claims to be. Only the server can tell whether it is. */
export function subject(identity) {
  if (!identity) return "";
  try {
    return `customer ${JSON.parse(atob(identity.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub}`;
  } catch {
    return "unreadable";
  }
}

/** Have the server end a token, however long it takes to reach it. The request outlives the page. */
export async function revoke(base, token) {
  const options = { method: "POST", headers: { Authorization: `Bearer ${token}` }, credentials: "omit", keepalive: true };
  while (!(await fetch(`${base}v1/widget/end`, options).catch(() => null))?.ok) {
    await new Promise((again) => {
      setTimeout(again, PATIENCE);
      addEventListener("online", again, { once: true });
    });
  }
}

export class Session {
  #base;
  #kept;
  #refused;
  #granted = null; // a promise of {token, conversation_id}
  #signedIn = null; // a customer's token, which nothing else holds
  #ended = new AbortController();

  /** `refused` is called when the server will not take the identity. */
  constructor(base, kept, identity, refused) {
    this.#base = base;
    this.#kept = kept;
    this.#refused = refused;
    this.identity = identity;
  }

  get ended() {
    return this.#ended.signal.aborted;
  }

  /** Nothing more is sent, and answers that are on their way are dropped. */
  end() {
    if (this.#signedIn && !this.ended) revoke(this.#base, this.#signedIn);
    this.#ended.abort();
  }

  grant(renew = false) {
    return (this.#granted ??= this.#ask(renew).catch((error) => {
      this.#granted = null;
      throw error;
    }));
  }

  async request(path, options = {}) {
    const granted = this.grant();
    const send = async (grant) => this.#fetch(path, { ...options, token: (await grant).token });
    await granted;
    try {
      return await send(granted);
    } catch (error) {
      if (error.status !== 401) throw error;
      if (this.#granted === granted) this.#granted = null;
      return send(this.grant(true));
    }
  }

  // Only an anonymous token is stored. A customer's comes from the page's identity at every load,
  // so that nothing left in the browser opens their conversation after they have logged out.
  async #ask(renew) {
    const anonymous = this.#kept.get("anonymous");
    if (anonymous && !this.identity && !renew) return anonymous;
    const identity = this.identity;
    try {
      const json = { identity: identity ?? undefined, token: anonymous?.token };
      const granted = await (await this.#fetch("session", { json })).json();
      this.#ended.signal.throwIfAborted();
      this.#signedIn = identity && granted.token;
      if (identity) this.#kept.remove("anonymous");
      else this.#kept.set("anonymous", granted);
      return granted;
    } catch (error) {
      if (identity && identity === this.identity && [401, 422].includes(error.status)) this.#refused();
      throw error;
    }
  }

  async #fetch(path, { token, json, body, signal = AbortSignal.timeout(PATIENCE) }) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    if (json || body) headers["Content-Type"] = json ? "application/json" : body.type;
    const answer = await fetch(`${this.#base}v1/widget/${path}`, {
      method: json || body ? "POST" : "GET",
      headers,
      body: json ? JSON.stringify(json) : body,
      credentials: "omit",
      cache: "no-store",
      signal: either(signal, this.#ended.signal),
    });
    if (!answer.ok) throw new Refusal(answer);
    return answer;
  }
}

/** As `AbortSignal.any`, which phones from before 2024 lack. */
export function either(...signals) {
  const both = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) both.abort();
    signal.addEventListener("abort", () => both.abort(), { signal: both.signal });
  }
  return both.signal;
}
