import asyncio
import shlex
import shutil
import sys

import pytest
from typer.testing import CliRunner

from handrail.backend.shop import Shop
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.packfiles.fields import unknown_fields
from handrail.processes.server import free_port
from handrail.settings import Settings
from starter.cli.check import app

PACK = """\
name: tiny
demo: {server: server.py, customer: demo}
verify: {tool: prove, result: customer_id}
answer_tools: [get_order, get_weather]
flows:
  move:
    title: Move
    steps:
      - lookup: get_ordr
        as: order
      - write: change_address
        args:
          order_id: order.order_id
          adress: today
        idempotency: key
        summary: x
        done: x
        succeeded: result.ok
strict: true
"""


def check(pack, **env):
    return CliRunner().invoke(app, [str(pack)], env=env, catch_exceptions=False)


def test_the_retail_pack_fits_its_demo_server():
    result = check("retail")
    assert result.exit_code == 0, result.output
    assert "checked against the pack's demo server" in result.output
    assert "warning" not in result.output


def test_tools_and_arguments_that_the_server_lacks_are_placed(tmp_path):
    shutil.copy(find_pack("retail") / "server.py", tmp_path)
    shutil.copytree(find_pack("retail") / "demo", tmp_path / "demo")
    (tmp_path / "pack.yaml").write_text(PACK)
    result = check(tmp_path)
    assert result.exit_code == 1
    assert result.output.replace(f"{tmp_path}/pack.yaml:", "").splitlines() == [
        "4: the server has no tool 'get_weather'; did you mean 'get_customer'?",
        "9: the server has no tool 'get_ordr'; did you mean 'get_order'?",
        "12: tool 'change_address' needs the argument 'address'",
        "12: tool 'change_address' needs the argument 'idempotency_key'",
        "14: tool 'change_address' has no argument 'adress'; did you mean 'address'?",
        "15: tool 'change_address' has no argument 'key'",
        "3: warning: the server has no tool 'prove', so customers cannot verify who they are",
        "11: warning: no argument of 'change_address' comes from a record or from `customer_id`, so nothing "
        "keeps it to this customer's own things. Ask for a record and pass its key, or pass `customer_id`",
        "Tools were checked against the pack's demo server.",
        "A misspelt field would not be found here, as these tools declare no fields: change_address.",
        "Mistakes found: 6.",
    ]


def test_with_no_server_it_says_that_tools_were_not_checked(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK.replace("demo: {", "# {"))
    result = check(tmp_path)
    assert result.exit_code == 0
    assert "Tools were not checked" in result.output


def test_a_pack_that_does_not_load_fails(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK)
    result = check(tmp_path)
    assert result.exit_code == 1
    assert "pack.yaml:2: the pack has no file 'server.py'" in result.output


def test_a_configured_server_that_is_down_is_not_replaced_by_the_demo():
    with pytest.raises(Problem, match="could not connect"):
        check("retail", HANDRAIL_MCP_URL=f"http://127.0.0.1:{free_port()}/mcp")


TYPED_SERVER = """\
from typing import Any

from mcp.server.mcpserver import MCPServer
from pydantic import BaseModel, ConfigDict

class Seat(BaseModel):
    row: int

class Leg(BaseModel):
    leg_id: str
    price: float
    seat: Seat | None
    options: dict[str, str]

class Card(BaseModel):
    digits: str

class Voucher(BaseModel):
    code: str

class Extras(BaseModel):
    model_config = ConfigDict(extra="allow")
    meal: str

class Listed(BaseModel):
    id: str
    customer: str
    headline: str

class Reservation(BaseModel):
    id: str
    customer: str
    flown: bool
    legs: list[Leg]
    payment: Card | Voucher
    extras: Extras
    notes: Any
    earlier: "Reservation | None"

class All(BaseModel):
    reservations: list[Listed]

class One(BaseModel):
    reservation: Reservation | None

class Offers(BaseModel):
    offers: list[Leg]

class Receipt(BaseModel):
    success: bool
    message: str

server = MCPServer("airline", log_level="WARNING")

@server.tool()
def find(customer: str) -> All: ...

@server.tool()
def get(id: str) -> One: ...

@server.tool()
def search() -> Offers: ...

@server.tool()
def refund(id: str) -> Receipt: ...

server.run()
"""

