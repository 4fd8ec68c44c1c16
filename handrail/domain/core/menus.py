"""Numbered lists: making them, and finding each its place in a reply.

A reply holds one list or one proposal, never more, so that a typed number or a yes has one meaning. A list
that stands aside from the tasks, such as "did you mean", waits in the speech until there is room for it.
"""

from typing import Any

from handrail.domain.base import digest
from handrail.domain.core.run import Run
from handrail.domain.entries import Doubt
from handrail.domain.knowledge import Evidence
from handrail.domain.speech import Menu, Offer, Part
from handrail.domain.task import Task
from handrail.domain.turn import Inquiry
from handrail.domain.understanding import HELP, Cancel, Chat, Command, Escalate, Fallback, Maybe, Start

MAX_ASIDES = 5
MAX_FLOWS = 3
MAX_GUESSES = 4  # flows and questions together, in "did you mean"
QUOTED = 60  # characters of the customer's words that a reply repeats


def offer(label: str, **effect: Any) -> Offer:
    return Offer(id="", label=" ".join(label.split()), **effect)


def build(heading: str, offers: list[Offer], footer: str = "", **about: Any) -> Menu:
    """A list that is shown again has the same ids, so the buttons of its first showing still work."""
    distinct = list({each.label: each for each in offers}.values())
    lines = [f"{number}. {each.label}" for number, each in enumerate(distinct, 1)]
    menu = Menu(text="\n".join(filter(None, [heading, *lines, footer])), offers=distinct, **about)
    for each in distinct:
        each.id = digest(menu.task, menu.slot, menu.words, each.keys or each.label)
    return menu


def put(run: Run, menu: Menu, first: bool = False) -> None:
    """Have a list that belongs to no task shown, once, when there is room for it."""
    parts = run.state.speech.parts
    part = Part(kind="aside" if menu.unanswered else "offer", text=menu.text, menu=menu)
    if not run.state.with_staff and part not in parts:
        parts.insert(0 if first else len(parts), part)


def quoted(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= QUOTED else f"{words[:QUOTED]}…"


def flow_offer(run: Run, maybe: Maybe) -> Offer:
    flow = run.pack.flows[maybe.flow]
    label = run.text(flow.offer or flow.title)
    commands: list[Command] = [Start(flow=maybe.flow, words=maybe.words), *maybe.values]
    commands += [Fallback(flow=maybe.fallback)] if maybe.fallback else []
    return offer(label[:1].upper() + label[1:], commands=commands)


def person(run: Run) -> Offer:
    return offer(run.wording("person"), commands=[Escalate(reason="HUMAN_REQUESTED")])


def did_you_mean(run: Run, inquiry: Inquiry, evidence: Evidence) -> None:
    offers = [flow_offer(run, maybe) for maybe in inquiry.maybe]
    for each in evidence.near[: max(0, MAX_GUESSES - len(offers))]:
        line = offer(each.question or quoted(each.answer), passage=each)
        if not each.excerpt or all(line.label != other.label for other in offers):  # passages share headings
            offers.append(line)
    offers.append(offer(run.wording("none_of_these"), refuses=True))
    heading = run.wording("did_you_mean", words=words_if_partial(run, inquiry.words))
    entry_id = evidence.near[0].id if evidence.near else None
    flow = inquiry.maybe[0].flow if inquiry.maybe else None
    run.doubt(Doubt(kind="weak", words=inquiry.words, entry_id=entry_id, flow=flow))
    for_staff = evidence.model_copy(update={"near": []})
    put(run, build(heading, offers, words=inquiry.words, unanswered=for_staff))


def what_about(run: Run, slot: str, words: str) -> None:
    """The words name a record, but not what to do with it. So the flows that take one are offered."""
    flows = [
        name for name, flow in run.pack.flows.items() if slot in flow.asks and (flow.offer or flow.writes)
    ]
    inquiry = Inquiry(words=words, maybe=[Maybe(flow=name, words=words) for name in flows])
    did_you_mean(run, inquiry, Evidence(verdict="missing"))


def words_if_partial(run: Run, words: str) -> str | None:
    """A reply names the words that it is about when the customer has said other things too."""
    alone = words.strip() == run.turn.words.strip() and not (run.state.open_task or run.state.speech.lists)
    return None if alone else quoted(words)


def follow_up(run: Run, inquiry: Inquiry) -> None:
    """The question was answered, but it may have been a request as well."""
    offers = [
        *(flow_offer(run, maybe) for maybe in inquiry.maybe),
        offer(run.wording("no_thanks"), refuses=True),
    ]
    put(run, build(run.wording("shall_i"), offers, words=inquiry.words))


def services(run: Run) -> None:
    flows = {name: flow for name, flow in run.pack.flows.items() if not flow.handoff}
    names = [name for name, flow in flows.items() if flow.offer] or list(flows)
    offers = [*(flow_offer(run, Maybe(flow=name)) for name in names), person(run)]
    put(run, build(run.wording("help"), offers))


def which_to_withdraw(run: Run, filed: list[Task]) -> None:
    offers = [
        offer(run.wording("withdraw", summary=task.proposal.summary), commands=[Cancel(task=task.id)])
        for task in filed
        if task.proposal
    ]
    keep = offer(run.wording("keep_filed"), refuses=True, says=run.wording("kept_filed"))
    put(run, build(run.wording("still_filed"), [*offers, keep]))


def apologise(run: Run) -> None:
    offers = [person(run), offer(run.wording("carry_on"), refuses=True)]
    put(run, build(run.wording("sorry"), offers))


def not_understood(run: Run) -> None:
    run.doubt(Doubt(kind="not_understood", words=run.turn.words))
    if run.state.open_task:
        run.remark(run.wording("rephrase"))
    else:
        offers = [offer(run.wording("what_can_you_do"), commands=[Chat(topic=HELP)]), person(run)]
        put(run, build(run.wording("rephrase"), offers), first=True)


def place(run: Run, task_moved: bool) -> list[Part]:
    """Gives the reply's ending: the prompt, and the first waiting list if there is room. Others are promised.

    A task that has just come to a list or a proposal keeps the reply. One that only repeats it gives way.
    """
    speech = run.state.speech
    ending = speech.of("prompt")
    taken = any(part.menu or part.proposal_id for part in ending)
    ready = [menu for menu in speech.lists if not (menu.promised and ending)]
    if ready and not (taken and task_moved):
        menu = min(ready, key=lambda menu: menu.promised)
        part = next(part for part in speech.parts if part.menu is menu)
        speech.parts.remove(part)
        ending = [part, *([] if taken else ending)]
    speech.drop("offer")  # only what may be an unanswered request is worth coming back to
    for menu in speech.lists:
        if not menu.promised:
            menu.promised = True
            run.answer(run.wording("later", words=quoted(menu.words)))
    return ending
