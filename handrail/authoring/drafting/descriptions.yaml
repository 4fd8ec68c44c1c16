# What an editor shows for each key, by model. A model also has the keys of those that it extends.
Pack:
  name: Lower-case letters, digits, _ and -.
  timezone: For `today`, "next Saturday" and `hours`. A name such as Europe/London.
  region: The country of phone numbers that have no country code, such as GB.
  languages: The tags of the languages that it answers in, such as [en, es].
  language: The language of replies until the customer shows theirs. By default, the first of `languages`.
  locales: The engine's words in a language that Handrail lacks. Usually each has a file in locales/ instead.
  formats: Taken from the locales. To change one, give `formats` in the pack's locales/LANGUAGE.yaml.
  role: Who the model writes as.
  strict: Can only be true. A field that the data lacks always sends the conversation to staff.
  refusals: Regular expressions for the tools' errors that are refusals.
  reasons: What the customer is told of a refusal, by its `code` or its exact words.
  hours: When staff work. By default, always.
  terms: The business's numbers by name, which flows and answers read and the lead edits.
  policy: What may be sent and written without staff.
  stages: Labels for how far a sales conversation has come. It begins in the first.
  slots: What flows need from the customer, by name.
  lets: Sets of expressions that several flows share, by name.
  flows: The flows by name. Usually each has a file in flows/ instead.
  wording: Replaces the engine's own sentences, by name.
  chat: Small talk, by topic.
  questions: Examples of messages that should go to the knowledge and start no flow.
  remarks: Examples of clauses that ask for nothing.
  synonyms: Lists of words that mean the same, in any language.
  examples: Taken from the files in examples/, one for each language.
  verify: A read that proves who an anonymous user is. It sees `key` and `contact`, and gives the customer's id.
  bare_id: The flow that an id alone starts. By default, the first that only reads a record.
  answer_tools: Read-only tools that the model may call while it answers a question.
  optional_tools: Tools that a shop may lack. It then loses only what needs them.
  read_only: Tools that you vouch change nothing, where the backend does not declare it.
  public: Tools whose results have no owner, and may reach the model.
  links: Fields of the tools' results that hold a link which the model may pass on.
  rest: How a REST backend takes idempotency keys and reports outcomes.
  knowledge: The folder or file in the pack that holds questions and their approved answers.
  widget: How the chat looks on your site.
  demo: A stand-in for your systems, and a storefront to try it in.
Text:
  text: In place of a template for each language, the name of a text in texts/LANGUAGE.yaml.
Formats:
  day: A CLDR pattern for a date in this year.
  day_with_year: A CLDR pattern for a date in another year.
  lists_as: The locale whose way of writing lists is used.
  unit: A counted thing, from `{count}` and `{name}`.
  unit_details: The same with its options, from `{unit}` and `{details}`.
  between_units: What goes between counted things.
  before_id: Words that mark a short number as an id.
  before_ordinal: What stands before a number that is a place in a list.
Call:
  tool: A tool that only reads.
  args: An expression for each argument.
  result: The part of the result that is wanted, as a field or an expression.
Verify:
  proofs: Other things that a guest must give, such as a postcode. Each has a name, and a regular expression for its shape.
  opens: A field of records. A proof that gives its value opens them, whoever their owner is.
RecordCall:
  scoped: It gives only this customer's records, so they need not name their owner.
ListCall:
  pages: How to ask for the next page.
  ids: It lists ids, or rows that hold one, and each record is then fetched with `one`.
Pages:
  argument: The argument that names a page.
  next: An expression for its next value, or nothing at the end. It sees `result`, `page`, `headers` and `links`.
Rest:
  idempotency_header: The header that takes a write's idempotency key.
  statuses: What an HTTP status means for a write, where the usual meaning is wrong.
ResultSlot:
  time: An expression for a result's time, as HH:MM or an ISO timestamp.
  price: An expression for a result's price.
Policy:
  auto_send: With false, replies are drafts for staff.
  draft_flows: Replies in these flows are always drafts.
  writes: With `staff`, every write needs approval, whatever its `agree` says.
  excerpts: With `quote`, a passage of a document in the pack's folder is sent as an excerpt when no model answers from it.
  unmarked_uploads: The same, for an uploaded document that is marked neither for customers nor for staff. By default, `excerpts` decides.
  clarifications: With `draft`, "which order?" is held for staff.
  misses_after_hours: With `leave`, a second unanswered question outside `hours` does not hand off.
  banned_phrases: Plain phrases that send a message straight to staff. Usually they are in examples/ instead.
  banned: Regular expressions for topics that go straight to staff.
Hours:
  days: The days on which staff work.
  open: When they start, as HH:MM.
  close: When they stop. At or before `open`, it is on the next day.
  breaks: Times within those hours at which nobody works.
  holidays: Dates on which no shift begins, as YYYY-MM-DD.
