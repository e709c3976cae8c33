"""Odd cells in every kind of column. An export must answer as `predict` does, or not at all."""

import random
import re
import warnings
from typing import NamedTuple

import numpy as np
from loaded import written

from c45_nbdev import C45Classifier, read_table
from c45_nbdev.data.encoding import encode
from c45_nbdev.export.cells import category_keys


class Kind(NamedTuple):
    training: str  # cells, between bars, each a class of its own
    answered: str  # later cells that every export must read, as it must the training's
    sep: str = ","
    options: dict = {}


GAPS = "|?|？|-|—|NULL|n/a|NaN|#N/A|#DIV/0!"
NUMBERS = {
    "whole": Kind("3|40|850|1200", f"+7|-2| 12 |1e3|2.5|.5|5.|inf|-Infinity|{GAPS}"),
    "points": Kind(
        "0.5|1.25|30.75", "1.250|1E-2|-0|12345678901234567890123|-9.0", ",", {"unknown": "-9"}
    ),
    "commas": Kind("0,5|1,25|1.300,75", "1,250|1.250|-2.000.000,5|,5|1,5e2", ";"),
    "grouped": Kind("0.5|1,250.5|(30.5)|−4", "12,345,678|12,34,567.5|(1,000)|−1,000.5"),
    "spaced": Kind("0,5|1 250,5|30", "12\u00a0345|1\u202f000\u202f000,25", ";"),
    "swiss": Kind("0.5|1'250.5|30", "1'000'000|-1'000.5"),
    "dollars": Kind("$0.50|$1,250.00|($30.00)", f"-$4|$-4|$ 4|$(4)|12|$ -|$   -|{GAPS}"),
    "euros": Kind("0,50 €|1.250,00 €|-30,00 €", "4€|€4|4\u00a0€|-1.000 €|- €", ";"),
    "whole dollars": Kind("$5|$70|$900", "$12|$2.50"),
    "percent": Kind("5%|12.5%|150%", f"-3%|7 %|0|{GAPS}"),
    "metres": Kind("1 m|2 m|3.5 m|4 m|5 m|60 m", "7m|7|-1,000.5 m"),
    "speed": Kind("1 m/s2|2 m/s2|3.5 m/s2|4 m/s2|5 m/s2|22 m/s2", "2m/s2|2"),
}
DATES = {
    "days": Kind(
        "2023-02-28|2024-02-29|2024-12-31", f"2000-02-29|2024/03/01|2024.03.01|{GAPS}"
    ),
    "times": Kind(
        "2024-01-05 08:30|2024-01-05T17:00:05|1969-07-20 20:17:40.25",
        "2024-01-05|2024-01-05 23:59:59.123456789|1900-01-01 00:00|1900-01-01",
        ",",
        {"unknown": "1900-01-01"},
    ),
    "zoned": Kind(
        "2024-01-05T08:30:00+09:00|2024-01-05T17:00:00+09:00|2024-06-01T00:00:00+09:00",
        "2024-01-05 08:30Z|2024-01-05 08:30:00 UTC|2024-01-05 08:30-0330|"
        "2024-01-05 08:30:00.5+05",
    ),
    "day first": Kind("13/01/2024|1/2/2024 8:30|29/02/2024 17:00", "31/3/2024|2024-02-01"),
    "month first": Kind("1-13-2024|2-1-2024|12-31-2024", "02-29-2024 9:05:30"),
    "dotted": Kind("13.01.2024|01.02.2024|31.12.2024", "1.3.2024", ";"),
}
CATEGORIES = {
    "words": Kind("red|Red|dark red|it's|a\\b", "RED|blue| red |dark  red|东京|7|?|"),
    "accents": Kind(
        "café|Việt|Ångström|서울|東京|น้ำดุ่ม|கோவை", "cafe\u0301|cafe|cafè|부산|大阪|கார்"
    ),
    "codes": Kind("01|02|10|2.5|3-5", "1|2.0|2.50|7|6-9|E11|-|x", ",", {"categorical": "x"}),
    "long codes": Kind(
        "9007199254740992|9007199254740993|9007199254741000",
        "9007199254745000",
        ",",
        {"categorical": "x"},
    ),
    "truths": Kind("true|false|maybe", "TRUE|False|1|0|no"),
    "hours": Kind("8:00|17:30|noon", "08:00:00|9:00"),
}
ODD_NUMBERS = (
    "TBD|nine|true|FALSE|None|#n/a|ná|İnf|infinit|inityinf|1_0|９|1９|٣|²|½|0x10|1f|1d2|"
    "1e|e1|1e+|1e1.5|1e999|--1|+-1|1-|1+1|- 1|1 2|1.2.3|..|+|0.5|1|6|1.250|0.250|"
    "1,250|0,250|1,25|1,2500|1234,567|,250|1,,250|1.5,000|1,23,456,789|123,45,678|"
    "1 23 456|1'25|1,2e3,456|1,000e2|007|(1|1)|(-1)|-(1)|()|$|$$1|1$|$1$|1$0|€1|"
    "$1,250|($1|$inf|%|%5|5%%|5％|1e1%|(5%)|5 mm|m5|1m5|5 M|5~|~5|9~|1\u200b0|\t4\n|"
    "2024-01-05"
)
ODD_DATES = (
    "TBD|today|inf|7|20240105|2024|2024-01|2024-W01-5|2024-02-30|2023-02-29|"
    "1900-02-29|2100-02-29|2024-04-31|2024-00-10|2024-13-01|2024-01-00|0000-01-01|"
    "0001-01-01|9999-12-31|2024-1-5|2024-01/05|２０２４-01-05|2024-01-05Z|Z2024-01-05|"
    "2024-01-05+09:00|2024-01-05 +09:00|2024-01-05T|2024-01-05 08|2024-01-05x08:30|"
    "2024-01-05t08:30z|2024-01-05 24:00|2024-01-05 08:60|2024-01-05 08:30:60|"
    "2024-01-05 08:30:1|2024-01-05 08:30:00e1|2024-01-05 08:30:00.|"
    "2024-01-05 08:30:00,5|2024-01-05 08:30:00.5_0|2024-01-05 0830|"
    "2024-01-05 08:30 PM|2024-01-05 08:30|2024-01-05 08:30+09:00|"
    "2024-01-05 08:30+24:00|2024-01-05 08:30+09:60|2024-01-05 08:30+ab:cd|"
    "2024-01-05 08:30+9|2024-01-05 08:30ZZ|2024-01-05 08:30Z+01|"
    "2024-01-05 08:30:00 BC|30/02/2024|02-30-2024|31.04.2024|01/13/2024|13-01-2024|"
    "13/01-2024|13/01x2024|1/2/24|1/2/20245|1/2/2024T8:30|5 Jan 2024"
)
ODD_CATEGORIES = (
    "re\u200bd|\ufeffred|re\u00add|red\u00a0|red\u3000|dark\tred|dark\u2003red|dark"
    + " " * 40
    + "red|"
    "red\r\n|Vie\u0323\u0302t|Vie\u0302\u0323t|Viê\u0323t|\u212bngström|A\u030angström|"
    "\u1109\u1165울|น้ำด\u0e48\u0e38ม|க\u0bc7\u0bbeவை|+1|1e0|１|$1|(1)|100%|1,0|2,5|1.000|1_0|٢|"
    "0１\u200b|1.|9007199254741001|9007199254741000.0|tRuE|1.0|yes|08:00|NULL"
)
KINDS = [(NUMBERS, ODD_NUMBERS), (DATES, ODD_DATES), (CATEGORIES, ODD_CATEGORIES)]
REFUSAL = re.compile("(?i)not a |convert|invalid input|out of range")


