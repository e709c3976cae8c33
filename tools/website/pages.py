"""What each of Quarto's pages gains: scripts, a notebook to download, and live parts."""

import re
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from bs4 import BeautifulSoup, Tag

from c45_nbdev.language import speaking, tr
from c45_nbdev.show.html import render
from website.languages import link_languages, translations
from website.runtime import ROOT
from website.workbench import chapter_link, form_html

PARTS = "book", "further", "beyond", "engine"
# Quarto adds two loaders to any page with an HTML output, in case it is a widget. None of ours
# is. Its third script here sets the formulas, which site.js does earlier.
UNWANTED = re.compile(
    r'<script src="https://[^"]*/(?:require|jquery)\.min\.js"[^>]*></script>'
    r"|<script[^>]*>define\('jquery'.*?</script>"
    r'|<script>document.addEventListener\("DOM[^\n]*\n var mathElements(?s:.*?)</script>'
)
DOWNLOADS = """
<p class="downloads"><a href="../notebooks/{{ notebook }}" download>{{ words[0] }}</a>
<a href="../guides/install.html">{{ words[1] }}</a>
<a href="../c45-derived.pdf">{{ words[2] }}</a></p>
"""
INVITATION = """
<div class="invitation">
<a class="button main" href="{{ link|e }}">{{ button }}</a><p>{{ about }}</p></div>
"""
NEEDS_NOTEBOOK = '<p class="on-screen"><i>{{ text }}</i></p>'


def parsed(html: str | Path) -> BeautifulSoup:
    text = html.read_text(encoding="utf-8") if isinstance(html, Path) else str(html)
    return BeautifulSoup(UNWANTED.sub("", text), "html.parser")


def one(page: Tag, selector: str) -> Tag:
    found = page.select_one(selector)
    assert found, selector
    return found


def chapters() -> dict[str, Path]:
    """Each page of the book with its notebook, in order. A page's name has no number."""
    notebooks = (path for part in PARTS for path in sorted(ROOT.glob(f"nbs/{part}/*.ipynb")))
    return {f"{p.parent.name}/{p.stem.partition('_')[2]}.html": p for p in notebooks}


def without_folds_or_links(markdown: str) -> str:
    """A chapter's text for use outside the book. Answers go, and a link keeps its words."""
    markdown = re.sub(r"(?s)<details>.*?</details>", "", markdown)
    return re.sub(r"\[([^\[\]]+)\]\([^()\s]+\)", r"\1", markdown)


def copy_notebooks(site: Path) -> None:
    """Each chapter's notebook, and one archive of them all, in which their links work."""
    guides = [*ROOT.glob("nbs/guides/*.ipynb"), *ROOT.glob("nbs/guides/*.py")]
    book = [*chapters().values(), *ROOT.glob("nbs/zh/*.ipynb")]
    with ZipFile(site / "c45-notebooks.zip", "w", ZIP_DEFLATED) as archive:
        for path in [*book, *guides, *ROOT.glob("nbs/*.ipynb")]:
            archive.write(path, "c45-notebooks" / path.relative_to(ROOT / "nbs"))
    for path in book:
        (folder := site / "notebooks" / path.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, folder)


def add_contents(page: BeautifulSoup) -> None:
    """Quarto hides a page's contents on a phone, so it gets a folded copy of them."""
    if len(links := page.select("#TOC > ul > li > a")) >= 3:
        items = [(link["href"], link.text) for link in links]
        fold = '<details class="contents"><summary>{{ heading }}</summary><ul>'
        fold += '{% for href, text in items %}<li><a href="{{ href|e }}">{{ text }}</a></li>'
        fold += "{% endfor %}</ul></details>"
        contents = render(fold, heading=tr("On this page"), items=items)
        one(page, "#title-block-header").insert_after(parsed(contents))


def mark_exercises(page: BeautifulSoup) -> None:
    """Mark each cell that the reader completes. The site's script puts an editor there."""
    for cell in page.select("[data-section=exercises] .cell"):
        code = cell.select_one("pre code")
        if code and re.match(r"def .*: \.\.\.", code.text) and "check_function" in code.text:
            cell["data-exercise"] = code.text
    for label in page.select("[data-section=exercises] p > strong:first-child"):
        paragraph = label.find_parent("p")
        following = paragraph and paragraph.find_next_sibling()
        is_bare = following and not following.has_attr("data-exercise")
        if tr("Write.") in label.text and following and is_bare:
            advice = tr("This uses the chapter's cells, so write it in the notebook.")
            following.insert_before(parsed(render(NEEDS_NOTEBOOK, text=advice)))


def finish_chapter(page: BeautifulSoup, name: str, notebook: Path) -> None:
    place = notebook.relative_to(ROOT / "nbs").as_posix()
    words = tr("Download this notebook"), tr("How to run it"), tr("The book as a PDF")
    downloads = render(DOWNLOADS, notebook=place, words=words)
    one(page, "#title-block-header").append(parsed(downloads))
    mark_exercises(page)
    if section := page.select_one("[data-section=try-another-table]"):
        link = chapter_link(Path(name).stem, one(section, ".cell pre code").text)
        about = tr(
            "Type or paste your own table there. Nothing needs to be installed. "
            "The rest of this section is for the notebook."
        )
        button = tr("Open the workbench at this step")
        invitation = render(INVITATION, link=link, button=button, about=about)
        one(section, "h2").insert_after(parsed(invitation))


def finish_pages(site: Path, wheel: Path) -> None:
    # A notebook cannot link to what only the site has, so it marks the words for the link.
    files = {"notebooks": "c45-notebooks.zip", "pdf": "c45-derived.pdf"}
    files["wheel"], book = wheel.relative_to(site).as_posix(), chapters()
    book |= {
        ours: ROOT / "nbs" / "zh" / book[theirs].name
        for theirs, ours in translations(site).items()
        if theirs in book
    }
    for path in site.rglob("*.html"):
        page, name = parsed(path), path.relative_to(site).as_posix()
        script = (top := "../" * name.count("/")) + "site_libs/c45/site.js"
        one(page, "head").append(page.new_tag("script", type="module", src=script))
        for sheet in page.select("link.quarto-color-alternate"):
            sheet["media"] = "screen"  # so that paper gets the light theme
        with speaking("zh" if name.startswith("zh/") else "en"):
            link_languages(page, name, site)
            add_contents(page)
            if name in book:
                finish_chapter(page, name, book[name])
            for place in page.select("div#workbench"):
                place.replace_with(parsed(form_html(top)))
        for words in page.select("span[data-file]"):
            file = str(words["data-file"])
            words.name, words["href"] = "a", top + files.get(file, file)
            if not file.endswith((".html", ".pdf")) and "." in file:
                words["download"] = ""
        path.write_text(str(page), encoding="utf-8")
