"""Typed queries, run on tables whose columns have their proper types."""

import numpy as np
import pandas as pd
from loans import fitted, later, loans

from c45_nbdev import C45RulesClassifier
from c45_nbdev.alerts import quietly

TYPES = {
    "id": "INT",
    "years": "INT",
    "income": "DOUBLE",
    "home": "VARCHAR(20)",
    "grade": "VARCHAR(20)",
    "opened": "TIMESTAMP",
    "region": "VARCHAR(20)",
}
# For each dialect: the mark for a parameter, and a time's type without a zone and with one
SPELLINGS = {
    "sqlite": ("?", "TEXT", "TEXT"),
    "duckdb": ("?", "TIMESTAMP", "TIMESTAMPTZ"),
    "postgres": ("%s", "TIMESTAMP", "TIMESTAMPTZ"),
    "mysql": ("%s", "DATETIME", "TIMESTAMP NULL"),
    "spark": ("", "TIMESTAMP_NTZ", "TIMESTAMP"),
}


def in_zone(X, zone):
    return X.assign(opened=X.opened.dt.tz_localize(zone))


def models(zone):
    X, y = loans(0)
    X, three = in_zone(X, zone), loans(0, classes=3)[1]
    yield fitted(X, y, missing="branch", costs={"bad": 3}, max_leaves=10)
    yield fitted(X, three, missing="branch").with_cutoff("late", 0.2)
    yield fitted(X, y, max_leaves=12, monotone={"years": ("good", 1)}, cutoff=("bad", 0.3))
    yield fitted(X, three, costs={"bad": 3}, min_cases=12)
    yield fitted(X, three, subsets=True, min_cases=12, cutoff=("late", 0.25))
    yield fitted(X, y, C45RulesClassifier, random_state=0)


def store(database, X, zone):
    dialect = database.dialects[-1]
    mark, *times = SPELLINGS[dialect]
    types = TYPES | {"opened": times[bool(zone)]}
    types["income"] += " PRECISION" * (dialect == "postgres")
    moments = X.opened
    if dialect == "mysql" and zone:  # its TIMESTAMP is written in the session's zone
        moments = moments.dt.tz_convert("+05:30").dt.tz_localize(None)
    cells = X.assign(years=X.years.astype("Int64"), opened=moments).astype(object)
    cells["opened"] = cells.opened.map(str, na_action="ignore").astype(object)
    rows = list(cells.where(X.notna(), None).itertuples(name=None))
    if dialect == "spark":
        database.store(rows, types)
        return
    database.create(list(types), types, "`" if dialect == "mysql" else '"')
    marks = ", ".join([mark] * len(types))
    database.connection.cursor().executemany(f"INSERT INTO data VALUES ({marks})", rows)


def assert_typed_queries_agree(database):
    """The standard query is tried too, where the database claims to take it."""
    own, tested = database.dialects[-1], set()
    for zone in None, "Asia/Tokyo":
        new = in_zone(pd.concat([later(0), loans(0)[0]], ignore_index=True), zone)
        store(database, new, zone)
        for model in models(zone):
            tested |= set(model.drift(new).index)
            with quietly():
                classes, chances = model.predict(new), model.predict_proba(new)
            for dialect in [own, None] if own in ("duckdb", "postgres") else [own]:
                query = model.to_sql(dialect=dialect, probabilities=True, typed=True)
                found = database.frame(query).sort_values("id")
                assert list(found) == [
                    *TYPES,
                    "prediction",
                    *(f"p_{c}" for c in model.classes_),
                ]
                assert found.prediction.tolist() == classes.tolist(), (own, zone, model)
                assert np.allclose(
                    found.iloc[:, len(TYPES) + 1 :].astype(float), chances, 0, 1e-9
                )
    assert tested == set(TYPES) - {"id"}
