// What the panel itself says, in the conversation's language.

export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** The browser's own variant of a language, such as en-GB, writes dates as its owner expects. Digits are 0 to 9, as in the messages. */
function localeOf(language) {
  const written = (tag) => (({ language, script }) => `${language}-${script}`)(new Intl.Locale(tag).maximize());
  const found = [...navigator.languages, language].find((each) => {
    try {
      return written(each) === written(language);
    } catch {
      return false; // a browser may list a tag that is not well formed
    }
  });
  return found && new Intl.Locale(found, { numberingSystem: "latn" }).toString();
}

/**
 * `words` is one object, whose content changes with the language. A node that outlasts a change is made with
 * `worded(node, {textContent: "end"})`, which names the words for its text or attributes. So nothing is made
 * again, and the focus, a half-typed word and photos that are being uploaded all stay.
 */
export function createWords(first) {
  const words = {};
  const lasting = [];

  function write([node, names]) {
    for (const [place, name] of Object.entries(names)) {
      if (place === "textContent") node.textContent = words[name];
      else node.setAttribute(place, words[name]);
    }
    return node;
  }

  function reword(next) {
    Object.assign(words, next, { locale: localeOf(next.language) });
    lasting.forEach(write);
  }

  reword(first);
  return { words, reword, worded: (node, names) => write(lasting[lasting.push([node, names]) - 1]) };
}
