# Chinese. en.yaml explains each section.

about:
  name: 简体中文
  english_name: Simplified Chinese
  parser: zh

formats:
  unit: "{name}×{count}"
  unit_details: "{unit}（{details}）"
  between_units: 、
  before_id: [号]
  before_ordinal: [第]  # a number after this is a place in a list, and no id

wording:
  rephrase: 抱歉，我没太明白，能换个说法吗？也可以回复“人工”找客服同事。
  stuck: 抱歉，我还是没弄明白。想找客服同事请回复“人工”，不办了请回复“算了”。
  chat: 我在的，有需要随时告诉我。
  noted: 好的，记下了。
  photo: 图片已保存，客服同事可以查看。{% if not busy %}我看不了图片，请用文字告诉我需要什么帮助。{% endif %}
  photo_attach: 点击输入框旁的按钮即可添加图片。
  photo_send: 直接把图片发给我就可以。
  photo_none: 我无法提供图片
  photo_waived: 好的。没有图片的话，这项申请需要先由客服同事审核。
  greeting: 您好，我是 AI 客服助手。请问有什么可以帮您？需要时也可以转人工。
  queued: 另外，{% for it in requests %}{{ '' if loop.first else '和' if loop.last else '、' }}{{ it.title }}{% if it.fallback %}（不行的话就{{ it.fallback }}）{% endif %}{% endfor %}也记下了，办完手头这件就来处理。
  next: 关于{{ title }}：
  fallback: 好的，不行的话就{{ fallback }}。
  choose: 回复序号或直接描述都可以。
  choose_several: 可以回复多个序号，如“1、2”，也可以直接描述。
  left_out: （另有 {{ count }} 项目前不能选。如果您要找的不在上面，描述一下，我会说明原因。）
  line_or_id: "您指的是 #{{ number }}，还是第 {{ number }} 项的 #{{ other }}？请回复“#{{ number }}”或“#{{ other }}”。"
  no_such_number: 没有这个序号，请在 1 到 {{ count }} 之间选。
  stale_choice: 那个选项已经失效了，这次点击没有任何作用。
  crossed: 这条回复是在您看到我的最新消息之前写的，所以我没有照它办理。
  known: 也可以从下面选一个：
  did_you_mean: "{% if words %}关于“{{ words }}”，{% endif %}您是想问或办理下面哪一项？"
  later: “{{ words }}”我记下了，手头这件办完就来处理。
  shall_i: 需要我现在帮您办理吗？
  help: 我可以解答常见问题，也可以帮您办这些事：
  sorry: 非常抱歉，让您费心了。要为您转接客服同事吗？
  agree: 确认
  decline: 不办了
  all_of_these: 以上全部
  none_of_these: 都不是
  no_thanks: 不用了
  person: 转人工
  carry_on: 不用，继续
  what_can_you_do: 看看能办什么
  more: （另有 {{ count }} 项未列出）
  older: （这里只有最近的记录。如果是更早的，请告诉我它的编号。）
  confirm: 确认无误请回复“确认”，需要修改请直接告诉我。
  yes_or_no: 想跟您确认一下：要执行请回复“确认”，不办了请回复“算了”。
  not_yet: "{{ title }}还没有办理。要办理的话，请针对这条消息只回复“确认”。"
  still_wanted: 这次的{{ title }}还没有执行，您还需要吗？需要请回复“确认”，不办了请回复“算了”。
  not_understood: 抱歉，我没太明白您的意思，所以下面这项还没有执行：
  declined: 好的，先不执行。需要改哪里？不办了可以回复“算了”。
  cancelled: 好的，这次的{{ title }}不办了，没有做任何改动。
  dropped_for: 好的，{{ record }} 的{{ title }}不办了。
  dropped_one: 好的，刚才这次{{ title }}不办了。
  turned_down: 好的，不为您办理{{ title }}{% if record %}（{{ record }}）{% endif %}。
  still_open: "您之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}{{ {'filed': '仍在等客服同事审核，通过后就会执行；如需撤回请回复“人工”', 'unknown': '可能已经生效，客服同事还在核实'}[waits_for] or '是另一项申请，还在处理中' }}。"
  another: 如果要办的是另一项{{ title }}，请说明是哪一项，再告诉我一次。
  blocked: 暂时不能办理{{ title }}：之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}可能已经生效，客服同事还在核实。
  busy: 暂时不能办理{{ title }}：您的另一项操作还在处理中。
  ask_later: 等它有了结果，如果还需要，请再告诉我。
  working: 您的{{ title }}还在处理中，有结果我会马上告诉您。
  nothing_open: 目前没有待办的事项。还有什么可以帮您？
  still_filed: 好的。正在等待同事审核的申请没有变动，需要撤回吗？
  withdraw: "撤回：{{ summary }}"
  keep_filed: 保留申请
  kept_filed: 好的，申请仍在等同事审核，有结果我会告诉您。
  recalled: 您撤回了一条消息，我不会按那条消息办理。
  recalled_too_late: 您撤回了确认，但{{ title }}在这之前已经提交。如需撤销，请回复“人工”。
  ask_again: 如果还需要办理，再告诉我一声就好。
  cannot_stop: 如果想撤回之前的申请或已经办好的事项，请回复“人工”。
  correction: 抱歉，我们之前告诉您的有误。
  too_many: 手头的事情有点多，我们先办完这几件，再请您告诉我{{ title }}的事。
  reminder: 您的{{ title }}还在等您确认，回复“确认”即可办理。
  expired: 刚才的{{ title }}超时未确认，已经失效，没有做任何改动。需要的话请再告诉我一次。
  changed: 情况刚刚有变化，还没有执行，请您再看一下。
  filed: 您的{{ title }}申请已提交，需要客服同事审核，有结果我会马上告诉您。
  partly: "您的{{ title }}只完成了一部分。这一项还没有办理：“{{ rest }}”{% if reason %}原因：{{ reason }}{% endif %}"
  rest_filed: 这一项会由客服同事处理，有结果我会告诉您。
  part_done: "您的{{ title }}中，这一项已经生效：“{{ part }}”"
  part_unknown: "无法确定您的{{ title }}中这一项是否生效：“{{ part }}”客服同事会核实，请不要重复提交。"
  taken: 不能再为它办理{{ title }}：它已经包含在您之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}里。
  wait_status: 您的{{ title }}已经开始办理，正在等待下一步，有效期到{{ deadline | day }}。
  wait_reminder: 您的{{ title }}还在等待下一步，将于{{ deadline | day }}到期。
  wait_lapsed: 抱歉，您的{{ title }}已于{{ deadline | day }}到期。
  already_filed: 这项{{ title }}已经在客服同事那里了，有结果我会告诉您。
  rejected: 抱歉，您的{{ title }}申请没有通过审核，没有做任何改动。如有疑问可以回复“人工”。
  rejected_because: 客服同事的说明：{{ reason }}
  approval_expired: 抱歉，您的{{ title }}申请没能按时审核，已经失效，没有做任何改动。您可以重新申请，或回复“人工”。
  failed: 抱歉，{{ title }}没有办成，没有做任何改动。{% if reason %}原因：{{ reason }}{% endif %}
  unknown: 系统没有返回结果，我暂时无法确定{{ title }}是否生效。已请客服同事核实，请先不要重复提交。
  unclear: 系统的答复不明确，我暂时无法确定{{ title }}是否生效。已请客服同事核实，请先不要重复提交。
  confirmed: 我又查了一次：您的{{ title }}已经生效。
  after_all: 抱歉，需要更正一下：您的{{ title }}后来已经生效，请不要重复提交。我已告知客服同事。
  refused: 抱歉，这次{{ title }}办不了。原因：{{ reason }}
  settled: 客服同事已核实：您的{{ title }}已经生效。
  outage: 抱歉，系统暂时连不上，没有做任何改动。请稍后回复“继续”再试，或回复“人工”。
  answer: "问：{{ question }}\n答：{{ answer }}"
  excerpt: "以下是我们资料中的一段摘录：\n“{{ passage }}”\n来源：{{ source }}"
  no_answer: 这个问题我暂时没有可靠的答案，需要请同事确认一下。
  passed_on: "{% if words %}“{{ words }}”{% else %}这件事{% endif %}需要客服同事来处理，我已经转过去了，{% if back %}他们将在{{ back }}（{{ timezone }}）上班后{% else %}稍后会{% endif %}回复您。其他事情我可以继续帮您。"
  you_asked: 关于您问的“{{ words }}”：
  unclear_date: 我没能确定您说的是哪一天，请写明几月几日。
  unclear_amount: 我没能确定这个金额，请直接写数字，比如 45000。
  other_currency: 我们的价格以 {{ currency }} 计，请按 {{ currency }} 告诉我金额。
  unclear_address: 我没能读出完整的地址。请单独发一遍，写全城市、街道和门牌号。
  address_missing: "{% if address %}已记下：{{ address }}\n{% endif %}请再告诉我{{ fields | join('、') }}。"
  address_as_written: 就用这个地址
  address_unknown: 我没有查到这个地址。
  address_name: 收件人
  address_phone: 电话
  address_line1: 区县和街道
  address_line2: 楼栋房号
  address_city: 城市
  address_region: 省份
  address_postcode: 邮编
  address_country: 国家
  bad_phone: 这个电话号码好像不完整，请再核对一下。
  unclear_number: 我没能确定是多少，请直接写一个整数，比如 2。
  out_of_range: "{{ value }} 不在可选范围内，{% if max is none %}最少是 {{ min }}{% elif min == max %}只能是 {{ min }}{% else %}请在 {{ min }} 到 {{ max }} 之间选{% endif %}。"
  no_room: 抱歉，已经达到上限，这次{{ title }}办不了。
  unclear_time: 我没能确定是几点，请写一个具体时间，比如 18:30。
  am_or_pm: 我不确定是上午还是下午，请连同时间再写一遍，比如“下午三点”或 15:00。
  bad_email: 我没能读出一个完整的邮箱地址，请再核对一下。
  unclear_yes_no: 请回复“是”或“否”。
  day_or_month: 我分不清哪个是月、哪个是日，请按“年月日”写，比如 1989年3月4日。
  no_year: 请连同四位数的年份一起写，比如 1989年3月4日。
  not_past: "{{ value }} 还没到，这里需要一个过去的日期。"
  not_future: "{{ value }} 已经过去了，请选今天或以后的日期。"
  whose: "{% if value is string or (value is number and value is not boolean) %}“{{ value }}”{% else %}这项修改{% endif %}对应下面哪一个？"
  too_long: 抱歉，内容太长了，请控制在 500 字以内。
  no_value: 抱歉，我没看懂，请用文字简单说一下。
  verify: 为了保护您的信息，请先提供单号，以及上面留的手机号或邮箱。
  verify_again: 请再发一次手机号或邮箱。如果是单号有误，请连同正确的单号一起发。
  verify_failed: 这两项信息对不上。
  locked: 您离开期间，对话已锁定。如果这不是您的对话，请点“结束对话”重新开始。
  locked_other: 这两项信息属于另一位顾客，与本对话不符。请点“结束对话”重新开始。
  locked_out: 今天不能再核对信息了。请先登录，或点“结束对话”，在新对话里转人工。
  locked_outage: 暂时无法核对这些信息，请稍后再发一条消息。
  while_away: "{{ day | day }}有一条消息未能送达："
  unlocked: 谢谢，对话已恢复。
  handoff: "{% if back %}已为您转人工。现在是非工作时间，客服同事将在{{ back }}（{{ timezone }}）上班后回复您。{% else %}已为您转人工，客服同事会接着为您处理。{% endif %}"
  day_and_time: "{{ day }}{{ weekday }} {{ time }}"
  amounts: "{{ amounts | join(' 或 ') or 0 }}"
  opening_hours: >-
    {% if not open %}全天{% else %}{% if every_day %}每天{% else %}{{ days | map('join', '至') | join('、') }}{% endif %}
    {{ open }} 至 {{ close }}{% if breaks %}（{{ breaks | map('join', ' 至 ') | join('、') }} 休息）{% endif %}{%
    if holidays %}（{{ holidays | map('join', '至') | join('、') }}放假）{% endif %}{% endif %}
  back_with_ai: 客服同事已把对话转回给我，接下来由我继续为您服务。需要时可以再回复“人工”。
  handed_back: 抱歉，客服同事暂时没能接入，先由我继续为您服务。需要时可以再回复“人工”。
  closed_task: 您的{{ title }}{% if record %}（{{ record }}）{% endif %}没有办理。
  talked_over: 您已与客服同事沟通过，之前向我提出的{{ title }}申请{% if record %}（{{ record }}）{% endif %}我先关闭了。如仍需办理，请告诉我。
  closed_by_staff: 人工客服已关闭您的{{ title }}申请{% if record %}（{{ record }}）{% endif %}，这项申请没有办理。
  closed: 抱歉，我们不得不结束这次会话。如果还需要帮助，请再发一条消息。
  waiting: "{% if back %}您的消息已收到，客服同事将在{{ back }}（{{ timezone }}）上班后回复您。{% else %}让您久等了，您的消息已收到，客服同事会尽快回复。{% endif %}"
  done: 您的{{ title }}已经办好了。
  letter_greeting: "您好："
  letter_greeting_named: "{{ name }}，您好："
  letter_closing: "祝好！\n{{ shop }}"
  letter_subject: "关于您的来信"
  letter_proposal: "您确认后，我会办理以下事项："
  nothing_to_confirm: "您没有待确认的申请，所以这次回复没有带来任何改动。申请只能由提出的人确认，并且要用同一个邮箱回复我们的邮件。"
  typed_address: "为保护您的信息，我只能以发件邮箱为准，不能采用正文里写的邮箱。"
  nearest: "关于“{{ words }}”，最接近的解答是：\n{{ entry }}\n如果这不是您要问的，请回复“转人工”，同事会为您解答。"
  photo_attach_by_letter: 您可以在回信中附上照片。
  crossed_by_letter: 我无法确定您回答的是哪个问题，所以没有照此办理。请直接回复这封邮件。
  verify_by_letter: 为了保护您的信息，请回复您的订单号或业务编号。
  verify_failed_by_letter: "这个编号与您的发件邮箱对不上。"
  verify_again_by_letter: "请核对编号。如果下单时用的是别的邮箱，请用那个邮箱给我们写信。您也可以回复“转人工”。"

