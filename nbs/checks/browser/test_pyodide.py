"""The site's Python, run in Node, gives what CPython gives, letter for letter."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup

from c45_nbdev import practice
from c45_nbdev.web import answer
from c45_nbdev.web.job import METHODS, PRUNINGS
from c45_nbdev.web.topics import TOPICS


@pytest.fixture
def in_node(built):
    def run(tasks):
        command = ["node", Path(__file__).with_name("in_node.mjs"), built]
        done = subprocess.run(command, input=json.dumps(tasks).encode(), capture_output=True)
        assert done.returncode == 0, done.stderr.decode()[-3000:]
        return json.loads(done.stdout.splitlines()[-1])

    return run


@pytest.fixture
def compared(in_node):
    def compare(tasks):
        results = in_node(tasks)
        for (name, *given), theirs in zip(tasks, results, strict=True):
            assert theirs == json.loads(answer(name, json.dumps(given))), given
        return results

    return compare


def test_it_is_the_browsers_python(in_node):
    (done,) = in_node([["exercise", "import sys\nsys.platform, np.iinfo(np.intp).bits"]])
    assert done["printed"] == "('emscripten', 32)\n"


def test_the_textbooks_tables(compared, built):
    page = BeautifulSoup((built / "workbench.html").read_bytes(), "html.parser")
    books = json.loads(page.select_one("form#workbench")["data-books"])
    small = [state for name, state in books.items() if name != "titanic"]
    states = [*books.values(), *(s | {"method": m} for s in small for m in METHODS)]
    states += [s | {"view": "topics", "topic": topic} for s in small for topic in TOPICS]
    results = compared([["workbench", state] for state in states])
    texts = {name: found["copies"]["markdown"] for name, found in zip(books, results)}
    assert "gain: $0.9403 - 0.6935 = 0.2467$" in texts["mitchell_playtennis"]
    assert "humidity <= 75: **Play** (2.0)" in texts["golf"]
    assert "Validation accuracy: 5/7" in texts["watermelon_2.0_split"]
    assert "密度 <= 0.3815: **否**" in texts["watermelon_3.0_zh"]
    assert "Gini index: $\\tfrac{6}{10} \\times 0.5000 + " in texts["loan_default"]


def random_table(rng, n, kinds):
    columns = {
        "words": lambda: rng.choice(list("pqrs")[: rng.integers(2, 5)], n),
        "whole": lambda: rng.integers(0, 9, n),
        "fine": lambda: rng.normal(0, 10.0 ** rng.integers(-3, 6), n).round(7),
    }
    cells = np.array([columns[kind]().astype(str) for kind in kinds], dtype=object).T
    cells[rng.random(cells.shape) < rng.choice([0, 0.15])] = "?"
    classes = rng.choice(["yes", "no", "maybe"][: rng.integers(2, 4)], n)
    rows = [[*(f"x{i}" for i in range(len(kinds))), "y"], *np.c_[cells, classes]]
    return "\n".join(",".join(row) for row in rows)


def test_fifty_random_tables(compared):
    states = []
    for seed in range(50):
        rng = np.random.default_rng(seed)
        kinds = rng.choice(["words", "whole", "fine"], rng.integers(1, 6))
        state = {
            "table": random_table(rng, rng.choice([8, 20, 45, 150]), kinds),
            "validation": random_table(rng, 10, kinds),
            "method": list(METHODS)[seed % len(METHODS)],
            "pruning": str(rng.choice(list(PRUNINGS))),
        }
        views = [
            {"view": "working"},
            {"view": "steps", "stepper": str(rng.choice(["growing", "pruning"]))},
            {"view": "check", "quantity": "entropy", "answer": "0.69"},
            {"view": "case", "case:x0": "p" if kinds[0] == "words" else "3"},
        ]
        states += [state | view for view in views]
    results = compared([["workbench", state] for state in states])
    assert all(found["result"] for found in results)


def test_a_seed_gives_the_same_problem(compared):
    kinds = [(topic, False) for topic in practice.TOPICS] + [("root", True)]
    compared([["problem", topic, seed, id3] for topic, id3 in kinds for seed in (1, 987654321)])


def test_every_exercise_is_marked_alike(compared):
    cells = [f"practice.check_function(lambda *_: 1, {name!r})" for name in practice.FUNCTIONS]
    results = compared([["exercise", cell] for cell in cells])
    assert all(found["verdict"].startswith("Not yet") for found in results)


def test_a_tree_as_deep_as_the_largest_table(in_node):
    table = "x,y\n" + "".join(f"{i},{'pq'[i % 2]}\n" for i in range(2000))
    (found,) = in_node([["workbench", {"table": table, "method": "gain"}]])
    assert "It has 2,000 leaves" in found["copies"]["markdown"]
