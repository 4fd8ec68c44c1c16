// Uploading a file. The server words the questions and what would change, anew after each answer.

import { explain } from "./actions.js";
import { $ } from "./live.js";

// `send` and `refuse` are the page's own.
export function offerUploads(send, refuse) {
  const [picker, dialog] = [$("#file"), $("#uploading")];
  const form = $("form", dialog);
  let file;

  async function post(fields, then) {
    form.inert = true; // or an answer given meanwhile would be lost
    await send(`upload?${new URLSearchParams({ name: file.name, ...fields })}`, file, then);
    form.inert = false;
    if (!$("#refused").hidden) dialog.close();
  }

  function preview(answers, focus) {
    $("#refused").hidden = true;
    return post({ ...answers, preview: true }, async (answer) => {
      form.innerHTML = await answer.text();
      form.inert = false;
      $("main").classList.remove("busy");
      if (!dialog.open) dialog.showModal();
      if (focus) $(`select[name=${focus}], [name=${focus}]:checked`, form)?.focus();
    });
  }

  function previewAgain(focus) {
    const { seen, ...answers } = Object.fromEntries(new FormData(form));
    preview(answers, focus);
  }

  $("#upload").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    [file] = picker.files;
    if (file.size > picker.dataset.most) refuse(explain(400, picker.dataset.refusal));
    else preview({});
    picker.value = ""; // so that the same file, mended, can be chosen again
  });
  form.addEventListener("change", ({ target }) => previewAgain(target.name));
  // An entry that the preview links to may have been retired in another tab.
  document.addEventListener("visibilitychange", () => dialog.open && !document.hidden && previewAgain());
  form.addEventListener("click", ({ target }) => target.matches("[data-closes]") && dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    post(Object.fromEntries(new FormData(form)), () => location.assign("/console/knowledge/files"));
  });
}