widget:
  launcher:
    open: 打开在线客服
    unread: 打开在线客服，{count} 条未读
    close: 收起在线客服
    broken: 暂时无法加载，请刷新页面再试。
  title: 在线客服
  assistant: AI 助手
  team: 人工客服
  you: 您
  aiHere: AI 助手正在为您服务
  called: 正在等待人工客服
  joined: 客服 {name} 已加入
  joinedUnnamed: 人工客服已加入
  chattingWith: 客服 {name} 正在为您服务
  chattingWithUnnamed: 人工客服正在为您服务
  working: AI 助手正在处理
  close: 关闭对话
  end: 结束对话
  endQuestion: 要结束对话吗？对话内容和未发送的文字都会从这个浏览器中清除。
  keepChatting: 继续对话
  ended: 对话已结束
  earlier: 历史对话
  earlierNone: 您没有历史对话
  earlierGone: 这段对话已不再保存
  earlierFailed: 加载失败，请返回后重试。
  loading: 正在加载…
  readOnly: 如需留言，请返回当前对话
  backToChat: 返回当前对话
  backToList: 返回列表
  locked: 对话因长时间未使用已锁定。如果这不是您的对话，请点“结束对话”。
  conversation: 对话记录
  latest: 查看最新消息
  today: 今天
  suggestions: 常见问题
  choices: 选项
  address: 地址
  newAddress: 填写新地址
  useAddress: 使用这个地址
  chosen: 选好了
  message: 消息
  write: 请输入消息…
  writeOrChoose: 点选上方选项，或直接输入…
  writeChange: 需要修改请直接告诉我…
  send: 发送
  tooLong: 已输入 {length} 字，每条消息最多 {most} 字。
  sending: 发送中…
  offline: 未发送
  limited: 未发送：消息太频繁，请稍候
  rejected: 这条消息无法发送
  retry: 重试
  remove: 删除
  lost: 连接已断开，正在重连…
  refused: 登录已过期或无效，请刷新页面或重新登录后再咨询。
  elsewhere: 账号已在其他标签页切换，请刷新本页后再咨询。
  reload: 刷新
  confirm: 确认办理
  cancel: 不办了
  proposal:
    open: 请您确认
    repeated: 已在下方重新显示
    filed: 等待客服审核
    working: 正在办理
    waiting: 已开始，等待下一步
    partly: 仅完成了一部分
    done: 已完成
    failed: 未能办成
    unknown: 客服正在核实结果
    dropped: 未执行
    over: 已结束
  source: 来源
  attach: 添加图片
  photo: 图片
  enlarge: 放大图片
  removePhoto: 移除图片
  photoGone: 图片无法显示
  photoType: 请选择以下格式的图片：{types}。
  photoSize: 图片不能超过 {megabytes} MB。
  photoCount: 每条消息最多 {most} 张图片。
  photoLimited: 图片发送太频繁，请稍后再试。
  photoFailed: 图片上传失败，请重试。
  rate: 您对这次服务满意吗？
  scores: [很不满意, 不满意, 一般, 满意, 非常满意]
  score: "{score} 分（满分 5 分）：{name}"
  comment: 还有什么想告诉我们？（选填）
  sendRating: 提交评价
  rated: 感谢您的评价
  ratingFailed: 评价未能提交，请重试。
