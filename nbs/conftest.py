"""Lets nbval run notebooks that nbdev has cleaned, and chooses the cells for each target.

`make test` leaves out the cells tagged `slow`, and tries fewer random examples. `make slow`
runs in full each notebook that was cut short in either way. Plain `pytest` runs everything.
"""

import os
import re

import kernels
import nbval.kernel
import pytest
from checks.support import CORPUS, has_chinese_font

# Whether the compile notice appears depends on the cache, so it cannot be a stored output.
os.environ["C45_QUIET"] = "1"
os.environ["C45_CORPUS"] = str(CORPUS)  # each notebook runs in its own folder

collect_ignore = ["guides/benchmarks.ipynb", "guides/evidence.ipynb"]  # `make bench evidence`
collect_ignore += ["guides/browser_speed.ipynb"]  # `make bench-browser`
collect_ignore += ["checks/browser", "checks/course", "checks/servers"]  # targets of their own

if kernels.CAN_FORK:
    nbval.kernel.start_new_kernel = kernels.start_new_kernel


def is_slow(item):
    return item.path.suffix == ".ipynb" and "slow" in item.cell.metadata.get("tags", [])


def is_sampled(item):
    return item.path.suffix == ".ipynb" and re.search(r"\b(effort|seeded)\(", item.cell.source)


def turn_of(item):
    """One worker compiles the engine, while the other takes notebooks that do not need it."""
    if item.path.name == "00_compile.ipynb":
        return 0
    early = {"book", "further", "beyond", "data", "show", "teach", "zh"}
    return 1 if (folder := item.path.parent.name) in early else 2 if folder == "checks" else 3


def pytest_collection_modifyitems(config, items):
    short = {item.path for item in items if is_slow(item) or is_sampled(item)}
    is_left = {"quick": is_slow, "slow": lambda item: item.path not in short}
    left = set(filter(is_left.get(os.environ.get("C45_TESTS"), lambda _: False), items))
    config.hook.pytest_deselected(items=list(left))
    items[:] = sorted((item for item in items if item not in left), key=turn_of)
    for item in (item for item in items if item.path.suffix == ".ipynb"):
        # Cleaning drops execution counts, and nbval fails a cell that has output but no count.
        item.cell["execution_count"] = item.cell_num + 1
        if item.path.parent.name == "zh" and not has_chinese_font():
            item.add_marker(pytest.mark.skip("its figures need a font, such as Noto Sans CJK"))
        if "corpus" in item.path.name and not CORPUS.is_dir():
            item.add_marker(pytest.mark.skip(f"no corpus at {CORPUS}; set C45_CORPUS"))
