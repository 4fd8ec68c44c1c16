"""What a table's other columns say of a row: whether it is switched on, and from when until when."""

import re
from contextlib import suppress
from datetime import date, datetime

from handrail.errors import Problem


def _words(text: str) -> set[str]:
    return set(text.split())


# The headers, without spaces. Under ON a yes means that the row is in use, and under OFF that it is not.
ON = _words("status enabled enable active published publish visible live valid approved inuse show public")
ON |= _words("状态 启用 生效 有效 发布 上线 上架 显示 可用 开启")
OFF = _words(
    "disabled disable inactive hidden hide deleted archived draft retired obsolete deprecated expired"
)
OFF |= _words("停用 禁用 失效 删除 隐藏 下线 下架 作废 过期 归档")
NOTES = _words("state note notes remark remarks comment comments 备注 说明") | {""}
FROM = _words("validfrom effectivefrom effectivedate startdate 生效时间 生效日期 开始时间 开始日期")
UNTIL = _words("validuntil validto expires expiry expirydate expirationdate expiresat enddate")
UNTIL |= _words("失效时间 失效日期 过期时间 截止日期 截止时间 结束时间 结束日期 有效期至")

YES = _words("yes y true t 1 on ✓ ✔ √ ☑ ✅ 是")
NO = _words("no n false f 0 off ✗ ✘ × ☐ ❌ 否")
IN_USE = (ON - {"status", "状态"}) | _words(
    "current ok online final done reviewed 正常 使用 通过 审核 审核通过"
)
NOT_IN_USE = OFF | _words("unpublished outdated old removed withdrawn superseded pending inreview rejected")
NOT_IN_USE |= _words("offline private internal paused donotuse 草稿 关闭 无效 废弃 待审核 待发布 暂停 内部")
DRAFT = _words("draft 草稿")
DAY_FORMS = ["%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"]
DAY_PART = re.compile(r"\d+|[a-z]{3,}")


def today() -> date:
    return datetime.now().astimezone().date()


def in_use(title: str, value: str, day: date | None, source: str) -> bool:
    """One cell's say. Its header and its value come in lower case, the header with no spaces."""
    title = title.strip("?").replace("_", "").replace("-", "")
    title = "status" if title.endswith(("status", "状态")) else title.removeprefix("是否").removeprefix("已")
    title = title.removeprefix("is")
    if title in FROM | UNTIL and any(map(str.isdigit, value)):
        day = day or _day(value, source)
        return day <= today() if title in FROM else today() <= day
    if not value or title not in ON | OFF | NOTES:
        return True
    word = (
        "".join(value.split())
        .strip(".。!")
        .replace("_", "")
        .replace("-", "")
        .removeprefix("已")
        .removesuffix("中")
    )
    if word in NOT_IN_USE or (word.startswith(("not", "未", "不")) and _denied(word) in IN_USE):
        return False
    if title in NOTES or word in IN_USE or not word or _denied(word) in OFF:
        return True
    if word in YES | NO or (word == "x" and title in OFF):
        return (word in NO) == (title in OFF)
    raise Problem(
        f'{source}: cannot tell whether "{value}" means that the row is in use. '
        'Write "enabled" or "disabled", or rename that column.'
    )


def _denied(word: str) -> str:
    return word.removeprefix("not").lstrip("未不")


def _day(value: str, source: str) -> date:
    text, days = " ".join(DAY_PART.findall(value)[:3]), set[date]()
    for form in DAY_FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(f"{text} Z", f"{form} %z").date())
    if len(days) != 1:
        raise Problem(f'{source}: cannot tell which day "{value}" is. Write it as 2027-01-31.')
    return days.pop()
