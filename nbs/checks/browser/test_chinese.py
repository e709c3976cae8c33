"""The Chinese pages: the switch, the search, the live parts, and paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_the_switch_keeps_the_place(request, screen):
    page = request.getfixturevalue(screen)
    page.goto("book/cuts.html#try-only-the-class-boundaries")
    page.get_by_role("link", name="中文").click()
    expect(page.get_by_role("heading", name="只需尝试类别变化处")).to_be_in_viewport()
    assert page.locator("html").get_attribute("lang").startswith("zh")
    page.locator("#小结").evaluate("section => section.scrollIntoView({behavior: 'instant'})")
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("heading", name="Summary")).to_be_in_viewport()


def test_every_page_has_its_twin_and_says_who_translated_it(built):
    pages = sorted(built.glob("zh/*.html"))
    assert len(pages) == 13
    for path in pages:
        text = path.read_text("utf-8")
        english = built / ("" if path.stem == "workbench" else "book") / path.name
        assert "本页由语言模型译自英文版" in text and "data-english" not in text
        assert f'zh/{path.name}" hreflang' in english.read_text("utf-8")


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("熵", "1. 信息熵"),
        ("增益率", "5. 增益率"),
        ("信息增益比", "5. 增益率"),
        ("什么是预剪枝", "8. 用验证集剪枝"),
        ("overfitting", "4. 决策树的评估"),
        ("哈夫曼", "1. 信息熵"),
        ("基尼指数", "17. The Gini index and CART"),
    ],
)
def test_search_from_a_chinese_page(laptop, query, title):
    laptop.goto("zh/plan.html")
    laptop.locator("#quarto-search input").fill(query)
    laptop.locator(".search-result-link").first.click()
    expect(laptop.locator("h1.title")).to_have_text(title)


def test_a_chapter_is_live(laptop):
    laptop.goto("zh/growing.html")
    laptop.get_by_role("button", name="下一步").click()
    expect(laptop.locator("c45-stepper .controls span")).to_have_text("第 2 步，共 8 步")
    laptop.get_by_role("button", name="运行").click()
    expect(laptop.locator(".verdict")).to_contain_text("轮到你了")
    problem = laptop.locator(".c45-problem").first
    problem.get_by_role("button", name="检查").click()
    expect(problem.get_by_role("status")).to_have_text("还没有作答。")
    laptop.get_by_role("button", name="换一道题").first.click()
    expect(laptop.get_by_text("（随机种子 1）")).to_have_count(0)
    expect(problem).to_contain_text("ID3 在根结点选用哪个属性划分？")


def test_a_chapter_opens_the_workbench_with_its_table(laptop):
    laptop.goto("zh/cuts.html")
    laptop.get_by_role("link", name="在工作台中打开这一步").click()
    expect(laptop.locator("c45-stepper b").first).to_have_text("选择“路程分钟数”的划分点")
    laptop.locator("#book").select_option(label="周志华：西瓜数据集 2.0")
    expect(laptop.locator("#result")).to_contain_text("所以按 纹理 划分。")
    table = laptop.locator("#table").input_value()
    laptop.get_by_role("link", name="English").click()
    expect(laptop.get_by_role("button", name="Work my table")).to_be_visible()
    expect(laptop.locator("#table")).to_have_value(table)


def test_paper_has_the_chinese_in_a_simplified_font(laptop):
    laptop.goto("zh/gain.html")
    pages = PdfReader(io.BytesIO(laptop.pdf())).pages
    assert "列联表" in "".join("".join(page.extract_text() for page in pages).split())
    session = laptop.context.new_cdp_session(laptop)
    session.send("DOM.enable"), session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    for selector in "main > p", "main .cjk_fallback", "main td":
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert all(font["familyName"].endswith((" SC", "YaHei")) for font in fonts), fonts


def test_an_english_page_keeps_its_own_font_first(laptop):
    laptop.goto("index.html")
    fonts = laptop.evaluate("getComputedStyle(document.body).fontFamily")
    assert fonts.startswith("system-ui") and "Noto Sans CJK SC" in fonts
