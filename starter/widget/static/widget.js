// The script that a shop embeds: the launcher, and the calls that the page can make.
// The conversation (chat.js) loads only for a visitor who has one, and the panel (panel.js) when it is opened.
(() => {
  "use strict";
  if (window.Handrail?.identify) return void dispatchEvent(new CustomEvent("handrail:tag", { detail: document.currentScript }));

  const config = HANDRAIL_CONFIG;
  const script = document.currentScript;
  const base = new URL(".", script.src).href;
  const files = `${base}widget/${config.version}/`;
  const prefix = `handrail:${base}:`;
  const preferred = nearest([script.dataset.language, document.documentElement.lang, ...navigator.languages]);
  const phone = matchMedia("(max-width: 520px), (max-height: 480px)");

  // Sizes are in px, since rem follows the page. An important rule in here outranks an important one out there.
  const STYLE = `
    :host { all: initial !important; display: contents !important; direction: ltr !important; }
    :host::before, :host::after { display: none !important; }
    *, *::before, *::after { box-sizing: border-box; }
    [hidden] { display: none !important; }
    .widget {
      position: fixed; inset: auto 20px 20px auto; z-index: 2147483647; overflow: visible;
      margin: 0; padding: 0; border: 0; background: none;
      font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
      -webkit-font-smoothing: antialiased; -webkit-tap-highlight-color: transparent;
    }
    .widget.left { inset: auto auto 20px 20px; }
    svg { width: 20px; height: 20px; flex: none; fill: none; stroke: currentColor; stroke-width: 1.8;
      stroke-linecap: round; stroke-linejoin: round; }
    .launcher {
      position: relative; display: grid; place-items: center; width: 58px; height: 58px; padding: 0;
      border: 1px solid #8883; border-radius: 50%; background: var(--brand); color: var(--on-brand);
      box-shadow: 0 2px 6px #0002, 0 10px 28px #0003; font: inherit; cursor: pointer; transition: scale .18s;
    }
    .launcher:hover { scale: 1.06; }
    .launcher:active { scale: .96; }
    .launcher:focus-visible { outline: 2px solid #111; outline-offset: 2px; box-shadow: 0 0 0 6px #fff; }
    .launcher svg { grid-area: 1 / 1; width: 28px; height: 28px; transition: opacity .18s, rotate .25s; }
    .launcher[aria-expanded=true] .bubble-icon, .launcher[aria-expanded=false] .down-icon { opacity: 0; rotate: -45deg; }
    .unread {
      position: absolute; top: -4px; inset-inline-end: -4px; min-width: 22px; padding: 0 5px; border: 2px solid #fff;
      border-radius: 11px; background: #d92d20; color: #fff; font-size: 12px; font-weight: 700; line-height: 18px;
    }
    .broken { position: absolute; right: 0; bottom: 68px; width: 220px; margin: 0; padding: 10px 14px;
      border-radius: 12px; background: #1c1f24; color: #fff; font-size: 13px; }
    .left .broken { right: auto; left: 0; }
    @media (prefers-reduced-motion: reduce) { *, *::before { animation: none !important; transition: none !important; } }
    @media print { .widget { display: none; } }
  `;

  /** The pack's language for the first of these tags that has one. It is chosen here, so as to cost no request. */
  function nearest(tags) {
    const offered = Object.keys(config.launchers).sort((a, b) => a.length - b.length); // pt before pt-BR, for pt-PT
    const parts = (tag) => ifAllowed(() => new Intl.Locale(tag.replaceAll("_", "-")).maximize());
    for (const wish of tags.map(parts).filter(Boolean)) {
      for (const same of [["language", "script", "region"], ["language", "script"], ["language"]]) {
        const found = offered.find((tag) => same.every((part) => parts(tag)?.[part] === wish[part]));
        if (found) return found;
      }
    }
    return config.otherwise;
  }

  function luminance(rgb) {
    const [r, g, b] = rgb.map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }

  function contrast(one, other) {
    const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
    return Math.max(a / b, b / a);
  }

  /** The brand's colour, changed a step at a time until it can be read on that grey. */
  function readable(rgb, grey, step) {
    while (contrast(rgb, [grey, grey, grey]) < 4.8) rgb = rgb.map(step);
    return `rgb(${rgb.map(Math.round)})`;
  }

  function colours() {
    const rgb = [1, 3, 5].map((at) => parseInt(config.colour.slice(at, at + 2), 16));
    const [darker, lighter] = [(c) => c * 0.95, (c) => Math.min(255, c * 1.04 + 2)];
    return `.widget {
      --brand: ${config.colour}; --on-brand: ${contrast(rgb, [255, 255, 255]) >= 4.5 ? "#fff" : "#000"};
      --accent-light: ${readable(rgb, 236, darker)}; --accent-dark: ${readable(rgb, 56, lighter)};
    }`;
  }

  function drawing(className, outline) {
    const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.setAttribute("aria-hidden", "true");
    svg.setAttribute("class", className);
    path.setAttribute("d", outline);
    svg.append(path);
    return svg;
  }

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const load = (address) => fetch(address).then((answer) => (answer.ok ? answer.text() : Promise.reject(answer)));
  const host = make("handrail-chat");
  const removals = new MutationObserver(attach);
  const root = host.attachShadow({ mode: "open" });
  const frame = make("div", { className: `widget ${config.position}` });
  const launcher = make("button", { className: "launcher", type: "button" });
  const badge = make("span", { className: "unread", hidden: true });
  const broken = make("p", { className: "broken", role: "alert", hidden: true });

  /** A constructed sheet is allowed by a security policy that forbids inline styles. */
  function addStyle(text) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  /** A browser may forbid storage altogether, and then even looking at it throws. So does a tag that is no tag. */
  function ifAllowed(use) {
    try {
      return use();
    } catch {
      return null;
    }
  }

  let identity = script.dataset.identity || null;
  let isOpen = false;
  let unread = 0;
  let chat, panel; // promises, once asked for
  let language = preferred; // or the conversation's, once it has one

  function drawLauncher() {
    const said = config.launchers[language];
    if (broken.textContent !== said.broken) broken.textContent = said.broken;
    Object.assign(launcher, { lang: language, dir: said.direction });
    Object.assign(broken, { lang: language, dir: said.direction });
    badge.hidden = isOpen || !unread;
    badge.textContent = unread > 9 ? "9+" : unread;
    launcher.setAttribute("aria-expanded", isOpen);
    launcher.setAttribute("aria-label", isOpen ? said.close : unread ? said.unread.replace("{count}", unread) : said.open);
  }

  function loadChat() {
    return (chat ??= import(`${files}chat.js`).then(({ Chat }) => {
      const made = new Chat(base, prefix, () => language);
      made.addEventListener("change", () => {
        unread = made.unread;
        language = Object.hasOwn(config.launchers, made.status.language) ? made.status.language : preferred;
        drawLauncher();
      });
      made.identify(identity);
      return made;
    }));
  }

  async function loadPanel() {
    const style = load(`${files}panel.css`);
    const words = async (tag) => JSON.parse(await load(`${files}words/${tag}`));
    const [{ createPanel }, loaded, css, first] = await Promise.all([import(`${files}panel.js`), loadChat(), style, words(language)]);
    addStyle(css);
    return createPanel({ frame, chat: loaded, config, first, loadWords: words, phone, close: () => setOpen(false) });
  }

  async function setOpen(open, { focus = true, text } = {}) {
    const hadFocus = document.activeElement === host;
    isOpen = open;
    broken.hidden = true;
    ifAllowed(() => (open ? sessionStorage.setItem(`${prefix}open`, "1") : sessionStorage.removeItem(`${prefix}open`)));
    drawLauncher();
    if (!open && !panel) return;
    try {
      await mounted;
      (await (panel ??= loadPanel())).show(isOpen, focus, text);
      if (!isOpen && hadFocus) launcher.focus();
    } catch (error) {
      console.error("Handrail: the chat could not be loaded.", error);
      [panel, isOpen, broken.hidden] = [null, false, false];
      drawLauncher();
    }
  }

  function mount() {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const theme = () => frame.classList.toggle("dark", { dark: true, light: false }[script.dataset.theme] ?? dark.matches);
    dark.addEventListener("change", theme);
    theme();
    addStyle(STYLE + colours());
    launcher.append(
      drawing("bubble-icon", "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-4.5L8 20.5V17H7a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM8.5 10.5c1.8 2.2 5.2 2.2 7 0"),
      drawing("down-icon", "m6 9.5 6 6 6-6"),
      badge,
    );
    launcher.addEventListener("click", () => setOpen(!isOpen));
    // The page's shortcuts cannot see that the focus is in a text box here, and would take its keys.
    for (const type of ["keydown", "keypress", "keyup", "paste"]) root.addEventListener(type, (e) => e.stopPropagation());
    frame.append(launcher, broken);
    root.append(frame);
    if (frame.showPopover) frame.popover = "manual"; // in the top layer, no transform or stacking order of the page applies
    attach();
    drawLauncher();
  }

  /** A site that changes pages with no load, as Turbo does, replaces the body or all that is in it. */
  function attach() {
    if (!document.body) return;
    for (const parent of [document.documentElement, document.body]) removals.observe(parent, { childList: true });
    // Its copy of a page, kept for the Back button, has an empty copy of the element.
    for (const copy of document.querySelectorAll("handrail-chat")) if (copy !== host) copy.remove();
    if (host.isConnected) return;
    document.body.append(host);
    frame.showPopover?.();
    if (isOpen && frame.querySelector("dialog[open]")) setOpen(!phone.matches, { focus: false }); // as after a page load
  }

  const mounted = new Promise((ready) => (document.body ? ready() : addEventListener("DOMContentLoaded", ready))).then(mount);
  const queued = Array.isArray(window.Handrail) ? window.Handrail : [];
  const api = (window.Handrail = {
    open: (text) => void setOpen(true, { text: typeof text === "string" && text }), // as a listener, it gets an event
    close: () => void setOpen(false),
    identify(jwt) {
      const given = (identity = jwt || null);
      // The tab may be closed before chat.js has loaded. The next page then finishes the job.
      if (!given) ifAllowed(() => localStorage.getItem(`${prefix}owner`) && localStorage.setItem(`${prefix}leaving`, true));
      if (chat) chat.then((loaded) => (given ? loaded.identify(given) : loaded.leave()));
      else queueMicrotask(resume);
    },
    push: ([name, ...values]) => api[name](...values),
  });

  // The tag has run again. If the last one has gone, this is a new page, where the customer may have signed in or out.
  let tag = script;
  addEventListener("handrail:tag", ({ detail: next }) => {
    if (tag.isConnected && next.dataset.identity) return;
    if (next.dataset.identity !== tag.dataset.identity) api.identify(next.dataset.identity);
    tag = next;
  });

  /** Somebody has used the chat in this browser: their replies are due, or their traces must go. */
  function resume() {
    if (ifAllowed(() => localStorage.getItem(`${prefix}owner`))) loadChat();
  }

  // It stays open from page to page, except where it would cover the page.
  if (!phone.matches && ifAllowed(() => sessionStorage.getItem(`${prefix}open`))) setOpen(true, { focus: false });
  queued.forEach(api.push);
  resume();
  addEventListener("storage", (event) => event.key === `${prefix}owner` && !identity && event.newValue === '""' && resume());
})();
