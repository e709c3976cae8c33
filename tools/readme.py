"""Turn nbs/index.ipynb into README.md and its picture, without Quarto."""

import re
from base64 import b64decode
from collections.abc import Iterator

from nbformat import NotebookNode

PICTURE = ".github/tree.png"


def blocks(cell: NotebookNode) -> Iterator[str]:
    if cell.cell_type == "markdown":
        yield re.sub(r"\]\((?=\S+\.ipynb[)#])", "](nbs/", cell.source).replace("~~~", "```")
        return
    yield f"```python\n{cell.source}\n```"
    for output in cell.outputs:
        if "text" in output:
            yield f"```text\n{output.text}```"
        else:
            width = output.metadata["image/png"]["width"]
            yield f'<img src="{PICTURE}" width="{width}" alt="The tree for the golf table">'


def readme_files(notebook: NotebookNode) -> dict[str, bytes]:
    parts = ["<!-- Generated from nbs/index.ipynb. Edit that. -->"]
    parts += [block for cell in notebook.cells for block in blocks(cell)]
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    picture = b"".join(b64decode(o.data["image/png"]) for o in outputs if "data" in o)
    return {"README.md": ("\n\n".join(parts) + "\n").encode(), PICTURE: picture}
