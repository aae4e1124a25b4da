"""Checks that the links, anchors and repository paths in README.md and docs/ resolve."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REPOSITORY_PATH_PATTERN = re.compile(
    r"`((?:benchmarks|docs|engine|i18n|plugin|release|resources|tests|training)/[\w./*-]*)`"
)
# The reader of adding-a-trait.md creates this module.
EXAMPLE_PATHS = {"engine/extraction/extractors/nir_std.py"}


def read_prose(page):
    """Return the text of `page` without its fenced code blocks."""
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def list_anchors(page):
    """Return the anchors that GitHub generates for the headings of `page`."""
    headings = re.findall(r"(?m)^#+ (.+)$", read_prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def find_broken_links(page):
    broken_links = []
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", read_prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in list_anchors(target)):
            broken_links.append(link)
    return broken_links


def find_missing_paths(page):
    """Return the backticked paths or globs that match nothing, relative to the repository root."""
    return [
        path
        for path in REPOSITORY_PATH_PATTERN.findall(read_prose(page))
        if path not in EXAMPLE_PATHS and not any(ROOT.glob(path))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_and_anchors_resolve(page):
    assert find_broken_links(page) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_repository_paths_exist(page):
    assert find_missing_paths(page) == []


def test_readme_links_every_page():
    readme = read_prose(ROOT / "README.md")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_broken_references_are_reported(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `run.json` key\n[a](#a-runjson-key) [b](page.md#absent) [c](absent.md)\n"
        "`engine/io/` `engine/absent.py` `t/ha`\n"
    )
    assert find_broken_links(page) == ["page.md#absent", "absent.md"]
    assert find_missing_paths(page) == ["engine/absent.py"]
