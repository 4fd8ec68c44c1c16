"""Why the shop refused reaches a customer in their language."""

import ast

import pytest

from handrail.domain.outcomes import ending_of
from handrail.domain.tools import Attempts, ToolResult
from handrail.packfiles.loader import find_pack, load_pack

FOLDER = find_pack("retail")
PACK = load_pack(FOLDER)


@pytest.mark.parametrize(
    ("language", "refusal", "told"),
    [
        ("zh", {"code": "out_of_stock", "reason": "none left"}, "这件商品的该款式没有现货"),
        ("en", {"code": "unknown_region", "reason": "?", "region": "{{ 1 }}"}, "province {{ 1 }}"),
        ("zh", {"reason": "there is no such product"}, "没有这件商品"),
        ("zh", {"code": "unknown_region", "reason": "No such state"}, "No such state"),
        ("zh", {"code": ["E7"], "reason": "The card is closed"}, "The card is closed"),
    ],
)
def test_a_known_refusal_is_worded_and_any_other_is_told_as_it_came(language, refusal, told):
    attempts = Attempts(last=ToolResult(data={"ok": False} | refusal))
    ending = ending_of(PACK, PACK.write_steps[0], {"language": language}, attempts)
    assert ending.kind == "refused" and ending.text.endswith(told)


def test_every_sentence_that_our_shops_refuse_with_has_a_code_that_the_pack_words():
    codes = {
        ast.literal_eval(call.args[1]) if call.args[1:] else f"{file.name}:{call.lineno}"
        for file in [FOLDER / "server.py", *FOLDER.glob("shops/**/*.py")]
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "Refused"
        if call.args[1:] or isinstance(call.args[0], ast.Constant | ast.JoinedStr)
    }
    assert codes == PACK.reasons.keys() - {"there is no such product"}
