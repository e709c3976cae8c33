"""What several checks need."""

import io
import json
import os
import shlex
import warnings
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
CORPUS = Path(os.environ.get("C45_CORPUS", ROOT.parent / "shared" / "corpus")).resolve()
VARIANTS = {
    "release8": {},
    "release8-unpruned": {"pruning": None},
    "release8-c10": {"confidence": 0.10},
    "release8-gain": {"criterion": "gain"},
    "release8-m10": {"min_cases": 10},
    "release8-subsets": {"subsets": True},
    "j48": {"dialect": "j48"},
}
# Text that means something to a page, a formula, a query or a program.
AWKWARD = ["$x^2$", "<b>a</b>", "a|b", "_a_", "it's", 'say "x"', "a\nb", "\\N", "&lt;", "a;--"]

_scratch = TemporaryDirectory()
SCRATCH = Path(_scratch.name)


def corpus_names():
    names = sorted(path.name for path in CORPUS.iterdir() if path.is_dir())
    assert len(names) == 40
    return names


def corpus_table(name, suffix=".data"):
    from c45_nbdev import read_table

    with warnings.catch_warnings(action="ignore"):  # two sets keep an identifier on purpose
        return read_table(CORPUS / name / f"{name}{suffix}")


def assert_same_tree(ours, theirs, where=""):
    """The same tests and leaf classes, with every class's weight equal to four decimals."""
    waiting = [(ours, theirs)]
    while waiting:
        a, b = waiting.pop()
        keys = ["kind", "attribute", "values", "subsets", "threshold"]
        for key in keys + ["label"] * (a["kind"] == "leaf"):
            assert a.get(key) == b.get(key), (where, key, a.get(key), b.get(key))
        assert abs(a["weight"] - b["weight"]) < 1e-4, (where, a["weight"], b["weight"])
        if "distribution" in b:  # the corpus's trees have none
            pairs = zip(a["distribution"], b["distribution"], strict=True)
            assert all(abs(x - y) < 1e-4 for x, y in pairs), (where, a["distribution"])
        waiting += zip(a.get("children", []), b.get("children", []), strict=True)


def assert_expected(tree, name, variant):
    expected = json.loads((CORPUS / name / "expected" / f"{variant}.json").read_bytes())
    assert_same_tree(tree, expected, f"{name} {variant}")


def assert_plain_engine_gives_expected(name):
    """The three variants that differ only in pruning share one grown tree, to save time."""
    from c45_nbdev import C45Classifier
    from c45_nbdev.alerts import quietly
    from c45_nbdev.learn.simple.pruning import prune
    from c45_nbdev.model.tree import flatten, unflatten
    from c45_nbdev.show.text import tree_dict
    from c45_nbdev.teach import cases_of

    X, y = corpus_table(name)
    for variant in [v for v in reversed(VARIANTS) if v[-3:] not in ("ned", "c10")]:
        with quietly():  # in `adult`, the gaps go with the class
            model = C45Classifier(engine="plain", **VARIANTS[variant]).fit(X, y)
        assert_expected(model.to_dict(), name, variant)
    grown, cases = model.learned_.trees.grown, cases_of(X, y)
    harder = flatten(prune(unflatten(grown), cases, 0.10), cases)
    assert_expected(tree_dict(grown, [0]), name, "release8-unpruned")
    assert_expected(tree_dict(harder, [0]), name, "release8-c10")


def nodes_of(tree, path=()):
    """Each node of a dict tree, with its path."""
    yield path, tree
    for branch, child in enumerate(tree.get("children", [])):
        yield from nodes_of(child, (*path, branch))


def assert_legible(figure):
    """No label touches another, leaves the figure, or crosses the edge of a box."""
    import matplotlib.pyplot as plt
    from matplotlib.patches import FancyBboxPatch

    with warnings.catch_warnings(action="error"):
        warnings.filterwarnings("ignore", ".*(Noto Sans|Glyph)")  # a machine may lack the font
        figure.draw_without_rendering()
        ax = figure.axes[0]
        labels = [text.get_window_extent() for text in ax.texts]
    boxes = [p.get_window_extent() for p in ax.patches if isinstance(p, FancyBboxPatch)]
    for group in (labels, boxes):
        assert not any(
            a.padded(-0.5).overlaps(b.padded(-0.5)) for a, b in combinations(group, 2)
        )
    for label in labels:
        for frame in [figure.bbox, *(box for box in boxes if box.overlaps(label.padded(-1)))]:
            assert frame.padded(1).count_contains(label.corners()) == 4
    assert min(text.get_fontsize() for text in ax.texts) >= 8
    plt.close(figure)


@cache
def has_chinese_font():
    import matplotlib.pyplot as plt

    from c45_nbdev.show.canvas import picture

    plt.close(figure := picture(["熵"]))
    return not figure.lacking


def file_with(content, name="table.csv"):
    (path := SCRATCH / name).write_bytes(
        content.encode() if isinstance(content, str) else content
    )
    return path


def c45(line, status=0):
    """Run the command, and return what it printed and what it said. It moves into SCRATCH."""
    from c45_nbdev.cli import main

    os.chdir(SCRATCH)
    with (
        warnings.catch_warnings(),  # as in a new process, nothing has been said yet
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        assert main(shlex.split(line)) == status, (line, err.getvalue())
    return out.getvalue(), err.getvalue()


@contextmanager
def no_warnings():
    with warnings.catch_warnings(action="error"):
        yield


def effort(examples):
    """How many examples to try: all of them, except in `make test`."""
    return examples // 8 if os.environ.get("C45_TESTS") == "quick" else examples


def seeded(examples):
    """Hypothesis settings that give the same examples on every run."""
    from hypothesis import HealthCheck, settings

    quiet = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
    return settings(max_examples=effort(examples), derandomize=True, **quiet)
