"""What the classifier makes of a message, as a whole and clause by clause."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from handrail.domain.pack import ADDRESSES
from handrail.language.understanding import exact, markers
from handrail.language.understanding.classifier import Guess
from handrail.language.understanding.clauses import QUESTION, Clause, Stretch, clauses_of, stretches_of
from handrail.language.understanding.message import Message
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.words import Span, blank, respelt, squeeze

Classify = Callable[[list[str]], list[Guess]]

START = 0.55  # the classifier's bar for starting a flow that only reads
SURE = 0.7  # for one that writes or hands off, which costs more if it is wrong
CERTAIN = 0.85  # for one that is only asked about, or whose words could mean something else here
OFFER = 0.1  # for offering a flow as a choice


@dataclass(frozen=True)
class Sense:
    """One piece of text, as it was classified."""

    text: str
    guess: Guess
    flows: list[tuple[float, str]]  # those that nothing rules out, likeliest first
    verbs: dict[str, bool]
    by_pattern: bool

    @property
    def flow(self) -> str | None:
        return self.flows[0][1] if self.flows else None

    @property
    def chance(self) -> float:
        return self.flows[0][0] if self.flows else 0

    @property
    def named(self) -> bool:
        """Whether its likeliest flow is also the one that its verb names."""
        return self.by_pattern or self.verbs.get(self.flow or "", False)

    @property
    def asks(self) -> bool:
        return bool(markers.ASKS.search(self.text))

    @property
    def inquires(self) -> bool:
        """ "Can I return it?" may only want to know. "Can you return it?" wants it done."""
        return self.asks and not markers.WISHES.search(self.text)

    @property
    def leads(self) -> bool:
        """Whether it asks or wishes by its own words. A question mark may belong to the clauses before it."""
        return bool(markers.ASKS.search(self.text.rstrip("? ")) or markers.WISHES.search(self.text))

    @property
    def question(self) -> float:
        return self.guess.other["question"] + self.guess.other["unrelated"]

    @property
    def length(self) -> int:
        """Roughly, in words."""
        return len(self.text.split()) if self.text.isascii() else len(self.text.strip()) // 2

    @property
    def only_polite(self) -> bool:
        return sum(self.guess.chat.get(topic, 0) for topic in ("greeting", "thanks", "bye")) >= START

    def gives(self, slot: str) -> bool:
        """Whether it is that slot's value. "The lid is broken" also sounds like a request, but names none."""
        chance = self.guess.value.get(slot, 0)
        likely = chance >= OFFER and chance + self.chance >= START * (1 - self.guess.other["question"])
        return likely and not (self.verbs or self.asks or markers.ADDS.search(self.text))

    @property
    def offers(self) -> list[str]:
        """A flow whose verb is there needs less."""
        return [
            it for chance, it in self.flows[:3] if it and chance >= OFFER / (3 if self.verbs.get(it) else 1)
        ]


