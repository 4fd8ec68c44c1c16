"""What a pack says of the widget, its pictures and its storefront."""

import pytest

from handrail.domain.templates import evaluate
from handrail.packfiles import PackError, find_pack, load_pack
from handrail.packfiles.fields import unknown_fields
from handrail.packfiles.pictures import demo_pictures
from packs.retail.server import seed

PACK = """\
name: tiny
flows:
  pick: {title: Pick, steps: [{lookup: stock, as: stock}, {ask: size}, {say: x}]}
slots:
  size:
    type: variant
    among: stock.sizes
    key: id
    ask: Which?
    missing: None such.
    label: x
"""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("    picture: it.image", "leave out the `it.`"),
        ("    picture: '{{ image }}'", "leave out the {{ }}"),
        ("    picture: image | frist", "No filter named 'frist'"),
        ("    picture: https://shop.example/a.png", "a fixed address needs quotes"),
        ("widget: {title: {zh: 客服, en: ' '}}", "need 1 to"),
        ("widget: {suggestions: ['Hi {{ name }}']}", "cannot be a template"),
        ("widget: {colour: teal}", "six hexadecimal digits"),
        ("demo: {server: pack.yaml, customer: a, things: [{name: A, picture: ../a.svg}]}", "has no picture"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, line, cause):
    (tmp_path / "pack.yaml").write_text(PACK + line)
    with pytest.raises(PackError) as caught:
        load_pack(tmp_path)
    assert {(each.line, cause in each.cause) for each in caught.value.mistakes} == {(12, True)}


def test_a_picture_field_that_the_tool_lacks_is_only_a_warning(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK + "    picture: imag")
    size = {"type": "object", "properties": {"id": {}, "image": {}}}
    schema = {"type": "object", "properties": {"sizes": {"type": "array", "items": size}}}
    [found] = unknown_fields(load_pack(tmp_path), {"stock": schema})
    assert found.optional and found.cause.endswith("has no field 'imag'; did you mean 'image'?")


def test_only_pictures_inside_the_pack_are_listed(tmp_path):
    (folder := tmp_path / "pack/demo/pictures").mkdir(parents=True)
    for file in (folder / "a.SVG", folder / "notes.txt", tmp_path / "outside.svg"):
        file.touch()
    (folder / "link.svg").symlink_to(tmp_path / "outside.svg")
    assert list(demo_pictures(tmp_path / "pack")) == ["a.SVG"]


def test_all_that_the_demo_shop_lists_has_a_picture_and_a_shop_may_have_none():
    folder = find_pack("retail")
    slots = load_pack(folder).slots

    def pictures(shop):
        things = {
            "order": shop["orders"],
            "items": [unit for order in shop["orders"] for unit in order["items"]],
            "variant": [each for product in shop["products"].values() for each in product["variants"]],
        }
        return {evaluate(slots[name].picture, it) for name in things for it in things[name]}

    assert pictures(seed("/p")) == {f"/p/{name}" for name in demo_pictures(folder)}
    assert pictures(seed()) == {None}
