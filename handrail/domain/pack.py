"""The schema of a pack: a business, as data.

A flow is a list of steps, walked from the top on every turn until one needs something: an answer, a
lookup or consent. `Expression` and `Text` values are Jinja (see `handrail.domain.templates`).
"""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import (
    Discriminator,
    Field,
    PositiveFloat,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from handrail.domain.base import Json, Language
from handrail.domain.formats import PLAIN, Formats
from handrail.domain.hours import Hours
from handrail.domain.knowledge import Audience
from handrail.domain.languages import UNNAMED, LanguageTag, nearest
from handrail.domain.schema import Expression as Expression
from handrail.domain.schema import Schema as Schema
from handrail.domain.schema import Text as Text
from handrail.domain.terms import Name, Term

# A regular expression, searched in the message once it is lower-case, half-width and simplified.
Pattern = str
ADDRESSES = ("address", "postal_address")  # the types of slot that take one


class Call(Schema):
    """A read-only tool call, and the part of its result that is wanted."""

    tool: str
    args: dict[str, Expression] = {}
    result: str  # a field, or an expression over the result's fields


class Verify(Call):
    """Gives the customer's id. Its `args` and `result` see `key`, `contact` and its own `proofs`."""

    proofs: dict[Name, str] = {}  # other things that a guest must give, each with its shape
    opens: str | None = None  # a field of records; a proof that gives its value opens them, whoever owns them


class RecordCall(Call):
    result: str = ""  # the whole result
    scoped: bool = False  # it gives only this customer's records, so they need not name their owner

    @property
    def field(self) -> str:
        """Where a conversation finds what was wanted."""
        return self.result or "result"


class Pages(Schema):
    argument: str
    next: Expression  # the argument's value for the next page, or nothing


class ListCall(RecordCall):
    pages: Pages | None = None
    ids: bool = False  # it lists ids, or rows that hold one, and each record is then fetched


class ValueSlot(Schema):
    """A value in the customer's words.

    Values are strings, with a `date` as YYYY-MM-DD and a `time` as HH:MM. An `amount` is
    `{"min": n, "max": n}`, and an `enum` is a key of `values`, or a list of keys if `many`. A `number` may be
    0 and a `yes_no` false, so only None means that there is no value. For a `postal_address`, see
    `handrail.domain.postal`.
    """

    type: Literal[
        "text",
        "address",
        "postal_address",
        "phone",
        "name",
        "date",
        "amount",
        "enum",
        "number",
        "time",
        "email",
        "yes_no",
    ]
    ask: Text
    title: Text | None = Field(default=None, exclude=True)  # its name in the console
    values: dict[str, list[str]] = {}  # enum: each value, and other words for it
    many: bool = False
    currency: str | None = Field(default=None, pattern=r"^[A-Z]{3}$")  # amount: any other is asked about
    min: int | Expression | None = None  # number: the least that is taken; by default 0
    max: int | Expression | None = None
    countries: list[Annotated[str, Field(pattern=r"^[A-Z]{2}$")]] = []  # postal_address: the usual ones
    when: Literal["past", "future"] | None = None  # date: today counts as either
    cues: list[Pattern] = []  # finds the value unasked, as the pattern's first group
    examples: list[str] = Field(default=[], exclude=True)  # text: a clause like these is the value, unasked
    suggestions: list[Text] = Field(default=[], max_length=6)  # text: answers that the widget offers to tap
    remember: bool = False  # kept for the whole conversation, and in the customer's profile

    @field_validator("min", "max")
    @classmethod
    def _plain_number(cls, bound: int | str | None) -> int | str | None:
        return int(bound) if isinstance(bound, str) and bound.removeprefix("-").isdecimal() else bound


class PhotoSlot(Schema):
    """Photos that the customer attaches. Its value is how many there are: 0 if they cannot send one."""

    type: Literal["photo"]
    ask: Text
    title: Text | None = Field(default=None, exclude=True)


class ChoiceSlot(Schema):
    """One of a shop's things, found by description. Its value is the thing's `key` field."""

    ask: Text
    title: Text | None = Field(default=None, exclude=True)
    key: str
    label: Text  # one line of a numbered choice; the thing is `it`
    missing: Text  # said when the description fits nothing
    picture: Expression | None = None  # the address of its picture; sees the thing's fields
    name: str = "name"  # the field that names a part
    options: str = "options"  # the field that maps a part's option names to values


class RecordSlot(ChoiceSlot):
    """A record that a customer owns. Nobody else's is ever shown or changed."""

    type: Literal["record"]
    id: str | None = None  # a regular expression for the shape of its id, read in any case
    all: ListCall  # sees `customer_id`
    one: RecordCall  # sees `customer_id` and `key`
    # `key`, `name`, `owner`, `date`, `parts` and `described_by` are fields or expressions: see `shaping`.
    owner: str | None = None  # without one, `all` must be scoped
    empty: Text  # said when the customer has none
    date: str | None = None
    parts: str | None = None  # the field that lists its parts, one per unit
    quantity: str | None = None  # a part with this field stands for that many units
    fields: dict[str, Expression] = {}  # computed from its other fields
    described_by: list[str] = []  # other fields that customers mention
    hidden_from_panel: list[str] = []  # fields that only flows need, which the console leaves out


class PartsSlot(ChoiceSlot):
    """Some units from a list. Its value is a list of keys, one per unit."""

    type: Literal["parts"]
    among: Expression


class VariantSlot(ChoiceSlot):
    """One of several things that differ in their options."""

    type: Literal["variant"]
    among: Expression
    like: Expression | None = None  # the present options, which hold where the customer names no other


class ResultSlot(ChoiceSlot):
    """One of a lookup's results, such as a flight. `name`, `time` and `price` see the result's fields."""

    type: Literal["choice"]
    among: Expression
    time: Expression | None = None  # HH:MM, or an ISO timestamp
    price: Expression | None = None


Slot = Annotated[
    ValueSlot | PhotoSlot | RecordSlot | PartsSlot | VariantSlot | ResultSlot, Field(discriminator="type")
]


class BaseStep(Schema):
    when: Expression | None = None  # the step is skipped unless this holds


class Known(Schema):
    """Values that the shop already has, offered as choices beside a value slot's question."""

    among: Expression  # a list of things
    value: Expression  # the value that a thing gives; the thing is `it`
    label: Text
    cues: dict[Pattern, Expression] = {}  # postal_address: words that name one, and its address


class Ask(BaseStep):
    ask: str
    text: Text | None = None  # replaces the slot's own question
    default: Expression | None = None  # if it gives a value, the customer is not asked
    alike: bool = False  # for parts: if a lamp and a kettle are named, the flow runs once for each
    known: Known | None = None


class Lookup(BaseStep):
    lookup: str
    args: dict[str, Expression] = {}
    name: str = Field(alias="as")


class Let(BaseStep):
    let: dict[str, Expression]


class Stage(BaseStep):
    stage: str


class Require(BaseStep):
    """On failure: the customer's fallback if they gave one, else `retry` is asked again, else the end."""

    require: Expression
    otherwise: Text = Field(alias="else")
    retry: str | None = None


class Say(BaseStep):
    """Ends the flow with an answer."""

    say: Text
    closes: bool = False  # also drops the tasks that are still waiting for the customer
    remember: dict[str, Expression] = {}  # sets remembered slots, as if the customer had said so


class HandOff(BaseStep):
    """Ends the flow by handing the conversation to staff, for this reason."""

    handoff: str = Field(pattern=r"^[A-Z_]+$")


class Check(Schema):
    """A read that shows whether a write took effect. It sees the flow's values and `proposal_id`."""

    tool: str
    args: dict[str, Expression] = {}
    shows: Expression  # holds if the write took effect; also sees this tool's `result`


class Allowance(Schema):
    """How much one customer may have without staff, over all writes that give this name and currency."""

    name: str = Field(pattern=r"^[a-z0-9_-]+$")
    amount: Expression  # what this write counts for
    currency: Expression
    limit: Expression
    days: int = Field(ge=1, le=366)  # for which it counts
    tag: Expression | None = None  # if it gives a name, flows see the amount under that in `tag_totals`
    spent_by: str | None = None  # the later call that pays. If it is never made, the amount is given back.

    @property
    def expressions(self) -> dict[str, Expression]:
        tag = {"tag": self.tag} if self.tag else {}
        return {"amount": self.amount, "currency": self.currency, "limit": self.limit} | tag


class Wait(BaseStep):
    """Between two calls of a write: reads the shop until something is true there."""

    wait: str  # the tool that reads
    args: dict[str, Expression] = {}
    name: str | None = Field(default=None, alias="as")  # its last result, as later calls see it
    until: Expression  # this and `failed` also see the tool's `result`
    failed: Expression | None = None  # it will never be true, so staff decide
    event: str | None = None  # with `key`, the event that has it read at once
    key: Expression | None = None
    days: PositiveFloat | Expression
    remind_days: PositiveFloat | None = None  # before the deadline; by default a quarter of `days`
    # These also see `deadline`, a date. The locale has a plain sentence for each.
    status: Text | None = None
    reminder: Text | None = None
    lapsed: Text | None = None


class Write(BaseStep):
    """Ends the flow with a proposal and, once that is agreed, its call and those under `next`."""

    write: str
    args: dict[str, Expression] = {}
    optional_args: list[str] = []  # those of `args` that are sent only to a tool whose schema has them
    idempotency: str | None = None  # the argument that takes the key; without it there is one attempt
    summary: Text
    done: Text  # also sees the tool's `result`
    agree: Literal["staff", "customer"] = "staff"
    provided: Expression | None = None  # the customer's consent suffices only while this holds
    allowance: Allowance | None = None  # and while this has room
    amount: Text | None = None  # shown to the approver
    why: Text | None = None  # tells the approver why `provided` does not hold
    then: str | None = None  # the stage once it is done
    # How the tool's `result` is read. A result that shows neither leaves the outcome unknown.
    succeeded: Expression | None = None
    refused: Expression | None = None
    reason: Expression | None = None  # told to the customer
    check: Check | None = None
    name: str | None = Field(default=None, alias="as")  # its result, as the steps after it see it
    next: list[Later] = []

    @property
    def calls(self) -> list[Write]:
        return [self, *(step for step in self.next if isinstance(step, Write))]

    @property
    def waits(self) -> list[Wait]:
        return [step for step in self.next if isinstance(step, Wait)]


def _later_kind(value: Any) -> str | None:
    fields = value if isinstance(value, dict) else getattr(type(value), "model_fields", {})
    return next((kind for kind in ("write", "wait") if kind in fields), None)


Later = Annotated[
    Annotated[Write, Tag("write")] | Annotated[Wait, Tag("wait")],
    Discriminator(
        _later_kind, custom_error_type="step", custom_error_message="a step under `next` is a write or a wait"
    ),
]


class Each(BaseStep):
    """Takes its steps once for every unit of a parts slot, so that one write can cover them all."""

    each: str
    name: str = Field(alias="as")  # the unit, as its steps see it
    steps: list[Step] = Field(min_length=1)
    into: str  # afterwards, a list with the unit and all that the steps set, for each unit

    @property
    def sets(self) -> list[str]:
        names = [step.ask for step in self.steps if isinstance(step, Ask)]
        names += [step.name for step in self.steps if isinstance(step, Lookup)]
        return names + [name for step in self.steps if isinstance(step, Let) for name in step.let]


STEPS = ("ask", "lookup", "let", "stage", "require", "say", "handoff", "write", "each")


def _step_kind(value: Any) -> str | None:
    fields = value if isinstance(value, dict) else getattr(type(value), "model_fields", {})
    return next((kind for kind in STEPS if kind in fields), None)


Step = Annotated[
    Annotated[Ask, Tag("ask")]
    | Annotated[Lookup, Tag("lookup")]
    | Annotated[Let, Tag("let")]
    | Annotated[Stage, Tag("stage")]
    | Annotated[Require, Tag("require")]
    | Annotated[Say, Tag("say")]
    | Annotated[HandOff, Tag("handoff")]
    | Annotated[Write, Tag("write")]
    | Annotated[Each, Tag("each")],
    Discriminator(
        _step_kind, custom_error_type="step", custom_error_message=f"a step needs one of: {', '.join(STEPS)}"
    ),
]


class Recognised(Schema):
    """How understanding knows a kind of message. None of it enters workflow history."""

    examples: list[str] = Field(default=[], exclude=True)
    patterns: list[Pattern] = Field(default=[], exclude=True)  # any of these is enough,
    unless: list[Pattern] = Field(default=[], exclude=True)  # and any of these rules it out


class Flow(Recognised):
    title: Text
    offer: Text | None = None  # its line in a list of choices, such as "Cancel an order"
    description: str = Field(default="", exclude=True)  # a few words for the model
    verbs: list[str] = Field(default=[], exclude=True)  # its action, as a yes may repeat it
    verified: bool = False  # a guest must first prove who they are, as they must for any record
    steps: list[Step] = Field(min_length=1)

    @property
    def asks(self) -> list[str]:
        steps = [it for step in self.steps for it in (step.steps if isinstance(step, Each) else [step])]
        return list(dict.fromkeys(step.ask for step in steps if isinstance(step, Ask)))

    @property
    def per_unit(self) -> list[str]:
        """The slots that it asks for only inside an `each`."""
        outside = {step.ask for step in self.steps if isinstance(step, Ask)}
        return [name for name in self.asks if name not in outside]

    def parts_of(self, slot: str) -> str | None:
        """The parts slot for each of whose units this slot is asked."""
        return next((it.each for it in self.steps if isinstance(it, Each) and slot in it.sets), None)

    @property
    def writes(self) -> bool:
        return any(isinstance(step, Write) for step in self.steps)

    @property
    def handoff(self) -> str | None:
        """The reason, if handing off is all that the flow does."""
        first = self.steps[0]
        return first.handoff if isinstance(first, HandOff) and not first.when else None


class Topic(Recognised):
    """A kind of small talk."""

    reply: Text


class Policy(Schema):
    auto_send: bool = True
    draft_flows: list[str] = []  # replies in these flows are always drafts
    writes: Literal["pack", "staff"] = "pack"
    clarifications: Literal["auto", "draft"] = "auto"
    excerpts: Literal["draft", "quote"] = "draft"  # what becomes of a document's passage with no model
    unmarked_uploads: Literal["draft", "quote"] | None = None  # the same for these, if it differs
    # Outside staff hours, `leave` keeps the AI serving after a second question that it cannot answer.
    misses_after_hours: Literal["handoff", "leave"] = "handoff"
    banned: list[Pattern] = Field(default=[], exclude=True)  # topics that go straight to staff
    banned_phrases: list[str] = Field(default=[], exclude=True)  # the same, as plain words

    def quotes(self, audience: Audience | None) -> bool:
        """Whether a document's passage may be sent as it stands. The pack's own files have no audience."""
        if audience == "unmarked":
            return (self.unmarked_uploads or self.excerpts) == "quote"
        return audience == "customers" if audience else self.excerpts == "quote"


class StageRules(Schema):
    retrieve: bool = False  # a request that ends in this stage also searches the knowledge


Verdict = Literal["done", "refused", "never_ran", "unknown"]


class Rest(Schema):
    """How a REST backend takes writes."""

    idempotency_header: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]+$")
    statuses: dict[Annotated[int, Field(ge=200, le=599)], Verdict] = {}  # what each means for a write


