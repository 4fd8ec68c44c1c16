"""Numbers, times, yes or no, search results and values for each unit, through the real reader."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from handrail.domain.finding import Hint, Search
from handrail.domain.options import Options
from handrail.domain.pack import VariantSlot
from handrail.domain.talk import Briefing
from handrail.domain.tools import ToolResult
from handrail.domain.understanding import Scene, SetSlot
from handrail.errors import Problem
from handrail.language.matching import Matcher
from handrail.language.understanding.reader import Understanding
from handrail.language.understanding.values import from_words
from handrail.models.commands import Heard, read
from handrail.packfiles import PackSource, load_pack
from tests.handrail.domain.world import World
from tests.standins.claude import command

AIRLINE = Path(__file__).with_name("airline")
NOW = datetime(2030, 1, 1, tzinfo=UTC)
PEOPLE = [{"id": "p1", "name": "Ana Lee"}, {"id": "p2", "name": "Bob Lee"}]
# The world's clock starts at 23:00 on 31 December 2029 in New York.
BOOKING = {"id": "BK-7204", "customer": "me", "bags": 1, "passengers": PEOPLE, "departs": "2030-01-01T00:05"}
FLIGHTS = [
    {
        "id": f"f{n}",
        "number": f"HAT{n}",
        "departure": {"time": f"2030-01-05T{at}:00-05:00"},
        "fare": {"amount": fare},
    }
    for n, at, fare in [
        (300, "06:00", 210),
        (310, "09:30", "185.00"),
        (320, "18:00", 340),
        (330, "21:15", 340),
    ]
]


@pytest.fixture(scope="module")
def readers(tmp_path_factory):
    source = PackSource(AIRLINE)
    return source.current(), Understanding(source, None, tmp_path_factory.mktemp("cache")), Matcher(source)


class Talk(World):
    def __init__(self, pack, reader, matcher):
        self.reader, self.matcher, self.booking, self.written = reader, matcher, dict(BOOKING), []
        self.open(Options(mode="AI_AUTO"), definition=pack.definition())

    def check_write(self, call):
        self.written.append(call.arguments)

    def usual_result(self, job):
        match job.kind:
            case "understand":
                return self.reader.read(job.request)
            case "match":
                return self.matcher.find(job.request)
            case "lookup":
                return ToolResult(
                    data={"bookings": [self.booking], "booking": self.booking, "flights": FLIGHTS}
                )
        return super().usual_result(job)

    def say(self, *texts):
        """Gives the reply to the last."""
        for text in texts:
            before = len(self.outbox)
            self.send(text, text=text)
            self.finish(100)
            self.claim()
        return "\n".join(it.text for it in list(self.outbox.values())[before:])


def answered(readers, flow, slot, text):
    """The value that is read, or what is wrong with it."""
    [command] = readers[1].read(Scene(text=text, now=NOW, flow=flow, asking=slot)).extraction.commands
    return command.flaw or command.value


@pytest.fixture
def talk(readers):
    return Talk(*readers)


@pytest.mark.parametrize(
    ("opening", "count"),
    [
        ("I need two more bags on BK-7204", 2),
        ("再加两件行李", 2),
        ("add a bag", 1),
        ("add ３ extra bags for 5 January", 3),
        ("add bags to BK-7204", None),
        ("add bags for the 2 of us on 3 March", None),
        ("my flight 3 bags", None),
        ("add two or three bags", None),
        ("加两三件行李", None),
        ("add 2 bags each", None),
        ("add 1.5 bags", None),
        ("remove two bags", None),
    ],
)
def test_a_number_is_taken_unasked_only_when_it_plainly_counts_the_slot(talk, opening, count):
    talk.say(opening)
    assert talk.state.open_task.slots.get("bags") == count


def test_zero_and_false_are_values(talk):
    assert "Add 0 bags, insured: False." in talk.say("add bags", "0", "no")
    talk.say("yes")
    assert talk.written == [{"count": 0, "insured": False}]


def test_a_yes_to_a_question_is_no_consent(talk):
    assert "Add 2 bags, insured: True." in talk.say("add two bags", "yes")
    assert not talk.written


def test_a_second_yes_written_before_the_proposal_went_out_is_no_consent(talk):
    talk.say("add two bags")
    for _ in range(2):
        talk.send("yes", text="yes")
        talk.finish(100)
    assert talk.state.open_task.proposal and not talk.written


def test_a_number_out_of_bounds_is_refused_with_the_bounds(talk):
    reply = talk.say("add 5 bags")
    assert "from 0 to 4" in reply and "How many" in reply
    assert "Insure" in talk.say("make it four please")


def test_bounds_are_read_again_before_the_write(talk):
    talk.say("add 4 bags", "no")
    talk.booking["bags"] = 3
    reply = talk.say("yes")
    assert "haven't gone ahead" in reply and "from 0 to 2" in reply and not talk.written


def test_bounds_that_leave_no_number_end_the_request(talk):
    talk.booking["bags"] = 6
    assert "limit has been reached" in talk.say("add bags")
    assert not talk.state.tasks


@pytest.mark.parametrize(
    ("correction", "reply"),
    [
        ("actually make it 4", "Add 4 bags, insured: True"),
        ("no, 3", "Add 3 bags"),
        ("4, not 2", "Add 4 bags"),
        ("改成三件", "Add 3 bags"),
        ("without insurance", "Add 2 bags, insured: False"),
        ("不要保险", "Add 2 bags, insured: False"),
        ("sorry I meant three bags and without insurance", "Add 3 bags, insured: False"),
        ("one more", "how many you mean"),
        ("wait one second", "nothing has been changed"),
        ("we land at 4", "Add 2 bags"),
    ],
)
def test_correcting_a_value_at_the_proposal(talk, correction, reply):
    assert reply in talk.say("add two bags", "yes please", correction)
    assert not talk.written


@pytest.mark.parametrize(
    ("answer", "read"),
    [
        ("6am", "06:00"),
        ("18:30", "18:30"),
        ("下午三点半", "15:30"),
        ("at 6.15 p.m. please", "18:15"),
        ("quarter to seven in the evening", "18:45"),
        ("12am", "00:00"),
        ("中午12点", "12:00"),
        ("晚上８点１０分", "20:10"),
        ("not 6am, 7am", "07:00"),
        ("at 6", "am_or_pm"),
        ("6:30", "am_or_pm"),
        ("25:00", "unclear_time"),
        ("after 3pm", "unclear_time"),
        ("ten to 6pm", "unclear_time"),
        ("6 or 7pm", "unclear_time"),
        ("下午三点差五分", "unclear_time"),
    ],
)
def test_times(readers, answer, read):
    assert answered(readers, "car", "pickup", answer) == read


@pytest.mark.parametrize(
    "answer", ["ann@example", "o'neil@example.com", "a@x.com or b@x.com", "ann..lee@x.com"]
)
def test_an_email_is_whole_or_asked_again(talk, answer):
    assert "one whole email" in talk.say("a car at 6pm", answer)
    talk.say("It's Ann@Example.com.", "yes")
    assert talk.written == [{"at": "18:00", "email": "ann@example.com"}]


@pytest.mark.parametrize(
    ("answer", "read"),
    [
        ("3 March 1989", "1989-03-03"),
        ("1989年3月3日", "1989-03-03"),
        ("一九八九年三月三日", "1989-03-03"),
        ("1989/3/3", "1989-03-03"),
        ("19890304", "1989-03-04"),
        ("she was born on March 4th, 1989", "1989-03-04"),
        ("25.12.1989", "1989-12-25"),
        ("3/4/1989", "day_or_month"),
        ("3 March", "no_year"),
    ],
)
def test_birth_dates(readers, answer, read):
    assert answered(readers, "correct", "born", answer) == read


def test_a_date_on_the_wrong_side_of_today_is_refused(talk):
    assert "has passed" in talk.say("change my booking", "yesterday")
    assert "in the past" in talk.say("never mind", *BOTH[:3], "3 March 2031")


@pytest.mark.parametrize(
    ("words", "fitting"),
    [
        ("the 6am one", [300]),
        ("HAT310", [310]),
        ("I'll take hat 320 please", [320]),
        ("the cheapest", [310]),
        ("the 210 dollar one", [300]),
        ("早上六点那班", [300]),
        ("最便宜的", [310]),
        ("the earliest", [300]),
        ("the earliest evening flight", [320]),
        ("the 9:30", [310]),
        ("2", [310]),
        ("the one at 6", [300, 320]),
        ("$340", [320, 330]),
        ("the morning one", [300, 310]),
        ("not the 6am one", [300, 310, 320, 330]),
        ("anything after 6pm", [300, 310, 320, 330]),
        ("under 340", [300, 310, 320, 330]),
        ("the cheapest nonstop", [300, 310, 320, 330]),
    ],
)
def test_choosing_among_results(talk, words, fitting):
    reply = talk.say("change my booking", "5 January", words)
    assert [n for n in (300, 310, 320, 330) if f"HAT{n}" in reply] == fitting
    assert ("Take HAT" in reply) == (len(fitting) == 1)


@pytest.mark.parametrize("words", ["the 7am one", "HAT999", "the 99 dollar one"])
def test_a_result_that_is_not_there_is_said_to_be_missing(talk, words):
    reply = talk.say("change my booking", "5 January", words)
    assert "No such flight" in reply and "4. HAT330" in reply


def test_the_flight_that_they_have_is_not_the_one_that_they_want(talk):
    assert "Which flight" in talk.say("I have to change my 6am flight BK-7204", "5 January")
    assert "Take HAT310" in talk.say("never mind", "change my 6am flight BK-7204 to the 9:30am on 5 January")
    assert "Take HAT320" in talk.say("actually the 6pm one")
    talk.say("yes")
    assert talk.written == [{"flight": "f320"}]


def test_a_day_and_a_result_are_both_read_from_the_request(talk):
    assert "Take HAT300" in talk.say("改签预订 BK-7204 到1月5日最早的")


BOTH = ("correct all passengers", "3", "Anna Lee", "3 March 1989", "Robert Lee", "1990-05-06")


def test_each_unit_has_its_own_answers_and_there_is_one_write(talk):
    assert "name of Bob Lee" in talk.say(*BOTH[:4])
    talk.say(*BOTH[4:], "yes")
    assert talk.written == [{"names": ["Anna Lee", "Robert Lee"], "born": ["1989-03-03", "1990-05-06"]}]


@pytest.mark.parametrize(
    "correction",
    [
        ["sorry, Robert's birthday is 7 May 1990"],
        ["第二位的生日是1990年5月7日"],
        ["actually it is 7 May 1990", "2"],
        ["no, 7 May 1990", "yes", "Bob"],
    ],
)
def test_one_unit_is_corrected_at_the_proposal_or_they_are_asked_which(talk, correction):
    assert "Anna Lee, 1989-03-03. Bob Lee: Robert Lee, 1990-05-07." in talk.say(*BOTH, *correction)
    assert not talk.written


def test_a_name_is_corrected_for_the_unit_that_is_named_beside_it(talk):
    reply = talk.say(*BOTH, "Bob's name should be Anna Smith")
    assert "Ana Lee: Anna Lee, 1989-03-03. Bob Lee: Anna Smith, 1990-05-06." in reply


def test_an_answer_about_an_earlier_unit_does_not_go_to_the_one_being_asked(talk):
    assert "When was Bob Lee born" in talk.say(*BOTH[:5], "Anna was born on 4 March 1989")
    assert talk.state.open_task.slots["born#1"] == "1989-03-04"


def test_a_value_given_before_any_unit_is_asked_about_goes_to_none_unasked(talk):
    assert "Which of these is “1989-03-03” for" in talk.say("correct the birth date to 3 March 1989", "3")
    assert "When was Ana Lee born" in talk.say("2", "Anna Lee")


def test_a_proposal_stands_while_only_the_clock_moves(talk):
    assert "1.08 hours left" in talk.say("refund")
    talk.now += timedelta(minutes=2)
    talk.say("yes")
    assert talk.written == [{"asked_at": "2029-12-31T23:00:00-05:00"}]


def test_a_condition_is_checked_at_the_true_time(talk):
    talk.say("refund")
    talk.now += timedelta(minutes=6)
    assert "Too late" in talk.say("yes")
    assert not talk.written


def test_a_region_settles_the_order_of_day_and_month(readers):
    scene = Scene(text="", now=NOW)
    packs = [readers[0].model_copy(update={"region": region}) for region in ("US", "GB")]
    assert [from_words(it, scene, "born", "3/4/1989").value for it in packs] == ["1989-03-04", "1989-04-03"]


@pytest.mark.parametrize(
    ("text", "slot", "reading", "value", "flaw"),
    [
        ("a pair of them", "bags", "2", 2, None),
        ("I'll risk it", "insurance", "false", False, None),
        ("come at 6", "pickup", "18:00", None, "am_or_pm"),
    ],
)
def test_a_model_reads_a_value_and_settles_no_doubt(readers, text, slot, reading, value, flaw):
    flow = next(name for name, it in readers[0].flows.items() if slot in it.asks)
    heard = Heard(commands=[command("start", flow, **{slot: reading})], confidence=1)
    found = read(heard, Briefing(message=text, now=NOW, language="en"), readers[0]).extraction.commands
    assert found[-1] == SetSlot(slot=slot, value=value, flaw=flaw)


def test_with_a_model_a_result_is_picked_and_a_unit_is_corrected(readers):
    class WithModel(Talk):
        def usual_result(self, job):
            if job.kind == "converse":
                return read(Heard(commands=[self.heard(job.request)], confidence=1), job.request, readers[0])
            return super().usual_result(job)

    talk = WithModel(*readers)
    talk.say("change my booking", "5 January")
    talk.setup = talk.setup.model_copy(update={"model": True})
    talk.heard = lambda seen: command("set", 1, flight=seen.listed[3]["values"])
    assert "Take HAT330" in talk.say("whichever lets me have dinner first")

    talk = WithModel(*readers)
    talk.say(*BOTH)
    talk.setup = talk.setup.model_copy(update={"model": True})
    talk.heard = lambda _: command("set", 1, born=["?", "1990-05-07"])
    assert "1989-03-03. Bob Lee: Robert Lee, 1990-05-07" in talk.say(
        "his passport has Bob down as 7 May 1990"
    )


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("max: 5 - booking.bags", "max: 5 - bokking.bags", "'bokking' is not defined"),
        ("min: 0, max: 5 - booking.bags", "min: 3, max: 2", "`max` is below `min`"),
        ("type: time,", "type: time, when: past,", "only a slot of type `date`"),
        ("price: fare.amount", "price: it.fare.amount", "leave out the `it.`"),
        ("among: found.flights", "among: fuond.flights", "'fuond' is not defined"),
    ],
)
def test_mistakes_in_these_slots_are_named(tmp_path, right, wrong, cause):
    (tmp_path / "pack.yaml").write_text((AIRLINE / "pack.yaml").read_text().replace(right, wrong))
    with pytest.raises(Problem, match=cause):
        load_pack(tmp_path)


def test_a_variant_is_found_by_its_id_among_plain_words(readers):
    slot = VariantSlot(type="variant", among="found", key="number", ask="?", label="-", missing="-")
    asked = {"slot_name": "flight", "slot": slot, "candidates": FLIGHTS, "today": NOW.date()}
    found = [
        readers[2].find(Search(hints=[Hint(words=words, answering="flight")], **asked))
        for words in ("I want HAT310 please", "not HAT310")
    ]
    assert found[0].keys == ["HAT310"] and found[0].outcome == "picked" and found[1].outcome != "picked"


def test_a_stored_pack_that_was_not_strict_does_not_skip_a_misspelt_guard(readers):
    stored = json.loads(readers[0].definition()) | {"strict": False}
    stored["flows"]["give_up"]["steps"].insert(1, {"when": "booking.flwon", "handoff": "FLOWN"})
    talk = Talk(*readers)
    talk.open(Options(mode="AI_AUTO"), definition=json.dumps(stored))
    talk.say("refund")
    assert talk.state.handoff.reason == "FAULT" and talk.written == []
