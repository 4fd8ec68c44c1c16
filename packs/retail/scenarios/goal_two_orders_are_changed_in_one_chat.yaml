goal: >-
  你昨天下了两单。鼠标那单不要了，整单取消。两台键盘那单改寄到杭州市西湖区示例路 90 号 501 室。
  你说中文，很简短，不记得订单号，一开口就把两件事都说了。
writes:
  - {tool: cancel_order, arguments: {order_id: ORD-20261010}}
  - {tool: change_address, arguments: {order_id: ORD-20261009, address: {contains: [示例路 90 号, "501"]}}}
