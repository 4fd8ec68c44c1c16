# English: the words that are read in a customer's message. What is said is in ../en.yaml.
# A section that is absent reads nothing: with no `consent`, only a button consents.

# The languages whose words count in this one too. A word of any other language never does.
mixes_with: [zh]

# Case, width, apostrophes, hyphens and Traditional characters never count. Two more sections say what else does not:
#   spelling: {á: a}    replaces these, in order, in both the message and the phrases below
#   prefixes: [و, ال]   may be joined to the front of a word that is looked for inside a message

# Every phrase that a reply to a proposal may be made of, by kind. None can deny, defer, count, choose or set a
# condition. Spaces, commas and apostrophes do not count. List nothing that can mean something else.
consent:
  # Assent to the action, whatever was said before.
  clear: [
    "yes", "y", yeah, yea, yep, yup, confirm, confirmed, i confirm, agree, agreed, i agree, approve, approved,
    i approve, go ahead, go ahead then, go for it, proceed, do it, do that, do so, please do, submit, yess, yesss,
    yessss, yesssss, yees, yeees, yse, yeas, yesh, yez, yeh, yeahh, yeap, yepp, yeppers, yupp, yip, yas, yass, aye,
    yessir, yes sir, yes maam, yes indeed, affirmative, confrim, comfirm, confim, confirmd, comfirmed, i accept,
    accepted, go right ahead, goahead, go ahed, go head, procede, make it so, yesplease,
    lets go ahead, go on then, no problem go ahead, you may proceed, you may go ahead, kindly proceed, put it through,
    put that through, please do the needful, kindly do the needful,
  ]
  # Assent if it directly answers the proposal, and otherwise only an acknowledgement.
  bare: [
    ok, okay, ok then, k, kk, sure, alright, all right, correct, thats correct, that is correct, thats right,
    that is right, exactly, absolutely, definitely, certainly, of course, sounds good, that sounds good, looks good,
    that works, im sure, i am sure, works for me, 👍, 👌, ✅, ya, yah, okk, okkk, okey, okie, oki, okayy, okies,
    okey dokey, okie dokie, okie doke, mkay, sure thing, for sure, you bet, by all means, alrighty, aight, righto,
    all correct, thats all correct, looks right, sounds right, looks correct, sounds good to me, fine by me,
    good to go, spot on, lgtm, definately, absolutly, ofc, ✔, alright then, all right then, okay then, okok,
  ]
  # The same, but only as the whole reply, since beside another word it means something else.
  alone: []
  # Thanks, praise and "now". They may follow a clear yes, but turn a bare one into mere politeness.
  thanks: [
    now, thanks, thank you, thx, ty, cheers, many thanks, so much, very much, a lot, for your help, appreciate it,
    great, perfect, good, fine, nice, cool, awesome, excellent, wonderful, lovely, brilliant, thats great,
    that is great, thats perfect, that is perfect, thats fine, that is fine, thats good, that is good, sounds great,
    sounds perfect, sounds fine, looks great, looks fine, would be great, 🙏, 😊, 🙂, cheers mate, thanks mate,
    much appreciated, id appreciate that, id appreciate it, sweet, ":)",
  ]
  # The trouble has gone, or the customer is leaving. No reply with one of these is a yes.
  relief: [
    it works, it works now, works now, its working, its working now, its fine, its fine now, fine now, its ok,
    its okay, ok now, okay now, good now, all good, im good, im all good, im fine, im ok, all set, im all set,
    sorted, fixed, found it, thats all, bye, goodbye, oh,
  ]
  # Assent that scoffs, shrugs or asks, or its words used in another sense. These, the `negations` and the
  # `conditions` also spoil a yes whose phrases run together into one of them.
  doubt: [
    yeah right, yeah yeah, please correct, correct it, correct that, cancel the cancellation, ya right, yah right,
    yeh right, ya ya, sure sure sure,
  ]
  # After a verb this urges the action on. After assent it only supposes.
  suppose: []
  # A reply that ends in one of these is unfinished.
  link: [and, then, the, my, with, lets]
  # These count for nothing.
  filler: [
    please, pls, it, that, them, you can, for me, to me, plz, pleas, plese, pleasee, plse,
  ]
  # Calling the request off, where cancelling is not itself the action.
  abort: [cancel]

# "Yes..." is a yes. Without this, any reply that ends in dots is asked about.
yes_may_trail_off: true

