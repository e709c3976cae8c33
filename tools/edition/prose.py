"""What a translated text must share with its English."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FORMULA = r"\$\$[^$]+\$\$|\$[^$]+\$"
LINK = r"\[([^\[\]]+)\]\(([^()\s]+)\)"
NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
# "This part's English is new, and is not translated yet. Here it is."
NOTICE = "> **这一部分的英文原文有了更新，还没有翻译。** 新的原文如下。"


class Finding(NamedTuple):
    """Something that is out of step. If it `is_shown`, a reader sees the new English."""

    path: Path
    place: str
    what: str
    is_shown: bool = False


def has_chinese(text: str) -> bool:
    return bool(re.search("[\u3001-\u9fff\uff00-\uffef]", text))


def numbers_in(text: str) -> Counter[str]:
    """Each number that is written in digits, with how often it occurs."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)  # Chinese does not mark thousands
    return Counter(re.findall(r"(?<![A-Za-z\d.])\d+(?:\.\d+)*", text))  # not the name C4.5


def formulas_in(text: str) -> Counter[str]:
    """Each formula, without the words in it."""
    return Counter(re.sub(r"\\text\{[^{}]*\}|\s", "", f) for f in re.findall(FORMULA, text))


def outline_of(text: str) -> list[str]:
    """Its headings, rows of tables, items of lists and folds, in order."""
    return re.findall(r"(?m)^(?:#+ |\||- |\d+\. |</?details>)", text)


def differences(english: str, chinese: str) -> Iterator[str]:
    """How a cell of prose differs from its English, apart from its words."""
    if not has_chinese(chinese):
        yield "has no Chinese"
    ours, theirs = formulas_in(english), formulas_in(chinese)
    if odd := (ours - theirs) + (theirs - ours):
        yield f"has other formulas than its English: {' and '.join(odd)}"
    words = [re.sub(FORMULA, " ", re.sub(LINK, r"\1", text)) for text in (english, chinese)]
    ours, theirs = map(numbers_in, words)
    spelt = set(re.findall("[a-z]+", words[0].lower()))
    spelt = {str(n) for n, word in enumerate(NUMBER_WORDS.split()) if word in spelt}
    # A sentence may need a whole number once more, or in digits. A decimal is a result.
    numbers = {n for n in ours | theirs if "." in n and ours[n] != theirs[n]}
    if numbers := numbers | (ours.keys() - theirs) | (theirs.keys() - ours - spelt):
        yield f"has other numbers than its English: {', '.join(sorted(numbers))}"
    if outline_of(english) != outline_of(chinese):
        yield "has other headings, rows or items than its English"
    pages = [
        {Path(address.partition("#")[0]).name for _, address in re.findall(LINK, text)}
        for text in (english, chinese)
    ]
    if lost := pages[0] - pages[1]:
        yield f"lacks a link of its English: {sorted(lost)}"


def with_notice(chinese: str, english: str) -> str:
    """The old translation, and under it a notice with the new English."""
    lines = ["", *re.sub(LINK, r"\1", english).splitlines()]
    notice = "\n".join([NOTICE, *(f"> {line}".rstrip() for line in lines)])
    return f"{chinese.partition(NOTICE)[0].rstrip()}\n\n{notice}".lstrip()
