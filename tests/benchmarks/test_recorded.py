"""The harness for recorded answers, on a conversation of its own."""

import json

from benchmarks.recorded import Played, main

CANCEL = {"tool": "cancel_order", "arguments": {"order_id": "#W2378190"}}
CASE = {"id": "secret-id", "language": "en", "customer": "emma", "writes": [CANCEL], "handoff": False}
CASE |= {"turns": ["scrap #W2378190, I found it cheaper", "yes"], "says": [["absent", "W2378190"]]}


def test_requests_wait_until_they_are_answered_and_then_the_conversation_is_scored(tmp_path, capsys):
    cases, answers, folder = tmp_path / "cases", tmp_path / "answers", tmp_path / "ask"
    cases.write_text(json.dumps(CASE))

    def run(*more):
        main(["--conversations", str(cases), "--answers", str(answers), *more])
        return capsys.readouterr().out

    assert run("--ask", str(folder)) == "1 waiting\n"
    assert not any("secret-id" in file.read_text() for file in folder.iterdir())
    request = json.loads((folder / "pending.jsonl").read_text())
    assert "Wednesday 2026-10-14" in request["content"]

    answers.write_text(json.dumps({"key": request["key"], "answer": {}}) + "\nnot JSON\n")
    said = run("--ask", str(folder))
    assert "line 1 is malformed" in said
    assert "line 2 is malformed" in said
    assert said.endswith("1 waiting\n")

    start = {"do": "start", "name": "cancel_order", "quotes": ["scrap #W2378190"]}
    answer = {"gist": "", "commands": [start], "confidence": 1, "sentiment": "neutral"}
    first = json.dumps({"key": request["key"], "answer": answer})
    answers.write_text(first)
    assert run("--ask", str(folder)) == "1 waiting\n"

    request = json.loads((folder / "pending.jsonl").read_text())  # which order they mean
    answer = {"reasoning": "", "outcome": "picked", "numbers": [1]}
    answers.write_text(first + "\n" + json.dumps({"key": request["key"], "answer": answer}))
    assert run("--misses").startswith("en: 1/1 right, 0 waiting, 0 wrong writes")


def test_a_wrong_write_an_unsaid_fact_and_a_handoff_are_each_a_fault():
    played = Played(CASE, writes=[CANCEL | {"arguments": {"order_id": "#W2378156"}}], handoff=True)
    assert (len(played.faults), played.wrong_writes) == (3, 1)
