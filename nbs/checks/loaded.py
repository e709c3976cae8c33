"""Files as users write them, on which a query must equal `c45 predict` on every row."""

import csv
import io
import json
import warnings
from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pandas as pd
from exports import run_module
from pytest import raises
from support import SCRATCH, c45, file_with

from c45_nbdev import C45Classifier, load
from c45_nbdev.export import python, sql

WORDS = ["it's", 'say "x"', "a\nb", "back\\slash", "50%", "a;--", "two  spaces", "Tea", "tea"]
WORDS += ["cafe\u0301", "cafe", "东京🌸", "`tick`"]


def written(name, columns, sep=","):
    writer = csv.writer(text := io.StringIO(), delimiter=sep, lineterminator="\n")
    writer.writerows([list(columns), *zip(*columns.values())])
    return file_with(text.getvalue(), name)


def gappy(rng, cells, marks=("",)):
    return [rng.choice(marks) if rng.random() < 0.07 else str(cell) for cell in cells]


def classes(rng, *clues):
    """Three classes, which depend on every clue."""
    score = sum(clue * 1.0 for clue in clues) + rng.normal(size=len(clues[0])) / 4
    return np.array(["low", "it's mid", "high\\"])[pd.qcut(score, 3, labels=False)]


def typed_table(rng, n, is_later):
    """Cells that a loader can give a type to."""
    paid, dose, code = (
        rng.random(n) < 0.5,
        rng.integers(1, 9, n),
        rng.integers(1, 5 + is_later, n),
    )
    days = pd.Timestamp("2023-12-20") + pd.to_timedelta(rng.integers(0, 90, n), "D")
    seen = pd.Timestamp("2024-03-01", tz="UTC") + pd.to_timedelta(rng.integers(0, 24, n), "h")
    zones, size = rng.choice(["UTC", "Asia/Tokyo", "America/St_Johns"], n), rng.random(n)
    account = 2**53 + rng.integers(0, 3 + is_later, n)
    clues = (
        paid,
        dose > 3,
        code % 2,
        days > "2024-02-01",
        seen.hour > 11,
        size > 0.5,
        account % 2,
    )
    return {
        "paid": gappy(rng, np.where(paid, "yes", "no")),
        "dose": gappy(rng, dose / 10),
        "code": gappy(rng, [f"0{c}" for c in code]),
        "day": gappy(rng, days.strftime("%Y-%m-%d")),
        "seen": gappy(rng, [m.tz_convert(zone).isoformat() for m, zone in zip(seen, zones)]),
        "size": gappy(rng, size),
        "account": gappy(rng, account),
        "class": classes(rng, *clues),
    }


def text_table(rng, n, is_later):
    """Cells that stay text: awkward words, money, percentages and marks for the unknown."""
    words, price, rate = (
        rng.integers(0, 13 + is_later, n),
        rng.normal(900, 900, n),
        rng.random(n),
    )
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 300, n), "D")
    age, marks = rng.integers(18, 70, n), ["", "NULL", "-", "#N/A", "?", "#DIV/0!"]
    return {
        'a "b"; `c` --': gappy(
            rng, [[*WORDS, "TEA"][w] + " " * (i % 5 == 0) for i, w in enumerate(words)]
        ),
        "select": gappy(
            rng, [f"${p:,.2f}" if p > 0 else f"(${-p:,.2f})" for p in price], [*marks, "$ -"]
        ),
        "rate": gappy(rng, [f"{100 * r:.1f}%" for r in rate], marks),
        "age": gappy(rng, age, [*marks, "-999", "-999.0"]),
        "sent": gappy(rng, [f"{d.month}/{d.day}/{d.year}" for d in days], marks),
        "class": classes(
            rng, 2 * (words % 2), price > 1100, rate > 0.4, age > 40, days > "2024-05-07"
        ),
    }


