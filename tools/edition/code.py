"""A Chinese cell is the English cell's program. Only its comments and strings may differ."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from edition.prose import has_chinese, numbers_in


class Piece(NamedTuple):
    """A comment or a string as it is written, and its first byte's place in the cell."""

    start: int
    text: str


def without_exports(source: str) -> str:
    """A cell that exports nothing. If the site did not show it, it still does not."""
    source = re.sub(r"(?m)^#\| (default_exp .*|exports)\n", "", source)
    return re.sub(r"(?m)^#\| export$", "#| hide", source)


def strings_in(node: ast.AST) -> Iterator[ast.expr]:
    is_plain = isinstance(node, ast.Constant) and isinstance(node.value, str)
    if isinstance(node, ast.expr) and (is_plain or isinstance(node, ast.JoinedStr)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from strings_in(child)


def pieces_in(source: str) -> list[Piece]:
    """The comments and strings, in order. Python counts a string's columns in bytes."""
    starts, pieces = [0, *accumulate(map(len, source.encode().splitlines(True)))], []
    for node in strings_in(ast.parse(source)):
        text = ast.get_source_segment(source, node) or ""
        pieces.append(Piece(starts[node.lineno - 1] + node.col_offset, text))
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT and not token.string.startswith("#|"):
            before = token.line[: token.start[1]].encode()
            pieces.append(Piece(starts[token.start[0] - 1] + len(before), token.string))
    return sorted(pieces)


class WithoutWords(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant("") if isinstance(node.value, str) else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """A sentence may take its values in another order."""
        values = (value for value in node.values if isinstance(value, ast.FormattedValue))
        return ast.Constant(repr(sorted(map(ast.dump, values))))


def program_of(source: str) -> tuple[object, ...]:
    """All of a cell but its words and its layout."""
    kinds = [piece.text.startswith("#") for piece in pieces_in(source)]
    directives = re.findall(r"(?m)^#\|.*", source)
    return ast.dump(WithoutWords().visit(ast.parse(source))), directives, kinds


def word_pairs(english: str, chinese: str) -> list[tuple[str, str]]:
    """Each comment and string of a cell, with what the translation has in its place."""
    return [(a.text, b.text) for a, b in zip(pieces_in(english), pieces_in(chinese))]


def differences(english: str, chinese: str) -> Iterator[str]:
    """How a cell of code differs from its English, apart from words that became Chinese."""
    if program_of(english) != program_of(chinese):
        yield "is not the same program as its English"
        return
    for ours, theirs in word_pairs(english, chinese):
        if ours != theirs and not has_chinese(theirs):
            yield f"has {theirs} for {ours}, and that is no translation"
        elif set(numbers_in(ours)) != set(numbers_in(theirs)):
            yield f"has other numbers in {theirs} than in {ours}"


def still_english(source: str) -> list[str]:
    """The comments and strings that have two English words together, and no Chinese."""
    texts = (piece.text for piece in pieces_in(source) if not has_chinese(piece.text))
    return [text for text in texts if re.search("[A-Za-z]{2} [a-z]{3}", text)]


def translated(english: str, words: Mapping[str, str]) -> str:
    """A cell, with each comment and string that `words` has in place of the English."""
    source = english.encode()
    for start, text in reversed(pieces_in(english)):
        end = start + len(text.encode())
        source = source[:start] + words.get(text, text).encode() + source[end:]
    return source.decode()
