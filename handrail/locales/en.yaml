# English. Every language's file has these sections and names.

# What the engine says in every pack, as Jinja templates. A pack's own `wording` replaces entries by name.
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
  queued: I've also noted {% for it in requests %}{{ '' if loop.first else ' and ' if loop.last else ', ' }}the {{ it.title }}{% if it.fallback %} (with a {{ it.fallback }} if that can't be done){% endif %}{% endfor %}. We'll get to {{ 'them' if requests | length > 1 else 'it' }} right after this.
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
  address_missing: "{% if address %}So far I have: {{ address }}\n{% endif %}What is the {{ fields[:-1] | join(', ') }}{{ ' and ' if fields[1:] }}{{ fields[-1] }}?"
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

# What the widget's panel itself says. {name} stands for a value.
widget:
  title: Customer service
  assistant: AI assistant
  team: Support team
  you: You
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
  chosen: Continue with these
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
  proposal:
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

# Every phrase that a reply to a proposal may be made of, by kind. None can deny, defer, count, choose or set a
# condition. Spaces, commas and apostrophes do not count. Keep it short: a missed yes costs one more question.
consent:
  # Assent to the action, whatever was said before.
  clear: [
    "yes", "y", yeah, yea, yep, yup, confirm, confirmed, i confirm, agree, agreed, i agree, approve, approved,
    i approve, go ahead, go ahead then, go for it, proceed, do it, do that, do so, please do, submit,
  ]
  # Assent if it directly answers the proposal, and otherwise only an acknowledgement.
  bare: [
    ok, okay, ok then, k, kk, sure, alright, all right, correct, thats correct, that is correct, thats right,
    that is right, exactly, absolutely, definitely, certainly, of course, sounds good, that sounds good, looks good,
    that works, im sure, i am sure, works for me, 👍, 👌, ✅,
  ]
  # Thanks, praise and "now". They may follow a clear yes, but turn a bare one into mere politeness.
  thanks: [
    now, thanks, thank you, thx, ty, cheers, many thanks, so much, very much, a lot, for your help, appreciate it,
    great, perfect, good, fine, nice, cool, awesome, excellent, wonderful, lovely, brilliant, thats great,
    that is great, thats perfect, that is perfect, thats fine, that is fine, thats good, that is good, sounds great,
    sounds perfect, sounds fine, looks great, looks fine, would be great, 🙏, 😊, 🙂,
  ]
  # The trouble has gone, or the customer is leaving. No reply with one of these is a yes.
  relief: [
    it works, it works now, works now, its working, its working now, its fine, its fine now, fine now, its ok,
    its okay, ok now, okay now, good now, all good, im good, im all good, im fine, im ok, all set, im all set,
    sorted, fixed, found it, thats all, bye, goodbye, oh,
  ]
  # Assent that scoffs, shrugs or asks, or its words used in another sense.
  doubt: [yeah right, yeah yeah, please correct, correct it, correct that, cancel the cancellation]
  # After a verb this urges the action on. After assent it only supposes.
  suppose: []
  # A reply that ends in one of these is unfinished.
  link: [and, then, the, my, with, lets]
  # These count for nothing.
  filler: [please, pls, it, that, them, you can, for me, to me]
  # Calling the request off, where cancelling is not itself the action.
  abort: [cancel]