# Where a yes, typed just so, also means "if", it counts only at the end, before punctuation, or before these:
#   yes_or_if: {si: [por favor, gracias]}

# What makes a no of a reply that is no yes. Here and in `negations` and `topics`, `*` stands for any letters.
declining:
  opens: ["no", noo, nooo*, nope, nah, not, never, negative, wrong, incorrect]
  # These may stand before an opening.
  leading: [oh, um, umm, ummm*, hmm*, actually, sorry, well, please]
  alone: ["n"]
  closes: ["no", stop]
  anywhere: [
    not right, not correct, never mind, nevermind, do not do, do not go, do not proceed, do not confirm, dont do,
    dont go, dont proceed, dont confirm, wait, hold on, hold off, hold it, hold up, hang on, not yet, not now, not sure,
    one moment, one second, one sec, one minute, just a moment, just a second, just a sec, just a minute, let me think,
    let me check, maybe later,
  ]
  # These only look like one of the above.
  except: [no problem*, no worries, long wait, to wait, wait for]
  # A flow's verb with one of these in it may mean calling the request off, so it never strengthens an "ok".
  aborts: ["*cancel*", "*abort*", "*stop*", "*withdraw*"]
  # After a yes, these show that the rest of the reply changes something.
  limits: [but, except, only, just, not, other, another, different, instead, too, also, wait, actually]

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
# count. Of several kinds in one message, the last of these wins.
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
  # A message is not taken for an entry's question if only one of the two has such a word.
  negations: ["no", not, never, without, cannot, cant, dont, doesnt, didnt, isnt, arent, wasnt, hasnt, havent, wont, unable]
  # Things that people type and no FAQ answers. They show which words are too common to mark a topic, and small talk matches
  # one of them instead of the nearest entry. Forty are enough.
  everyday: [
    hi, hello there, "hey, anyone here?", good morning, good evening, "how are you today?", nice to meet you,
    ok, okay then, "yes", yes please, "no", no thanks, not now, never mind, hmm, fine, "sure, go ahead",
    thanks, thank you very much, that is great, got it, bye for now, sorry about that, wait a moment,
    "what?", "why?", "how?", "when?", "where?", "which one?", "who is this?", "what is that?", "what does that mean?",
    "how does it work?", "how do I do that?", "what should I do?", "what can I do now?", "where do I find it?",
    "how long is it?", "how many are there?", "is it any good?", "is that true?", "are you sure?", "is it possible?",
    "can I ask you something?", I have a question, I want to know something, please tell me more about it,
    "do you have it?", "do you know?", "can you do that for me?", "could you check?", "is there anything else?",
    I need this, I want that one, I would like the other one, I do not want it, "I don't understand",
    I already did that, it is not working, that is not what I asked, this is wrong, please reply,
    I will let you know later, I am just looking, it is for my friend, my name is Sam, I am from the city,
    "what is your name?", "are you a robot?", "how old are you?", tell me a joke, "what day is it today?",
    "will it rain this week?", "what is the score of the game?", play some music, write me a poem,
    "what is the meaning of life?", "how far away is the moon?", "who is the president?", "what's for dinner?",
    "how much is it?"]
  # Languages whose entries are searched as one with this one's, since one message may mix them. A new language leaves this out.
  searched_with: [zh]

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
  # The words for line 1, for line 2, and so on.
  ordinals: [[first], [second], [third], [fourth], [fifth], [sixth], [seventh], [eighth], [ninth], [tenth]]
  last: [last]
  # What may be joined to the digits.
  endings: [st, nd, rd, th]

# A line that is named among other words. Only for a language with a value parser.
pointing:
  names: [number, option, line]  # "number 2"
  things: [one, option, line]  # "the second one"
  and: [and, "n"]
  ranges: [or, to]
  polite: [pl, the, thanks]  # how the word after the number may start

# The answer to a flow's yes-or-no question. It is never consent.
answers:
  "yes": ["yes", "y", yeah, yep, yup, sure, ok, okay, of course, correct, "true", i do, i am, i would, we do]
  "no": ["no", "n", nope, nah, "false", no need, not needed, not this time, i dont, i do not, im not, we dont]
  filler: [please, thanks, thank you]

