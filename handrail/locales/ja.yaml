# Japanese. en.yaml explains each section.

about:
  name: 日本語
  english_name: Japanese

formats:
  unit: "{name} × {count}"
  unit_details: "{unit}（{details}）"
  between_units: 、

wording:
  rephrase: すみません、別の言い方でお願いできますか。担当者におつなぎすることもできます。
  stuck: うまくご案内できず申し訳ありません。「担当者」または「やめる」とご返信ください。
  chat: ご用の際はいつでもお声がけください。
  noted: ありがとうございます。承りました。
  photo: ありがとうございます。お写真は担当者用に保存しました。{% if not busy %}私は画像を見られないため、ご用件を文章でお知らせください。{% endif %}
  photo_attach: 入力欄の横のボタンから添付できます。
  photo_send: 次のメッセージでお送りください。
  photo_none: 写真を送れません
  photo_waived: かしこまりました。お写真がないため、担当者が確認してから進めます。
  greeting: こんにちは、AIアシスタントです。ご用件をお聞かせください。いつでも担当者におつなぎできます。
  queued: "{% for it in requests %}{{ '' if loop.first else '、' }}{{ it.title }}{% if it.fallback %}（できない場合は{{ it.fallback }}）{% endif %}{% endfor %}についても、このあとすぐに伺います。"
  next: "{{ title }}について："
  fallback: かしこまりました。できない場合は{{ fallback }}をご案内します。
  choose: 番号か内容でお知らせください。
  choose_several: 番号（「1, 2」のように複数可）か内容でお知らせください。
  left_out: （選べない{{ count }}件は省いています。お探しのものがなければ、お知らせいただければ理由をご説明します。）
  line_or_id: "#{{ number }}と、一覧の{{ number }}番目（#{{ other }}）のどちらでしょうか。「#{{ number }}」または「#{{ other }}」とご返信ください。"
  no_such_number: その番号はありません。1から{{ count }}の中からお選びください。
  stale_choice: その選択肢はすでに無効のため、何も行っていません。
  crossed: ご返信が新しいメッセージと行き違いになったため、処理していません。
  known: こちらからも選べます：
  did_you_mean: "{% if words %}「{{ words }}」について、{% endif %}ご用件は次のいずれかでしょうか。"
  later: 「{{ words }}」については、このあとすぐに伺います。
  shall_i: お手続きを始めましょうか。
  help: ご質問への回答のほか、次のお手伝いができます：
  sorry: 申し訳ありません。担当者におつなぎしましょうか。
  agree: はい、進めてください
  decline: いいえ、やめます
  all_of_these: すべて
  none_of_these: どれでもない
  no_thanks: いいえ、結構です
  person: 担当者と話したい
  carry_on: いいえ、続けます
  what_can_you_do: できることを見る
  more: （ほか{{ count }}件）
  older: （最近のもののみ表示しています。以前のものは番号をお知らせください。）
  confirm: よろしければ「はい」とご返信ください。変更点があればお知らせください。
  yes_or_no: 念のため確認します。進める場合は「はい」、何も変更しない場合は「やめる」とご返信ください。
  not_yet: "{{ title }}はまだ行っていません。進める場合は、このメッセージに「はい」とだけご返信ください。"
  still_wanted: "{{ title }}はまだ行っていません。進める場合は「はい」、取りやめる場合は「やめる」とご返信ください。"
  not_understood: すみません、ご返信を理解できなかったため、次の内容はまだ進めていません：
  declined: かしこまりました。何も変更していません。どこを直しましょうか。取りやめる場合は「やめる」とご返信ください。
  cancelled: かしこまりました。{{ title }}のお手続きを取りやめました。何も変更していません。
  dropped_for: かしこまりました。{{ record }}の{{ title }}のお手続きを取りやめました。
  dropped_one: かしこまりました。直近の{{ title }}のご依頼を取りやめました。
  turned_down: かしこまりました。{% if record %}{{ record }}の{% endif %}{{ title }}は行いません。
  still_open: "先にご依頼の{{ earlier }}{% if record %}（{{ record }}）{% endif %}は{{ {'filed': '担当者の確認待ちで、承認されると実行されます。止める場合は「担当者」とご返信ください', 'unknown': '完了している可能性があり、担当者が確認中です'}[waits_for] or '別のご依頼として、引き続き進行中です' }}。"
  another: 別の{{ title }}をご希望の場合は、対象を添えて改めてお申し付けください。
  blocked: 新しい{{ title }}はまだお受けできません。先の{{ earlier }}{% if record %}（{{ record }}）{% endif %}が完了している可能性があり、担当者が確認中です。
  busy: 別のご依頼を処理中のため、{{ title }}はまだ始められません。
  ask_later: そちらが済みましたら、必要に応じて改めてお申し付けください。
  working: "{{ title }}を処理中です。結果がわかり次第お知らせします。"
  nothing_open: 現在、ご返信をお待ちしている件はありません。ほかにご用はございますか。
  still_filed: かしこまりました。担当者の確認待ちのご依頼はそのままです。取り下げますか。
  withdraw: 取り下げる：{{ summary }}
  keep_filed: いいえ、そのままにします
  kept_filed: かしこまりました。引き続き担当者の確認待ちです。結果は追ってお知らせします。
  recalled: 送信が取り消されたメッセージは処理しません。
  recalled_too_late: ご同意が取り消されましたが、{{ title }}はすでに送信済みです。元に戻すには「担当者」とご返信ください。
  ask_again: ご希望の際は改めてお申し付けください。
  cannot_stop: 以前のご依頼の中止や、完了したお手続きの取り消しは、「担当者」とご返信ください。
  correction: 申し訳ありません。先ほどのご案内に誤りがありました。
  too_many: 進行中の件が済みましたら、{{ title }}について改めてお申し付けください。
  reminder: "{{ title }}のご確認をお待ちしています。進める場合は「はい」とご返信ください。"
  expired: 期限内にご確認がなかったため、{{ title }}は行わず、何も変更していません。ご希望の際は改めてお申し付けください。
  changed: ただいま状況が変わったため、まだ進めていません。もう一度ご確認ください。
  filed: "{{ title }}のご依頼を担当者の確認に回しました。結果は追ってお知らせします。"
  partly: "{{ title }}は一部のみ完了しました。未完了の内容：「{{ rest }}」{% if reason %} 理由：{{ reason }}{% endif %}"
  rest_filed: その部分は担当者が判断します。結果は追ってお知らせします。
  part_done: "{{ title }}のうち、次の内容は完了しています：「{{ part }}」"
  part_unknown: "{{ title }}のうち、次の内容は反映されたか確認できません：「{{ part }}」担当者が確認しますので、再度のお申し込みはお控えください。"
  taken: そちらは先の{{ earlier }}{% if record %}（{{ record }}）{% endif %}に含まれているため、新しい{{ title }}はお受けできません。
  wait_status: "{{ title }}は受付済みで、次の段階を待っています。期限は{{ deadline | day }}です。"
  wait_reminder: "{{ title }}は次の段階を待っています。{{ deadline | day }}に期限切れとなります。"
  wait_lapsed: 申し訳ありません。{{ title }}は{{ deadline | day }}に期限切れとなりました。
  already_filed: その{{ title }}はすでに担当者が確認中です。結果は追ってお知らせします。
  rejected: 申し訳ありません。{{ title }}のご依頼は承認されず、何も変更していません。ご相談は「担当者」とご返信ください。
  rejected_because: 担当者より：{{ reason }}
  approval_expired: 申し訳ありません。{{ title }}のご依頼を期限内に確認できず、何も変更していません。改めてお申し付けいただくか、「担当者」とご返信ください。
  failed: 申し訳ありません。{{ title }}を完了できず、何も変更していません。{% if reason %}理由：{{ reason }}{% endif %}
  unknown: システムから応答がなく、{{ title }}が反映されたか確認できません。担当者が確認しますので、再度のお申し込みはお控えください。
  unclear: システムの応答が不明確で、{{ title }}が反映されたか確認できません。担当者が確認しますので、再度のお申し込みはお控えください。
  confirmed: 改めて確認したところ、{{ title }}は完了していました。
  after_all: 申し訳ありません、訂正いたします。{{ title }}は完了していました。再度のお申し込みはお控えください。担当者にも伝えました。
  refused: 申し訳ありません。{{ title }}を進められません。理由：{{ reason }}
  settled: 担当者が確認したところ、{{ title }}は完了していました。
  outage: 申し訳ありません。現在システムに接続できず、何も変更していません。少し待って「続ける」とご返信いただくか、「担当者」とご返信ください。
  answer: "Q：{{ question }}\nA：{{ answer }}"
  excerpt: "資料からの抜粋です：\n「{{ passage }}」\n出典：{{ source }}"
  no_answer: 確かなお答えができないため、担当者に確認させていただければと思います。
  passed_on: "{% if words %}「{{ words }}」{% else %}その件{% endif %}は私では対応できないため、担当者に引き継ぎました。{% if back %}{{ back }}（{{ timezone }}）以降にご返信します{% else %}こちらでご返信します{% endif %}。ほかのご用件は引き続き承ります。"
  you_asked: ご質問：「{{ words }}」
  unclear_date: 日付がわかりませんでした。月と日をお知らせください。
  unclear_amount: 金額がわかりませんでした。45000のように数字でご入力ください。
  other_currency: 価格は{{ currency }}建てです。金額は{{ currency }}でお知らせください。
  unclear_address: ご住所を読み取れませんでした。郵便番号、市区町村、町名、番地を含めて、ご住所だけをお送りください。
  address_missing: "{% if address %}ここまでの内容：{{ address }}\n{% endif %}{{ fields | listed }}をお知らせください。"
  address_as_written: この住所をそのまま使う
  address_unknown: そのご住所は登録されていません。
  address_name: 宛名
  address_phone: 電話番号
  address_line1: 町名・番地
  address_line2: 建物名・部屋番号
  address_city: 市区町村
  address_region: 都道府県
  address_postcode: 郵便番号
  address_country: 国名
  bad_phone: 電話番号が正しくないようです。ご確認ください。
  unclear_number: 数がわかりませんでした。2のように整数を1つご入力ください。
  out_of_range: "{{ value }}ではお受けできません。{% if max is none %}{{ min }}以上{% elif min == max %}{{ min }}{% else %}{{ min }}から{{ max }}の範囲{% endif %}でご指定ください。"
  no_room: 申し訳ありません。上限に達しているため、{{ title }}を進められません。
  unclear_time: 時刻がわかりませんでした。18:30のように1つご入力ください。
  am_or_pm: 午前か午後かわかりませんでした。18:00のように24時間制でご入力ください。
  bad_email: メールアドレスを読み取れませんでした。ご確認のうえ、1つご入力ください。
  unclear_yes_no: 「はい」か「いいえ」でお答えください。
  day_or_month: 月と日を区別できませんでした。1989-03-04のように年、月、日の順でご入力ください。
  no_year: 1989-03-04のように西暦4桁を含めてご入力ください。
  not_past: "{{ value }}は未来の日付です。過去の日付をお知らせください。"
  not_future: "{{ value }}は過ぎています。本日以降の日付をお選びください。"
  whose: "{% if value is string or (value is number and value is not boolean) %}「{{ value }}」{% else %}その変更{% endif %}は、どれについてでしょうか。"
  too_long: すみません、長すぎてお受けできません。500文字未満でお願いします。
  no_value: すみません、読み取れませんでした。短い言葉でお知らせください。
  verify: 個人情報保護のため、受付番号と、ご登録の電話番号またはメールアドレスをお知らせください。
  verify_again: 電話番号またはメールアドレスをもう一度お送りください。番号に誤りがあった場合は、正しい番号も添えてください。
  verify_failed: ご登録の内容と一致しません。
  locked: しばらく操作がなかったため、チャットをロックしました。ご本人でない場合は「チャットを終了」を選び、新しく始めてください。
  locked_other: このチャットとは別のお客様の情報です。「チャットを終了」を選び、新しく始めてください。
  locked_out: 本日はこれ以上ご本人確認ができません。ログインするか、「チャットを終了」を選び、新しいチャットで担当者をお呼びください。
  locked_outage: ただいま確認できません。少し待ってもう一度お送りください。
  while_away: "{{ day | day }}にお届けできなかったご連絡です："
  unlocked: ありがとうございます。ロックを解除しました。
  handoff: "{% if back %}担当者に引き継ぎました。現在は時間外のため、{{ back }}（{{ timezone }}）から対応いたします。{% else %}担当者に引き継ぎました。ここからは担当者が対応いたします。{% endif %}"
  day_and_time: "{{ day }}（{{ weekday }}）{{ time }}"
  amounts: "{{ amounts | join('または') or 0 }}"
  opening_hours: >-
    {% if not open %}24時間{% else %}{% if every_day %}毎日{% else %}{{ days | map('join', '〜') | join('、') }}の{% endif
    %}{{ open }}〜{{ close }}{% if breaks %}（{{ breaks | map('join', '〜') | join('、') }}を除く）{% endif %}{%
    if holidays %}（休業日：{{ holidays | map('join', '〜') | join('、') }}）{% endif %}{% endif %}
  back_with_ai: 担当者に代わり、ここからは再び私がご案内します。いつでも担当者におつなぎできます。
  handed_back: 申し訳ありません。ただいま担当者が対応できないため、引き続き私がご案内します。いつでも再度担当者をお呼びいただけます。
  closed_task: "{% if record %}{{ record }}の{% endif %}{{ title }}は行われていません。"
  talked_over: 担当者とお話しいただいたため、私が承っていた{% if record %}{{ record }}の{% endif %}{{ title }}のご依頼は終了しました。必要でしたら改めてお申し付けください。
  closed_by_staff: "{% if record %}{{ record }}の{% endif %}{{ title }}のご依頼は担当者が終了したため、行われていません。"
  closed: 申し訳ありません。この会話を終了いたしました。ご用の際は改めてご連絡ください。
  waiting: "{% if back %}メッセージを承りました。担当者は{{ back }}（{{ timezone }}）から対応いたします。{% else %}お待たせして申し訳ありません。メッセージは届いております。担当者が順次ご返信します。{% endif %}"
  done: "{{ title }}が完了しました。"
  letter_greeting: "お客様"
  letter_greeting_named: "{{ name }} 様"
  letter_closing: "よろしくお願いいたします。\n{{ shop }}"
  letter_subject: "お問い合わせについて"
  letter_proposal: "ご同意いただけましたら、次の内容で進めます。"
  nothing_to_confirm: "お客様からの確認待ちのご依頼はないため、このご返信による変更はありません。ご依頼を確定できるのはご本人のみで、同じアドレスから当店のメールにご返信いただく必要があります。"
  typed_address: "お客様の情報を守るため、本文に書かれたアドレスではなく、送信元のアドレスでのみ確認しています。"
  nearest: "「{{ words }}」に最も近い回答はこちらです。\n{{ entry }}\nお求めの内容と違う場合は、担当者をご希望の旨をご返信ください。"
  photo_attach_by_letter: ご返信に添付してお送りください。
  crossed_by_letter: どの質問へのご回答か確認できなかったため、手続きは行っておりません。このメールへの返信でご回答ください。
  verify_by_letter: お客様の情報を守るため、注文番号または受付番号をご返信ください。
  verify_failed_by_letter: "その番号とこのメールアドレスの一致を確認できませんでした。"
  verify_again_by_letter: "番号をお確かめください。別のアドレスでご注文の場合は、そのアドレスからご連絡ください。担当者におつなぎすることもできます。"

