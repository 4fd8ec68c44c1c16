# Traditional Chinese, as written in Taiwan. en.yaml explains each section.

about:
  name: 繁體中文
  english_name: Traditional Chinese
  parser: zh

formats:
  unit: "{name}×{count}"
  unit_details: "{unit}（{details}）"
  between_units: 、
  before_id: [號]
  before_ordinal: [第]  # a number after this is a place in a list, and no id

wording:
  rephrase: 抱歉，我不太明白，可以換個方式說明嗎？也可以回覆「真人客服」由專人協助。
  stuck: 抱歉，我還是不太明白。需要專人協助請回覆「真人客服」，不想繼續請回覆「不用了」。
  chat: 我在線上，有需要請隨時告訴我。
  noted: 好的，已經記下來了。
  photo: 照片已儲存，客服人員可以查看。{% if not busy %}我無法查看照片，請用文字告訴我需要什麼協助。{% endif %}
  photo_attach: 點選輸入框旁的按鈕即可新增照片。
  photo_send: 直接把照片傳給我就可以了。
  photo_none: 我無法提供照片
  photo_waived: 好的。沒有照片的話，這項申請需要先由客服人員審核。
  greeting: 您好，我是 AI 客服助理。請問有什麼可以為您服務的嗎？需要時也可以轉接真人客服。
  queued: 另外，{% for it in requests %}{{ '' if loop.first else '和' if loop.last else '、' }}{{ it.title }}{% if it.fallback %}（不行的話就{{ it.fallback }}）{% endif %}{% endfor %}也記下了，目前這件完成後就為您處理。
  next: 關於{{ title }}：
  fallback: 好的，不行的話就{{ fallback }}。
  choose: 回覆選項編號或直接描述都可以。
  choose_several: 可以回覆多個選項編號，如「1、2」，也可以直接描述。
  left_out: （另有 {{ count }} 項目前不能選。如果您要找的不在上面，描述一下，我會說明原因。）
  line_or_id: "您指的是 #{{ number }}，還是第 {{ number }} 項的 #{{ other }}？請回覆「#{{ number }}」或「#{{ other }}」。"
  no_such_number: 沒有這個選項編號，請在 1 到 {{ count }} 之間選擇。
  stale_choice: 那個選項已經失效了，這次點選沒有任何作用。
  crossed: 這則回覆是在您看到我的最新訊息之前寫的，所以我沒有依此處理。
  known: 也可以從下面選一個：
  did_you_mean: "{% if words %}關於「{{ words }}」，{% endif %}您是想詢問或辦理下面哪一項？"
  later: 「{{ words }}」我記下了，目前這件完成後就為您處理。
  shall_i: 需要我現在幫您辦理嗎？
  help: 我可以解答常見問題，也可以協助您處理以下事項：
  sorry: 很抱歉造成您的困擾。要為您轉接客服人員嗎？
  agree: 確認
  decline: 不用了
  all_of_these: 以上全部
  none_of_these: 都不是
  no_thanks: 不用，謝謝
  person: 轉真人客服
  carry_on: 不用，繼續
  what_can_you_do: 查看服務項目
  more: （另有 {{ count }} 項未列出）
  older: （這裡只有最近的紀錄。如果是更早的，請告訴我它的編號。）
  confirm: 確認無誤請回覆「確認」，需要修改請直接告訴我。
  yes_or_no: 想跟您確認一下：要執行請回覆「確認」，不需要請回覆「不用了」。
  not_yet: "{{ title }}還沒有辦理。要辦理的話，請針對這則訊息只回覆「確認」。"
  still_wanted: 這次的{{ title }}還沒有執行，您還需要嗎？需要請回覆「確認」，不需要請回覆「不用了」。
  not_understood: 抱歉，我不太明白您的意思，所以下面這項還沒有執行：
  declined: 好的，先不執行。請問要修改哪裡？若不需要了，請回覆「不用了」。
  cancelled: 好的，這次的{{ title }}就不處理了，沒有做任何變更。
  dropped_for: 好的，{{ record }} 的{{ title }}就不處理了。
  dropped_one: 好的，剛才這次{{ title }}就不處理了。
  turned_down: 好的，不為您辦理{{ title }}{% if record %}（{{ record }}）{% endif %}。
  still_open: "您之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}{{ {'filed': '仍在等客服人員審核，通過後就會執行；如需撤回請回覆「真人客服」', 'unknown': '可能已經生效，客服人員還在查證'}[waits_for] or '是另一項申請，還在處理中' }}。"
  another: 如果要辦的是另一項{{ title }}，請說明是哪一項，再告訴我一次。
  blocked: 暫時不能辦理{{ title }}：之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}可能已經生效，客服人員還在查證。
  busy: 暫時不能辦理{{ title }}：您的另一項操作還在處理中。
  ask_later: 等它有了結果，如果還需要，請再告訴我。
  working: 您的{{ title }}還在處理中，有結果我會馬上告訴您。
  nothing_open: 目前沒有待辦的事項。還有什麼可以為您服務的嗎？
  still_filed: 好的。正在等待客服人員審核的申請沒有變動，需要撤回嗎？
  withdraw: "撤回：{{ summary }}"
  keep_filed: 保留申請
  kept_filed: 好的，申請仍在等客服人員審核，有結果我會告訴您。
  recalled: 您收回了一則訊息，我不會依那則訊息辦理。
  recalled_too_late: 您收回了確認，但{{ title }}在這之前已經送出。如需取消，請回覆「真人客服」。
  ask_again: 如果還需要辦理，再跟我說一聲就可以了。
  cannot_stop: 如果想撤回之前的申請或已經完成的事項，請回覆「真人客服」。
  correction: 抱歉，我們之前告訴您的有誤。
  too_many: 目前處理中的事項比較多，我們先完成這幾件，再請您告訴我{{ title }}的事。
  reminder: 您的{{ title }}還在等您確認，回覆「確認」即可辦理。
  expired: 剛才的{{ title }}逾時未確認，已經失效，沒有做任何變更。需要的話請再告訴我一次。
  changed: 情況剛剛有變化，還沒有執行，請您再看一下。
  filed: 您的{{ title }}申請已送出，需要客服人員審核，有結果我會馬上告訴您。
  partly: "您的{{ title }}只完成了一部分。這一項還沒有辦理：「{{ rest }}」{% if reason %}原因：{{ reason }}{% endif %}"
  rest_filed: 這一項會由客服人員處理，有結果我會告訴您。
  part_done: "您的{{ title }}中，這一項已經生效：「{{ part }}」"
  part_unknown: "無法確定您的{{ title }}中這一項是否生效：「{{ part }}」客服人員會查證，請不要重複送出。"
  taken: 不能再為它辦理{{ title }}：它已經包含在您之前的{{ earlier }}{% if record %}（{{ record }}）{% endif %}裡。
  wait_status: 您的{{ title }}已經開始辦理，正在等待下一步，期限到{{ deadline | day }}。
  wait_reminder: 您的{{ title }}還在等待下一步，將於{{ deadline | day }}到期。
  wait_lapsed: 抱歉，您的{{ title }}已於{{ deadline | day }}到期。
  already_filed: 這項{{ title }}已交由客服人員處理，有結果我會告訴您。
  rejected: 抱歉，您的{{ title }}申請沒有通過審核，沒有做任何變更。如有疑問可以回覆「真人客服」。
  rejected_because: 客服人員的說明：{{ reason }}
  approval_expired: 抱歉，您的{{ title }}申請未能在期限內完成審核，已經失效，沒有做任何變更。您可以重新申請，或回覆「真人客服」。
  failed: 抱歉，{{ title }}沒有成功，沒有做任何變更。{% if reason %}原因：{{ reason }}{% endif %}
  unknown: 系統沒有回應，我暫時無法確定{{ title }}是否生效。已請客服人員查證，請先不要重複送出。
  unclear: 系統的答覆不明確，我暫時無法確定{{ title }}是否生效。已請客服人員查證，請先不要重複送出。
  confirmed: 我又查了一次：您的{{ title }}已經生效。
  after_all: 抱歉，需要更正一下：您的{{ title }}後來已經生效，請不要重複送出。我已告知客服人員。
  refused: 抱歉，這次{{ title }}無法辦理。原因：{{ reason }}
  settled: 客服人員已查證：您的{{ title }}已經生效。
  outage: 抱歉，系統暫時無法連線，沒有做任何變更。請稍後回覆「繼續」再試，或回覆「真人客服」。
  answer: "問：{{ question }}\n答：{{ answer }}"
  excerpt: "以下是我們資料中的一段摘錄：\n「{{ passage }}」\n來源：{{ source }}"
  no_answer: 這個問題我暫時沒有可靠的答案，需要請客服人員確認一下。
  passed_on: "{% if words %}「{{ words }}」{% else %}這件事{% endif %}需要客服人員來處理，我已經為您轉達，{% if back %}他們將在{{ back }}（{{ timezone }}）上班後{% else %}稍後會{% endif %}回覆您。其他事情我可以繼續幫您。"
  you_asked: 關於您問的「{{ words }}」：
  unclear_date: 我無法確定您說的是哪一天，請寫明幾月幾日。
  unclear_amount: 我無法確定這個金額，請直接寫數字，例如 45000。
  other_currency: 我們的價格以 {{ currency }} 計價，請以 {{ currency }} 告訴我金額。
  unclear_address: 我無法辨識完整的地址。請單獨再傳一次，並寫明縣市、鄉鎮市區、路名和門牌號碼。
  address_missing: "{% if address %}已記下：{{ address }}\n{% endif %}請再告訴我{{ fields | join('、') }}。"
  address_as_written: 就用這個地址
  address_unknown: 我沒有查到這個地址。
  address_name: 收件人
  address_phone: 電話
  address_line1: 鄉鎮市區與路名門牌
  address_line2: 樓層或室號
  address_city: 縣市
  address_region: 州或省
  address_postcode: 郵遞區號
  address_country: 國家
  bad_phone: 這個電話號碼好像不完整，請再確認一下。
  unclear_number: 我無法確定是多少，請直接寫一個整數，例如 2。
  out_of_range: "{{ value }} 不在可選範圍內，{% if max is none %}最少是 {{ min }}{% elif min == max %}只能是 {{ min }}{% else %}請在 {{ min }} 到 {{ max }} 之間選擇{% endif %}。"
  no_room: 抱歉，已經達到上限，這次{{ title }}無法辦理。
  unclear_time: 我無法確定是幾點，請寫一個具體時間，例如 18:30。
  am_or_pm: 我不確定是上午還是下午，請連同時間再輸入一次，例如「下午三點」或 15:00。
  bad_email: 我無法辨識完整的電子郵件地址，請再確認一下。
  unclear_yes_no: 請回覆「是」或「否」。
  day_or_month: 我分不清哪個是月、哪個是日，請依「年月日」寫，例如 1989年3月4日。
  no_year: 請連同四位數的年份一起寫，例如 1989年3月4日。
  not_past: "{{ value }} 還沒到，這裡需要一個過去的日期。"
  not_future: "{{ value }} 已經過去了，請選今天或以後的日期。"
  whose: "{% if value is string or (value is number and value is not boolean) %}「{{ value }}」{% else %}這項修改{% endif %}對應下面哪一個？"
  too_long: 抱歉，內容太長了，請縮短到 500 字以內。
  no_value: 抱歉，我看不太懂，請用文字簡單說明。
  verify: 為了保護您的個人資料，請先提供單號，以及當時填寫的手機號碼或電子郵件。
  verify_again: 請再傳一次手機號碼或電子郵件。如果是單號有誤，請連同正確的單號一起傳送。
  verify_failed: 這兩項資料與我們的紀錄不符。
  locked: 您離開期間，對話已鎖定。如果這不是您的對話，請按「結束對話」重新開始。
  locked_other: 這兩項資料屬於另一位顧客，與本對話不符。請按「結束對話」重新開始。
  locked_out: 今天不能再核對資料了。請先登入，或按「結束對話」，在新對話裡轉接真人客服。
  locked_outage: 暫時無法核對這些資料，請稍後再傳一則訊息。
  while_away: "{{ day | day }}有一則訊息未能送達："
  unlocked: 謝謝，對話已恢復。
  handoff: "{% if back %}已為您轉接真人客服。現在是非服務時間，客服人員將在{{ back }}（{{ timezone }}）上班後回覆您。{% else %}已為您轉接真人客服，客服人員會接著為您處理。{% endif %}"
  day_and_time: "{{ day }}{{ weekday }} {{ time }}"
  amounts: "{{ amounts | join(' 或 ') or 0 }}"
  opening_hours: >-
    {% if not open %}全天{% else %}{% if every_day %}每天{% else %}{{ days | map('join', '至') | join('、') }}{% endif %}
    {{ open }} 至 {{ close }}{% if breaks %}（{{ breaks | map('join', ' 至 ') | join('、') }} 休息）{% endif %}{%
    if holidays %}（{{ holidays | map('join', '至') | join('、') }}放假）{% endif %}{% endif %}
  back_with_ai: 客服人員已把對話轉回給我，接下來由我繼續為您服務。需要時可以再回覆「真人客服」。
  handed_back: 抱歉，客服人員目前無法接手，先由我繼續為您服務。需要時可以再回覆「真人客服」。
  closed_task: 您的{{ title }}{% if record %}（{{ record }}）{% endif %}沒有辦理。
  talked_over: 您已與客服人員溝通過，之前向我提出的{{ title }}申請{% if record %}（{{ record }}）{% endif %}我先關閉了。如仍需辦理，請告訴我。
  closed_by_staff: 真人客服已關閉您的{{ title }}申請{% if record %}（{{ record }}）{% endif %}，這項申請沒有辦理。
  closed: 抱歉，我們不得不結束這次對話。如果還需要協助，請再傳一則訊息。
  waiting: "{% if back %}您的訊息已收到，客服人員將在{{ back }}（{{ timezone }}）上班後回覆您。{% else %}讓您久等了，您的訊息已收到，客服人員會儘快回覆。{% endif %}"
  done: 您的{{ title }}已經完成了。
  letter_greeting: "您好："
  letter_greeting_named: "{{ name }}，您好："
  letter_closing: "祝好！\n{{ shop }}"
  letter_subject: "關於您的來信"
  letter_proposal: "您確認後，我會辦理以下事項："
  nothing_to_confirm: "您沒有待確認的申請，所以這次回覆沒有造成任何變更。申請只能由提出的人確認，並且要用同一個信箱回覆我們的郵件。"
  typed_address: "為保護您的資料，我只能以寄件信箱為準，無法採用內文裡寫的信箱。"
  nearest: "關於「{{ words }}」，最接近的解答是：\n{{ entry }}\n如果這不是您要問的，請回信要求真人客服，同事會為您解答。"
  photo_attach_by_letter: 您可以在回信中附上照片。
  crossed_by_letter: 我無法確定您回答的是哪個問題，所以沒有照此辦理。請直接回覆這封郵件。
  verify_by_letter: 為了保護您的資料，請回覆您的訂單編號或參考編號。
  verify_failed_by_letter: "這個編號與您的寄件信箱不符。"
  verify_again_by_letter: "請核對編號。如果下單時用的是其他信箱，請用那個信箱來信。您也可以要求真人客服。"

