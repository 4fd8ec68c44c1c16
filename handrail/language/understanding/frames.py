"""A letter's frame: its greeting, sign-off, signature and legal notice.

Each line goes for its own shape. One that could be a condition stays, unless it was in the sender's signature
before anything was proposed, or is in the signature of a first mail.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, groupby, takewhile
from typing import Literal

from handrail.language.understanding.consent import read_consent
from handrail.language.understanding.exact import only_affirms
from handrail.language.understanding.letter_words import LONGEST_LINE, LetterWords
from handrail.language.understanding.names import is_name
from handrail.language.understanding.words import HAN, KANA
from handrail.locales.sections import LetterPart

Kind = Literal["name", "role", "contact", "postal", "title", "rule"]

_CONTACT = re.compile(
    r"<?(?:(?:mailto:)?[\w.+-]+@[\w.-]+|(?:https?://|www\.|tel:)[^\s|>]+|\b[\w-]+(?:\.[a-z]{2,})+\b(?:/\S*)?)>?"
    r"|(?<![#\w])[+(\d][\d ()./-]{6,20}\d(?: ?(?:x|ext\.?) ?\d+)?",
    re.A,
)
_RULE = re.compile(r"[-_=*~—–─━＿| ]{2,}|[—|]")
_PAUSE = re.compile(r"(?<=[,.!:])\s+|(?<=[，。！：、،])")
_STOP = re.compile(r"(?<=[.!])\s+|(?<=[。！])")
_ENDS = tuple(".!?。！？؟")
_PARTICLE = re.compile(r" (?:de|da|dos|del|van|von|der)\b")
_CODE = re.compile(r"#|[A-Za-z]-?\d{5}|\d{7}")  # more likely a record's number than a house's


class Frame:
    def __init__(
        self,
        words: LetterWords,
        *,
        wants_address: bool,
        sender: str | None = None,
        earlier: Sequence[str] = (),
    ) -> None:
        """`sender` is the name in a mail's From, and None in a chat. `earlier` is the thread so far."""
        self.words, self.wants_address, self.is_mail = words, wants_address, sender is not None
        self._names = words.plain(sender or "").split()
        self._repeated = {line.strip() for mail in earlier for line in mail.splitlines()[:200]}
        self._is_first, self._says_yes = self.is_mail and not earlier, False
        self._signed = {it for mail in earlier for it in self._ending(mail)}

    def inside(self, lines: list[str]) -> list[str]:
        """The lines within the frame. A message that is all frame keeps its greeting or its thanks."""
        self._says_yes = self._assents(lines)
        lines = self._unsigned(self._without_additions(lines))
        if self.is_mail:
            lines = ["" if _RULE.fullmatch(it) else it for it in lines]
        own = self._unopened(lines)
        return self._unclosed(own) if any(own) else lines

    def is_all(self, text: str) -> bool:
        """Whether the text is nothing but frame."""
        lines = filter(None, self._unopened(text.splitlines()))
        return all(self._closes(it) or self._signs(it) or self._is_sender(it) for it in lines)

    def says_something(self, text: str) -> bool:
        """Whether there is more than a greeting. Thanks will do."""
        return any(self._unopened(text.splitlines()))

    def _assents(self, lines: list[str]) -> bool:
        first, book = [*filter(None, self._unopened(lines))][:2], self.words.book
        starts = (it[:LONGEST_LINE] for it in first)
        return any(only_affirms(it.lower(), book) or read_consent(it, book).consent == "yes" for it in starts)

    def _ending(self, mail: str) -> list[str]:
        """The lines and sentences of an earlier mail's signature. Those under a yes may be its conditions."""
        words, lines = self.words, [it.strip() for it in mail.splitlines()[:200]]
        if self._assents(lines):
            return []
        own = takewhile(lambda it: not (it[:1] == ">" or words.opens(it, "from", "originals")), lines)
        ending = [*dropwhile(lambda it: not (it == "--" or self._closes(it) or self._names_sender(it)), own)]
        return [*ending, *_STOP.split(" ".join(ending))]

    def _without_additions(self, lines: list[str]) -> list[str]:
        """Less what a phone or a firm's mail server adds."""
        kept: list[str] = []
        for filled, group in groupby(lines, bool):
            paragraph = [it for it in group if not (self._is_device(it) or re.fullmatch("_{20,}", it))]
            if filled and (self.is_mail or any(kept)):
                paragraph = self._without_notice(paragraph, first=not any(self._unopened(kept)))
            kept += paragraph
        return kept

    def _is_device(self, line: str) -> bool:
        if not line or len(line) > LONGEST_LINE or not self.words.has(line, "sent_from"):
            return False
        line = re.sub(r"<?https?://\S+", "", line)
        rest = self.words.without(line, "sent_from", "devices")
        return self.words.has(line, "devices") and not re.sub(r"\b(?:s?\d{1,3}|[45]g)\b| ", "", rest)

    def _without_notice(self, paragraph: list[str], first: bool) -> list[str]:
        words, text = self.words, " ".join(paragraph)
        signs = set(words.finder("notice_words").findall(words.plain(text)))
        if not (
            words.has(text, "notices") or (len(signs) >= 5 and not first and not self._greets(paragraph[0]))
        ):
            return paragraph
        runs: list[list[str]] = []  # lines that were one before they were wrapped
        for line in paragraph:
            wrapped = runs and len(runs[-1][-1].encode()) > 55 and not runs[-1][-1].endswith(_ENDS)
            if wrapped and (line[0].islower() or not words.opens(line, "postscripts")):
                runs[-1].append(line)
            else:
                runs.append([line])
        kept: list[str] = []
        for run in runs:
            sentences = [it for it in _STOP.split(" ".join(run)) if it]
            theirs = [it for it in sentences if self._is_no_notice(it)]
            kept += run if theirs == sentences else [it for it in theirs if words.may_qualify(it)]
        return kept

    def _is_no_notice(self, sentence: str) -> bool:
        words = self.words
        own = words.has(sentence, "first_person") or words.opens(sentence, "postscripts")
        return own or not words.has(sentence, "notices", "notice_words")

    def _unopened(self, lines: list[str]) -> list[str]:
        """In a chat, "hi, …" on one line is left as it is."""
        lines, in_letter = list(lines), self.is_mail
        for at, line in enumerate(lines):
            if line and not self._greets(line):
                pauses = [it for it in _PAUSE.finditer(line[:LONGEST_LINE]) if it.end() < len(line)]
                ends = [it.end() for it in pauses if in_letter and self._greets(line[: it.start()])]
                lines[at] = line[max(ends, default=0) :].strip()
                break
            in_letter |= bool(line)
            lines[at] = ""
        return lines

    def _greets(self, text: str) -> bool:
        words = self.words
        if len(text) > LONGEST_LINE:
            return False
        if self.is_mail and words.has(text, "introductions"):
            name = words.without(text, "greetings", "pleasantries", "introductions").replace(" ", "")
            if len(name) > 1 and name in "".join(self._names):
                return True
        if not words.has(text, "greetings", "pleasantries"):
            return False
        rest = words.without(text, "greetings", "addressees", "pleasantries").split()
        named = " ".join(it for it in re.findall(r"[^\W_]+", text) if words.plain(it) in rest)
        # "Hello, Emma" may answer a question, and "Hello Emma," does not.
        addressed = self.is_mail or text.endswith((",", ":"))
        addressed &= words.opens(text, "greetings") and len(_PAUSE.split(text.rstrip(",:!"))) == 1
        return not rest or (addressed and len(named.split()) == len(rest) and self._is_name(named))

    def _unclosed(self, lines: list[str]) -> list[str]:
        """Less the sentences at the end that only take leave, if any other is left."""
        lines = list(lines)
        filled = [at for at, line in enumerate(lines) if line]
        for at in reversed(filled if self.is_mail or len(filled) > 1 else []):
            starts = [0, *(it.end() for it in _STOP.finditer(lines[at]) if it.end() < len(lines[at]))]
            for start in reversed(starts):
                last = lines[at][start:]
                leaves = self._closes(last) and self.words.has(last, "closings", "pleasantries")
                if not (leaves or self._signs(last)) or (at == filled[0] and not start):
                    return lines
                lines[at] = lines[at][:start].rstrip()
        return lines

    def _closes(self, line: str) -> bool:
        kinds: tuple[LetterPart, ...] = ("closings", "thanks", "pleasantries")
        return self.words.only(line, *kinds, "and") and self.words.has(line, *kinds)

    def _signs(self, line: str) -> bool:
        """Whether the line is a sign-off and a name, as "Thanks, Emma" is."""
        if len(line) > LONGEST_LINE or not self.words.has(line, "closings", "thanks"):
            return False
        closing, name = [*_PAUSE.split(line, maxsplit=1), ""][:2]
        rest = self.words.without(line, "closings", "thanks")
        if self._is_sender(rest) or (re.fullmatch(f"[{HAN}]+", rest) and is_name(rest, strict=True)):
            return not self.words.may_qualify(line) or self._is_sender(rest)
        return self._closes(closing) and self._is_signer(name, closing)

    def _names_sender(self, line: str) -> bool:
        """Whether the line opens with the sender's name, as "Emma Clarke | Buyer" does."""
        return self._is_sender(re.split(r" ?[|,/(] ?| - ", line)[0])

    def _is_signer(self, line: str, closing: str) -> bool:
        """Under a yes, "Store Credit" has the shape of a name too, so capitals are not enough."""
        if not self._is_name(line, closing):
            return False
        if not self._says_yes or line == line.lower() or line in self._signed or self._is_sender(line):
            return True
        if known := [it for it in self._names if it != it.upper()]:
            return any(it.startswith(self.words.plain(line)) for it in known)
        return " " not in line or bool(_PARTICLE.search(line)) or not self.words.only(closing, "thanks")

    def _is_sender(self, line: str) -> bool:
        name, _, aside = line[:LONGEST_LINE].partition("(")
        titled = aside and self.words.only(aside, "addressees", "roles")  # "Emma Clarke (Mrs)"
        parts = self.words.plain(name if titled else line[:LONGEST_LINE]).split()
        initials = [it[0] for it in self._names]
        named = any(it in self._names for it in parts) and all(it in self._names + initials for it in parts)
        return named or (bool(parts) and "".join(parts) == "".join(self._names))

    def _is_name(self, line: str, closing: str = "") -> bool:
        line = line.strip("-–—~* .")
        if self._is_sender(line):
            return True
        if not line or len(line) > 50 or self.words.may_qualify(line):
            return False
        if re.fullmatch(rf"[{HAN}\u30a1-\u30fc々]{{1,5}}\s?[{HAN}\u30a1-\u30fc々]{{0,5}}", line):
            japanese = re.search(f"[{KANA}]|敬具", closing)
            return bool(japanese) or is_name(line, strict=True)
        if re.fullmatch(r"[\u0621-\u0652 ]+", line):  # no capitals tell an Arabic name
            return " " not in line or (self.words.opens(line, "names") and line.count(" ") < 4)
        return is_name(_PARTICLE.sub("", line), strict=True)

    def _unsigned(self, lines: list[str]) -> list[str]:
        filled = [at for at, line in enumerate(self._unopened(lines)) if line]
        for n, at in enumerate(filled):
            line, following = lines[at], lines[filled[n + 1]] if n + 1 < len(filled) else ""
            above, below = lines[:at], lines[at + 1 :]
            if not n or len(line) > LONGEST_LINE or all(_RULE.fullmatch(lines[it]) for it in filled[:n]):
                if self._closes(line) and self.is_mail and self._is_signer(following, line):
                    return [*above, line, *self._signature(above, below, line)]
            elif self._closes(line) or _RULE.fullmatch(line):
                signed = self._kind(following, line) in ("name", "role") or _RULE.fullmatch(following)
                marked = self.is_mail and _RULE.fullmatch(line)
                if (signed or marked) and (rest := self._signature(above, below, line)) != below:
                    return [*above, *rest]
            elif self._signs(line):
                return [*above, *self._signature(above, below, line, named=True)]
            elif self.is_mail and not lines[filled[n - 1]].endswith(tuple(":：")) and self._heads(lines, at):
                return [*above, *self._signature(above, lines[at:], "")]
        return lines

    def _heads(self, lines: list[str], at: int) -> bool:
        """Whether a signature with no sign-off starts here."""
        first, following = re.split(r" ?[|,/(] ?| - ", lines[at])[0], lines[at + 1 : at + 3]
        if self._is_sender(first):
            return self._kind(lines[at], "") is not None
        if lines[at - 1] or not following:
            return False
        if self._is_sender(following[0]):
            return self._kind(lines[at], None) == "role"
        return self._is_signer(first, "") and any(self._kind(it, None) == "role" for it in following)

    def _signature(self, above: list[str], lines: list[str], closing: str, named: bool = False) -> list[str]:
        """What stays of the lines under a sign-off."""
        kinds: dict[int, Kind | None] = {}
        for at, line in enumerate(lines):
            if line:
                kinds[at] = self._kind(line, None if named else closing)
                named |= kinds[at] not in ("rule", "role")
        found = set(kinds.values())
        of_a_firm = "role" in found or any("@" in it or "www." in it for it in lines) or closing == "--"
        if "postal" in found and self._gives_address(" ".join(above), closing, of_a_firm):
            return lines
        kept, surely = [], self._surely_signature(above, lines, closing)
        name = min(
            (at for at, it in kinds.items() if it == "name" or self._names_sender(lines[at])), default=-1
        )
        last = max((at for at, kind in kinds.items() if kind in ("role", "contact", "postal")), default=0)
        for at, line in enumerate(lines):
            # Capitals alone make no signature of "Blue Kettle". It must stand among other such lines.
            beside = {kinds.get(at - 1), kinds.get(at + 1)} & {"role", "contact", "postal"}
            under_name = 0 <= name < at or (name < 0 and not closing)
            among = (beside or at < last) and (under_name or not self._says_yes or line == line.lower())
            repeated = line in self._repeated and not (self.words.may_qualify(line) or _CODE.search(line))
            repeated &= under_name or not self._says_yes
            if not (at in surely or repeated or (kinds.get(at) and (kinds[at] != "title" or among))):
                kept.append(line)
        return kept

    def _surely_signature(self, above: list[str], lines: list[str], closing: str) -> set[int]:
        """The lines that go whatever they say, by number."""
        words, found = self.words, set[int]()
        free = self._is_first and not (self._says_yes or words.has(" ".join(above), "addressing"))
        marked, named, apart = closing == "--", self._signs(closing), False
        for at, line in enumerate(takewhile(lambda it: not words.opens(it, "postscripts"), lines)):
            marked, apart = marked or line == "--", named and (apart or not line)
            # An afterthought need not say that it is one.
            added = line.endswith(("?", "？", "؟")) or (apart and words.has(line, "first_person", "asking"))
            swept = free and (marked or (named and not added))
            if (swept or line in self._signed) and not _CODE.search(_CONTACT.sub("", line)):
                found.add(at)
            named |= self._closes(closing) and self._names_sender(line)
        return found

    def _gives_address(self, above: str, closing: str, of_a_firm: bool) -> bool:
        """Whether the address under a letter may be what the letter is about."""
        if re.search(r"\d", above) and self.words.has(above, "streets"):
            return False
        if self.words.has(above, "addressing"):
            return True
        return not of_a_firm and (self.wants_address or not closing)

    def _kind(self, line: str, closing: str | None) -> Kind | None:
        """What a line of a signature is. Only the one under the `closing` is a name by its shape alone."""
        words = self.words
        if not line or len(line) > LONGEST_LINE:
            return None
        if _RULE.fullmatch(line) or words.only(line, "closings") or re.fullmatch(r"\[(cid|image):.*\]", line):
            return "rule"
        if self._is_sender(line) or self._signs(line):
            return "name"
        rest = _CONTACT.sub(" ", line)
        if (rest != line and not words.without(rest, "labels")) or (
            words.only(line, "labels") and len(line) > 5
        ):
            return "contact"
        unnamed = " ".join(it for it in rest.split() if not self._is_sender(it))
        if words.may_qualify(unnamed) or words.opens(line, "postscripts") or _CODE.search(rest):
            return None
        parts = re.findall(r"[^\W\d_]+", re.sub(r"\b[dl]['’]\w+", "", rest))  # "Architecte d'intérieur"
        small = sum(it.islower() and len(it) > 3 for it in parts)
        titled = not small and rest.lstrip("*([")[:1].isupper() and not re.search("[，。！!]", rest)
        if re.search(r"\d", rest) and small < 3 and words.has(rest, "streets"):
            return "postal"
        phrase = len(parts) <= 12 and small <= 2 and not (line[0].islower() or re.search("[，。！!]", rest))
        if phrase and words.has(rest, "roles") and (titled or not line.endswith(".")):
            return "role"
        if closing is not None and self._is_signer(line, closing):
            return "name"
        if not small and re.search(r"\b\d{4,5}\b|\b\d[A-Z]{2}\b", rest) and re.search("[A-Z]", rest):
            return "postal"
        return "title" if titled and not (rest.isupper() and len(parts) > 2) else None
