# What the engine says in every pack. A pack's own `wording` replaces entries by name.
rephrase:
  zh: 抱歉，我没太明白，能换个说法吗？也可以回复“人工”找客服同事。
  en: Sorry, I didn't follow. Could you put it another way? You can also ask for a human.
stuck:
  zh: 抱歉，我还是没弄明白。想找客服同事请回复“人工”，不办了请回复“算了”。
  en: Sorry, I'm not getting there. You can ask for a human, or say "never mind".
chat:
  zh: 我在的，有需要随时告诉我。
  en: I'm here whenever you need something.
noted:
  zh: 好的，记下了。
  en: Thanks, I've noted that.
photo:
  zh: "图片已保存，客服同事可以查看。{% if not busy %}我看不了图片，请用文字告诉我需要什么帮助。{% endif %}"
  en: "Thanks, I've saved your photo for our team.{% if not busy %} I can't see pictures myself, so please tell me what you need.{% endif %}"
greeting:
  zh: 您好，我是 AI 客服助手。请问有什么可以帮您？需要时也可以转人工。
  en: Hello, I'm an AI assistant. How can I help? You can ask for a person at any time.
queued:
  zh: "好的，{{ title }}也记下了{% if fallback %}，不行的话就{{ fallback }}{% endif %}，办完手头这件就来处理。"
  en: "I've also noted the {{ title }}{% if fallback %}, with a {{ fallback }} if that can't be done{% endif %}. We'll get to it right after this."
next:
  zh: 关于{{ title }}：
  en: "About the {{ title }}:"
fallback:
  zh: 好的，不行的话就{{ fallback }}。
  en: All right, if that can't be done I'll offer a {{ fallback }}.
choose:
  zh: 回复序号或直接描述都可以。
  en: Reply with a number, or describe it.
no_such_number:
  zh: 没有这个序号，请在 1 到 {{ count }} 之间选。
  en: There is no such number. Please choose from 1 to {{ count }}.
stale_choice:
  zh: 那个选项已经失效了，这次点击没有任何作用。
  en: That choice is no longer on offer, so tapping it did nothing.
known:
  zh: 也可以从下面选一个：
  en: "Or choose one of these:"
did_you_mean:
  zh: "{% if words %}关于“{{ words }}”，{% endif %}您是想问或办理下面哪一项？"
  en: "{% if words %}About “{{ words }}”, did{% else %}Did{% endif %} you mean one of these?"
later:
  zh: “{{ words }}”我记下了，手头这件办完就来处理。
  en: I've noted “{{ words }}”, and will come to it right after this.
shall_i:
  zh: 需要我现在帮您办理吗？
  en: Would you like me to start that for you?
help:
  zh: 我可以解答常见问题，也可以帮您办这些事：
  en: "I can answer questions, and I can help with these:"
sorry:
  zh: 非常抱歉，让您费心了。要为您转接客服同事吗？
  en: I'm sorry about this. Would you like a colleague to take over?
# The labels of choices.
agree: {zh: 确认, en: "Yes, go ahead"}
decline: {zh: 不办了, en: "No, never mind"}
all_of_these: {zh: 以上全部, en: All of these}
none_of_these: {zh: 都不是, en: None of these}
no_thanks: {zh: 不用了, en: "No, thanks"}
person: {zh: 转人工, en: Talk to a person}
carry_on: {zh: 不用，继续, en: "No, carry on"}
what_can_you_do: {zh: 看看能办什么, en: See what I can help with}
more:
  zh: （另有 {{ count }} 项未列出）
  en: (and {{ count }} more)
older:
  zh: （这里只有最近的记录。如果是更早的，请告诉我它的编号。）
  en: (These are only the recent ones. For an older one, please give me its number.)
confirm:
  zh: 确认无误请回复“确认”，需要修改请直接告诉我。
  en: Reply "yes" to go ahead, or tell me what to change.
yes_or_no:
  zh: 想跟您确认一下：要执行请回复“确认”，不办了请回复“算了”。
  en: Just to be sure, reply "yes" to go ahead, or "never mind" to leave things as they are.
