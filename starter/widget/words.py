"""All that the widget says by itself in one language: the locale's words, and the pack's."""

from handrail import locales
from handrail.domain.base import Json, Language
from handrail.domain.languages import COMMON, cldr
from handrail.domain.pack import Pack, Text
from handrail.domain.templates import render_wording

DEFAULT_SUGGESTIONS = 4
# These say what to type on a channel with no buttons, so the widget leaves them out of a message.
PROMPTS = ("choose", "choose_several", "confirm")


def _over(lower: Json, upper: Json) -> Json:
    return lower | {
        name: _over(lower.get(name, {}), it) if isinstance(it, dict) else it for name, it in upper.items()
    }


def _of_locale(pack: Pack, language: Language) -> Json:
    """A pack's own locale may lack some, or predate them. Those are Handrail's."""
    words: Json = locales.locale(COMMON)["widget"]
    for own in (None, pack.locales):
        words = _over(words, locales.locale(language, own).get("widget", {}))
    return words


def of_launcher(pack: Pack, language: Language) -> Json:
    return {**_of_locale(pack, language)["launcher"], "direction": cldr(language).text_direction}


def of_panel(pack: Pack, language: Language) -> Json:
    def said(text: Text, language: Language = language) -> str:
        return render_wording(text.of(language), pack.speaking(language))

    offers = [flow.offer for flow in pack.flows.values() if flow.offer][:DEFAULT_SUGGESTIONS]
    words = _of_locale(pack, language)
    return words | {
        "language": language,
        "direction": cldr(language).text_direction,
        "title": pack.widget.title.of(language) if pack.widget.title else words["title"],
        "greeting": said(pack.wording["greeting"]),
        "verify": said(pack.wording["verify"]),
        "openers": [each.of(language) for each in pack.widget.suggestions] or list(map(said, offers)),
        # Earlier messages may be in any of the pack's languages.
        "prompts": [said(pack.wording[name], each) for name in PROMPTS for each in pack.languages],
    }
