customer: emma
goal: >-
  You would like to swap the headphones that you received for a desk lamp. If that cannot be done, keep them: you want
  no refund and no other colour. Then ask for the tracking number of the lamp that is already on its way to you.
facts: [1Z0000000123456784]