AIRLINE = """\
name: airline
strict: true
slots:
  reservation:
    type: record
    all: {tool: find, args: {customer: customer_id}, result: reservations}
    one: {tool: get, args: {id: key}, result: reservation}
    key: id
    owner: customer
    described_by: [headline]
    label: "{{ it.headline }}"
    <<: &words {ask: x, missing: x}
    empty: x
  legs: {type: parts, among: reservation.legs, key: leg_id, label: "{{ it.price }}", <<: *words}
  offer: {type: variant, among: found.offers, key: leg_id, label: "{{ it.seat.row }}", <<: *words}
  note: {type: text, ask: x, remember: true}
flows:
  refund:
    title: Refund
    steps:
      - ask: reservation
      - when: reservation.flown
        say: x
      - ask: legs
      - {lookup: search, as: found}
      - ask: offer
      - let: {dearest: "legs | sort(attribute='price') | last"}
      - write: refund
        args: {id: reservation.id}
        summary: >-
          SUMMARY
        done: "{{ result.message }}"
        succeeded: result.success
        refused: not result.success
        reason: result.message
        check:
          tool: get
          args: {id: proposal_id}
          shows: result.reservation.legs
"""


@pytest.fixture(scope="module")
def airline(tmp_path_factory):
    script = tmp_path_factory.mktemp("airline") / "server.py"
    script.write_text(TYPED_SERVER)
    return shlex.join([sys.executable, str(script)])


@pytest.fixture(scope="module")
def schemas(airline):
    async def listed():
        async with Shop(Settings(mcp_command=airline, tool_seconds=60)) as shop:
            return await shop.tools()

    return {name: tool.output_schema for name, tool in asyncio.run(listed()).items()}


def write(folder, *changes):
    text = AIRLINE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / "pack.yaml").write_text(text)
    return folder


def lines(result, folder):
    return result.output.replace(f"{folder}/pack.yaml:", "").splitlines()


def unknown(folder, schemas, *changes):
    """The names of the fields that are found, with a `?` after an optional one."""
    found = unknown_fields(load_pack(write(folder, *changes)), schemas)
    return {each.cause.split("has no field ")[1].split("'")[1] + "?" * each.optional for each in found}


MISSPELT = ("when: reservation.flown", "when: reservation.flwon")
FLWON = "`reservation` in the result of 'get' has no field 'flwon'; did you mean 'flown'?"


def test_a_misspelt_guard_is_a_mistake_in_a_strict_pack(tmp_path, airline):
    optional = ("SUMMARY", "{{ offer.prise | default(0) }}")
    result = check(write(tmp_path, MISSPELT, optional), HANDRAIL_MCP_COMMAND=airline)
    assert result.exit_code == 1
    assert lines(result, tmp_path) == [
        f"22: {FLWON}",
        "30: warning: `offers` in the result of 'search' has no field 'prise'; did you mean 'price'?",
        "Tools were checked against the configured MCP server.",
        "Mistakes found: 1.",
    ]


def test_a_misspelt_guard_is_a_mistake_in_a_pack_that_does_not_say_strict(tmp_path, airline):
    result = check(write(tmp_path, MISSPELT, ("strict: true", "")), HANDRAIL_MCP_COMMAND=airline)
    assert result.exit_code == 1
    assert lines(result, tmp_path)[0] == f"22: {FLWON}"


def test_strict_cannot_be_turned_off(tmp_path):
    result = check(write(tmp_path, ("strict: true", "strict: false")))
    assert result.exit_code == 1
    assert "strict can only be true" in result.output and "`is defined`" in result.output


def test_a_writes_check_is_compared_like_any_other_call(tmp_path, airline):
    result = check(write(tmp_path, ("{id: proposal_id}", "{ids: proposal_id}")), HANDRAIL_MCP_COMMAND=airline)
    assert lines(result, tmp_path)[:2] == [
        "38: tool 'get' has no argument 'ids'; did you mean 'id'?",
        "38: tool 'get' needs the argument 'id'",
    ]
    result = check(write(tmp_path, ("tool: get\n", "tool: gett\n")), HANDRAIL_MCP_COMMAND=airline)
    assert lines(result, tmp_path)[0] == "37: the server has no tool 'gett'; did you mean 'get'?"


