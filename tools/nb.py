"""Edit notebooks as text, and bring them to the state in which they are committed."""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

import click
import jupytext
import nbformat
from edition import catalogue, chapters
from jupytext.combine import combine_inputs_with_outputs
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from readme import readme_files

ROOT = Path(__file__).resolve().parent.parent
KERNEL = {"display_name": "python3", "language": "python", "name": "python3"}
FOLDED_IN_JUPYTER = {"jupyter": {"source_hidden": True}}
CHAPTER_FOLDERS = "book", "further", "beyond", "engine", "zh"
# How a folded cell starts, with the name of its fold
FOLDS = {"# Answer": "Answer, in code", "(from|import) ": "Imports"}
CHINESE_FOLDS = {
    "# (答案|Answer)": "答案（代码）",
    "# 设置语言": "设置语言",
    "(from|import) ": "导入",
}
NOTEBOOKS = click.argument(
    "paths", nargs=-1, required=True, type=click.Path(path_type=Path, resolve_path=True)
)


def draft_of(path: Path) -> Path:
    return (ROOT / ".drafts" / path.relative_to(ROOT / "nbs")).with_suffix(".md")


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def digest(path: Path) -> str:
    return hashlib.sha256(repr([cell.source for cell in read(path).cells]).encode()).hexdigest()


def stamp(path: Path) -> None:
    """Record that the draft, if there is one, and the notebook say the same."""
    if draft_of(path).exists():
        draft_of(path).with_suffix(".stamp").write_text(digest(path))


def take_draft(path: Path) -> NotebookNode:
    """The notebook with its draft's text, keeping the ids and outputs of matching cells."""
    draft = draft_of(path)
    if not draft.exists():
        return read(path)
    notebook: NotebookNode = jupytext.read(draft, fmt="md")
    if path.exists():
        if draft.with_suffix(".stamp").read_text() != digest(path):
            raise click.ClickException(f"{path} changed after {draft} was made: delete one.")
        notebook = combine_inputs_with_outputs(notebook, read(path))
    notebook.metadata = nbformat.from_dict({"kernelspec": KERNEL})
    return notebook


def folding_of(source: str, folds: dict[str, str]) -> dict[str, object]:
    """The metadata that folds a chapter's code cell, if a reader need not see it."""
    if re.match(r"#\| (hide|default_exp|echo: false)", source):  # the site leaves these out
        return dict(FOLDED_IN_JUPYTER)
    for pattern, summary in folds.items():
        if re.match(pattern, source):
            return FOLDED_IN_JUPYTER | {"code-fold": True, "code-summary": summary}
    return {}


def mark(notebook: NotebookNode, path: Path) -> None:
    """In a chapter or the guide to practice, fold the cells that are not the lesson."""
    is_chapter = path.parent in [ROOT / "nbs" / folder for folder in CHAPTER_FOLDERS]
    is_lesson = is_chapter or path == ROOT / "nbs" / "guides" / "practice.ipynb"
    folds = CHINESE_FOLDS if path.parent.name == "zh" else FOLDS
    for cell in notebook.cells:
        if cell.cell_type == "code" and is_lesson:
            for key in "jupyter", "code-fold", "code-summary":
                cell.metadata.pop(key, None)
            cell.metadata.update(folding_of(cell.source, folds))


def describe_figures(notebook: NotebookNode) -> None:
    """Copy each picture's alt text to its cell, which is where Quarto looks for it."""
    for cell in notebook.cells:
        cell.metadata.pop("fig-alt", None)
        pictures = [o.get("metadata", {}).get("image/png", {}) for o in cell.get("outputs", [])]
        if alts := [picture["alt"] for picture in pictures if "alt" in picture]:
            cell.metadata["fig-alt"] = alts[0] if len(alts) == 1 else alts


def has_chinese_font() -> bool:
    from c45_nbdev.show.canvas import picture

    return not picture(["熵"]).lacking


