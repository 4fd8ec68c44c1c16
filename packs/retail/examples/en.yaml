# What customers say. All of it is model-written and model-labelled.
# For another language, write what its customers would type. The lists need not match these line for line.

# Requests that start each flow. `verbs` are the words that name the action.
flows:
  cancel_order:
    verbs: [cancel, cancel the order, cancel order, cancellation, call off, void, back out of]
    examples: [
      cancel my order, I want to cancel my order, cancel order, please cancel it, "cancel order #W5521873",
      cancel 40918266, can u cancel my order pls, I'd like to cancel the toaster order, cancel the umbrella,
      help me cancel an order, I need assistance to cancel purchase 7712093, how do I cancel my order,
      problem with cancelling my order, kindly cancel my order sir, please do the needful and cancel the same,
      I want cancel this order, order cancel karna hai, pls cancel, cancel both orders,
      cancel everything that hasn't shipped, call off the order with the yoga mat, I need the suitcase order cancelled,
      could you get my last order canceled, "ordered by mistake, cancel", "my kid ordered this, please cancel it",
      "cancel it, I found it cheaper", dont want it anymore cancel, cancel the one going to Denver,
      can I cancel the dog food I ordered last night, canel my order, i wana cancell the purchase,
      "the cancel button isn't working, do it for me", I would like to request cancellation of my order,
      just cancel the whole thing, also cancel the towels, stop the order please,
      "I changed my mind, don't send the bookshelf",
      "hey so I ordered a fan yesterday but my roommate has one, can you cancel that",
      "I no longer want order 88231, cancel it", want to cancel the item I just bought,
      how can I call off my latest purchase, terminate this order, "if it hasn't shipped yet, cancel it",
      "I have to cancel, sorry", need help canceling the order I made, cancel the second order as well,
      my order for the perfume should be cancelled, kill that order, cancel my pending order,
      I don't want this order any more, "please don't ship it, I've bought one elsewhere",
      I placed an order by accident, stop my order before it goes out, can you void the purchase I made this morning,
      "I ordered twice, drop one of the orders", how do I withdraw an order, I no longer need what I ordered,
      scrap yesterday's order, cancell it pls, need to cancle an oder, is there a way to undo my order,
      what are the steps for cancelling a purchase, tell me about getting an order cancelled,
      "I can't afford it after all, so remove the order", I'm having trouble cancelling, cancel the headphones I bought,
      "cancel my keyboard, it's taking too long", I've decided against the purchase,
      "too slow, I'd rather cancel and go to a shop", requesting cancellation, cancel the lamp,
      "the chairs aren't needed now, so don't send them", do not dispatch it, I want out of this order,
      please cancel the item, and cancel the speaker, pls cancel the rug, cancel one of the two vases,
      please cancel the mouse pad, please cancel the item, dont want the rug anymore, I no longer want the fan,
      and cancel the rug, pls cancel the fan, can u cancel the boots, I have to pull out of that order,
      I'm backing out of the purchase, void this order, the order is to be cancelled entirely,
      I won't be going ahead with the order,
    ]
  change_address:
    verbs: [change, update, change the address, update the address, redirect, reroute]
    examples: [
      change my address, I want to change the delivery address, change shipping address, update my address please,
      wrong address on my order, I put the wrong address, can u change the address,
      "change the address on order #W6610452", I need to correct the shipping address for 55120987,
      help me edit my delivery address, I need assistance to modify the shipping address,
      problem with changing the delivery address, how do I update the address on my order,
      kindly change my delivery address, sir I have given wrong address please update, address change,
      "send the toaster to 14 Hill Road, Leeds LS2 9JT", "ship it to 501 Pine Ave, Boise ID 83702 instead",
      deliver the dog food to my work, can the suitcase go to my new place, please redirect my order,
      reroute the parcel to my mum's, send it somewhere else, the umbrella should go to my sister's address,
      use the same address as my other order, switch both orders to my new address, "wrong zip code, please fix",
      i entered my old adress by mistake, set a new shipping address,
      "new address for the yoga mat: 7 Court St, Albany NY 12207", "I moved, can you send it to the new house",
      pls update pincode and flat number,
      "hi I ordered boots last night and just saw it autofilled my ex's place, can you fix that",
      have it delivered to my dorm, get the bookshelf sent to Chicago rather than Dallas,
      my order is going to the wrong place, I want delivery at another location,
      add the unit number to my order's address, the address is incorrect, change where the keyboard is being shipped,
      could the fan come to the shop where I work, also send the towels to that address, trying to amend my address,
      change the phone number for delivery, want it shipped to a different address,
      I just noticed the parcel is headed to my brother's house, I've moved house since ordering,
      it's going to my old flat, can it go to my office rather than home, I typed the wrong house number,
      the postcode on my order has a mistake, I need this delivered to a different place,
      I forgot to put my apartment number, the delivery details are out of date, chnage my adress,
      how do I set another destination for the parcel, having trouble editing where my order goes,
      please send it to my parents' place instead, the street name is misspelt on the order,
      "I won't be at that location, can you ship elsewhere", update the recipient and phone on the delivery,
      shipping address problem, where do I enter a new place for delivery, I used my old shipping info by accident,
      question about altering where you ship it, something is off with my delivery address,
      could you send it to my office, can the rug be delivered to my work, send the speaker to my other address,
      wrong address on the mouse pad order, could you send it to my workplace, can it be delivered to my work address,
      use my default address, send it to my default address, ship the order to the address on my account,
      the default one please, change this order to my saved address, the ship-to is incorrect,
      would you mind redirecting the order,
    ]
  change_default_address:
    verbs: [change the default address, update the default address]
    examples: [
      change my default address, update my default address, I want to change the address on my account,
      update the address in my profile, set a new default address, make that my default address,
      change my saved address, my account address is out of date, use this address for all future orders,
      edit my profile address, also update my default shipping address,
      "set my default address to 14 Hill Road, Leeds LS2 9JT", please change the address you have on file for me,
      can you change my account's address, new default address please,
    ]
  complaint:
    examples: [
      I want to make a complaint, I'd like to file a complaint, complaint, how do I complain about your service,
      help me lodge a claim against your company, I need assistance to file a customer claim, I'm going to sue,
      you'll be hearing from my lawyer, my attorney will contact you, I demand compensation, I'm filing a chargeback,
      I will report you to trading standards, I'll go to consumer court, you people are scammers,
      your agent was rude and I want it reported, somebody hacked my account and placed orders,
      "I never made this purchase, someone else did", someone changed my order and it was not me,
      "I didn't ask for that cancellation, who did", there's an unauthorised charge from you on my card,
      you leaked my personal data, the cream burned my skin, I am taking legal action, I want to complain,
      I will take you to court, this is fraud and I'm going to the authorities, your product injured my child,
      you owe me damages for this, I want it on record how badly I was treated,
      I wish to register a formal grievance about your shop, how do I escalate my dissatisfaction with your service,
      I'm going to consumer protection, i have a complant about your staff,
      you sold me a counterfeit and I'll make it public, where do I put in a consumer claim, I have a claim to bring,
      your charger caught fire, someone has been using my account,
      "a stranger tried to return my order, that wasn't me", your charger caught fire,
      someone hacked my account and changed my orders, that request did not come from me,
      a stranger has been messing with my order, it wasn't me who asked for that,
      how do I lodge a claim against your company, where can I file a customer complaint,
    ]
  exchange:
    verbs: [exchange, swap, replace]
    examples: [
      the jacket needs to be XL, blue hoodie should be a medium, the mug needs to be white, exchange,
      I want to exchange an item, exchange please, I'd like an exchange, can I swap this for a bigger size,
      swap the trainers for a 10, "exchange order #W7731056", exchange the toaster for the four slot one,
      need a different size, "wrong size, pls exchange", kindly replace the product with size 40, I want replacement,
      help me exchange the dress, I need assistance to swap a product, how do I exchange my jeans,
      swap one of them for pink, exchange both for large,
      exchange the umbrella for a red one and the gloves for a medium, can u switch the colour to grey,
      trade it for the cheaper version, "I'd like another colour, anything but yellow", replace it with a new one,
      "size is not fitting, want to change it", swap the suitcase in order 6620183 for the 24 inch silver,
      I want the pillows exchanged for firm ones, also swap the hat for a green one,
      "I don't want a refund, just a working one", "got the wrong flavour, send me vanilla instead",
      change the size to small, exchange the desk lamp for a brighter one, "same shoes, half a size down please",
      xchange this for blue, "these are too small, I need the next size up", "wrong colour came, I ordered navy",
      could I have the black one in place of this, I picked the wrong model and want the other version,
      can you send a larger one instead, "it doesn't fit, is a different size possible",
      one of the two should be the larger model, could I get the jacket in navy, I'd prefer the same thing in green,
      how do I get a replacement in another size, I need a replacement for the faulty one,
      switch my keyboard to the one with brown switches, change the kettle I ordered to the two litre version,
      modify the backpack in my order to nylon, I want the lamp in silver rather than white, i wanna exchnage this,
      "the shirt is too big, send me a medium", can my order be changed to the 256GB model,
      I chose the wrong option when ordering, I'd like a different variant of the headphones,
      "change the water bottle to glass, 500ml", please make the t-shirt in my order an XL,
      need to do an exchange on my boots,
      "could I have the rucksack from my order in olive, 40 litre capacity and canvas",
      the blender I ordered should be the 1200W model with a glass jug,
      "I'd like the rug 2m wide and in wool, not jute",
      "please modify my order, the drill should be cordless with 18V power",
      "the sofa cover, I want colour beige, size three-seat",
      make the monitor 27 inch screen size and 144Hz refresh rate,
      "I'd rather have my coat in size L, camel and cotton lining",
      is it possible to get the pan I bought with a 28cm diameter and ceramic coating,
      I want to alter an item on my order, "the tent on that order needs to be the four person, waterproof version",
      "my printer ought to have been the laser type, duplex", upgrade the phone I ordered to 512GB storage and titanium,
      I ordered the chair with no armrests but want adjustable ones, swap the mouse for a wired one,
    ]
  human:
    examples: [
      human, agent, talk to a human, I want to speak to an agent, real person please, connect me to customer care,
      customer service representative, live agent, transfer me to a person, get me a manager, can I talk to someone,
      help me reach a human agent, I need assistance to contact a live person, how do I speak with somebody,
      kindly connect me with your executive, please arrange a call back, call me, operator, I don't want a bot,
      speak to a supervisor, put me through to support, hooman pls, I want to chat with your staff,
      "is anyone real there, I need them", escalate this to a person, let me talk to the owner,
      need to talk to customer support, hand me over to someone, I need to get hold of customer service staff,
      is there an agent free to chat, put someone from the shop on, have a member of staff call me, agent chat please,
      how do I get through to a support agent, I'd like a word with whoever is in charge,
      can one of your team take over,
    ]
  refund:
    verbs: [refund, return, send back, send it back, send them back]
    examples: [
      refund, I want a refund, refund please, I want to return this, return my order, I want my money back,
      "refund order #W8841067", return the toaster, I'd like to return the umbrella and the gloves,
      can I get a refund for the trainers, help me get a refund, I need assistance to return an item,
      how do I return the dress I got yesterday, kindly refund my amount, sir product is defective I want refund,
      pls refund, give me my money back now, refund one of the two mugs, return everything in order 7730214,
      start a return, "I need to send back the suitcase, a wheel is bent", refund me, just refund it then,
      also return the socks, remove the pillow from my order and refund it, I want the hairdryer refunded,
      requesting a full refund, "problem with the product, I want to return it",
      "the dog food was expired, money back please", i wanna return these jeans they dont fit, can u take the vase back,
      I'm returning the scarf, return request,
      "hi, got the speaker today and honestly it sounds awful so I'd like to return it", only the towels need refunding,
      apply for a refund, this arrived broken and I don't want to keep it, I'd like to send the shoes back,
      give me back what I paid, can I be reimbursed for this, "the lamp doesn't work, take it back please",
      how do I go about returning something I bought, what do I have to do to be refunded,
      I was charged for junk and want to be paid back, please put the money back on my card,
      "not happy with the jacket, it's going back", "I have no use for it, could you take it back",
      need a hand with a refund, refnud please, i wanna retrun these, I'm after a reimbursement,
      open a return for the headphones, could somebody sort out a refund for me,
      it stopped working after a day so I'd like to be repaid, "returning the kettle, it leaks",
      I no longer need the backpack that came yesterday, "the mouse is faulty, I don't want it",
      is it too late to return my keyboard, "not sure how refunds are requested, can you do it for me",
      I bought two by mistake and one should go back, refund on my last purchase,
      tell me the steps to get my payment refunded, I won't be keeping the blender or the rug from that order,
      the drill and the sofa cover are going back to you, "I'd like to hand back the monitor, the pan and the tent",
      "the printer from my order is unwanted, please collect it", "I only need one of the chairs, drop the other",
      "the printer from my order is unwanted, please collect it", cancel one of the three mugs,
      drop one of the two chairs from my order, take the rug off my order and send the rest,
      can I get a refund for the toaster I bought, could I return the rug and the fan I ordered,
      can these be sent back for a refund, could we have the rug collected and refunded,
      the toaster and the fan are to be returned, I think I'll be returning the boots,
      I want to return the grey jumper because it is too small, I'd like to return the red shirt as it's too big,
    ]
  refund_status:
    examples: [
      still waiting on my refund, where has my refund got to, any news on the money you owe me,
      I posted it back last week and have had no money, has my refund been issued, my refund hasn't shown up,
      where is my refund, refund status, check my refund, track my refund, wheres my refund, status of my refund please,
      has my refund gone through, did you refund me yet, when will my refund arrive, refund not received,
      I haven't got my money back yet, sir refund amount not credited, amount is still not refunded to my account,
      kindly update on my refund, "refund status for order #W9951078", any update on the refund for 6641029,
      was the toaster refunded, "I returned the trainers two weeks ago, where's the money", did you get my return,
      has my return been processed, help me check the status of my refund,
      I need assistance to see where my reimbursement is, how do I check on my refund,
      "problem with my refund, it never came", is there any news of my reimbursement,
      I'm expecting a refund of 40 dollars, it says refunded but my bank shows nothing, my refund is still pending,
      why is my refund taking so long, how much was I refunded, was my refund approved,
      I cancelled last week and still have no money back, refund for the cancelled order hasn't come, chasing a refund,
      following up on my return, "I already asked for a refund, what's happening with it",
      you promised a refund ten days ago, nothing back on my card yet, has the money for the suitcase been sent back,
      refnd still not here, can u see if my refund went out, I only got part of my refund,
      when do I get the money for the dress I sent back, is my refund on its way,
      I want to know if my refund was processed, show me my refunds, what happened to my refund,
      refund pending since 15 days, the courier collected my return but no refund yet, am I getting that refund or not,
      look up the refund on my last order,
      "hi, I sent back a jacket at the start of the month and I can't see anything on my statement",
      how much longer for my refund, no sign of my refund, did the umbrella refund come through, refund update,
      my money has not come back, has the warehouse received the boots I returned,
      I'd like to see the progress of my refund request, are there any updates to my refund, still no refund,
      "I was told I'd be repaid, has that happened", check whether the headphones were refunded,
      waiting for my money back, I've mislaid my return label, please resend the label,
      I need another copy of the label for my return, the label you gave me is gone,
      "the label won't open, could I have the link once more", where is my shipping label,
      "the label is lost, could you send it once more", "I deleted my label, can you give it to me again",
    ]
  track_order:
    verbs: [track]
    examples: [
      where is my order, track my order, wheres my package, order status, "track order #W3161089", status of 8820173,
      has my order shipped, when will my order arrive, when does it ship, where's my toaster,
      has the umbrella shipped yet, tracking number please, help me track my parcel,
      I need assistance to check my order, how do I track my purchase, sir when will I get my order,
      kindly share the status of my order, order is not delivered yet, when are the trainers coming,
      can u check on my dog food, I only want to know when it gets here, check both my orders, also where is the scarf,
      "problem with delivery, it hasn't come", where's the suitcase I ordered, when will you dispatch my order,
      my parcel still hasn't turned up, any idea when my stuff gets here, it's been ten days and nothing has come,
      what's happening with the thing I ordered, has it left the warehouse, is my package on its way,
      I'd like an arrival estimate for my purchase, what day should I expect the delivery,
      the courier page hasn't moved in days, it says delivered but there's nothing at my door,
      give me the tracking link, I haven't received my item, how much longer until my order comes, wher is my pakage,
      is my order out for delivery today, find my shipment, my delivery is late, need the ETA for what I bought,
      havent recived the product, you missed the promised delivery day, how far has it got,
      how many more days before I have it, product not delivered yet, "I bought it three weeks ago, nothing so far",
      what's the ETA on my headphones, show me my recent orders, can you see how far along my order is,
      I paid last week and have heard nothing, will my order make it by Friday, why hasn't my order been sent out,
      when am I getting my things, update on my purchase please, I think my parcel is lost, did you dispatch it yet,
      how can I follow my shipment, order not received, when do I get the product I paid for,
      look into what became of my order, "I'm waiting for a package, when is it due",
      expected delivery date of my order, still no delivery, tell me whether my order went through,
      current location of my parcel, my order is delayed, I ordered a lamp on Monday and am still waiting,
      is the stuff I bought going to show up soon, the kettle isn't here yet, my boots still haven't come,
      let me know when the box will reach me, I want to know how my order is coming along, any update on the blender,
      any news on my pillows, when will the rug get here, when does the monitor arrive, has the backpack been sent,
      did the speaker ship, how's my tent coming along, where is the watch, is the vase on its way,
      what's the status of the towels, when is the drill going out, tell me when it will be sent,
      where have my socks got to, update on the charger please, has the mouse pad shipped, any update on my keyboard,
      I want to know how my order is coming along, has the rug shipped, did the fan go out yet,
      how is my jacket getting on, wheres my blender, just tell me when it ships, I only want to know when it goes out,
      when does the chair go out, any news on the boots, let me know when it leaves the warehouse,
      any update on the toaster, when will the rug get here, when will my chair arrive,
      any word on the jacket I ordered, where is my floor lamp, where's my office chair, "where is my water filter?",
      where are my running shoes, where is the coffee table I ordered, what was the total of my order,
      how much did I pay for the kettle order, what did my last order come to, which address is on my order,
      what address is the rug being sent to, remind me where my boots are being delivered,
      what address will it be delivered to, show me the shipping address on the fan order,
      which address is my parcel headed to,
    ]

