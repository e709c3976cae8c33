"""Write the seeded tables in this folder, and the trees that a real Weka prints for them.

    .venv/bin/python nbs/checks/weka/make.py path/to/weka.jar

It needs Java. The tables are random, and stand for nothing. Each is meant to reach one part of
J48. Nothing here calls c45_nbdev, and the trees are stored exactly as Weka printed them.
Of the large tables and their trees only digests are stored, and the check makes them again.
"""

import json
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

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
    "weighted_heavily": (120, 2, 0.1, "mrwd"),
}
# Rows, decimals, the share unknown, and a seed.
LARGE = {"fine": (50_000, 4, 0, 4), "finer_with_unknowns": (50_000, 6, 0.02, 2)}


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
        weights = rng.choice([0.5, 1, 2, 3.25], n) * (8 if name.endswith("heavily") else 1)
        rows = [f"{row},{{{weight}}}" for row, weight in zip(rows, weights)]
    classes = ",".join(f"c{label}" for label in rng.permutation(k))
    head = [f"@attribute a{i} {kind}" for i, kind in enumerate(kinds)]
    return "\n".join(
        [f"@relation {name}", *head, f"@attribute class {{{classes}}}", "@data", *rows, ""]
    )


def large_arff(name):
    """Fine numbers, and a column of words. `RandomState` gives the same in every NumPy."""
    n, decimals, unknown, seed = LARGE[name]
    rng = np.random.RandomState(seed)
    (x, noise), word = rng.random_sample((2, 4, n)), rng.randint(4, size=n)
    signal = x[0] + x[1] * x[2] + 0.1 * x[3] + 0.02 * word + 0.4 * (noise[0] - noise[1])
    grid = np.where(rng.random_sample(x.shape) < unknown, "?", np.char.mod(f"%.{decimals}f", x))
    labels = np.char.mod("c%d", np.digitize(signal, [0.6, 1.0]))
    rows = map(",".join, zip(*grid, np.char.mod("v%d", word), labels))
    head = [f"@attribute a{i} numeric" for i in range(4)]
    head += ["@attribute word {v0,v1,v2,v3}", "@attribute class {c0,c1,c2}"]
    return "\n".join([f"@relation {name}", *head, "@data", *rows, ""])


def plainly(lines):
    """Weka writes 0.00006 where Python writes 6e-05. Write every threshold in Python's way."""
    return [
        re.sub(r"(?<=<= )[^:]+|(?<= > )[^:]+", lambda m: str(float(m[0])), line)
        for line in lines
    ]


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()


def weka(*arguments):
    command = ["java", "-cp", sys.argv[1], *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def j48(path, flags=""):
    printed = weka("weka.classifiers.trees.J48", "-no-cv", "-t", path, *flags.split())
    return re.search(r"(?s)tree\n-+\n(.*?)\nNumber of Leaves", printed)[1].strip().splitlines()


if __name__ == "__main__":
    trees, large = {}, {}
    for seed, name in enumerate(TABLES):
        (path := HERE / f"{name}.arff").write_text(arff(name, seed))
        trees[name] = {flags: j48(path, flags) for flags in FLAGS}
    for name in LARGE:
        with TemporaryDirectory() as folder:
            (path := Path(folder, "large.arff")).write_text(table := large_arff(name))
            tree = plainly(j48(path))
        large[name] = {"table": digest([table]), "lines": len(tree), "tree": digest(tree)}
    version = re.search(r"\d+\.\d+\.\d+", weka("weka.core.Version"))[0]
    (HERE / "trees.json").write_text(
        json.dumps({"weka": version, "large": large, "trees": trees}, indent=0) + "\n"
    )
