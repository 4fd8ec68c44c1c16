import random
import string
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from handrail.domain.finding import Hint, Search
from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.records import RecordFinder
from handrail.language.understanding import ids
from handrail.language.understanding.words import fold
from handrail.packfiles import load_pack
from tests.standins.airline import PACK

CHANCE = random.Random(1)
REFERENCES = ["".join(CHANCE.choices(string.ascii_uppercase + string.digits, k=6)) for _ in range(2000)]
SENTENCES = ["please check {} for me", "帮我查一下{}的航班", "{}", "my booking is {}."]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("air")
    (folder / "pack.yaml").write_text(PACK)
    return load_pack(folder)


def typings():
    """Each reference in one of twelve ways: four sentences, in capitals, lower case or full width."""
    for at, reference in enumerate(REFERENCES):
        wide = "".join(chr(ord(it) + 0xFEE0) for it in reference)
        yield reference, SENTENCES[at % 4].format([reference, reference.lower(), wide][at % 3])


def keys(pack, text, proving=False):
    return [it.value for it in ids.in_message(pack, text, fold(text), [], proving=proving)]


def test_every_reference_is_found_among_the_customers_own(pack):
    slot, lexicon, missed = pack.slots["booking"], Lexicon(pack), []
    for reference, text in typings():
        own = [{"reference": "AB12CD"}, {"reference": reference}]
        search = Search(
            slot_name="booking", slot=slot, candidates=own, hints=[Hint(words=text)], today=date(2027, 1, 1)
        )
        match = RecordFinder(search, slot, lexicon, ZoneInfo("UTC")).find()
        missed += [] if (match.outcome, match.keys) == ("picked", [reference]) else [text]
    assert not missed


def test_nearly_every_reference_is_read_as_proof_with_no_records_to_compare(pack):
    missed = [text for reference, text in typings() if keys(pack, text, proving=True)[:1] != [reference]]
    assert len(missed) <= 20


@pytest.mark.parametrize("proving", [False, True])
@pytest.mark.parametrize(
    "text", ["cancel", "CANCEL", "PLEASE CANCEL MY FLIGHT", "I am unsure", "add 10bags", "预算150000元"]
)
def test_words_and_amounts_are_no_ids(pack, text, proving):
    assert keys(pack, text, proving) == []
