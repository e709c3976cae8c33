"""Coding exercises and new problems, with Python in the page."""

import re

from playwright.sync_api import expect

from c45_nbdev import practice

ENTROPY = """def my_entropy(counts):
    return sum(-n / sum(counts) * LOG(n / sum(counts)) for n in counts if n)

practice.check_function(my_entropy, name="entropy")"""


def run(cell, code):
    cell.get_by_label("Your code").fill(code)
    cell.get_by_role("button", name="Run").click()
    return cell.locator(".verdict")


def test_an_exercise_is_marked_and_survives_a_reload(laptop):
    laptop.goto("book/entropy.html")
    cell = laptop.locator("[data-exercise]")
    cell.get_by_role("button", name="Run").click()
    expect(cell.locator(".verdict")).to_contain_text("Your turn")
    expect(run(cell, ENTROPY.replace("LOG", "log"))).to_contain_text("natural logarithms")
    run(cell, "print('<b>')\n1 / 0")
    expect(cell.locator(".printed")).to_contain_text(re.compile("<b>.*line 2.*Zero", re.S))
    expect(run(cell, ENTROPY.replace("LOG", "log2"))).to_contain_text("Right, on all")
    laptop.reload()
    expect(cell.get_by_label("Your code")).to_contain_text("log2(n / sum(counts))")


def test_an_endless_loop_can_be_stopped(phone):
    phone.goto("book/entropy.html")
    cell = phone.locator("[data-exercise]")
    run(cell, "while True: print('on')")
    expect(cell.locator(".c45-status")).to_contain_text("Working")
    cell.get_by_role("button", name="Stop").tap()
    expect(cell.locator(".c45-status")).to_have_text("Stopped.")
    run(cell, "while True: pass")
    expect(cell.locator(".c45-status")).to_contain_text("Does a loop never end?")
    run(cell, "def f(n): return f(n + 1)\nf(0)")
    expect(cell.locator(".printed")).to_contain_text("RecursionError")
    expect(run(cell, ENTROPY.replace("LOG", "log2"))).to_contain_text("Right, on all")


def test_a_failed_download_is_reported_and_can_be_tried_again(laptop):
    laptop.goto("book/entropy.html")
    cell = laptop.locator("[data-exercise]")
    laptop.context.route("**/numpy*.whl", lambda route: route.abort(), times=1)
    run(cell, "1 + 1")
    expect(cell.locator(".c45-status")).to_contain_text("Python could not be loaded")
    run(cell, "1 + 1")
    expect(cell.locator(".printed")).to_have_text("2")


def test_another_problem(laptop):
    laptop.goto("book/growing.html")
    assert laptop.locator(".c45-problem + .c45-buttons").count() == 3
    fold, seen = laptop.locator("details:has(c45-answer)").first, {1}
    title = fold.locator("summary").first
    for _ in range(3):
        before = title.inner_text()
        fold.get_by_role("button", name="Another problem").click()
        expect(title).not_to_have_text(before)
        seen.add(seed := int(re.search(r"seed (\d+)", title.inner_text())[1]))
        right = practice.problem("root", seed, id3=True).answer
        fold.get_by_label("Your answer").select_option(label=right)
        fold.get_by_role("button", name="Check").click()
        expect(fold.locator("c45-answer").get_by_role("status")).to_have_text("Right.")
    assert len(seen) == 4