still_wanted:
  zh: 这次的{{ title }}还没有执行，您还需要吗？需要请回复“确认”，不办了请回复“算了”。
  en: I haven't made the {{ title }} yet. Do you still want it? Reply "yes" to go ahead, or "never mind" to drop it.
not_understood:
  zh: 抱歉，我没太明白您的意思，所以下面这项还没有执行：
  en: "Sorry, I didn't follow that, so I haven't gone ahead with this:"
declined:
  zh: 好的，先不执行。需要改哪里？不办了可以回复“算了”。
  en: All right, nothing has been changed. What should be different? Say "never mind" to drop it.
cancelled:
  zh: 好的，这次的{{ title }}不办了，没有做任何改动。
  en: All right, I've dropped the {{ title }}. Nothing was changed.
dropped_one:
  zh: 好的，刚才这次{{ title }}不办了。
  en: All right, I've dropped this latest {{ title }} request.
still_open:
  zh: "您之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}{{ {'filed': '仍在等客服同事审核，通过后就会执行；如需撤回请回复“人工”', 'unknown': '可能已经生效，客服同事还在核实'}[waits_for] or '是另一项申请，还在处理中' }}。"
  en: "Your earlier {{ earlier }}{% if record %} ({{ record }}){% endif %} {{ {'filed': 'is still waiting for a colleague, and goes ahead if they approve it. To stop it, ask for a human', 'unknown': 'may have gone through, and a colleague is still checking'}[waits_for] or 'is a separate request, and is still in progress' }}."
another:
  zh: 如果要办的是另一项{{ title }}，请说明是哪一项，再告诉我一次。
  en: If you want a separate {{ title }}, please ask again and say what it is for.
blocked:
  zh: "暂时不能办理{{ title }}：之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}可能已经生效，客服同事还在核实。"
  en: "I can't start a new {{ title }} yet. An earlier {{ earlier }}{% if record %} ({{ record }}){% endif %} may have gone through, and a colleague is still checking."
busy:
  zh: 暂时不能办理{{ title }}：您的另一项操作还在处理中。
  en: I can't start the {{ title }} yet, because another of your requests is still being carried out.
ask_later:
  zh: 等它有了结果，如果还需要，请再告诉我。
  en: Once that is settled, please ask again if you still need to.
working:
  zh: 您的{{ title }}还在处理中，有结果我会马上告诉您。
  en: I'm still working on your {{ title }}, and will tell you as soon as I know how it ended.
nothing_open:
  zh: 目前没有待办的事项。还有什么可以帮您？
  en: There's nothing waiting on you right now. Is there anything else I can help with?
cannot_stop:
  zh: 如果想撤回之前的申请或已经办好的事项，请回复“人工”。
  en: To stop an earlier request, or undo something that is already done, please ask for a human.
correction:
  zh: 抱歉，我们之前告诉您的有误。
  en: I'm sorry, what we told you earlier was wrong.
too_many:
  zh: 手头的事情有点多，我们先办完这几件，再请您告诉我{{ title }}的事。
  en: Let's finish what's open first, then please ask me about the {{ title }} again.
reminder:
  zh: 您的{{ title }}还在等您确认，回复“确认”即可办理。
  en: Your {{ title }} is still waiting for you. Reply "yes" to go ahead.
expired:
  zh: 刚才的{{ title }}超时未确认，已经失效，没有做任何改动。需要的话请再告诉我一次。
  en: The {{ title }} wasn't confirmed in time, so nothing was changed. Just ask again if you still want it.
changed:
  zh: 情况刚刚有变化，还没有执行，请您再看一下。
  en: Something changed just now, so I haven't gone ahead. Please take another look.
filed:
  zh: 您的{{ title }}申请已提交，需要客服同事审核，有结果我会马上告诉您。
  en: Your {{ title }} request has been filed for a colleague to review. I'll tell you how it ends.
already_filed:
  zh: 这项{{ title }}已经在客服同事那里了，有结果我会告诉您。
  en: That {{ title }} is already with a colleague. I'll tell you how it ends.
rejected:
  zh: 抱歉，您的{{ title }}申请没有通过审核，没有做任何改动。如有疑问可以回复“人工”。
  en: I'm sorry, your {{ title }} request was not approved, and nothing was changed. You can ask for a human to discuss it.
