demo: Handrail-Demo
shop_as: Einkaufen als
guest: Gast
another: Andere ID
customer_id: Kunden-ID
real_shop: Dieser Chat wirkt auf Ihren echten Shop. Nennen Sie als Gast die Nummer und die E-Mail-Adresse einer Bestellung.
how_to_sign_in: Geben Sie zum Anmelden oben eine Kunden-ID ein, nicht Name oder E-Mail-Adresse. Diese Seite prüft sie nicht, und eine falsche ID hat keine Bestellungen.
id_in_medusa: Die ID beginnt mit cus_ und steht am Ende der Adresse der Kundenseite im Medusa-Admin.
id_in_shopify: Die ID ist die lange Zahl am Ende der Adresse der Kundenseite im Shopify-Admin.
id_in_woocommerce: Die ID ist die Zahl nach user_id= in der Adresse der Benutzerseite in WordPress.
trial: Handrail-Test
sign_in: Anmelden
console: Team-Konsole
language: Sprache
signed_in: Angemeldet als
signed_out: Nicht angemeldet
tagline: Wie können wir helfen?
chat: Mit uns chatten
try: Schreiben Sie zum Beispiel
play_shop: Spielen Sie dann den Shop
happened: Erledigt.
nothing_waits: Darauf wartet noch nichts.
not_happened: Der Demo-Shop hat nicht geantwortet.
things: Im Shop
sells_nothing: Dieser Shop ist eine Demo und verkauft nichts.
footer: 'Auf Ihrer eigenen Website ist der Chat ein einziges Tag:'