# What else a longer yes may be made of, beside the phrases above and the summary's own words. It is consent only
# if a model agrees too. A phrase that is listed here loses its kind above.
longer_consent:
  clear: [
    confirming, i accept, i authorize, i authorise, i consent, you have my approval, you have my confirmation, yess,
    yesss, ya, yah, aye, yessir, yeh, yas, yes indeed,
  ]
  # Openings that are as explicit as a yes, but count only at a proposal's first showing.
  affirm: [
    correct, thats correct, that is correct, thats right, that is right, exactly, absolutely, definitely, certainly,
    of course, thats it, that is it, thats the one, that is the one, indeed, affirmative, spot on, all correct,
    you got it, you bet, sure thing, bang on, quite right, very well, thats the plan, that is the plan,
    is right, are right,
  ]
  # Telling us to act.
  go: [
    do this, process, put it through, put that through, put them through, make it happen, get it done, go through with,
    move forward, carry it out, complete, finalize, finalise, make the change, make that change, make the changes,
    lets go, good to go, lock it in, go on, submit the request, process the request, sort it out, get it sorted,
    take care of it, issue, start, started, initiate, arrange, set it up, set that up, handle, finish, execute, apply,
    push it through, run it, put it in, through, processed, submitted, wrap it up, ahead, green light, the go ahead,
    my go ahead, authorize, authorise, accept, accepted, approval, confirmation, consent, permission, save, make it so,
    good to proceed, place the request, with the request, confirm the request, go right ahead, right ahead, put,
    get that done, get this done, get it going, get that going, get it moving, get the ball rolling, push, move ahead,
    go forward, carry out, carry that out, follow through, send it through, send that through, sort, sort that, set up,
    lock that in, finalized, finalised, place it, file it, make that happen, deal with it, look after it, see to it,
    do the needful, do what you said, sign off, hit it, run with it, go with that, go with it, get on with it, crack on,
    fire away, processing, proceeding, going ahead, save it, take it from here,
  ]
  thanks: [
    good, happy with, happy to, im happy, i am happy, appreciated, much appreciated, i appreciate, appreciate,
    really appreciate, thank u, tysm, thanks again, thank you again, a bunch, a million, for helping, for the help,
    for all your help, for your assistance, for your time, for your patience, for the quick help, for being so quick,
    for sorting, for sorting it out, for sorting this out, for sorting that out, for handling, for taking care of,
    for checking, youve been, you have been, youre, help, helping, helpful, assistance, support, service, response,
    reply, quick, quickly, fast, prompt, promptly, speedy, easy, simple, smooth, painless, patience, patient, kind,
    grateful, thankful, glad, pleased, sorting, handling, arranging, organising, organizing, fixing, making this,
    making it, making that, doing this, doing that, setting that up, setting it up, looking into, dealing with,
    explaining, clarifying, in advance, a ton, loads, tons, heaps, ta, tks, thanx, thnx, regards, best regards,
    kind regards, a star, a lifesaver, the best, take care, have a lovely day, have a wonderful day, your day, enjoy,
    ideal, suits me, splendid, terrific, superb, sweet, perfectly, beautiful, a big help, catching, spotting, updating,
    getting, walking me through, the trouble, pleasure, effort, efficient, hassle free, friendly, swift, speedily,
    taking care of, good work, great work, good job, great job, thanks heaps, bless you, right on, happy, content,
    satisfied, comfortable, okay with, ok with, fine with, good with, fair, reasonable, totally fine, no issues,
    no issue, not a problem, cant wait, look forward to it, for everything, amazing, fantastic, super, kindly, mate,
    have a good day, have a nice day, have a great day, have a good one, no problem, no worries, all good, bye, goodbye,
    thats all, that is all, thats all i need, thats everything, that will be all, thatll be all, acceptable, fine by me,
    fine with me, by me, with me, works, sounds right, looks right, 😀, 😄, 😁, ☺, ❤, 🎉, 🙌, accurate, matches, match,
    checks out, in order, all in order, got it, got it right, got that right, got everything right, have it right,
    nailed it, precisely, makes sense, clear, all clear, deal, no objections, nothing else, nothing to change,
    no changes, no changes needed, thats all for today, covers it, covers everything, sums it up, thatll do, does it,
    do nicely, does the trick, im good with, im fine with, im ok with, im okay with, i am good with, i am fine with,
    i am ok with, i am okay with, on board, no complaints, no concerns, no questions, no more questions,
    no further questions, no doubt, no hesitation, nothing more, nothing to add, nothing needs changing, as expected,
    looking forward to it, looking forward, excited, delighted, love it, love that, would love, id love that, neat,
    grand, ace, fab, fabulous, marvellous, marvelous, top notch, yay, woohoo, phew, wow, lol, haha, well done, nicely,
    "true", valid, agreeable, suits, you rock, legend, champ, gem, dear, friend, team, guys, folks, buddy, again for,
    once again, thank you once more, thankyou, thanku, thank, sincerely, truly, greatly, hugely, immensely,
    appreciation, gratitude, thanks in advance, obliged, understanding, turnaround, attention, care, responding,
    replying, assisting, resolving, processing this, solving, working on, being there, bearing with me,
    putting that together, laying it out, confirming the details, the confirmation, have a good evening,
    have a nice evening, have a great weekend, have a good weekend, have a nice weekend, have a great one,
    have a great rest of your day, good day, all the best, see you, will work, would work, works out, adds up, lines up,
    🤗, 💯, 😃, 🥰, ✔,
  ]
  filler: [
    it over, as youve,
    i, im, i am, id, ill, i will, i would, i do, we, the, this, those, these, they, its, it is, thats, that is, this is,
    that one, this one, the one, ones, all right, just do, very, really, totally, so, then, lets,
    let us, you may, feel free to, be, would be, will be, get, have it, do, make, make it, looks, look, sounds, as is,
    as it is, as shown, as described, as stated, as listed, as proposed, as written, as summarized, as summarised,
    as discussed, as requested, as above, as planned, like that, as you said, as you described, as you have it, above,
    listed, shown, summary, details, all the details, all details, all of that, all that, its all, thats all correct,
    thats all right, that all, it all, all looks, everything is, everything looks, everythings, everything sounds,
    what i want, what i wanted, what i need, what i asked for, what i meant, what id like, id like that, i want that,
    i would like that, want to, like to, wish to, ready to, right away, straight away, asap, as soon as possible, item,
    amount, total, price, the change, that change, this change, difference, understand, understood, me, you, your,
    youve, ive, i have, being, such, much, quite, all your, all the help, for all the, all sounds, all seems, all fine,
    all ok, all accurate, all is, is all, are all, all of this, all of the details, all the info, all the information,
    seems, seem, appears, checked, double checked, reviewed, ive read, i have read, i read, carry on, continue, what i,
    what im, what ive, what you, what youve, what we, asking for, asked for, looking for, hoping for, asked,
    where it should go, where i want it, where they should go, where i live, wanted, needed, expected, meant,
    had in mind, those details, it was, been, here, info, information, proposal, plan, on my end, from me, on my side,
    from my side, on my behalf, hereby, fully, completely, certain, positive, ready, the one i want, the ones i want,
    the one i wanted, the one i meant, what i was after, what i requested, what i said, what we discussed,
    what i needed, how i want it, just what, just as, just like, just the way, just go, as you, as outlined,
    as mentioned, as specified, as set out, as quoted, as agreed, as suggested, as it stands, exactly as, described,
    mentioned, proposed, outlined, stated, said, wrote, written, summarized, summarised, requested,
    whenever youre ready, when you can, by all means, plz, sir, maam, it is then, there you go, because, since, "100%",
    for sure, one hundred percent, theyre, they are, on there, in there, on here, of those, of these, of them, of it,
    of that, of this, all of those details, all those details, all these details, all the above, all of the above,
    every detail, detail, each detail, particulars, figure, figures, numbers, sum, description, recap, listing, what is,
    whats shown, whats listed, whats there, youve got, you have, youve put, laid out, set out, noted, explained,
    specified, indicated, given, gave, gave you, told you, provided, quoted, offered, suggested, discussed, planned,
    written there, stands, as it, as we, as i, as per, per, according to, in line with, based on, indeed so,
    absolutely sure, certainly do, surely, honestly, simply, entirely, altogether, officially, formally, gladly,
    happily, ive decided, decided, decision, final, my final answer, my mind is made up, i still, still want to, i wish,
    intend to, i can confirm, i can see, i see, i know, aware, i understand, thatd, thatd be, itd be, thatll, that will,
    that would, for us, us, our, at your earliest convenience, at your convenience, as soon as you can,
    whenever you can, immediately, at once, go on and, feel free, you are free to, youre good to, it is all,
    that is all correct, that is all right, thats all good, thats all fine, thats all accurate, that is all good,
    that is all fine, hi, hello, hey, ah, um, product, right item,
  ]
  # These end a thing's name in a summary.
  joint: ["on", of, in, at, my]
  and: [and, "&", "+"]
  # A clause that opens with one of these is a question.
  is: [is, are, right]
  # These need an action beside them: "it's good now" is relief.
  now: [now, right now]
  # The reason's label in a summary, and what marks the value that a change replaces.
  reason: [reason]
  former: [from, current, this replaces]
  # What follows one of these is the result of a change, or is what the customer wants to have.
  toward: [to, for, into, with, →]
  wants: [want, like, need, take, send, sent, ship, shipped, deliver, delivered, use, go with]
  target: [
    there, the new, my new, to my new, that new, this new, that address, this address, the updated, the replacement,
    the corrected, new one, new ones, that location,
  ]
  # Words for any change. They need its result beside them.
  change: [
    change, changed, switch it, switch them, switch to, switch the, update, move, instead, make the switch, the switch,
    trade, updated, modify, amend,
  ]
  # This may not stand before words of the reason: "the right side" is not "the left side".
  right: [the right]
  # This counts only among thanks: "refund it today" sets a condition.
  today: [today]
  # This needs an amount before it.
  back: [back]
  # What follows is the value that is replaced.
  rather: [instead of, rather than, in place of]
  # These need the proposal to have one of each thing: "just the keyboard" may be one of two.
  just: [just]
  # These may mean that the trouble has gone, so the reply must also tell us to act.
  settled: [
    all set, im all set, done, sorted, its fine, it is fine, its ok, its okay, it is ok, it is okay, its good,
    it is good, im good, i am good, im fine, i am fine, im ok,
  ]
  # These need an option beside them.
  aspect: [size, color, colour, version, model, switch, switches, variant, option, style]
  # Counts must be the summary's. `whole` needs a summary that says so too.
  a: [a, an]
  one: [one]
  two: [two]
  both: [both, the two, these two, those two, the pair]
  three: [three]
  four: [four]
  five: [five]
  all: [all, each, items]
  whole: [whole, entire, everything, the lot]
  # What may be added to a flow's verb.
  endings: [ed, led, ped, ing, ling, ping]
  # These count only inside a longer phrase of the summary.
  quoted: [same, less, already, wrong, too, top, or, other, another, different]
  # Denials, conditions and questions. Unknown words fail anyway: these are the ones that a reason may hold, or that
  # known words could make.
  veto: [
    just one, just 1, just the one,
    "no", not, never, dont, doesnt, didnt, isnt, wasnt, wont, cant, cannot, without, but, if, unless, only, except,
    is it, is that, is this, are they, do i, do we, need to, want to confirm, like to confirm the details,
    confirm the details, correct the, correct my, to my, a new, im happy with it, take it back, take that back,
    one more, you can pay, will confirm, i will confirm, ill confirm, change the reason, update the reason, you pay,
    can you, do you, are you, have you, you are sure, youre sure, is everything, i already, ive returned, ive cancelled,
    the plan is, change the plan, change the details, change the amount, ill do, i will do, ill cancel, ill return,
    ill change,
  ]

