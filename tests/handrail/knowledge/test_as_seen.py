"""Every kind of file reads as a person who looks at it would read it."""

import io
import re
import zipfile
from datetime import date

import docx
import openpyxl
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill

from handrail.errors import Problem
from handrail.knowledge.documents import web
from handrail.knowledge.entries import read_file
from handrail.knowledge.fetching.folder import _html
from tests.handrail.knowledge.test_documents import PICTURE, line, pdf


def answers(name, data):
    return [entry.answer for entry in read_file(name, data.encode() if isinstance(data, str) else data)]


def saved(file):
    file.save(data := io.BytesIO())
    return data.getvalue()


def sheet_of(*rows):
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def rewritten(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy := io.BytesIO(), "w") as out:
        parts = {name: archive.read(name) for name in archive.namelist()}
        assert any(re.search(old.encode(), part) for part in parts.values())
        for name, part in parts.items():
            out.writestr(name, re.sub(old.encode(), new.encode(), part))
    return copy.getvalue()


def word(*paragraphs, document=None):
    document = document or docx.Document()
    for xml in paragraphs:
        document.element.body[-1].addprevious(parse_xml(f"<w:p {nsdecls('w', 'w14')}>{xml}</w:p>"))
    return saved(document)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


@pytest.mark.parametrize(
    ("title", "on", "off"),
    [
        ("Status", "Active", "Disabled"),
        ("status", "", "not published"),
        ("Enabled?", "TRUE", "FALSE"),
        ("is_disabled", "0", "1"),
        ("是否停用(选填-默认FALSE)", "", "TRUE"),
        ("状态", "已启用", "未启用"),
        ("备注", "常见", "已作废"),
        ("Valid until", "2999-01-31", "2020/1/31"),
        ("Expires", "31 Jan 2999", "1/31/2020"),
        ("生效时间", "2020-2-3 10:00", "2999年1月31日"),
    ],
)
def test_a_row_that_is_switched_off_is_not_served(title, on, off, caplog):
    table = f"id,question,similar questions,answer,{title}\nnew,Returns?,,30 days.,{on}\n"
    table += f"old,Refunds?,,7 days.,{off}\n,,Money back?,,\nold,Repay me?,,,\n"
    [entry] = read_file("faq.csv", table.encode())
    assert (entry.questions, entry.answer) == (["Returns?"], "30 days.")
    assert "left out as disabled, out of date, hidden or struck out: row 3" in caplog.text


def test_drafts_are_counted_with_the_way_to_turn_one_on(caplog):
    table = "question,answer,status\nA?,a,enabled\nB?,b,draft\nC?,c,Draft\nD?,d,disabled\n"
    assert [it.answer for it in read_file("faq.csv", table.encode())] == ["a"]
    drafts, others = caplog.messages
    assert "2 answers are drafts" in drafts and 'row 3, review it and change "draft" to "enabled"' in drafts
    assert others.endswith("struck out: row 5")


@pytest.mark.parametrize(("title", "value"), [("status", "amber"), ("expires", "01/02/2027")])
def test_a_status_that_could_mean_either_is_a_mistake(title, value):
    with pytest.raises(Problem, match=f'row 2: cannot tell .* "{value}"'):
        answers("faq.csv", f"question,answer,{title}\nFree?,Yes.,{value}")


