// The form for a postal address. It is sent as an ordinary message, with "label: value" on each line.

import { el } from "./dom.js";

const LONGEST = 120;
const AUTOCOMPLETE = {
  name: "name",
  phone: "tel",
  line1: "address-line1",
  line2: "address-line2",
  city: "address-level2",
  region: "address-level1",
  postcode: "postal-code",
  country: "country-name",
};
const ALWAYS_SENT = ["line1", "city"]; // by these the message is known for a form

/** Under a list of known addresses it starts folded, or it would push them out of view. */
export function drawAddressForm({ form: fields, choices = [] }, context) {
  const form = drawForm(fields, context);
  if (!choices.length || fields.some(({ value }) => value)) return form;
  const ontoggle = ({ target }) => target.open && form.scrollIntoView({ block: "nearest" });
  return el("details.another", { ontoggle }, el("summary", {}, context.words.newAddress), form);
}

function drawForm(fields, { chat, words }) {
  const inputs = fields.map(({ name, value = "", needed = false }) =>
    el("input", {
      name,
      value,
      dir: name === "phone" ? "ltr" : "auto",
      type: name === "phone" ? "tel" : "text",
      autocomplete: `shipping ${AUTOCOMPLETE[name]}`,
      maxLength: LONGEST,
      required: name === "line1",
      className: needed ? "needed" : "",
      "aria-required": String(needed || name === "line1"),
    }),
  );

  function onsubmit(event) {
    event.preventDefault();
    const lines = fields.map(({ name, label }, at) => {
      const value = inputs[at].value.trim();
      return (value || ALWAYS_SENT.includes(name)) && `${label}: ${value}`;
    });
    chat.send({ text: lines.filter(Boolean).join("\n") });
  }

  return el(
    "form.address",
    { onsubmit, "aria-label": words.address },
    fields.map(({ name, label }, at) => el(`label.${name}`, {}, el("span", {}, label), inputs[at])),
    el("button.primary", {}, words.useAddress),
  );
}
