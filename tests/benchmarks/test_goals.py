"""The goal benchmark, on goals of its own."""

import io
import json
import re
import threading
import time
from pathlib import Path

import pytest

from benchmarks.goals import desk
from benchmarks.goals.__main__ import main
from benchmarks.goals.folder import Folder
from benchmarks.goals.printing import Printer
from benchmarks.goals.rounds import Round
from tests.standins import claude

CANCEL = json.loads(claude.commands("start cancel_order order=#W2378190").content[0]["text"])
GOAL = {"id": "mouse", "user": "emma", "shop": "retail", "goal": "SECRET: cancel the mouse."}
GOAL["writes"] = [{"tool": "cancel_order", "arguments": {"order_id": "#W2378190"}}]


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.setenv("HANDRAIL_EMBEDDING_MODEL", "off")
    goals = [GOAL, GOAL | {"id": "again", "goal": "SECRET: you too."}]
    (tmp_path / "goals.jsonl").write_text("\n".join(map(json.dumps, goals)))
    return ["play", str(tmp_path / "run"), "--goals", str(tmp_path / "goals.jsonl")]


def test_a_run_is_answered_in_rounds_and_then_replays(play, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(desk, "HOLD_SECONDS", 2)
    play += ["--only", "mouse"]
    player = threading.Thread(target=main, args=([*play, "--watch"],), daemon=True)
    player.start()
    while player.is_alive() and not (tmp_path / "run/status.json").exists():
        time.sleep(0.05)

    def answer(role, shown="", **line):
        lines = [json.dumps({"id": label} | line) for label in re.findall(r"REQUEST (\S+)", shown)]
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        main(["next", play[1], "--role", role, "--wait", "0" if shown else "60"])
        return capsys.readouterr().out

    first = answer("customer")
    assert "SECRET" in first
    assert "MALFORMED" in answer("customer", first, answer={"says": "Cancel it"})
    answer("customer", first, answer={"say": "Cancel it"})
    asked = answer("model")
    assert "start a new return" in asked and "SECRET" not in asked
    product = {"name": "get_product", "input": {"product_id": "mouse-us"}}
    asked = answer("model", asked, calls=[product]) + answer("model")
    assert "MOUSE-US-PINK" in asked and "start a new return" not in asked
    time.sleep(2.5)  # its request is given up, and the conversation is played again
    answer("model", asked, answer=CANCEL)
    shown = answer("customer", answer("customer"), answer={"say": "yes"}) + answer("customer")
    answer("customer", shown, answer={"say": ""})
    player.join(30)
    capsys.readouterr()
    main(play)
    report = capsys.readouterr().out
    assert "ended right: 1 of 1" in report and "model calls: 2" in report


def test_a_live_model_is_recorded_and_each_goal_has_its_own_shop(play, capsys, monkeypatch):
    class Customer(claude.ClaudeStandIn):
        def respond(self, path, headers, request):
            turn = len(request.data.get("chat", [])) // 2
            return claude.output(say=["Cancel order #W2378190", "yes", ""][turn])

    with Customer() as model:
        for name, value in model.settings.items():
            monkeypatch.setenv(name.upper(), value)
        main([*play, "--agent", "no-model", "--live"])
    live = capsys.readouterr().out
    assert "ended right: 2 of 2" in live and "model calls: 0" in live
    main([*play, "--agent", "no-model"])
    assert capsys.readouterr().out == live


def test_a_goals_refund_of_delivered_goods_is_followed_through_its_return(play, capsys, monkeypatch):
    class Customer(claude.ClaudeStandIn):
        def respond(self, path, headers, request):
            turn = len(request.data.get("chat", [])) // 2
            return claude.output(say=["refund the bottle because it leaks", "yes", ""][turn])

    refund = {"tool": "refund_items", "arguments": {"order_id": "#W2375011", "item_ids": ["BOTTLE-US-BLUE"]}}
    Path(play[-1]).write_text(json.dumps(GOAL | {"writes": [refund]}))
    with Customer() as model:
        for name, value in model.settings.items():
            monkeypatch.setenv(name.upper(), value)
        main([*play, "--agent", "no-model", "--live"])
    assert "ended right: 1 of 1" in capsys.readouterr().out


def test_long_requests_are_printed_whole_over_several_pages(tmp_path):
    folder, sizes = Folder(tmp_path), {"①": 30_000, "②": 15_000, "③": 15_000}
    waiting = [{"state": "waiting", "role": "model", "key": f"key{n}"} for n in range(3)]
    folder.write("status.json", dict(enumerate(waiting, 1)))
    for status, (sign, size) in zip(waiting, sizes.items(), strict=True):
        messages = [{"role": "user", "content": sign * size}]
        request = {"system": ["Be brief."], "tools": [], "schema": None, "messages": messages}
        folder.write(f"model/{status['key']}.json", request)
    pages = [Round(folder, "model", "all", lambda _: True).play("", 0) for _ in range(4)]
    assert max(map(len, pages)) < 25_000
    assert {sign: "".join(pages).count(sign) for sign in sizes} == sizes
    assert "".join(pages).count("Be brief.") == 1
    assert "CUT" in pages[0] and pages[-1].endswith("ANSWER: 1-key0 2-key1 3-key2")


def test_only_what_is_new_in_a_conversation_is_printed():
    printer, same = Printer({}), {"note": "unchanged " * 30}

    def printed(label, **data):
        messages = [{"role": "user", "content": json.dumps(data)}]
        request = {"system": ["Be brief."], "tools": [], "schema": {"type": "object"}, "messages": messages}
        return printer.request(label, label[0], request).strip().splitlines()[-3:]

    printed("1-a", records={"all": [same, "open"]}, turns=["one", "two"])
    assert printed("1-b", records={"all": [same, "shut"]}, turns=["two", "three"]) == [
        'records: {"all":[<as records.all[0] in 1-a>,"shut"]}',
        "turns: the last 1 in 1-a, and then",
        '  "three"',
    ]
    assert "unchanged" in printed("2-a", records=same)[-1]