rejected_because:
  zh: 客服同事的说明：{{ reason }}
  en: "Our colleague says: {{ reason }}"
approval_expired:
  zh: 抱歉，您的{{ title }}申请没能按时审核，已经失效，没有做任何改动。您可以重新申请，或回复“人工”。
  en: I'm sorry, your {{ title }} request wasn't reviewed in time, and nothing was changed. You can ask again, or ask for a human.
failed:
  zh: "抱歉，{{ title }}没有办成，没有做任何改动。{% if reason %}原因：{{ reason }}{% endif %}"
  en: "I'm sorry, the {{ title }} didn't go through, and nothing was changed.{% if reason %} Reason: {{ reason }}{% endif %}"
unknown:
  zh: 系统没有返回结果，我暂时无法确定{{ title }}是否生效。已请客服同事核实，请先不要重复提交。
  en: Our system didn't answer, so I can't tell whether the {{ title }} took effect. A colleague will check; please don't submit it again.
unclear:
  zh: 系统的答复不明确，我暂时无法确定{{ title }}是否生效。已请客服同事核实，请先不要重复提交。
  en: Our system's answer wasn't clear, so I can't tell whether the {{ title }} took effect. A colleague will check; please don't submit it again.
confirmed:
  zh: 我又查了一次：您的{{ title }}已经生效。
  en: I've checked again, and your {{ title }} did go through.
after_all:
  zh: 抱歉，需要更正一下：您的{{ title }}后来已经生效，请不要重复提交。我已告知客服同事。
  en: "I'm sorry, I must correct what we told you: your {{ title }} did go through after all. Please don't submit it again. I've told a colleague."
refused:
  zh: 抱歉，这次{{ title }}办不了。原因：{{ reason }}
  en: "I'm sorry, I can't go on with the {{ title }}. Reason: {{ reason }}"
settled:
  zh: 客服同事已核实：您的{{ title }}已经生效。
  en: A colleague has checked, and your {{ title }} did go through.
outage:
  zh: 抱歉，系统暂时连不上，没有做任何改动。请稍后回复“继续”再试，或回复“人工”。
  en: Sorry, I can't reach our system right now, and nothing was changed. Say "continue" in a moment to try again, or ask for a human.
excerpt:
  zh: "以下是我们资料中的一段摘录：\n“{{ passage }}”\n来源：{{ source }}"
  en: "Here is an excerpt from our documents:\n“{{ passage }}”\nSource: {{ source }}"
no_answer:
  zh: 这个问题我暂时没有可靠的答案，需要请同事确认一下。
  en: I don't have a reliable answer to that, so I'd like a colleague to check.
passed_on:
  zh: "{% if words %}“{{ words }}”{% else %}这件事{% endif %}需要客服同事来处理，我已经转过去了，{% if back %}他们将在 {{ back }}（{{ timezone }}）上班后{% else %}稍后会{% endif %}回复您。其他事情我可以继续帮您。"
  en: "I can't help with {% if words %}“{{ words }}”{% else %}that{% endif %} myself, so I've passed it to a colleague{% if back %}, who will reply from {{ back }} ({{ timezone }}){% else %}, who will reply here{% endif %}. I can still help with anything else."
unclear_date:
  zh: 我没能确定您说的是哪一天，请写明几月几日。
  en: I couldn't tell which day you mean. Please give the month and the day.
unclear_amount:
  zh: 我没能确定这个金额，请直接写数字，比如 45000。
  en: I couldn't tell what amount that is. Please write it in plain digits, such as 45000.
other_currency:
  zh: 我们的价格以 {{ currency }} 计，请按 {{ currency }} 告诉我金额。
  en: Our prices are in {{ currency }}. Please give the amount in {{ currency }}.
unclear_address:
  zh: 我没能读出完整的地址。请单独发一遍，写全城市、街道和门牌号。
  en: I couldn't make out a whole address. Please send it on its own, with the number, street, town and postcode.
bad_phone:
  zh: 这个电话号码好像不完整，请再核对一下。
  en: That doesn't look like a whole phone number. Please check it.
unclear_number:
  zh: 我没能确定是多少，请直接写一个整数，比如 2。
  en: I couldn't tell how many you mean. Please give one whole number, such as 2.
