turns:
  - say: Please extend Middlemarch
    reply: 2 people are waiting
