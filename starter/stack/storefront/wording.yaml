demo: {en: Handrail demo, zh: Handrail 演示}
shop_as: {en: Shop as, zh: 顾客身份}
guest: {en: Guest, zh: 访客}
another: {en: Another id, zh: 其他顾客 ID}
customer_id: {en: Customer id, zh: 顾客 ID}
real_shop:
  en: This chat acts on your real shop. As a guest, give an order's number and its e-mail address.
  zh: 这个聊天窗口会操作您真实的店铺。以访客身份时，请提供订单号和下单邮箱。
how_to_sign_in:
  en: To sign in, enter a customer's id above, not their name or e-mail address. This page does not check it, and a wrong id has no orders.
  zh: 如需登录，请在上方输入顾客 ID，而不是姓名或邮箱。本页不会核对 ID，输错了就查不到订单。
id_in_medusa: {en: "The id starts with cus_, and ends the address of the customer's page in Medusa's admin.", zh: ID 以 cus_ 开头，在 Medusa 后台该顾客页面的网址末尾。}
id_in_shopify: {en: "The id is the long number that ends the address of the customer's page in Shopify's admin.", zh: ID 是 Shopify 后台该顾客页面网址末尾的一长串数字。}
id_in_woocommerce: {en: "The id is the number after user_id= in the address of the user's page in WordPress.", zh: ID 是 WordPress 后台该用户页面网址中 user_id= 后面的数字。}
trial: {en: Handrail trial, zh: Handrail 试用}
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
sells_nothing: {en: "This storefront is a demo, and sells nothing.", zh: 这是演示店面，不出售任何商品。}
footer: {en: "On your own site the chat is one tag:", zh: 在您自己的网站上，只需一个标签：}
