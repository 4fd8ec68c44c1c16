"""Word's and Excel's files are zip archives of XML. Their readers refuse much that Office itself opens."""

import io
import posixpath
import zipfile
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from lxml import etree

from handrail.knowledge.files import MAX_UNPACKED_BYTES

# "Strict Open XML" is the same format under other names.
STRICT = {
    f"http://purl.oclc.org/ooxml/{kind}/{name}".encode(): (
        f"http://schemas.openxmlformats.org/{kind}/2006/{name}".encode()
    )
    for kind, name in [
        ("spreadsheetml", "main"),
        ("wordprocessingml", "main"),
        ("officeDocument", "relationships"),
        ("officeDocument", "math"),
    ]
}
# The parts that bear on the text. Pictures, charts, comments and properties do not, and may be broken.
WANTED = {"officeDocument", "worksheet", "sharedStrings", "styles", "hyperlink"}
WANTED |= {"numbering", "footnotes", "endnotes"}
UNWANTED_FOLDERS = ("docProps/", "xl/media/", "word/media/")


def name_of(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def repacked(data: bytes, pare: Callable[[Any], None] | None = None) -> io.BytesIO:
    """A copy in the usual form. `pare` may change the root element of each XML part."""
    copy, parser = io.BytesIO(), etree.XMLParser(resolve_entities=False, remove_comments=True)
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as out:
        # A small archive can fill the memory.
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB")
        parts = {part.filename.replace("\\", "/"): part for part in archive.infolist()}
        names = {name.lower(): name for name in parts}
        for name, part in parts.items():
            if not name.endswith((".xml", ".rels")) or name.startswith(UNWANTED_FOLDERS):
                continue
            if not (xml := archive.read(part)):
                continue
            for strict, usual in STRICT.items():
                xml = xml.replace(strict, usual)
            root = etree.fromstring(xml, parser)
            if name.endswith(".rels"):
                _keep_wanted(root, posixpath.dirname(posixpath.dirname(name)), names)
            elif name_of(root) == "Types":
                for kind in root.iterfind("*[@PartName]"):
                    kind.set("PartName", _found(kind.get("PartName"), "", names) or kind.get("PartName"))
            elif pare:
                pare(root)
            out.writestr(name, etree.tostring(root))
    return copy


def _keep_wanted(relations: Any, folder: str, names: dict[str, str]) -> None:
    for relation in list(relations):
        kind, target = relation.get("Type", "").rpartition("/")[2], relation.get("Target", "")
        if kind == "hyperlink":
            relation.set("TargetMode", "External")
        elif kind in WANTED and (found := _found(target, folder, names)):
            relation.set("Target", found)
        elif kind in ("officeDocument", "worksheet"):
            raise ValueError(f"its part {target} is missing")
        else:
            relations.remove(relation)


def _found(target: str, folder: str, names: dict[str, str]) -> str | None:
    """Office takes a part's name in any case, and with either slash."""
    path = posixpath.normpath(posixpath.join("/", folder, unquote(target).replace("\\", "/")))
    name = names.get(path.lstrip("/").lower())
    return name and f"/{name}"
