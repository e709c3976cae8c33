"""Real databases, each of which loads a CSV file with its own loader.

PostgreSQL and MariaDB are started on a free local port, in a folder of their own.
"""

import csv
import glob
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import pandas as pd

ZONE = "Asia/Kolkata"  # no session is in UTC, and this one is off by half an hour


def names_in(path, sep):
    with open(path, newline="", encoding="utf-8") as file:
        return next(csv.reader(file, delimiter=sep))


def quoted(name, mark='"'):
    return mark + name.replace(mark, 2 * mark) + mark


class Database:
    """`types` gives some columns a type, in the database's own words. The rest are text."""

    def run(self, query):
        cursor = self.connection.cursor()
        cursor.execute(query)
        return cursor

    def frame(self, query):
        cursor = self.run(query)
        return pd.DataFrame(list(cursor.fetchall()), columns=[c[0] for c in cursor.description])

    def create(self, names, types, mark='"'):
        columns = ", ".join(f"{quoted(n, mark)} {types.get(n, 'TEXT')}" for n in names)
        self.run("DROP TABLE IF EXISTS data")
        self.run(f"CREATE TABLE data ({columns})")


class SQLite(Database):
    """Its loader is in the `sqlite3` shell. Without `shell`, the same texts are inserted."""

    dialects = None, "sqlite"

    def __init__(self, file=":memory:", shell=False):
        self.file, self.shell = file, shell
        self.connection = sqlite3.connect(file, isolation_level=None)

    def load(self, path, types, sep):
        self.create(names := names_in(path, sep), types)
        if self.shell:
            lines = ".mode csv", f".separator {sep}", f".import --skip 1 '{path}' data"
            subprocess.run([program("sqlite3"), self.file, *lines], check=True)
            return
        with open(path, newline="", encoding="utf-8") as file:
            rows = list(csv.reader(file, delimiter=sep))[1:]
        marks = ", ".join("?" * len(names))
        self.connection.executemany(f"INSERT INTO data VALUES ({marks})", rows)


class DuckDB(Database):
    """Its loader guesses every type that is not given."""

    dialects = None, "duckdb"

    def __init__(self):
        self.connection = duckdb.connect()
        self.run(f"SET TimeZone = '{ZONE}'")

    def run(self, query):
        return self.connection.execute(query)

    def frame(self, query):
        return self.run(query).df()

    def load(self, path, types, sep):
        options = {"dtype": types} if types else {}
        self.run("DROP TABLE IF EXISTS data")
        self.connection.read_csv(str(path), header=True, sep=sep, **options).create("data")


class PostgreSQL(Database):
    dialects = ("postgres",)

    def __init__(self, port):
        import psycopg

        self.connection = psycopg.connect(
            host="127.0.0.1", port=port, user="c45", dbname="postgres", autocommit=True
        )
        self.run(f"SET TIME ZONE '{ZONE}'")

    def load(self, path, types, sep):
        self.create(names_in(path, sep), types)
        order = f"COPY data FROM STDIN (FORMAT csv, HEADER, DELIMITER '{sep}')"
        with self.connection.cursor().copy(order) as copy:
            copy.write(path.read_bytes())


class MariaDB(Database):
    dialects = ("mysql",)

    def __init__(self, port):
        import pymysql

        self.connection = pymysql.connect(
            host="127.0.0.1", port=port, user="root", autocommit=True, local_infile=True
        )
        self.run("CREATE DATABASE c45 CHARACTER SET utf8mb4")
        self.run("USE c45")
        self.run("SET time_zone = '+05:30'")

    def load(self, path, types, sep):
        """LOAD DATA would make 0 of an empty number, so typed columns go through NULLIF."""
        self.create(names := names_in(path, sep), types, "`")
        cells = ", ".join(f"@c{i}" for i in range(len(names)))
        settings = ", ".join(
            f"{quoted(name, '`')} = " + (f"NULLIF(@c{i}, '')" if name in types else f"@c{i}")
            for i, name in enumerate(names)
        )
        self.run(
            f"LOAD DATA LOCAL INFILE '{path}' INTO TABLE data CHARACTER SET utf8mb4 "
            f"FIELDS TERMINATED BY '{sep}' OPTIONALLY ENCLOSED BY '\"' ESCAPED BY '' "
            f"IGNORE 1 LINES ({cells}) SET {settings}"
        )


def program(name):
    folders = [os.environ["PATH"], "/usr/sbin", *glob.glob("/usr/lib/postgresql/*/bin")]
    found = shutil.which(name, path=os.pathsep.join(folders))
    assert found, f"{name} is not installed. See .ci/servers."
    return found


@contextmanager
def serving(kind, commands):
    """A connection to a new server. `commands` gives one to set it up, and one to run it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder, open(log := Path(folder, "log"), "w") as output:
        options = {"cwd": folder, "stdout": output, "stderr": output}
        if os.geteuid() == 0:  # neither server will run as root
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        setup, serve = commands(f"{folder}/data", str(port))
        assert subprocess.run(setup, **options).returncode == 0, log.read_text()
        with subprocess.Popen(serve, **options) as server:
            try:
                database = connected(kind, port, server, log)
                with database.connection:
                    yield database
            finally:
                server.terminate()


def connected(kind, port, server, log):
    for _ in range(300):
        try:
            return kind(port)
        except Exception as error:  # each driver has its own for "not yet"
            assert server.poll() is None, log.read_text()
            last = error
            time.sleep(0.2)
    raise last


def postgres_commands(data, port):
    setup = ["-D", data, "-U", "c45", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
    serve = ["-D", data, "-p", port, "-h", "127.0.0.1", "-k", "", "-F"]
    return [program("initdb"), *setup], [program("postgres"), *serve]


def mariadb_commands(data, port):
    both = ["--no-defaults", f"--datadir={data}"]
    setup = ["--auth-root-authentication-method=normal", "--skip-test-db"]
    serve = [f"--port={port}", "--bind-address=127.0.0.1", f"--socket={data}/socket"]
    return [program("mariadb-install-db"), *both, *setup], [program("mariadbd"), *both, *serve]


class Spark:
    """A local session, with one thread and no web page."""

    dialects = ("spark",)

    def __init__(self, folder):
        from pyspark.sql import SparkSession

        os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
        settings = {
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.log.level": "OFF",
            "spark.sql.session.timeZone": ZONE,
            "spark.sql.warehouse.dir": str(folder),
        }
        self.session = (
            SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
        )

    def store(self, rows, types):
        texts = [[None if cell is None else str(cell) for cell in row] for row in rows]
        table = self.session.createDataFrame(texts, ", ".join(f"{n} STRING" for n in types))
        casts = (
            f"CAST({n} AS {t.replace('VARCHAR(20)', 'STRING')}) AS {n}"
            for n, t in types.items()
        )
        table.selectExpr(*casts).cache().createOrReplaceTempView("data")

    def frame(self, query):
        found = self.session.sql(query)
        return pd.DataFrame(found.collect(), columns=found.columns)