class Widget(Schema):
    """How the chat looks on the business's own site."""

    title: Text | None = None  # by default, the locale's
    colour: str = Field(default="#0f766e", pattern=r"^#[0-9A-Fa-f]{6}$")
    position: Literal["right", "left"] = "right"
    suggestions: list[Text] = Field(default=[], max_length=6)  # by default, the flows' offers


class Showpiece(Schema):
    """A thing on the demo storefront's shelf."""

    name: Text
    note: Text | None = None  # such as its price
    picture: str | None = None  # a file in the pack's demo/pictures


class Demo(Schema):
    """What the local stack needs to show the pack off."""

    server: str  # a Python file in the pack, run with `--port N --data FILE`
    openapi: str | None = Field(default=None, pattern="^/")  # where it serves its document, if it is REST
    customer: str
    suggestions: list[str | Text] = []  # a string is the customer's own words, in whatever language
    others: dict[str, list[str | Text]] = {}  # more customers, each with suggestions of their own
    name: Text | None = None  # of the storefront
    tagline: Text | None = None
    things: list[Showpiece] = []
    # What can be made to happen in the shop, by name, with its button's words. The server does it.
    happenings: dict[Annotated[str, Field(pattern=r"^[a-z0-9_-]+$")], Text] = {}

    def customers(self, language: Language) -> dict[str, list[str]]:
        """Every customer's suggestions, with the default customer first."""
        return {
            customer: [it if isinstance(it, str) else it.of(language) for it in suggestions]
            for customer, suggestions in ({self.customer: self.suggestions} | self.others).items()
        }


