name: library
languages: [en]
language: en
timezone: Europe/London
region: GB
policy:
  excerpts: quote
  unmarked_uploads: draft
demo: {server: server.py, customer: demo}
slots:
  loan:
    type: record
    all: {tool: list_loans, args: {member: customer_id}, result: loans}
    one: {tool: get_loan, args: {loan_id: key}, result: loan}
    key: id
    owner: member
    name: title
    label: "{{ it.title }}, due {{ it.due }}"
    ask: Which book?
    missing: I can't find that among your loans.
    empty: You have nothing on loan.
