turns:
  - say: 订单 ORD20240515001 退款，因为买多了
    reply: 多个序号
  - say: ["1, 3", 1、3, 1 3, 3和1]
  - say: 确认
    write: {tool: start_return, arguments: {item_ids: [FLASK-BLUE, TEE-BLACK-M]}}
