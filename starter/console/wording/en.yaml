# The console's words. A file beside this one, with the same names, adds a language. `{}` stands for a value.
# `locale` is the one in which the browser writes dates and times.
formats:
  locale: en-GB
  seconds: '{} s'
  minutes: '{} min'
  hours: '{} h'
  days: '{} d'
page:
  queue: Queue
  report: Report
  storefront: Storefront
  search_short: Search
  search: Search messages, notes, IDs
  notify: Desktop notifications of new work
  notify_blocked: The browser does not allow notifications here. Allow them in this site's settings. They need HTTPS.
  new_work: New work in Handrail
  new_work_counts: 'Yours: {}. Unassigned: {}.'
  log_in: Log in
  log_out: Log out
  name: Name
  password: Password
  login_hint: An operator makes accounts with
  wrong_password: That name or password is wrong.
  too_many_attempts: Too many attempts. Try again in {} min.
  used_link: That login link has been used, or has expired.
  not_found: There is no such conversation or page.
  outage: Handrail cannot reach its storage. Try again in a moment.
  to_queue: Back to the queue
  offline: The connection is lost. Trying again; what you have typed is kept.
  logged_out: You have been logged out. What you have typed is kept.
  redis_lost: Redis has lost data, so conversations and accounts may be missing. Messages are stored, but nothing is answered until an operator runs “handrail rebuild”.
  redis_full: Redis is full (maxmemory). No message is taken or answered until an operator gives it more room.
  no_worker: No worker is running. Messages are stored, but nothing is answered.
  mailbox_down: The mailbox cannot be read, so new mail waits there unanswered. Whoever runs Handrail can find the cause with “handrail doctor”.
  pause: Pause automation
  pause_confirm: Pause automation in all conversations? Only an admin can turn it on again.
  pause_in_short: The AI's replies and new writes wait for staff. Fixed notices still go out.
  pause_holds: 'Held: each AI reply becomes a draft, even one that is queued, and each new write needs approval. Reminders are not sent.'
  pause_spares: 'Still going out: what staff send or approve; a message or write already under way; the notices of a handoff, a hand-back and a cancelled conversation; and “we have your message”, to a customer who wrote and is kept waiting.'
  paused: '{} paused automation.'
  unpause: Turn it on again
  admin_only: An admin can turn it on again.
  whose: Whose conversations
  who_mine: Mine
  who_unassigned: Unassigned
  who_all: All
  which_waits: Waiting for
  any_wait: Any
  handoffs: Handoffs
  drafts: Drafts
  approvals: Approvals
  failures: Failures
  longest_first: Longest wait first
  listed: '{:,}–{:,} of {:,}'
  page_before: Previous
  page_after: Next
  none_in_view: Nobody is waiting in this view.
  also_yours: With you, and not waiting
  hold_none: None.
  all_clear: Nobody is waiting.
  recent: Other recent conversations
  no_conversations: No conversations yet.
  results: Results for “{}”
  latest_first: Latest first
  no_results: Nothing was found. Try fewer words, with spaces between them, or a whole ID. Search reads conversations, and not the shop's own records.
  more_results: Only {} are listed. Add a word to find older ones.
  found_in_note: Note
  overdue: Overdue
  next: Next
  take_over: Take over
  claim: Claim
  resume: Hand back to AI
  with_agent: With {}
  with_you: With you
  unclaimed: Unclaimed
  closed: Closed
  mode: Mode
  earlier: Show earlier
  new_messages: New messages ↓
  working: The AI is writing…
  customer: Customer
  guest: Guest {}
  ai: AI
  notice: Notice
  sent_by: AI, sent by {}
  edited_by: AI, edited by {}
  suggestion: What the AI suggested
  source: 'Source: {}'
  retry: Retry
  arrived: It arrived
  dismiss: Dismiss
  unknown_send_hint: Check the channel first, since a retry may send it twice.
  reply: Reply
  note: Note
  private_note: Private note
  reply_hint: Write to the customer
  reply_takes_over: Write to the customer. Sending takes over from the AI.
  note_hint: Only staff see notes
  send: Send
  add_note: Add note
  draft: Suggested reply
  send_draft: Send draft
  send_now: Send now
  discard: Discard
  discard_rest: Discard all but the outcome
  owed: The customer has not been told this outcome
  owed_hint: It stays until these words are sent, or you say that you told them.
  told_them: I told them
  question: Question left for you
  answer_hint: Write your answer. The AI goes on serving.
  answer_to: 'Answer to: {}'
  send_answer: Send answer
  held: Sends itself in
  stop: Stop and review
  stop_hint: Stopping turns this conversation to drafts.
  fixed: Keep this summary as it is, and write around it.
  outdated: This draft was replaced or withdrawn while you were editing it.
  keep_edit: Move my text to the reply box
  drop_edit: Drop my edit
  approve: Approve
  reject: Reject
  done: It took effect
  not_done: It did not
  agreed: The customer has agreed.
  unknown_write_hint: Check in the shop whether this took effect.
  blocking: Until then, no other write can start on its record.
  released_by: '{} has let other writes go ahead.'
  proposal_note: What happened
  blocks: Blocked records
  blocks_hint: Each has a write of unknown outcome. Settling that write lifts the block.
  release: Release
  release_confirm: The earlier write may still take effect. Let other writes go ahead?
  needs_approver: An approver must decide this.
  expires: Expires in
  exact_call: The exact call
  checklist: Auto-send checklist
  passes: passes
  fails: fails
  not_applicable: does not apply
  passages: Knowledge found
  handoff: Handoff
  reason: Reason
  status: Status
  last_message: Customer wrote
  open_question: Open question
  unsent: Not sent
  last_sent: AI last sent
  trail: Policies and tools that ran
  request: Request
  fallback: Otherwise
  value_yes: Yes
  value_no: No
  details: Details
  own_records: Customer's records
  discussed: Discussed
  and_more: and {:,} more
  records_none: The shop has none for this customer.
  records_unverified: This customer has not proved who they are, so no records are shown.
  records_no_shop: The console is not connected to the shop. Ask an operator to give “handrail serve” the worker's backend settings.
  records_shop_down: The shop is not answering, so the records cannot be shown.
  records_unreadable: The shop answered with an error, or with something other than records.
  other_conversations: Other conversations
  earlier_none: This customer has no others.
  earlier_all: Find the rest
  loading: Loading…
  reload: Reload
  not_loaded: This could not be loaded.
  conversation: Conversation
  account: Account
  unverified: Not verified
  guest_locked: This guest's chat is locked. Whoever writes now may be someone else, and sees no reply until they give a new proof.
  channel: Channel
  mail: E-mail
  mail_subject: Subject
  mail_address: Replies go to
  mail_sender: Sender
  mail_authenticated: Vouched for by the mail server
  mail_unproven: Unproven, so it may be forged
  channel_fault: Channel fault
  window_closes: Can be written to until
  quota_left: Messages left
  stage: Stage
  records: Discussed
  summary: Summary
  workflow: Open in Temporal
  timeline: Timeline
  every_step: Every step
  keys_send: send
  keys_send_next: send, then next
  keys_next: next
  days: '{} days'
  days_in: Days are in {}.
  cut: This period has more than {:,} entries. The oldest are left out here and in the exports.
  no_data: Nothing in this period
  automation: Automation rate
  automation_basis: '{:,} of {:,} turns had an automatic reply delivered'
  undelivered: '. Not delivered, so not counted: {:,}'
  edit_rate: Draft edit rate
  edit_rate_basis: '{:,} of {:,} drafts that staff sent were edited'
  first_reply: Time to first reply
  first_reply_basis: Until it was delivered. Median of {:,} conversations, without those still waiting
  tokens: Tokens
  conversation_language: Language
  tokens_basis: Input and output, all models
  handoffs_basis: Takeovers included
  handoff_reasons: Handoff reasons
  seconds: '{} s'
  minutes: '{} min'
  edited_drafts: Edited drafts
  unanswered: Unanswered questions
  choices: Choices
  tapped: Tapped a choice
  confirm: Confirm
  staff: Staff
  # The forms in which staff run a flow
  act: Act for the customer…
  act_title: Act for the customer
  act_hint: This takes the conversation over. Nothing changes in the shop until you agree to the summary.
  only_reads: Only looks up
  for_customer: For the customer
  filled_by: Filled in by {}
  fill_in: Fill in
  choose: Choose…
  refused_options: 'Ruled out: {}'
  whole_address: The whole address, or its fields below
  needed: needed
  photos_sent: 'Photos from the customer: {}'
  no_photos: The customer has sent no photo, so this needs approval.
  amount_min: From
  amount_max: To
  go_on: Continue
  agree_hint: The customer has not seen this.
  agree_for: Agree for the customer
  agreed_by: '{} agreed for the customer.'
  needs_another: You agreed to this, so another approver must decide it.
  left_to_people: 'The flow does not handle this case: {}.'
  drop_request: Drop request
  drop_anyway: Drop this request? Nothing more will be done for it, and the customer is told so.
  resolve: Resolve
  resolve_hint: Hand back with nothing left for the AI to answer or ask
  resolve_drops: The customer still has an open request or no reply, and the AI will not take it up.
  resolve_sends: The outcome that the customer has not been told will be sent to them.
  resolve_anyway: Resolve anyway?
  # The conversation page
  close: Close
  take: Take it
  pass_on: Pass…
  pass_title: Pass this conversation
  pass_to: To
  everyone: Everyone (back to the queue)
  pass_note: What they should know
  pass: Pass
  held_by: '{} has this conversation.'
  also_here: 'Also here: {}'
  note_is_private: Private note. The customer will not see it.
  your_edit: Your edit
  saved_replies: Saved replies
  translate: Translate conversation
  translate_reply: Translate
  translate_into: Translate into
  translating: Translating…
  translation_unsent: Translation, not sent
  use_translation: Put it in the reply box
  picker_title: Saved replies and knowledge
  picker_hint: Type to find, ↑ ↓ to choose, Enter to insert
  is_saved: Saved reply
  is_knowledge: Knowledge
  no_answers: Nothing has those words.
  new_saved: Save a new reply
  saved_title: Title
  saved_text: Text
  saved_hint: The whole team can use it, so leave out any customer's details.
  save: Save
  delete: Delete
  delete_saved: Delete “{}” for the whole team?
  all_keys: Keys
  mac_keys: On a Mac, Alt is Control+Option, and ⌘ also sends.
  why_approval: Why it needs approval
  wrote_since_count: 'Wrote since: {}'
  wrote_since: 'The customer has written since this was filed:'
  reject_reason: If you reject it, tell the customer why (optional)
  came_back: 'It was approved, but not carried out: {}. Decide again.'
  approved_by: Approved by {}
  not_yet_done: Waiting for the shop to confirm it.
  write_done: Done
  write_begun: Approved
  begun_and_waiting: It has begun, and the rest waits for the shop.
  write_failed: Failed
  write_stopped: Stopped
  not_carried_out: 'It was not carried out: {}.'
  # The Knowledge pages
  new_entry: New entry
  upload_file: Upload a file
  upload_hint: A table or a document of up to {} MB
  upload_counts: 'Entries: {:,} · replaced: {:,}'
  in_place_of: in place of {}
  whom_for: Whom is this file meant for?
  does_it_replace: Does it replace “{}”?
  does_it_replace_any: Does it replace an uploaded file?
  choose_one: Choose…
  replaces_none: No, add it as another file
  replaces_it: Yes, it replaces {}
  replaces_namesake: It replaces the uploaded file of the same name.
  correction_lost: Your correction will be lost
  some_overlap: Other entries may cover the same subject, and customers may get them instead. Edit or retire any that disagree with this file.
  remove_file: Remove
  remove_confirm: Remove “{}” and its entries, with any corrections to them? You can undo it under History.
  more_not_listed: And {:,} more.
  nothing_changed_yet: Nothing has changed yet.
  upload_now: Upload
  no_uploads: No file has been uploaded. The pack's own files are not listed here.
  stays_as_it_is: It stays as it is until you mark it.
  some_unmarked: 'Uploaded files that are marked neither for customers nor for staff: {}. They stay as they are until you mark them.'
  from_every_file: Show all entries
  staff_only_hint: This is from a file for staff only. No customer gets it, even once it is edited.
  what_it_replaced: What it changed or removed
  ways_of_asking: '{} ways of asking'
  entry_saved: Saved.
  editors_only: Approvers and admins can edit.
  files_broken: "The pack's files have a mistake, so their latest version is not shown: {}"
  some_stale: 'Changes whose entry has since changed or gone: {}.'
  files_moved: Files changed
  find_entry: Search questions and answers
  no_entries: No entries here.
  is_passage: Passage
  is_edited: Edited
  is_added: Added
  is_undone: Undone
  is_retired: This entry is retired. Undo that below to bring it back.
  no_such_entry: This entry no longer exists.
  page_of: Page {} of {} · {:,} in all
  undo_change: Undo
  no_changes: Nothing has been changed here yet.
  answer_before: Before
  answer_after: After
  answer_kept: Unchanged
  questions_dropped: No longer asked as
  questions_added: Also asked as
  before_and_after: Before and after
  some_outdated: 'Entries that changed in one language and not in another: {:,}.'
  show_outdated: Show them
  is_outdated: The answer changed in another language, and customers still get this one. Update it, or confirm it.
  still_right: It is still right
  is_unsaved: This is text that you have not saved yet.
  discard_unsaved: Discard it
  changed_meanwhile: 'This was changed after you began. Saving replaces what it says now:'
  no_translation: Not written yet
  passage_hint: This is a passage of a document. Saving it makes it an approved answer.
  entry_questions: Ways of asking, one on each line
  entry_answer: Answer
  save_entry: Save
  live_at_once: Customers get it within seconds.
  retire_entry: Retire this entry
  retire_confirm: Stop giving this answer, in every language? You can undo it.
  in_the_files: In the pack's files
  try_hint: A question, as a customer would type it
  try_it: Try
  try_explained: It is answered as a guest's first message in the chat would be, by the model if one is set. Nothing is sent or kept.
  customer_gets: The customer gets
  customer_gets_nothing: The customer gets nothing until staff reply
  staff_get_draft: Staff get this draft
  trial_handed_off: The conversation goes to staff.
  search_found: In the knowledge
  near_entries: Near enough to offer as choices
  trial_unanswered: No worker answered. Try again in a moment.
  # Exporting and erasing a customer
  privacy_admins: Only an admin can export or erase a customer.
  # Customers' ratings
  rated: Rated by the customer
  out_of_five: '{} out of 5'
  satisfaction: Satisfaction
  satisfaction_basis: Ratings of 4 or 5, out of 5
  rated_all: All conversations
  rated_ai: AI alone
  rated_staffed: With staff
  rated_basis: '{:,} rated, with a mean of {:.1f}'
  poor_ratings: Poor ratings
  poor_basis: Ratings of 1 or 2, latest first
  no_poor: None in this period
  no_comment: No comment
  # How conversations and requests ended, in the report
  resolved_alone: Resolved with no staff
  resolved_basis: '{:,} of {:,} conversations; {:,} were left unfinished'
  requests: Requests
  started: Started
  finished: Finished
  stopped_at: Where the others stopped
  # The Team page
  team_hint: Customers see a display name, and never a login. You can set your own, and an admin can set anyone's.
  display_name_of: Display name of {}
  no_display_name: No display name
  no_team: There are no accounts yet. Make one for each colleague and for yourself, and then set here the names that customers see.
  team_grows: 'To make an account, run:'
  # Requests that wait for the shop, and outcomes that wait for the customer
  waits: Waiting for the shop
  waits_hint: Longest wait first. These go on by themselves, and join the queue if they need you.
  no_waits: Nothing is waiting for the shop.
  wait_for: Waiting for the shop to update {}
  wait_for_step: Waiting for the shop to be ready for the next step
  wait_told: Customer is told
  waited: Waited
  wait_left: Ends in
  wait_deadline: Deadline
  wait_event: Event
