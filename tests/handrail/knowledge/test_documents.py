"""PDF, Word, HTML and plain text, read as passages."""

import io

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from handrail.errors import Problem
from handrail.knowledge.documents.passages import PASSAGE
from handrail.knowledge.entries import read_entries, read_file

PICTURE = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x\nEI Q"
FONTS = (
    "/en <</Subtype/Type1/BaseFont/Helvetica>> /zh <</Subtype/Type0/Encoding/UniGB-UCS2-H/DescendantFonts["
    "<</Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)>>>>]>>"
)


def line(text, y, size=11, x=60):
    font, encoding = ("en", "ascii") if text.isascii() else ("zh", "utf-16-be")
    return f"BT /{font} {size} Tf {x} {y} Td <{text.encode(encoding).hex()}> Tj ET\n"


def pdf(*pages, links=""):
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/MediaBox[0 0 595 842]>>"]
    for page in pages:
        extras = f"/Resources<</Font<<{FONTS}>>>>/Annots[{links}]"
        objects.append(f"<</Type/Page/Contents {len(objects) + 2} 0 R{extras}>>")
        objects.append(f"<</Length {len(page)}>>\nstream\n{page}\nendstream")
    body = "".join(f"{number} 0 obj\n{it}\nendobj\n" for number, it in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def read(name, data):
    entries = read_file(name, data.encode() if isinstance(data, str) else data)
    assert all(entry.excerpt for entry in entries)
    return {entry.source.removeprefix(f"{name}, "): entry.answer for entry in entries}


def test_a_pdf_keeps_headings_and_pages_and_drops_running_heads():
    first = line("Returns", 760, 18) + line("You can return an item within 30 days if it is", 730)
    first += line("unused.", 716) + line("Express", 690) + line("25.00", 690, x=200) + line("Page 1", 30)
    second = line("Gifts too.", 760) + line("保修政策", 720, 18) + line("保修十二个月。", 690)
    assert read("terms.pdf", pdf(first, second + line("Page 2", 30))) == {
        "page 1, Returns": "You can return an item within 30 days if it is unused.\nExpress | 25.00",
        "page 2, Returns": "Gifts too.",
        "page 2, 保修政策": "保修十二个月。",
    }


def test_a_pdf_keeps_links_and_powers_and_drops_struck_text():
    page = line("7 30 days", 700) + "60 703 m 66 703 l S\n" + line("Form", 650)
    page += line("Up to 10", 600) + line("2", 604, 7, x=102) + "20 603 m 500 603 l S\n"
    link = "<</Subtype/Link/Rect[59 647 90 661]/A<</URI(https://shop.example/form)>>>>"
    assert read("a.pdf", pdf(page, links=link)) == {
        "page 1": "30 days\nForm (https://shop.example/form)\nUp to 10^2"
    }


def test_a_scan_says_so_and_the_rest_is_still_read(tmp_path, caplog):
    (tmp_path / "scan.pdf").write_bytes(pdf(PICTURE + "\n" + line("Scanned with a phone", 20)))
    (tmp_path / "mixed.pdf").write_bytes(pdf(line("Thirty days.", 700), PICTURE))
    (tmp_path / "faq.csv").write_text("question,answer\nFree?,Yes.")
    assert [entry.answer for entry in read_entries(tmp_path)] == ["Yes.", "Thirty days."]
    assert "Skipped scan.pdf: there is no text in it, so it is probably a scan" in caplog.text
    assert "mixed.pdf: no text on page 2" in caplog.text


def test_word_reads_as_it_is_shown():
    document = docx.Document()
    note = f'<w:footnotes {nsdecls("w")}><w:footnote w:id="2"><w:p><w:r><w:t>Not food.</w:t></w:r></w:p>'
    note += "</w:footnote></w:footnotes>"
    notes = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, note.encode())
    document.part.relate_to(notes, RELATIONSHIP_TYPE.FOOTNOTES)
    document.add_heading("Returns")
    paragraph = f"""<w:p {nsdecls("w")}>
        <w:del><w:r><w:t>7</w:t></w:r></w:del><w:r><w:rPr><w:strike/></w:rPr><w:t>14</w:t></w:r>
        <w:ins><w:r><w:t>30 days</w:t></w:r></w:ins><w:r><w:footnoteReference w:id="2"/></w:r>
        <w:r><w:br/></w:r><w:r><w:instrText>HYPERLINK "https://shop.example/form"</w:instrText></w:r>
        <w:r><w:t>Form</w:t></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r><w:r><w:t>.</w:t></w:r></w:p>"""
    document.element.body.insert(1, parse_xml(paragraph))
    for step in ("Pack it.", "Post it."):
        document.add_paragraph(step, "List Number")
    document.add_page_break()
    document.add_paragraph().add_run("运费").bold = True
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "大陆"
    table.cell(0, 1).text, table.cell(1, 1).text = "普通 12 元", "加急 25 元"
    document.add_paragraph("Do you ship abroad?")
    document.add_paragraph().add_run("No").bold = True
    document.save(saved := io.BytesIO())
    assert read("terms.docx", saved.getvalue()) == {
        "page 1, Returns": "30 days (Not food.)\nForm (https://shop.example/form).\n1. Pack it.\n2. Post it.",
        "page 2, 运费": "大陆 | 普通 12 元\n大陆 | 加急 25 元",
        "page 2, Do you ship abroad?": "No",
    }


