// The Team page: saving the name that customers see.

import { post, tell } from "./actions.js";
import "./page.js";

addEventListener("submit", async (event) => {
  const form = event.target.closest(".account");
  if (!form) return;
  event.preventDefault();
  const name = form.elements.shown.value.trim();
  if (await post("/console/team", { name: form.dataset.name, display_name: name })) tell(name ? "named" : "unnamed", name);
});
