# English. Every language's file has these sections and names.

about:
  name: English  # in the language itself
  english_name: English
  parser: en  # the local parser of dates, amounts and the like: en or zh. Any other language leaves this out.

# Babel writes dates, amounts, plurals and lists as the language does. Digits are always 0 to 9.
formats:
  # Leave these three out unless Babel's way is wrong for you. The first two are CLDR date patterns.
  day: EEE d MMM
  day_with_year: EEE d MMM y
  lists_as: en-GB  # the locale whose lists to use; this one has no comma before "and"
  # Counted things, as in "2 × Kettle (red), 1 × Lamp".
  unit: "{count} × {name}"
  unit_details: "{unit} ({details})"
  between_units: ", "
  # Words, in lower case, that mark a short number as an id, as in "booking no. 2". This may be left out.
  before_id: [no., number]

# What the engine says in every pack, as Jinja templates. A pack's own `wording` replaces entries by name.
# A translation shows the same values. `title` is a flow's name, such as "refund", and may be of any gender.
# A word that the customer is told to reply, such as "yes" or "never mind", must be one that this file reads.
# Right-to-left text needs no direction marks: the engine puts them around ids and amounts. The filters are:
#   {{ count | plural(one='# day', other='# days') }}  the forms are CLDR's: zero, one, two, few, many and other
#   {{ names | listed }} and {{ names | listed('or') }}  "a, b and c", and "a, b or c"
#   {{ deadline | day }}  "Tue 5 Jan"
wording:
  rephrase: Sorry, I didn't follow. Could you put it another way? You can also ask for a human.
  stuck: Sorry, I'm not getting there. You can ask for a human, or say "never mind".
  chat: I'm here whenever you need something.
  noted: Thanks, I've noted that.
  photo: Thanks, I've saved your photo for our team.{% if not busy %} I can't see pictures myself, so please tell me what you need.{% endif %}
  photo_attach: You can add one with the button beside the message box.
  photo_send: You can send it as your next message.
  photo_none: I can't send a photo
  photo_waived: All right. With no photo, a colleague will look at this request before it goes ahead.
  greeting: Hello, I'm an AI assistant. How can I help? You can ask for a person at any time.
  queued: I've also noted {% for it in requests %}{{ '' if loop.first else ' and ' if loop.last else ', ' }}the {{ it.title }}{% if it.fallback %} (with a {{ it.fallback }} if that can't be done){% endif %}{% endfor %}. We'll get to {{ requests | length | plural(one='it', other='them') }} right after this.
  next: "About the {{ title }}:"
  fallback: All right, if that can't be done I'll offer a {{ fallback }}.
  choose: Reply with a number, or describe it.
  choose_several: Reply with one or more numbers, such as "1, 2", or describe them.
  left_out: (I've left out {{ count }} that can't be chosen. If the one you want isn't listed, describe it and I'll say why.)
  line_or_id: 'Do you mean #{{ number }}, or line {{ number }}, which is #{{ other }}? Please reply "#{{ number }}" or "#{{ other }}".'
  no_such_number: There is no such number. Please choose from 1 to {{ count }}.
  stale_choice: That choice is no longer on offer, so tapping it did nothing.
  crossed: That answer crossed with a newer message of mine, so I haven't acted on it.
  known: "Or choose one of these:"
  did_you_mean: "{% if words %}About “{{ words }}”, did{% else %}Did{% endif %} you mean one of these?"
  later: I've noted “{{ words }}”, and will come to it right after this.
  shall_i: Would you like me to start that for you?
  help: "I can answer questions, and I can help with these:"
  sorry: I'm sorry about this. Would you like a colleague to take over?
  agree: Yes, go ahead
  decline: No, never mind
  all_of_these: All of these
  none_of_these: None of these
  no_thanks: No, thanks
  person: Talk to a person
  carry_on: No, carry on
  what_can_you_do: See what I can help with
  more: (and {{ count }} more)
  older: (These are only the recent ones. For an older one, please give me its number.)
  confirm: Reply "yes" to go ahead, or tell me what to change.
  yes_or_no: Just to be sure, reply "yes" to go ahead, or "never mind" to leave things as they are.
  not_yet: "Nothing has been done yet about the {{ title }}. To go ahead, I need a \"yes\" on its own, in reply to this message."
  still_wanted: I haven't made the {{ title }} yet. Do you still want it? Reply "yes" to go ahead, or "never mind" to drop it.
  not_understood: "Sorry, I didn't follow that, so I haven't gone ahead with this:"
  declined: All right, nothing has been changed. What should be different? Say "never mind" to drop it.
  cancelled: All right, I've dropped the {{ title }}. Nothing was changed.
  dropped_for: All right, I've dropped the {{ title }} for {{ record }}.
  dropped_one: All right, I've dropped this latest {{ title }} request.
  turned_down: All right, I won't go ahead with the {{ title }}{% if record %} for {{ record }}{% endif %}.
  still_open: "Your earlier {{ earlier }}{% if record %} ({{ record }}){% endif %} {{ {'filed': 'is still waiting for a colleague, and goes ahead if they approve it. To stop it, ask for a human', 'unknown': 'may have gone through, and a colleague is still checking'}[waits_for] or 'is a separate request, and is still in progress' }}."
  another: If you want a separate {{ title }}, please ask again and say what it is for.
  blocked: I can't start a new {{ title }} yet. An earlier {{ earlier }}{% if record %} ({{ record }}){% endif %} may have gone through, and a colleague is still checking.
  busy: I can't start the {{ title }} yet, because another of your requests is still being carried out.
  ask_later: Once that is settled, please ask again if you still need to.
  working: I'm still working on your {{ title }}, and will tell you as soon as I know how it ended.
  nothing_open: There's nothing waiting on you right now. Is there anything else I can help with?
  still_filed: All right. I haven't changed anything that is waiting for a colleague. Do you want to withdraw it?
  withdraw: "Withdraw: {{ summary }}"
  keep_filed: No, keep it
  kept_filed: All right, it is still waiting for a colleague. I'll tell you how it ends.
  recalled: You took back a message, so I won't act on it.
  recalled_too_late: You took back your yes, but I had already sent the {{ title }}. To undo it, please ask for a human.
  ask_again: Just ask again if you still want it.
  cannot_stop: To stop an earlier request, or undo something that is already done, please ask for a human.
  correction: I'm sorry, what we told you earlier was wrong.
  too_many: Let's finish what's open first, then please ask me about the {{ title }} again.
  reminder: Your {{ title }} is still waiting for you. Reply "yes" to go ahead.
  expired: The {{ title }} wasn't confirmed in time, so nothing was changed. Just ask again if you still want it.
  changed: Something changed just now, so I haven't gone ahead. Please take another look.
  filed: Your {{ title }} request has been filed for a colleague to review. I'll tell you how it ends.
  partly: "Only part of your {{ title }} has been carried out. This has not: “{{ rest }}”{% if reason %} Reason: {{ reason }}{% endif %}"
  rest_filed: A colleague will decide on that part, and I'll tell you how it ends.
  part_done: "This part of your {{ title }} did go through: “{{ part }}”"
  part_unknown: "I can't tell whether this part of your {{ title }} took effect: “{{ part }}” A colleague will check; please don't submit it again."
  taken: I can't start a new {{ title }} for that, because it is part of your earlier {{ earlier }}{% if record %} ({{ record }}){% endif %}.
  wait_status: Your {{ title }} has begun, and is waiting for its next step. It stays open until {{ deadline | day }}.
  wait_reminder: Your {{ title }} is still waiting for its next step, and lapses on {{ deadline | day }}.
  wait_lapsed: I'm sorry, time ran out for your {{ title }} on {{ deadline | day }}.
  already_filed: That {{ title }} is already with a colleague. I'll tell you how it ends.
  rejected: I'm sorry, your {{ title }} request was not approved, and nothing was changed. You can ask for a human to discuss it.
  rejected_because: "Our colleague says: {{ reason }}"
  approval_expired: I'm sorry, your {{ title }} request wasn't reviewed in time, and nothing was changed. You can ask again, or ask for a human.
  failed: "I'm sorry, the {{ title }} didn't go through, and nothing was changed.{% if reason %} Reason: {{ reason }}{% endif %}"
  unknown: Our system didn't answer, so I can't tell whether the {{ title }} took effect. A colleague will check; please don't submit it again.
  unclear: Our system's answer wasn't clear, so I can't tell whether the {{ title }} took effect. A colleague will check; please don't submit it again.
  confirmed: I've checked again, and your {{ title }} did go through.
  after_all: "I'm sorry, I must correct what we told you: your {{ title }} did go through after all. Please don't submit it again. I've told a colleague."
  refused: "I'm sorry, I can't go on with the {{ title }}. Reason: {{ reason }}"
  settled: A colleague has checked, and your {{ title }} did go through.
  outage: Sorry, I can't reach our system right now, and nothing was changed. Say "continue" in a moment to try again, or ask for a human.
  answer: "Q: {{ question }}\nA: {{ answer }}"
  excerpt: "Here is an excerpt from our documents:\n“{{ passage }}”\nSource: {{ source }}"
  no_answer: I don't have a reliable answer to that, so I'd like a colleague to check.
  passed_on: I can't help with {% if words %}“{{ words }}”{% else %}that{% endif %} myself, so I've passed it to a colleague{% if back %}, who will reply from {{ back }} ({{ timezone }}){% else %}, who will reply here{% endif %}. I can still help with anything else.
  you_asked: "You asked: “{{ words }}”"
  unclear_date: I couldn't tell which day you mean. Please give the month and the day.
  unclear_amount: I couldn't tell what amount that is. Please write it in plain digits, such as 45000.
  other_currency: Our prices are in {{ currency }}. Please give the amount in {{ currency }}.
  unclear_address: I couldn't make out a whole address. Please send it on its own, with the number, street, town and postcode.
  address_missing: "{% if address %}So far I have: {{ address }}\n{% endif %}What is the {{ fields | listed }}?"
  address_as_written: Use the address as it is
  address_unknown: I don't have that address.
  address_name: Recipient
  address_phone: Phone
  address_line1: Street
  address_line2: Apt or unit
  address_city: City
  address_region: State
  address_postcode: Postcode
  address_country: Country
  bad_phone: That doesn't look like a whole phone number. Please check it.
  unclear_number: I couldn't tell how many you mean. Please give one whole number, such as 2.
  out_of_range: I can't take {{ value }}. It must be {% if max is none %}at least {{ min }}{% elif min == max %}{{ min }}{% else %}from {{ min }} to {{ max }}{% endif %}.
  no_room: I'm sorry, the limit has been reached, so I can't go on with the {{ title }}.
  unclear_time: I couldn't tell what time you mean. Please give one time, such as 6:30pm.
  am_or_pm: I couldn't tell if that is am or pm. Please give the time again, such as 6pm or 18:00.
  bad_email: I couldn't make out one whole email address. Please check it.
  unclear_yes_no: Please answer yes or no.
  day_or_month: I couldn't tell the day from the month. Please name the month, as in 4 March 1989.
  no_year: Please give the date with its full year, as in 4 March 1989.
  not_past: "{{ value }} is still to come, and I need a date in the past."
  not_future: "{{ value }} has passed. Please choose today or a later day."
  whose: Which of these is {% if value is string or (value is number and value is not boolean) %}“{{ value }}”{% else %}that change{% endif %} for?
  too_long: Sorry, that is too long for me to take. Please keep it under 500 characters.
  no_value: Sorry, I couldn't read that. Please put it in a few words.
  verify: To protect your details, please give me a reference number and the phone number or email on it.
  verify_again: Please send the phone number or email again. If the reference number was wrong, send the right one with it.
  verify_failed: Those details don't match our records.
  locked: This chat was locked while you were away. If it isn't yours, choose End chat to start your own.
  locked_other: Those details are for a different customer than this chat. Choose End chat to start your own.
  locked_out: I can't check any more details today. Please sign in, or choose End chat and ask for a person in a new one.
  locked_outage: I can't check those details just now. Please write again in a moment.
  while_away: "We couldn't reach you on {{ day | day }} with this:"
  unlocked: Thank you. Your chat is open again.
  handoff: "{% if back %}I've passed this to our team. They're away now and will be back on {{ back }} ({{ timezone }}).{% else %}I've passed this to a colleague, who will take it from here.{% endif %}"
  day_and_time: "{{ weekday }}, {{ day }} at {{ time }}"
  amounts: "{{ amounts | join(' or ') or 0 }}"
  opening_hours: >-
    {% if not open %}at all hours{% else %}{% if every_day %}every day{% else %}{{ days | map('join', ' to ') | join(', ') }}{% endif %}
    from {{ open }} to {{ close }}{% if breaks %}, except {{ breaks | map('join', ' to ') | join(' and ') }}{% endif %}{%
    if holidays %} (closed {{ holidays | map('join', ' to ') | join('; ') }}){% endif %}{% endif %}
  back_with_ai: Our colleague has passed you back to me, so I'll carry on helping you. You can ask for a human again at any time.
  handed_back: I'm sorry, a colleague couldn't join just now, so I'll carry on helping you. You can ask for a human again at any time.
  closed_task: Your {{ title }}{% if record %} for {{ record }}{% endif %} was not carried out.
  talked_over: Since you have talked with a colleague, I've closed the {{ title }} request{% if record %} for {{ record }}{% endif %} that you began with me. If you still need it, just ask.
  closed_by_staff: A colleague closed your {{ title }} request{% if record %} for {{ record }}{% endif %}, so it was not carried out.
  closed: I'm sorry, we had to close this conversation. If you still need help, please write again.
  waiting: "{% if back %}We have your message. Our team will be back on {{ back }} ({{ timezone }}).{% else %}Sorry to keep you waiting. We have your message, and a colleague will reply as soon as they can.{% endif %}"
  done: Your {{ title }} is done.
  # A mail's first and last lines, and its subject if the customer's had none.
  letter_greeting: "Hello,"
  letter_greeting_named: "Hello {{ name }},"
  letter_closing: "Kind regards,\n{{ shop }}"
  letter_subject: "Your message to us"
  # These are said only in a mail.
  letter_proposal: "Here is what I will do, once you agree:"
  nothing_to_confirm: "Your reply has changed nothing, because I have no request of yours to confirm. Only the person who made a request can confirm it, by replying to our email from the same address."
  typed_address: "To protect your details, I can only go by the address that an email comes from, and not by one that is written in it."
  nearest: "This is the nearest answer I have to “{{ words }}”:\n{{ entry }}\nIf that isn't it, reply and ask for a person, and a colleague will answer."
  # In a mail, each of these takes the place of the entry that it is named after.
  photo_attach_by_letter: You can attach it to your reply.
  crossed_by_letter: I couldn't be sure which question you were answering, so I haven't acted on that. Please answer by replying to this email.
  verify_by_letter: To protect your details, please reply with your order or reference number.
  verify_failed_by_letter: "I can't match that number to this email address."
  verify_again_by_letter: "Please check the number. If you ordered with another address, please write to us from that one. You can also ask for a person."

