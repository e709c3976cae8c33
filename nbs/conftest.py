"""Lets nbval run notebooks that nbdev has cleaned, and skips those that need the corpus."""

import os

import nbval.kernel
import pytest
from checks.support import CORPUS

# Whether the compile notice appears depends on the cache, so it cannot be a stored output.
os.environ["C45_QUIET"] = "1"
os.environ["C45_CORPUS"] = str(CORPUS)  # each notebook runs in its own folder

collect_ignore = ["guides/benchmarks.ipynb", "guides/evidence.ipynb"]  # `make bench evidence`
collect_ignore.append("checks/browser")  # `make browser`


def start_kernel(*args, start=nbval.kernel.start_new_kernel, **options):
    """Try twice: another process can take a kernel's port between its choice and its use."""
    try:
        return start(*args, **options)
    except RuntimeError:
        return start(*args, **options)


nbval.kernel.start_new_kernel = start_kernel


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: "checks" not in item.path.parts)  # the slow ones start first
    for item in (item for item in items if item.path.suffix == ".ipynb"):
        # Cleaning drops execution counts, and nbval fails a cell that has output but no count.
        item.cell["execution_count"] = item.cell_num + 1
        if "corpus" in item.path.name and not CORPUS.is_dir():
            item.add_marker(pytest.mark.skip(f"no corpus at {CORPUS}; set C45_CORPUS"))
