"""The labs, which are the chapters' exercises with no answers, and nbgrader's assignment."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from website.pages import chapters, without_folds_or_links
from website.runtime import ROOT, python

ASSIGNMENT = ROOT / "nbs" / "assignment" / "id3_to_c45.ipynb"
OPENING = """# Lab {title}

Name:

Read the chapter first, and keep it open. Run the folded cell below: it makes the chapter's \
tables and functions, which can take a minute. Then write each answer under its exercise."""
CONFIGURATION = 'c = get_config()  # noqa: F821\nc.CourseDirectory.course_id = "c45"\n'


def exercise_cells(source: str) -> Iterator[NotebookNode]:
    """Each exercise in some Markdown, and a place for its answer."""
    source = without_folds_or_links(source)
    for exercise in re.split(r"(?m)^(?=\*\*\d+\. )", source)[1:]:
        yield new_markdown_cell(exercise.strip())
        if re.match(r"\*\*\d+\. (Write|Experiment)", exercise):
            yield new_code_cell()
        if not re.match(r"\*\*\d+\. Write", exercise):
            yield new_markdown_cell("*Your answer:*")


def lab_of(chapter: Path) -> NotebookNode | None:
    """A chapter's lab, if it has exercises."""
    book = nbformat.read(chapter, as_version=4)
    setup, cells, is_reached = ["%%capture"], list[NotebookNode](), False
    for cell in book.cells:
        if cell.cell_type == "markdown":
            _, heading, rest = cell.source.partition("## Exercises")
            if is_reached := is_reached or bool(heading):
                exercises, following, _ = (rest or cell.source).partition("## ")
                cells += exercise_cells(exercises)
                if following:
                    break
        elif re.match(r"#\| hide|# Answer", cell.source):
            continue
        elif is_reached:
            cells[-1].source = cell.source  # a function to complete, in its exercise's cell
        else:
            setup.append(re.sub(r"(?m)^#\|.*\n", "", cell.source))
    if not cells:
        return None
    opening = OPENING.format(title=book.cells[0].source.splitlines()[0].removeprefix("# "))
    folded = new_code_cell("\n\n".join(setup), metadata={"jupyter": {"source_hidden": True}})
    cells = [new_markdown_cell(opening), folded, *cells]
    lab: NotebookNode = new_notebook(cells=cells, metadata=book.metadata)
    return lab


def write_labs(site: Path) -> None:
    with ZipFile(site / "c45-labs.zip", "w", ZIP_DEFLATED) as archive:
        for chapter in chapters().values():
            if lab := lab_of(chapter):
                number = "E" * (chapter.parent.name == "engine")
                name = f"c45-labs/lab_{number}{chapter.name}"
                archive.writestr(name, nbformat.writes(lab))


def write_assignment(site: Path) -> None:
    """A course folder for nbgrader, and the students' notebook that nbgrader makes in it."""
    with TemporaryDirectory() as scratch:
        course = Path(scratch, "c45-course")
        (source := course / "source" / "c45").mkdir(parents=True)
        shutil.copy(ASSIGNMENT, source)
        (course / "nbgrader_config.py").write_text(CONFIGURATION)
        python("nbgrader", "generate_assignment", "c45", folder=course)
        shutil.copy(course / "release" / "c45" / ASSIGNMENT.name, site / "notebooks")
        shutil.make_archive(str(site / "c45-course"), "zip", scratch)
