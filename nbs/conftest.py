"""Lets nbval run notebooks that nbdev has cleaned."""

import os

# Whether the compile notice appears depends on the cache, so it cannot be a stored output.
os.environ["C45_QUIET"] = "1"


def pytest_collection_modifyitems(items):
    # Cleaning drops execution counts, and nbval fails a cell that has output but no count.
    for item in items:
        item.cell["execution_count"] = item.cell_num + 1