differs:
  figure: A figure or a date differs from what you wrote.
  id: An id differs from what you wrote.
  link: A link or an e-mail address differs from what you wrote.
role:
  agent: Agent
  approver: Approver
  admin: Admin
mode:
  AI_AUTO: Automatic
  AI_ASSIST: Drafts
  HUMAN_ONLY: Staff only
wait:
  handoff: Handoff
  reply: Needs a reply
  draft: Draft
  approval: Approval
  unknown_write: Outcome unknown
  failed_send: Send failed
  unknown_send: Delivery unknown
handoff:
  HUMAN_REQUESTED: Asked for a person
  HIGH_RISK: Complaint or legal risk
  POLICY_BAN: Banned topic
  KNOWLEDGE_MISSING: No answer, twice
  NO_PROGRESS: Three tries got nowhere
  UNDELIVERABLE: A reply was not delivered
  IDENTITY_UNVERIFIED: Identity not verified
  ATTACHMENT: Sent an attachment
  SHOP_LACKS_TOOL: The shop has no tool for this
  FAULT: A fault in the flow
  TAKEOVER: Staff took over
  HUMAN_ONLY: Staff answer everything
check:
  policy: Policy allows it
  mode: Mode is automatic
  no_takeover: Nobody has taken over
  confidence: Sure of the meaning
  clear_subject: Clear what it is about
  evidence: Knowledge answers it
  no_conflict: Sources agree
  tools: Lookups succeeded
  safety: Passes the safety check
  channel_online: Channel is online
