from datetime import UTC, datetime

import pytest

from handrail.domain.templates import PackFault, evaluate, render
from tests.handrail.domain.world import PACK


@pytest.mark.parametrize(
    ("moment", "language", "said"),
    [
        ("2027-01-05", "en", "Tue 5 Jan"),
        ("2027-01-10T23:30:00+08:00", "zh", "1月10日周日"),
        ("2026-12-31", "en", "Thu 31 Dec 2026"),
        ("2026-12-31", "zh", "2026年12月31日周四"),
    ],
)
def test_a_day_is_written_as_people_say_it(moment, language, said):
    assert render("{{ at | day }}", {"at": moment, "today": "2027-01-02", **PACK.speaking(language)}) == said


def test_what_is_no_date_is_a_fault():
    with pytest.raises(PackFault):
        render("{{ 'soon' | day }}", {"today": "2027-01-02", "language": "en"})


def clock(zone, now):
    return {"today": now[:10], "now": now, "_zone": zone, **PACK.speaking("en")}


SECONDS = int(datetime(2027, 1, 1, 17, 30, tzinfo=UTC).timestamp())


@pytest.mark.parametrize(
    "stamp",
    [
        "2027-01-01T17:30:00Z",
        "2027-01-01T17:30:00.000+0000",
        "2027-01-01T12:30:00-05:00[America/New_York]",
        "2027-01-01 17:30:00 UTC",
        "2027-01-01 12:30:00 -0500",
        "2027/01/02 01:30:00",
        "Fri, 01 Jan 2027 17:30:00 GMT",
        "Fri, 01 Jan 2027 17:30:00 -0000",
        SECONDS,
        SECONDS + 0.0,
        str(SECONDS),
        SECONDS * 1000,
    ],
)
def test_a_moment_falls_on_its_day_in_the_packs_zone(stamp):
    values = clock("Asia/Shanghai", "2027-01-09T01:30:00+08:00") | {"at": stamp}
    assert evaluate("[at | days_since, at | day, at | hours_until]", values) == [7, "Sat 2 Jan", -168]
    assert evaluate("at | local", values) == "2027-01-02T01:30:00+08:00"


@pytest.mark.parametrize("stamp", ["2027-01-02", "20270102", 20270102, "2027-01-03T02:00:00Z"])
def test_a_date_is_not_moved_west_of_greenwich(stamp):
    values = clock("America/New_York", "2027-01-09T09:00:00-05:00") | {"at": stamp}
    assert evaluate("at | days_since", values) == 7


@pytest.mark.parametrize("stamp", [None, "", 0, True, "01/02/2027", "last week"])
def test_a_moment_is_never_guessed(stamp):
    with pytest.raises(PackFault):
        evaluate("at | days_since", clock("UTC", "2027-01-09T09:00:00+00:00") | {"at": stamp})