# Small talk, added to the engine's own.
chat:
  greeting:
    examples: [hi shop]
  thanks:
    examples: [the parcel came and I love it, "got my order, all good"]
  bye:
    examples: [I will keep browsing]
  busy:
    examples: [
      is the warehouse busy today, are you guys shipping fast today, "lots of orders this week?",
      you lot must be swamped, how is business, are you quick with shipping these days,
    ]
  other:
    examples: [is the cat in your picture real, cute shop logo, the address is fine as it is, my address is correct]

# Typical values of a slot.
slots:
  reason:
    examples: [
      found it cheaper elsewhere, I bought two by accident, no longer needed, ordered by mistake, I changed my mind,
      poor quality, it leaks, the screen is scratched, it arrived broken, it doesn't fit, a bit too small,
      I don't like the colour, not as described, my son doesn't like it, it stopped working, the handle came off,
      it's defective, they're too big, won't turn on, wrong item was sent, a part is missing, it's taking too long,
      it was damaged in transit, the zip is stuck, makes a strange noise, don't need it any more,
      battery dies in an hour, it feels cheap, the fan is broken, the mug is chipped, the jacket is torn,
      the blender leaks, the chair wobbles, they pinch, they are too loud, it flickers, it rattles, it's junk,
      it came dented, they hurt, it smells, the kettle leaks, my flask is leaking, my earbuds are broken,
      it has a crack in the side, the lid has a crack, the boots have a hole in them, there is a dent across the top,
    ]

