// A suggestion opens the chat with its words in the box. `push` also works before the widget has loaded.

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => (window.Handrail ??= []).push(["open", button.dataset.say]));
}

for (const button of document.querySelectorAll("[data-happen]")) {
  button.addEventListener("click", async () => {
    const output = document.querySelector(".happenings output");
    const answer = await fetch(button.dataset.happen, { method: "POST" }).catch(() => null);
    const outcome = !answer?.ok ? "failed" : (await answer.json()).happened ? "done" : "idle";
    output.value = output.dataset[outcome];
  });
}