def comma_table(rng, n, is_later):
    load, open_, kilos = rng.random(n) * 3000, rng.random(n) < 0.5, rng.integers(1, 40, n)
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 5000, n), "h")
    return {
        "Größe": gappy(rng, [f"{x:,.1f}".translate(str.maketrans(",.", ".,")) for x in load]),
        "open": gappy(rng, np.where(open_, "TRUE", "False")),
        "mass": gappy(rng, [f"{k} kg" for k in kilos]),
        "when": gappy(rng, days.strftime("%d.%m.%Y %H:%M")),
        "class": classes(rng, load > 1400, open_, kilos > 20, days > "2024-04-03"),
    }


TYPES = {
    "SQLite": {
        "dose": "REAL",
        "code": "INTEGER",
        "size": "REAL",
        "account": "INTEGER",
        "age": "NUMERIC",
    },
    "DuckDB": {"dose": "REAL", "code": "INTEGER"},
    "PostgreSQL": {
        "paid": "BOOLEAN",
        "open": "BOOLEAN",
        "dose": "REAL",
        "code": "INTEGER",
        "day": "DATE",
    }
    | {"seen": "TIMESTAMPTZ", "size": "DOUBLE PRECISION", "account": "BIGINT"},
    "MariaDB": {
        "dose": "FLOAT",
        "code": "DECIMAL(5, 2)",
        "day": "DATE",
        "size": "DOUBLE",
        "account": "BIGINT",
    },
}
TABLES = {
    typed_table: (",", "--categorical code --categorical account"),
    text_table: (",", "--unknown -999"),
    comma_table: (";", ""),
}


def assert_answers(found, expected, where):
    assert found.prediction.tolist() == expected.prediction.tolist(), where
    for name in (name for name in found if name.startswith("p_")):
        chances = found[name].astype(float)
        assert np.allclose(chances, expected[f"p({name[2:]})"], rtol=0, atol=1e-8), where


def predicted(path):
    printed = c45(f"predict model.json {path.name} --probabilities")[0]
    return pd.read_csv(io.StringIO(printed), keep_default_na=False)


def assert_queries_agree(databases, path, sep, expected, where):
    """Each dialect, with and without probabilities, and a tree both spelt out and walked."""
    model, names = load(SCRATCH / "model.json"), list(pd.read_csv(path, sep=sep, nrows=0))
    for database in databases:
        types = TYPES[type(database).__name__]
        database.load(path, {name: types[name] for name in names if name in types}, sep)
        for dialect in database.dialects:
            for leaves, chances in (64, False), (64, True), (0, True):
                with patch.object(sql, "READABLE_LEAVES", leaves):
                    found = database.frame(model.to_sql("data", dialect, chances))
                assert list(found)[: len(names)] == names
                if dialect == "postgres":  # whose loader puts rows wherever there is room
                    found = found.sort_values("n", key=pd.to_numeric)
                assert sum(name.startswith("p_") for name in found) == 3 * chances
                assert_answers(found, expected, (where, type(database), dialect, leaves))


def assert_all_agree(databases, seed, options):
    """Fit on each kind of file, and predict its own rows and as many new ones."""
    for table, (sep, reading) in TABLES.items():
        rng = np.random.default_rng(seed)
        training, later = table(rng, 400, False), table(rng, 400, True)
        written("train.csv", training, sep)
        c45(f"fit train.csv {reading} {options} --save model.json")
        model = load(SCRATCH / "model.json")
        assert len(model.schema_.profiles) == len(training) - 1, (
            table,
            "every column is tested",
        )
        both = {name: [*training[name], *later[name]] for name in later}
        path = written("next.csv", {"n": range(800)} | both, sep)
        expected, where = predicted(path), (table.__name__, seed, options)
        with warnings.catch_warnings(action="error"):
            assert_queries_agree(databases, path, sep, expected, where)
        with open(path, newline="", encoding="utf-8") as file:
            labels, chances = run_module(
                model, json.dumps(list(csv.DictReader(file, delimiter=sep)))
            )
        names = [f"p_{label}" for label in model.classes_]
        assert_answers(
            pd.DataFrame(chances, columns=names).assign(prediction=labels), expected, where
        )