def test_a_workbook_serves_nothing_hidden_or_struck_out():
    mixed = CellRichText("Within ", TextBlock(InlineFont(strike=True), "7 "), "30 days.")
    sheet = sheet_of(
        ["id", "question", "answer", "answer", "stage", "expires"],
        [1, "Returns?", mixed, "Last year's."],
        *([number, f"Question {number}?", f"Answer {number}."] for number in range(3, 11)),
    )
    sheet.column_dimensions["A"].hidden = sheet.column_dimensions["D"].hidden = True
    sheet.row_dimensions[3].hidden = True
    sheet["C4"].font = sheet["B5"].font = Font(strike=True)
    sheet["C6"].font = sheet["C10"].font = Font(color="FFFFFF")
    sheet["C10"].fill = PatternFill("solid", fgColor="000080")
    sheet["C7"].number_format = ";;;"
    sheet["E8"], sheet["F9"] = "gone", date(2020, 1, 2)
    sheet["F9"].number_format = "d/m/yy"
    sheet.conditional_formatting.add("A2:C99", FormulaRule(['$E2="gone"'], font=Font(strike=True)))
    entries = read_file("faq.xlsx", saved(sheet.parent))
    assert [(it.id, it.answer) for it in entries] == [("1", "Within 30 days."), ("10", "Answer 10.")]
    sheet.conditional_formatting.add("C2:C5", FormulaRule(["LEN(C2)>9"], font=Font(strike=True)))
    with pytest.raises(Problem, match="cannot tell which of C2:C5 a conditional format strikes out"):
        read_file("faq.xlsx", saved(sheet.parent))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<fill>.*?</fill>", "<fill/>"),
        ('<family val="2" ?/>', '<family val="34"/>'),
        ("<left ?/>", '<left style="none" width="1"/>'),
        ('<color theme="1" ?/>', '<color rgb="#000"/>'),
        ("<sheetView ", '<sheetView synchVertical="1" '),
        ("<cellStyleXfs.*</cellStyleXfs>", ""),
        (r"\d{4}-\d\d-\d\dT[\d:]+Z", "yesterday"),
        ("worksheets/sheet1.xml", "Worksheets/Sheet1.xml"),
        ("schemas.openxmlformats.org/spreadsheetml/2006/main", "purl.oclc.org/ooxml/spreadsheetml/main"),
    ],
)
def test_a_workbook_from_another_producer_is_read(old, new):
    data = saved(sheet_of(["question", "answer"], ["Free?", "Yes."]).parent)
    assert answers("faq.xlsx", rewritten(data, old, new)) == ["Yes."]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('Target="theme/theme1.xml"', 'Target="../NULL"'),
        (
            "schemas.openxmlformats.org/wordprocessingml/2006/main",
            "purl.oclc.org/ooxml/wordprocessingml/main",
        ),
    ],
)
def test_a_word_file_from_another_producer_is_read(old, new):
    assert answers("a.docx", rewritten(word(run("Thirty days.")), old, new)) == ["Thirty days."]


def test_a_column_far_to_the_right_is_read():
    sheet = sheet_of(["question", "answer"], ["Free?", "Yes."], ["Open?", "No."])
    sheet["CA1"], sheet["CA3"] = "status", "disabled"
    assert answers("faq.xlsx", saved(sheet.parent)) == ["Yes."]


def test_words_ticked_and_empty_boxes_differ():
    field = '<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{}</w:ffData></w:fldChar></w:r>'
    listed = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="7"/><w:listEntry w:val="30"/></w:ddList>'
    control = '<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr>'
    data = word(
        '<w:r><w:sym w:font="Wingdings" w:char="F0FE"/></w:r>' + run(" Visa"),
        '<w:r><w:sym w:font="Wingdings 2" w:char="00A3"/></w:r>' + run(" Cash"),
        run("R", '<w:rFonts w:ascii="Wingdings 2"/>') + run(" Alipay"),
        field.format('<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>') + run(" Post"),
        field.format('<w:checkBox><w:default w:val="0"/></w:checkBox>') + run(" Pick-up"),
        f"{control}<w:sdtContent>{run('x')}</w:sdtContent></w:sdt>" + run(" Gifts"),
        field.format(listed) + run(" days"),
    )
    assert answers("a.docx", data) == ["☑ Visa\n☐ Cash\n☑ Alipay\n☑ Post\n☐ Pick-up\n☑ Gifts\n30 days"]