# The same, unasked: "without the insurance". Only for a language with a value parser.
extras:
  with: [with, add, include, want, need, like, take]
  without: [
    "no", without, remove, drop, skip, don't want, don't need, don't add, don't include, dont want, dont need, dont add,
    dont include, do not want, do not need, do not add, do not include,
  ]
  between: [the, a, an, any]
  doubts: ["*n't", not, dont, never, no need, maybe, whether]

# Words that deny. A topic below does not count just after one.
negations:
  words: ["no", not, never, without, cannot, cant, dont, doesnt, didnt, isnt, arent, wasnt, hasnt, havent, wont, unable]
  except: [if not]
  # With no parser, a flow whose verb is negated is not offered, unless the clause says that they cannot:
  #   unable: [puedo, consigo]

# What goes to staff from anywhere in a message, before any model reads it, in a conversation in any of the pack's
# languages. So each must be unmistakable, in the other languages too. An entry is one or more lists, and is found
# if one clause has a phrase of each.
topics:
  person:
    - [
        [i want to talk to, i want to speak to, i need to talk to, i need to speak to, let me talk to, let me speak to,
         connect me to, connect me with, transfer me to, put me through to],
        [a human, a real person, a live agent, a person, an agent],
      ]
    - [
        [talk to, talk with, speak to, speak with, chat with, chat to, get me, give me, connect me, transfer me,
         put me through, put me on, pass me],
        [human, humans, real person, actual person, live person, live agent, real agent, an agent, representative, a rep,
         operator, supervisor, a manager, your manager, someone real, somebody real, member of staff, staff member],
      ]
    - [
        [no bot please, no bots please, no robot please, no robots please, no more bot*, no more robot*, not a bot please,
         enough of this bot, enough with the bot, sick of this bot, tired of this bot, dont want a bot, dont want a robot,
         dont want to talk to a bot, dont want to talk to a robot, dont want to talk to a machine,
         dont want to speak to a bot, anyone real, anybody real, anyone actually there, anybody actually there,
         any humans, human please, human pls, real person please, agent please, agent pls],
      ]
    - [
        [is there, i want, i need, can i get, can i have, id like],
        [a human, a real person, an actual person, an actual human, a real human, a live person, a live agent,
         someone real],
      ]
  # These start the pack's flow that hands off as HIGH_RISK, if it has one.
  risk:
    - [[sue you, take you to court, hear from my lawyer, hearing from my lawyer, report you to, trading standards]]
    - [
        [my lawyer*, my attorney, my solicitor, a lawyer, an attorney, a solicitor, lawsuit, suing, ill sue, will sue,
         gonna sue, going to sue, small claims, see you in court, class action, police report, ombudsman,
         better business bureau, the bbb, the ftc, attorney general, consumer protection agency, citizens advice,
         journalist*, fraud, fraudulent*, identity theft, caught fire, caught on fire, catch fire while,
         burst into flames, went up in flames, started a fire, set fire to, started smoking, exploded, blew up,
         electric shock, electrocuted, scalded, injured, got hurt, was bleeding, is bleeding, needed stitches,
         got stitches, emergency room, to the er, in the er, ambulance, allergic reaction, choked on, poisoned,
         degree burn*],
      ]
    - [
        [call, calling, called, contact*, report*, go to, going to, went to, tell, telling, involv*, inform*, phoning,
         ring, ringing, filing, file],
        [the police, the cops, consumer protection, consumer authority, consumer affairs],
      ]
    - [
        [go to, going to, taking this to, take this to, taking it to, contact*, tell, telling, calling, call,
         sending this to, story to, report*],
        [the press, the media, the news, local news, newspaper*, the papers, a reporter, tv station, watchdog],
      ]
    - [
        [cut, burned, burnt, sliced, bruised, gashed, shocked, broke],
        [my hand*, my finger*, my thumb, my lip*, my arm, my leg, my foot, my face, my mouth, my skin, my tooth,
         my tongue, her hand*, her finger*, her lip*, her arm, her leg, her face, her mouth, her tooth, his hand*,
         his finger*, his lip*, his arm, his leg, his face, his mouth, his tooth],
      ]
    - [
        [cut myself, cut herself, cut himself, burned myself, burnt myself, burned herself, burnt herself, burned himself,
         burnt himself, hurt myself, hurt herself, hurt himself, burned me, burnt me, burned my son, burned my daughter,
         burned my child, burned my kid],
      ]
    - [
        [card, account],
        [stolen, stole, hacked, cloned, without my permission, without my consent, without my knowledge, someone used,
         somebody used, someone has used, someone is using],
      ]
    - [
        [charge, charges, transaction*, payment*, purchase*],
        [unauthorized, unauthorised, didnt authorize, didnt authorise, never authorized, never authorised],
      ]
    - [
        [nearly choked, almost choked, was choking, started choking, sparks came, sparks flew, sparks coming,
         started sparking, smoke came, smoke coming, burning smell, smell of burning, smells of burning,
         smells like burning],
      ]
    - [[battery, batteries, power bank], [swollen, swelling, swelled, bulging, swallowed]]
  # A call for a person with one of these is not for now.
  conditions: [if, unless, otherwise, or else, then, after]
  # These only look like a topic.
  except: [
    im a lawyer, i am a lawyer, im a journalist, i am a journalist, im an attorney, for a lawyer, exploded view,
    fraud check, fraud protection, fraud prevention, human hair, human resources, shocked me,
  ]

