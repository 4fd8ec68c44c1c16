import re
from pathlib import Path

from docs import diagrams
from handrail.settings import Settings

ROOT = Path(__file__).parents[2]
INDEX = ROOT / "docs/README.md"
TOPICS = sorted(ROOT.glob("docs/*/*.md"))
PAGES = [ROOT / "README.md", INDEX, *TOPICS]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def links(page):
    """The file and the anchor of each link within the repository."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / to).resolve() if to else page, anchor) for to, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_diagrams_match_the_tables():
    assert diagrams.PAGE.read_text() == diagrams.page()


def test_every_setting_is_listed():
    listed = prose(ROOT / "docs/reference/settings.md")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in listed] == []


def test_links_lead_to_a_file_and_a_heading():
    broken = [
        (page.name, to.name, anchor)
        for page in PAGES
        for to, anchor in links(page)
        if not to.exists() or (anchor and anchor not in anchors(to))
    ]
    assert broken == []


def test_the_index_lists_every_page():
    assert set(TOPICS) - {to for to, _ in links(INDEX)} == set()


def test_the_source_paths_that_pages_name_exist():
    path = r"`((?:activities|benchmarks|docs|handrail|packs|starter|tests|workflows)/[\w/.-]*)`"
    named = {name for page in PAGES for name in re.findall(path, prose(page))}
    to_be_made = {"workflows/released/v2"}
    assert {name for name in named - to_be_made if not (ROOT / name).exists()} == set()