def test_a_lookup_inside_an_each_is_compared_too(tmp_path, airline):
    each = "- ask: legs\n      - {each: legs, as: leg, into: all, steps: [{lookup: gett, as: x}]}"
    result = check(write(tmp_path, ("- ask: legs", each)), HANDRAIL_MCP_COMMAND=airline)
    assert lines(result, tmp_path)[0] == "25: the server has no tool 'gett'; did you mean 'get'?"


def test_advice_needs_no_server(tmp_path):
    result = check(write(tmp_path, ("succeeded: result.success", "")))
    assert result.exit_code == 0
    outcome, *_ = lines(result, tmp_path)
    assert outcome.startswith("28: warning: ")
    assert all(f"`{word}: " in outcome for word in ("succeeded", "refused", "reason"))


def test_a_write_that_states_no_evidence_is_a_mistake(tmp_path, airline):
    result = check(write(tmp_path, ("succeeded: result.success", "")), HANDRAIL_MCP_COMMAND=airline)
    assert result.exit_code == 1
    assert lines(result, tmp_path)[0].startswith("28: declare how 'refund' reports success")


def test_a_write_with_no_check_gets_no_warning(tmp_path):
    assert "warning" not in check(write(tmp_path, (AIRLINE[AIRLINE.index("        check:") :], ""))).output


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("result: reservations", "result: zz"),
        ("result: reservation}", "result: zz}"),
        ("key: id", "key: zz"),
        ("owner: customer", "owner: zz"),
        ("[headline]", "[headline, zz]"),
        ("empty: x", "empty: x\n    date: zz"),
        ("empty: x", "empty: x\n    parts: zz"),
        ("it.headline", "it.zz"),
        ("among: reservation.legs", "among: reservation.zz"),
        ("key: leg_id", "key: zz"),
        ("it.price", "it.zz"),
        ("it.seat.row", "it.seat.zz"),
        ("among: found.offers", 'among: found.offers, like: "legs[0].zz"'),
        ("as: found", "as: found, args: {a: reservation.zz}"),
        ("say: x", "say: {zh: x, en: '{{ reservation.zz }}'}"),
        ("- ask: legs", "- {require: reservation.zz, else: x}\n      - ask: legs"),
        ("- ask: legs", "- ask: legs\n      - {each: legs, as: leg, into: all, steps: [let: {a: leg.zz}]}"),
        ("- ask: offer", "- ask: offer\n      - {ask: note, known: {among: offer.zz, value: it, label: x}}"),
        ("- ask: offer", "- ask: offer\n      - {ask: note, known: {among: legs, value: it.zz, label: x}}"),
        ("say: x", "say: x\n        remember: {note: reservation.zz}"),
        ("id: reservation.id", "id: reservation.zz"),
        ("{{ result.message", "{{ result.zz"),
        ("succeeded: result.success", "succeeded: result.zz"),
        ("not result.success", "result.zz"),
        ("reason: result.message", "reason: result.zz"),
        ("id: proposal_id", "id: offer.zz"),
        ("result.reservation.legs", "result.reservation.zz"),
        ("slots:", "verify: {tool: get, result: zz}\nslots:"),
    ],
)
def test_every_place_that_names_a_field_is_compared(tmp_path, schemas, old, new):
    assert unknown(tmp_path, schemas, (old, new)) == {"zz"}


@pytest.mark.parametrize(
    "summary",
    [
        "{{ reservation['zz'].more }}",
        "{{ reservation.earlier.earlier.legs[-1].seat.zz }}",
        "{{ reservation.payment.zz }}",
        "{{ dearest.zz }}",
        "{{ legs[1:][0].zz }}",
        "{{ offer.zz.values() }}",
        "{{ legs | selectattr('zz') | list }}",
        "{{ legs | rejectattr('seat.zz', 'eq', 1) | list }}",
        "{{ legs | sum(attribute='zz') }}",
        "{{ legs | sort(attribute='price,zz') }}",
        "{{ legs | units('zz') }}",
        "{{ (legs | map(attribute='seat') | unique | list | first).zz }}",
        "{{ (reservation.legs | default([]) | first).zz }}",
        "{{ offer.price | default(offer.zz) }}",
        "{% for leg in reservation.legs or [] if leg.zz %}{% endfor %}",
        "{% for _, same in legs | groupby('price') %}{{ same[0].zz }}{% endfor %}",
        "{% for group in legs | groupby('price') %}{{ group.grouper }}{{ group.list[0].zz }}{% endfor %}",
        "{% set seat = offer.seat %}{% if today %}{% elif stage %}{{ seat.zz }}{% endif %}",
    ],
)
def test_a_field_is_followed_through_jinja(tmp_path, schemas, summary):
    assert unknown(tmp_path, schemas, ("SUMMARY", summary)) == {"zz"}