def mistyped(rng, cells):
    """A cell with a character or two added, dropped or changed."""
    letters, alphabet = list(rng.choice(cells)), "".join(cells) + "0019.,-+e: "
    for _ in range(rng.choice([1, 1, 2])):
        at = rng.randrange(len(letters) + 1)
        letters[at : at + rng.randrange(2)] = rng.choices(alphabet, k=rng.randrange(2))
    return "".join(letters)


def by_predict(model, cell, sep):
    """The class, and the number that the cell was read as. None if it is refused."""
    try:
        X, _ = read_table(written("later.csv", {"n": ["a"], "x": [cell]}, sep), like=model)
        return model.predict(X)[0], encode(X[["x"]], model.schema_)[0, 0]
    except ValueError:
        return None


def by_module(module, cell):
    try:
        return module["predict"]({"x": cell}), module["read"]("x", cell)
    except ValueError as error:
        assert str(error).startswith(f"'x' is {cell!r}, which is not a ")
        return None


def by_query(database, query, n, attribute):
    query = re.sub(
        r"FROM .data. AS t", f"FROM (SELECT * FROM data WHERE n = '{n}') AS t", query
    )
    query = query.replace("SELECT t.*, a.", "SELECT (SELECT x FROM c45_cases), a.")
    try:
        ((value, label),) = database.run(query).fetchall()
    except Exception as error:  # each driver has its own
        assert REFUSAL.search(str(error)), error
        return None
    if value is not None and not attribute.is_continuous:
        value = category_keys(attribute).index(
            value.decode() if isinstance(value, bytes) else value
        )
    return label, value


def is_same(found, expected):
    values = np.clip(np.array([found[1], expected[1]], float), -1e308, 1e308)
    return found[0] == expected[0] and np.allclose(*values, rtol=1e-15, atol=0, equal_nan=True)


def differences(databases, kind, odd, rng, n_odd, n_mistyped):
    """Each cell that an export reads otherwise than `predict`, or must read and does not."""
    cells = kind.training.split("|")
    classes = [f"class {letter}" for letter in "abcdefg"[: len(cells)]]
    path = written("train.csv", {"x": cells * 3, "c": classes * 3}, kind.sep)
    model = C45Classifier("textbook").fit(*read_table(path, **kind.options))
    assert model.n_leaves_ == len(cells), kind
    sure, attribute = cells + kind.answered.split("|"), model.schema_.attributes[0]
    later = sure + rng.sample(odd, min(n_odd, len(odd)))
    later = list(dict.fromkeys(later + [mistyped(rng, sure) for _ in range(n_mistyped)]))
    exec(model.to_python(), module := {})
    answers = {"Python": [by_module(module, cell) for cell in later]}
    path = written("next.csv", {"n": range(len(later)), "x": later})
    for database in databases:
        database.load(path, {"n": "TEXT", "x": "TEXT"}, ",")
        for dialect in database.dialects:
            query = model.to_sql("data", dialect)
            answers[f"{type(database).__name__}, dialect={dialect}"] = [
                by_query(database, query, n, attribute) for n in range(len(later))
            ]
    for n, cell in enumerate(later):
        expected = by_predict(model, cell, kind.sep)
        for export, found in ((export, each[n]) for export, each in answers.items()):
            if not (expected and is_same(found, expected) if found else cell not in sure):
                yield cell, export, found, expected


def assert_odd_cells_agree(databases, n_odd=1000, n_mistyped=20, seed=0):
    rng = random.Random(seed)
    with warnings.catch_warnings(action="ignore"):
        wrong = [
            (name, *difference)
            for kinds, odd in KINDS
            for name, kind in kinds.items()
            for difference in differences(
                databases, kind, odd.split("|"), rng, n_odd, n_mistyped
            )
        ]
    assert not wrong, "\n".join(map(ascii, wrong))
