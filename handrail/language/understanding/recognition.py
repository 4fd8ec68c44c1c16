"""A pack's examples, verbs and patterns, joined with the engine's own examples."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from handrail import locales
from handrail.data import read_data
from handrail.domain.base import Language
from handrail.domain.pack import Flow, Pack, Recognised, Say, ValueSlot
from handrail.domain.understanding import Escalate, Start
from handrail.language.understanding import ids, markers, topics
from handrail.language.understanding.phrasebook import phrasebook, phrasebooks
from handrail.language.understanding.words import Span, any_of, blank, fold, slips, squeeze

BORROWED = 20  # examples a label; more would keep the first customer in a language waiting


@cache
def general() -> dict[str, list[str]]:
    """What customers of any business say, by label."""
    return dict(read_data(Path(__file__).with_name("general.yaml")))


def _ruled_out(kind: Recognised, text: str) -> bool:
    return any(re.search(pattern, text) for pattern in kind.unless)


def _negated(text: str, at: int) -> bool:
    return bool(markers.NEGATOR.search(text[max(0, at - 50) : at]))


def _inflected(verbs: list[str]) -> list[str]:
    """ "Cancelling" and "be cancelled", however English may spell them. Wrong spellings do no harm."""
    words = [verb for verb in verbs if verb.isascii() and verb.isalpha()]
    stems = [stem for word in words for stem in (word, word[:-1], word + word[-1])]
    return [form for stem in stems for form in (f"{stem}ing", f"to be {stem}ed")]


class Recogniser:
    def __init__(
        self,
        pack: Pack,
        languages: Sequence[Language],
        faq: Sequence[str] = (),
        taught: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`languages` are those that it learns."""
        self._languages = languages
        self.pack, self._faq, self._taught = pack, faq, taught or {}
        self._books = phrasebooks(pack)
        self._banned_groups = [
            (phrasebook(language, pack), [it for it in said["banned"] if not isinstance(it, str)])
            for language, said in pack.examples.items()
        ]
        # With no such flow the name is empty, and stands for the engine's own escalation.
        self.human = next((name for name, it in pack.flows.items() if it.handoff == "HUMAN_REQUESTED"), "")
        self.closing = next(
            (
                name
                for name, it in pack.flows.items()
                if any(isinstance(step, Say) and step.closes for step in it.steps)
            ),
            None,
        )
        self._verbs = {
            name: re.compile(any_of([*flow.verbs, *_inflected(flow.verbs), *self._titles(flow)]))
            for name, flow in pack.flows.items()
        }
        self._acts = {fold(verb): name for name, it in pack.flows.items() if it.writes for verb in it.verbs}
        self._act = re.compile(any_of(self._acts))
        words = re.findall(r"[a-z]{6,}", " ".join(v for flow in pack.flows.values() for v in flow.verbs))
        self.slips = {slip: word for word in words for slip in slips(word)}

    def _titles(self, flow: Flow) -> list[str]:
        return [flow.title.of(language) for language in self._languages]

    def hands_off(self, flow: str) -> bool:
        return flow == self.human or self.pack.flows[flow].handoff is not None

    def writes(self, flow: str) -> bool:
        return bool(flow) and self.pack.flows[flow].writes

    def takes(self, flow: str, kind: str) -> bool:
        """Whether the flow asks for a slot of that type."""
        return bool(flow) and any(self.pack.slots[name].type == kind for name in self.pack.flows[flow].asks)

    def banned(self, text: str) -> bool:
        policy = self.pack.policy
        return (
            any(re.search(pattern, text) for pattern in policy.banned)
            or topics.names(text, policy.banned_phrases, self._books)
            or any(topics.names_each(text, entries, book) for book, entries in self._banned_groups)
        )

    def for_staff(self, text: str, words: str) -> Start | Escalate | None:
        """The handoff for a high-risk topic or a call for a person, as the locales list them."""
        risk = next((name for name, it in self.pack.flows.items() if it.handoff == "HIGH_RISK"), None)
        if risk and topics.is_risky(text, self._books) and not self.rules_out(risk, text):
            return Start(flow=risk, words=words)
        if topics.calls_a_person(text, self._books) and not self.rules_out(self.human, text):
            return Start(flow=self.human, words=words) if self.human else Escalate(reason="HUMAN_REQUESTED")
        return None

    def by_pattern(self, text: str) -> str | None:
        """The flow that the pack's own patterns find: a handoff if any, else the longest match."""
        found = [
            (self.hands_off(name), len(match[0]), name)
            for name, flow in self.pack.flows.items()
            for pattern in flow.patterns
            if (match := re.search(pattern, text)) and not _negated(text, match.start())
            if not self.rules_out(name, text)
        ]
        return max(found)[2] if found else None

    def topic(self, text: str) -> str | None:
        chat = self.pack.chat.items()
        found = (
            name
            for name, it in chat
            if any(re.search(p, text) for p in it.patterns) and not _ruled_out(it, text)
        )
        return next(found, None)

    def verbs(self, text: str) -> dict[str, bool]:
        """The flows whose action the text names, and for each whether it is wanted and not called off."""
        found = [(name, match) for name, verb in self._verbs.items() for match in verb.finditer(text)]
        named: dict[str, bool] = {}
        for name, match in found:
            negated = _negated(text, match.start())
            others = [it for other, it in found if other != name]
            # 退 within 退单 names nothing, and in "cancel the refund" the first verb calls off the second.
            within = any(
                it.start() <= match.start() and match.end() <= it.end() and it[0] != match[0] for it in others
            )
            governs = any(0 <= it.start() - match.end() < 6 and _negated(text, it.start()) for it in others)
            if negated or not (within or governs):
                named[name] = named.get(name, False) or not negated
        return named

    def actions(self, text: str) -> list[tuple[Span, str]]:
        """Where the text has a writing flow's plain verb. "Noise cancelling" has none."""
        return [(it.span(), self._acts[it[0]]) for it in self._act.finditer(text) if it[0] in self._acts]

    def rules_out(self, flow: str, text: str) -> bool:
        return bool(flow) and (self.verbs(text).get(flow) is False or _ruled_out(self.pack.flows[flow], text))

    def examples(self) -> list[tuple[str, str]]:
        """Texts and labels to train on. Where the engine and the pack disagree on a text, the pack wins."""
        pack = self.pack
        listed = [
            (f"flow:{self.human}" if label == "human" else label, texts) for label, texts in general().items()
        ]
        listed = [(label, [it for it in texts if not self.by_pattern(fold(it))]) for label, texts in listed]
        listed += [("other:question", [*self._faq, *pack.questions]), ("other:remark", pack.remarks)]
        listed += [
            (f"value:{name}", it.examples) for name, it in pack.slots.items() if isinstance(it, ValueSlot)
        ]
        listed += [(f"chat:{name}", topic.examples) for name, topic in pack.chat.items()]
        listed += [(f"flow:{name}", [*self._titles(it), *it.examples]) for name, it in pack.flows.items()]
        listed += [(f"flow:{name}", list(it)) for name, it in self._taught.items() if name in pack.flows]
        if own := self._own():
            # Through the embedding, a few in other languages teach what this one has no examples of.
            listed = [
                (
                    label,
                    [it for at, it in enumerate(texts) if it in own or not at % (len(texts) // BORROWED + 1)],
                )
                for label, texts in listed
            ]
        return sorted({self._as_read(text): label for label, texts in listed for text in texts}.items())

    def _own(self) -> set[str]:
        """What is in the one language that is learnt, if that has no parser and has examples of its own."""
        language = self._languages[-1] if self._languages else ""
        if not (file := self.pack.examples.get(language)) or locales.parser(language, self.pack):
            return set()
        groups = [it["examples"] for kind in ("flows", "chat", "slots") for it in file[kind].values()]
        groups += [file["questions"], file["remarks"], self._faq, *self._taught.values()]
        return {it for group in groups for it in group} | {
            it.title.of(language) for it in self.pack.flows.values()
        }

    def _as_read(self, example: str) -> str:
        """A message is classified without its ids, so an example loses those of a declared shape."""
        text = fold(example)
        if not any(slot.id for slot in self.pack.records.values()):
            return text
        found = ids.in_message(self.pack, example, text, [], proving=False)
        return squeeze(blank(text, [it.span for it in found])) or text
