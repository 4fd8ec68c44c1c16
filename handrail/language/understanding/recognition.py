"""A pack's patterns and examples, joined with the engine's own."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from handrail.domain.pack import Pack, Recognised, Schema
from handrail.language.understanding import phrases
from handrail.language.understanding.words import any_of, fold, respelt, slips, squeeze


class General(Schema):
    """What customers of any business say."""

    chat: dict[str, Recognised]
    human: list[str]
    questions: list[str]
    unrelated: list[str]


@cache
def general() -> General:
    return General.model_validate(YAML(typ="safe").load(Path(__file__).with_name("general.yaml")))


@dataclass(frozen=True)
class Rule:
    patterns: list[re.Pattern[str]]
    unless: list[re.Pattern[str]]

    @classmethod
    def of(cls, kind: Recognised) -> "Rule":
        return cls([re.compile(p) for p in kind.patterns], [re.compile(p) for p in kind.unless])

    def rules_out(self, text: str) -> bool:
        return any(pattern.search(text) for pattern in self.unless)

    def matches(self, text: str) -> list[re.Match[str]]:
        found = [match for pattern in self.patterns if (match := pattern.search(text))]
        return [] if not found or self.rules_out(text) else found


class Recogniser:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.banned = [re.compile(pattern) for pattern in pack.policy.banned]
        self.flows = {name: Rule.of(flow) for name, flow in pack.flows.items()}
        # With no such flow the name is empty, and stands for the engine's own escalation.
        self.human = next(
            (name for name, flow in pack.flows.items() if flow.handoff == "HUMAN_REQUESTED"), ""
        )
        own = self.flows.get(self.human, Rule([], []))
        self.flows[self.human] = Rule([*own.patterns, phrases.HUMAN], [*own.unless, phrases.ABOUT_THE_AGENT])
        self.topics = [
            (name, Rule.of(topic)) for chat in (pack.chat, general().chat) for name, topic in chat.items()
        ]
        verbs = {
            name: any_of([*flow.verbs, flow.title.zh, flow.title.en]) for name, flow in pack.flows.items()
        }
        self.verbs = {name: re.compile(verb) for name, verb in verbs.items()}
        action = "|".join(verb for name, verb in verbs.items() if not self.hands_off(name))
        self.cancelling = phrases.cancelling(f"(?:{action or '(?!)'})")
        self.resuming = phrases.resuming(f"(?:{action or '(?!)'})")
        words = re.findall(r"[a-z]{6,}", " ".join(v for flow in pack.flows.values() for v in flow.verbs))
        self.slips = {slip: word for word in words for slip in slips(word)}

    def hands_off(self, flow: str) -> bool:
        return flow == self.human or self.pack.flows[flow].handoff is not None

    def requested(self, clause: str) -> str | None:
        """The flow that a clause asks for by pattern: a handoff if any, else the longest match."""
        clause = respelt(squeeze(clause), self.slips)
        found = [
            (self.hands_off(flow), len(match[0]), flow)
            for flow, rule in self.flows.items()
            if (matches := rule.matches(clause))
            and not self._only_asked_about(flow, clause)
            and not any(phrases.NEGATION.search(clause[: match.start()]) for match in matches)
            for match in matches
        ]
        return max(found)[2] if found else None

    def refused(self, flow: str, text: str) -> bool:
        """Whether the text rules the flow out, or names it only to say that it is not wanted."""
        patterns = [*self.flows[flow].patterns, *([self.verbs[flow]] if flow else [])]
        starts = [match.start() for pattern in patterns for match in pattern.finditer(text)]
        negated = any(phrases.NEGATION.search(text[max(0, at - 50) : at]) for at in starts)
        return negated or self.flows[flow].rules_out(text) or self._only_asked_about(flow, text)

    def _only_asked_about(self, flow: str, text: str) -> bool:
        return bool(flow and self.pack.flows[flow].writes and phrases.ABOUT_RULES.search(text))

    def mentioned(self, text: str, among: list[str], *, patterns: bool = False) -> str | None:
        """The flow whose action is named last."""
        found = [
            (match.end(), len(match[0]), flow)
            for flow in among
            for pattern in [self.verbs[flow], *(self.flows[flow].patterns if patterns else [])]
            for match in pattern.finditer(text)
        ]
        return max(found)[2] if found else None

    def topic(self, text: str) -> str | None:
        return next((name for name, rule in self.topics if rule.matches(text)), None)

    def examples(self) -> list[tuple[str, str]]:
        """Texts and labels to train on. Where the engine and the pack disagree on a text, the pack wins."""
        engine, pack = general(), self.pack
        defaults = {f"chat:{name}": topic.examples for name, topic in engine.chat.items()}
        defaults |= {"ask:business": engine.questions, "ask:unrelated": engine.unrelated}
        labelled = {
            fold(text): label
            for label, texts in defaults.items()
            for text in texts
            if self.requested(fold(text)) is None
        }
        own = [(f"flow:{self.human}", engine.human), ("ask:business", pack.questions)]
        own += [(f"chat:{name}", topic.examples) for name, topic in pack.chat.items()]
        own += [
            (f"flow:{name}", [flow.title.zh, flow.title.en, *flow.examples])
            for name, flow in pack.flows.items()
        ]
        labelled |= {fold(text): label for label, texts in own for text in texts}
        return sorted(labelled.items())
