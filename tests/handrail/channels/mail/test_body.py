"""A mail comes to the words that its writer typed, all of them, or goes to staff with the cause."""

import io
from email import message_from_bytes, policy
from email.message import EmailMessage

import pytest
from PIL import Image

from handrail.channels.mail.body import read_body

OURS = "Dear Anna,\n\nReturn these from order #W2378190?\n1. Lamp\n2. Kettle"
OURS += "\n\nReply yes or no.\n\nKind regards,\nShop"
QUOTED = "\n".join(f"> {line}" for line in OURS.splitlines())
HTML = (
    "<p>Dear Anna,</p><p>Return these from order #W2378190?</p><ol><li>Lamp</li><li>Kettle</li></ol>"
    "<p>Reply yes or no.</p><p>Kind regards,<br>Shop</p>"
)
SHOP, YES = "Shop <help@shop.example>", "Yes please, go ahead."
WROTE = f"On Mon, 4 Jan 2027 at 10:02, {SHOP} wrote:"
NOTICE = (
    "This e-mail and any attachments are confidential and may be legally privileged. If\n"
    "you are not the intended recipient, please notify the sender and delete it."
)
FIELDS = f"From: {SHOP}\nSent: Monday, January 4, 2027 10:02 AM\nTo: Anna\nSubject: Re: Return"
TEXTS = [
    f"{WROTE}\n{QUOTED}",
    f"Anna Berg\nSenior Project Manager\nNorthwind Traders\nT: +44 20 7946 0958 | nw.example\n\n{NOTICE}",
    "Kind regards,\n\nAnna\n\nAnna Berg | Head of Purchasing\nAcme Ltd\n12 High Street, London EC1A 1BB",
    "Mit freundlichen Grüßen\nAnna Berg\nVertriebsleiterin\nMuster GmbH\nHauptstraße 5\n10115 Berlin",
    "Cordialement,\nAnna Berg\nResponsable des achats\nTél. : 01 23 45 67 89\n\nEnvoyé de mon iPhone",
    "祝好！\n王芳\n销售经理\n上海某某科技有限公司\n电话：13800138000",
    "よろしくお願いいたします。\n\n----------\n株式会社サンプル 営業部\n山田 太郎\nTEL: 03-1234-5678",
    "مع التحية،\nسارة أحمد\nمديرة المبيعات\nهاتف: +966 50 123 4567",
    f"Get Outlook for iOS<https://aka.ms/o0ukef>\n{'_' * 32}\n{FIELDS}\n\n{OURS}",
    f"Von meinem iPhone gesendet\n\n> Am 04.01.2027 um 10:02 schrieb {SHOP}:\n>\n{QUOTED}",
    f"iPhoneから送信\n\n> 2027/01/04 10:02、{SHOP}のメール:\n>\n{QUOTED}",
    f"2027年1月4日(月) 10:02 {SHOP}:\n\n{QUOTED}",
    f"\u202bفي الاثنين، 4 يناير 2027 في 10:02 ص تمت كتابة ما يلي بواسطة {SHOP}:\u202c\n{QUOTED}",
    f"Em seg., 4 de jan. de 2027 às 10:02, Shop <\nhelp@shop.example> escreveu:\n\n{QUOTED}",
    f"De : {SHOP}\nEnvoyé : lundi 4 janvier 2027 10:02\nÀ : Anna\nObjet : Retour\n\n{OURS}",
    f"---- 回复的原邮件 ----\n| 发件人 | {SHOP} |\n| 日期 | 2027年01月04日 10:02 |\n| 主题 | 退货 |\n{OURS}",
    f"anna@home.example\n\n发件人： Shop\n发送时间： 2027-01-04 10:02\n收件人： anna\n主题： 退货\n{OURS}",
]
_FIELDS, _WROTE = (it.replace("<", "&lt;").replace("\n", "<br>") for it in (FIELDS, WROTE))
PAGES = [
    '<div class="gmail_signature"><div>Anna Berg</div><div>Acme</div><div>+1 415 555 0132</div></div>'
    f'<div class="gmail_quote"><div>{_WROTE}</div><blockquote class="gmail_quote">{HTML}</blockquote></div>',
    '<p class=MsoNormal><o:p>&nbsp;</o:p></p><div style="border-top:solid #E1E1E1 1.0pt">'
    f"<p class=MsoNormal>{_FIELDS}</p></div>{HTML}",
    f'<div>Sent from my iPhone</div><blockquote type="cite">{_WROTE}</blockquote>'
    f'<blockquote type="cite">{HTML}</blockquote>',
    f'<div class="yahoo_quoted"><div>{_WROTE}</div><div>{HTML}</div></div>',
    '<div>------------------&nbsp;原始邮件&nbsp;------------------</div><div><b>发件人:</b> "Shop";</div>'
    f"<div><b>发送时间:</b>&nbsp;2027年1月4日</div><div><b>主题:</b> 退货</div>{HTML}",
    "<div>" * 3000 + "</div>" * 3000,
]


