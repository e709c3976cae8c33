"""What joins a page to its translation: the switch, the sections, and the scripts' messages."""

import json
from pathlib import Path
from posixpath import dirname, relpath

from bs4 import BeautifulSoup
from edition.catalogue import english_of, in_script

from c45_nbdev.language import language_now, tr
from website.runtime import HERE

SECTIONS = "main section.level2"


def translations(site: Path) -> dict[str, str]:
    """Each English page that has a Chinese one, with that page."""
    names = [path.name for path in site.glob("zh/*.html")]
    return {
        name if name == "workbench.html" else f"book/{name}": f"zh/{name}" for name in names
    }


def link_languages(page: BeautifulSoup, name: str, site: Path) -> None:
    """Add the switch. Each section gets its English name, and the name of its twin."""
    pairs, is_chinese = translations(site), language_now() == "zh"
    twin = (pairs | {ours: theirs for theirs, ours in pairs.items()}).get(name)
    other = BeautifulSoup((site / twin).read_text("utf-8") if twin else "", "html.parser")
    for section in page.select(SECTIONS):
        section["data-section"] = section["id"]
    for section, same in zip(page.select(SECTIONS), other.select(SECTIONS)):
        section["data-twin"] = same["id"]
        section["data-section"] = (same if is_chinese else section)["id"]
    if not (main := page.main) or not (twin or name == "index.html"):
        return
    code, words = ("en", "English") if is_chinese else ("zh-Hans", "中文")
    address = relpath(twin or "zh/plan.html", dirname(name) or ".")
    link = {"class": "language", "href": address, "lang": code, "hreflang": code}
    main.insert(0, page.new_tag("a", attrs=link, string=words))
    if is_chinese:
        notice = tr("A language model translated this page from the English.")
        main.append(page.new_tag("p", attrs={"class": "translated"}, string=notice))
        used = (english_of(m) for path in HERE.glob("scripts/*.js") for m in in_script(path))
        messages = json.dumps({text: tr(text) for text in sorted(used)}, ensure_ascii=False)
        main.insert_after(
            page.new_tag("script", id="c45-messages", type="application/json", string=messages)
        )
