"""Random loan tables with every kind of column, and a tree walker that uses only `to_dict`."""

import numpy as np
import pandas as pd

from c45_nbdev import C45Classifier
from c45_nbdev.alerts import quietly

GRADES = ["poor", "low", "fair", "high"]
HOMES = ["own", "Own", "rent", "it's", "a\\b", "${x}"]
OPTIONS = [
    {},
    {"dialect": "j48"},
    {"dialect": "textbook", "min_cases": 15},
    {"subsets": True, "min_cases": 5},
    {"binary": True, "min_cases": 5},
    {"criterion": "gini", "max_depth": 4},
    {"costs": {"bad": 4}},
    {"costs": {"bad": 4}, "max_leaves": 10},
    {"smoothing": 6, "class_weight": "balanced"},
    {"pruning": "reduced_error", "random_state": 0},
]


def loans(seed, n=600, gaps=0.12, classes=2):
    """The risk is not monotone in the years, and a gap in the income adds to it."""
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(
        {
            "years": rng.integers(0, 20, n).astype(float),
            "income": rng.normal(150, 50, n).round(1),
            "home": rng.choice(HOMES, n),
            "grade": pd.Categorical(rng.choice(GRADES, n), GRADES, ordered=True),
            "opened": pd.Timestamp("2024-01-01")
            + pd.to_timedelta(rng.integers(0, 9000, n), "h"),
            "region": rng.choice(["north", "south"], n),
        }
    )
    is_gap = rng.random(X.shape) < gaps * np.array([1, 1, 1, 1, 1, 0])
    risk = np.sin(X.years / 2) - X.years / 8 - (X.income - 150) / 40 + 2 * is_gap[:, 1]
    risk += X.home.isin(HOMES[1:4]) - X.grade.cat.codes / 2 + 2 * (X.opened > "2024-09-01")
    risk += (
        (X.region == "south") + 1.5 * is_gap[:, 2] - 2 * is_gap[:, 3] + rng.logistic(size=n) / 2
    )
    names = ["good", "bad"] if classes == 2 else ["good", "late", "bad"]
    y = np.array(names)[np.digitize(risk, [0.5] if classes == 2 else [-0.5, 1])]
    return X.mask(is_gap), pd.Series(y, name="status")


def later(seed, n=300):
    """More gaps, also where training had none, and a new category."""
    X, _ = loans(1000 + seed, n, gaps=0.25)
    X.loc[::17, "home"], X.loc[::11, "region"] = "boat", None
    return X


def fitted(X, y, kind=C45Classifier, **options):
    with quietly():
        return kind(ordered=True, **options).fit(X, y)


def branch_of(node, value):
    """The child that a value takes, or None if it cannot answer the test."""
    if pd.isna(value):
        return None
    if node["kind"] == "threshold":
        cut = node["threshold"]
        if isinstance(cut, str):
            return int(GRADES.index(value) > GRADES.index(cut))
        value = value.timestamp() if isinstance(value, pd.Timestamp) else value
        return int((GRADES.index(value) if isinstance(value, str) else value) > cut)
    groups = node.get("subsets") or [[each] for each in node.get("values", [])]
    return next((i for i, group in enumerate(groups) if value in group), None)


def leaves_reached(node, row, part=1.0):
    """Each leaf that a row reaches, with its part."""
    if node["kind"] == "leaf":
        return [(node, part)]
    branch = branch_of(node, row[node["attribute"]])
    branch = node.get("unknown") if branch is None else branch
    if branch is not None:
        return leaves_reached(node["children"][branch], row, part)
    shares = [(child, child["weight"] / node["weight"]) for child in node["children"]]
    return [each for c, s in shares if s for each in leaves_reached(c, row, part * s)]


def assert_counts(node, cases, classes):
    """Every node holds what chapter 7 would send it of some (row, class, weight) cases."""
    counts = [sum(w for _, label, w in cases if label == c) for c in classes]
    assert np.allclose(node["distribution"], counts), (node.get("attribute"), counts)
    taken = [branch_of(node, row[node["attribute"]]) for row, *_ in cases if "children" in node]
    taken = [node.get("unknown") if b is None else b for b in taken]
    known = [(b, case) for b, case in zip(taken, cases) if b is not None]
    for i, child in enumerate(node.get("children", [])):
        own = [case for b, case in known if b == i]
        share = sum(w for *_, w in own) / sum(case[2] for _, case in known)
        own += [(row, c, w * share) for b, (row, c, w) in zip(taken, cases) if b is None]
        assert_counts(child, [case for case in own if case[2]], classes)


def assert_counted_from(model, X, y):
    cases = [(row, label, 1.0) for row, label in zip(X.to_dict("records"), y)]
    assert_counts(model.to_dict(), cases, model.classes_)