failed:
  policy: Policy or pause
  mode: Not in automatic mode
  no_takeover: Taken over
  confidence: Unsure of the meaning
  clear_subject: Unclear what it is about
  evidence: No trusted answer
  no_conflict: Sources disagree
  tools: A lookup failed
  safety: Failed the safety check
  channel_online: Channel offline
attachment:
  image: Image
  audio: Voice
  video: Video
  file: File
  other: Attachment
machine:
  task: Request
  approval: Approval
  choice: Choice
  consent: Consent
  conversation: Conversation
  delivery: Message
  draft: Draft
  gate: Gate
  handoff: Handoff
  outcome: Outcome
  identity: Identity
  inbox: Inbox
  knowledge: Knowledge
  mode: Mode
  model: Model
  pack: Pack
  policy: Policy
  record: Record
  reply: Reply
  signal: Action
  staff: Staff
  stage: Stage
  task: Request
  tool: Tool
  understanding: Understanding
state:
  IDLE: Closed
  COLLECTING_SLOTS: Gathering details
  AWAITING_CONFIRM: Waiting for the customer's yes
  AWAITING_APPROVAL: Waiting for approval
  DISPATCHING_MCP: Being carried out
  WAITING: Waiting for the shop
  PARTLY_DONE: Only partly done
  RESOLVED: Done
  CANCELLED: Cancelled
  FAILED: Failed
  OUTCOME_UNKNOWN: Outcome unknown
  AI_ACTIVE: AI is ready
  AI_GENERATING: AI is writing
  AI_SUGGESTED: Suggested
  AUTO_SEND_PENDING: About to be sent
  NEEDS_CLARIFICATION: Asking the customer
  AI_SENT: Sent
  HANDOFF_PENDING: Waiting for staff
  HUMAN_ACTIVE: With staff
  AUTO_SEND: Sent by itself
  AI_DRAFT: Held as a draft
  HANDOFF: Handed to staff
  SUPERSEDED: Superseded
  SKIPPED: Not sent
  queued: Queued
  leased: Sending
  sent: Sent
  failed: Failed
  unknown: Delivery unknown
  voided: Withdrawn, never sent
  recalled: Taken back by the customer
  edited: Edited and sent
  answered: Answered by staff
  discarded: Discarded
  owed: Still to be told
  told: Told by staff
  stale: Out of date
  given: Given
  refused: Refused
  suspended: Suspended
  needed: Needed
  needed_again: Needed again
  needs_staff: Needs approval
  not_met: Not met
  overdue: Overdue
  dismissed: Dismissed
  resolved: Resolved
  succeeded: Succeeded
  trusted: Trusted answer
  weak: Weak match
  missing: No answer
  conflicting: Conflicting
  picked: Picked
  taken: Taken
  written: Answer written
  fallback: Not used
  summarised: Summarised
  linked: Verified
  lapsed: Lapsed
  duplicate: Duplicate
  echo: Echo
  closed: Closed
  closing: Closing
  assigned: Given to
  loaded: Loaded
  fault: Fault
  blocked: Blocked
  busy: Busy
  released: Released
  rules: By rules
  classifier: By the classifier
  claude: By the model
  filled: Filled in a form
  asked: Form updated
  left: Form closed
  kept: Kept
  left for staff: Left for staff
