"""Search, formulas, the reference pages, and every page on a phone."""

import io
import json
import re
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

OVERFLOWING = """() => [
  document.documentElement, ...document.querySelectorAll("main .katex-display")
].filter(box => box.scrollWidth > box.clientWidth + 1).map(
  box => box.querySelector(":scope > .katex annotation")?.textContent ?? "the page")"""


def first_result(page, term):
    box = page.locator("#quarto-search input")
    box.fill("")
    expect(page.locator(".search-result-link")).to_have_count(0)
    box.fill(term)
    return page.locator(".search-result-link").first


@pytest.mark.parametrize(
    ("term", "title", "section"),
    [
        ("pessimistic", "9. Pessimistic pruning", ""),
        ("unknown value", "7. Missing values", ""),
        ("信息增益", "2. Information gain", "conditional-entropy-and-gain"),
        ("Gain Ratio", "5. Gain ratio", "the-gain-ratio"),
        ("decision stump", "4. Evaluating a tree", "baselines"),
    ],
)
def test_search_leads_to_the_chapter(laptop, term, title, section):
    laptop.goto("index.html")
    first_result(laptop, term).click()
    expect(laptop.locator("h1.title")).to_have_text(title)
    assert laptop.url.partition("#")[2] == section
    expect(laptop.locator("#quarto-search input")).to_have_value(term)
    assert laptop.locator(".katex").count() and not laptop.locator(".katex-error").count()


@pytest.mark.parametrize(
    ("question", "chapter"),
    [
        ("how to calculate gain ratio", "ratio"),
        ("缺失值处理", "unknowns"),
        ("基尼系数", "gini"),
    ],
)
def test_a_question_finds_its_term(laptop, question, chapter):
    laptop.goto("index.html")
    assert f"/{chapter}.html" in first_result(laptop, question).get_attribute("href")


def test_search_in_chinese_a_letter_at_a_time(laptop):
    laptop.goto("index.html")
    laptop.locator("#quarto-search input").press_sequentially("信息增益率", delay=300)
    expect(laptop.locator(".search-result-link").first).to_contain_text("5. Gain ratio")


def test_the_index_has_no_tex_and_no_library_source(built):
    entries = {e["href"]: e["text"] for e in json.loads((built / "search.json").read_bytes())}
    assert not [href for href in entries if "library/" in href]
    assert not [
        href for href, text in entries.items() if re.search(r"\\(t?frac|log|sum)", text)
    ]
    assert "Σ_i N_i/N" in entries["book/gain.html#conditional-entropy-and-gain"]
    assert all(text for href, text in entries.items() if "#" in href)


def test_the_first_screen_is_for_readers(phone):
    phone.goto("index.html")
    for name in "Start reading", "Work my table":
        expect(phone.get_by_role("link", name=name)).to_be_in_viewport()


def test_a_phone_has_the_contents_and_says_what_scrolls(phone):
    phone.goto("book/growing.html")
    phone.locator(".contents summary").tap()
    phone.locator(".contents").get_by_role("link", name="Exercises").tap()
    expect(phone.get_by_role("heading", name="Exercises")).to_be_in_viewport()
    wide = "all => all.filter(table => table.scrollWidth > table.clientWidth + 1).length"
    assert (n := phone.locator("main table").evaluate_all(wide))
    expect(phone.locator(".scrolls + table")).to_have_count(n)


def test_the_dark_theme_has_dark_figures_and_light_text(laptop):
    laptop.emulate_media(color_scheme="dark")
    laptop.goto("book/gain.html")
    for part in "main img", ".cell-output pre", "#quarto-sidebar", "div.sourceCode:visible":
        picture = Image.open(io.BytesIO(laptop.locator(part).first.screenshot())).convert("L")
        assert ImageStat.Stat(picture).median[0] < 60 and picture.getextrema()[1] > 150, part


def test_the_downloads(laptop, built):
    laptop.goto("book/gain.html")
    with laptop.expect_download() as notebook:
        laptop.get_by_role("link", name="Download this notebook").click()
    own = (built.parent / "nbs/book/02_gain.ipynb").read_bytes()
    assert notebook.value.path().read_bytes() == own
    laptop.goto("guides/install.html")
    with laptop.expect_download() as wheel:
        laptop.get_by_role("link", name="the package", exact=True).click()
    assert wheel.value.suggested_filename in laptop.locator("main").inner_text()
    assert "c45_nbdev/learn/simple/gain.py" in ZipFile(wheel.value.path()).namelist()


def test_every_term_in_the_notation_comes_first(laptop):
    laptop.goto("guides/notation.html")
    links = laptop.locator("#terms td a").evaluate_all("all => all.map(a => [a.text, a.href])")
    assert len(links) > 40
    for term, address in links:
        found = urljoin(laptop.url, first_result(laptop, term).get_attribute("href"))
        assert re.sub(r"\?[^#]*|#$", "", found) == address, term


def test_formulas_are_set(laptop):
    laptop.goto("book/entropy.html")
    laptop.evaluate("document.fonts.ready")
    loaded = laptop.evaluate(
        "[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
    )
    assert {"KaTeX_Main", "KaTeX_Math", "KaTeX_Size2"} <= set(loaded)
    expect(laptop.locator(".katex-display .large-op").first).to_have_text("∑")


def test_every_page_fits_a_phone_and_asks_no_other_host(phone, built):
    pages, faults = sorted({*built.rglob("*.html")} - {*built.glob("slides/**/*.html")}), {}
    assert len(pages) > 100
    for page in pages:
        phone.goto(page.relative_to(built).as_posix())
        phone.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
        phone.evaluate(
            "() => { document.body.offsetWidth; return document.fonts.ready.then(); }"
        )
        unset = phone.locator(".katex-error, .math:not(:has(.katex))").all_inner_texts()
        if wrong := unset + phone.evaluate(OVERFLOWING):
            faults[page.name] = wrong
    assert not faults, "\n".join(map(str, faults.items()))


@pytest.mark.parametrize(("name", "entry"), [("reference", "Working"), ("commands", "c45 fit")])
def test_reference_pages(laptop, name, entry):
    laptop.goto(f"guides/{name}.html")
    expect(laptop.locator("#TOC").get_by_role("link", name=entry, exact=True)).to_be_visible()
    text = laptop.locator("main").inner_text()
    assert not re.search("[“”‘]", text) and "above 0 and at most 1" in text
    links = laptop.locator("main a[href$='pruning.html#the-titanic']")
    expect(links.first).to_be_visible()
    laptop.set_viewport_size({"width": 375, "height": 700})
    wide = (
        "all => all.filter(box => box.scrollWidth > box.clientWidth + 1).map(b => b.innerText)"
    )
    assert not laptop.locator("main pre, main div.sourceCode").evaluate_all(wide)


def test_a_phone_breaks_no_term_in_two(phone):
    phone.goto("guides/notation.html")
    terms = phone.locator("#terms td a").evaluate_all(
        "all => all.map(a => [a.text, a.getClientRects().length])"
    )
    assert not [term for term, lines in terms if lines > len(re.split("[ -]", term))]