def test_word_leaves_out_what_a_style_hides_and_what_was_deleted():
    document = docx.Document()
    document.styles.add_style("Old", WD_STYLE_TYPE.CHARACTER).font.strike = True
    document.styles.add_style("Staff", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["Post", "5", "Courier", "9"], strict=True):
        cell.text = text
    table.rows[1]._tr.get_or_add_trPr().append(parse_xml(f"<w:del {nsdecls('w')}/>"))
    item = '<w:pPr><w:pStyle w:val="ListNumber"/>{}</w:pPr>'
    data = word(
        run("7 ", '<w:rStyle w:val="Old"/>') + run("30 days.") + run(" Or 60.", '<w:color w:val="FFFFFF"/>'),
        '<w:pPr><w:pStyle w:val="Staff"/></w:pPr>' + run("Give way if they insist."),
        item.format("<w:rPr><w:del/></w:rPr>") + f"<w:del>{run('Ring us.')}</w:del>",
        item.format("") + run("Pack it."),
        document=document,
    )
    assert answers("a.docx", data) == ["Post | 5\n30 days.\n1. Pack it."]
    lettered = rewritten(data, '<w:numFmt w:val="decimal"/>', '<w:numFmt w:val="lowerLetter"/>')
    assert answers("a.docx", lettered)[0].endswith("a. Pack it.")


def test_a_pdf_letter_that_is_drawn_twice_is_read_once():
    whole = line("Within 15 days, all 100 items.", 700) + line(
        "Within 15 days, all 100 items.", 700.2, x=60.3
    )
    each = "".join(line(digit, 650, x=x + shift) for digit, x in (("1", 60), ("5", 66)) for shift in (0, 0.4))
    assert answers("a.pdf", pdf(whole + each)) == ["Within 15 days, all 100 items.\n15"]


@pytest.mark.parametrize(
    "hidden",
    [
        f"q 3 Tr {line('Or 60, if asked.', 650)} 0 Tr Q",
        f"q 1 g {line('Or 60, if asked.', 650)} Q",
        f"q 1 g {line('可以六十天', 650)} Q",
        line("Or 60, if asked.", 650) + "50 640 200 30 re f",
        f"q 0 0 9 9 re W n {line('Or 60, if asked.', 650)} Q",
        line("Or 60, if asked.", 900),
    ],
    ids=["no ink", "white", "white Chinese", "blacked out", "clipped", "off the page"],
)
def test_a_pdf_serves_nothing_that_does_not_show(hidden):
    banner = f"q 50 690 200 30 re f 1 g {line('Within 30.5 days.', 700)} Q "
    assert answers("a.pdf", pdf(banner + hidden)) == ["Within 30.5 days."]


def test_a_pdf_reads_as_corrected_and_a_scan_by_its_recognised_text():
    assert answers("a.pdf", pdf(line("60", 700) + "q 1 g 58 695 30 16 re f Q " + line("15", 700))) == ["15"]
    assert answers("a.pdf", pdf(f"{PICTURE} 3 Tr {line('Thirty days.', 700)}")) == ["Thirty days."]


def test_a_pdf_is_read_with_its_marks_and_fields():
    page = line("7 30 days", 700) + line("Visa", 650, x=75) + line("Cash", 600, x=75) + line("Fee:", 550)
    page += "60 499 10 10 re S 61 500 m 69 508 l S " + line("Post", 500, x=75)
    marks = (
        "<</Subtype/StrikeOut/Rect[59 697 66 711]>><</Subtype/Widget/FT/Btn/AS/Yes/Rect[60 649 70 659]>>"
        "<</Subtype/Widget/FT/Btn/AS/Off/Rect[60 599 70 609]>>"
        "<</Subtype/Widget/FT/Tx/V(12)/Rect[85 548 120 560]>>"
    )
    assert answers("a.pdf", pdf(page, links=marks)) == ["30 days\n☑ Visa\n☐ Cash\nFee: 12\n☑ Post"]


