"""What joins a page to its translation: the switch, the sections, and the scripts' messages."""

import json
from functools import cache
from pathlib import Path
from posixpath import dirname, relpath

from bs4 import BeautifulSoup
from edition.catalogue import english_of, in_script

from c45_nbdev.language import language_now, tr
from website.runtime import HERE


def translations(site: Path) -> dict[str, str]:
    """Each English page that has a Chinese one, with that page."""
    names = sorted(path.name for path in site.glob("zh/*.html"))
    return {(n if n == "workbench.html" else f"book/{n}"): f"zh/{n}" for n in names}


def twin_of(site: Path, name: str) -> str | None:
    """The same page in the other language, if there is one."""
    pairs = translations(site)
    return (pairs | {chinese: english for english, chinese in pairs.items()}).get(name)


@cache
def twin_sections(site: Path, name: str) -> dict[str, str]:
    """Each section of a page, with the one that stands in its place in the other language."""

    def sections(name: str) -> list[str]:
        page = BeautifulSoup((site / name).read_text("utf-8"), "html.parser")
        return [str(section["id"]) for section in page.select("main section.level2")]

    twin = twin_of(site, name)
    # From the end, so that the exercises stay paired while a new section waits for its Chinese
    return dict(zip(sections(name)[::-1], sections(twin)[::-1])) if twin else {}


def link_languages(page: BeautifulSoup, name: str, site: Path) -> None:
    """Add the switch. Each section gets its English name, and the name of its twin."""
    twin, is_chinese = twin_of(site, name), language_now() == "zh"
    for section in page.select("main section.level2"):
        section["data-section"] = own = str(section["id"])
        if same := twin_sections(site, name).get(own):
            section["data-twin"], section["data-section"] = same, same if is_chinese else own
    if not (main := page.main) or not (twin or name == "index.html"):
        return
    code, words = ("en", "English") if is_chinese else ("zh-Hans", "中文")
    address = relpath(twin or "zh/plan.html", dirname(name) or ".")
    link = {"class": "language", "href": address, "lang": code, "hreflang": code}
    main.insert(0, page.new_tag("a", attrs=link, string=words))
    if is_chinese:
        for cell in main.select("[data-english]"):  # Quarto copies each cell's metadata
            del cell["data-english"]
        notice = tr("A language model translated this page from the English.")
        main.append(page.new_tag("p", attrs={"class": "translated"}, string=notice))
        used = (english_of(m) for path in HERE.glob("scripts/*.js") for m in in_script(path))
        messages = json.dumps({text: tr(text) for text in sorted(used)}, ensure_ascii=False)
        main.insert_after(
            page.new_tag("script", id="c45-messages", type="application/json", string=messages)
        )