Break:
  start: When the break begins, as HH:MM.
  end: When it ends.
Term:
  title: The term's name in the console.
  type: The kind of value. With `money`, it is a map from currency to amount.
  value: What holds until the lead changes it.
  min: The least that the lead may set. For money, it applies to each amount.
  max: The most that the lead may set. For money, it applies to each amount.
StageRules:
  retrieve: A request that ends in this stage also searches the knowledge.
Widget:
  title: The chat's heading.
  colour: Six hexadecimal digits in quotes, such as "#0f766e".
  position: The corner that it sits in.
  suggestions: Up to six first messages. By default, the flows' offers.
Demo:
  server: A Python file in the pack, which is run with `--port N --data FILE`.
  openapi: If that server is REST, the path at which it serves its OpenAPI document.
  customer: Who chats by default.
  suggestions: Messages for that customer to try.
  others: More customers by id, each with messages to try.
  name: The storefront's name.
  tagline: The storefront's headline.
  things: What the storefront shows.
  happenings: What can be made to happen in the demo shop, by name, with the words on its button.
Showpiece:
  name: The thing's name.
  note: A line under it, such as its price.
  picture: A file in the pack's demo/pictures.
ValueSlot:
  type: The kind of value that the customer types.
  ask: The question.
  title: The slot's name in the console.
  values: For an enum, each value with other words for it.
  many: For an enum, the value is a list of all that were named.
  countries: For a postal_address, the codes of the countries that most addresses are in, such as US.
  currency: For an amount, a code such as USD. An amount in another currency is asked for again.
  min: For a number, the least that is taken.
  max: For a number, the most that is taken.
  when: For a date, whether it must be in the past or the future.
  cues: Regular expressions that find the value unasked, as their first group.
  examples: For a text, typical values. A clause like them is taken unasked.
  suggestions: For a text, up to six answers that the widget shows as buttons.
  remember: Read from every message, and kept in the customer's profile.
PhotoSlot:
  type: Photos that the customer attaches. The value is how many, and 0 if they cannot send one.
  ask: The question.
  title: The slot's name in the console.
ChoiceSlot:
  type: What the customer chooses among.
  ask: The question.
  title: The slot's name in the console.
  key: What identifies a thing.
  label: One line of the list. The thing is `it`.
  missing: Said when the description fits nothing.
  picture: An expression over the thing's fields, for the address of its picture.
  name: What holds the name of a thing or its part.
  options: The field that maps a part's option names to values.
  among: An expression for the candidates.
  like: An expression for the present options, which hold where the customer names no other.
RecordSlot:
  all: The read that lists the customer's records. It sees `customer_id`.
  one: The read that fetches one record. It sees `customer_id` and `key`.
  owner: What holds the customer's id. Anyone else's record reads as missing.
  id: A regular expression for the shape of its id, in any case.
  empty: Said when the customer has none.
  date: What "yesterday's" and "the newest" go by.
  parts: What lists the record's parts.
  quantity: The field by which a line stands for several units.
  fields: Computed fields, each an expression over the record's own.
  hidden_from_panel: Fields that only flows need. The console leaves them out of the customer's records.
  described_by: Other fields that customers mention.
Recognised:
  examples: Messages of this kind, as customers type them. Write 30 or more in each language.
  patterns: Regular expressions. One match is enough, without the classifier.
  unless: Regular expressions. One match rules it out.
Topic:
  reply: The answer to this kind of small talk.
Flow:
  title: Names the task in the engine's sentences, as in "I've dropped the refund".
  offer: The flow's line in a list of choices. By default, its title.
  description: One line that tells a model what the flow is for.
  verbs: Words for its action, which a yes may repeat.
  verified: A guest must first prove who they are, as they must for any record.
  steps: Taken from the top on every turn. The last is a say, write or handoff with no `when`.
BaseStep:
  when: An expression. The step is skipped unless it holds.
Ask:
  ask: The slot to ask for, unless it has a value.
  text: Replaces the slot's own question.
  default: An expression. If it gives a value, the customer is not asked.
  alike: For parts. If a lamp and a kettle are named, the flow runs once for each.
  known: Values that you already have, offered as choices.
Known:
  cues: For a postal_address, patterns for words such as "my default address", each with an expression for that address.
  among: An expression for a list of things.
  value: An expression for the value that a thing gives. The thing is `it`.
  label: A thing's line in the list.
Lookup:
  lookup: A tool that only reads.
  args: An expression for each argument.
  as: The name under which later steps see the result.
Let:
  let: Names for the values of expressions, for later steps. Or the name of a set in the pack's `lets`.
Stage:
  stage: The stage to move to.
Require:
  require: An expression that must hold for the flow to go on.
  else: Said when it does not hold.
  retry: A slot that is then cleared and asked for again.
Say:
  say: Ends the task with this answer.
  closes: Also drops the other tasks that are waiting for the customer.
  remember: Sets remembered slots, each to an expression's value.
