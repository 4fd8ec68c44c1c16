import pytest

from handrail.domain.templates import PackFault, render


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
    assert render("{{ at | day }}", {"at": moment, "today": "2027-01-02", "language": language}) == said


def test_what_is_no_date_is_a_fault():
    with pytest.raises(PackFault):
        render("{{ 'soon' | day }}", {"today": "2027-01-02", "language": "en"})
