demo: Demo de Handrail
shop_as: Comprar como
guest: Invitado
another: Otro ID
customer_id: ID de cliente
real_shop: Este chat actúa sobre su tienda real. Como invitado, indique el número de un pedido y su correo electrónico.
how_to_sign_in: Para iniciar sesión, escriba arriba el ID de un cliente, no su nombre ni su correo. Esta página no lo comprueba, y un ID incorrecto no tiene pedidos.
id_in_medusa: El ID empieza por cus_ y está al final de la URL de la página del cliente en el panel de Medusa.
id_in_shopify: El ID es el número largo al final de la URL de la página del cliente en el panel de Shopify.
id_in_woocommerce: El ID es el número que sigue a user_id= en la URL de la página del usuario en WordPress.
trial: Prueba de Handrail
sign_in: Iniciar sesión
console: Consola del equipo
language: Idioma
signed_in: Sesión iniciada como
signed_out: Sin iniciar sesión
tagline: ¿En qué podemos ayudarle?
chat: Hable con nosotros
try: Pruebe a decir
play_shop: Luego haga de tienda
happened: Hecho.
nothing_waits: Aún no hay nada a la espera de eso.
not_happened: La tienda de demostración no respondió.
things: En la tienda
sells_nothing: Esta tienda es una demostración y no vende nada.
footer: 'En su propio sitio, el chat es una sola etiqueta:'