def mail(text, subtype="plain", subject="Re: Return", **options):
    made = EmailMessage()
    made["From"], made["Subject"] = "anna@home.example", subject
    made.set_content(text, subtype=subtype, **options)
    return made


def read(made, earlier=(OURS,)):
    return read_body(made, "Anna Berg", earlier)


def picture(width, height):
    Image.new("RGB", (width, height)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize("earlier", [(), (OURS,)])
@pytest.mark.parametrize("more", ["", "P.S. but not the kettle"])
@pytest.mark.parametrize("added", TEXTS + PAGES, ids=range(len(TEXTS + PAGES)))
def test_all_that_a_program_adds_goes_and_an_afterthought_stays(added, more, earlier):
    page = '<style>p {}</style><i style="display: none">No</i>'
    page += f"<div>Yes&nbsp;please,\ngo ahead.</div>{added}"
    made = mail(f"{page}<div>{more}</div>", "html") if added in PAGES else mail(f"{YES}\n\n{added}\n\n{more}")
    body = read(made, earlier)
    assert (body.text.split(), body.trouble) == (f"{YES} {more}".split(), None)


@pytest.mark.parametrize("typed", ["no", "keep this one", "Wednesday would suit better", "只退台灯", "❌"])
@pytest.mark.parametrize(
    "shape",
    [
        f"{FIELDS}\n\n" + OURS.replace("Kettle", "Kettle\n{}"),
        f"{FIELDS}\n\n{OURS}\n{{}}",
        f"{WROTE}\n" + QUOTED.replace("Kettle", "Kettle\n> {}"),
        f"{WROTE}\n" + QUOTED.replace("Kettle", "Kettle {}"),
        "Thanks,\nAnna\n{}\nSales Manager\n+1 415 555 0132",
        "-- \n{}",
        f"Anna\n\n{NOTICE}\n{{}}",
    ],
    ids=range(7),
)
def test_what_is_typed_inside_a_quote_or_signature_stays(shape, typed):
    assert typed in read(mail(f"Yes\n\n{shape.format(typed)}")).text


@pytest.mark.parametrize(
    "shape", ["Thanks\n{}", "Kind regards,\n{}", "Thanks, {}", "Thanks\n{}\nAnna Berg\n+1 415 555 0132"]
)
def test_capitals_make_no_name_under_a_yes(shape):
    text = f"Yes\n{shape.format('Blue Kettle')}"
    assert "Blue Kettle" in read(mail(text), [OURS, text]).text


@pytest.mark.parametrize("above", ["-- \nAnna", "Thanks and have a nice day,\nAnna Berg (Mrs)"])
def test_a_signature_goes_whatever_it_says_unless_it_is_new_under_a_yes(above):
    first, yes = (f"{it}\n\n{above}\nI do not work on Fridays." for it in ("Return the lamp.", "Yes"))
    assert read(mail(first), ()).text == "Return the lamp."
    assert read(mail(f"{first}\nP.S. And the rug.\nIt is torn."), ()).text.endswith("rug.\nIt is torn.")
    assert read(mail(yes), [first, OURS]).text == "Yes"
    assert "Fridays" in read(mail(yes), ["Return the lamp.", OURS, yes]).text


def test_older_mail_is_history_and_words_typed_into_it_go_to_staff():
    first, old = (f"{it}\n\nAnna\n\n{NOTICE}" for it in ("Return the lamp.", "Is it dimmable?"))
    thread = f"Yes\n\n{FIELDS}\n\n{OURS}\n\n{FIELDS}\n\n{first}"
    body = read(mail(f"{thread}\n\n{FIELDS}\n\n{old}"), [first, OURS])
    assert (body.text, body.trouble) == ("Yes", None)
    assert "older mail" in read(mail(f"{thread}\nthe lamp alone"), [first, OURS]).trouble


def test_a_repeated_motto_is_signature_and_a_repeated_condition_is_not():
    text = "Yes\n\nAnna\nBuilding tomorrow together.\nbut not the kettle"
    assert read(mail(text), [text]).text.split() == ["Yes", "but", "not", "the", "kettle"]


@pytest.mark.parametrize(
    "above", ["", "Hi,\n\n", "Here it is:\n\n", "Sure.\n\n", "My address is below.\n\nThanks,\n"]
)
def test_a_postal_address_stays_whole(above):
    address = "Anna Berg\n4 Elm Road\nDallas, TX 75001\n+1 415 555 0132"
    assert read(mail(above + address)).text.endswith(address)


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("gb2312", "gbk", "朱镕基要退货"),
        ("iso-2022-jp", "iso2022_jp", "返品したい"),
        ("big5", "big5", "我要退貨"),
        ("iso-8859-1", "cp1252", "It’s €5"),
    ],
)
def test_a_label_means_what_it_does_in_a_browser(label, codec, text):
    raw = f"Content-Type: text/plain; charset={label}\n\n{text}".encode(codec)
    assert read(message_from_bytes(raw, policy=policy.default)).text == text


