"""Writing text so that Chatwoot shows it unchanged.

Chatwoot first renders what we post as a Liquid template, and then as Markdown. The widget and the dashboard
use markdown-it, whose typographer also rewrites `(c)`, `--` and quotes. The inboxes for other networks use
CommonMark, and Line's drops a list's numbers and joins lines. An API inbox gets no Markdown pass.
"""

import html
import re

WIDGET, TELEGRAM = "Channel::WebWidget", "Channel::Telegram"
_SHOW_HTML = (WIDGET, "Channel::Email")
_RENDERED = (
    *_SHOW_HTML,
    TELEGRAM,
    "Channel::Whatsapp",
    "Channel::FacebookPage",
    "Channel::Instagram",
    "Channel::Line",
    "Channel::TwitterProfile",
    "Channel::Sms",
    "Channel::TwilioSms",
)

# The inside of Liquid's `{{` and `{%`, and of the link by which a note notifies an agent.
_TEMPLATE = re.compile(r"(?<=\{)(?=[{%])|(?<=mention:)(?=//)")
# Where a backslash goes. Most punctuation is left alone, because Chatwoot's previews show the backslashes.
_MARKUP = re.compile(
    rf"""{_TEMPLATE.pattern}
    | (?=[\\`*~\[<|"'])
    | (?<![^\W_])(?=_) | (?=_(?![^\W_]))      # an underscore inside a word is plain
    | (?=&\#?\w+;)
    | (?=\((?i:c|r|tm|p)\))
    | (?<=[-+])(?=-) | (?<=\.)(?=\.) | (?<=,)(?=,) | (?<=[?!])(?=[?!])""",
    re.VERBOSE,
)
_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=#>:]))")  # up to the sign that would begin a block
_PAIR = r"\([\w-]*\)|\[[\w-]*\]"
_URL = re.compile(rf"(https?://(?:[\w.~:/?#@!$&*+,;=%-]|{_PAIR})*(?:[\w/=#-]|{_PAIR}))", re.ASCII)
# Any other address that would take in a backslash, and show it. One more backslash stops it being a link.
_LOOSE_LINK = re.compile(r"(www(?=\.)|https?(?=:))(?=\S*\\)")


def as_shown(text: str, inbox: str) -> str:
    """The text as it will arrive. Where nothing undoes a backslash, a zero-width space stops Liquid."""
    return text if inbox in _RENDERED else _TEMPLATE.sub("\N{ZERO WIDTH SPACE}", text)


def as_posted(text: str, inbox: str) -> str:
    """What to post, for that kind of inbox to show the text."""
    if inbox not in _RENDERED:
        return as_shown(text, inbox)
    if inbox == TELEGRAM:  # Chatwoot gives Telegram the rendered text as HTML, without escaping it
        text = html.escape(text, quote=False)
    lines = "\n".join(_line(each.rstrip(), inbox in _SHOW_HTML) for each in text.splitlines())
    return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", lines)  # two spaces keep a line break


def _line(text: str, links: bool) -> str:
    # A backslash would become part of a link, so an address goes whole between angle brackets.
    pieces = _URL.split(text) if links else [text]
    line = "".join(f"<{each}>" if n % 2 else _escaped(each) for n, each in enumerate(pieces))
    if line[:1].isspace():  # an indent would be dropped, or make a block of code
        return f"&#{ord(line[0])};{line[1:]}"
    return _BLOCK.sub(r"\1\\", line)


def _escaped(text: str) -> str:
    return _LOOSE_LINK.sub(r"\1\\", _MARKUP.sub(r"\\", text))
