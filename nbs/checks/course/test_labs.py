"""Each lab runs and holds no answer. nbgrader gives known marks for the assignment."""

import csv
import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient
from website.labs import ASSIGNMENT, lab_of, write_assignment
from website.pages import chapters
from website.runtime import python

OWN_NAMES = """known = score = children = test = tree = None
def best_test(cases, name, m=2):
    assert all(globals()[n] is None for n in ("known", "score", "children", "test", "tree"))"""
LESSONS = [path for path in chapters().values() if "## Exercises" in path.read_text("utf-8")]


@pytest.mark.parametrize("chapter", LESSONS, ids=lambda path: path.stem)
def test_a_lab(chapter, tmp_path):
    book, lab = nbformat.read(chapter, 4), lab_of(chapter)
    nbformat.validate(lab)
    whole, text = ("\n".join(cell.source for cell in each.cells) for each in (book, lab))
    labels = [re.findall(r"(?m)^\*\*\d+\. .*?\*\*", each) for each in (whole, text)]
    assert labels[0][-len(labels[1]) :] == labels[1] and labels[1][0].startswith("**1.")
    answers = re.findall(r"(?s)</summary>\s*(.*?)\s*</details>", whole)
    solutions = [cell.source for cell in book.cells if cell.source.startswith("# Answer")]
    assert answers and not [answer for answer in answers + solutions if answer in text]
    assert not re.search(r"<details|# Answer|\.ipynb", text)
    NotebookClient(lab, resources={"metadata": {"path": tmp_path}}).execute()


def test_nbgrader_marks_the_assignment(tmp_path):
    (tmp_path / "notebooks").mkdir()
    write_assignment(tmp_path)
    shutil.unpack_archive(tmp_path / "c45-course.zip", tmp_path)
    course, blank = tmp_path / "c45-course", tmp_path / "notebooks" / ASSIGNMENT.name
    assert not re.search("HIDDEN|SOLUTION|SEED|def estimate", blank.read_text("utf-8"))
    solved = nbformat.read(ASSIGNMENT, 4).cells
    # Each change passes the tests that a student sees.
    students = {
        "all_right": ("", "", 20),
        "no_average": (" if g >= average - 1e-9", "", 18),
        "no_known_proportion": (" * weight(known) / weight(cases)", "", 18),
        "own_names": ("def best_test(cases, name, m=2):", OWN_NAMES, 20),
        "counts_cases": ("weight(known) / weight(cases)", "len(known) / len(cases)", 18),
        "no_margin": (" + 0.1 else", " else", 18),
        "whole_pieces": ('c["weight"] * weight(part)', "weight(part)", 18),
        "nothing": (None, None, 0),
    }
    for name, (old, new, _) in students.items():
        work = nbformat.read(blank, 4)
        for cell, solution in zip(work.cells, solved, strict=True):
            if old is not None and "YOUR CODE HERE\n" in cell.source:
                cell.source = solution.source.replace(old, new)
        (folder := course / "submitted" / name / "c45").mkdir(parents=True)
        nbformat.write(work, folder / ASSIGNMENT.name)
        if old:
            NotebookClient(work).execute()
    python("nbgrader", "autograde", "c45", folder=course)
    python("nbgrader", "export", folder=course)
    with (course / "grades.csv").open() as file:
        marks = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    assert marks == {name: mark for name, (*_, mark) in students.items()}
