import logging
import shutil
from datetime import time

import pytest

from handrail.domain.pack import from_definition
from handrail.errors import Problem
from handrail.packfiles import PackError, PackSource, find_pack, load_pack, source

PACK = """\
name: tiny
stages: {new: {}, won: {}}
slots:
  city: {type: text, ask: Where?}
  phone: {type: phone, ask: Number?, remember: true}
  size:
    type: variant
    among: stock.sizes
    key: id
    ask: Which?
    missing: None such.
    label: "{{ it.id }}"
  bags: {type: parts, among: "[]", key: id, ask: Which?, missing: None such., label: x}
"""
EACH = "- ask: bags\n- each: bags\n  as: bag\n  into: all\n  steps:\n  - %s\n- say: x"
FLOW = "title: Hello\nsteps:\n  - say: Hi\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "flows").mkdir()
    (tmp_path / "pack.yaml").write_text(PACK)
    (tmp_path / "flows/hello.yaml").write_text(FLOW)
    return tmp_path


def mistakes(folder):
    with pytest.raises(PackError) as caught:
        load_pack(folder)
    return [f"{each.file.relative_to(folder)}:{each.line}: {each.cause}" for each in caught.value.mistakes]


def test_flows_share_a_set_of_expressions(folder):
    (folder / "flows/hello.yaml").write_text("title: Hello\nsteps:\n  - let: sums\n  - say: '{{ two }}'\n")
    (folder / "lets.yaml").write_text("lets:\n  sums:\n    one: 1\n    two: one + 1\n")
    assert load_pack(folder).flows["hello"].steps[0].let == {"one": "1", "two": "one + 1"}
    (folder / "lets.yaml").write_text("lets:\n  sums:\n    one: 1\n    two: on + 1\n")
    assert mistakes(folder) == ["lets.yaml:4: variable 'on' is not defined here; did you mean 'one'?"]
    (folder / "lets.yaml").write_text("lets:\n  sum:\n    two: 2\n")
    assert mistakes(folder) == [
        "flows/hello.yaml:3: `lets` has no expressions called 'sums'; did you mean 'sum'?"
    ]


def test_packs_are_found_by_name_or_folder(folder):
    assert load_pack(find_pack("retail")).name == "retail"
    assert find_pack(str(folder)) == folder
    with pytest.raises(Problem, match=r"no pack 'retial'.*retail"):
        find_pack("retial")


def test_a_definition_reads_back():
    definition = load_pack(find_pack("retail")).definition()
    assert from_definition(definition).definition() == definition


def test_files_merge_and_wording_lies_over_the_defaults(folder):
    default = load_pack(folder).wording
    (folder / "more.yml").write_text("slots:\n  day: {type: date, ask: When?}\nwording: {noted: Got it}\n")
    (folder / "._more.yml").write_bytes(b"\x00\x05")
    pack = load_pack(folder)
    assert set(pack.slots) == {"city", "phone", "size", "bags", "day"}
    assert pack.wording["noted"].of("zh") == "Got it"
    assert pack.wording["rephrase"] == default["rephrase"]