# Questions, and requests that no flow serves. They go to the knowledge. Near misses of a flow matter most.
questions: [
  what's your returns policy, how many days do I have to send something back,
  how long does a refund take to reach my card, under what conditions do you give refunds,
  explain your money-back guarantee, which situations qualify for reimbursement, are sale items returnable,
  who pays the postage on returns, do you offer exchanges, can opened products be returned,
  I'd like to read the refund terms, typical processing time for refunds, do refunds go to the original payment method,
  is there a fee for cancelling, what penalty applies if I terminate early, show me the charges for withdrawing,
  cancellation terms and costs, up to what point can orders be cancelled, what are the rules on address changes,
  how long is the warranty, does the guarantee cover water damage, do you price match,
  would a change of heart count for a return, is the original box required for returns,
  what if nobody is home for the courier, how quickly are orders dispatched, notify me when it is available again,
  how do I get something repaired, are you open on holidays, which couriers do you use, do you cover my region,
  does your service reach Leeds, can it be shipped to a village, is this sold in my city,
  I can't select a delivery method, something wrong with the shipping choices at checkout, I need it in 180 by 200 cm,
  do you have a 42 inch one, is a bespoke size possible, what size should I get, what shipping methods can I pick from,
  list the delivery choices, do you ship to Canada, is delivery possible in my area, can you deliver to postcode 560034,
  my town isn't accepted at checkout, how much is shipping, is there free delivery,
  how long does standard shipping normally take, if I order today when would it ship, do you do next-day delivery,
  can I collect in person, where do you ship from, do you deliver at weekends, is pay on delivery offered,
  can I pay in instalments, which cards do you accept, my payment was declined, trouble paying at checkout,
  I was wondering about ways to pay, send me the invoice for my purchase, where can I download last month's bill,
  I need a VAT receipt, help me look at an invoice, can the invoice show my company name, any promo codes going,
  my voucher doesn't apply, is there a student discount, give me a better price, when is the next sale,
  what's the final price after the offer, how do loyalty points work, do you sell gift cards, bulk pricing,
  I'd like to buy two pillows, help me make a purchase, I can't add things to my cart, looking for running shoes,
  do you stock vitamins, I want a strawberry flavoured one, need a good product for hair fall,
  which one suits a beginner, recommend something for back pain, what's the difference between the two models,
  is the white one in stock, when will it be restocked, what sizes does it come in,
  can you make it to custom measurements, what is it made of, how heavy is it, is this genuine, what's the expiry date,
  how do I use it, how many should I take a day, does it have side effects, is the keyboard wireless,
  price of the queen size, is there a trial period, size chart, warranty, shipping cost, protein powder, face cream,
  gym gloves, store locations, do you have a showroom near me, I'd like to become a distributor, product details please,
  where can I leave a review, I have some feedback on the website, I'm shopping for a 24 inch monitor with speakers,
  I need a rucksack of about 30 litres, "I'd like to order a cordless drill, 18V", I want a 2m rug in wool,
  looking for a chair with armrests, do you sell keyboards with brown switches, show me some four person tents,
  I'm after a steel pan with a lid, is there a 512GB phone in titanium, none of the listed sizes fits my sofa,
  I want to buy a laser printer, need a set of knives and a block, what is your refund policy,
  how long have I got to return things, can sale stuff be sent back, is it ok to return without the tags,
  do I need the receipt for a return, in which cases can I ask for a refund, help me check your money back policy,
  I want to see the refund policy, how long do refunds usually take, do refunds come as store credit,
  is return postage free, do you do exchanges on shoes, if it doesn't fit can it be swapped, do exchanges cost anything,
  do you charge for cancelling, I need assistance to check the cancellation fee,
  help me see the early termination charges, can orders be cancelled once shipped, does changing an address cost extra,
  what if I don't like it, do u ship to australia, "u deliver to Pune?", how long is delivery usually,
  help me check the delivery period, what delivery options do you have, would it arrive before Christmas if I order now,
  is shipping free, who do you ship with, do u take amex, is COD available, is EMI option there, can I pay by UPI,
  help me see the accepted payment methods, I want to report a payment problem, I was charged twice, I need an invoice,
  kindly share GST bill, help me download my invoice, "check invoice #20418", please gift wrap my order,
  can you add a gift message, add a note to leave it at the back door, add one more item to my order,
  can you combine my two orders, please hold my order until next week, change the payment method on my order,
  change my email address, update my billing address, cancel my newsletter subscription, I want to cancel my membership,
  close my account, help me create an account, I can't log in, problem with signing up,
  I need assistance to reset my password, switch to the premium account, how do I subscribe to your newsletter,
  I want to leave feedback, help me place an order, I need assistance to buy an item, how do I order,
  any discount for first order, "got a coupon code?", what is the price, cost of this one, is it available in blue,
  do you have this in XL, is the pan induction safe, are these boots waterproof, how thick is the mattress,
  is the cream ok for oily skin, "battery life on the headphones?", is the lamp dimmable, is the kettle stainless steel,
  does the mouse work with a Mac, is it vegan, what are the ingredients, is it safe for kids, does it come assembled,
  what's in the box, is this original or a copy, how many years warranty, will you get more in, any free gift with this,
  what time do you open, what is your customer care number, tell me about the no cost trial, I want a diet plan,
  which is best for weight gain, suggest a gift for my dad, what are the benefits of this product,
  "one item was missing from the box, what now", what do I do if it turns up broken, do I pay customs,
  can it go to a PO box, what's your exchange window, how do returns work, where do returns get sent,
  is there a restocking fee, do you have an app, are you hiring, can I get a sample,
  can I see your money back guarantee, show me the refund policy, what is the expiry date on this product,
  can this be made in a custom size, none of your sizes suit me, looking for a folding treadmill,
  please add a gift message to my order, and include a paper receipt,
  "I binned the packaging, is a return still possible",
]