def execute(path: Path) -> None:
    if path.parent.name == "zh" and not has_chinese_font():
        raise click.ClickException("The figures need a Chinese font. Install Noto Sans CJK.")
    notebook = read(path)
    os.environ["C45_QUIET"] = "1"  # the compile notice depends on the cache
    try:
        NotebookClient(
            notebook,
            resources={"metadata": {"path": path.parent}},
            coalesce_streams=True,
        ).execute()
    except CellExecutionError as error:
        raise click.ClickException(f"{path.name}: {click.unstyle(str(error))}") from error
    describe_figures(notebook)
    nbformat.write(notebook, path)


def call(program: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).parent / program, *arguments], cwd=ROOT, check=True)


def write_readme() -> None:
    for name, content in readme_files(read(ROOT / "nbs" / "index.ipynb")).items():
        (ROOT / name).write_bytes(content)


def build_all(paths: list[Path], run: bool) -> None:
    try:
        for path in paths:
            notebook = take_draft(path)
            mark(notebook, path)
            describe_figures(notebook)
            nbformat.write(notebook, path)
            try:
                call("ruff", "check", "--quiet", "--select=I", "--fix", path)
                call("ruff", "format", "--quiet", path)
            finally:
                stamp(path)
        call("nbdev-export")
        for path in paths if run else []:
            execute(path)
    finally:
        call("nbdev-clean", "--fname", "nbs")
    write_readme()


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@NOTEBOOKS
def draft(paths: list[Path]) -> None:
    """Write each notebook as Markdown under .drafts/."""
    for path in paths:
        draft_of(path).parent.mkdir(parents=True, exist_ok=True)
        jupytext.write(read(path), draft_of(path), fmt="md")
        stamp(path)
        click.echo(draft_of(path))


@main.command()
@NOTEBOOKS
@click.option("--run/--no-run", default=True, help="Run the cells and store their outputs.")
def build(paths: list[Path], run: bool) -> None:
    """Take in any drafts, then format, export, run and clean."""
    build_all(paths, run)


@main.command()
@NOTEBOOKS
def show(paths: list[Path]) -> None:
    """Print the stored outputs."""
    for cell in (cell for path in paths for cell in read(path).cells):
        for output in cell.get("outputs", []):
            click.echo(output.get("text") or output.data["text/plain"] + "\n")


@main.command()
def sync() -> None:
    """Bring the Chinese edition in step: its code, its catalogue, and notices of new prose."""
    before, changed = catalogue.MO.read_bytes(), []
    catalogue.update()
    has_new_messages = catalogue.MO.read_bytes() != before  # they are in the stored outputs
    for path in chapters.originals():
        notebook = chapters.in_step(path)
        if has_new_messages or notebook.cells != chapters.cells_of(path):
            if draft_of(path).exists():
                raise click.ClickException(
                    f"First build or discard {draft_of(path)}, and delete it."
                )
            nbformat.write(notebook, path)
            changed.append(path)
    build_all(changed, run=True)


@main.command()
def compare() -> None:
    """Fail if the Chinese edition is behind the English, unless its readers can see that."""
    findings = [*catalogue.findings(), *chapters.findings()]
    for path, place, what, is_shown in findings:
        kind = "waits for a translator" if is_shown else "error"
        click.echo(f"{kind}: {path.relative_to(ROOT)}: {place} {what}")
    if not all(finding.is_shown for finding in findings):
        raise click.ClickException(
            "The Chinese edition is out of step. Run `tools/nb.py sync`, and see the "
            "contributing guide for anything that is left."
        )
    if not findings:
        cells = sum(len(chapters.cells_of(path)) for path in chapters.originals().values())
        messages = len(catalogue.read())
        click.echo(f"All {cells} cells and {messages:,} messages have current Chinese.")


@main.command()
def verify() -> None:
    """Fail if exporting and cleaning would change a file. It does change them."""

    def state() -> set[tuple[Path, bytes]]:
        patterns = "c45_nbdev/**/*.py", "nbs/**/*.ipynb", "README.md", ".github/*.png"
        return {(path, path.read_bytes()) for p in patterns for path in ROOT.glob(p)}

    before = state()
    call("nbdev-export")
    call("nbdev-clean", "--fname", "nbs")
    write_readme()
    if stale := sorted({str(path.relative_to(ROOT)) for path, _ in before ^ state()}):
        raise click.ClickException(f"These were out of date: {', '.join(stale)}")


if __name__ == "__main__":
    main()