class Survey:
    def __init__(self, rules: Recogniser, classify: Classify, message: Message) -> None:
        self._rules, self._classify, self._message = rules, classify, message
        self._senses: dict[str, Sense] = {}
        addresses = [address.span for address in message.addresses]
        # An address is one word here, so that its commas cut nothing.
        masked = "".join(
            "x" if any(a <= at < b for a, b in addresses) else it for at, it in enumerate(message.text)
        )
        self._plain = blank(message.text, addresses + [key.span for key in message.keys])
        self.clauses = clauses_of(masked, rules.actions(masked))
        self.set_aside: list[Span] = []
        self.set_phrases: list[str] = []
        for clause in self.clauses:
            clause.text = self._plain[clause.start : clause.end]
            clause.keys = {key.value for key in message.keys if clause.start <= key.span[0] < clause.end}
        for clause in list(self.clauses):
            kind = exact.kind_of(masked[clause.start : clause.end], message.book)
            if kind and len(self.clauses) > 1:
                self.set_phrases.append(kind)
                self.leave_out(clause)
        self.fallbacks = self._fallbacks()
        self._learn([clause.text for clause in self.clauses] + [self._text_of(self.clauses)])
        polite = [it for it in self.clauses if self.sense([it]).only_polite and not it.keys]
        for clause in polite if len(polite) < len(self.clauses) else []:
            self.leave_out(clause)
        self.whole = self.sense(self.clauses)

    def sense(self, clauses: list[Clause]) -> Sense:
        self._learn([text := self._text_of(clauses)])
        return self._senses[squeeze(text)]

    def _text_of(self, clauses: list[Clause]) -> str:
        return "".join(clause.text for clause in clauses)

    def _learn(self, texts: list[str]) -> None:
        new = [text for text in dict.fromkeys(map(squeeze, texts)) if text not in self._senses]
        spelt = [respelt(text, self._rules.slips) for text in new]
        for key, text, guess in zip(new, spelt, self._classify(spelt) if new else [], strict=True):
            rules, found = self._rules, self._rules.by_pattern(text)
            # The classifier may be older than the pack, and name a flow that has gone.
            chances = {
                flow: it for flow, it in guess.flow.items() if flow in rules.pack.flows or flow == rules.human
            }
            chances |= {found: 1} if found else {}
            flows = [(chance, flow) for flow, chance in chances.items() if not rules.rules_out(flow, text)]
            self._senses[key] = Sense(
                text, guess, sorted(flows, reverse=True), rules.verbs(text), bool(found)
            )

    def remarks(self, clauses: list[Clause]) -> Iterator[Clause]:
        """What is said beside a request: its other clauses, and what runs on before or after its verb."""
        yield from (it for it in clauses if not it.keys and len(clauses) > 1)
        for clause in clauses:
            for (verb, _), _ in self._rules.actions(clause.text)[:1]:
                comment = markers.COMMENTS.search(clause.text, verb)
                lead = markers.LEADS_TO_VERB.sub("", clause.text[:verb])
                spans = [(comment.start(), len(clause.text))] if comment else []
                for start, end in spans + [(0, len(lead))] * (len(lead.strip()) > 3 and not clause.keys):
                    yield Clause(
                        clause.start + start, clause.start + end, clause.sentence, clause.text[start:end]
                    )

    def leave_out(self, clause: Clause) -> None:
        self.clauses.remove(clause)
        self.set_aside.append((clause.start, clause.end))

    def _fallbacks(self) -> list[tuple[int, str]]:
        """Each "if that can't be done, refund it": where it stands, and the flow that it names."""
        found, clauses = [], list(self.clauses)
        for at, clause in enumerate(clauses):
            named = [flow for flow, wanted in self._rules.verbs(clause.text).items() if wanted]
            before = clauses[at - 1] if at else None
            condition = next((it for it in (clause, before) if it and markers.FAILING.search(it.text)), None)
            if condition is None or condition not in self.clauses:
                continue
            tried = self._rules.verbs(self._plain[: condition.start]).keys() | {self._message.open}
            fresh = [flow for flow in named if self._rules.writes(flow) and flow not in tried]
            if fresh and (self._message.open or condition is not clauses[0]):
                found.append((condition.start, fresh[-1]))
                for each in dict.fromkeys([clauses.index(condition), at]):
                    self.leave_out(clauses[each])
        return found

    def starts(self, sense: Sense, answerable: bool = False) -> bool:
        """Whether the words are surely a request. Those that may answer the open question need more."""
        flow = sense.flow
        if flow is None or sense.by_pattern:
            return flow is not None
        if self.asks_too_much(sense) or (answerable and not (sense.named or sense.leads or sense.asks)):
            return False
        if self._rules.hands_off(flow):  # the customer cannot take a handoff back
            return sense.chance >= SURE and not markers.REFUSES.search(sense.text)
        if not self._rules.writes(flow):
            rival = any(wanted and self._rules.writes(name) for name, wanted in sense.verbs.items())
            return sense.chance >= (SURE if answerable or rival else START)
        if markers.SUPPOSES.search(sense.text):
            return False
        doubtful = sense.inquires or (answerable and not sense.named)
        return sense.chance >= (CERTAIN if doubtful else START if sense.named else SURE)

    def asks_too_much(self, sense: Sense) -> bool:
        """Whether its flow would change a whole record, though the words speak of a part."""
        rules, flow = self._rules, sense.flow or ""
        whole = rules.writes(flow) and rules.takes(flow, "record") and not rules.takes(flow, "parts")
        own_figures = any(rules.takes(flow, it) for it in (*ADDRESSES, "number"))
        return whole and not own_figures and bool(markers.LIMITS.search(sense.text))

    def stretches(self, answerable: bool) -> list[Stretch]:
        """One for each request or question. None at all if no clause is surely either."""
        senses = [self.sense([clause]) for clause in self.clauses]
        for clause, sense in zip(self.clauses, senses, strict=True):
            if (
                not clause.asks_for
                and self._heads(sense, senses, answerable)
                and not self._only_reports(clause)
            ):
                clause.asks_for = sense.flow
        if not any(clause.asks_for is not None for clause in self.clauses) and self.starts(
            self.whole, answerable
        ):
            likeliest = max(
                self.clauses, key=lambda it: self.sense([it]).guess.flow.get(self.whole.flow or "", 0)
            )
            likeliest.asks_for = None if self._only_reports(likeliest) else self.whole.flow
        wanted = {clause.asks_for for clause in self.clauses if clause.asks_for is not None}
        for clause, sense in zip(self.clauses, senses, strict=True):
            free = clause.asks_for is None and not self._introduces(clause)
            if free and (self._about_another(clause) or self._stands_alone(clause, sense, wanted)):
                clause.asks_for = QUESTION
        return stretches_of(self.clauses)

    def _heads(self, sense: Sense, senses: list[Sense], answerable: bool) -> bool:
        """Alone, "it's too small" reads like a request. So a clause needs its verb, or the whole to agree."""
        if not self.starts(sense, answerable) or sense.flow is None:
            return False
        if sense.by_pattern or len(senses) == 1:
            return True
        agrees = self.whole.guess.flow.get(sense.flow, 0)
        if self._rules.hands_off(sense.flow) or (markers.LISTS.match(sense.text) and not sense.named):
            return agrees >= START
        named = [it for it in senses if it is not sense and it.named and self.starts(it)]
        rivals = [it for it in named if it.flow != sense.flow]
        if not self._rules.writes(sense.flow):
            return sense.named or sense.leads or (sense.chance >= CERTAIN if rivals else agrees >= OFFER)
        supposed = self.whole.asks and agrees < OFFER and not sense.leads  # it only sets a question's scene
        if (sense.inquires or supposed) and not rivals:
            return agrees >= CERTAIN
        if sense.named:
            reports = markers.REPORTS.search(sense.text) and not rivals  # 我换货了 may be history
            return (sense.chance >= SURE and not reports) or agrees >= START
        if named:  # the whole agrees, or does not, because of that other clause
            return bool(rivals) and sense.leads and sense.chance >= CERTAIN
        return agrees >= START or sense.chance >= CERTAIN

    def _only_reports(self, clause: Clause) -> bool:
        """In 航班取消了，帮我改到下午, the first verb says what happened to the thing that is to change."""
        sense, later = self.sense([clause]), self.clauses[self.clauses.index(clause) + 1 :]
        if markers.ABANDONED.search(sense.text) and sense.verbs:  # "I was going to cancel"
            return True
        reports = markers.REPORTS.search(sense.text) and not sense.leads
        wishes = (self.sense([it]) for it in later if not self._has_subject(it))
        return bool(reports) and any(it.named and it.flow != sense.flow for it in wishes)

    def _has_subject(self, clause: Clause) -> bool:
        """Whether it names its own thing, unlike "refund it" and 帮我改到下午."""
        text = markers.WISH_FOLLOWS.sub("", clause.text)
        text = blank(text, [span for span, _ in self._rules.actions(text)])
        rest = markers.NAMES_NOTHING.sub("", markers.WISHES.sub("", text))
        return bool(clause.keys) or (bool(re.search(r"\w\w", rest)) and not markers.PRONOUN.search(text))

    def _introduces(self, clause: Clause) -> bool:
        """Whether its id is the one that the request in the next sentence lacks."""
        following = [each for each in self.clauses if each.sentence == clause.sentence + 1]
        requested = any(each.asks_for for each in following) and not following[0].joined
        return bool(clause.keys) and requested and not any(each.keys for each in following)

    def _about_another(self, clause: Clause) -> bool:
        """Whether it opens talk of another record, which must not be taken into a neighbour's request."""
        sentence = [each for each in self.clauses if each.sentence == clause.sentence]
        others = {key for each in self.clauses if each not in sentence for key in each.keys}
        apart = others or (sentence[0].joined and sentence[0] is not self.clauses[0])
        if not (apart and clause.keys - others) or any(each.asks_for is not None for each in sentence):
            return False
        sense = self.sense(sentence)
        return bool(sense.verbs or sense.length > 3 or sense.guess.other["remark"] < START)

    def _stands_alone(self, clause: Clause, sense: Sense, wanted: set[str]) -> bool:
        """Whether a clause that starts no flow must be answered, and kept out of its neighbour's words."""
        if sense.length < 2 or (
            sense.flow in wanted and sense.chance >= (0.25 if sense.named or not sense.verbs else SURE)
        ):
            return False
        others = {flow: chance for chance, flow in sense.flows if flow not in wanted}
        elsewhere = sum(chance for flow, chance in others.items() if not self._rules.hands_off(flow))
        other = sense.question + elsewhere >= 0.5
        alone = [each.sentence for each in self.clauses].count(clause.sentence) == 1
        if other and sense.asks and (alone or sense.leads):
            return True
        if (
            not wanted
            or sense.guess.other["remark"] >= max(0.25, 2 * sense.chance * sense.named)
            or self._only_reports(clause)
        ):
            return False
        if any(sense.verbs.get(flow) and self._rules.writes(flow) for flow in others.keys() & sense.offers):
            return self._has_subject(clause) or sense.named
        change = sum(chance for flow, chance in others.items() if self._rules.writes(flow))
        # A complaint is a request of its own, unless it can be the reason for the one beside it.
        if not any(self._rules.takes(flow, "text") or self._rules.takes(flow, "parts") for flow in wanted):
            change += sum(sense.guess.value.values())
        heads = [it for it in self.clauses if it.asks_for not in (None, QUESTION)]
        moves_on = any(it.joined and it.sentence > clause.sentence for it in heads[:1])  # "X. Also, Y"
        apart = moves_on or all(map(self._has_subject, [clause, *heads]))
        apart &= not (clause.keys or markers.LISTS.match(sense.text))
        # After a request for parts, "and" mostly goes on with the list of them or of their options.
        listing = markers.LISTS.match(sense.text) or any(self._rules.takes(flow, "parts") for flow in wanted)
        adds = clause.joined and other and (sense.leads or (sense.length >= 4 and not listing))
        return adds or (apart and change >= START) or ((sense.named or sense.leads) and elsewhere >= START)
