"""The workbench, used as a student uses it."""

import re
from urllib.parse import parse_qsl, urlencode
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

# Mitchell's table, as a spreadsheet copies it
OUTLOOKS = "Sunny Sunny Overcast Rain Rain Rain Overcast Sunny Sunny Rain Sunny Overcast"
DAYS = zip(
    f"{OUTLOOKS} Overcast Rain".split(), "HHHHNNNHNNNHNH", "WSWWWSSWWWSSWS", "NNYYYNYNYYYYYN"
)
WORDS = {"H": "High", "N": "Normal", "W": "Weak", "S": "Strong"}
TENNIS = "Day\tOutlook\tHumidity\tWind\tPlay Tennis\r\n" + "".join(
    f"D{i}\t{outlook}\t{WORDS[humidity]}\t{WORDS[wind]}\t{'Yes' if play == 'Y' else 'No'}\r\n"
    for i, (outlook, humidity, wind, play) in enumerate(DAYS, 1)
)


def settled(page):
    expect(page.locator("form#workbench.ready")).to_be_attached()
    expect(page.locator(".c45-status progress")).to_have_count(0)
    return page.locator("#result")


def work(page, table):
    page.get_by_label("1. Your table").fill(table)
    page.get_by_role("button", name="Work my table").click()
    return settled(page)


def opened(page, address="workbench.html"):
    page.goto(address)
    settled(page)
    return page


def show(page, view):
    page.locator(".tabs").get_by_text(view).click()
    return settled(page)


def copied(page, button):
    page.get_by_role("button", name=button).click()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_homework_from_start_to_end(laptop):
    requests = []
    laptop.context.on("request", requests.append)
    laptop.goto("index.html")
    laptop.get_by_role("link", name="Work my table").click()
    settled(laptop)
    assert not [each for each in requests if "/python/" in each.url]
    laptop.get_by_label("1. Your table").fill(TENNIS)
    laptop.get_by_role("button", name="Work my table").click()
    expect(laptop.locator(".c45-status")).to_contain_text("Python")
    result = settled(laptop)
    expect(laptop.locator("#columns")).to_contain_text("“Day” is used as the row names")
    expect(result).to_contain_text("So the test is Outlook.")
    expect(result).to_contain_text("Rows: D1, D2, D8, D9, D11.")
    assert result.locator(".katex").count() > 20 and not result.locator(".katex-error").count()
    assert "0.9403 - 0.6935 = 0.2467" in copied(laptop, "Copy as Markdown")
    assert r"So the test is \textbf{Outlook}." in copied(laptop, "Copy as LaTeX")
    with laptop.expect_download() as saved:
        laptop.get_by_role("button", name="Save the tree as SVG").click()
    assert "Overcast" in ElementTree.parse(saved.value.path()).getroot().itertext()
    with laptop.expect_download() as saved:
        laptop.get_by_role("button", name="Save it as PNG").click()
    picture = Image.open(saved.value.path()).convert("L")
    assert picture.width > 600 and picture.getextrema() == (0, 255)

    show(laptop, "Step by step").get_by_role("button", name="Next").click()
    expect(result.locator(".words")).to_contain_text("The winner is Humidity")

    show(laptop, "Check my number")
    laptop.get_by_label("At which node?").select_option(label="Outlook = Sunny")
    laptop.get_by_label("For which attribute?").select_option("Humidity")
    for typed, verdict in ("0.673", "natural logarithms"), ("0,97", "Right."):
        laptop.get_by_label("Your answer").fill(typed)
        laptop.keyboard.press("Enter")
        expect(result).to_contain_text(verdict)

    show(laptop, "New case")
    laptop.locator("#boxes").get_by_label("Outlook").select_option("Rain")
    laptop.locator("#boxes").get_by_label("Wind").select_option("Strong")
    expect(result).to_contain_text("follows Outlook = Rain, then Wind = Strong, to the leaf No")
    assert all(r.method == "GET" and "Sunny" not in r.url for r in requests)
    assert not laptop.url.partition("#")[2]  # so the table is not in the browser's history

    link = copied(laptop, "Copy a link")
    laptop.evaluate("localStorage.clear()")
    other = opened(laptop.context.new_page(), link)
    expect(other.locator("#result")).to_contain_text("the tree predicts No")
    other.reload()
    expect(other.get_by_label("1. Your table")).to_have_value(TENNIS.replace("\r", ""))