widget:
  launcher:
    open: 開啟線上客服
    unread: 開啟線上客服，{count} 則未讀
    close: 收起線上客服
    broken: 暫時無法載入，請重新整理頁面再試。
  title: 線上客服
  assistant: AI 助理
  team: 真人客服
  you: 您
  aiHere: AI 助理正在為您服務
  called: 正在等待真人客服
  joined: 客服 {name} 已加入
  joinedUnnamed: 真人客服已加入
  chattingWith: 客服 {name} 正在為您服務
  chattingWithUnnamed: 真人客服正在為您服務
  working: AI 助理正在處理
  close: 關閉對話
  end: 結束對話
  endQuestion: 要結束對話嗎？對話內容和未傳送的文字都會從這個瀏覽器中清除。
  keepChatting: 繼續對話
  ended: 對話已結束
  earlier: 先前的對話
  earlierNone: 您沒有先前的對話
  earlierGone: 這段對話已不再儲存
  earlierFailed: 載入失敗，請返回後重試。
  loading: 正在載入…
  readOnly: 如需留言，請返回目前對話
  backToChat: 返回目前對話
  backToList: 返回清單
  locked: 對話因長時間未使用已鎖定。如果這不是您的對話，請按「結束對話」。
  conversation: 對話紀錄
  latest: 查看最新訊息
  today: 今天
  suggestions: 常見問題
  choices: 選項
  address: 地址
  newAddress: 填寫新地址
  useAddress: 使用這個地址
  chosen: 選擇完成
  message: 訊息
  write: 請輸入訊息…
  writeOrChoose: 點選上方選項，或直接輸入…
  writeChange: 需要修改請直接告訴我…
  send: 傳送
  tooLong: 已輸入 {length} 字，每則訊息最多 {most} 字。
  sending: 傳送中…
  offline: 未傳送
  limited: 未傳送：訊息太頻繁，請稍候
  rejected: 這則訊息無法傳送
  retry: 重試
  remove: 刪除
  lost: 連線中斷，正在重新連線…
  refused: 登入已過期或無效，請重新整理頁面或重新登入後再詢問。
  elsewhere: 帳號已在其他分頁切換，請重新整理本頁後再詢問。
  reload: 重新整理
  confirm: 確認辦理
  cancel: 不用了
  proposal:
    open: 請您確認
    repeated: 已在下方重新顯示
    filed: 等待客服審核
    working: 正在辦理
    waiting: 已開始，等待下一步
    partly: 僅完成了一部分
    done: 已完成
    failed: 未能完成
    unknown: 客服正在查證結果
    dropped: 未執行
    over: 已結束
  source: 來源
  attach: 新增照片
  photo: 照片
  enlarge: 放大照片
  removePhoto: 移除照片
  photoGone: 照片無法顯示
  photoType: 請選擇以下格式的照片：{types}。
  photoSize: 照片不能超過 {megabytes} MB。
  photoCount: 每則訊息最多 {most} 張照片。
  photoLimited: 照片傳送太頻繁，請稍後再試。
  photoFailed: 照片上傳失敗，請重試。
  rate: 您對這次服務滿意嗎？
  scores: [很不滿意, 不滿意, 普通, 滿意, 非常滿意]
  score: "{score} 分（滿分 5 分）：{name}"
  comment: 還有什麼想告訴我們？（選填）
  sendRating: 送出評分
  rated: 感謝您的評價
  ratingFailed: 評價未能送出，請重試。
