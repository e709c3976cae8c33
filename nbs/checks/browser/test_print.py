"""A chapter printed by the browser, and the book's own PDF."""

import io
import re
import unicodedata
from itertools import product

import nbformat
import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader

from c45_nbdev import C45Classifier, evaluate


def squeezed(text):
    return re.sub(r"\s+", "", unicodedata.normalize("NFKC", text))


def text_of(pdf):
    return squeezed("".join(page.extract_text() for page in PdfReader(pdf).pages))


def long_lines(built, pattern):
    """The lines of exported code that are most likely to be cut."""
    notebooks = (nbformat.read(path, 4) for path in built.parent.glob(f"nbs/{pattern}.ipynb"))
    cells = [c.source for n in notebooks for c in n.cells if c.source.startswith("#| exports")]
    lines = [line for cell in cells for line in cell.splitlines() if len(line) > 85]
    assert lines
    return [line for line in lines if line.isascii()]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_chapter_prints_whole(laptop, built, scheme):
    laptop.emulate_media(color_scheme=scheme)
    laptop.goto("book/cuts.html")
    laptop.get_by_label("Your code").first.wait_for()
    text = text_of(io.BytesIO(laptop.pdf(format="A4")))
    assert not [line for line in long_lines(built, "book/06*") if squeezed(line) not in text]
    assert text.count("Theansweris") == 2 and "defboundaries(values,labels):" in text
    for button in "Another problem", "Start again", "Your answer", "Download this", "Back Next":
        assert squeezed(button) not in text
    assert laptop.locator("details:has(c45-answer)[open]").count() == 1  # as it was before
    laptop.emulate_media(media="print")
    assert laptop.locator(".on-paper img").is_visible()
    ink = laptop.evaluate("getComputedStyle(document.querySelector('main p')).color")
    assert max(map(int, re.findall(r"\d+", ink)[:3])) < 100


def test_the_workbench_prints_only_the_working(laptop):
    laptop.goto("workbench.html#book=golf")
    laptop.locator("#result h2").first.wait_for()
    text = text_of(io.BytesIO(laptop.pdf(format="A4")))
    assert "Thefinaltree" in text and "Copyas" not in text and "Whatyoucanpaste" not in text


def test_the_book_is_one_pdf(built):
    text = text_of(pdf := built / "c45-derived.pdf")
    titles = [entry.title for entry in PdfReader(pdf).outline if not isinstance(entry, list)]
    numbers = [title.partition(".")[0] for title in titles if re.match(r"E?\d+\.", title)]
    assert numbers == [*map(str, range(1, 28)), "E1", "E2", "E3"]
    lost = [line for line in long_lines(built, "b*/*") if squeezed(line) not in text]
    assert not lost and "信息增益" in text and "\\frac" not in text
    assert "+gainratio" in text.replace("\N{WORD JOINER}", "")  # a row of the scoreboard
    pages = [path.read_text("utf-8") for path in built.glob("b*/*.html")]
    assert text.count("Theansweris") >= sum(page.count("<c45-answer ") for page in pages) > 25


def test_the_long_glossary_goes_on_to_another_page(built):
    """Typst piles up the rows of a table that may not break."""
    pages = [
        squeezed(p.extract_text()) for p in PdfReader(built / "c45-derived.pdf").pages[-8:]
    ]
    rows = "onerowofthetable", "classesthatwererecordedwrongly"
    first, last = ([row in page for page in pages].index(True) for row in rows)
    assert first < last


def test_a_report_prints_sixteen_leaves_whole_and_large_enough(laptop):
    """One tree is a chain, one is bushy with long names, and one is small enough to draw."""
    stripes = pd.DataFrame({"months_since_last_order": np.arange(16.0).repeat(30)})
    names = [f"average_monthly_spending_in_category_{i}" for i in range(4)]
    bits = pd.DataFrame(list(product([0.5, 1.5], repeat=4)) * 30, columns=names)
    for X, n in (stripes, 16), (bits, 16), (bits.iloc[:, :2], 4):
        y = X.sum(axis=1).mod(2).map({0: "stays", 1: "leaves"})
        model = C45Classifier("textbook").fit(X, y)
        assert model.n_leaves_ == n
        laptop.set_content(evaluate(model, X, y).to_html())
        for paper in "A4", "Letter":
            pages = PdfReader(io.BytesIO(laptop.pdf(format=paper))).pages
            (page,) = [p for p in pages if "Startatthetop" in squeezed(p.extract_text())]
            sizes = []

            def note(text, outer, inner, _, size, sizes=sizes):
                sizes += [size * abs(outer[0] * inner[0])] * bool(text.strip())

            text = page.extract_text(visitor_text=note)
            assert 8 <= min(sizes) < 11
            assert text.count("≤") == text.count(">") == n - 1