def test_a_link_holds_nothing_from_an_earlier_table(laptop):
    opened(laptop, "workbench.html#book=watermelon_2.0_split&view=case&case:color=dark")
    laptop.locator("[name=pruning]").select_option("none")
    settled(laptop)
    work(laptop, "a,b\np,1\nq,2")
    state = dict(parse_qsl(copied(laptop, "Copy a link").partition("#")[2]))
    assert state == {
        "table": "a,b\np,1\nq,2",
        "method": "zhou",
        "pruning": "none",
        "view": "case",
    }


def test_another_test_at_a_node(laptop):
    result = work(opened(laptop), TENNIS)
    laptop.get_by_label("At that node, test").select_option("Wind")
    expect(result).to_contain_text("But test Wind at the root.")
    laptop.get_by_label("Method", exact=False).first.select_option("cart")
    expect(result).to_contain_text("Gini index")
    expect(result).not_to_contain_text("But test")


def test_zhous_pruning_on_a_phone(phone):
    opened(phone).get_by_label("A textbook's table").select_option("watermelon_2.0_split")
    expect(settled(phone)).to_contain_text("It has 7 leaves")
    expect(phone.get_by_label("The validation table")).to_be_visible()
    phone.locator("[name=pruning]").select_option("early")
    expect(phone.locator("#result")).to_contain_text("It has 3 leaves")
    expect(phone.get_by_text("Scroll sideways for more columns").first).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == 375


def test_bad_tables_are_named_and_kept(laptop, tmp_path):
    fault, box = opened(laptop).locator("#fault"), laptop.get_by_label("1. Your table")
    work(laptop, TENNIS.replace("D9\tSunny", "D9\tsunny"))
    expect(fault).to_contain_text("Line 10, column “Outlook”: “sunny” is also written")
    work(laptop, "a,b\n" + "1,x\n" * 2001)
    expect(fault).to_contain_text("2,001 rows")
    expect(laptop.get_by_role("link", name="How to install the package")).to_be_visible()
    result = work(laptop, lines := TENNIS.replace("\r", "").replace("\t", "\n"))
    laptop.get_by_label("Number of columns").fill("5")
    laptop.keyboard.press("Enter")
    expect(result).to_contain_text("So the test is Outlook.")
    (file := tmp_path / "melons.csv").write_text("色泽,好瓜\n青绿,是\n浅白,否\n", "gb18030")
    laptop.locator("#file").set_input_files(file)
    expect(fault).to_contain_text("melons.csv is not a CSV file in UTF-8")
    expect(box).to_have_value(lines)
    file.write_text("色泽,好瓜\n青绿,是\n浅白,否\n", "utf-8-sig")
    laptop.locator("#file").set_input_files(file)
    expect(result).to_contain_text("So the test is 色泽.")
    laptop.get_by_role("button", name="Bring back my table").click()
    expect(box).to_have_value(lines)
    laptop.once("dialog", lambda question: question.accept())
    laptop.get_by_role("button", name="Clear").click()
    assert not re.search("Sunny|青绿", laptop.evaluate("JSON.stringify(localStorage)"))


def test_a_link_holds_only_text(laptop):
    tag = "<img src=x onerror=window.ran=1>"
    table = f"{tag},</svg><script>ran=1</script>,c\n{tag}!,1,$a$\n'}}{{{{7*7}}}},2,{tag}?"
    state = {"table": table, "answer": tag, f"case:{tag}": f"{tag}!", "method": "c45"}
    state |= {"code": "print(1)", "task": "exercise", "__proto__": "x", "pruning": tag}
    result = opened(laptop, f"workbench.html#{urlencode(state)}").locator("#result")
    expect(result).to_contain_text(f"So the test is {tag}.")
    for view in "Step by step", "Check my number", "New case", "More":
        show(laptop, view)
        assert not laptop.locator("#workbench img").count()
    assert laptop.evaluate("window.ran") is None


def test_each_chapter_opens_its_step(laptop, built):
    links = {}
    for path in built.glob("*/*.html"):
        if 'id="try-another-table"' in path.read_text("utf-8"):
            laptop.goto(path.relative_to(built).as_posix())
            link = laptop.get_by_role("link", name="Open the workbench at this step")
            links[path.stem] = link.evaluate("a => a.href")
    assert len(links) == 27
    said = {"gain": "The contingency tables", "cuts": "Cutting minutes", "adaboost": "Round 3"}
    said |= {"validation": "Post-prune", "complexity": "weakest", "regression": "left mean"}
    result = opened(laptop).locator("#result")
    for chapter, link in links.items():
        result.evaluate("box => box.replaceChildren()")
        laptop.goto(link)
        expect(result.locator("> *").first, chapter).to_be_attached()
        expect(result.get_by_text(said.get(chapter, "e")).first, chapter).to_be_attached()