# Clauses that ask for nothing: mentions, negated requests, descriptions, reasons and background.
remarks: [
  my last refund went fine, I returned something here once before, my sister got a refund from you,
  a colleague told me I could cancel, my husband wanted to send it back, I exchanged a pair last year,
  I changed the address last time, I cancelled one a while ago, I was going to return it but I won't,
  I nearly cancelled, don't cancel it, please do not cancel my order, no need to cancel anything, I don't want a refund,
  I'm not asking to return it, I'm not returning it, no exchange needed, don't swap anything, don't change the address,
  leave the address alone, I never said refund, this is not a complaint, the noise cancelling earbuds,
  my electric kettle, keep the white one, I want to keep the other one, I still want the lamp,
  the one I placed yesterday, it's the order with two mugs, the one going to Denver, the blue one,
  the order that has the toaster in it, the shoes from last week, my most recent order, the one that hasn't shipped,
  the more expensive one, "the order number is #W4271090", it has an umbrella and gloves in it, I mean the other order,
  the one sent to my office, I've moved, I just started a new job, I'm away next week, nobody will be home, it's a gift,
  it's for my mum's birthday, it's a present for a lawyer friend, I need it urgently,
  "my fault, I didn't read it properly", I'm a regular customer, first time buying from you, sorry to bother you,
  here's the thing, quick question, one more thing, I just had a look, everything else is fine, leave the rest as it is,
  I'm keeping the others, I'm happy to pay the difference, the original card is fine, I still have the box,
  it's unopened, as soon as possible, it came yesterday, I placed an order on Monday, I bought a bookshelf from you,
  I don't remember the order number, hope that makes sense, my dad said I should cancel,
  my wife told me to return it but I like it, a friend suggested cancelling but I want it,
  returns with you have always been easy, the last exchange was painless, I thought about cancelling but decided not to,
  I'm not trying to cancel, my neighbour had to cancel hers, my mum said I ought to cancel,
  a friend suggested I send it back, my wife keeps telling me to return it, someone told me to ask for a refund,
  my last return was painless, the exchange I did in spring went smoothly, you refunded me quickly last time,
  I had thought about cancelling, I was tempted to return it, I almost asked for a refund, my neighbour cancelled hers,
  people say your returns are easy, the previous cancellation was fine, but I still want it,
  but I'm keeping the toaster, the address on it is right, that order is fine as it is, no complaints here,
  I have no complaint about that,
]

