"""The catalogue of messages: finding them in the code, and holding their Chinese to them."""

import ast
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from edition.prose import Finding, numbers_in

ROOT = Path(__file__).resolve().parents[2]
PO = ROOT / "nbs" / "zh" / "messages.po"
MO = ROOT / "c45_nbdev" / "locale" / "zh" / "LC_MESSAGES" / "c45.mo"
SITE = ROOT / "tools" / "website"


def in_python(path: Path) -> Iterator[Message]:
    nodes = ast.walk(ast.parse(path.read_bytes()))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [a.value if isinstance(a, ast.Constant) else None for a in call.args]
        match ast.unparse(call.func), texts:
            case "tr" | "N_", [str(text)]:
                yield Message(text)
            case "ntr", [str(singular), str(plural), _]:
                yield Message((singular, plural))
            case "ptr", [str(context), str(text)]:
                yield Message(text, context=context)


def in_script(path: Path) -> Iterator[Message]:
    """The messages of a script or a template, where each is one string in double quotes."""
    for literal in re.findall(r'\btr\(\s*("(?:[^"\\]|\\.)*")', path.read_text("utf-8")):
        yield Message(json.loads(literal))


def in_tables() -> Iterator[Message]:
    """The English names and values of the built-in tables, except for codes such as D1."""
    from c45_nbdev import datasets

    for X, y in [*map(datasets.load, datasets.names()), datasets.titanic()]:
        for name, column in X.join(y).reset_index(drop=not X.index.name).items():
            values = column.cat.categories if column.dtype == "category" else []
            for context, word in [("column", name), *((name, value) for value in values)]:
                if re.search("[a-z]", word):
                    yield Message(word, context=context)


def template() -> Catalog:
    """Every message, with the files that use it."""
    python = [*sorted(ROOT.glob("c45_nbdev/**/*.py")), *sorted(SITE.glob("*.py"))]
    scripts = [SITE / "workbench.html", *sorted(SITE.glob("scripts/*.js"))]
    found = {path: in_python(path) for path in python}
    found |= {path: in_script(path) for path in scripts}
    found[ROOT / "c45_nbdev" / "data" / "tables"] = in_tables()
    catalogue = Catalog()
    for path, messages in found.items():
        for message in messages:
            place = (path.relative_to(ROOT).as_posix(), 0)
            catalogue.add(message.id, locations=[place], context=message.context)
    return catalogue


def read() -> Catalog:
    with PO.open("rb") as file:
        return read_po(file, locale="zh")


def compiled(catalogue: Catalog) -> bytes:
    """What the package reads. It leaves out the entries that are marked fuzzy."""
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def update() -> None:
    """Bring the catalogue in step with the code. A new entry is marked fuzzy."""
    catalogue = read()
    catalogue.update(template(), update_creation_date=False)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel's guesses at a format would take "20% of" for one
        if not chinese_of(message):
            message.flags.add("fuzzy")
    with PO.open("wb") as file:
        write_po(file, catalogue, width=96, ignore_obsolete=True, include_lineno=False)
    MO.parent.mkdir(parents=True, exist_ok=True)
    MO.write_bytes(compiled(read()))


def english_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[-1]


def chinese_of(message: Message) -> str:
    text = message.string or ""
    return text if isinstance(text, str) else text[0]


def fixed_parts(text: str) -> dict[str, object]:
    """What a translation must keep."""
    pieces = list(Formatter().parse(text))
    return {
        "placeholders": {(name, form) for _, name, form, _ in pieces if name is not None},
        "numbers": set(numbers_in(" ".join(words for words, *_ in pieces))),
        "markup": sorted(re.findall(r"</?b>|<br>|\*\*|[$`]|^#+ ", text)),
    }


def findings() -> Iterator[Finding]:
    """Each way in which the catalogue is not complete and current."""
    wanted, catalogue = template(), read()
    keys = [{(m.context, m.id) for m in each if m.id} for each in (wanted, catalogue)]
    for _, text in keys[0] - keys[1]:
        yield Finding(PO, repr(text), "is not in the catalogue")
    for _, text in keys[1] - keys[0]:
        yield Finding(PO, repr(text), "is no longer in the code")
    for message in (each for each in catalogue if each.id):
        english, chinese = english_of(message), chinese_of(message)
        if message.fuzzy:
            yield Finding(PO, repr(english), "is marked fuzzy", is_shown=True)
        elif not chinese:
            yield Finding(PO, repr(english), "has no Chinese")
        else:
            ours, theirs = fixed_parts(english), fixed_parts(chinese)
            for part in (part for part in ours if ours[part] != theirs[part]):
                yield Finding(PO, repr(english), f"has other {part} in Chinese")
    if not MO.exists() or MO.read_bytes() != compiled(catalogue):
        yield Finding(MO, "the file", "was compiled from an older catalogue")