@pytest.mark.parametrize(
    "summary",
    [
        "{{ reservation.payment.digits }} {{ reservation.payment.code }}",
        "{{ reservation.extras.zz }} {{ reservation.notes.zz[0].zz }} {{ offer.options.zz }}",
        "{{ offer.options.values() | join }} {{ offer.items() }} {{ offer.leg_id.upper() }}",
        "{{ offer[language] }} {{ offer.get('zz') }}",
        "{{ offer.zz.more | default('') }} {{ offer.yy is blank }} {{ offer.xx is not undefined }}",
        "{% if offer.zz is defined %}{{ offer.zz }}{% endif %}",
        "{% set note = offer.zz %}{{ note | default('') }}",
        "{{ (offer.zz if today else offer.yy) | default('') }}",
        "{{ legs | selectattr('zz', 'defined') | sum(attribute='zz') }}",
        "{{ legs | map(attribute='zz', default=0) }} {{ legs | map(attribute='yy') | select('defined') }}",
        "{{ (offer.seat or reservation).flown }} {{ (offer.seat | default(reservation)).flown }}",
        "{% for offer in [reservation] %}{{ offer.flown }}{% endfor %}{{ offer.price }}",
        "{% set x = offer %}{% if today %}{% set x = reservation %}{% endif %}{{ x.flown }}{{ x.price }}",
        "{% macro show(offer) %}{{ offer.flown }}{% endmacro %}{{ show(reservation) }}",
    ],
)
def test_sound_templates_raise_no_alarm(tmp_path, schemas, summary):
    assert unknown(tmp_path, schemas, ("SUMMARY", summary)) == set()


def test_a_field_that_a_guard_has_tested_is_optional_after_it(tmp_path, schemas):
    guard = ("when: reservation.flown", "when: reservation.zz is undefined")
    assert unknown(tmp_path, schemas, guard, ("SUMMARY", "{{ reservation.zz }}")) == set()


def test_a_default_in_one_text_does_not_excuse_another(tmp_path, schemas):
    early = ("say: x", "say: '{{ reservation.zz | default(0) }}'")
    assert unknown(tmp_path, schemas, early, ("SUMMARY", "{{ reservation.zz }}")) == {"zz"}


def test_a_name_that_may_hold_either_of_two_results_is_not_faulted(tmp_path, schemas):
    again = ("- ask: offer", "- {when: today, lookup: get, as: found}\n      - ask: offer")
    assert unknown(tmp_path, schemas, again, ("SUMMARY", "{{ found.reservation }}")) == set()


SUCCESS = {"type": "object", "properties": {"success": {}}}


@pytest.mark.parametrize(
    ("schema", "found"),
    [
        (SUCCESS, {"message"}),
        (SUCCESS | {"type": ["object", "null"], "additionalProperties": False}, {"message"}),
        ({"oneOf": [SUCCESS, {"$ref": "#"}]}, {"message"}),
        ({"$ref": "#/definitions/a~1b", "definitions": {"a/b": SUCCESS}}, {"message"}),
        ({"allOf": [SUCCESS, {"properties": {"message": {}}}]}, set()),
        (SUCCESS | {"additionalProperties": {}}, set()),
        (SUCCESS | {"patternProperties": {"^m": {}}}, set()),
        (SUCCESS | {"required": ["message"]}, set()),
        ({"anyOf": [SUCCESS, {"type": "object"}]}, set()),
        ({"anyOf": [SUCCESS, {"$ref": "other.json#/a"}]}, set()),
        ({"$ref": "#"}, set()),
        ({"properties": 3, "anyOf": 3, "required": 3, "$ref": 3}, set()),
        (None, set()),
    ],
)
def test_only_a_schema_that_names_all_its_fields_rules_one_out(tmp_path, schema, found):
    assert unknown(tmp_path, {"refund": schema}) == found
