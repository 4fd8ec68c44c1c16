// The card that asks, once, how the conversation went.

import { el, icon, setText } from "./dom.js";
import { fill } from "./words.js";

const MAX_COMMENT = 1000;

export function drawThanks({ words }) {
  return el("p.event.thanks", {}, icon("check"), words.rated);
}

export function drawRating(context, rated) {
  const { chat, words } = context;
  const verdict = el("p.verdict", { "aria-hidden": true });
  const comment = el("textarea", { rows: 2, maxLength: MAX_COMMENT, placeholder: words.comment, "aria-label": words.comment });
  const problem = el("p.problem", { role: "alert" });
  const submit = el("button.primary", {}, words.sendRating);
  const more = el("div.more", { hidden: true }, verdict, comment, problem, submit);
  let score;

  function choose(chosen) {
    score = chosen;
    stars.forEach((star, at) => star.classList.toggle("lit", at < score));
    setText(verdict, words.scores[score - 1]);
    more.hidden = false;
    more.scrollIntoView({ block: "nearest" });
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (!score) return;
    setText(problem, "");
    try {
      await chat.rate(score, comment.value.trim());
      rated();
    } catch {
      setText(problem, words.ratingFailed);
    }
  }

  const stars = words.scores.map((name, at) => {
    const label = fill(words.score, { score: at + 1, name });
    const radio = { type: "radio", name: "score", "aria-label": label, onchange: () => choose(at + 1) };
    return el("label.star", { title: name }, el("input", radio), icon("star"));
  });
  return el("form.rating", { onsubmit }, el("fieldset", {}, el("legend", {}, words.rate), el("div.stars", {}, stars)), more);
}
