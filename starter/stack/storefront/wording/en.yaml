demo: Handrail demo
shop_as: Shop as
guest: Guest
another: Another id
customer_id: Customer id
real_shop: This chat acts on your real shop. As a guest, give an order's number and its e-mail address.
how_to_sign_in: To sign in, enter a customer's id above, not their name or e-mail address. This page does not check it, and a wrong id has no orders.
id_in_medusa: The id starts with cus_, and ends the address of the customer's page in Medusa's admin.
id_in_shopify: The id is the long number that ends the address of the customer's page in Shopify's admin.
id_in_woocommerce: The id is the number after user_id= in the address of the user's page in WordPress.
trial: Handrail trial
sign_in: Sign in
console: Staff console
language: Language
signed_in: Signed in as
signed_out: Not signed in
tagline: How can we help?
chat: Chat with us
try: Try saying
play_shop: Then play the shop
happened: Done.
nothing_waits: Nothing is waiting for that yet.
not_happened: The demo shop did not answer.
things: In the shop
sells_nothing: This storefront is a demo, and sells nothing.
footer: 'On your own site the chat is one tag:'
