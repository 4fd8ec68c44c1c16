title: renewal
description: keep a borrowed book for longer
steps:
  - ask: loan
  - lookup: count_holds
    args: {title: loan.title}
    as: holds
  - require: holds.waiting == 0
    else: "{{ loan.title }} can't be renewed: {{ holds.waiting }} people are waiting for it."
  - write: renew_loan
    args: {loan_id: loan.id}
    idempotency: key
    succeeded: result.ok is true
    agree: customer
    summary: Renew {{ loan.title }}, now due {{ loan.due }}, for three weeks.
    done: "{{ loan.title }} is now due on {{ result.due }}."
verbs: [renew, extend]
examples:
  - renew my book
  - I want to renew Emma
  - please extend my loan
  - could you extend Ulysses for me
  - can I keep my book a bit longer
  - I haven't finished reading it yet
  - I need more time with this novel
  - push back my due date please
  - give me a few more weeks
