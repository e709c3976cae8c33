"""A student's calculations, right and wrong, made from a table without the library."""

import re
from collections import Counter
from itertools import pairwise
from math import log, log2, log10, sqrt
from statistics import NormalDist, mean

import pandas as pd


def H(items, log=log2):
    return -sum(n / len(items) * log(n / len(items)) for n in Counter(items).values())


def groups(column, classes):
    return [[c for x, c in zip(column, classes) if x == v] for v in dict.fromkeys(column)]


def remainder(column, classes, log=log2):
    return sum(len(g) / len(classes) * H(g, log) for g in groups(column, classes))


def gain(column, classes, log=log2):
    return H(classes, log) - remainder(column, classes, log)


def flat_gain(column, classes):
    return H(classes) - mean(map(H, groups(column, classes)))


def ratio(column, classes):
    return gain(column, classes) / H(column)


def clear_best(scores):
    """The winner, which must lead by more than rounding could close."""
    *rest, best = sorted(scores, key=scores.get)
    assert not rest or scores[best] - scores[rest[-1]] > 0.005
    return best


def first_best(scores):
    return next(key for key in scores if scores[key] > max(scores.values()) - 1e-9)


def entropy_answers(problem, table, y):
    wrong = {"natural_log": H(y, log), "base10_log": H(y, log10), "minus_sign": -H(y)}
    return H(y), wrong


def gain_answers(problem, table, y):
    x = list(table[problem.attribute])
    return gain(x, y), {
        "natural_log": gain(x, y, log),
        "base10_log": gain(x, y, log10),
        "remainder_for_gain": remainder(x, y),
        "unweighted_mean": flat_gain(x, y),
        "ratio_for_gain": ratio(x, y),
    }


def gain_ratio_answers(problem, table, y):
    x = list(table[problem.attribute])
    return ratio(x, y), {
        "natural_log": gain(x, y, log) / H(x),
        "base10_log": gain(x, y) / H(x, log10),
        "remainder_for_gain": remainder(x, y) / H(x),
        "unweighted_mean": flat_gain(x, y) / H(x),
        "class_entropy": gain(x, y) / H(y),
        "gain_for_ratio": gain(x, y),
        "upside_down": H(x) / gain(x, y),
    }


def root_answers(problem, table, y):
    def scores(score):
        return {name: score(list(table[name]), y) for name in table.columns[:-1]}

    def finalists(gains):
        splits, bar = scores(lambda x, y: H(x)), mean(gains.values()) - 1e-9
        return {name: g / splits[name] for name, g in gains.items() if g >= bar}

    gains = scores(gain)
    wrong = {"remainder_for_gain": clear_best(scores(remainder))}
    if "ID3" in problem.question:
        wrong["by_ratio"] = first_best(finalists(gains))
        return clear_best(gains), wrong | {"unweighted_mean": first_best(scores(flat_gain))}
    assert all(abs(g - mean(gains.values())) > 0.005 for g in gains.values())
    return clear_best(finalists(gains)), wrong | {
        "by_gain": clear_best(gains),
        "no_average_filter": clear_best(scores(ratio)),
        "unweighted_mean": first_best(finalists(scores(flat_gain))),
    }


def cut_answers(problem, table, y):
    x = list(table[problem.attribute])

    def scores(score):
        middles = [(low + high) / 2 for low, high in pairwise(sorted(x))]
        return {t: score([value <= t for value in x], y) for t in middles}

    two_a_side = {t: g for t, g in scores(gain).items() if sorted(x)[1] < t < sorted(x)[-2]}
    return clear_best(scores(gain)), {
        "cut_by_ratio": first_best(scores(ratio)),
        "remainder_for_gain": first_best(scores(remainder)),
        "unweighted_mean": first_best(scores(flat_gain)),
        "other_dialect": max(value for value in x if value < first_best(two_a_side)),
    }


def unknowns_answers(problem, table, y):
    known = table.dropna()
    x, known_y = list(known[problem.attribute]), list(known.iloc[:, -1])
    share = len(known) / len(table)
    assert share < 1
    return share * gain(x, known_y), {
        "natural_log": share * gain(x, known_y, log),
        "base10_log": share * gain(x, known_y, log10),
        "remainder_for_gain": remainder(x, known_y),
        "unweighted_mean": share * flat_gain(x, known_y),
        "ratio_for_gain": share * ratio(x, known_y),
        "no_known_share": gain(x, known_y),
        "all_cases_entropy": share * (H(y) - remainder(x, known_y)),
        "gaps_ignored": H(y) - remainder(x, known_y),
        "unknown_as_value": gain(list(table[problem.attribute].fillna("?")), y),
    }


def classify_answers(problem, table, y):
    """The tree's shape is read from the question, and its counts from the table."""
    asked = " ".join(problem.question.split())
    other, value, wanted = re.search(r"case has (\w+) = (\w+).*“(\w+)”", asked).groups()
    pieces, leaves = [], []
    for branch, rows in table.groupby(problem.attribute):
        is_leaf = f"{problem.attribute} = {branch}:" in asked
        pieces.append(len(rows) / len(table))
        leaves.append(list((rows if is_leaf else rows[rows[other] == value]).iloc[:, -1]))
    mixes = [leaf.count(wanted) / len(leaf) for leaf in leaves]
    assert 0.5 not in mixes
    right = sum(piece * mix for piece, mix in zip(pieces, mixes))
    return right, {
        "unweighted_mean": mean(mixes),
        "heaviest_branch": mixes[clear_best(dict(enumerate(pieces)))],
        "leaf_labels": sum(piece for piece, mix in zip(pieces, mixes) if mix > 0.5),
        "pooled_leaves": sum(leaves, []).count(wanted) / sum(map(len, leaves)),
        "root_mix": y.count(wanted) / len(y),
        "other_class": 1 - right,
    }


