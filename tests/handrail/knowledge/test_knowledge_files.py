import zipfile
from datetime import date, time

import openpyxl
import pytest

from handrail.errors import Problem
from handrail.knowledge import entries, files, read_entries

HEADER = "id,question,answer\n"
CLEAN = [
    ("1", ["Is it free?", "What does it cost?"], "Yes, always."),
    ("2", ["几点开门？"], "九点。"),
]
TABLES = {
    "clean": HEADER
    + '1,Is it free?,"Yes, always."\n1,What does it cost?,"Yes, always."\n2,几点开门？,九点。',
    "semicolons": "\ufeffsep=;\r\nID; Question ;ANSWER\r\n1;Is it free?;Yes, always.\r\n"
    "1;What does it cost?;\r\n2;几点开门？;九点。\r\n;;\r\n",
    "tabs under a title": "Our FAQ, 2026\n\n答案\t备注\t問題\t编号\n\nYes, always.\tok\tIs it free?\t１\n"
    "九点。\t\t几点开门？\t2\n\t\tWhat does it cost?\t1\n",
    "similar questions": "编号,标准问题,相似问法,标准答案\n"
    '1,Is it free?,What does it cost?,"Yes, always."\n2,几点开门？,,九点。',
    "hints, and a question on each line of a cell": "编号,问题（选填）,*答案 (必填)\n"
    '1,"Is it free?\r\nWhat does it cost?\n","Yes, always."\n2,几点开门？,九点。',
    "two tables pasted together": HEADER + '1, Is it free? , "Yes, always."\n1,What does it cost?\n'
    f"{HEADER}2,几点开门？,九点。,,\n",
}


def read(path):
    return [(entry.id, entry.questions, entry.answer) for entry in read_entries(path)]


def write(folder, text, name="faq.csv"):
    (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder / name


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        for row in table:
            sheet.append(row)
    return book


@pytest.mark.parametrize("name", TABLES)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, name):
    assert read(write(tmp_path, TABLES[name])) == CLEAN


def test_a_workbook_reads_the_same_as_a_clean_table(tmp_path, caplog):
    book = workbook(
        Notes=[["Ask the lead before editing"]],
        English=[["FAQ"], [], ["Id", "Question", "Answer"], [1.0, "Is it free?", "Yes, always."]],
        Chinese=[[None, "id", "问题", "答案"], [None, 2, "几点开门？", "九点。"]],
        Retired=[["id", "question", "answer"], [1, "Is it free?", "No."]],
    )
    book["English"].append([None, "What does it cost?"])
    book["English"].merge_cells("A4:A5")
    book["English"].merge_cells("C4:C5")
    book["Retired"].sheet_state = "hidden"
    book.save(tmp_path / "FAQ.XLSX")
    write(tmp_path, b"\x05owner", "~$FAQ.XLSX")
    write(tmp_path, b"\0\5\x16\xff", "._faq.csv")
    write(tmp_path, b"%PDF", "terms.pdf")
    assert read(tmp_path) == CLEAN
    assert read_entries(tmp_path)[0].source == "FAQ.XLSX, sheet English, row 4"
    assert "sheet Notes" in caplog.text
    assert "Skipped terms.pdf" in caplog.text


def test_a_cell_reads_as_excel_shows_it(tmp_path):
    cells = {
        "7": (7, "General"),
        "13%": (0.13, "0%"),
        "¥12.50": (12.5, '"¥"#,##0.00'),
        "¥1,299.00": (1299, r"_ [$¥-804]* #,##0.00_ ;_ [$¥-804]* \-#,##0.00_ "),
        "400-820-0001": (4008200001, "000-000-0000"),
        "18:00": (time(18), "h:mm"),
        "6:05 PM": (time(18, 5), "h:mm AM/PM"),
        "2027-01-31": (date(2027, 1, 31), "mm-dd-yy"),
        "2027年1月31日": (date(2027, 1, 31), 'yyyy"年"m"月"d"日"'),
    }
    book = workbook(FAQ=[["question", "answer"], *(["How much?", value] for value, _ in cells.values())])
    for cell, (_, code) in zip(book["FAQ"]["B"][1:], cells.values(), strict=True):
        cell.number_format = code
    book.save(tmp_path / "faq.xlsx")
    assert [entry.answer for entry in read_entries(tmp_path)] == list(cells)


def test_a_link_in_an_answer_keeps_its_address(tmp_path):
    formula = '=HYPERLINK("https://shop.example/map")'
    book = workbook(FAQ=[["question", "answer"], ["Returns?", "Use the form"], ["Where?", formula]])
    book["FAQ"]["B2"].hyperlink = "https://shop.example/form"
    book.save(tmp_path / "faq.xlsx")
    assert [entry.answer for entry in read_entries(tmp_path)] == [
        "Use the form (https://shop.example/form)",
        "https://shop.example/map",
    ]


def test_a_formatted_empty_row_far_below_does_not_count(tmp_path):
    book = workbook(FAQ=[["id", "question", "answer"], [2, "几点开门？", "九点。"]])
    book["FAQ"]["A1048576"].number_format = "0.00"
    book.save(tmp_path / "faq.xlsx")
    assert read(tmp_path) == CLEAN[1:]


