"""The LaTeX compiles, fits its page, and keeps a user's text as text."""

import subprocess

import pytest
from pypdf import PdfReader
from support import SCRATCH, c45, file_with


def compiled(name, program="xelatex"):
    source = SCRATCH / name
    command = [program, "-halt-on-error", "-interaction=nonstopmode", source.name]
    done = subprocess.run(command, cwd=source.parent, capture_output=True)
    log = done.stdout.decode(errors="replace")
    assert done.returncode == 0 and "Overfull" not in log, log[-2000:]
    pages = PdfReader(source.with_suffix(".pdf")).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.parametrize("program", ["xelatex", "pdflatex"])
def test_an_exam_with_every_topic(program):
    c45("practice --students 8 --seed 1 -o exam.tex")
    assert compiled("exam.tex", program).count("Here are") == 96
    assert compiled("exam-key.tex", program).count("The answer is") == 96


def test_names_stay_text():
    names = "student,name\n007,\\input{x} 5% #1 a&b $c$\n[8],Zoë Ünal\n*9,王芳\n"
    file_with(names, "class.csv")
    c45("practice --roster class.csv -o week --to latex --topic tree --id3 --title '{a}_^~'")
    for name in "sheets", "key", "sheets/sheet-007":
        assert r"\input{x} 5% #1 a&b $c$" in compiled(f"week/{name}.tex")


@pytest.mark.parametrize(
    ("options", "figure"),
    [("golf_missing", "0.1990"), ("watermelon_3.0_zh --dialect zhou", "0.3815")],
)
def test_a_working(options, figure):
    c45(f"working {options} -o working.tex")
    assert figure in compiled("working.tex").replace(" ", "")


def test_an_exam_and_a_working_in_chinese():
    """pypdf cannot read ctex's Chinese back. But a character that is not set is an error."""
    c45("practice --language zh --students 3 --seed 1 -o exam.tex")
    c45("working watermelon_3.0_zh --language zh --binary -o working.tex")
    for name, words, n, figure in [
        ("exam.tex", "最后一列是类别", 36, "0.6925"),
        ("exam-key.tex", "答案是", 36, "0.6925"),
        ("working.tex", "最终的决策树", 1, "0.9975"),
    ]:
        assert (SCRATCH / name).read_text("utf-8").count(words) == n
        assert figure in compiled(name).replace(" ", "")