def limit(n, errors, z=0.6925, half=0.5, exact_when_clean=True):
    """The larger root of (n + z²)u² − (2e + z²)u + e²/n = 0."""
    if errors == 0 and exact_when_clean:
        return 1 - 0.25 ** (1 / n)
    e = errors + half
    a, b, c = n + z * z, 2 * e + z * z, e * e / n
    return (b + sqrt(b * b - 4 * a * c)) / (2 * a)


def pruning_answers(problem, table, y):
    branches = groups(list(table[problem.attribute]), y)
    leaves = [(len(g), len(g) - max(Counter(g).values())) for g in branches]
    assert all(2 * errors < n for n, errors in leaves)

    def total(**options):
        return sum(n * limit(n, errors, **options) for n, errors in leaves)

    as_leaf = len(y) * limit(len(y), min(Counter(y).values()))
    solution = " ".join(problem.solution().split())
    assert abs(float(re.search(r"([\d.]+)\. That is L", solution)[1]) - as_leaf) < 0.00051
    assert ("test is pruned" in solution) == (as_leaf <= total() + 0.1)
    return total(), {
        "training_errors": sum(errors for _, errors in leaves),
        "limit_for_charge": sum(limit(*leaf) for leaf in leaves),
        "no_half": total(half=0),
        "leaf_for_subtree": as_leaf,
        "clean_leaf_free": sum(n * limit(n, errors) for n, errors in leaves if errors),
        "bell_for_clean": total(exact_when_clean=False),
        "plain_bell": total(half=0, exact_when_clean=False),
        "other_dialect": total(z=NormalDist().inv_cdf(0.75)),
    }


def confusion_answers(problem, table, y):
    measure, wanted = re.search(r"its (\w+) for “(\w+)”", problem.question).groups()
    true, said = pd.Series(y) == wanted, pd.Series(list(table.guess)) == wanted
    given, found = (said, true) if measure == "precision" else (true, said)
    swapped = "recall_for_precision" if measure == "precision" else "precision_for_recall"
    return found[given].mean(), {
        swapped: given[found].mean(),
        "other_class": 1 - found[~given].mean(),
        "accuracy": (true == said).mean(),
        "over_all_cases": (true & said).mean(),
    }


def validation_answers(problem, table, y):
    rows = list(zip(table["set"], table[problem.attribute], y))
    seen, held = (
        [(x, c) for s, x, c in rows if s == name] for name in ("training", "validation")
    )

    def accuracy(learned, scored, by_value=True):
        def label(value):
            return Counter(c for x, c in learned if x == value or not by_value).most_common()[
                0
            ][0]

        return mean(label(x) == c for x, c in scored)

    return accuracy(seen, held), {
        "validation_labels": accuracy(held, held),
        "training_accuracy": accuracy(seen, seen),
        "leaf_for_subtree": accuracy(seen, held, by_value=False),
        "error_rate": 1 - accuracy(seen, held),
    }


def G(items):
    return 1 - sum((n / len(items)) ** 2 for n in Counter(items).values())


def gini_answers(problem, table, y):
    column = list(table[problem.attribute])
    tests = {value: [x == value for x in column] for value in set(column)}
    indexes = {v: sum(len(g) / len(y) * G(g) for g in groups(t, y)) for v, t in tests.items()}
    best = clear_best({value: -index for value, index in indexes.items()})
    return indexes[best], {
        "unweighted_mean": mean(map(G, groups(tests[best], y))),
        "sum_of_squares": 1 - indexes[best],
        "entropy_for_gini": remainder(tests[best], y),
        "decrease_for_index": G(y) - indexes[best],
        "node_impurity": G(y),
    }


def answers(problem):
    """The right answer, and each slip's, by name."""
    table = problem.table
    return globals()[f"{problem.topic}_answers"](problem, table, list(table.iloc[:, -1]))


def grown_rules(table, by_gain, root=None, path=()):
    """The leaves of a whole tree, as (values, class). `root` forces the first test."""
    y = list(table.iloc[:, -1])
    if len(set(y)) == 1:
        return [(path, y[0])]
    columns = {name: list(table[name]) for name in table.columns[:-1]}
    scores = {name: gain(x, y) for name, x in columns.items() if len(set(x)) > 1}
    if not by_gain:
        bar = mean(scores.values()) - 1e-9
        scores = {name: g / H(columns[name]) for name, g in scores.items() if g >= bar}
    return [
        rule
        for value, rows in table.groupby(root or first_best(scores))
        for rule in grown_rules(rows, by_gain, None, (*path, value))
    ]


def rules_text(rules):
    return "; ".join(f"{' and '.join(path)}: {label}" for path, label in rules)


def wrong_root_credit(table, by_gain, root):
    """The credit for a wrong root, when the rest of the tree follows rightly from it.

    Below the root, only two attributes are left. A test there is a choice if both divide the
    cases, and one wins by more than rounding.
    """
    choices = 1
    for _, rows in table.groupby(root):
        y = list(rows.iloc[:, -1])
        columns = [list(rows[name]) for name in rows.columns[:-1] if rows[name].nunique() > 1]
        if len(set(y)) > 1 and len(columns) == 2:
            worse, better = sorted(columns, key=lambda x: gain(x, y))
            lead = gain(better, y) - gain(worse, y)
            is_in_round = lead / 2 <= 0.003 and abs(ratio(worse, y) - ratio(better, y)) <= 0.003
            choices += lead > 0.003 if by_gain else not is_in_round
    return 0.75 * (choices - 1) / choices + 0.25