UUID = "0F8FAD5B-D9CB-469F-A165-70867728950"
# A column's cells in training, each a class of its own; a later file's; and a type for it.
SURPRISES = [
    (["0", "1"], ["1", "0"], "BOOLEAN"),
    (["1,5", "980,5", "1100,5"], ["1.250", "1,250", "900"], "TEXT"),
    (["1,125", "1,25", "980,5"], ["1,125", "1,2"], "TEXT"),
    (["$1.50", "$980.50", "$1100"], ["$1,250.00", "($5)", "$2"], "TEXT"),
    (["8:00", "17:00"], ["17:00", "8:00"], "TIME"),
    (["1/13/2024 8:30", "1/13/2024 10:05"], ["1/13/2024 9:00", "1/13/2024 8:29"], "TEXT"),
    (["1", "2"], ["1700000000000000001", "0"], "BIGINT"),
    (["1", "2", "30"], ["1.1250", "0.5000"], "DECIMAL(6, 3)"),
    (["5%", "70%"], ["0", "80%"], "TEXT"),
    ([UUID + "A", UUID + "B"], [UUID + "B", UUID + "A"], "UUID"),
]


def assert_surprises_agree(databases):
    for cells, later, kind in SURPRISES:
        labels = list("pqr")[: len(cells)]
        written("train.csv", {"x": cells * 4, "c": labels * 4}, ";")
        c45("fit train.csv --save model.json")
        path = written("next.csv", {"x": later, " my  note": later}, ";")
        model, expected = load(SCRATCH / "model.json"), predicted(path).prediction.tolist()
        assert len(set(expected)) > 1
        assert run_module(model, json.dumps([{"x ": cell} for cell in later]))[0] == expected
        for database in databases:
            database.load(path, {"x": kind}, ";")
            for dialect in database.dialects:
                found = database.frame(model.to_sql("data", dialect)).prediction
                assert found.tolist() == expected, (later, type(database), dialect)


def assert_rows_keep_their_answers(database, noise):
    """A view of random numbers differs each time that it is read, so it must be read once."""
    model = C45Classifier().fit(pd.DataFrame({"x": [0, 0.5, 0.6, 1]}), [0, 0, 1, 1])
    database.load(written("next.csv", {"n": range(3000)}), {}, ",")
    database.run(f"CREATE VIEW noise AS SELECT n, {noise} AS x FROM data")
    found = database.frame(model.to_sql("noise", database.dialects[-1]))
    database.run("DROP VIEW noise")
    assert len(found) == 3000 and (found.prediction == (found.x > 0.5)).all()


# A column's cells in training, and later ones that cannot be read by the same rules.
NONSENSE = [
    (["1", "5"], ["12 kg", "10-14", "--12", "pending", "2_5"]),
    (
        ["2024-01-01", "2024-01-05"],
        ["2024-13-01", "2024-01-99", "2023-02-29", "01/02/2024", "7"],
    ),
    (["1/31/2024", "2/1/2024"], ["07.01.2024", "1/2/2024 25:00", "1/2/2024 8:61"]),
    (["5%", "70%"], ["6", "0.25"]),
    ([f"{n} m" for n in range(6)], ["500 mm", "1m25"]),
    (["1,25", "1250,5"], ["1.5"]),
    (["$1", "$1,250.50"], ["$1,5", "($-12)"]),
]


def assert_nonsense_stops_the_query(databases):
    """What `c45 predict` refuses is not read as some other number or day."""
    for cells, later in NONSENSE:
        written(
            "train.csv", {"x": cells * 4, "c": ["pq"[c == cells[0]] for c in cells] * 4}, ";"
        )
        c45("fit train.csv --save model.json")
        exec((model := load(SCRATCH / "model.json")).to_python(), module := {})
        for cell in later:
            path = written("next.csv", {"x": [cell], "n": [0]}, ";")
            c45("predict model.json next.csv", status=1)
            with raises(ValueError, match="'x' is"):
                module["predict"]({"x": cell})
            for database in databases:
                database.load(path, {"x": "TEXT"}, ";")
                for dialect in database.dialects:
                    with raises(
                        Exception, match="(?i)not a |convert|invalid input|out of range"
                    ):
                        database.frame(model.to_sql("data", dialect))


