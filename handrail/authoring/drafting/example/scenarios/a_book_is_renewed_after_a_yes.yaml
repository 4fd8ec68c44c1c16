turns:
  - say: I'd like to renew a book
    reply: [Which book?, Moby-Dick, Middlemarch]
    never: Dracula
  - say: Moby-Dick
    state: {task: {state: AWAITING_CONFIRM}}
  - say: When is the library open?
    reply: ["9:00 to 18:00", Renew Moby-Dick]
  - say: "yes"
    reply: now due on 2030-03-22
    write: {tool: renew_loan, arguments: {loan_id: L-1001}}
