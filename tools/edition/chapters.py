"""The Chinese notebooks, each of whose cells records the English that it was made from."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from difflib import get_close_matches
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from edition import code, prose
from edition.prose import Finding

NBS = Path(__file__).resolve().parents[2] / "nbs"
# The comments say: "Set the language, for tables, figures and workings", and "A language model
# translated this chapter from the English".
SETUP = """# 设置语言：数据表、图和解题过程都用中文显示。本章由语言模型译自英文版。
from c45_nbdev import set_language

set_language("zh")"""


def originals() -> dict[Path, Path]:
    """Each Chinese notebook, with its English one."""
    paths = [*sorted(NBS.glob("book/*.ipynb")), NBS / "workbench.ipynb"]
    return {NBS / "zh" / path.name: path for path in paths}


def cells_of(path: Path) -> list[NotebookNode]:
    return list(nbformat.read(path, as_version=4).cells) if path.exists() else []


def recorded(cell: NotebookNode) -> str:
    return "\n".join(cell.metadata.get("english", []))


def current(cell: NotebookNode) -> str:
    """What an English cell gives its translation to record."""
    return code.without_exports(cell.source) if cell.cell_type == "code" else str(cell.source)


def paired(
    english: list[NotebookNode], chinese: list[NotebookNode]
) -> list[NotebookNode | None]:
    """For each English cell, the cell that translates it or an earlier form of it."""
    free, found = [cell for cell in chinese if "english" in cell.metadata], {}
    for is_exact in True, False:
        for i, cell in enumerate(english):
            texts = {recorded(c): c for c in reversed(free) if c.cell_type == cell.cell_type}
            if i in found or (is_exact and current(cell) not in texts):
                continue
            near = (
                [current(cell)] if is_exact else get_close_matches(current(cell), texts, 1, 0.3)
            )
            if near:
                found[i] = texts[near[0]]
                free.remove(found[i])
    return [found.get(i) for i in range(len(english))]


def own_words(cell: NotebookNode | None) -> list[tuple[str, str]]:
    """A code cell's comments and strings, if they can still be matched with their English."""
    if not cell or cell.cell_type != "code" or "english" not in cell.metadata:
        return []
    kinds = (code.program_of(text)[-1] for text in (recorded(cell), cell.source))
    return code.word_pairs(recorded(cell), cell.source) if next(kinds) == next(kinds) else []


def usual_words(cells: list[NotebookNode]) -> dict[str, str]:
    """The comments and strings that a notebook always translates in the same way."""
    forms = defaultdict(set)
    for english, chinese in (pair for cell in cells for pair in own_words(cell)):
        forms[english].add(chinese)
    return {english: each.pop() for english, each in forms.items() if len(each) == 1}


def in_step(path: Path) -> NotebookNode:
    """A Chinese notebook with today's code, and a notice wherever the English prose is new."""
    notebook: NotebookNode = nbformat.read(originals()[path], as_version=4)
    chinese, cells = cells_of(path), list[NotebookNode]()
    usual = usual_words(chinese)
    for cell, old in zip(notebook.cells, paired(notebook.cells, chinese)):
        english, new = current(cell), deepcopy(cell)
        is_current = old is not None and recorded(old) == english
        if old and is_current and cell.cell_type == "code":  # its program may have been edited
            is_current = not any(code.differences(english, old.source))
        if old and is_current:
            new = old
        elif cell.cell_type == "markdown":
            # The site shows nothing of the first cell but the title, so that stays English.
            notice = prose.with_notice(old.source if old else "", english)
            new.source = notice if cells else english
        else:
            new.source = code.translated(english, usual | dict(own_words(old)))
            new.outputs = []
        new.metadata["english"] = english.splitlines()
        new.metadata |= {"tags": cell.metadata.tags} if "tags" in cell.metadata else {}
        cells.append(new)
    if any(cell.cell_type == "code" for cell in cells):
        kept = (cell for cell in chinese if cell.source == SETUP)
        cells.insert(1, next(kept, new_code_cell(SETUP)))
    notebook.cells = cells
    return notebook


def cell_findings(path: Path, number: int, cell: NotebookNode) -> Iterator[Finding]:
    english = recorded(cell)
    place = f"cell {number}, from “{' '.join(english.split())[:50]}”"
    if cell.cell_type == "code":
        yield from (Finding(path, place, d) for d in code.differences(english, cell.source))
        for text in code.still_english(cell.source):
            yield Finding(path, place, f"has English in its code: {text}", is_shown=True)
    elif prose.NOTICE in cell.source or (number == 1 and cell.source == english):
        yield Finding(path, place, "shows its new English", is_shown=True)
    else:
        yield from (Finding(path, place, d) for d in prose.differences(english, cell.source))


def findings() -> Iterator[Finding]:
    """Each way in which the notebooks are not complete and current."""
    for path in set(NBS.glob("zh/*.ipynb")) - originals().keys():
        yield Finding(path, "the notebook", "has no English one")
    for path, original in originals().items():
        english, chinese = cells_of(original), cells_of(path)
        numbers = {id(cell): number for number, cell in enumerate(chinese, 1)}
        pairs = list(zip(english, paired(english, chinese)))
        for number, (cell, ours) in enumerate(pairs, 1):
            place = f"cell {number}, “{' '.join(cell.source.split())[:50]}”"
            if ours is None:
                yield Finding(original, place, "has no translation")
            elif recorded(ours) != current(cell):
                yield Finding(original, place, "has changed since it was translated")
            else:
                yield from cell_findings(path, numbers[id(ours)], ours)
        order = [numbers[id(ours)] for _, ours in pairs if ours]
        for number, cell in enumerate(chinese, 1):
            if number not in order and cell.source != SETUP:
                yield Finding(path, f"cell {number}", "has no English cell")
        if order != sorted(order):
            yield Finding(path, "the notebook", "has its cells in another order")
