"""Rewrite Quarto's search index: the book's terms first, plain snippets, and no source."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from html import escape
from pathlib import Path
from posixpath import normpath
from typing import Any

from bs4 import Tag

from website.pages import chapters, one, parsed

SIGNS = {"cdot": "·", "times": "×", "le": "≤", "ge": "≥", "ne": "≠", "approx": "≈", "pm": "±"}
SIGNS |= {"sum": "Σ", "sqrt": "√", "infty": "∞", "mid": "|", "dots": "…", "cdots": "…"}
SIGNS |= {"ldots": "…", "to": "→", "in": "∈"}
SIGNS |= {name: name for name in ("log", "ln", "max", "min", "exp", "sin", "cos")}
for letter in "alpha", "beta", "epsilon", "theta", "mu", "pi", "rho", "sigma", "chi":
    SIGNS[letter] = unicodedata.lookup(f"GREEK SMALL LETTER {letter}")


def plain_formula(tex: str) -> str:
    """A formula on one line, near enough for a snippet."""

    def fraction(found: re.Match[str]) -> str:
        parts = (part.strip("{}") for part in found.groups())
        return "/".join(f"({part})" if " " in part else part for part in parts)

    tex = re.sub(r"\\(?:begin|end)\{\w+\}|\\[,;!\\ ]|&", " ", tex.replace("{,}", ","))
    tex = re.sub(r"\\(?![td]?frac)([a-zA-Z]+)", lambda name: SIGNS.get(name[1], ""), tex)
    part = r"\s*(\{(?:[^{}]|\{[^{}]*\})*\}|\w)"
    for _ in range(2):  # a fraction may hold another
        tex = re.sub(rf"\\[td]?frac{part}{part}", fraction, tex)
    return re.sub(r"[\\{}]", "", tex.replace("_2 ", "₂ ").replace("^2", "²"))


@cache
def texts_of(page: Path) -> dict[str, str]:
    """The text of each section of a page. What comes before the first is under no name."""
    main, texts = one(parsed(page), "main"), {}
    for part in main.select("header, h2, .cell-output, .code-fold, script, style"):
        part.extract()
    for formula in main.select(".math"):
        formula.string = plain_formula(formula.text)
    for name, part in [*((s["id"], s) for s in main.select("section.level2")), ("", main)]:
        texts[str(name)] = escape(" ".join(part.extract().text.split()), quote=False)
    return texts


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
    for name in chapters():
        for bold in parsed(site / name).select("main strong"):
            if chinese := re.match(r"\s*\(([^)]*[\u4e00-\u9fff])\)", str(bold.next_sibling)):
                section = bold.find_parent("section")
                href = name + (f"#{section['id']}" if isinstance(section, Tag) else "")
                yield from ((bold.text, href), (chinese[1], href))


def term_entries(site: Path, entries: dict[str, Any]) -> list[object]:
    """An entry for each term, whose title it is, since an exact title outranks any mention."""
    terms: dict[str, object] = {}
    for term, href in [*glossary_terms(site), *defined_terms(site)]:
        page, _, anchor = href.partition("#")
        taught = entries.get(href) or entries[page]
        place = [*(taught.get("crumbs") or [taught["title"]]), taught["section"]]
        entry = {
            "objectID": f"term {term}",
            # Quarto groups results by what comes before the #, and heads a group with any
            # result that has no #. So the terms' pages are spelt with ./, and each has a #.
            "href": f"./{page}#{anchor}",
            "title": term,
            "section": "",
            "text": f"Where {term} is taught",
            "crumbs": [part for part in place if part][-2:],  # shown, but not searched
        }
        terms.setdefault(term.lower(), entry)
    return list(terms.values())


def rewrite_index(site: Path) -> None:
    index, entries = site / "search.json", {}
    for entry in json.loads(index.read_bytes()):
        page, _, anchor = entry["href"].partition("#")
        if not page.startswith("library/"):
            entries[entry["href"]] = entry | {"text": texts_of(site / page).get(anchor, "")}
    index.write_text(json.dumps([*term_entries(site, entries), *entries.values()]), "utf-8")