def test_a_pdf_table_keeps_empty_and_wrapped_cells_in_place():
    cells = [("Zone", 0, 700), ("Post", 1, 700), ("Courier", 2, 700), ("North", 0, 670), ("9", 2, 670)]
    text = "".join(line(cell, y, x=60 + 80 * column) for cell, column, y in cells)
    assert answers("a.pdf", pdf(text)) == ["Zone | Post | Courier\nNorth | | 9"]
    grid = "".join(f"{55 + 80 * column} {y} 80 35 re S " for column in range(3) for y in (648, 683))
    assert answers("a.pdf", pdf(grid + text + line("isles", 656))) == [
        "Zone | Post | Courier\nNorth isles | | 9"
    ]


def test_a_pdf_reads_by_where_its_letters_stand_and_not_by_when_they_were_drawn():
    late = line("Within", 700) + line("days.", 700, x=110) + line("30", 700, x=95)
    row = line("North", 600) + line("isles", 588) + line("2.50", 600, x=140) + line("2.90", 600, x=220)
    assert answers("a.pdf", pdf(late + row)) == ["Within 30 days.\nNorth isles | 2.50 | 2.90"]


def test_a_web_page_is_read_with_its_styles_and_boxes():
    page = """<style>.was { text-decoration: line-through } #staff, .fold { display: none }
        @media print { p { display: none } } p:nonsense( {}</style>
        <h1>Returns</h1><p hidden>Old.</p><p>Within <span class=was>7</span> 30 days.</p>
        <p id=staff>Or 60.</p>
        <p style="visibility: hidden">Or 90.<p class=d-none>Or 91.<p style="color: #fff">Or 92.
        <p><input type=checkbox checked>Visa <input type=checkbox>Cash
        <table><tr><td>Post<td class=was>5<td>4</table><h2>Abroad?</h2><div class=fold>No.</div>"""
    assert answers("a.html", page) == ["Within 30 days.\n☑ Visa ☐ Cash\nPost | | 4", "No."]


def test_markdown_serves_nothing_struck_out_or_hidden():
    text = (
        "## Returns?\nWithin ~~7~~ <del>14</del> 30 days.\n<div hidden><div>Or</div> 60.</div>\n\n"
        "## ~~Cheques?~~\nYes.\n### Which bank?\nAny.\n## Cash?\n~~Yes.~~\n"
        "## Code?\nType `~~a~~ <!-- b -->`.\n\n[//]: # (staff only)\n"
    )
    assert [(it.questions, it.answer) for it in read_file("a.md", text.encode())] == [
        (["Returns?"], "Within 30 days."),
        (["Code?"], "Type `~~a~~ <!-- b -->`."),
    ]
    assert answers("a.md", "---\ndraft: true\n---\n# Free?\nYes.") == []


TABLE = [["Zone", "Post", "Courier"], *([f"District {n}", f"{n}.50", f"{n}.90"] for n in range(90))]


def long_table(kind):
    html = "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in TABLE)
    if kind == "docx":
        document = docx.Document()
        cells = document.add_table(len(TABLE), 3)._cells
        for cell, text in zip(cells, [text for row in TABLE for text in row], strict=True):
            cell.text = text
        return saved(document)
    if kind == "pdf":
        drawn = [
            "".join(line(text, 740 - n % 40 * 16, x=60 + 120 * at) for at, text in enumerate(row))
            for n, row in enumerate(TABLE)
        ]
        return pdf(*("".join(drawn[at : at + 40]) for at in (0, 40, 80)))
    if kind == "fetched.html":
        return _html(web.read(html.encode(), "page"))
    return html if kind == "html" else "\n".join(map("\t".join, TABLE))


@pytest.mark.parametrize("kind", ["docx", "pdf", "html", "fetched.html", "txt"])
def test_each_passage_of_a_long_table_has_its_header(kind):
    passages = [answer.splitlines() for answer in answers(f"a.{kind}", long_table(kind))]
    assert len(passages) > 2 and {lines[0] for lines in passages} == {"Zone | Post | Courier"}
    assert [row for lines in passages for row in lines[1:]] == [" | ".join(row) for row in TABLE[1:]]
