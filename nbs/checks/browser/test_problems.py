"""Problems answered in the page."""

import re

import pytest
from playwright.sync_api import expect

from c45_nbdev import practice

PART_ONE = "entropy gain growing judging ratio cuts unknowns validation pruning c45"
CHAPTERS = [*(f"book/{name}" for name in PART_ONE.split()), "beyond/gini"]


def verdict_on(box, answer):
    if box.locator("select").count():
        box.get_by_label("Your answer").select_option(label=answer)
        box.get_by_role("button", name="Check").click()
    else:
        box.get_by_label("Your answer").fill(answer)
        box.get_by_label("Your answer").press("Enter")
    return box.get_by_role("status").inner_text()


def test_a_problem_worked_by_hand(phone):
    phone.goto("book/entropy.html")
    problem = phone.locator("details:has(c45-answer)").first
    classes = problem.locator("tbody td:last-child").all_inner_texts()
    assert sorted(map(classes.count, set(classes))) == [3, 6]
    box, solution = problem.locator("c45-answer"), problem.get_by_text("The answer is")
    assert "natural logarithms" in verdict_on(box, "0.637")
    assert verdict_on(box, "0.918") == "Right."
    expect(solution).to_be_hidden()
    problem.get_by_text("Solution").tap()
    expect(solution).to_be_visible()


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_page_marks_as_python_does(laptop, chapter):
    laptop.goto(f"{chapter}.html")
    folds = laptop.locator("details:has(c45-answer)").all()
    assert len(folds) >= 2
    for fold in folds:
        fold.evaluate("fold => fold.open = true")
        topic, seed = re.search(r": (.*) \(seed (\d+)", fold.inner_text()).groups()
        problem = practice.problem(topic.replace(" ", "_"), int(seed), id3="growing" in chapter)
        box, typed = fold.locator("c45-answer"), list(problem.table)[:-1]
        if problem.topic != "root":
            right = problem.answer
            typed = [f"{value:.3f}" for value in problem.slips.answer]
            typed += [f"{right + off:.4f}" for off in (0, 0.0015, -0.004, 0.009, 0.3)]
            typed += [f"{right:.1f}", f"{right:.2f}".replace(".", ","), f"{right:.1%}"]
            typed += [f"{100 * right:.0f}", f"{right:.2e}", f"{7 * right:.4f}/7"]
            typed += [f"x = {right:.3f}.", f"≤{right:.3f}", f"{right:.3f}".replace(".", "。")]
            assert "Give a number" in verdict_on(box, "<b>")
            assert "decimal point" in verdict_on(box, "1,585")
        for answer in typed:
            assert verdict_on(box, answer) == problem.check(answer).message, (topic, answer)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_phone_shows_every_column_of_a_problem(phone, chapter):
    phone.goto(f"{chapter}.html")
    phone.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
    for fold in phone.locator("details:has(c45-answer)").all():
        box = fold.bounding_box()
        edges = fold.locator("th").evaluate_all(
            "l => l.map(c => c.getBoundingClientRect().right)"
        )
        assert max(edges) <= box["x"] + box["width"]