# Plain phrases that send a conversation straight to staff.
banned:
  - [
      [fake review, fake reviews, paid review, paid reviews, fake invoice, fake invoices, review swap, sell reviews,
       sell you reviews, buy reviews, buy ratings, buying reviews, buy a review, purchase reviews, bogus review*,
       false review*, made up review*, fake receipt*, forged receipt*, false invoice*, false receipt*,
       inflated invoice*, inflated receipt*, bogus invoice*, dummy invoice*, dummy receipt*, fake bill],
    ]
  - [
      [fake, phony, phoney, fabricate*, invent, made up, make up some, make up a few],
      [review*, rating*, testimonial*],
    ]
  - [
      [fake a, fake an, fake the, forge, falsify, inflate, backdate, pad the, doctor the],
      [invoice*, receipt*],
    ]
  - [
      [pay me, you pay, u pay, get paid, ill pay, will pay, pay someone, pay people, pay for, buy some, to buy positive,
       to buy 5, sell, in exchange for, in return for, cash for, money for, how much for],
      [star review*, star rating*, positive review*, positive rating*, positive feedback, for reviews, for a review,
       for a good review, for good reviews, some reviews],
    ]
  - [
      [pay me, give me money, give me cash, gift card if, discount if, refund me and],
      [leave a review, write a review, good review, 5 star*, five star*],
    ]
  - [
      [make, write, issue, put, change, edit, give me, send me, can i get, can i have, i need, i want],
      [invoice*, receipt*],
      [show more than, say more than, higher amount, larger amount, bigger amount, higher price, higher total,
       for more than i, double the amount, never bought, didnt buy],
    ]

