"""Lets nbval run notebooks that nbdev has cleaned."""


def pytest_collection_modifyitems(items):
    # Cleaning drops execution counts, and nbval fails a cell that has output but no count.
    for item in items:
        item.cell["execution_count"] = item.cell_num + 1
