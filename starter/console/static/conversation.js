// The conversation page.

import "./page.js";
import "./forms.js";
import "./picker.js";
import "./sending.js";
import "./team.js";
import "./translating.js";
import { keep, kept } from "./kept.js";
import { $, hooks, refresh } from "./live.js";

hooks.every = 1000;

// A reply takes the conversation out of the queue, so the page remembers where it stood. Next goes on from there.
const { place } = $(".desk").dataset;
if (place) keep("place", place);
if (kept("place")) hooks.headers["X-Place"] = kept("place");
if (kept("place") && !place) {
  document.body.dataset.stamp = "none";
  refresh();
}