HandOff:
  handoff: Ends the task by handing over to staff, for this reason. Write it in capitals.
Write:
  optional_args: Those of `args` that are sent only if the tool has such an argument.
  write: The tool to call, once the proposal is agreed.
  args: An expression for each argument.
  idempotency: The argument or header that takes a key, which stays the same on retries.
  summary: What the customer agrees to. Any two writes that differ must read differently.
  done: Said when it has succeeded. It also sees the tool's `result`.
  agree: With `staff`, the customer agrees and then staff approve. With `customer`, their consent is enough.
  provided: A condition on `agree`. When it does not hold, staff must approve too.
  allowance: A limit for each customer over some days. Beyond it, staff must approve too.
  amount: Shown to the approver.
  why: Tells the approver why `provided` does not hold.
  then: The stage to move to once it has succeeded.
  succeeded: An expression over `result` that holds when the write took effect. Any answer with a body needs it.
  refused: An expression over `result` that holds when it was refused.
  reason: An expression for why it was refused, which the customer is told.
  check: A read that shows whether the write took effect.
  as: The name under which the steps in `next` see this call's result.
  next: Further writes and waits under the same consent, taken in order.
Wait:
  wait: A tool that only reads. It is called until the wait is over.
  args: An expression for each argument.
  as: The name under which later steps see its last result.
  until: An expression over `result` that holds when the wait is over.
  failed: An expression over `result` that holds when `until` never will. Staff then decide.
  event: The name of an event that has the shop read at once.
  key: An expression for that event's key.
  days: How long to wait, as a number or an expression.
  remind_days: How long before the deadline the customer is reminded. By default, a quarter of `days`.
  status: Said when the customer asks how it stands. It also sees `deadline`.
  reminder: Said before the deadline. It also sees `deadline`.
  lapsed: Said when the deadline has passed. It also sees `deadline`.
Allowance:
  name: Writes that give the same name share the allowance.
  amount: An expression for what this write counts for.
  currency: An expression for its currency's code. Each currency is counted apart.
  limit: An expression for the most that a customer may have without staff.
  days: How long a write counts.
  tag: An expression for a name under which flows see this amount in `tag_totals`.
  spent_by: The call that pays, if the write has several. The amount is given back if the task ends before it.
Check:
  tool: A tool that only reads.
  args: An expression for each argument. They also see `proposal_id`.
  shows: An expression over `result` that holds if the write took effect.
Each:
  each: A parts slot that an earlier step asks for.
  as: The name under which the inner steps see one unit.
  steps: Taken once for each unit.
  into: The name of the list of results, for later steps.
Scenario:
  customer: Who is talking. By default, the demo customer.
  anonymous: The customer is known only by a channel's id.
  settings: Settings for this scenario, in lower case and without HANDRAIL_.
  terms: Values for terms, in place of the pack's. `hours` sets the opening hours.
  turns: What happens, and what must then be true.
  goal: What the customer wants, in prose. With `handrail simulate`, a model plays them.
  shop: Changes to the demo backend's data, made before the goal is played.
  happen: One of the demo's happenings, repeated once the customer has finished.
  writes: All the writes that the goal must result in.
  facts: What the customer must be told. A list gives several forms, of which one will do.
  handoff: Whether the goal must end with staff. With null, either will do.
WriteCall:
  tool: The tool's name.
  arguments: Those that are compared. A text may be given as `contains`, with a list of its parts.
Exchange:
  terms: Terms that the lead changes before the turn. They hold for the rest of the scenario.
  shop: Changes to the demo backend's data, made before the turn.
  say: The customer's message. With several wordings, the scenario is played once for each.
  choose: Taps the choice whose label contains this.
  photos: How many photos the customer attaches.
  staff: What a member of staff does.
  wait: Seconds to let pass.
  wait_days: Days to let pass, on the virtual clock.
  happen: One of the demo's happenings. Its events are delivered.
  event: An event from the shop, with nothing behind it.
  reply: Each must be in the reply.
  never: None may be in the reply.
  choices: Each must be in a label that the turn offers.
  state: Part of the conversation's snapshot.
  write: Part of the one write that the turn makes. Without it there must be none.
ShopEvent:
  name: The event's name.
  key: What it is about, such as an id.
Edit:
  where: Every object that has these fields is changed.
  set: The fields to set.
Examples:
  flows: How customers ask for each flow in this language, by its name.
  chat: How customers make each kind of small talk, by its name.
  slots: How customers give each text slot's value, by its name.
  questions: Examples of messages that should go to the knowledge and start no flow.
  remarks: Examples of clauses that ask for nothing.
  banned: What sends a message straight to staff. Each is a plain phrase, or lists of phrases with one of each in a clause.
  synonyms: Lists of words that mean the same. Lists that start with the same word are joined across languages.
Said:
  examples: Messages as customers type them.
Request:
  verbs: The flow's action, as a customer names it.