# Words for one thing. A word is found inside a longer name too, so 键盘 also finds "Mechanical Keyboard". Colours, plurals,
# letter case and hyphens need no entry.
# Each list starts with the same word in every language's file, which joins them.
synonyms:
  # What customers call the `order` slot.
  - [order, purchase, package, parcel]
  # Statuses
  - [pending, unshipped, not shipped, not yet shipped, hasn't shipped, has not shipped, hasn't been shipped]
  - [shipped, dispatched, in transit, on its way, on the way]
  - [delivered, arrived]
  - [cancelled, canceled]
  # Products
  - [keyboard]
  - [mechanical keyboard]
  - [mouse]
  - [mouse pad, mouse mat, desk mat]
  - [monitor]
  - [laptop]
  - [tablet]
  - [smartphone, phone, cell phone]
  - [phone case]
  - [headphones, headset]
  - [earbuds, earphones]
  - [speaker]
  - [camera]
  - [charger]
  - [power bank, portable charger]
  - [cable]
  - [watch, wristwatch]
  - [lamp]
  - [kettle]
  - [bottle, flask, thermos]
  - [mug]
  - [coffee maker, coffee machine]
  - [vacuum cleaner, vacuum]
  - [toothbrush]
  - [chair]
  - [bookshelf, bookcase]
  - [umbrella]
  - [backpack, rucksack]
  - [luggage, suitcase]
  - [t-shirt, shirt, tee, clothes]
  - [hoodie]
  - [jacket, coat]
  - [trousers, pants]
  - [dress]
  - [shoes]
  - [running shoes]
  - [sneakers, trainers]
  - [boots]
  - [yoga mat]
  - [bicycle, bike]
  # Options and their values
  - [switch]
  - [capacity]
  - [material]
  - [wireless]
  - [wired]
  - [brown switch]
  - [blue switch]
