"""Runs a model's exports on real databases and in a fresh interpreter."""

import json
import sqlite3
import subprocess
import sys

import duckdb
from support import file_with

RUNNER = """
import json, runpy, sys
predict = runpy.run_path(sys.argv[1])["predict"]
print(json.dumps([predict(row) for row in json.load(sys.stdin)]))
"""


def assert_exports_agree(model, X, table="data"):
    expected, query = model.predict(X).tolist(), model.to_sql(table)
    lite, duck = sqlite3.connect(":memory:"), duckdb.connect()
    X.to_sql(table, lite, index=False)
    duck.from_df(X).create_view("frame")
    duck.execute(f"""CREATE TABLE "{table.replace('"', '""')}" AS SELECT * FROM frame""")
    for database in (lite, duck):
        cursor = database.execute(query)
        assert cursor.description[-1][0] == "prediction"
        assert [row[-1] for row in cursor.fetchall()] == expected, (model, database)
        database.close()
    rows = json.dumps(X.astype(object).where(X.notna(), None).to_dict("records"), default=str)
    # -I and -S shut out every installed package.
    command = [
        sys.executable,
        "-I",
        "-S",
        "-c",
        RUNNER,
        file_with(model.to_python(), "model.py"),
    ]
    printed = subprocess.run(command, input=rows, stdout=subprocess.PIPE, text=True, check=True)
    assert json.loads(printed.stdout) == expected, model
