"""The workbench's form, its textbook tables, and the link from each chapter."""

import ast
import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from c45_nbdev import datasets
from c45_nbdev.language import N_, language_now, tr
from c45_nbdev.show.html import render
from c45_nbdev.teach.player import PLAYER
from c45_nbdev.web.form import Form
from c45_nbdev.web.job import read_settings
from c45_nbdev.web.views import VIEWS

# Each table's title, and the state in which it opens
BOOKS = {
    "mitchell_playtennis": (N_("Mitchell: PlayTennis"), {"method": "id3"}),
    "quinlan1986_weather": (N_("Quinlan: Saturday mornings"), {"method": "id3"}),
    "golf": (N_("Quinlan: golf"), {"method": "release8"}),
    "golf_missing": (N_("Quinlan: golf, with a missing value"), {"method": "release8"}),
    "watermelon_2.0": (N_("Zhou: watermelons 2.0"), {"method": "zhou"}),
    "watermelon_2.0_split": (
        N_("Zhou: watermelons 2.0, with validation"),
        {"method": "zhou", "pruning": "reduced_error"},
    ),
    "watermelon_2.0alpha": (N_("Zhou: watermelons 2.0α, missing values"), {"method": "zhou"}),
    "watermelon_3.0": (N_("Zhou: watermelons 3.0"), {"method": "zhou"}),
    "watermelon_3.0_zh": ("周志华: 西瓜数据集 3.0", {"method": "zhou"}),
    "lihang_loan": (N_("Li Hang: loans"), {"method": "id3"}),
    "han_allelectronics": (N_("Han: AllElectronics"), {"method": "id3"}),
    "witten_weather_numeric": (N_("Witten: weather"), {"method": "j48"}),
    "loan_default": (N_("Tan: loans"), {"method": "cart"}),
    "titanic": (N_("The Titanic's 1,309 passengers"), {"method": "release8"}),
}
# Each chapter's step. It opens with the chapter's own table, unless a `book` is named.
STEPS = {
    "entropy": "method=id3 topic=entropy",
    "gain": "method=id3 topic=scores",
    "growing": "method=id3",
    "judging": "topic=folds book=mitchell_playtennis",
    "ratio": "method=c45 min_cases=2 topic=scores",
    "cuts": "method=c45 view=steps stepper=cuts",
    "unknowns": "method=c45 min_cases=2",
    "validation": "method=zhou pruning=reduced_error",
    "pruning": "method=c45 min_cases=2 pruning=pessimistic view=steps stepper=pruning",
    "c45": "method=c45 min_cases=2 pruning=pessimistic",
    "rounding": "method=id3",
    "release8": "method=release8 pruning=none",
    "dialects": "method=c45 topic=dialects",
    "subsets": "method=subsets",
    "rules": "method=c45 topic=rules",
    "bias": "method=id3 topic=attribute_costs cost:scan=20",
    "gini": "method=cart",
    "complexity": "method=cart pruning=complexity alpha=0.75",
    "regression": "method=cart topic=regression",
    "oblique": "method=gain topic=oblique",
    "importance": "method=c45 topic=importance",
    "time": "method=c45 topic=time book=golf",
    "costs": "cost=3 max_depth=3 book=titanic",
    "small_trees": "max_leaves=4 book=titanic",
    "forests": "method=cart topic=bagging",
    "adaboost": "method=cart topic=adaboost",
    "boosting": "method=gain max_depth=1 topic=boosting book=loan_default",
}


def as_text(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    cells = (["?" if cell is None else cell for cell in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue().replace(",", ", ")


def rows_in(table: Any) -> list[Any]:
    return [list(table), *zip(*table.values())] if isinstance(table, dict) else list(table)


def book_state(name: str) -> dict[str, str]:
    state = dict(BOOKS[name][1])
    if name == "titanic":
        X, y = datasets.titanic()
        text = X.join(y).to_csv(index=False, na_rep="?", float_format="%.10g")
        return state | {
            "table": as_text(csv.reader(text.splitlines())),
            "first": y.cat.categories[0],
        }
    parts = {"table": "train", "validation": "validation"} if "pruning" in state else {}
    for key in parts or ["table"]:
        table = datasets.plain_table(name, parts.get(key))
        state[key] = as_text(rows_in(table.columns))
    return state | {"first": table.values[list(table.columns)[-1]][0]}


def form_html(top: str) -> str:
    """The form, for a page from which `top` leads to the top of the site."""
    is_copy = {"watermelon_3.0_zh": language_now() == "zh"}  # of the table before it
    read_settings(form := Form({}))
    return render(
        Path(__file__).with_suffix(".html").read_text(encoding="utf-8"),
        books={name: book_state(name) for name in BOOKS},
        titles={name: title for name, (title, _) in BOOKS.items() if not is_copy.get(name)},
        boxes=form.take(),
        views=VIEWS,
        player=PLAYER,
        top=top,
        tr=tr,
    )


def chapter_link(chapter: str, cell: str) -> str:
    """The workbench's address, from a chapter's name and the code of its last table."""
    state = dict(pair.split("=") for pair in STEPS[chapter].split())
    state |= {"view": "topics"} if "topic" in state else {}
    if "book" not in state:
        assert isinstance(first := ast.parse(cell).body[0], ast.Assign), chapter
        names, *rows = rows_in(eval(ast.unparse(first.value), {}))
        if state.get("pruning") == "reduced_error":
            rows, state["validation"] = rows[:-3], as_text([names, *rows[-3:]])
        if state.get("stepper") == "cuts":
            state["stepper"] = f"cuts:{names[0]}"
        state["table"] = as_text([names, *rows])
    return f"{'' if language_now() == 'zh' else '../'}workbench.html#{urlencode(state)}"