widget:
  launcher:
    open: チャットを開く
    unread: チャットを開く（未読{count}件）
    close: チャットを隠す
    broken: チャットを読み込めませんでした。ページを再読み込みしてください。
  title: カスタマーサポート
  assistant: AIアシスタント
  team: サポートチーム
  you: お客様
  aiHere: AIが対応しています
  called: 担当者をお呼びしています
  joined: "{name}が参加しました"
  joinedUnnamed: 担当者が参加しました
  chattingWith: "{name}が対応しています"
  chattingWithUnnamed: 担当者が対応しています
  working: AIアシスタントが処理中です
  close: チャットを閉じる
  end: チャットを終了
  endQuestion: チャットを終了しますか？未送信の内容も含め、このブラウザから消去されます。
  keepChatting: チャットを続ける
  ended: チャットは終了しました
  earlier: 過去の会話
  earlierNone: 過去の会話はありません
  earlierGone: この会話は保存されていません
  earlierFailed: 読み込めませんでした。戻ってもう一度お試しください。
  loading: 読み込み中…
  readOnly: 送信するにはチャットにお戻りください
  backToChat: チャットに戻る
  backToList: 一覧に戻る
  locked: 操作がなかったためロックしました。ご本人でない場合は「チャットを終了」をお選びください。
  conversation: 会話
  latest: 最新のメッセージへ
  today: 今日
  suggestions: 候補
  choices: 選択肢
  address: 住所
  newAddress: 新しい住所を入力
  useAddress: この住所を使う
  chosen: 選んだ内容で進む
  message: メッセージ
  write: メッセージを入力…
  writeOrChoose: 選択または入力…
  writeChange: 変更点があれば入力…
  send: 送信
  tooLong: 現在{length}文字です。上限は{most}文字です。
  sending: 送信中…
  offline: 未送信
  limited: 未送信：送信が多すぎます。少しお待ちください
  rejected: このメッセージは受け付けられませんでした
  retry: 再送
  remove: 削除
  lost: 接続が切れました。再接続中…
  refused: ログインが期限切れか無効です。再読み込みするか、再度ログインしてください。
  elsewhere: 別のタブでアカウントが変わりました。ページを再読み込みしてください。
  reload: 再読み込み
  confirm: はい、進めてください
  cancel: いいえ、やめます
  proposal:
    open: ご確認ください
    repeated: 下に再表示しています
    filed: 担当者の確認待ち
    working: 処理中
    waiting: 受付済み・次の段階待ち
    partly: 一部のみ完了
    done: 完了
    failed: 完了できませんでした
    unknown: 担当者が結果を確認中
    dropped: 未実行
    over: 終了
  source: 出典
  attach: 写真を添付
  photo: 写真
  enlarge: 写真を拡大
  removePhoto: 写真を削除
  photoGone: 写真を表示できません
  photoType: 次の形式の写真をお選びください：{types}
  photoSize: 写真が上限の{megabytes}MBを超えています。
  photoCount: 一度に送れる写真は{most}枚までです。
  photoLimited: 写真の送信が多すぎます。後ほどお試しください。
  photoFailed: 写真をアップロードできませんでした。もう一度お試しください。
  rate: 対応はいかがでしたか？
  scores: [とても不満, 不満, 普通, 満足, とても満足]
  score: 5段階中{score}：{name}
  comment: ご意見をお聞かせください（任意）
  sendRating: 評価を送信
  rated: ご意見ありがとうございました
  ratingFailed: 評価を送信できませんでした。もう一度お試しください。
