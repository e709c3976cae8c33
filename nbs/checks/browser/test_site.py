"""Search, formulas, the reference pages, and every page on a phone."""

import re
from urllib.parse import urljoin

import pytest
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
    pages, faults = sorted(built.rglob("*.html")), {}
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
