customer: emma
turns:
  - say: "cancel order #W2378190"
  - say: "Yes please\n\nSent from my iPhone\n\nOn Mon, 2 Mar 2026 at 10:02, Shop <care@shop.example> wrote:\n> Cancel all of order #W2378190?"
    write: {tool: cancel_order}
---
customer: emma
turns:
  - say: "cancel order #W2378190"
  - say: "No\n\nOn Mon, 2 Mar 2026 at 10:02, Shop <care@shop.example> wrote:\n> Cancel all of order #W2378190?"
    state: {proposal: null}
---
turns:
  - say: "「客服：要帮您取消订单吗？」\n- - - - - - - - - - - - - - -\n鼠标发货了吗"
    reply: 还没有发货
    state: {tasks: []}