def test_a_complaint_is_no_legal_notice():
    text = "It was delivered in error, not to the intended recipient. Delete the address and tell the sender."
    assert read(mail(f"Hi,\n\n{text}")).text == text


def test_a_condition_that_is_typed_into_a_quote_again_stays_again():
    text = f"Yes\n\n{FIELDS}\n\n" + OURS.replace("Kettle", "Kettle\nthis one stays here")
    assert read(mail(text), [text, OURS]).text.endswith("this one stays here")


def test_broken_lines_are_mended():
    assert (
        read(mail("Yes but \nnot the kettle", params={"format": "flowed"})).text == "Yes but not the kettle"
    )
    wrapped = "I would like to send back the keyboard that came last week because it is\nbroken."
    assert read(mail(wrapped)).text == wrapped.replace("\n", " ")


@pytest.mark.parametrize(
    ("subject", "text", "meant"),
    [
        ("Cancel order #W2378190", "Sent from my iPhone", "Cancel order #W2378190"),
        ("Cancel order #W2378190", "Hi,\n\nThanks,\nAnna", "Cancel order #W2378190"),
        ("Return the lamp", "It is broken.", "Return the lamp\nIt is broken."),
        ("Order #W2378190", "I want a refund.", "I want a refund.\n#W2378190"),
        ("Broken lamp", "I want to return the lamp.", "I want to return the lamp."),
        (
            "Fwd: Thank you",
            f"Where is this?\n\n--- Forwarded message ---\n{FIELDS}\n\nOrder #W2378190\nP.S. Cancel",
            "Where is this?\n#W2378190",
        ),
    ],
)
def test_a_first_mail_takes_what_it_lacks_from_its_subject_or_forward(subject, text, meant):
    assert read(mail(text, subject=subject), ()).text == meant


def test_photos_are_kept_and_logos_are_not():
    made = mail(
        'It is<img src="cid:photo"><br>broken<br><img src="cid:mark"><img src="cid:pixel">'
        '<blockquote type="cite"><img src="cid:old"></blockquote>',
        "html",
    )
    for name, size in {"photo": (800, 600), "mark": (200, 60), "pixel": (1, 1), "old": (800, 600)}.items():
        made.add_related(picture(*size), "image", "png", cid=f"<{name}>", filename=f"a-{name}.png")
    made.add_attachment(picture(90, 90), "image", "png", filename="crack.png")
    made.add_attachment(b"0", "application", "pkcs7-signature", filename="smime.p7s")
    made.add_attachment("on one side", disposition="inline")
    body = read(made)
    assert [it.name for it in body.files] == ["a-photo.png", "crack.png"]
    assert body.text.split() == ["It", "is", "broken", "on", "one", "side"]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"Content-Type: application/ms-tnef\n\nx", "winmail.dat"),
        (b"Content-Type: application/pkcs7-mime\n\nx", "encrypted"),
        (b"Content-Type: text/plain; charset=klingon\n\nx", "character set"),
        (b"Content-Type: text/plain; charset=utf-8\n\nYes \xb2\xbb", "character set"),
        (b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\nx\n" * 300, "200 parts"),
        (b"Content-Type: message/rfc822\n\n" * 30 + b"\nx", "nested"),
        (f"\nBegin forwarded message:\n\n{FIELDS}\n\nYes".encode(), "forward"),
        (f"\nYes\n\nBegin forwarded message:\n\n{FIELDS}\n\nHello\n\nnot the kettle".encode(), "forward"),
        (f"\n{WROTE}\n{QUOTED}".encode(), "no words"),
        (f"\nYes\n\n{FIELDS}\n\nShall we go on?\nthe lamp alone".encode(), "unknown quote"),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_goes_to_staff_with_the_cause(raw, cause):
    assert cause in read(message_from_bytes(raw, policy=policy.default)).trouble