# The audit trail's commonest reasons, by what is recorded. The others are shown as they were recorded.
reason:
  settled as done, but the shop does not show it: settled as done, but the shop does not show it
  settled as not done, but the shop now shows it: settled as not done, but the shop now shows it
  another write on this record is not settled: another write on this record is not settled
  every condition holds: every condition holds
  the customer is waiting: the customer is waiting
  the customer is still waiting: the customer is still waiting
  the customer wrote: the customer wrote
  a newer message is waiting: a newer message is waiting
  waiting for the customer: waiting for the customer
  the customer asked: the customer asked
  the customer cancelled: the customer cancelled
  the customer did not agree: the customer did not agree
  the customer left: the customer left
  a read needs no consent: a read needs no consent
  another task came first: another task came first
  consent was given before the handoff: consent was given before the handoff
  handed to staff: handed to staff
  passed the gate: passed the gate
  the reply was sent: the reply was sent
  the shop could not be reached: the shop could not be reached
  the conversation went idle: the conversation went idle
  staff wrote since it was shown: staff wrote since it was shown
  set by staff: set by staff
  claimed: claimed
  rejected by staff: rejected by staff
  staff sent the draft: staff sent the draft
  staff told the customer themselves: staff told the customer themselves
  staff talked it over with the customer: staff talked it over with the customer
  staff stopped it: staff stopped it
  it was taken out of the draft: it was taken out of the draft
  staff discarded the draft: staff discarded the draft
  staff closed the conversation: staff closed the conversation
  it is no longer on offer: it is no longer on offer
  staff wrote their own reply: staff wrote their own reply
  staff have the conversation: staff have the conversation
  staff retried it: staff retried it
  the gateway's word: the gateway's word
  not confirmed in time: not confirmed in time
  not reviewed in time: not reviewed in time
  automation is paused: automation is paused
  policy.writes is staff: Staff approve every write
  staff must agree to {}: staff must agree to {}
  '{} is over the limit of {}': '{} is over the limit of {}'
  it is beyond what the customer may agree to alone: it is beyond what the customer may agree to alone
  an operator cancelled the workflow: an operator cancelled the workflow
  it is still not settled: it is still not settled
  taking up the open task: taking up the open task
  the queued reply was taken back: the queued reply was taken back
  staff saw that it arrived: staff saw that it arrived
  idle: idle
  resumed after {}: 'Handed back after: {}'
  staff started it: staff started it
  the pack or the shop's data is faulty: the pack or the shop's data is faulty
  staff dropped it: staff dropped it
  staff handed the conversation back: staff handed the conversation back
  the form was opened: the form was opened
  to agree: to agree
  by {}, for the customer: by {}, for the customer
  the customer has not proved who they are: The guest has not proved who they are. Hand back, and the AI will ask for proof.
  the shop refused: the shop refused
  given back to everyone: given back to everyone
  its holder did not reply in time: its holder did not reply in time
  staff found that it did not take effect: staff found that it did not take effect
  for the customer's next visit: for the customer's next visit
