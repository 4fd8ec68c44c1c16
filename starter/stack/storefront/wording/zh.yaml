demo: Handrail 演示
shop_as: 顾客身份
guest: 访客
another: 其他顾客 ID
customer_id: 顾客 ID
real_shop: 这个聊天窗口会操作您真实的店铺。以访客身份时，请提供订单号和下单邮箱。
how_to_sign_in: 如需登录，请在上方输入顾客 ID，而不是姓名或邮箱。本页不会核对 ID，输错了就查不到订单。
id_in_medusa: ID 以 cus_ 开头，在 Medusa 后台该顾客页面的网址末尾。
id_in_shopify: ID 是 Shopify 后台该顾客页面网址末尾的一长串数字。
id_in_woocommerce: ID 是 WordPress 后台该用户页面网址中 user_id= 后面的数字。
trial: Handrail 试用
sign_in: 登录
console: 客服工作台
language: 语言
signed_in: 已登录：
signed_out: 未登录
tagline: 有什么可以帮您？
chat: 联系客服
try: 试着说
play_shop: 再扮演商家
happened: 已完成。
nothing_waits: 还没有在等这件事的请求。
not_happened: 演示商店没有响应。
things: 在售
sells_nothing: 这是演示店面，不出售任何商品。
footer: 在您自己的网站上，只需一个标签：
