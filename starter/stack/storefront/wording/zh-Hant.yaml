demo: Handrail 示範
shop_as: 顧客身份
guest: 訪客
another: 其他顧客 ID
customer_id: 顧客 ID
real_shop: 這個聊天視窗會操作您真實的商店。以訪客身份時，請提供訂單編號和下單電子郵件。
how_to_sign_in: 如需登入，請在上方輸入顧客 ID，而不是姓名或電子郵件。本頁不會核對 ID，輸錯了就查不到訂單。
id_in_medusa: ID 以 cus_ 開頭，在 Medusa 後台該顧客頁面的網址末尾。
id_in_shopify: ID 是 Shopify 後台該顧客頁面網址末尾的一長串數字。
id_in_woocommerce: ID 是 WordPress 後台該使用者頁面網址中 user_id= 後面的數字。
trial: Handrail 試用
sign_in: 登入
console: 客服工作台
language: 語言
signed_in: 已登入：
signed_out: 未登入
tagline: 有什麼可以幫您？
chat: 聯絡客服
try: 試著說
play_shop: 再扮演商家
happened: 已完成。
nothing_waits: 還沒有在等這件事的請求。
not_happened: 示範商店沒有回應。
things: 在售
sells_nothing: 這是示範店面，不出售任何商品。
footer: 在您自己的網站上，只需一個標籤：