# What the API says when it refuses, or its status, in an agent's words.
refusal:
  'no worker has a model': No worker with a model is running, so nothing was translated.
  'the token budget for translation is spent': This conversation has used today's token budget for translation.
  'the model gave no translation: {}': The model gave no translation ({}). Try again.
  '{} already has this conversation': '{} already has this conversation.'
  the AI already has this conversation: The AI already has this conversation.
  that draft is stale: That draft is out of date, so nothing was done.
  the customer is owed that outcome; send it, or say that you told them: An outcome cannot be discarded. Send it, or press “I told them”.
  the proposal in that draft has been withdrawn: The proposal in that draft was withdrawn.
  the proposal's summary must stay as it is; add text around it, or discard the draft: Not sent. The summary must stay as it is. Write around it, or discard the draft.
  that proposal is not waiting for this decision: That request has already been decided, or has changed.
  that proposal has expired: That request has expired.
  that message is not waiting to be settled: That message has already been dealt with.
  '{} messages are still undelivered': Not sent. {} messages are still undelivered.
  no worker is running: No worker is running, so nothing was done.
  '401': You have been logged out. Log in again; your text is kept.
  '403': Your login does not allow that. Reload the page if it has changed.
  '404': That conversation no longer exists.
  '422': Not sent. The text is empty, too long or not valid.
  '429': Too many messages. Wait a moment.
  no answer: No answer came, so it may not have happened. It is safe to try again.
  the customer has not proved who they are: The guest has not proved who they are. Hand back, and the AI will ask for proof.
  the customer has written since: Nothing was done. The customer has just written; read that first.
  that proposal is not waiting for agreement: That summary has changed, or was already agreed to.
  that request is no longer open: That request is no longer open.
  a colleague has just changed that request: A colleague has just changed that request.
  that request is with the shop, and cannot be dropped: That request is with the shop, and cannot be dropped.
  you agreed to this for the customer, so another account must approve it: You agreed to this, so another approver must decide it.
  'the flow leaves this case to people: {}': 'The flow does not handle this case: {}.'
  '{} requests are already open': '{} requests are already open. Drop one first.'
  act: '{} has this conversation. Act for the customer anyway?'
  '{} has just replied': Not sent. {} has just replied. Read that first; your text is kept.
  there is no account called {}: '{} no longer has an account.'
  nobody has this conversation: It is already back with everyone.
  a team has at most {} saved replies; remove one first: A team has at most {} saved replies. Delete one first.
  too long: Too long to send. Take out {} characters, or send it in parts.
  another box: Nothing was sent, because another box holds text. Send or clear it first.
  stale edit: Nothing was sent, because this draft was replaced or withdrawn. Move your text to the reply box to send it.
  just changed: Nothing was sent, because the page had just changed. Read it, and press again.
  no box: Nothing was sent. What you typed was not in a box.
  arrived after all: It had arrived after all, so there is no need to send it again.
  wrote again: Sent. The customer wrote again meanwhile, and that still needs a reply.
  moved to reply: Someone else settled that. What you had written is in the reply box.
  no list: The list could not be loaded. Try again.
  discard the edit: Discard the draft, and your edit with it?
  reply: '{} has this conversation. Send your reply anyway?'
  hand back: '{} has this conversation. Hand it back to the AI anyway?'
  take: Take this conversation from {}?
  pass: '{} has this conversation. Pass it on anyway?'
  the entry has changed since this page was loaded: Not saved. Someone changed this entry after you opened it. Reload to see their text beside yours.
  the answer is not in this form's language: Not saved. The answer is not in this form's language.
  'another entry already answers: {}': Not saved. Another entry already answers “{}”.
  someone else changed the knowledge just now; try again: Someone else changed the knowledge just now. Try again.
  that change is unknown, or already undone: That change has already been undone.
  the entry was edited after that; undo the later edit first: The entry was edited after that. Undo the later edit first.
  a file has at most {} MB: A file may have at most {} MB.
  no uploaded file is named {}: “{}” is no longer among the uploaded files.
  the file holds nothing to answer from: The file holds nothing to answer from.
  give 1 to {} questions: Give 1 to {} ways of asking.
  a question has at most {} characters: A question may have at most {} characters.
  an answer has 1 to {} characters: An answer has 1 to {} characters.
  no such customer: Nothing is stored under that id any more.
  newly unsettled: Nothing was erased. A request has been made since you opened this page.
  export failed: The export failed. Try again.
  erase failed: The erasure may not have finished. Look the customer up again, and erase what is left.
  nothing ticked: Tick at least one line.
  those messages have already been reviewed: Someone has already reviewed these.
  no words are left to learn: Once personal details are masked, no words are left to learn.
  choose a flow: Choose a flow first.
  choose an entry: Choose an entry first.
  write the question with no personal detail: Write the question that customers will see, with no personal detail or ***.
  write the answer: Write the answer first.
  'the answer has a personal detail: {}': “{}” looks personal. Take it out, or tick the box if it is the shop's own.
  the answer still has a masked detail: Customers would see the *** in this answer. Reword it, or tick the box if the detail is the shop's own.
  named: Saved. Customers see “{}”.
  unnamed: Saved. Customers see no name.
  a display name has at most {} printable characters: A display name has at most {} printable characters.
  someone changed this term after the page was loaded: Not saved. Someone changed this term after you opened the page. Reload to see it.
  the pack no longer allows the earlier value: The pack no longer allows the earlier value.
  it should be a number: It should be a number.
  it should be a whole number: It should be a whole number.
  it may have at most {} decimals: It may have at most {} decimals.
  it should be at least {}: It should be at least {}.
  it should be at most {}: It should be at most {}.
  "{} is not a currency's code, such as USD": "{} is not a currency's code, such as USD."
  a break must end after it starts, within the hours and apart from others: A break must end after it starts, within the hours and apart from other breaks.
  currency twice: A currency is listed twice.
  no days: Choose at least one day.
  bad holiday: A holiday must end on or after its first day, and within a year.
  the answer names an unknown term {}: Not saved. There is no term {}