# What the widget itself says. {name} stands for a value, and keeps its English name. There are no filters or
# plurals here, so word a sentence to suit any number. Keep buttons short: the panel is as narrow as a phone.
widget:
  launcher:  # the round button that opens the panel. Only a screen reader says the first three.
    open: Open chat
    unread: Open chat, {count} unread
    close: Hide chat
    broken: The chat couldn't load. Please reload the page.
  title: Customer service
  assistant: AI assistant
  team: Support team
  you: You  # names the customer as a message's writer
  aiHere: You're chatting with an AI
  called: Waiting for a person to join
  joined: "{name} has joined"
  joinedUnnamed: A person has joined
  chattingWith: You're chatting with {name}
  chattingWithUnnamed: You're chatting with a person
  working: The AI assistant is working
  close: Close chat
  end: End chat
  endQuestion: End this chat? It will be cleared from this browser, with anything you haven't sent.
  keepChatting: Keep chatting
  ended: The chat has ended
  earlier: Earlier conversations
  earlierNone: You have no earlier conversations
  earlierGone: This conversation is no longer kept
  earlierFailed: That couldn't be loaded. Please go back and try again.
  loading: Loading…
  readOnly: To write to us, go back to the chat
  backToChat: Back to the chat
  backToList: Back to the list
  locked: This chat is locked, because it was idle. If it isn't yours, choose End chat.
  conversation: Conversation
  latest: Go to the latest message
  today: Today
  suggestions: Suggestions
  choices: Choices
  address: Address
  newAddress: Fill in a new address
  useAddress: Use this address
  chosen: Continue with these  # under a list in which several are ticked
  message: Message
  write: Write a message…
  writeOrChoose: Choose, or type here…
  writeChange: Or tell me what to change…
  send: Send
  tooLong: That is {length} characters, and a message can have {most}.
  sending: Sending…
  offline: Not sent
  limited: "Not sent: too many messages. Wait a moment"
  rejected: This message couldn't be accepted
  retry: Retry
  remove: Remove
  lost: Connection lost. Reconnecting…
  refused: Your sign-in has expired or isn't valid. Reload the page, or sign in again, to chat.
  elsewhere: The account changed in another tab. Reload this page to chat.
  reload: Reload
  confirm: Yes, go ahead
  cancel: No, never mind  # not "Cancel", since the card may ask about cancelling an order
  proposal:  # the heading of the card that says what will be done
    open: Please confirm
    repeated: Shown again below
    filed: Waiting for our team's review
    working: In progress
    waiting: Begun, and waiting for the next step
    partly: Only partly carried out
    done: Done
    failed: Didn't go through
    unknown: Our team is checking the result
    dropped: Not carried out
    over: Closed
  source: Source
  attach: Attach a photo
  photo: Photo
  enlarge: Enlarge the photo
  removePhoto: Remove the photo
  photoGone: Photo unavailable
  photoType: "Please choose a photo in one of these formats: {types}."
  photoSize: That photo is over the limit of {megabytes} MB.
  photoCount: A message can have {most} photos.
  photoLimited: Too many photos for now. Please try again later.
  photoFailed: The photo couldn't be uploaded. Please try again.
  rate: How did we do?
  scores: [Very poor, Poor, Okay, Good, Excellent]
  score: "{score} of 5: {name}"
  comment: Anything to add? (optional)
  sendRating: Send rating
  rated: Thank you for your feedback
  ratingFailed: Your rating wasn't sent. Please try again.
