demo: {en: Handrail demo, zh: Handrail 演示}
shop_as: {en: Shop as, zh: 顾客身份}
guest: {en: Guest, zh: 访客}
another: {en: Another id, zh: 其他顾客 ID}
customer_id: {en: Customer id, zh: 顾客 ID}
real_shop:
  en: This chat acts on your real shop. As a guest, give an order's number and its e-mail address. To sign in, enter a customer's id above.
  zh: 这个聊天窗口会操作您真实的店铺。以访客身份时，请提供订单号和下单邮箱；如需登录，请在上方输入顾客 ID。
sign_in: {en: Sign in, zh: 登录}
console: {en: Staff console, zh: 客服工作台}
other_language: {en: 中文, zh: English}
signed_in: {en: "Signed in as", zh: 已登录：}
signed_out: {en: Not signed in, zh: 未登录}
tagline: {en: How can we help?, zh: 有什么可以帮您？}
chat: {en: Chat with us, zh: 联系客服}
try: {en: Try saying, zh: 试着说}
play_shop: {en: Then play the shop, zh: 再扮演商家}
happened: {en: Done., zh: 已完成。}
nothing_waits: {en: Nothing is waiting for that yet., zh: 还没有在等这件事的请求。}
not_happened: {en: The demo shop did not answer., zh: 演示商店没有响应。}
things: {en: In the shop, zh: 在售}
footer: {en: "This storefront is a demo, and sells nothing. On your own site the chat is one tag:", zh: 这是演示店面，不出售任何商品。在您自己的网站上，只需一个标签：}