speaker:
  ai: AI
  staff: Staff
# Why a write needs approval, if its pack does not say.
why:
  policy: Every write needs approval
  paused: Automation was paused
  staff: This kind of request always does
  limit: '{} is over the limit of {}'
  allowance: This brings the customer to {0} in {2} days, over the limit of {1}
  uncounted: Redis was rebuilt, so the customer's total for the last {2} days is not known
  no_photo: This request needs a photo, and the customer sent none
  rest: Part of this request is done, and this call is what remains
  terms: Redis was rebuilt, and the terms may be out of date until an admin confirms them
  condition: It is beyond what a customer may agree to alone
key:
  Ctrl Enter: Send the box that you are in, or else the draft
  Ctrl Shift Enter: Send, then open the next conversation
  Alt N: Open the next conversation
  Alt R: Write a reply
  Alt P: Write a private note
  Alt E: Edit the draft
  Alt S: Insert a saved reply or a knowledge answer
  Alt A: Act for the customer, such as with a refund
  Alt X: Discard the draft
  Alt C: Claim it, or take it over
  Alt G: Pass it to a colleague
  Alt H: Hand it back to the AI
  Esc: Leave the box
  /: Search, when outside a box
  '?': Show this list, when outside a box
place:
  review: To review
  knowledge: Knowledge
  privacy: Privacy
  team: Team
  terms: Terms
