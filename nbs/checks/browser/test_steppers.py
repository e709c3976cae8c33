"""Each stepper on the built site, by mouse, keyboard and touch."""

import pytest
from playwright.sync_api import expect

from c45_nbdev import C45Classifier, datasets

# A page, and what its stepper says at the first step, the second and the last.
STEPPERS = [
    ("book/growing.html", "The winner is outlook", "The winner is humidity", "It is a leaf"),
    ("book/cuts.html", "≤ 65", "≤ 72.5", "≤ 172.5"),
    ("book/unknowns.html", "The winner is outlook", "0.385", "It is a leaf"),
    (
        "book/pruning.html",
        "As grown: 18 leaves",
        "one leaf takes its place",
        "As pruned: 6 leaves",
    ),
]


def opened(page, address):
    page.goto(address)
    stepper = page.locator("c45-stepper")
    stepper.locator(".picture").scroll_into_view_if_needed()
    expect(stepper.locator("img")).to_be_hidden()
    return stepper, stepper.locator(".words")


@pytest.mark.parametrize(("address", "first", "second", "last"), STEPPERS)
def test_mouse_and_keyboard(laptop, address, first, second, last):
    stepper, words = opened(laptop, address)
    picture = stepper.locator(".picture").inner_html()
    expect(words).to_contain_text(first)
    stepper.get_by_role("button", name="Next").click()
    expect(words).to_contain_text(second)
    assert stepper.locator(".picture").inner_html() != picture
    for key, said in [
        *(("ArrowLeft", first), ("Enter", second), ("End", last), ("ArrowRight", last)),
        *(("Tab", last), ("Home", first), ("ArrowRight", second)),  # now on the slider
    ]:
        laptop.keyboard.press(key)
        expect(words).to_contain_text(said)
    expect(stepper.get_by_role("slider")).to_be_focused()


@pytest.mark.parametrize(("address", "first", "second", "last"), STEPPERS)
def test_touch(phone, address, first, second, last):
    stepper, words = opened(phone, address)
    stepper.get_by_role("button", name="Next").tap()
    expect(words).to_contain_text(second)
    stepper.get_by_role("button", name="Back").tap()
    expect(words).to_contain_text(first)
    slider = stepper.get_by_role("slider")
    slider.tap(position={"x": slider.bounding_box()["width"] - 2, "y": 19})
    expect(words).to_contain_text(last)


def places_of(stepper, *incomes):
    """The incomes, 60 to 220, take the middle 92% of the picture."""
    stepper.locator(".picture").evaluate("view => view.scrollIntoView({block: 'center'})")
    box = stepper.locator(".picture").bounding_box()
    parts = [0.04 + 0.92 * (income - 60) / 160 for income in incomes]
    return [{"x": box["x"] + part * box["width"], "y": box["y"] + 80} for part in parts]


def test_dragging_with_a_mouse(laptop):
    stepper, words = opened(laptop, "book/cuts.html")
    start, best, beyond = places_of(stepper, 65, 97.5, 170)
    laptop.mouse.move(**start)
    laptop.mouse.down()
    laptop.mouse.move(**best, steps=8)
    laptop.mouse.up()
    laptop.mouse.move(**beyond)
    expect(words).to_contain_text("0.2813. This is the best cut.")


def test_dragging_with_a_finger(phone):
    stepper, words = opened(phone, "book/cuts.html")
    screen = phone.context.new_cdp_session(phone)
    for i, place in enumerate(places_of(stepper, 170, 150, 120, 97.5)):
        kind = "touchMove" if i else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [place]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(words).to_contain_text("0.2813. This is the best cut.")


def test_the_still_shows_without_scripts(browser, site):
    page = browser.new_page(java_script_enabled=False)
    page.goto(f"{site}book/growing.html")
    expect(page.locator("c45-stepper img")).to_be_visible()
    page.close()


def test_a_tree_too_wide_for_its_box_opens_at_the_root_and_says_so(phone):
    stepper, _ = opened(phone, "book/pruning.html")
    root = stepper.locator("g > .frame").first.bounding_box()
    view = stepper.locator(".picture").bounding_box()
    assert view["x"] < root["x"] < root["x"] + root["width"] < view["x"] + view["width"]
    expect(stepper.get_by_text("Scroll the picture")).to_be_visible()
    stepper, _ = opened(phone, "book/cuts.html")
    expect(stepper.get_by_text("Scroll the picture")).to_be_hidden()


def test_a_saved_page_answers_the_arrow_keys_at_once(browser, tmp_path):
    X, y = datasets.load("golf")
    C45Classifier().fit(X, y).working(X, y).step_growing().save(tmp_path / "golf.html")
    page = browser.new_page()
    page.goto((tmp_path / "golf.html").as_uri())
    page.keyboard.press("ArrowRight")
    expect(page.locator(".words")).to_contain_text("The winner is humidity")
    page.close()
