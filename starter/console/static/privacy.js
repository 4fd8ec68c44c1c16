// The Privacy page. Its requests have no time limit, since both grow with the database.

import { tell } from "./actions.js";
import { $ } from "./live.js";
import "./page.js";

const REFUSALS = { 401: "401", 403: "403", 404: "no such customer", 409: "newly unsettled" };

async function ask(action, more) {
  const { customer, kind } = $("#held").dataset;
  $("#toast").hidden = true; // an earlier refusal would read as this answer
  const answer = await fetch(`/console/privacy/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRF-Token": document.body.dataset.csrf },
    body: JSON.stringify({ customer, kind, ...more }),
  }).catch(() => null);
  if (answer?.ok) return answer;
  tell(REFUSALS[answer?.status] ?? `${action} failed`);
}

async function redraw(answer, part) {
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const fresh = page.querySelector(part);
  if (fresh) $(part).replaceWith(fresh);
}

const reread = async (part) => redraw(await fetch(location.href), part);
const ready = (form) => form.checkValidity() && $("#again").value.trim() === $("#held").dataset.customer.trim();

addEventListener("click", async ({ target: button }) => {
  if (button.id !== "export") return;
  button.disabled = true;
  const answer = await ask("export");
  button.disabled = false;
  if (!answer) return;
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: `customer-${$("#held").dataset.customer}.json` }).click();
  await reread("#history");
});

addEventListener("input", ({ target: { form } }) => {
  if (form?.id === "erase") $("button", form).disabled = !ready(form);
});

addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "erase") return;
  event.preventDefault();
  const button = $("button", form);
  const label = button.textContent;
  form.inert = true;
  button.textContent = button.dataset.busy;
  const answer = await ask("erase", { drop: new FormData(form).getAll("drop") });
  form.inert = false;
  button.textContent = label;
  await (answer ? redraw(answer, "main") : reread("main"));
  $("#erased")?.focus();
});