knowledge_tab:
  list: Entries
  files: Files
  try: Try a question
  history: History
entries:
  all: In use
  edited: Changed here
  outdated: May be outdated
  retired: Retired
change:
  add: Added
  edit: Edited
  upload: Uploaded
  mark: Marked
  remove: Removed
  phrasings: New phrasings
  retire: Retired
  examples: New examples
  undo: Undid
  redo: Restored
stale:
  left: Its entry no longer exists, so that part of this change does nothing.
  changed: The entry has since changed in the pack's files. This change still overrides them; undo it to use the files.
  no_flow: The pack no longer has this flow, so these examples do nothing.
audience:
  customers: For customers
  staff: Staff only
  unmarked: Not marked
mark_as:
  customers: Mark for customers
  staff: Mark staff only
audience_means:
  customers: A passage that answers a customer is quoted to them, with the file's name.
  answers: Its answers are sent to customers as written.
  staff: Staff can look it up under Knowledge. No customer is answered from it.
  unquoted: Its passages go to staff as drafts, and a model may answer from them. Customers may see its headings.
difference:
  changed: 'Changes: {:,}'
  removed: 'Removes: {:,}'
  added: 'Adds: {:,}'
  corrected: 'Keeps as corrected: {:,}'
  retired: 'Stays retired: {:,}'
  same: 'Unchanged: {:,}'
trial:
  trusted: Trusted
  unquoted: Not quoted
  weak: Weak
  missing: Missing
  conflicting: Conflicting
trial_means:
  trusted: The match is good enough to answer from.
  unquoted: 'A model can answer from this passage, but it is never sent as it stands. To have it quoted, mark its file for customers under Files, or for a file of the pack set `excerpts: quote`.'
  weak: The best match is only a guess, so it is not sent by itself.
  missing: Nothing in the knowledge answers this.
  conflicting: Two entries give different answers, so neither is sent.