out_of_range:
  zh: "{{ value }} 不在可选范围内，{% if max is none %}最少是 {{ min }}{% elif min == max %}只能是 {{ min }}{% else %}请在 {{ min }} 到 {{ max }} 之间选{% endif %}。"
  en: "I can't take {{ value }}. It must be {% if max is none %}at least {{ min }}{% elif min == max %}{{ min }}{% else %}from {{ min }} to {{ max }}{% endif %}."
no_room:
  zh: 抱歉，已经达到上限，这次{{ title }}办不了。
  en: I'm sorry, the limit has been reached, so I can't go on with the {{ title }}.
unclear_time:
  zh: 我没能确定是几点，请写一个具体时间，比如 18:30。
  en: I couldn't tell what time you mean. Please give one time, such as 6:30pm.
am_or_pm:
  zh: 我不确定是上午还是下午，请连同时间再写一遍，比如“下午三点”或 15:00。
  en: I couldn't tell if that is am or pm. Please give the time again, such as 6pm or 18:00.
bad_email:
  zh: 我没能读出一个完整的邮箱地址，请再核对一下。
  en: I couldn't make out one whole email address. Please check it.
unclear_yes_no:
  zh: 请回复“是”或“否”。
  en: Please answer yes or no.
day_or_month:
  zh: 我分不清哪个是月、哪个是日，请按“年月日”写，比如 1989年3月4日。
  en: I couldn't tell the day from the month. Please name the month, as in 4 March 1989.
no_year:
  zh: 请连同四位数的年份一起写，比如 1989年3月4日。
  en: Please give the date with its full year, as in 4 March 1989.
not_past:
  zh: "{{ value }} 还没到，这里需要一个过去的日期。"
  en: "{{ value }} is still to come, and I need a date in the past."
not_future:
  zh: "{{ value }} 已经过去了，请选今天或以后的日期。"
  en: "{{ value }} has passed. Please choose today or a later day."
whose:
  zh: "{% if value is string or (value is number and value is not boolean) %}“{{ value }}”{% else %}这项修改{% endif %}对应下面哪一个？"
  en: "Which of these is {% if value is string or (value is number and value is not boolean) %}“{{ value }}”{% else %}that change{% endif %} for?"
no_value:
  zh: 抱歉，我没看懂，请用文字简单说一下。
  en: Sorry, I couldn't read that. Please put it in a few words.
verify:
  zh: 为了保护您的信息，请先提供单号，以及上面留的手机号或邮箱。
  en: To protect your details, please give me a reference number and the phone number or email on it.
verify_failed:
  zh: 这两项信息对不上。
  en: Those details don't match our records.
handoff:
  zh: "{% if back %}已为您转人工。现在是非工作时间，客服同事将在 {{ back }}（{{ timezone }}）上班后回复您。{% else %}已为您转人工，客服同事会接着为您处理。{% endif %}"
  en: "{% if back %}I've passed this to our team. They're away now and will be back on {{ back }} ({{ timezone }}).{% else %}I've passed this to a colleague, who will take it from here.{% endif %}"
handed_back:
  zh: 抱歉，客服同事暂时没能接入，先由我继续为您服务。需要时可以再回复“人工”。
  en: I'm sorry, a colleague couldn't join just now, so I'll carry on helping you. You can ask for a human again at any time.
closed_task:
  zh: 您的{{ title }}没有办理，没有做任何改动。
  en: Your {{ title }} was not carried out, and nothing was changed.
closed:
  zh: 抱歉，我们不得不结束这次会话。如果还需要帮助，请再发一条消息。
  en: I'm sorry, we had to close this conversation. If you still need help, please write again.
waiting:
  zh: "{% if back %}您的消息已收到，客服同事将在 {{ back }}（{{ timezone }}）上班后回复您。{% else %}让您久等了，您的消息已收到，客服同事会尽快回复。{% endif %}"
  en: "{% if back %}We have your message. Our team will be back on {{ back }} ({{ timezone }}).{% else %}Sorry to keep you waiting. We have your message, and a colleague will reply as soon as they can.{% endif %}"
done:
  zh: 您的{{ title }}已经办好了。
  en: Your {{ title }} is done.