@pytest.mark.parametrize(
    ("steps", "line", "cause"),
    [
        ("- ask: citty\n- say: x", 3, "unknown slot 'citty'; did you mean 'city'?"),
        ("- stage: lost\n- say: x", 3, "unknown stage 'lost'"),
        ("- require: today\n  else: x\n  retry: city\n- ask: city\n- say: x", 5, "cannot retry 'city'"),
        ("- say: '{% if today %}'", 3, "bad Jinja"),
        ("- say: '{{ today | mony if stage }}'", 3, "No filter named 'mony'"),
        ("- say: x\n  when: today is odder\n- say: x", 4, "No test named 'odder'"),
        ("- say: x\n  when: '{{ today }}'\n- say: x", 4, "leave out the {{ }}"),
        ("- say:\n    zh: x\n    en: '{{ city }}'", 5, "variable 'city' is not defined"),
        ("- let: {a: b}\n- let: {b: 1}\n- say: x", 3, "variable 'b' is not defined"),
        ("- ask: size\n- say: x", 3, "in its `among`: variable 'stock' is not defined"),
        ("- let: {stock: size}\n- ask: size\n- say: x", 3, "variable 'size' is not defined"),
        ("- write: w\n  summary: '{{ result }}'\n  done: x", 4, "variable 'result' is not defined"),
        ("- ask: city", 3, "last step must be"),
        ("- say: x\n  when: today", 3, "last step must be"),
        ("- say: x\n- say: y", 4, "unreachable"),
        ("- say: x\n  wen: today", 4, "steps.0.wen is not a known field"),
        ("- write: w\n  done: x", 3, "summary is missing"),
        ("- shout: x", 3, "a step needs one of"),
        ("- say: {{ today }}", 3, "put quotes around"),
        ("- say: {zh: 好, en: Hello, you}", 3, "text with a comma"),
        ("- say: !important", 3, "put quotes around"),
        ("- say: x\n  say: y", 4, "already defined on line 3"),
        ("- say: x\n\t- say: y", 4, "bad YAML"),
        ("- say: x\npatterns:\n- fine\n- (open", 6, "bad regular expression"),
        ("- ask: city\n- say: x\noffer: '{{ city }}'", 5, "variable 'city' is not defined"),
        ("- say: x\n  remember: {city: today}", 4, "slot 'city' needs `remember: true`"),
        ("- say: x\n  remember: {fone: today}", 4, "did you mean 'phone'"),
        ("- say: x\n  remember: {phone: other}", 4, "variable 'other' is not defined"),
        ("- ask: city\n  known: {among: it, value: it, label: x}\n- say: x", 4, "'it' is not defined"),
        ("- ask: city\n  known: {among: today, label: x}\n- say: x", 4, "known.value is missing"),
        ("- ask: bags\n  known: {among: today, value: it, label: x}\n- say: x", 4, "is for value slots"),
        (EACH % "say: x", 8, "inside an `each`, a step must be"),
        (EACH % "{each: bags, as: a, into: b, steps: [ask: city]}", 8, "inside an `each`, a step must be"),
        (EACH % "ask: bags", 8, "ask for 'bags' before the `each`"),
        (EACH % "let: {a: bagg}", 8, "did you mean 'bag'"),
        (EACH % "lookup: t", 8, "steps.1.steps.0.as is missing"),
        (EACH % "ask: city\n    wen: x", 9, "steps.1.steps.0.wen is not a known field"),
        (EACH % "let: {a: bag}\n- let: {b: all, c: a}", 9, "variable 'a' is not defined"),
        (EACH % "ask: city\n- {require: all, else: x, retry: city}", 9, "cannot retry 'city'"),
        (EACH.replace("ask: bags", "ask: city") % "let: {a: bag}", 4, "that an earlier step asks for"),
        (EACH.replace("bags", "city") % "let: {a: bag}", 4, "needs a parts slot"),
    ],
)
def test_a_mistake_in_a_flow_is_named_once_with_its_line(folder, steps, line, cause):
    (folder / "flows/hello.yaml").write_text(f"title: Hello\nsteps:\n{steps}\n")
    [found] = mistakes(folder)
    assert found.startswith(f"flows/hello.yaml:{line}: ")
    assert cause in found


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("timezone: Mars/Olympus", 1, "unknown time zone"),
        ("timezone: ../x", 1, "unknown time zone"),
        ("region: China", 1, "unknown region"),
        ("\nname: again", 2, "name is already defined at pack.yaml:1"),
        ("slots:\n  city: {type: text, ask: x}", 2, "slots.city is already defined at pack.yaml:4"),
        ("slots:\n  a:\n    type: text\n    ask: x\n    cues: [plain]", 5, "needs a (group)"),
        ("slots:\n  a:\n    type: text\n    ask: x\n    many: perhaps", 5, "slots.a.many: "),
        ("slots:\n  a: {type: enum, ask: x}", 2, "needs `values`"),
        ("slots:\n  a: {type: text, ask: x, currency: USD}", 2, "only a slot of type `amount`"),
        ("slots:\n  a: {type: amount, ask: x, currency: $}", 2, "three-letter code"),
        ("\nremarks: hello", 2, "remarks: Input should be a valid list"),
        ("slots:\n  now: {type: text, ask: When?}", 2, "a slot cannot be called 'now'"),
        ("wording:\n  notted: x", 2, "did you mean 'noted'"),
        ("wording:\n  noted: '{{ x'", 2, "bad Jinja"),
        ("policy:\n  draft_flows: [bye]", 2, "unknown flow 'bye'"),
        ("demo:\n  customer: c\n  server: gone.py", 3, "no file 'gone.py'"),
        (r'role: "\ud83d\ude00"', 1, "write the character itself"),
        (r'role: "\UFFFFFFFF"', 1, "bad YAML"),
        ("%YAML 1.3\n---\nrole: x", 1, "bad YAML"),
        ("questions: [" + "a," * 60_000 + "]", 1, "over 50,000 values"),
        ("- a list", 1, "expected `name: value`"),
        ("role: a\nquestions: [\x07]", 2, "U+0007"),
        ("role: " + "[" * 5000, 1, "nested more than"),
        ("role: &loop [*loop]", 1, "nested more than"),
        ("role: &loop {<<: *loop}", 1, "nested more than"),
        pytest.param("#" * 1_100_000, 1, "the limit is 1 MB", id="too large"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_elsewhere_is_named_once_with_its_line(folder, text, line, cause):
    (folder / "more.yaml").write_text(text)
    [found] = mistakes(folder)
    assert found.startswith(f"more.yaml:{line}: ")
    assert cause in found


def test_a_flows_examples_may_stand_apart_from_its_steps(folder):
    (folder / "more.yaml").write_text("flows: {hello: {examples: [say hello]}}")
    flow = load_pack(folder).flows["hello"]
    assert (flow.examples, len(flow.steps)) == (["say hello"], 1)
    (folder / "more.yaml").write_text("flows: {hello: {title: Again}}")
    assert mistakes(folder) == ["flows/hello.yaml:1: flows.hello is already defined at more.yaml:1"]


def test_flows_that_are_no_mapping_clash_with_the_flows_folder(folder):
    (folder / "more.yaml").write_text("flows: [hello]")
    assert mistakes(folder) == ["flows/hello.yaml:1: flows is already defined at more.yaml:1"]


def test_a_step_sees_what_the_flow_has_defined(folder):
    (folder / "flows/hello.yaml").write_text("""\
title: Hello
steps:
  - lookup: stock
    args: {where: city or phone or customer_id ~ language ~ today ~ stage ~ cause}
    as: stock
  - ask: size
  - ask: city
  - let: {double: size.price * 2}
  - {write: buy, summary: "{{ double | money }}", done: "{{ result.id }}", then: won}
""")
    assert load_pack(folder).flows["hello"].asks == ["size", "city"]


def test_a_model_is_never_offered_a_tool_that_writes(folder):
    (folder / "flows/hello.yaml").write_text("title: x\nsteps: [{write: buy, summary: x, done: x}]")
    (folder / "more.yaml").write_text("answer_tools: [buy]")
    assert "only call tools that read" in mistakes(folder)[0]


def test_mistakes_of_different_kinds_are_listed_together(folder):
    (folder / "flows/a.yaml").write_text("steps: [{say: x}]")
    (folder / "flows/b.yaml").write_text("title: x\nsteps:\n- ask: nothing\n- say: '{{ y }}'")
    places = [each.partition(": ")[0] for each in mistakes(folder)]
    assert places == ["flows/a.yaml:1", "flows/b.yaml:3", "flows/b.yaml:4"]


@pytest.mark.parametrize("shape", ["[%s]", "{<<: [%s]}"])
def test_an_alias_bomb_is_refused(folder, shape):
    levels = [f"a{n}: &a{n} " + shape % ", ".join([f"*a{n - 1}"] * 9) for n in range(1, 12)]
    (folder / "more.yaml").write_text("\n".join(["a0: &a0 {x: y}", *levels]))
    assert "aliases expanded" in mistakes(folder)[0]


def test_a_definition_too_large_for_history_is_refused(folder):
    (folder / "more.yaml").write_text('wording:\n  noted: "' + "\\a" * 180_000 + '"')  # six bytes each
    assert "flows, slots and wording come to" in mistakes(folder)[0]


def test_files_as_windows_saves_them_give_the_same_pack(tmp_path):
    copy = shutil.copytree(find_pack("retail"), tmp_path / "retail")
    for file in copy.rglob("*.yaml"):
        file.write_text(file.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert load_pack(copy) == load_pack(find_pack("retail"))


def test_another_encoding_is_named(folder):
    (folder / "more.yaml").write_text("\nrole: 客服", encoding="gbk")
    assert mistakes(folder) == ["more.yaml:2: this is not UTF-8 text; save the file as UTF-8"]


def test_unquoted_values_mean_what_was_typed(folder):
    (folder / "more.yaml").write_text(
        "hours: {days: [mon], open: 9:00, close: 18:30}\nrole:\n"
        "questions:\n- no\n- 010\n-\n- 2026-01-01\n- order number: 12  # a comment\n"
    )
    pack = load_pack(folder)
    assert (pack.hours.open, pack.hours.close) == (time(9), time(18, 30))
    assert pack.questions == ["no", "010", "2026-01-01", "order number: 12"]


def test_a_source_follows_edits_and_survives_a_broken_one(folder, monkeypatch, caplog):
    monkeypatch.setattr(source, "LOOK_SECONDS", 3600)
    packs = PackSource(folder)
    first = packs.current()
    (folder / "flows/bye.yaml").write_text(FLOW)
    assert packs.current() is first

    monkeypatch.setattr(source, "LOOK_SECONDS", 0)
    second = packs.current()
    assert set(second.flows) == {"hello", "bye"}
    assert packs.current() is second

    (folder / "flows/bye.yaml").write_text("title: [")
    with caplog.at_level(logging.ERROR):
        assert packs.current() is second
        assert packs.current() is second
    assert caplog.text.count("bye.yaml:1") == 1

    (folder / "flows/bye.yaml").unlink()
    assert packs.current() == first
