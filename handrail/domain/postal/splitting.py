"""Takes an address apart. Every word goes into some field: what has no place of its own joins `line2`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

import i18naddress
import phonenumbers
import usaddress

from handrail.domain.postal import countries
from handrail.domain.postal.countries import HAN

Fields = dict[str, str]
UNIT = (
    r"\b(?:flat|apt\.?|apartment|unit|suite|ste\.?|room|floor|building|block)"
    r" ?#?(?:\d{1,5}[a-z]?|(?<=[ #])[a-z]\d{0,3})\b"
)
_UNIT = re.compile(rf"{UNIT}|#\d{{1,5}}[a-z]?\b|\b\d+(?:st|nd|rd|th) floor\b", re.I)
_BREAK = re.compile(r"[,;\n，；。、]|(?<=\d{4})\. ")
_PHONE_LABEL = re.compile(
    r"(?:\b(?:tel|(?:tele)?phone|mobile)(?: number)?(?: is)?|(?:联系)?电话是?|手机号?码?是?)[ .:：]*$", re.I
)
_RECIPIENT = re.compile(
    r"(?:(?:attn|attention|recipient|name)\b(?: is)?|(?:收[件货]人|联系人|姓名)是?)[ .:：]*", re.I
)
_HEADING = re.compile(r"\baddress ?:|(?:所在地区|(?:详细|收[货件])?地址)[是为:：]", re.I)
_POSTCODE_LABEL = re.compile(r"\b(?:zip|post(?:al)?) ?(?:code)?(?: is)?[ :]+(?=\w*\d)", re.I)
_ZH_POSTCODE = re.compile(r"(?:邮编是?[ :：]*)?(?<![\d-])(\d{6})(?![\d号室-])")
_ZH_DOOR = re.compile(r"\d ?(?:号院|[号號](?![楼樓]))")
_ZH_TOWN = re.compile(r"[^\W\d]{2,5}?(?:市|县|自治州)")


def split(text: str, usual: Sequence[str], has_street: bool = True) -> Fields:
    """With no street, the text is only the end of an address, such as "Reno NV"."""
    fields: Fields = {}
    text = _HEADING.sub(",", re.sub(r"【(\w{2,4})】", r",\1：", text))
    for region in dict.fromkeys(["CN" if HAN.search(text) else "US", *usual, "GB"]):
        for it in phonenumbers.PhoneNumberMatcher(text, region, phonenumbers.Leniency.POSSIBLE):
            if not fields and _is_phone(it.raw_string):
                fields["phone"] = it.raw_string
                text = f"{_PHONE_LABEL.sub('', text[: it.start])},{text[it.end :]}"
    if not fields and (mobile := re.search(r"(?<!\d)1[3-9]\d{9}(?!\d)", text)):  # it may touch other digits
        fields["phone"] = mobile[0]
        text = f"{_PHONE_LABEL.sub('', text[: mobile.start()])},{text[mobile.end() :]}"
    pieces = [piece for it in _BREAK.split(text) if (piece := it.strip(" :："))]
    if label := next(filter(None, map(_RECIPIENT.match, pieces)), None):
        rest = label.string[label.end() :]
        name, _, more = rest.partition(" ") if HAN.match(rest) else (rest, "", "")
        at = pieces.index(label.string)
        fields["name"], pieces[at : at + 1] = name, [more] * bool(more)
    if len(HAN.findall(" ".join(pieces))) >= 2:
        return _chinese(pieces, fields, has_street)
    return _latin([_POSTCODE_LABEL.sub("", it) for it in pieces], fields, usual, has_street)


def _is_phone(text: str) -> bool:
    """A ZIP+4, or a room and a postcode side by side, would pass for one."""
    return sum(map(str.isdigit, text)) >= 10 and not re.search(
        r"(?<![\d+])\d{5}-\d{4}|^[^0+].* \d{5,6}$", text
    )


def _latin(pieces: list[str], fields: Fields, usual: Sequence[str], has_street: bool) -> Fields:
    street = next((at for at, it in enumerate(pieces) if re.search(r"\d", _UNIT.sub("", it))), 0)
    if street and street == len(pieces) - 1 and not pieces[street][0].isdigit():  # that number is a postcode
        street = 0
    street = street if has_street else -1
    if pieces[2:] and pieces[-1].isdigit() and countries.code_of(pieces[-2]) and len(pieces[-2]) > 2:
        pieces[-2:] = pieces[-1], pieces[-2]  # "TX, USA, 78229"
    named = _take_country(pieces, street, fields)
    places = [
        it
        for each in [named] * bool(named) or countries.likely(usual)
        for it in _places(pieces, street, each)
    ]
    after: list[str] = []
    if places:
        place, pieces, after = max(places, key=lambda it: len(it[0]))
        fields |= place
    elif town := re.fullmatch(r"(\d{4,6}) (\D+)", pieces[-1]) if pieces[street + 1 :] else None:
        fields["postcode"], pieces[-1] = town.groups()
    if "city" not in fields:
        pieces = _take_city(pieces, street, fields)
    # A second number in front of the street is the street: "Gate 2, 5 Elm St".
    street = next(
        (at for at, it in enumerate(pieces) if has_street and re.match(r"\d\S* \D", _UNIT.sub("", it))),
        street,
    )
    if 0 <= street < len(pieces) - 1 and re.fullmatch(r"\d+\w?", pieces[street]):  # "5, Elm Street"
        pieces[street : street + 2] = [", ".join(pieces[street : street + 2])]
    if street > 0 and "name" not in fields and not re.search(r"\d|^c/o", pieces[0], re.I):
        fields["name"], street = pieces.pop(0), street - 1
    if 0 <= street < len(pieces):
        line = pieces.pop(street)
        if (unit := _UNIT.search(line)) and _UNIT.sub("", line).strip():
            cut = unit.start() or unit.end()
            line, extra = (line[:cut], line[cut:]) if unit.start() else (line[cut:], line[:cut])
            pieces.insert(street, extra.strip())
        fields["line1"] = line.strip()
    return fields | ({"line2": ", ".join(pieces + after)} if pieces + after else {})


def _take_country(pieces: list[str], street: int, fields: Fields) -> str:
    """Only the last words can be it. Georgia, CA and New Mexico are states."""
    words = pieces[-1].split() if pieces else []
    for start in range(len(words)):
        name, before = " ".join(words[start:]), words[:start]
        alone = len(pieces) - 1 > street if not before else bool(re.search(r"\d", before[-1]))
        if (
            alone
            and name.casefold() not in countries.regions("US")
            and countries.rules(code := countries.code_of(name) or "")
        ):
            if len(name) == 2 and (name.upper() not in ("US", "UK") or name == "us"):
                continue
            fields["country"], pieces[-1:] = name, [" ".join(before)] * bool(before)
            return code
    return ""


def _places(pieces: list[str], street: int, country: str) -> Iterator[tuple[Fields, list[str], list[str]]]:
    """Each way to find this country's postcode and region, the last first, with the pieces around them."""
    for at in reversed(range(max(street, 0), len(pieces))):
        words = pieces[at].split()
        for end in reversed(range(1, len(words) + 1)):
            for start in (it for it in (end - 2, end - 1) if it >= (2 if at == street else 0)):
                code, before, rest = (
                    " ".join(words[start:end]).rstrip("."),
                    " ".join(words[:start]),
                    " ".join(words[end:]),
                )
                if not countries.is_postcode(code, country) or re.search(
                    r"(?i)\b(?:box|apt|suite|unit|room)\.?$", before
                ):
                    continue
                head = pieces[:at] + [before] * bool(before)
                if rest and countries.postcode_first(country):
                    yield {"postcode": code, "city": rest}, head, pieces[at + 1 :]
                elif before or not rest:
                    region, head = _without_region(head, street, country)
                    yield {"postcode": code} | region, head, [rest] * bool(rest) + pieces[at + 1 :]
    if pieces[street + 1 :] and (found := _without_region(pieces, street, country))[0]:
        yield found[0], found[1], []


