// Making elements. Text from outside only ever becomes text nodes, so it cannot be markup.

const ICONS = {
  spark: "M11 4c.6 4.6 2.9 6.9 7.5 7.5-4.6.6-6.9 2.9-7.5 7.5-.6-4.6-2.9-6.9-7.5-7.5C8.1 10.9 10.4 8.6 11 4zM19 3v3.5M17.25 4.75h3.5",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM5 20c1-3.2 3.6-4.8 7-4.8s6 1.6 7 4.8",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  next: "m9.5 6 6 6-6 6",
  photo: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM4 16l4.5-4.5L17 20M14 16.5l2.5-2.5 3.5 3.5M15 9h.01",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7.5V12l3 2",
  alert: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7.5v5.5M12 16.5h.01",
  page: "M14 3H8a3 3 0 0 0-3 3v12a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3V8zM14 3v5h5M9 13h6M9 17h4",
  star: "m12 3 2.7 5.7 6.3.8-4.6 4.3 1.2 6.2-5.6-3-5.6 3 1.2-6.2L3 9.5l6.3-.8z",
};

/** `el("p.note.small", {title}, "text", child)`. Children that are false or empty are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("aria-") || name === "role") node.setAttribute(name, value);
    else node[name] = value;
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add(`${name}-icon`);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/** `label` names one of the words. */
export function iconButton({ worded }, selector, name, label, onclick) {
  return worded(el(`button.${selector}`, { type: "button", onclick }, icon(name)), { title: label, "aria-label": label });
}

/** Writing the same text again would make a screen reader repeat it. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** The address in full if it is http or https, and otherwise null. */
export function webAddress(text, base) {
  try {
    const url = new URL(text, base);
    return ["http:", "https:"].includes(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

function link(href, content) {
  return href ? el("a", { href, dir: "auto", target: "_blank", rel: "noopener noreferrer" }, content) : content;
}

// Some scripts put no space after an address, so one ends at the first character that is not ASCII.
const ADDRESS = /https?:\/\/[\w\-.~:/?#@!$&*+,;=%()[\]|]+/i;

/** Less the sentence's own punctuation, and all from a bracket that closes one from before the address. */
function trimmed(address) {
  let depth = 0;
  const end = [...address].findIndex((sign) => (depth += "([".includes(sign) - ")]".includes(sign)) < 0);
  return (end < 0 ? address : address.slice(0, end)).replace(/[^\w\-~/#=%)\]]+$/, "");
}

/** Text nodes, with a link for each address. */
export function linked(text) {
  const found = ADDRESS.exec(text);
  if (!found) return [text];
  const address = trimmed(found[0]);
  return [text.slice(0, found.index), link(webAddress(address), address), ...linked(text.slice(found.index + address.length))];
}

/** The same, with the styles of the `spans` that the server read from Markdown. They may go on past the text. */
export function styled(text, spans = []) {
  let at = 0;
  const nodes = spans.flatMap(({ text: { length }, styles = [], href, spare }) => {
    const words = text.slice(at, (at += length));
    if (spare || !words) return [];
    const content = styles.reduce((inner, tag) => el(tag, {}, inner), href ? words : linked(words));
    return link(href && (/^(mailto|tel):/i.test(href) ? href : webAddress(href, location.href)), content);
  });
  return [...nodes, ...linked(text.slice(at))];
}
