"""What a customer reads once Chatwoot has rendered a message as Markdown.

Written from its source: MessageFormatter.js for the widget, and MarkdownRendererService for other inboxes.
Emphasis and the like are dropped here, whereas some inboxes write them with signs of their own.
"""

import html
import re

from markdown_it import MarkdownIt

NAMES = "WebWidget Email Telegram Whatsapp FacebookPage Instagram Line TwitterProfile Sms TwilioSms"
RENDERED = [f"Channel::{name}" for name in NAMES.split()]
WIDGET = MarkdownIt("js-default", {"typographer": True})
COMMONMARK = MarkdownIt("commonmark").enable("strikethrough")


def rendered(content, inbox):
    if inbox not in RENDERED:
        return content
    soft_break = " " if inbox in ("Channel::Line", "Channel::Email") else "\n"
    shown, counters, marker = "", [], ""
    for block in (WIDGET if inbox == "Channel::WebWidget" else COMMONMARK).parse(content):
        if block.type.endswith("list_open"):
            counters.append(block.attrs.get("start", 1) if block.tag == "ol" else None)
        elif block.type.endswith("list_close"):
            counters.pop()
        elif block.type == "list_item_open" and inbox != "Channel::Line":  # Line's items have no marker
            marker = "- " if counters[-1] is None else f"{counters[-1]}. "
            counters[-1] = None if counters[-1] is None else counters[-1] + 1
        elif block.type in ("inline", "fence", "code_block"):
            breaks = {"softbreak": soft_break, "hardbreak": "\n", "html_inline": ""}
            text = "".join(breaks.get(each.type, each.content) for each in block.children or [block])
            shown, marker = shown + ("\n" if counters else "\n\n") * bool(shown) + marker + text, ""
    if inbox == "Channel::Telegram":  # Telegram reads it as HTML
        return html.unescape(re.sub(r"<[^>]*>?", "", shown))
    return shown