def test_a_web_page_is_read_without_its_menus():
    page = """<meta charset="gbk"><header><a href="/">Shop</a></header><script>track()</script>
        <ul><li><a href="/a">Lamps</a><li><a href="/b">Kettles</a></ul>
        <h1>Returns</h1><p>Within <s>7</s> 30
        days, by <a href="https://shop.example/form">form</a>.<ol start=3><li>Pack it.<li>Post it.</ol>
        <h2>运费</h2><table><tr><td rowspan=2>大陆<td>普通<td>12<tr><td colspan=2>面议</table>
        <div>Do you ship abroad?</div><div hidden>No.</div><p hidden>Old.<div class="footer">Shop</div>"""
    assert read("help.html", page.encode("gbk")) == {
        "Returns": "Within 30 days, by form (https://shop.example/form).\n3. Pack it.\n4. Post it.",
        "运费": "大陆 | 普通 | 12\n大陆 | 面议 | 面议",
        "Do you ship abroad?": "No.",
    }


def test_a_web_page_needs_no_body_tag():
    page = b"<html><title>Shop</title><main><h1>Care</h1><p>Keep it dry.</p></main></html>"
    assert read("care.html", page) == {"Care": "Keep it dry."}


def test_plain_text_is_cut_at_questions_and_lines_that_stand_out():
    text = (
        "Returns\n=======\nYou can return an item within 30 days of delivery if it is\nunused.\n\n"
        "Hours\n\nDaily 9 to 18\n\n一、配送\n满 99 元包邮。\n\n"
        "How long is the warranty?\n\nOne year\n\nDo you ship abroad?\nNo\n能开发票吗？\n能\n"
    )
    assert read("terms.txt", "\ufeff" + text.replace("\n", "\r\n")) == {
        "Returns": "You can return an item within 30 days of delivery if it is unused.",
        "Hours": "Daily 9 to 18",
        "一、配送": "满 99 元包邮。",
        "How long is the warranty?": "One year",
        "Do you ship abroad?": "No",
        "能开发票吗？": "能",
    }


def test_a_long_section_is_cut_between_sentences_and_loses_nothing():
    text = " ".join(f"Rule {number} holds for every order." for number in range(80))
    passages = read("terms.txt", f"Rules\n\n{text}")
    assert list(passages)[:2] == ["Rules", "Rules (2)"] and " ".join(passages.values()) == text
    assert all(len(it) <= PASSAGE and it.endswith(".") for it in passages.values())


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"%PDF-1.4", "may be damaged"),
        ("a.pdf", pdf(*[""] * 501), "more than 500 pages"),
        ("a.docx", b"text", "cannot be read as a Word document"),
        ("a.html", b"<script>draw()</script>", "there is no text in it"),
        ("a.txt", "保修".encode("gbk"), "not UTF-8"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_document_that_cannot_be_read_says_why(name, data, cause):
    with pytest.raises(Problem, match=f"{name}: .*{cause}"):
        read_file(name, data)
