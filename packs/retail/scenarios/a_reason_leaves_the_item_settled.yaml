customer: emma
turns:
  - say: I want to return the white T-shirt. It is too small.
    reply: ["Send back 1 × Cotton T-Shirt (white, M)", "Reason: It is too small"]
---
customer: emma
turns:
  - say: I want to return the white T-shirt. Both sleeves are torn.
    reply: Send back 1 × Cotton T-Shirt (white, M)
---
customer: emma
turns:
  - say: I want to return the white T-shirt. The black one is torn too.
    reply: Which items?
