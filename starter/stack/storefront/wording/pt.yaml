demo: Demonstração do Handrail
shop_as: Comprar como
guest: Visitante
another: Outro ID
customer_id: ID do cliente
real_shop: Este chat atua na sua loja real. Como visitante, indique o número de um pedido e o respectivo e-mail.
how_to_sign_in: Para entrar, escreva acima o ID de um cliente, não o nome nem o e-mail. Esta página não o verifica, e um ID errado não tem pedidos.
id_in_medusa: O ID começa por cus_ e fica no fim do endereço da página do cliente no painel do Medusa.
id_in_shopify: O ID é o número longo no fim do endereço da página do cliente no painel do Shopify.
id_in_woocommerce: O ID é o número depois de user_id= no endereço da página do cliente no WordPress.
trial: Teste do Handrail
sign_in: Entrar
console: Painel dos agentes
language: Idioma
signed_in: Sessão iniciada como
signed_out: Sem sessão iniciada
tagline: Como podemos ajudar?
chat: Abrir o chat
try: Experimente dizer
play_shop: Depois, faça o papel da loja
happened: Feito.
nothing_waits: Ainda não há nada à espera disso.
not_happened: A loja de demonstração não respondeu.
things: Na loja
sells_nothing: Esta loja é uma demonstração e não vende nada.
footer: 'No seu próprio site, o chat é uma só tag:'
