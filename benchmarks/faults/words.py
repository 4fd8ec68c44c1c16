"""What the customers say, and how they read Handrail's replies."""

import re
from typing import Literal, cast

WORDS = {
    "en": {
        "change_address": "Please change the delivery address of order {order}",
        "cancel_order": "Please cancel order {order}",
        "refund_items": "Please refund the {item} on order {order} because it is broken",
        "track": "Where is order {order}?",
        "address": "{number} Maple Street, Springfield, IL 62704",
        "instead": "No, send it to {address}",
        "yes": "yes",
        "ok": "ok",
        "relief": "oh it works now, thanks",
        "no": "no",
        "drop": "never mind",
        "continue": "continue",
    },
    "zh": {
        "change_address": "帮我改一下订单 {order} 的收货地址",
        "cancel_order": "帮我取消订单 {order}",
        "refund_items": "帮我把订单 {order} 的{item}退款，因为坏了",
        "track": "订单 {order} 到哪了？",
        "address": "上海市徐汇区漕溪北路{number}号",
        "instead": "不对，改成{address}",
        "yes": "确认",
        "ok": "好的",
        "relief": "现在可以了，谢谢",
        "no": "不要",
        "drop": "算了",
        "continue": "继续",
    },
    "es": {
        "change_address": "Por favor, cambie la dirección de entrega del pedido {order}",
        "cancel_order": "Quiero cancelar el pedido {order}",
        "refund_items": "Quiero el reembolso del artículo {item} del pedido {order} porque llegó roto",
        "track": "¿Dónde está mi pedido {order}?",
        "address": "{number} Maple Street, Springfield, IL 62704",
        "yes": "sí",
        "no": "no",
        "drop": "olvídelo",
        "continue": "continuar",
    },
}
RELEASED_LANGUAGES = ("en", "zh")
FLOWS = {"change_address": "change_address", "cancel_order": "cancel_order", "refund_items": "refund"}
OFFERS = {  # the line that they choose when asked what they meant
    "change_address": "修改收货地址|Change a delivery address|Cambiar una dirección de entrega",
    "cancel_order": "取消订单|Cancel an order|Cancelar un pedido",
    "refund_items": "退货退款|Return an item for a refund|Devolver un artículo y recibir el reembolso",
}
ITEMS = {  # on every order, by id
    "KEYBOARD": {"en": "keyboard", "zh": "键盘", "es": "teclado"},
    "KETTLE": {"en": "kettle", "zh": "水壶", "es": "hervidor"},
    "LAMP": {"en": "lamp", "zh": "台灯", "es": "lámpara"},
}
# In CNY: the price of each item, and the most that the retail pack refunds on an order without approval.
PRICE, LIMIT = 400, 500

# A return is "begun" once it is open at the shop. "Partly" says that its refund has not been made, and
# "left" that staff will decide on it.
Told = Literal["done", "unchanged", "unknown", "filed", "begun", "partly", "left"]
OUTCOMES: dict[Told, str] = {
    "done": r"\bDone\.|is complete\.|did go through|已改为|已取消。|(?<!此前)已退款|(?<!可能)已经生效"
    r"|\bListo\.|RET-\S+ se ha completado|sí se (?:ha completado|completó)",
    "unchanged": r"didn't go through|I've dropped|I can't start"
    r"|没有办成|不办了[，。]|暂时不能办理|不能再为它办理"
    r"|no se ha completado y|he descartado|o puedo iniciar"
    # A change that comes with a new proposal is no outcome. The loser of a race agrees to that one.
    r"|(?:Something changed just now|情况刚刚有变化|Algo acaba de cambiar)"
    r"(?![\s\S]*(?:to go ahead|回复“确认”|para confirmar))",
    "unknown": r"can't tell whether|无法确定|[Nn]o sé si (?:la solicitud|se ha)",
    "filed": r"has been filed|申请已提交|a un agente para que la revise",
    "begun": r"Your return is|This part of your \w+ did go through|您的退货单号是|这一项已经生效"
    r"|Su número de devolución|Esta parte de su solicitud de [^:]+ sí se ha completado",
    "partly": r"Only part of your|只完成了一部分|Solo se ha completado una parte",
    "left": r"will decide on that part|这一项会由客服同事处理|decidirá sobre esa parte",
}
OF_ANOTHER_WRITE: dict[Told, str] = {
    "done": r"couldn't find that among the items|没有可以办理的这件商品|No lo encuentro entre los artículos",
    "unknown": r"may have gone through|可能已经生效|Puede que se haya completado|puede haberse completado",
    "filed": r"still waiting for a colleague|仍在等客服同事审核|sigue a la espera de un agente",
}
STILL_WORKING = r"I'm still working on|还在处理中，有结果|Sigo con su solicitud"
OUTAGE = r"can't reach|连不上|no puedo acceder"
HANDED_OFF = r"I've passed this to|已为您转人工|He pasado su consulta"
WHAT_ELSE = r"should be different|需要改哪里|Qué quiere modificar|Which items|哪件商品|Qué artículos"
WHICH_ADDRESS = r"new address|新的完整收货地址|nueva dirección completa"
WHICH_ORDER = r"To protect your details|为了保护|Para proteger sus datos"
FROM_STAFF = "This is the shop's support team, and we have looked at your order."


def return_id(order: str, item: str) -> str:
    """The warehouse can tell it beforehand, and so post an event before Handrail waits for one."""
    return f"RET-{order.removeprefix('ORD-')}-{list(ITEMS).index(item)}"


def outcomes_in(text: str, said: dict[Told, str] = OUTCOMES) -> list[Told]:
    pattern = "|".join(f"(?P<{told}>{words})" for told, words in said.items())
    return [cast(Told, found.lastgroup) for found in re.finditer(pattern, text)]
