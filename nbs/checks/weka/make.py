"""Write the seeded tables in this folder, and the trees that a real Weka prints for them.

    .venv/bin/python nbs/checks/weka/make.py path/to/weka.jar

It needs Java. The tables are random, and stand for nothing. Each is meant to reach one part of
J48. Nothing here calls c45_nbdev, and the trees are stored exactly as Weka printed them.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
FLAGS = ["", "-U", "-C 0.05", "-M 7", "-S", "-C 0.45 -M 1"]
# Rows, classes, the share unknown, and a letter for each column: see `column`.
TABLES = {
    "numbers": (300, 2, 0, "rrrr"),
    "tied_numbers": (250, 3, 0, "wwwt"),
    "words": (300, 3, 0, "dddddd"),
    "mixed": (400, 4, 0, "rdwdt"),
    "unknowns": (300, 2, 0.15, "rdwd"),
    "mostly_unknown": (200, 2, 0.5, "ddwr"),
    "many_values": (120, 2, 0.03, "mdrd"),
    "empty_branches": (150, 3, 0.05, "eedw"),
    "close_numbers": (200, 2, 0, "ccd"),
    "many_classes": (500, 9, 0.02, "rwdd"),
    "weighted": (200, 3, 0.05, "rdwd"),
    "tiny": (16, 2, 0.1, "dwd"),
    "weighted_in_ones": (200, 3, 0.05, "rdwd"),
}


def column(letter, n, rng):
    """A column's declaration, its cells, and what each row adds to the class's signal."""
    if letter in "dem":  # discrete: ordinary, with unused values, or with very many
        used = {"d": rng.integers(2, 5), "e": 4, "m": 45}[letter]
        codes, declared = rng.integers(0, used, n), range(used + 3 * (letter == "e"))
        values = ",".join(f"v{code}" for code in declared)
        return f"{{{values}}}", [f"v{code}" for code in codes], rng.normal(size=used)[codes]
    x = rng.normal(size=n)
    # Real, whole, of three values, or on either side of the least gap that J48 will cut.
    cells = {"r": (x * 10).round(2), "w": (x * 3).round(), "t": x.round().clip(-1, 1)}
    written = cells.get(letter, (x * 40).round() * 4e-6) + 0.0
    return "numeric", [f"{v:.6f}".rstrip("0").rstrip(".") for v in written], np.sin(1.5 * x)


def arff(name, seed):
    (n, k, unknown, letters), rng = TABLES[name], np.random.default_rng(seed)
    kinds, cells, effects = zip(*(column(letter, n, rng) for letter in letters))
    signal = sum(effects) + 0.6 * rng.normal(size=n)
    labels = signal.argsort().argsort() * k // n
    grid = np.where(rng.random((len(letters), n)) < unknown, "?", np.array(cells)).T
    rows = [",".join([*row, f"c{label}"]) for row, label in zip(grid, labels)]
    if name.startswith("weighted"):
        weights = rng.choice([0.5, 1, 2, 3.25], n)
        if name == "weighted_in_ones":  # the same cases, with no row heavier than 1
            rows = np.repeat(rows, np.ceil(weights).astype(int))
            weights = [min(w - taken, 1) for w in weights for taken in np.arange(w)]
        rows = [f"{row},{{{weight}}}" for row, weight in zip(rows, weights)]
    classes = ",".join(f"c{label}" for label in rng.permutation(k))
    head = [f"@attribute a{i} {kind}" for i, kind in enumerate(kinds)]
    return "\n".join(
        [f"@relation {name}", *head, f"@attribute class {{{classes}}}", "@data", *rows, ""]
    )


def weka(*arguments):
    command = ["java", "-cp", sys.argv[1], *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


if __name__ == "__main__":
    trees = {}
    for name in TABLES:
        seed = list(TABLES).index(name.removesuffix("_in_ones"))
        (path := HERE / f"{name}.arff").write_text(arff(name, seed))
        for flags in FLAGS:
            printed = weka("weka.classifiers.trees.J48", "-no-cv", "-t", path, *flags.split())
            tree = re.search(r"(?s)tree\n-+\n(.*?)\nNumber of Leaves", printed)[1]
            trees.setdefault(name, {})[flags] = tree.strip().splitlines()
    version = re.search(r"\d+\.\d+\.\d+", weka("weka.core.Version"))[0]
    (HERE / "trees.json").write_text(
        json.dumps({"weka": version, "trees": trees}, indent=0) + "\n"
    )
