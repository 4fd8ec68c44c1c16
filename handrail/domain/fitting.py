"""A pack as it runs on one shop, which may lack the tools and arguments that the pack calls optional."""

from collections.abc import Collection, Mapping

from handrail.domain.pack import Each, Flow, HandOff, Let, Lookup, Pack, Step, Write

NO_TOOL = "SHOP_LACKS_TOOL"  # the reason for a handoff
Tools = Mapping[str, Collection[str]]  # each with its arguments


def depends_on_shop(pack: Pack) -> bool:
    return bool(pack.optional_tools) or any(call.optional_args for call in pack.write_steps)


def fitted(pack: Pack, tools: Tools) -> Pack:
    lacking = set(pack.optional_tools) - set(tools)
    flows = {name: _flow(flow, lacking, tools) for name, flow in pack.flows.items()}
    answer_tools = [name for name in pack.answer_tools if name not in lacking]
    return pack.model_copy(update={"flows": flows, "answer_tools": answer_tools})


def presumed(pack: Pack) -> Tools:
    """What a shop is taken to have until it lists its tools: those of every write.

    A shop that is only down must not lose its cancellations, or have a return turned into a refund.
    """
    return {tool: () for step in pack.write_steps for tool in _needs(step)}


def shown_by(earlier: Pack, pack: Pack) -> Tools:
    """The shop's tools, as far as a pack that was fitted to it shows them. Any new to `pack` are presumed."""
    tools = {
        name: set[str]() for name in earlier.read_tools | {*pack.optional_tools} - {*earlier.optional_tools}
    }
    for call in earlier.write_steps:
        tools.setdefault(call.write, set()).update(call.args)
    return tools


def _needs(step: Step) -> set[str]:
    if not isinstance(step, Write):
        return set()
    return {it.write for it in step.calls} | {it.wait for it in step.waits}


def _flow(flow: Flow, lacking: set[str], tools: Tools) -> Flow:
    """If it would write with a tool that is lacking, staff get the request.

    But a write with both `when` and `next` is an alternative to the steps after it, and is passed over.
    """
    steps = [
        it
        for it in flow.steps
        if not (isinstance(it, Write) and it.when and it.next and _needs(it) & lacking)
    ]
    if any(_needs(it) & lacking for it in steps):
        return flow.model_copy(update={"steps": [HandOff(handoff=NO_TOOL)], "offer": None})
    return flow.model_copy(update={"steps": [_step(it, lacking, tools) for it in steps]})


def _step(step: Step, lacking: set[str], tools: Tools) -> Step:
    match step:
        case Lookup() if step.lookup in lacking:
            return Let(let={step.name: "{}"}, when=step.when)  # it finds nothing
        case Each():
            return step.model_copy(update={"steps": [_step(it, lacking, tools) for it in step.steps]})
        case Write():
            unknown = set(step.optional_args) - set(tools.get(step.write, ()))
            changes = {
                "args": {name: it for name, it in step.args.items() if name not in unknown},
                "check": None if step.check and step.check.tool in lacking else step.check,
                "next": [_step(it, lacking, tools) if isinstance(it, Write) else it for it in step.next],
            }
            return step.model_copy(update=changes)
    return step
