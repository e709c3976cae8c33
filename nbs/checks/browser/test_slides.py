"""Every slide fits its screen in large letters, and the teachers' page has its downloads."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

DECKS = "entropy gain growing judging ratio cuts unknowns validation pruning c45"
# Sizes are in the slide's own pixels, of which it is 720 high.
FAULTS = """async () => {
  await fit();
  const slide = Reveal.getCurrentSlide(), frame = slide.getBoundingClientRect(), faults = [];
  for (const part of slide.querySelectorAll("h2, p, li, td, pre, .base, img, c45-stepper")) {
    const box = part.getBoundingClientRect(), { clientWidth, clientHeight } = part;
    if (!box.width) continue;
    if (box.right > frame.right + 2 || box.bottom > frame.bottom + 10) faults.push("outside");
    if (parseFloat(getComputedStyle(part).fontSize) < 24) faults.push("small");
    if (part.matches("pre") && part.firstChild.scrollWidth > clientWidth) faults.push("cut");
    const scale = Math.min(clientWidth / part.naturalWidth, clientHeight / part.naturalHeight);
    if (2 * scale < 1.35) faults.push("small picture");
  }
  if (slide.querySelector(".katex-error, .math:not(:has(.katex))")) faults.push("formula");
  return [...new Set(faults)];
}"""


def opened(page, name):
    page.goto(f"slides/{name}.html")
    page.wait_for_function("window.Reveal?.isReady()")


@pytest.mark.parametrize("name", DECKS.split())
def test_a_clicker_reaches_every_slide_and_step(laptop, name):
    opened(laptop, name)
    steps, faults = [], {}
    while not laptop.evaluate("Reveal.isLastSlide()"):
        laptop.keyboard.press("PageDown")
        counter = laptop.locator("section.present c45-stepper .controls span")
        steps += counter.all_inner_texts()
        if found := laptop.evaluate(FAULTS):
            faults[laptop.locator("section.present h2").inner_text(), len(steps)] = found
    assert not faults
    expect(laptop.locator("section.present h2")).to_have_text("Your turn")
    assert bool(steps) == (name in ("growing", "cuts", "unknowns", "validation", "pruning"))
    assert steps == [f"{i} of {len(steps)}" for i in range(1, len(steps) + 1)]


def test_the_downloaded_slides_need_no_server(browser, built, tmp_path):
    ZipFile(built / "c45-slides.zip").extractall(tmp_path)
    page, failed = browser.new_context(offline=True).new_page(), []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto((tmp_path / "slides" / "entropy.html").as_uri() + "#/entropy")
    expect(page.locator("section.present .katex-display")).to_be_visible()
    assert not failed


def test_the_teachers_downloads(laptop):
    laptop.goto("guides/teachers.html")
    for words, name in [
        ("Labs", "c45-labs.zip"),
        ("Programming assignment", "id3_to_c45.ipynb"),
        ("Course folder", "c45-course.zip"),
    ]:
        with laptop.expect_download() as download:
            laptop.locator("main table").get_by_role("link", name=words, exact=True).click()
        assert download.value.suggested_filename == name
