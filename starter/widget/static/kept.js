// What the browser keeps between pages and shares between tabs.
// Each value has a key of its own, so that two tabs never write over each other's messages.

export class Kept {
  #prefix;
  #spare = new Map(); // for values that storage refused: it may be forbidden, or full

  /** `changed` is given the name of each value that another tab changes. */
  constructor(prefix, changed) {
    this.#prefix = prefix;
    addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed(key.slice(prefix.length)));
  }

  get(name) {
    try {
      return this.#spare.get(name) ?? JSON.parse(localStorage.getItem(this.#prefix + name));
    } catch {
      return null;
    }
  }

  set(name, value) {
    try {
      localStorage.setItem(this.#prefix + name, JSON.stringify(value));
      this.#spare.delete(name);
    } catch {
      this.#spare.set(name, value);
    }
  }

  remove(name) {
    this.#spare.delete(name);
    if (this.#stored().includes(name)) localStorage.removeItem(this.#prefix + name);
  }

  names() {
    return [...new Set([...this.#spare.keys(), ...this.#stored()])];
  }

  #stored() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