privacy:
  link: Export or erase this customer
  intro: Export or erase all that Handrail holds of one customer. You can also come here from the Details of their conversation.
  id: The customer's exact id
  find: Look up
  nobody: Nothing is stored under the id “{}”. It must match exactly. With only a name, an address or a phone number, search for one of their conversations.
  account: Shop account
  channel: Channel user
  account_means: This includes every guest and channel user who has proved this account.
  channel_means: This leaves out any shop account that they have proved.
  namesake: Another person has an id that is spelled the same, and is left out.
  see_other: See them instead
  conversations: Conversations
  messages: Messages
  photos: Photos
  notes: Staff notes
  ratings: Ratings
  events: Audit events
  profiles: Profiles
  more: And {} more
  export: Export
  export_hint: One JSON file with all of the above. It has staff's notes and names, so read it before you send it.
  erase_title: Erase
  goes: All of the above goes, with unsent replies, their part in the report, and their conversations' histories in Temporal. Open chats end. This cannot be undone.
  stays: What the shop, the channel and your backups hold stays. So does anything that staff copied into the knowledge or a saved reply.
  blocked: These requests block the erasure, since nobody would learn how they end. Settle each one first, or give it up.
  promised: 'Still promised: {}'
  open: Open the conversation
  drop: Give it up. I will follow it up in the shop.
  type_it: To confirm, type {}
  erase_now: Erase for good
  erasing: Erasing…
  erased: '{} is erased'
  erased_more: Temporal deletes their histories in the background, which can take a minute.
  follow_up: These requests were given up. Follow them up in the shop. Note them now, because this list is not kept.
  history: Exports and erasures
  history_of: Exports and erasures of {}
  history_hint: A customer is shown by a hash of their id. Look up an id to see only theirs.
  everyone: Show everyone's
  no_history: None so far.
  did_export: Exported
  did_erase: Erased
  so_many: 'Conversations: {}'
  so_many_dropped: 'Requests given up: {}'
  unfinished: Under way, or cut short. If their id still finds anything, erase them again.
  older: Older
end:
  open: Still open
  question: At a question
  rules: Not allowed
  handoff: Handed to staff
  confirmation: Not confirmed
  approval: Not approved
  withdrawn: Withdrawn by the customer
  shop: Failed in the shop
review:
  about: What the AI was unsure of in the last {} days, the most frequent first. Only ticked lines are learned, as they are written here. Tick any others that ask the same.
  read_only: Reviewing needs the approver role.
  nothing: Nothing to review.
  once: Asked once
  times: Asked {:,} times
  more: '{:,} more will come up after these.'
  unanswered: No answer
  weak: Weak match
  chosen: Customer chose
  edited: Staff answered
  not_understood: Not understood
  include: 'Include: {}'
  words: The words to learn
  open: Open the conversation
  learn_as: Learn as
  as_entry: New entry
  as_phrasing: Existing entry
  as_example: Flow
  title: The question that other customers will see. The ticked lines are never shown to them.
  answer: The answer that customers will get
  from_staff: This is what staff answered. Make it fit every customer.
  own_details: Keep this answer's phone numbers, addresses and codes. They are the shop's own.
  find: Find another entry
  no_entry: No entry is like that.
  flow: Choose a flow
  learn: Learn
  dismiss: Dismiss
  undo: Undo
  did_add: '{} added an entry:'
  did_phrasings: '{} added to an entry:'
  did_examples: '{} added to a flow:'
  did_dismiss: The last group was dismissed.
terms:
  intro: Answers and rules follow a change at once. A request that was already agreed keeps its terms.
  admins_only: Only an admin can change these.
  export: Export
  export_hint: Download the values in force, as a file for the pack
  none: This pack declares no terms.
  write_it: 'In an answer:'
  save: Save
  saved: Saved, and in force.
  reset: Use the pack's value
  pack_says: "The pack's value: {}"
  between: From {} to {}
  at_least: At least {}
  amount: Amount
  currency: Currency
  add_amounts: Add a currency
  no_amounts: No amount is set, so this is 0 in every currency. Empty does not mean “no limit”.
  unlisted: A currency that is not listed counts as 0.
  remove: Remove
  used_by: A change applies to
  unused: No answer or flow uses this term.
  flows: 'Flows:'
  hours: Opening hours
  hours_use: When customers are told that staff will be back.
  days: Days
  opens: Opens
  closes: Closes
  breaks: Breaks
  breaks_from: Break starts
  breaks_to: Break ends
  add_breaks: Add a break
  holidays: Holidays
  holidays_from: First day off
  holidays_to: Last day off
  add_holidays: Add a holiday
  no_changes: No term has been changed here.
  lost: Redis lost data, so these may be out of date. Staff approve every write until an admin confirms them.
  confirm: They are right
  broken: 'This answer is not given, because it names a term that the pack lacks:'
  in_answers: 'To state a term, write:'
weekday:
  mon: Mon
  tue: Tue
  wed: Wed
  thu: Thu
  fri: Fri
  sat: Sat
  sun: Sun