# Words that a reply may use for one another when it restates a summary.
alike: [
  [usd, $, dollar, dollars, bucks], [eur, €, euro, euros], [gbp, £, pounds], [s, small], [m, medium], [l, large],
  [street, st], [avenue, ave], [road, rd], [apartment, apt], [drive, dr], [lane, ln],
  [refund, money back, send it back, send them back, reimburse, reimbursement],
  [address, delivery address, shipping address], [order, order number],
  [more, extra, pay, paying, charge],
  [less, refund the difference], [same price, no price difference, no extra cost, no extra charge],
]

# Messages that need no reader: each is made wholly of one kind of phrase, with any fillers. Punctuation does not
# count. Of several kinds in one message, the last in this section wins.
set_phrases:
  filler: [
    please, pls, plz, ok, okay, oh, um, well, sorry, just, then, now, actually, there, again, team, sir, great,
    cool, perfect, got it, "no", nah, so much, very much, a lot, for your help, for the help, for now, for today,
    on second thought,
  ]
  other: [lol, haha, hahaha, hmm]
  greeting: [
    hi, hii, hello, hey, hiya, howdy, greetings, good morning, good afternoon, good evening, anyone there,
    is anyone there, are you there,
  ]
  thanks: [thanks, thank you, thank u, thx, ty, cheers, many thanks, much appreciated]
  bye: [bye, goodbye, good bye, see you, good night, thats all, that is all, nothing else]
  identity: [are you a bot, are you a robot, are you human, are you a human, are you real]
  help: [help, menu, options, what can you do, what can you help with]
  continue: [continue, resume, carry on, go on, keep going, try again, retry]
  cancel: [
    never mind, nevermind, nvm, forget it, forget about it, forget that, forget i asked, drop it, leave it, skip it,
    scratch that, dont bother, abort, quit, leave it as it is, ill keep it, keep it,
  ]
  person: [
    human, a human, agent, an agent, live agent, human agent, operator, representative, real person, a real person,
    person, talk to a human, talk to a person, talk to an agent, talk to someone, speak to a human,
    speak to a person, speak to an agent, speak to someone, i want a human, i need a human,
    i want to talk to a human, i want to speak to a human, let me talk to a human, let me speak to a human,
    can i talk to a human, can i speak to a human, can i talk to a person, i want to talk to a person,
    i want to speak to a person, get me a human,
  ]

knowledge:
  # A message is not taken for an entry's question if only one of the two has such a word. No apostrophes.
  negations: ["no", not, never, without, cannot, cant, dont, doesnt, didnt, isnt, arent, wasnt, hasnt, havent, wont, unable]

address_fields:  # what customers call each field of a postal address
  name: [recipient, recipient name, recipient's name, name, addressee]
  phone: [phone, phone number, telephone, mobile, contact number]
  line1: [street, street address]
  line2: [apt or unit, second line, address line 2]
  city: [city, town]
  region: [state, province]
  postcode: [postcode, post code, postal code, zip, zip code, zipcode]
  country: [country]

# The words that may stand around a list number, as in "the second one please".
list_numbers:
  around: [the, one, ones, number, option, and, please, thanks, its]

# A reply that consent reads as a no, and that has only these words, says nothing more.
refusals:
  abort: [cancel]
  "no": [
    "no", nope, nah, "n", not, yet, now, "yes", ok, please, thanks, thank, you, thats, is, that,
    this, it, wrong, incorrect, right, correct, sure, dont, do, i, want, go, ahead, confirm,
    actually, sorry, stop, wait, hold, "on", hang, a, moment, second, one, let, me, think,
  ]
