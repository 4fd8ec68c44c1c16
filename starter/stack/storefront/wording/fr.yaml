demo: Démo Handrail
shop_as: Acheter en tant que
guest: Invité
another: Autre identifiant
customer_id: Identifiant client
real_shop: Ce chat agit sur votre vraie boutique. En tant qu'invité, donnez le numéro d'une commande et son adresse e-mail.
how_to_sign_in: Pour vous connecter, saisissez ci-dessus l'identifiant d'un client, et non son nom ou son e-mail. Cette page ne le vérifie pas, et un identifiant erroné n'a aucune commande.
id_in_medusa: L'identifiant commence par cus_ et termine l'adresse de la fiche client dans l'administration de Medusa.
id_in_shopify: L'identifiant est le long nombre qui termine l'adresse de la fiche client dans l'administration de Shopify.
id_in_woocommerce: L'identifiant est le nombre après user_id= dans l'adresse de la page de l'utilisateur dans WordPress.
trial: Essai Handrail
sign_in: Se connecter
console: Console de l'équipe
language: Langue
signed_in: Connecté en tant que
signed_out: Non connecté
tagline: Comment pouvons-nous vous aider ?
chat: Discuter avec nous
try: Essayez d'écrire
play_shop: Puis jouez le rôle de la boutique
happened: C'est fait.
nothing_waits: Rien n'attend encore cela.
not_happened: La boutique de démo n'a pas répondu.
things: Dans la boutique
sells_nothing: Cette boutique est une démo et ne vend rien.
footer: "Sur votre propre site, le chat tient en une balise :"
