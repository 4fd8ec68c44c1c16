"""Photos, and what erasure and retention do to them, to ratings and to tokens."""

from base64 import b64encode
from datetime import UTC, datetime

import httpx2

from handrail.store import erasure, photos, ratings
from starter.client import privacy
from tests.starter.widget.visitor import PNG, Visitor
from tests.support import forget


async def upload(visitor, data=PNG):
    return (await visitor.post("photos", content=data)).raise_for_status().json()["id"]


async def test_a_photo_reaches_staff_and_its_owner_alone_and_not_temporal(widget, http, api):
    visitor, desk = await Visitor.arrive(http), widget.rig.conversations
    large = PNG * 4000  # past the limit of other bodies
    sent, unsent = await upload(visitor, large), await upload(visitor)
    assert (await visitor.say("", photos=[sent]))["messages"][0]["photos"] == [sent]
    lives = [await desk.store.redis.ttl(photos.key(desk.store, visitor.id, each)) for each in (sent, unsent)]
    assert lives[0] == -1 and 0 < lives[1] <= 3600

    [attachment] = (await desk.snapshot(visitor.id)).messages[0].attachments
    for answer in (await api.get(attachment.url), await visitor.get(f"photos/{sent}")):
        assert (answer.content, answer.headers["Content-Type"]) == (large, "image/png")
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert (await http.get(attachment.url, headers=visitor.headers)).status_code == 401
    other = await Visitor.arrive(http)
    assert (await other.get(f"photos/{sent}")).status_code == 404
    assert (await other.send("mine", photos=[sent])).status_code == 400
    history = await desk.temporal.get_workflow_handle(f"conversation/{visitor.id}").fetch_history()
    assert sum(event.ByteSize() for event in history.events) < len(large) / 2


async def test_photos_are_limited_by_type_size_and_number(serve_widget):
    async def unmeasured():
        yield PNG * 4

    async with (
        serve_widget(widget_photo_bytes=1000, widget_photos_per_conversation=3) as widget,
        httpx2.AsyncClient(base_url=widget.url, headers={"Content-Type": "image/png"}) as http,
    ):
        visitor = Visitor(http, (await http.post("/v1/widget/session")).json())
        bodies = [b"<svg onload='x()'/>", b"", b"RIFF....WAVEfmt ", PNG * 4, unmeasured()]
        bodies += [b"\xff\xd8\xff\xe0", b"GIF89a..", b"RIFF....WEBPVP8L", PNG]
        answers = [await visitor.post("photos", content=body) for body in bodies]
        assert [each.status_code for each in answers] == [415, 415, 415, 413, 413, 200, 200, 200, 429]
        assert "1,000 bytes" in answers[3].json()["detail"]


async def test_retention_erases_photos_and_comments_and_keeps_scores(widget, http):
    visitor, store = await Visitor.arrive(http), widget.rig.conversations.store
    old = await upload(visitor)
    await visitor.say("", photos=[old])
    await visitor.post("rating", json={"score": 1, "comment": "Call me on 13800000000"})
    cutoff, new = datetime.now(UTC), await upload(visitor)
    await visitor.say("", photos=[new])
    await erasure._expire(store, visitor.id, cutoff)  # a whole sweep would reach other tests' conversations
    assert [(await visitor.get(f"photos/{each}")).status_code for each in (old, new)] == [404, 200]
    rating = await ratings.of(store, visitor.id)
    assert (rating.score, rating.comment) == (1, erasure.ERASED)


async def test_an_export_has_the_photos_and_forgetting_ends_every_token(widget, http, cid, monkeypatch):
    monkeypatch.setattr(privacy, "SETTLE_SECONDS", 0.3)
    desk, guest = widget.rig.conversations, await Visitor.arrive(http)
    silent = await Visitor.arrive(http, identity=widget.sign(cid))
    await guest.say("", photos=[await upload(guest)])
    linked = await Visitor.arrive(http, identity=widget.sign(cid), token=guest.token)
    await upload(silent)
    await linked.post("rating", json={"score": 3, "comment": "so so"})
    exported = await privacy.export(desk.store, await privacy.identify(desk.store, cid), "boss")
    assert exported.count(f"data:image/png;base64,{b64encode(PNG).decode()}") == 2 and "so so" in exported
    async with silent.listening() as stream:
        await stream.opened()
        assert (await forget(desk, cid)).conversations == {silent.id, linked.id}
        assert await stream.ends()
    assert [(await each.get()).status_code for each in (silent, linked)] == [401, 401]
    keys = await desk.store.redis.keys(desk.store.key("*"))
    assert [key for key in keys if any(name in key for name in (cid, silent.id, linked.id))] == []
    assert await desk.store.redis.zscore(desk.store.key("ratings"), linked.id) is None
