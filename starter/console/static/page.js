// What every page does: actions, keys, the language switch and logging out.

import { post } from "./actions.js";
import "./keys.js";
import { keepFresh, refresh } from "./live.js";

addEventListener("DOMContentLoaded", () => document.body.classList.remove("loading"));

addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.language) {
    document.cookie = `handrail_language=${button.dataset.language}; path=/; max-age=31536000; samesite=lax`;
    location.replace(location.href);
  } else if (button?.id === "logout" && (await post("/console/logout"))) {
    sessionStorage.clear();
    location.assign("/console/login");
  }
});

if (document.body.dataset.stamp) {
  keepFresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