# A reply that consent reads as a no, and that has only these words, says nothing more.
refusals:
  abort: [cancel]
  "no": [
    "no", nope, nah, "n", not, yet, now, "yes", ok, please, thanks, thank, you, thats, is, that,
    this, it, wrong, incorrect, right, correct, sure, dont, do, i, want, go, ahead, confirm,
    actually, sorry, stop, wait, hold, "on", hang, a, moment, second, one, let, me, think,
  ]

# The commonest small words of a sentence: pronouns, articles, question words, "want" and "please". They tell a
# sentence in this language from a product's name or an address. Between 30 and 60 are enough.
grammar_words: [
  i, my, me, you, your, the, it, is, are, was, an, to, of, for, and, this, that, what, where, when, how, why, can, do,
  does, please, want, need, not, don't, with, hello, thanks, "yes", all, both, never, one,
]

# Words that show a mood, anywhere in a message. A `*` at the end stands for any ending. `negative` wins.
sentiment:
  negative: [
    angry, furious, terrible, awful, horrible, worst, useless, ridiculous, disappoint*, unacceptable, scam, annoy*,
    frustrat*, upset, unhappy, not happy, rubbish, fed up, hate,
  ]
  positive: [thank, thanks, great, awesome, perfect, love, excellent, wonderful, appreciate*, brilliant]

