import re
from pathlib import Path

from docs import diagrams
from handrail.settings import Settings

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def test_the_diagrams_match_the_tables():
    assert diagrams.PAGE.read_text() == diagrams.page()


def test_every_setting_is_listed():
    listed = (ROOT / "docs/settings.md").read_text() + (ROOT / "docs/conversations.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in listed] == []


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    links = {page: re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()) for page in PAGES}
    assert [(page.name, to) for page in PAGES for to in links[page] if not (page.parent / to).exists()] == []
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links[PAGES[0]])