class Pack(Schema):
    name: str = Field(pattern=r"^[a-z0-9_-]+$")
    timezone: str = "UTC"
    region: str = "CN"  # for phone numbers with no country code
    languages: list[LanguageTag] = Field(default=list(UNNAMED), min_length=1)
    language: LanguageTag = UNNAMED[0]  # until the customer shows theirs; by default the first of `languages`
    locales: dict[LanguageTag, Json] = Field(default={}, exclude=True)  # its own, from locales/
    formats: dict[LanguageTag, Formats] = {}  # the loader takes them from the locales
    role: str = Field(default="", exclude=True)  # who the model writes as
    strict: bool = Field(default=True, exclude=True)  # changes nothing; the loader refuses false
    refusals: list[str] = []  # regular expressions for the tools' errors that are refusals
    reasons: dict[str, Text] = {}  # what the customer is told of a refusal, by its `code` or its exact words
    rest: Rest = Field(default=Rest(), exclude=True)
    hours: Hours | None = None
    terms: dict[Name, Term] = {}
    policy: Policy = Policy()
    stages: dict[str, StageRules] = {}  # a conversation begins in the first
    slots: dict[str, Slot] = {}
    lets: dict[str, dict[str, Expression]] = Field(default={}, exclude=True)  # the loader puts them in steps
    flows: dict[str, Flow]
    wording: dict[str, Text]
    chat: dict[str, Topic] = {}
    questions: list[str] = Field(default=[], exclude=True)  # examples that ask for knowledge, not a flow
    remarks: list[str] = Field(default=[], exclude=True)  # examples that ask for nothing at all
    synonyms: list[list[str]] = Field(default=[], exclude=True)  # words for one thing, in any language
    examples: dict[LanguageTag, Json] = Field(
        default={}, exclude=True
    )  # the loader reads them from examples/
    verify: Verify | None = None
    bare_id: str | None = None  # the flow that an id alone starts; by default the first that only reads
    answer_tools: list[str] = []  # read-only tools that the model may call
    optional_tools: list[str] = []  # a shop that lacks one loses only what needs it
    read_only: list[str] = []  # tools that the author vouches for, where the backend does not declare them
    public: list[str] = []  # those of them whose results have no owner, and may still reach the model
    links: list[str] = []  # fields of tools' results that hold a link which the model may pass on
    knowledge: str = Field(default="knowledge", exclude=True)  # a folder or file in the pack
    widget: Widget = Field(default=Widget(), exclude=True)
    demo: Demo | None = Field(default=None, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _starts_in_its_first(cls, data: Any) -> Any:
        named = isinstance(data, dict) and data.get("languages")
        return {"language": named[0]} | data if named and isinstance(named, list) else data

    @field_validator("language")
    @classmethod
    def _is_spoken(cls, language: Language, info: ValidationInfo) -> Language:
        if language not in (spoken := info.data.get("languages", [language])):
            raise ValueError(f"{language} is not among the pack's `languages`, which are {', '.join(spoken)}")
        return language

    def nearest(self, wanted: str | None) -> Language:
        """The pack's language for a tag or an Accept-Language. With neither, the one that it starts in."""
        return nearest(wanted, self.languages, self.language) if wanted else self.language

    def speaking(self, language: Language) -> Json:
        """What a template needs to write dates, lists and the like in a language."""
        return {"language": language, "_formats": self.formats.get(language, PLAIN)}

    @property
    def records(self) -> dict[str, RecordSlot]:
        return {name: slot for name, slot in self.slots.items() if isinstance(slot, RecordSlot)}

    @property
    def owners(self) -> list[str]:
        """The fields, or expressions, that say whose a record is."""
        return sorted({it.fields.get(it.owner, it.owner) for it in self.records.values() if it.owner})

    @property
    def opens(self) -> str | None:
        return self.verify.opens if self.verify else None

    @property
    def steps(self) -> list[Step]:
        steps = [step for flow in self.flows.values() for step in flow.steps]
        return steps + [it for step in steps if isinstance(step, Each) for it in step.steps]

    @property
    def write_steps(self) -> list[Write]:
        return [call for step in self.steps if isinstance(step, Write) for call in step.calls]

    @property
    def read_tools(self) -> set[str]:
        """Every tool that is called with no consent."""
        calls = [self.verify, *(call for it in self.records.values() for call in (it.all, it.one))]
        names = {call.tool for call in calls if call} | {it.check.tool for it in self.write_steps if it.check}
        names |= {wait.wait for step in self.write_steps for wait in step.waits}
        return names | {step.lookup for step in self.steps if isinstance(step, Lookup)} | {*self.answer_tools}

    def definition(self) -> str:
        """What a workflow needs of the pack, as it is kept in history."""
        return self.model_dump_json(exclude_none=True, context=self.languages)


@lru_cache(maxsize=16)
def from_definition(definition: str) -> Pack:
    """Packs are frozen, so all conversations on one version share one object."""
    return Pack.model_validate_json(definition)


@lru_cache(maxsize=128)
def one_flow(definition: str, name: str, languages: tuple[Language, ...]) -> str:
    """A definition cut down to one flow in some languages, for a task to carry."""
    pack = from_definition(definition)
    flow = pack.flows[name]
    slots = {slot: pack.slots[slot] for slot in flow.asks}
    kept = {"name": pack.name, "refusals": pack.refusals, "slots": slots, "flows": {name: flow}}
    return Pack.model_validate(kept | {"languages": list(languages), "wording": {}}).definition()
