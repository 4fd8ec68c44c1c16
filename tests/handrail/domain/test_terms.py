"""Terms and hours: their bounds, their words, and a pack's mistakes about them."""

import shutil
from datetime import date, datetime

import pytest

from handrail.authoring.check import check_pack
from handrail.domain.hours import Hours
from handrail.domain.knowledge import Evidence, Passage, Query
from handrail.domain.stating import Stated, values, with_value
from handrail.domain.terms import BadValue, Edited
from handrail.errors import Problem
from handrail.knowledge.terms import with_terms
from handrail.packfiles import PackError, find_pack, load_pack
from handrail.packfiles.terms import exported
from handrail.settings import Settings

RETAIL = load_pack(find_pack("retail"))
NIGHTS = {"days": ["mon", "tue"], "open": "22:00", "close": "6:00", "holidays": ["2027-01-05"]}
NIGHTS["breaks"] = [{"start": "01:00", "end": "02:00"}]
DAYS = "terms: {days: {title: Days, type: integer, value: 7}}\n"


def small_pack(folder, steps, more=DAYS):
    (folder / "pack.yaml").write_text(f"name: small\n{more}flows: {{ask: {{title: Ask, steps: {steps}}}}}")
    return folder


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("return_days", it) for it in (True, "30", 1.5, -1, 366, None, float("nan"), float("inf"), {})),
        *(("refund_limit", it) for it in (100, {"usd": 1}, {"USD": -1}, {"JPY": 0.5}, {"USD": 10**400})),
        ("hours", None),
        ("hours", NIGHTS | {"open": 9}),
        ("hours", NIGHTS | {"breaks": [{"start": "12:00", "end": "13:00"}]}),
        ("hours", NIGHTS | {"breaks": [{"start": "02:00", "end": "01:00"}]}),
        ("hours", NIGHTS | {"breaks": NIGHTS["breaks"] * 2}),
    ],
)
def test_a_wrong_value_is_refused(name, value):
    with pytest.raises(BadValue):
        with_value(RETAIL, Edited(), name, value)


def test_an_edit_that_the_pack_now_rules_out_gives_way():
    assert Edited(values={"return_days": 999, "gone": 1}).over(RETAIL.terms) == Edited().over(RETAIL.terms)


@pytest.mark.parametrize(
    ("now", "back"),
    [
        ("2027-01-04 23:00", None),
        ("2027-01-05 01:30", "2027-01-05 02:00"),
        ("2027-01-05 03:00", None),  # the shift began before the holiday
        ("2027-01-05 06:00", "2027-01-11 22:00"),
    ],
)
def test_staff_are_away_on_breaks_and_holidays(now, back):
    found = Hours(**NIGHTS).staff_return("UTC", datetime.fromisoformat(f"{now}Z"))
    assert (found and f"{found:%Y-%m-%d %H:%M}") == back


def test_nothing_else_in_an_answer_is_a_template_and_past_holidays_are_left_out():
    stated = Stated(RETAIL, Edited(hours=Hours(**NIGHTS)), "en", date(2027, 1, 6))
    other = " {{ 7 * 7 }} {% if x %}{# #} {{ customer_id }}"
    assert stated.fill("{{terms.refund_limit.USD}}" + other) == "100 USD" + other
    assert stated.words("hours") == "Monday to Tuesday from 22:00 to 06:00, except 01:00 to 02:00"


def test_an_answer_with_an_unknown_term_is_not_given_nor_the_next_best():
    found = [Passage(id="a", question="", answer=it, source="", score=1) for it in ("{{ terms.gone }}", "No")]
    evidence = with_terms(Evidence(verdict="trusted", passages=found), RETAIL, Query(text="", language="en"))
    assert evidence == Evidence(verdict="missing")


@pytest.mark.parametrize(
    ("steps", "more", "cause"),
    [
        ("[{say: '{{ terms.day }}'}]", DAYS, "unknown term 'day'; did you mean 'days'"),
        ("[{let: {a: \"terms['day']\"}}, {say: Hi}]", DAYS, "unknown term 'day'"),
        ("[{let: {terms: '1'}}, {say: Hi}]", DAYS, "needs another name"),
        ("[{say: Hi}]", DAYS.replace("7", "7, max: 5"), "at most 5"),
        ("[{say: Hi}]", DAYS.replace("7", "seven"), "terms.days.value should be a number"),
    ],
)
def test_a_packs_mistake_is_named(tmp_path, steps, more, cause):
    with pytest.raises(PackError, match=cause):
        load_pack(small_pack(tmp_path, steps, more))


def test_a_pack_with_no_terms_may_use_the_name(tmp_path):
    assert load_pack(small_pack(tmp_path, "[{let: {terms: \"{'a': 1}\"}}, {say: '{{ terms.a }}'}]", "")).flows


async def test_check_names_an_unknown_term_in_an_answer(tmp_path):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/faq.csv").write_text("question,answer\nHow long?,{{ terms.day }} days\n")
    with pytest.raises(Problem, match=r"faq.csv.*unknown term 'day'"):
        await check_pack(small_pack(tmp_path, "[{say: Hi}]"), Settings())


def test_an_export_loads_as_the_values_in_force(tmp_path):
    edited = with_value(RETAIL, Edited(values={"keep_item_limit": {"USD": 19.99}}), "hours", NIGHTS)
    shutil.copytree(find_pack("retail"), tmp_path, dirs_exist_ok=True)
    main = tmp_path / "pack.yaml"
    main.write_text("".join(it for it in main.read_text().splitlines(True) if not it.startswith("hours:")))
    (tmp_path / "terms.yaml").write_text(exported(RETAIL, edited))
    assert values(load_pack(tmp_path), Edited()) == values(RETAIL, edited)