def _without_region(pieces: list[str], street: int, country: str) -> tuple[Fields, list[str]]:
    words = pieces[-1].split() if pieces else []
    for start in range(3 if len(pieces) - 1 == street else 0, len(words)):  # "31 Alder Ct" is in no state
        if (name := " ".join(words[start:])).casefold().replace(".", "") in countries.regions(country):
            return {"region": name}, pieces[:-1] + [" ".join(words[:start])] * bool(start)
    return {}, pieces


def _take_city(pieces: list[str], street: int, fields: Fields) -> list[str]:
    if not pieces:
        return pieces
    last, unit = pieces[-1], _UNIT.match(pieces[-1])
    if len(pieces) - 1 > street:
        if city := last[unit.end() if unit else 0 :].strip():
            fields["city"] = city
            return pieces[:-1] + ([unit[0]] if unit else [])
        return pieces
    # No comma shows where the street ends, so a trained tagger says.
    tags = [
        tag for _, tag in usaddress.parse(f"{last} {fields.get('region', '')} {fields.get('postcode', '')}")
    ]
    words = last.split()
    if "PlaceName" in tags[2 : len(words)] and len(usaddress.tokenize(last)) == len(words):
        cut = tags.index("PlaceName", 2)
        fields["city"] = " ".join(words[cut:])
        return [*pieces[:-1], " ".join(words[:cut])]
    return pieces


