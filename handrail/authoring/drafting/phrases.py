"""A tool's name or summary, as a customer would say it."""

from mcp.types import Tool

from handrail.authoring.drafting.tools import CHANGES, READING, short_name, singular, words
from handrail.authoring.drafting.writing import plain

VERBS = CHANGES | READING | {"check", "track", "view"}
DETERMINERS = {"a", "an", "the", "my", "your"}
PARTICLES = {"in", "out", "up", "off", "on", "back", "all"}


def title_of(tool: Tool) -> str:
    """Its own title or summary is written for people, unless a framework made it from a function's name."""
    title, name = plain(tool.title or "").rstrip(".。"), short_name(tool)
    said = title.replace("_", " ").split()
    if not 0 < len(title) <= 60 or "".join(said).lower() == "".join(name):  # FastAPI's "Refundpayment"
        said = max(name, [it.lower() for it in said] if len(title) <= 60 else [], key=len) or ["request"]
        if said[0] not in VERBS and said[-1] in VERBS:  # `orders_cancel`
            said = [said[-1], *said[:-1]]
    elif len(said) == 1 and title.isascii() and title.isalpha():
        said = words(title)
    first, *rest = [it.lower() if it.istitle() or len(it) == 1 else it for it in said or ["request"]]
    first = next((it for it in (singular(first), first[:-1]) if it in VERBS and first[-1] == "s"), first)
    return " ".join([first, *rest])


def capital(text: str) -> str:
    """`str.capitalize` would make "PIN" into "pin"."""
    return text[:1].upper() + text[1:]


def requests_for(title: str) -> list[str]:
    """Sentences are only made around an English verb, and "my" only goes before a single noun."""
    verb, *rest = title.split()
    if verb not in VERBS:
        return [title]
    thing = rest[1:] if rest and rest[0] in DETERMINERS else rest
    own = f"{verb} my {thing[0]}" if len(thing) == 1 and thing[0] not in PARTICLES else title
    return [title, f"I want to {title if thing != rest else own}", f"please {own}"]
