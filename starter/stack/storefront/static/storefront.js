// A suggestion opens the chat with its words in the box. `push` also works before the widget has loaded.

for (const button of document.querySelectorAll("[data-say]")) {
  button.addEventListener("click", () => (window.Handrail ??= []).push(["open", button.dataset.say]));
}
