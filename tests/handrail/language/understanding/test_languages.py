"""Telling languages apart, and reading one that has no value parser."""

import re
import shutil
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from handrail.authoring import scenarios
from handrail.domain import postal
from handrail.language.understanding.detection import Detector
from handrail.language.understanding.reader import Understanding
from handrail.packfiles import PackSource, find_pack, load_pack
from tests.handrail.language.understanding.scenes import gist, scene, values

BY_TAPS = """
customer: visitor
anonymous: true
turns:
  - say: Quiero devolver un teclado
  - say: "mi pedido es el #W2378156 y mi correo emma@example.com"
  - choose: "1"
  - say: no responde, una pena
    state: {language: es, task: {state: AWAITING_CONFIRM}}
  - choose: adelante
    write: {tool: refund_items, arguments: {item_ids: [KB-US-RED], reason: "no responde, una pena"}}
"""


def retail_in(folder, *languages):
    shutil.copytree(find_pack("retail"), folder, ignore=shutil.ignore_patterns("scenarios"))
    settings = re.sub(r"(?m)^languages?:.*\n", "", (folder / "pack.yaml").read_text())
    (folder / "pack.yaml").write_text(f"languages: [{', '.join(languages)}]\n{settings}")
    return folder


@pytest.fixture(scope="module")
def spanish(tmp_path_factory):
    return retail_in(tmp_path_factory.mktemp("pack") / "retail", "es")


@pytest.fixture(scope="module")
def reader(spanish, cache_dir):
    return Understanding(PackSource(spanish), None, cache_dir)


@pytest.mark.parametrize(
    ("languages", "text"),
    [(("de", "es"), "Quiero cancelar mi pedido"), (("zh", "zh-Hant"), "我想取消這筆訂單")],
)
def test_a_languages_first_message_does_not_wait_for_a_slow_embedding(tmp_path, monkeypatch, languages, text):
    monkeypatch.setattr("handrail.language.understanding.reader.MEETING_SECONDS", 0.01)
    free = threading.Event()

    def encode(texts):
        return np.zeros((len(texts), 2))

    def encode_examples(texts):
        free.wait()
        return encode(texts)

    free.set()
    slow = SimpleNamespace(name="slow", encode=encode, encode_cached=encode_examples)
    reader = Understanding(PackSource(retail_in(tmp_path / "retail", *languages)), slow, tmp_path)
    free.clear()
    try:
        reading = reader.read(scene(text, language=languages[1]))
    finally:
        free.set()
    assert [it.flow for it in reading.extraction.commands] == ["cancel_order"]


def test_a_message_moves_the_language_only_on_good_evidence(tmp_path):
    many = load_pack(retail_in(tmp_path / "retail", "zh", "en", "zh-Hant", "es", "pt", "ar"))
    many = many.model_copy(update={"languages": [*many.languages, "ja"]})  # its script is enough
    two = many.model_copy(update={"languages": ["zh", "en"]})
    for pack, current, text, language in [
        (two, "zh", "注文をキャンセルしたい", "en"),
        (two, "zh", "где мой заказ", "en"),
        (two, "en", "我要退貨", "zh"),
        (many, "zh", "我要退貨", "zh-Hant"),
        (many, "zh-Hant", "你好", "zh-Hant"),
        (many, "en", "我想取消訂單", "zh-Hant"),
        (many, "ja", "注文取消", "ja"),
        (many, "ja", "AirPods Pro", "ja"),
        (many, "en", "Por favor, cancele o pedido", "pt"),
        (many, "en", "hola", "es"),
        (many, "en", "no", "en"),
        (many, "en", "مرحبا", "ar"),
        (many, "en", "Quiero devolver el Mechanical Keyboard", "es"),
        (many, "es", "wireless mouse", "es"),
        (many, "es", "cancelar pedido", "es"),
        (many, "pt", "cancelar pedido", "pt"),
        (many, "es", "cadê meu pedido", "pt"),
    ]:
        shown = Detector(pack).shown(text, current)
        assert (shown.language if shown else current) == language, text
    assert not set(many.flows["refund"].examples) & set(many.examples["es"]["flows"]["refund"]["examples"])


def test_a_negated_request_is_only_offered(reader):
    assert gist(reader.read(scene("Quiero cancelar mi pedido", language="es"))) == "start cancel_order"
    for text in ("No quiero cancelar mi pedido", "注文をキャンセルしたくない cancelar pedido"):
        assert gist(reader.read(scene(text, language="es"))) == "question"


@pytest.mark.parametrize(
    ("flow", "slot", "text"),
    [
        ("refund", "reason", "no me queda bien la talla"),
        ("change_address", "address", "Calle Mayor 5, 28013 Madrid, España"),
        ("change_address", "address", "〒150-0001 東京都渋谷区神宮前1-2-3"),
    ],
)
def test_a_value_that_was_asked_for_is_taken_as_typed(reader, flow, slot, text):
    assert values(reader.read(scene(text, flow, slot, language="es"))) == {slot: text}


def test_a_flow_is_not_offered_if_its_own_verb_is_refused(reader):
    for text, flow, offered in [
        ("No quiero cancelar mi pedido", "cancel_order", False),
        ("no puedo cancelar mi pedido", "cancel_order", True),
        ("no ha llegado, quiero un reembolso", "refund", True),
    ]:
        (question,) = reader.read(scene(text, language="es")).extraction.commands
        assert (flow in [it.flow for it in question.maybe]) == offered, text


def test_a_reply_that_is_no_answer_is_not_taken_for_one(reader):
    for text in ("sí, pero a otra tarjeta", "si pero a otra tarjeta"):
        assert values(reader.read(scene(text, "refund", "reason", language="es"))) == {"reason": None}
    held = {"address": postal.from_text("Hauptstraße 5, 10115 Berlin", [])}
    for text in ("Sí, pero número 7", "mejor el número 7", "no lo sé"):
        reading = reader.read(scene(text, "change_address", "address", language="es", slots=held))
        assert values(reading) == {"address": held["address"]["text"]}, text
    reading = reader.read(scene("no gracias", language="es", listed=["Cancelar un pedido"]))
    assert (reading.consent, gist(reading)) == ("no", "")


def test_after_a_no_an_address_or_a_new_request_is_read(reader):
    text, declined = "Calle Mayor 7, 28013 Madrid, España", {"language": "es", "declined": True}
    assert values(reader.read(scene(text, "change_address", "confirm", **declined))) == {"address": text}
    offer = load_pack(find_pack("retail")).flows["change_address"].offer.of("es")
    assert gist(reader.read(scene(offer, "refund", "confirm", **declined))) == "start change_address"


async def test_a_guest_proves_who_they_are_and_returns_an_item_by_taps(spanish, monkeypatch):
    monkeypatch.setenv("HANDRAIL_EMBEDDING_MODEL", "off")
    (spanish / "scenarios").mkdir()
    (spanish / "scenarios" / "by_taps.yaml").write_text(BY_TAPS)
    (report,) = [report async for _, report in scenarios.play_all(None, spanish)]
    assert not report, report
