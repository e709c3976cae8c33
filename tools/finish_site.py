"""Finish Quarto's site: bundle KaTeX, drop borrowed scripts, and index the book's terms."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from posixpath import normpath

from bs4 import BeautifulSoup, Tag

PARTS = "book", "further", "beyond"
# Quarto adds these to any page with an HTML output, in case it is a widget. None of ours is.
LOADERS = re.compile(
    r'<script src="https://[^"]*/(?:require|jquery)\.min\.js"[^>]*></script>'
    r"|<script[^>]*>define\('jquery'.*?</script>"
)


def bundle_katex(site: Path, package: Path) -> None:
    home = site / "site_libs" / "katex"
    (home / "fonts").mkdir(parents=True, exist_ok=True)
    for name in "dist/katex.min.js", "dist/katex.min.css", "LICENSE":
        shutil.copy(package / name, home)
    for font in package.glob("dist/fonts/*.woff2"):
        shutil.copy(font, home / "fonts")


def drop_loaders(site: Path) -> None:
    for page in site.rglob("*.html"):
        page.write_text(LOADERS.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")


def parsed(page: Path) -> BeautifulSoup:
    return BeautifulSoup(page.read_bytes(), "html.parser")


def glossary_terms(site: Path) -> Iterator[tuple[str, str]]:
    """Each term, its Chinese and its other names in italics, with the section it links to."""
    for row in parsed(site / "guides" / "notation.html").select("#terms tbody tr"):
        term, chinese, meaning = row.select("td")
        links = [(a.text, normpath(f"guides/{a['href']}")) for a in term.select("a")]
        yield from links
        words = chinese.text.split("、")
        for i, word in enumerate(words):
            yield word, links[i if len(words) == len(links) else 0][1]
        yield from ((other.text, links[0][1]) for other in meaning.select("em"))


def defined_terms(site: Path) -> Iterator[tuple[str, str]]:
    """A chapter defines a term by putting it in bold, with its Chinese in brackets after it."""
    for page in sorted(page for part in PARTS for page in site.glob(f"{part}/*.html")):
        for bold in parsed(page).select("main strong"):
            if chinese := re.match(r"\s*\(([^)]*[\u4e00-\u9fff])\)", str(bold.next_sibling)):
                section = bold.find_parent("section")
                anchor = f"#{section['id']}" if isinstance(section, Tag) else ""
                href = page.relative_to(site).as_posix() + anchor
                yield from ((bold.text, href), (chinese[1], href))


def index_terms(site: Path) -> None:
    """Give each term an entry whose title it is, since an exact title outranks any mention."""
    index = site / "search.json"
    entries = [
        e for e in json.loads(index.read_bytes()) if not e["objectID"].startswith("term ")
    ]
    by_href = {entry["href"]: entry for entry in entries}
    terms: dict[str, object] = {}
    for term, href in [*glossary_terms(site), *defined_terms(site)]:
        page, _, anchor = href.partition("#")
        taught = by_href.get(href) or by_href[page]
        place = [*(taught.get("crumbs") or [taught["title"]]), taught["section"]]
        entry = {
            "objectID": f"term {term}",
            # Quarto groups results by what comes before the #, and heads a group with any
            # result that has no #. So the terms get a query, and each of them a #.
            "href": f"{page}?term#{anchor}",
            "title": term,
            "section": "",
            "text": f"Where {term} is taught",
            "crumbs": [part for part in place if part][-2:],  # shown, but not searched
        }
        terms.setdefault(term.lower(), entry)
    index.write_text(json.dumps([*terms.values(), *entries]), encoding="utf-8")


if __name__ == "__main__":
    built, katex = map(Path, sys.argv[1:])
    bundle_katex(built, katex)
    drop_loaders(built)
    index_terms(built)
