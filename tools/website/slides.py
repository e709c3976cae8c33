"""Slides for Part I. An outline names pieces of its chapter, and Quarto sets them.

In an outline, `# ` starts a slide and gives its title. Each other line names one piece:

    some words         the sentence, item, table or formula that holds them
    some words +2      that, and the next two
    output: some code  the output of the cell that holds it
    still: some code   the picture that stands in for that cell's stepper
    code: some code    that cell's own code

So a slide has no text of its own but its title, and a piece that is gone fails the build.
"""

import json
import re
import shutil
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from c45_nbdev.show.html import render
from website.pages import without_folds_or_links
from website.runtime import HERE, ROOT, bundle_katex, quarto

OUTLINES = sorted(HERE.glob("slides/outlines/*.txt"))
SENTENCE_END = r"(?:(?<=[.?!])|(?<=[.?!]\*\*))(?<!\d\.\*\*) (?=[A-Z*`$])"
ITEM = r"^(?:-|\d\.) "
CHINESE = r" \([^()]*[\u4e00-\u9fff][^()]*\)"  # a term's Chinese name, in brackets
FENCE = r"(?s)~~~text\n(.*?)\n~~~"
LINK_WORD = r"^(?:So|But|Then|For example,) (\w)"
PICTURE = '<img src="data:image/png;base64,{{ png }}" alt="{{ alt|e }}" width="{{ width }}">'
TALL_PICTURE = 1.45  # its width over its height


class Piece(NamedTuple):
    """A part of a chapter, as Quarto's Markdown."""

    key: str  # what an outline's line is sought in
    markdown: str
    kind: str = ""  # "output", "still" or "code", if it comes from a code cell
    is_tall: bool = False  # if so, it stands beside the rest of its slide


def raw(html: str) -> str:
    return f"````{{=html}}\n{html}\n````"


def text_pieces(source: str) -> Iterator[Piece]:
    source = re.sub(CHINESE, "", without_folds_or_links(source))
    for fence in re.findall(FENCE, source):
        yield from (Piece(lines, f"```steps\n{lines}\n```") for lines in fence.split("\n\n"))
    for block in re.split(r"\n\n+", re.sub(FENCE, "", source).strip()):
        if block.startswith(("|", "$$")):
            yield Piece(block, block)
        elif re.match(ITEM, block):
            yield from (Piece(item, item) for item in block.splitlines())
        elif not block.startswith(("#", ">")):
            block = re.sub(r"^\*\*\d+\. [\w ]+\.\*\* ", "", block)  # an exercise's label
            yield from (Piece(words, words) for words in re.split(SENTENCE_END, block))


def output_pieces(cell: NotebookNode) -> Iterator[Piece]:
    output, key, kind = cell.outputs[-1], cell.source, "output"
    html = output.get("data", {}).get("text/html", "")
    if "c45-stepper" in html:
        yield Piece(key, raw(html), kind)
        kind = "still"
    if "image/png" in output.get("data", {}):
        png, about = output.data["image/png"].strip(), output.metadata["image/png"]
        is_tall = about["width"] < TALL_PICTURE * height_of(png)
        yield Piece(key, raw(render(PICTURE, png=png, **about)), kind, is_tall)
    elif html:
        table = re.sub(r'(?s)<style.*?</style>| (style|border)="[^"]*"', "", html)
        rows, cells = html.count("<tr"), len(re.findall("<t[dh][ >]", html))
        yield Piece(key, raw(table), kind, is_tall=rows > 9 and cells < 7 * rows)
    else:
        text = output.get("text") or output.data["text/plain"]
        yield Piece(key, f"```\n{text.rstrip()}\n```", kind)


def height_of(png: str) -> float:
    """A picture's height on the site, which is half its pixels."""
    return int.from_bytes(b64decode(png[:32])[20:24]) / 2


def pieces_of(notebook: NotebookNode) -> Iterator[Piece]:
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            yield from text_pieces(cell.source)
        elif not re.match(r"#\| hide|# Answer", cell.source):
            code = re.sub(r"(?m)^#\|.*\n", "", cell.source)
            yield Piece(code, f"```python\n{code}\n```", "code")
            yield from output_pieces(cell) if cell.outputs else []


def named(line: str, pieces: list[Piece]) -> list[Piece]:
    """The pieces that a line of an outline names."""
    found = re.fullmatch(r"(?:(output|still|code): )?(.*?)(?: \+(\d))?", line)
    assert found
    kind, words, more = found[1] or "", found[2], int(found[3] or 0)
    places = [i for i, piece in enumerate(pieces) if piece.kind == kind and words in piece.key]
    if len(places) != 1:
        raise ValueError(f"{len(places)} pieces of the chapter fit {line!r}.")
    return pieces[places[0] : places[0] + more + 1]


def slide(text: str, pieces: list[Piece]) -> str:
    title, *lines = text.strip().splitlines()
    tall, rest = list[str](), list[str]()
    for line in lines:
        some = named(line, pieces)
        is_list = len(some) > 1 and re.match(ITEM, some[0].markdown)
        joined = ("\n" if is_list else " ").join(piece.markdown for piece in some)
        joined = joined if is_list else re.sub(ITEM, "", joined)
        joined = re.sub(LINK_WORD, lambda word: word[1].upper(), joined)  # it links to nothing
        (tall if some[0].is_tall else rest).append(joined)
    body = "\n\n".join(rest)
    if tall:
        return f"## {title} {{.beside}}\n\n::: tall\n{tall[0]}\n:::\n\n::: rest\n{body}\n:::"
    return f"## {title}\n\n::: rest\n{body}\n:::"


def deck(outline: Path) -> str:
    """A chapter's slides, as Quarto's Markdown."""
    notebook = nbformat.read(ROOT / "nbs" / "book" / f"{outline.stem}.ipynb", as_version=4)
    title, subtitle = re.findall(r"(?m)^[#>] (.*)", notebook.cells[0].source)
    pieces, (_, *slides) = list(pieces_of(notebook)), re.split(r"(?m)^# ", outline.read_text())
    try:
        body = "\n\n".join(slide(text, pieces) for text in slides)
    except ValueError as error:
        raise ValueError(f"{outline.name}: {error}") from None
    front = {"title": title.replace(".", "\\.", 1), "subtitle": subtitle}
    return f"---\n{json.dumps(front)}\n---\n\n{body}\n"


def write_slides(site: Path) -> None:
    """The slides as pages of the site, and as an archive that works with no network."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "slides")
        shutil.copytree(HERE / "slides", folder, ignore=shutil.ignore_patterns("outlines"))
        for outline in OUTLINES:
            page = folder / f"{outline.stem.partition('_')[2]}.qmd"
            page.write_text(deck(outline), encoding="utf-8")
        quarto(folder, "render")
        shutil.copytree(folder / "_output", site / "slides")
    bundle_katex(site / "slides" / "libraries" / "katex")
    shutil.make_archive(str(site / "c45-slides"), "zip", site, "slides")