@cache
def _china() -> tuple[dict[str, str], dict[str, str]]:
    """Each way to write a province, and each way to write a city, with its province."""
    data = i18naddress.load_validation_data("cn")
    provinces, cities = dict[str, str](), dict[str, str]()
    for province in data["CN"]["sub_keys"].split("~"):
        entry = data[f"CN/{province}"]
        provinces |= dict.fromkeys([province, entry.get("name", province), province.rstrip("省市")], province)
        for city in entry.get("sub_keys", "").split("~") if not province.endswith("市") else []:
            cities |= {name: province for name in (city, city.removesuffix("市")) if len(name) > 1}
    return provinces, cities


@cache
def _named(kind: int) -> re.Pattern[str]:
    """南京路 is a street, and in no city of that name."""
    names = "|".join(sorted(_china()[kind], key=len, reverse=True))
    return re.compile(rf"(?:{names})(?:特别行政区)?(?![东南西北中]?(?:路|街|大道)|区|大学)")


def _chinese(pieces: list[str], fields: Fields, has_street: bool) -> Fields:
    text = "，".join(pieces)
    if code := _ZH_POSTCODE.search(text):
        fields["postcode"], text = code[1], f"{text[: code.start()]}，{text[code.end() :]}"
    starts = [it.start() for kind in (0, 1) if (it := _named(kind).search(text))]
    door = re.search(r"[路街道区]", text)
    start = min((it for it in starts if not door or it <= door.start() or text[it - 1] in "， "), default=0)
    before, text = text[:start], text[start:]
    if before.endswith("中国"):
        fields["country"], before = "中国", before[:-2]
    if province := _named(0).match(text):
        fields["region"], text = province[0], text[province.end() :].lstrip(" ，")
    if _china()[0].get(fields.get("region", ""), "").endswith(("市", "香港", "澳门")):  # each is a city too
        fields["city"] = fields["region"]
    elif city := _named(1).match(text) or _ZH_TOWN.match(text):
        fields["city"], text = city[0], text[city.end() :].lstrip(" ，")
        if not province and city[0] in _china()[1]:
            fields["region"] = _china()[1][city[0]]
    others = [it for it in re.split("[， ]+", before) if it]
    text = text.strip(" ，")
    if "name" not in fields:
        if others and re.fullmatch(r"[^\W\d]{2,4}", others[0]):
            fields["name"] = others.pop(0)
        elif (
            (last := re.search(r"[， ]+([^\W\d]{2,3}?)收?$", text))
            and ("phone" in fields or text[-1] == "收")
            and not re.search("[室楼门号座栋幢区园站]$", last[1])
        ):
            fields["name"], text = last[1], text[: last.start()]
    cut = door.end() if (door := _ZH_DOOR.search(text)) else len(text)
    lines = {"line1": text[:cut], "line2": " ".join([text[cut:].strip(" ，"), *others]).strip()}
    if not has_street and "city" not in fields and not re.search(r"\d", text):
        lines = {"city": text, "line2": " ".join(others)}
    return fields | {name: it for name, it in lines.items() if it}
