demo: Handrail デモ
shop_as: 利用するお客様
guest: ゲスト
another: 別のID
customer_id: 顧客ID
real_shop: このチャットは実際のショップを操作します。ゲストの場合は、注文番号とそのメールアドレスをお伝えください。
how_to_sign_in: ログインするには、名前やメールアドレスではなく顧客IDを上に入力してください。このページはIDを検証せず、誤ったIDでは注文が表示されません。
id_in_medusa: IDはcus_で始まり、Medusa管理画面の顧客ページのURL末尾にあります。
id_in_shopify: IDは、Shopify管理画面の顧客ページのURL末尾にある長い数字です。
id_in_woocommerce: IDは、WordPressのユーザーページのURLでuser_id=に続く数字です。
trial: Handrail トライアル
sign_in: ログイン
console: スタッフコンソール
language: 言語
signed_in: ログイン中：
signed_out: ログインしていません
tagline: 何かお困りですか？
chat: チャットで相談
try: 話しかけてみましょう
play_shop: 次にショップ側を操作
happened: 完了しました。
nothing_waits: 該当する処理待ちはまだありません。
not_happened: デモショップから応答がありません。
things: 商品一覧
sells_nothing: このストアはデモのため、販売は行っていません。
footer: ご自身のサイトにはタグ1つで設置できます：
