"""Photo slots. Only an attachment to one of the customer's own messages fills one, so no reader can.

A flow sees how many there are. A customer who cannot send one goes on with none, and staff must then approve.
"""

from datetime import datetime, timedelta

from handrail.domain.core import menus, tasks
from handrail.domain.core.descriptions import Asking
from handrail.domain.core.run import Run
from handrail.domain.core.stops import Asks
from handrail.domain.pack import PhotoSlot
from handrail.domain.payloads import Inbound
from handrail.domain.signals import Attachment
from handrail.domain.speech import Part
from handrail.domain.task import Photo, Task
from handrail.domain.understanding import Command, Start

MAX_PHOTOS = 10


def _can_be_seen(attachment: Attachment) -> bool:
    return attachment.kind == "image" and attachment.url.startswith(("https://", "http://", "/"))


def note(run: Run, message: Inbound) -> None:
    """Keep a message's photos for the next request that needs one."""
    if any(isinstance(slot, PhotoSlot) for slot in run.pack.slots.values()):
        seen = filter(_can_be_seen, message.attachments)
        new = [Photo(message_id=message.message_id, at=message.at, file=each) for each in seen]
        run.state.photos = [*run.state.photos, *new][-MAX_PHOTOS:]


def wanted(run: Run, commands: list[Command]) -> bool:
    """Whether all that the turn attaches is photos, for a request that takes them."""
    task = run.state.open_task
    flows = [it.flow for it in commands if isinstance(it, Start)] + ([task.flow] if task else [])
    takes = any(run.pack.slots[name].type == "photo" for flow in flows for name in run.pack.flows[flow].asks)
    return takes and all(_can_be_seen(each) for it in run.turn.messages for each in it.attachments)


def kept(run: Run) -> bool:
    """Whether all that the turn attaches is photos, which its channel keeps for staff."""
    kinds = {each.kind for it in run.turn.messages for each in it.attachments}
    return run.state.channel_can.keeps_photos and kinds == {"image"}


def asked_of(run: Run, task: Task | None) -> str | None:
    """The photo slot that this task is asking for, if it is."""
    return task.asking if task and task.asking in tasks.slots_of(run, task, PhotoSlot) else None


def go_without(run: Run, task: Task, name: str) -> None:
    task.photos.setdefault(name, [])
    if run.pack.flows[task.flow].writes:
        run.remark(run.wording("photo_waived"))


def count(run: Run, asking: Asking, slot: PhotoSlot) -> int:
    """Stops the walk until there is a photo, or it is known that there will be none."""
    task, name = asking.task, asking.name
    takes_more = name not in task.photos or name == tasks.slots_of(run, task, PhotoSlot)[-1]
    if takes_more and not (task.proposal and task.proposal.consented):
        _take(run, task, name)
    if name not in task.photos and run.state.with_staff:
        task.photos[name] = []
    if name not in task.photos:
        task.asking = name
        how = run.wording("photo_attach" if run.state.channel_can.keeps_photos else "photo_send")
        question = f"{run.render(asking.step.text or slot.ask, asking.values)} {how}"
        offers = [menus.offer(run.wording("photo_none"), refuses=True)]
        menu = menus.build(question, offers, task=task.id, slot=name)
        raise Asks(Part(kind="prompt", text=menu.text, menu=menu))
    task.slots[name] = len(task.photos[name])
    return len(task.photos[name])


def _take(run: Run, task: Task, name: str) -> None:
    """A photo is evidence for one request, and one from another day's talk is evidence for none."""
    since = run.now - timedelta(seconds=run.options.answer_wait(run.state.channel_can))
    new, run.state.photos = [each for each in run.state.photos if each.at > since], []
    if new:
        task.photos[name] = [*task.photos.get(name, []), *new][-MAX_PHOTOS:]
        task.given_in[name] = [each.message_id for each in task.photos[name]]
        task.declined = False
        tasks.withdraw(run, task, f"{name} changed")


def forget(run: Run, message_id: str) -> None:
    """The customer took that message back."""
    run.state.photos = [each for each in run.state.photos if each.message_id != message_id]
    for task in run.state.tasks:
        for name in [name for name in task.photos if message_id in task.given_in.get(name, [])]:
            task.photos[name] = [each for each in task.photos[name] if each.message_id != message_id]
            if not task.photos[name]:
                del task.photos[name]


def erase(run: Run, cutoff: datetime) -> None:
    """A request keeps only the fact that it had the photo."""
    state = run.state
    state.photos = [each for each in state.photos if each.at > cutoff]
    for task in [*state.tasks, *state.watched]:
        for photo in (each for held in task.photos.values() for each in held if each.at <= cutoff):
            photo.file = Attachment(kind="image")
