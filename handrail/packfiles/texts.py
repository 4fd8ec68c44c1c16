"""A pack's sentences in texts/LANGUAGE.yaml, which its other files refer to as `{text: NAME}`."""

from pydantic import RootModel
from pydantic_core import PydanticCustomError

from handrail.domain.base import Language
from handrail.domain.languages import LanguageTag
from handrail.packfiles.checks import suggestion
from handrail.packfiles.document import Document, strings_in


class Texts(RootModel[dict[LanguageTag, dict[str, str]]]):
    _languages: list[Language]

    def keep_to(self, languages: list[Language]) -> None:
        self._languages = languages

    def named(self, name: object) -> dict[Language, str]:
        """Raises ValueError if a file lacks it, which validation then reports where it was used."""
        found = {}
        for language in self._languages:
            texts = self.root.get(file := self._file_for(language), {})
            if not isinstance(name, str) or name not in texts:
                cause = f"texts/{file}.yaml has no text {name!r}{suggestion(str(name), texts)}"
                raise PydanticCustomError("text", "{cause}", {"cause": cause})
            found[language] = texts[name]
        return found

    def place(self, document: Document) -> None:
        """Have a mistake inside a text reported in its own file, and not at each use."""
        for (*trail, key), name in strings_in(document.data, ()):
            for language in self._languages if key == "text" else ():
                if place := document.places.get(("texts", self._file_for(language), name)):
                    document.places.setdefault((*trail, language), place)

    def _file_for(self, language: Language) -> Language:
        """A pack's only file serves for every language, as a plain string does."""
        return language if language in self.root else next(iter(self.root), language)
