"""Runs a model's exports on real databases and in a fresh interpreter."""

import json
import sqlite3
import subprocess
import sys

import duckdb
import numpy as np
from support import file_with

RUNNER = """
import json, runpy, sys
module, rows = runpy.run_path(sys.argv[1]), json.load(sys.stdin)
chances = [list(module["predict_proba"](row).values()) for row in rows]
print(json.dumps([[module["predict"](row) for row in rows], chances]))
"""


def run_module(model, rows):
    """The Python export's classes and probabilities. -I and -S shut out every package."""
    command = [
        sys.executable,
        "-I",
        "-S",
        "-c",
        RUNNER,
        file_with(model.to_python(), "model.py"),
    ]
    printed = subprocess.run(command, input=rows, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(printed.stdout)


def assert_exports_agree(model, X, table="data", databases=("sqlite", "duckdb")):
    expected, query = model.predict(X).tolist(), model.to_sql(table)
    lite, duck = sqlite3.connect(":memory:"), duckdb.connect()
    X.to_sql(table, lite, index=False)
    duck.from_df(X).create_view("frame")
    duck.execute(f"""CREATE TABLE "{table.replace('"', '""')}" AS SELECT * FROM frame""")
    for database in map({"sqlite": lite, "duckdb": duck}.get, databases):
        cursor = database.execute(query)
        assert cursor.description[-1][0] == "prediction"
        assert [row[-1] for row in cursor.fetchall()] == expected, (model, database)
        database.close()
    rows = json.dumps(X.astype(object).where(X.notna(), None).to_dict("records"), default=str)
    labels, chances = run_module(model, rows)
    assert labels == expected and np.allclose(chances, model.predict_proba(X)), model
