"""The book as one PDF: the site's own pages, through Quarto's Pandoc and Typst."""

import re
from base64 import b64decode
from pathlib import Path
from posixpath import dirname, join, normpath
from tempfile import TemporaryDirectory

from bs4 import BeautifulSoup, Tag

from website.pages import chapters, one, parsed
from website.runtime import HERE, quarto

PART_TITLES = {
    "book": "I. C4.5, derived",
    "further": "II. The real program",
    "beyond": "III. Beyond C4.5",
    "engine": "IV. The engine",
    "guides": "Reference",
}
APPENDICES = "guides/notation.html", "guides/sources.html"
FOR_SCREENS = "script, style, button, c45-answer, nav, .quarto-title-meta, colgroup, pre code a"
STILL = "On the site, you can step through this. Here is its outcome."


def exercise_of(fold: Tag) -> str:
    """The start of the exercise that a fold belongs to, such as "3. Write."."""
    return str(fold.find_previous(string=re.compile(r"^\d+\. [A-Z]")) or "")


def label_of(page: str, anchor: str = "") -> str:
    """A label that is unique in the whole book."""
    return re.sub(r"[^a-z0-9]+", "-", f"{page.removesuffix('.html')} {anchor}".strip())


def relink(main: Tag, name: str, names: list[str]) -> None:
    """Point each link at a place in the PDF, or keep only its words."""
    for section in main.select("section[id]"):
        one(section, "h2, h3, h4")["data-label"] = label_of(name, str(section["id"]))
    one(main, "h1")["data-label"] = label_of(name)
    for tag in main.select("[id]"):
        del tag["id"]
    for tag in main.select("[data-label]"):
        tag["id"] = tag["data-label"]
    for link in main.select("a[href]"):
        path, _, anchor = str(link["href"]).partition("#")
        target = normpath(join(dirname(name), path)) if path else name
        if target in names:
            link["href"] = f"#{label_of(target, anchor)}"
        elif "://" not in path:
            link.append(" (on the site)")
            link.unwrap()


def choose_code(main: Tag) -> None:
    """Keep the open code, and an answer in code if the exercise has no other."""
    answered = {exercise_of(s) for s in main.select("summary") if s.text.strip() == "Answer"}
    for fold in main.select(".code-fold"):
        summary, code = one(fold, "summary"), one(fold, "pre")
        if fold.has_attr("open"):
            summary.extract()
        elif code.text.startswith("# Answer") and (
            "Write" in exercise_of(fold) or exercise_of(fold) not in answered
        ):
            summary.string = "Answer, in code"
            code.string = re.sub(r"\A# Answer.*\n|\nassert practice.*", "", code.text).strip()
        else:
            fold.extract()
    for part in main.select(".cell-output, .cell .sourceCode"):
        if part.text.strip().startswith(("Your turn:", "practice.quiz(")):
            part.extract()


def gather_answers(page: BeautifulSoup, main: Tag) -> None:
    """Move each answer to the end of its chapter, and open every other fold."""
    answers = []
    for summary in main.select("summary"):
        assert (fold := summary.parent)
        title = summary.text.strip()
        if title.startswith(("Answer", "Common")) and fold.find_parent(id="exercises"):
            summary.string = f"Exercise {exercise_of(fold).partition('.')[0]}: {title.lower()}"
            answers.append(fold)
        elif title == "Solution" and (problem := fold.find_parent("details")):
            summary.string = one(problem, "summary").text.partition(":")[0]
            answers.append(fold)
    if answers:
        main.extend([page.new_tag("h2", string="Answers"), *answers])
    for part in main.select("summary, details"):
        part.name = "h5" if part.name == "summary" else "div"


def save_pictures(main: Tag, source: Path, folder: Path) -> None:
    for picture in main.select("img"):
        address = str(picture["src"])
        _, is_inline, data = address.partition(";base64,")
        content = b64decode(data) if is_inline else (source / address).read_bytes()
        file = folder / f"{len(list(folder.iterdir()))}.png"
        file.write_bytes(content)
        pixels, alt = int(str(picture.get("width", "640"))), str(picture.get("alt", ""))
        per_cent = min(pixels // 7, 100)  # of the text, which is 700 pixels wide on the site
        picture.attrs = {"src": file.name, "alt": alt, "width": f"{per_cent}%"}


def for_typst(tex: str) -> str:
    """A formula without what Pandoc would space wrongly: thousands, and the size of a set."""
    tex = re.sub(r"\d+(\{,\}\d{3})+", lambda n: rf"\text{{{n[0].replace('{,}', ',')}}}", tex)
    return re.sub(r"(?<!\\)\|([^|\s]+)\|", r"\\left|\1\\right|", tex)


def chapter_html(site: Path, name: str, names: list[str], folder: Path) -> str:
    """A page's own content, in HTML that Pandoc reads."""
    page = parsed(site / name)
    main = one(page, "main")
    choose_code(main)
    for part in main.select(FOR_SCREENS):
        part.extract()
    for stepper in main.select("c45-stepper"):
        one(stepper, "p").extract()
        stepper.insert_before(parsed(f"<p><em>{STILL}</em></p>"))
    for cell in main.select("td, th"):  # Typst would take "+ gain" for an item of a list
        if re.match(r"([-+=/]|\d+\.) ", cell.text.strip()):
            cell.insert(0, "\N{WORD JOINER}")
    for code in main.select("td code"):  # a long name may break between its words
        code.string = re.sub("(?<=[a-z])(?=[A-Z])", "\u200b", code.text)
    gather_answers(page, main)
    relink(main, name, names)
    save_pictures(main, (site / name).parent, folder)
    for formula in main.select(".math"):
        mode = "; mode=display" if "display" in formula["class"] else ""
        formula.replace_with(
            page.new_tag("script", type=f"math/tex{mode}", string=for_typst(formula.text))
        )
    for block in main.select("pre"):
        kind = "python" if "python" in block.get_attribute_list("class") else "output"
        block.attrs, block.string = {"class": kind}, block.text
    for box in main.select("div, section, header, figure, c45-stepper"):
        box.attrs, box.name = {}, "div"
    return main.decode_contents()


def write_book(site: Path) -> None:
    names, parts, titles = [*chapters(), *APPENDICES], [], dict(PART_TITLES)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in names:
            if name != names[0] and (title := titles.pop(dirname(name), "")):
                parts.append(f"<h6>{title}</h6>")  # book.typ makes a part's page of it
            parts.append(chapter_html(site, name, names, folder))
        (folder / "book.html").write_text("".join(parts), encoding="utf-8")
        options = ["--from=html-auto_identifiers-native_divs", "--wrap=none", "-o", "book.typ"]
        quarto(folder, "pandoc", "book.html", f"--template={HERE / 'book.typ'}", *options)
        quarto(folder, "typst", "compile", "book.typ", str(site / "c45-derived.pdf"))