def assert_merged_categories_stop_the_query(databases):
    """A type can make one value of two categories. As text they stay apart."""
    for cells, kind in (
        (["4.1", "4.10", "5"], "DECIMAL(4, 2)"),
        (["Yes", "yes", "no"], "BOOLEAN"),
    ):
        with warnings.catch_warnings(action="ignore"):  # that the values look alike
            model = C45Classifier("textbook").fit(pd.DataFrame({"x": cells}), list("pqr"))
        path = written("next.csv", {"x": cells, "n": range(3)})
        for database in databases:
            query = model.to_sql("data", dialect := database.dialects[-1])
            database.load(path, {"x": "TEXT"}, ",")
            assert database.frame(query).prediction.tolist() == list("pqr")
            if kind != "BOOLEAN" or dialect in ("duckdb", "postgres"):
                database.load(path, {"x": kind}, ",")
                with raises(Exception, match="Not a text|out of range"):
                    database.frame(query)


def assert_zones_are_kept(databases):
    """Times that lost or gained a zone are refused, unless the model is too old to know."""
    days = pd.DataFrame({"x": pd.to_datetime(["2024-05-01 03:00", "2024-05-01 09:00"] * 2)})
    model = C45Classifier().fit(days, ["early", "late"] * 2)
    answers = {"2024-05-01 11:00+09:00": "early", "2024-05-01 11:00": "late"}
    for zone, refused in ("Asia/Tokyo", "late"), ("+00:00", "late"), ("", "early"), (None, ""):
        attributes = (replace(model.schema_.attributes[0], zone=zone),)
        parts = [replace(part, attributes=attributes) for part in (model.tree_, model.schema_)]
        exec(python.python_module(*parts), module := {})
        for cell, label in answers.items():
            for value in cell, pd.Timestamp(cell):
                with raises(ValueError, match="a zone") if label == refused else nullcontext():
                    assert module["predict"]({"x": value}) == label
            for database in databases:
                typed = "TIMESTAMPTZ" if "+" in cell else "TIMESTAMP"
                has_types = database.dialects[-1] in ("duckdb", "postgres")
                for kind in ["TEXT", typed] if has_types else ["TEXT"]:
                    database.load(
                        written("next.csv", {"x": [cell], "n": [0]}), {"x": kind}, ","
                    )
                    query = sql.sql_query(*parts, "data", database.dialects[-1])
                    stops = raises(Exception, match="a zone|out of range")
                    with stops if label == refused else nullcontext():
                        assert database.frame(query).prediction.tolist() == [label]


LONG = "Sent back by the customer since the parcel came late and was also "
ALIKE = [
    [LONG + "torn", LONG + "wet"],
    ["退" * 21 + "甲", "退" * 21 + "乙"],
    ["🙂", "🙁", "?"],
    ["Open", "open", "OPEN", "shut"],
    ["rose", "rosé", "ROSÉ", "Straße", "Strasse", "Ｒose"],
    ["İ", "i", "ı", "I", "ς", "σ"],
    ["done", "done ", "x" * 300],
    ["value", "other"],
]


def assert_probabilities_have_own_columns(databases):
    """Each class has a column of its own, in order, and the result can be made a table."""
    for labels in ALIKE:
        X = pd.DataFrame({"p_value": range(len(labels))})
        with warnings.catch_warnings(action="ignore"):  # that the values look alike
            model = C45Classifier("textbook").fit(X, labels)
        for database in databases:
            database.load(written("next.csv", X.assign(n=0).to_dict("list")), {}, ",")
            for dialect in database.dialects:
                query = model.to_sql("data", dialect, probabilities=True)
                database.run(f"CREATE TABLE scored AS {query}")
                found = database.frame("SELECT * FROM scored ORDER BY c45_row")
                database.run("DROP TABLE scored")
                assert found.prediction.tolist() == labels
                assert (found.iloc[:, 4:].to_numpy(float) == model.predict_proba(X)).all()
                if "shut" in labels:
                    assert list(found)[4:] == ["p1_OPEN", "p2_Open", "p3_open", "p_shut"]
