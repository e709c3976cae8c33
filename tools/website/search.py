"""Rewrite Quarto's search index: the book's terms first, plain snippets, and no source."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from itertools import chain
from pathlib import Path
from posixpath import normpath
from typing import Any, TypeAlias

from bs4 import Tag

from c45_nbdev.language import language_now, speaking, tr
from website.languages import translations, twin_sections
from website.pages import chapters, one, parsed

Terms: TypeAlias = Iterator[tuple[str, str]]  # each with the address of its section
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


def glossary_terms(site: Path) -> Terms:
    """Each term, its Chinese and its other names in italics, with the section it links to."""
    for row in parsed(site / "guides" / "notation.html").select("#terms tbody tr"):
        term, chinese, meaning = row.select("td")
        links = [(a.text, normpath(f"guides/{a['href']}")) for a in term.select("a")]
        yield from links
        words = chinese.text.split("、")
        for i, word in enumerate(words):
            yield word, links[i if len(words) == len(links) else 0][1]
        yield from ((other.text, links[0][1]) for other in meaning.select("em"))


def defined_terms(site: Path, names: Iterable[str], brackets: str) -> Terms:
    """A chapter defines a term in bold, with its name in the other language after it."""
    for name in names:
        for bold in parsed(site / name).select("main strong"):
            if other := re.match(brackets, str(bold.next_sibling)):
                section = bold.find_parent("section")
                href = name + (f"#{section['id']}" if isinstance(section, Tag) else "")
                yield from ((bold.text, href), (other[1], href))


def chinese_terms(site: Path) -> Terms:
    """What the Chinese chapters define, and then the glossary's other names for it."""
    pages = translations(site)
    yield from defined_terms(site, pages.values(), r"（([A-Za-z][^，）]*)")
    for term, href in glossary_terms(site):
        page, _, anchor = href.partition("#")
        if page in pages:
            section = twin_sections(site, page).get(anchor)
            yield term, pages[page] + (f"#{section}" if section else "")


def term_entries(found: Terms, entries: dict[str, Any]) -> list[object]:
    """An entry for each term, whose title it is, since an exact title outranks any mention."""
    terms: dict[str, object] = {}
    for term, href in found:
        page, _, anchor = href.partition("#")
        taught = entries.get(href) or entries[page]
        place = [*(taught.get("crumbs") or [taught["title"]]), taught["section"]]
        entry = {
            "objectID": f"term {language_now()} {term}",
            # Quarto groups results by what comes before the #, and heads a group with any
            # result that has no #. So the terms' pages are spelt with ./, and each has a #.
            "href": f"./{page}#{anchor}",
            "title": term,
            "section": "",
            "text": tr("Where {term} is taught", term=term),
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
    defined = defined_terms(site, chapters(), r"\s*\(([^)]*[\u4e00-\u9fff])\)")
    terms = term_entries(chain(glossary_terms(site), defined), entries)
    with speaking("zh"):
        terms += term_entries(chinese_terms(site), entries)
    index.write_text(json.dumps([*terms, *entries.values()], ensure_ascii=False), "utf-8")
