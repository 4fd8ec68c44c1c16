"""A message less what the customer did not write."""


def own_words(text: str) -> str:
    return "\n".join(line for line in text.splitlines() if not line.startswith(">")).strip()