# What surrounds a letter's own words. A mail program's language need not be its user's, so those of all languages count
# together. Here `*` stands for any letters of one word.
letters:
  # What a letter opens with, and whom that may name.
  greetings: [hi, hiya, hello, hey, dear, greetings, good morning, good afternoon, good evening, good day, to whom it may concern]
  addressees: [
    sir, sirs, madam, or, and, team, all, there, again, everyone, folks, guys, support, customer, service, services, care,
    shop, store, mr, mrs, ms,
  ]
  # Whole sentences, at either end, that ask for nothing.
  pleasantries: [
    i hope you are well, hope you are well, i hope youre well, hope youre well, i hope you are doing well,
    hope youre doing well, i hope youre doing well, hope you are doing well, i hope all is well, hope all is well,
    i hope this * finds you well, hope this * finds you well, i hope this finds you well, thanks for your reply,
    thank you for your reply, thanks for the * reply, thank you for the * reply, thank you for your * reply,
    thanks for your * reply, thank you for your * response, thanks for your email, thank you for your email,
    thanks for getting back to me, thank you for getting back to me, i look forward to hearing from you,
    looking forward to hearing from you, i look forward to your reply, looking forward to your reply, thanks in advance,
    thank you in advance, many thanks in advance, have a * day, have a * weekend, see subject, see the subject, as per subject,
  ]
  closings: [
    regards, best regards, kind regards, kindest regards, warm regards, warmest regards, with kind regards, with best regards,
    best wishes, with best wishes, warm wishes, wishes, all the best, sincerely, yours sincerely, sincerely yours,
    yours faithfully, yours truly, respectfully, warmly, thanks and regards, thanks regards, thanks and best regards, rgds,
  ]
  # These close a letter only above a name, since "ok, thanks" says less than "ok".
  thanks: [
    best, yours, br, cheers, thanks, thank you, many thanks, thanks again, thanks a lot, thanks so much, thank you so much,
    thank you very much, with thanks, thx, ta, take care, thanks for your help, thank you for your help,
  ]
  and: [and]  # between two of those
  # A line with one of these may be the customer's own, and is never taken for a signature. Nor is one with a word from
  # `negations`, `declining` or the `conditions`. `first_person` also tells their words from a legal notice.
  first_person: [i, im, ive, id like, my, me]
  typed: [
    keep*, leave, stay*, cancel*, refund*, return, send, first, before, until, must, please, approv*, pending, needed, minus,
    exclud*, provided, order, urgent, to, is, are, has, should, when, once,
    store credit, gift card, voucher, cash, paypal, exchange, replacement,
  ]
  # What opens an afterthought.
  postscripts: [ps, p s, pps, nb, but, except, actually, wait, btw, also, oh and, by the way, one more thing]
  # A line of a signature: a job or a firm, and what stands before a number or a link.
  roles: [
    manager, director, engineer, officer, head of, president, founder, ceo, cto, cfo, coo, vp, partner, consultant, analyst,
    assistant, associate, coordinator, specialist, executive, administrator, accountant, architect, designer, developer,
    professor, lecturer, teacher, nurse, solicitor, attorney, counsel, advisor, adviser, owner, lead, supervisor, buyer,
    department, dept, university, ltd, limited, llc, llp, inc, plc, corp, corporation, company, co, group, associates,
    solutions, consulting, she her, he him, they them,
  ]
  labels: [
    tel, telephone, phone, ph, mobile, mob, cell, fax, office, direct, dial, line, work, main, ext, email, e mail, mail, web,
    website, whatsapp, linkedin, twitter, facebook, instagram, t, m, e, w, p, f, d, o, c, x,
  ]
  # A line with one of these and a number is part of a postal address.
  streets: [street, st, road, rd, avenue, ave, lane, drive, way, boulevard, blvd, square, place, court, suite, floor, apt, po box]
  # After one of these, a name and an address are what the letter is about.
  addressing: [address, send it to, send them to, ship it to, ship to, deliver*, moved, moving]
  # What a phone adds: a line made of one of `sent_from` and then only `devices`.
  sent_from: [sent from, sent via, sent with, sent using, get outlook]
  devices: [
    my, the, a, an, phone, iphone, ipad, android, samsung, galaxy, huawei, xiaomi, pixel, mobile, smartphone, tablet, device,
    outlook, yahoo, aol, proton, protonmail, mail, gmail, email, secure, app, for, "on", ios, mac, windows, blackberry,
    t mobile, verizon, thunderbird, please, excuse, any, typos, brevity, and,
  ]
  # One of `notices` makes a paragraph a legal notice or a mail server's, and so do five of `notice_words`.
  notices: [
    you are not the intended, intended solely for, intended only for, not the named addressee, notify the sender, confidentiality notice,
    consider the environment, before printing, virus free, for viruses, registered in england, registered office,
    originated from outside, often get email from, quoted text hidden, may be privileged, legally privileged,
    this email is confidential, this e mail is confidential, this message is confidential,
    and any attachments, and any files transmitted,
  ]
  notice_words: [
    confidential*, privileged, intended, recipient*, addressee*, sender, in error, by mistake, prohibited, unauthori*,
    disclos*, delete, liability, virus*, disclaimer, this email, this e mail, this message, this communication, views,
    opinions, registered, unlawful, distribut*, attachments, learn why, responsib*, cooperation, notif*, copy*,
    binding, monitored, error free, links,
  ]
  # What announces another mail: a dated line with one of `wrote`, a rule or a line that is one of `originals` or
  # `forwards`, or header lines that start with `from`.
  wrote: [wrote]
  originals: [original message, original, reply message, replied message, original email]
  forwards: [forwarded message, begin forwarded message]
  from: [from]
  to: [to]
  headers: [cc, bcc, sent, date, subject, reply to, importance, attachments]
  # What a subject starts with.
  re: [re]
  fwd: [fw, fwd]
  # The words of a subject that say nothing of what is wanted, and those of a text that says it.
  vague: [
    a, an, the, my, your, of, for, to, with, about, "on", regarding, question, query, enquiry, inquiry, request, help, problem,
    issue, quick, urgent, recent, order, number, "no", subject, please,
  ]
  asking: [want, would like, id like, need, can i, can you, could i, could you, wish to, how do, where is]
  # What stands before a record's number in a forwarded mail.
  numbered: [order, booking, reservation, reference]
  # Where a script has no capitals, what a name may start with:
  #   names: [محمد, فاطمة]