def test_what_an_export_leaves_behind_does_not_reach_a_customer(tmp_path, caplog):
    file = write(tmp_path, HEADER + "1,Cafe\u0301?,Yes.\0\n2,Price?,#REF!")
    assert read(file) == [("1", ["Caf\xe9?"], "Yes.")]
    assert "row 3: its answer is the formula error #REF!" in caplog.text


def test_without_ids_rows_that_share_an_answer_are_one_entry(tmp_path):
    file = write(tmp_path, "question,answer\nFree?,Yes.\nOpen?,At nine.\nNo charge?,Yes.\n")
    assert [entry.questions for entry in read_entries(file)] == [["Free?", "No charge?"], ["Open?"]]


def test_one_id_in_two_languages_is_a_translation(tmp_path):
    write(
        tmp_path,
        HEADER + "pay,How do I pay?,We take Visa and 支付宝 at checkout.\n"
        "pay,怎么付款？,支持 Visa 卡。\npay,能刷卡吗,",
    )
    assert [(entry.id, entry.language, entry.questions) for entry in read_entries(tmp_path)] == [
        ("pay", "en", ["How do I pay?"]),
        ("pay", "zh", ["怎么付款？", "能刷卡吗"]),
    ]


def test_markdown_headings_ask_and_their_text_answers(tmp_path):
    text = (
        "\ufeff---\ntitle: FAQ\n---\n# Shop\n\n## Is it free? {#1}\n##\xa0What does\xa0it cost? \n\n"
        "Yes, always.\n"
        "<!-- staff only\n## Secret?\nNo. -->\n\n---\n\n几点开门？ {#2}\n---\n九点。\n"
    )
    assert read(write(tmp_path, text.replace("\n", "\r\n"), "faq.md")) == CLEAN
    assert read_entries(tmp_path)[1].source == "faq.md, line 16"


def test_a_markdown_topic_is_known_by_its_section_or_its_file(tmp_path):
    write(tmp_path, "# Kettle\n## Reset\n```\n# hold the lid\n```\n", "manual.md")
    write(tmp_path, "We sell no data.\n##数据存在哪里？\n上海。", "privacy-policy.md")
    assert [(entry.questions, entry.answer) for entry in read_entries(tmp_path)] == [
        (["Reset", "Kettle Reset"], "```\n# hold the lid\n```"),
        (["privacy policy"], "We sell no data."),
        (["数据存在哪里？"], "上海。"),
    ]


MISTAKES = [
    ("faq.csv", "", "faq.csv: no header"),
    ("faq.csv", "title,text\na,b", "faq.csv: no header with question and answer"),
    ("faq.csv", "question,answer,答案\na,b,c", "row 1: two answer columns"),
    ("faq.csv", HEADER + "1,Free?,Yes.\n\n,Open?,\n", "row 4: no answer"),
    ("faq.csv", HEADER + "1,Free?,\n", "row 2: no row with id 1 has an answer"),
    ("faq.csv", HEADER + "1,,Yes.\n", "row 2: this answer has no question"),
    ("faq.csv", HEADER + "1,Free?,Yes.\n1,Open?,No.", r"row 3: id 1 already .* \(faq.csv, row 2\)"),
    ("faq.csv", HEADER + "1,Free?,Yes, unless you are late.", "row 2: more cells than the header"),
    ("faq.csv", HEADER + '1,Free?,"Yes.\n2,Open?,No.\n', "row 2: .* Check the quotes"),
    ("faq.csv", "问题,答案\n几点开门,九点".encode("gbk"), 'not UTF-8. Save it .* "CSV UTF-8"'),
    ("faq.csv", HEADER + f"1,{'a' * 501},Yes.", "row 2: the question is longer than 500"),
    ("faq.csv", HEADER + f"1,Free?,{'a' * 4001}", "row 2: the answer is over 4,000"),
    ("faq.md", "# Free?\nYes.\n# Open?\n", "faq.md, line 3: this question has no answer"),
    ("faq.xlsx", HEADER, "faq.xlsx: cannot be read as an Excel workbook"),
    ("faq.xls", "old", "faq.xls: this kind of file is not read"),
]


@pytest.mark.parametrize(("name", "text", "message"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_a_mistake_names_its_place_and_cause(tmp_path, name, text, message):
    with pytest.raises(Problem, match=message):
        read_entries(write(tmp_path, text, name))


def test_too_much_knowledge_is_refused(tmp_path):
    with pytest.raises(Problem, match="larger than 20 MB"):
        read_entries(write(tmp_path, b"a" * (entries.MAX_BYTES + 1)))
    with pytest.raises(Problem, match="more than 100,000 questions"):
        read_entries(write(tmp_path, HEADER + "1,a,b\n" * (files.MAX_ROWS + 1)))
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(files.MAX_UNPACKED_BYTES + 1))
    with pytest.raises(Problem, match="unpacks to more than"):
        read_entries(tmp_path / "big.xlsx")
