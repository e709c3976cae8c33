"""The banks suit other people's tools, and mark as a calculation by hand does."""

import io
import operator
import re
from html import unescape
from importlib.resources import files
from zipfile import ZipFile

import by_hand
import pytest
from amc2moodle.moodle2amc import Quiz
from lxml import etree
from support import ROOT, SCRATCH, c45

from c45_nbdev import practice
from c45_nbdev.course.sheets import draw_sheets, numbered

VERSIONS, TITLE = 6, "A/B <i> & C"
OPTIONS = f"practice --students {VERSIONS} --seed 4 --title '{TITLE}'"


@pytest.fixture(scope="module")
def problems():
    sheets = draw_sheets(numbered(VERSIONS), practice.TOPICS, 4)
    return [each for group in zip(*(sheet.problems for sheet in sheets)) for each in group]


@pytest.fixture(scope="module")
def moodle():
    c45(f"{OPTIONS} --to moodle -o bank.xml")
    return etree.parse(SCRATCH / "bank.xml").getroot()


@pytest.fixture(scope="module")
def qti():
    c45(f"{OPTIONS} --to qti -o bank.zip")
    with ZipFile(SCRATCH / "bank.zip") as package:
        file = etree.fromstring(package.read("imsmanifest.xml")).find(".//{*}file")
        quiz = package.read(file.get("href"))
    return etree.fromstring(re.sub(b' xmlns="[^"]*"', b"", quiz))  # a DTD has no namespaces


def test_qti_is_valid(qti):
    standard = (ROOT / "build/qti/ims_qtiasiv1p2p1.dtd").read_bytes()
    extension = b"<!ELEMENT points_per_item (#PCDATA)>"  # Canvas's, where any element may stand
    etree.DTD(io.BytesIO(standard + extension)).assertValid(qti)
    idents = qti.xpath("//item/@ident | //section/@ident")
    assert len(set(idents)) == len(idents) == 14 * (VERSIONS + 1) + 1
    assert qti.find("assessment").get("title") == TITLE


def test_moodle_has_only_what_a_real_export_has(moodle):
    def shapes(quiz):
        return {
            (question.get("type"), part.getparent().tag, part.tag, name)
            for question in quiz.iter("question")
            for part in question.iter(etree.Element)
            for name in ["", *part.attrib]
        }

    export = files("amc2moodle") / "tests/payload_test_moodle2amc/moodle-bank-exemple.xml"
    assert shapes(moodle) <= shapes(etree.fromstring(export.read_bytes()))
    assert moodle.findtext(".//category/text") == "$course$/top/A//B <i> & C/1. entropy"


def test_an_importer_reads_moodle(moodle, problems):
    Quiz(str(SCRATCH / "bank.xml")).convert(str(SCRATCH / "amc.tex"))
    imported = (SCRATCH / "amc.tex").read_text()
    numbers = re.findall(r"AMCnumericChoices\{([\d.]+)\}", imported)
    expected = [by_hand.answers(p)[0] for p in problems if p.topic not in ("root", "tree")]
    assert list(map(float, numbers)) == pytest.approx(expected, abs=1e-5)
    assert imported.count(r"\correctchoice") == 4 * VERSIONS


def moodle_verdict(question, given):
    """The first answer that matches gives the mark and the feedback."""
    for answer in question.iter("answer"):
        text, tolerance = answer.findtext("text"), answer.findtext("tolerance")
        if abs(float(text) - given) <= float(tolerance) if tolerance else text == given:
            return answer.get("fraction") == "100", answer.findtext("feedback/text")
    return False, ""


def qti_verdict(item, given):
    """The conditions are tried in order, until one holds and says not to continue."""
    for label in item.iterfind(".//render_choice/response_label"):
        given = label.get("ident") if f">{given}<" in label.findtext(".//mattext") else given

    def holds(test):
        if test.tag in ("other", "conditionvar", "and", "or"):
            return (any if test.tag == "or" else all)(map(holds, test))
        relation = {"varequal": "eq", "varlt": "lt", "varlte": "le", "vargte": "ge"}[test.tag]
        return getattr(operator, relation)(given, type(given)(test.text))

    for condition in item.iterfind(".//respcondition[@continue='No']"):
        if holds(condition.find("conditionvar")):
            shown = condition.find("displayfeedback").get("linkrefid")
            feedback = item.findtext(f"itemfeedback[@ident='{shown}']//mattext")
            return condition.findtext("setvar") == "100", feedback


@pytest.mark.parametrize("form", ["moodle", "qti"])
def test_marks_and_feedback(form, request, problems):
    bank, verdict = request.getfixturevalue(form), globals()[f"{form}_verdict"]
    questions = bank.xpath("//item | //question[@type != 'category']")
    for question, problem in zip(questions, problems[:-VERSIONS]):
        right, wrong = by_hand.answers(problem)
        is_name = isinstance(right, str)
        for given in [right] if is_name else [round(right, 3), round(right, 2)]:
            assert verdict(question, given)[0], (problem.topic, given)
        assert is_name or not verdict(question, right + 0.02)[0]
        for slip, value in wrong.items():
            is_right, said = verdict(question, value if is_name else float(round(value, 3)))
            hints = problem.slips.hint[problem.slips.slip == slip]
            assert not is_right and any(hint in unescape(said) for hint in hints), slip
            assert "If you got" not in said
    for n, problem in enumerate(problems[-VERSIONS:]):
        table, rules = problem.table, by_hand.grown_rules(problem.table, False)
        for question in questions[-3 * VERSIONS + n :: VERSIONS]:
            asked = re.search(r"Which attribute.*?\?", etree.tostring(question).decode())[0]
            path = tuple(re.findall(r"= (\w+)", asked))
            value = next(steps[len(path)] for steps, _ in rules if steps[: len(path)] == path)
            for name in table.columns[:-1]:
                assert verdict(question, name)[0] == (value in set(table[name]))
