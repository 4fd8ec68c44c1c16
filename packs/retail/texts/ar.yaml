# Arabic. en.yaml explains the names.

track_order_title: تتبع الشحنة
track_order_offer: تتبع طلب
order_status: |-
  الطلب {{ order.order_id }}{{ ' (' ~ names | join('، ') ~ ')' if names }} {{
  {'pending': 'لم يُشحن بعد', 'shipped': 'تم شحنه', 'fulfilled': 'تم إرساله', 'delivered': 'تم تسليمه', 'cancelled': 'تم إلغاؤه',
  'refunded': 'تم ردّ مبلغه بالكامل', 'refunding': 'يجري ردّ مبلغه بالكامل'}.get(status, 'حالته «%s»' % status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('رقم التتبع' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  إجمالي الطلب: {{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  عنوان التوصيل: {{ order.address }}
  {% endif %}
refund_title: استرداد المبلغ
refund_offer: إرجاع منتج واسترداد مبلغه
not_refundable: الطلب {{ order.order_id }} {{ 'في الطريق، ويمكن استرداد مبلغه بعد وصوله.' if order.status == 'shipped' else 'تم إلغاؤه، فلا يوجد ما يُسترد.' }}
cancel_instead: الطلب {{ order.order_id }} لم يُشحن بعد. اطلب مني إلغاءه، وسيُردّ إليك ما دفعته.
all_handled: كل منتجات الطلب {{ order.order_id }} سبق ردّ مبلغها أو استبدالها.
nothing_left: سبق ردّ كل ما دُفع في الطلب {{ order.order_id }}، فلم يبقَ ما يُسترد أو يُستبدل.
refund_summary: "استرداد {{ back | money(order.currency) if sure else 'المبلغ المستحق' }} عن {{ items | units('item_id', order.items) }} من الطلب {{ order.order_id }}{{ '، إضافةً إلى %s سبق ردّها' % earlier | money(order.currency) if earlier and sure }}. {{ 'سيؤكد أحد موظفينا المبلغ. ' if not sure }}{{ 'لا حاجة إلى إرجاع أي شيء. ' if keep }}السبب: {{ reason }}"
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  تم ردّ {{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'المبلغ المستحق' }} عن الطلب {{ order.order_id }}.
return_summary: "إرجاع {{ items | units('item_id', order.items) }} من الطلب {{ order.order_id }} خلال {{ parcel_days | plural(one='يوم واحد', two='يومين', few='# أيام', many='# يومًا', other='# يوم') }}{{ '، لاسترداد مبلغ يُضاف إلى %s سبق ردّها' % earlier | money(order.currency) if earlier and sure }}. السبب: {{ reason }}"
refund_on_arrival: سنردّ {{ back | money(order.currency) if sure else 'المبلغ المستحق' }} عند وصول الطرد.{{ ' سيؤكد أحد موظفينا المبلغ.' if not sure }}
return_started: |-
  رقم الإرجاع هو {{ result.return_id }}.{% if result.instructions is not blank %} {{ result.instructions }}{%
  elif result.return_to is not blank %} اكتب {{ result.return_id }} على الطرد، وأرسله إلى {{ result.return_to }}.{% endif +%}
  {% if result.label_url is not blank %}
  ملصق الشحن: {{ result.label_url }}
  {% endif %}
return_status: |-
  نحن بانتظار طرد الإرجاع {{ started.return_id }} الذي يضم {{ items | units('item_id', order.items) }}. سنردّ {{
  back | money(order.currency) if sure else 'المبلغ المستحق' }} إن وصل في موعد أقصاه {{ deadline | day }}.
  {% if started.instructions is not blank %}
  إن لم ترسله بعد: {{ started.instructions }}
  {% elif started.return_to is not blank %}
  إن لم ترسله بعد: اكتب {{ started.return_id }} على الطرد، وأرسله إلى {{ started.return_to }}.
  {% endif %}
  {% if started.label_url is not blank %}
  ملصق الشحن: {{ started.label_url }}
  {% endif %}
return_reminder: طرد الإرجاع {{ started.return_id }} الذي يضم {{ items | units('item_id', order.items) }} لم يصلنا بعد. يجب أن يصل في موعد أقصاه {{ deadline | day }} ليُردّ مبلغه.
return_lapsed: طرد الإرجاع {{ started.return_id }} الذي يضم {{ items | units('item_id', order.items) }} لم يصلنا حتى {{ deadline | day }}، لذلك لم يُردّ أي مبلغ عنه.
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  اكتمل الإرجاع {{ started.return_id }}. تم ردّ {{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'المبلغ المستحق' }} عن الطلب {{ order.order_id }}.
why_staff: |-
  {% if uncollected %}
  المنتجات {{ 'سُلِّمت' if order.status == 'delivered' else 'أُرسلت وربما لم تصل' }}، وليست لدى المتجر أداة لطلب إرجاعها.
  {% endif %}
  {% if not sure %}
  الأرقام لا تحسم المبلغ. قيمة هذه المنتجات {{ amount | money(order.currency) }}، وقيمة كل المنتجات {{
  cost | money(order.currency) }}. إجمالي الطلب {{ total | money(order.currency) }}، ومجموع ما رُدّ منه {{ earlier | money(order.currency) }}.
  {% endif %}
  {% if back and not limit %}
  لم يُحدَّد حد لعملة {{ order.currency }}. يلزم اعتماد الموظفين لكل استرداد بها إلى أن تُضاف إلى البند refund_limit.
  {% elif back and earlier + back > limit %}
  {{ (earlier + back) | money(order.currency) }}{{ '، مع احتساب ما رُدّ سابقًا،' if earlier }} يتجاوز الحد البالغ {{ limit }}.
  {% endif %}
  {% if age is none or age < -1 %}
  ليس للطلب تاريخ صالح.
  {% elif age > days %}
  عدد الأيام المنقضية {{ age }}، وإذا تجاوز {{ days }} فالقرار للموظف.
  {% endif %}
known_address: "{{ it.address }} ({{ 'عنوانك الافتراضي' if it.order_id is not defined else 'كما في طلبك الذي يضم ' ~ it.items | map(attribute='name') | unique | join('، ') }})"
verify: لحماية بياناتك، يرجى تزويدي برقم طلب ورقم الهاتف أو البريد الإلكتروني المسجل عليه.
widget_title: مساعدة بشأن طلبك
suggest_tracking: أين طلبي؟
suggest_refund: أريد استرداد المبلغ
suggest_address: أريد تغيير عنوان التوصيل
suggest_postage: من يدفع تكلفة شحن الإرجاع؟
shop_name: Everyday Goods
shop_tagline: أشياء جميلة لمكتبك وليومك.
keyboard_name: لوحة مفاتيح ميكانيكية
keyboard_price: $59
lamp_name: مصباح مكتب
lamp_price: $29
headphones_name: سماعات رأس
headphones_price: $149
mouse_name: فأرة لاسلكية
mouse_price: $19.99
bottle_name: زجاجة ماء
bottle_price: $18.50
tee_name: تيشيرت قطني
tee_price: $15
try_return: الزجاجة تسرّب الماء. أريد إرجاعها.
try_refund_status: أين المبلغ المسترد؟
try_tracking: أين مصباح المكتب الذي طلبته؟
try_exchange: أريد استبدال لوحة مفاتيح واحدة بأخرى بمفاتيح بيضاء
try_human: أريد التحدث مع موظف
parcel_arrives: يصل الطرد المُرجَع
parcel_rejected: يرفضه المستودع
order_title: الطلب
order_ask: "{% if customer_id[:6] == 'guest:' %}يمكنني مساعدتك في هذا الطلب:{% else %}أي طلب تقصد؟{% endif %}"
order_missing: "{% if customer_id[:6] == 'guest:' and by_letter %}في هذه المراسلة لا أرى إلا الطلب الذي ذكرته أولًا. لطلب آخر، أرسل لنا رسالة جديدة فيها رقمه.{% elif customer_id[:6] == 'guest:' %}في هذه المحادثة لا أرى إلا الطلب الذي أثبتّ أنه لك. لطلب آخر، سجّل الدخول، أو أنهِ هذه المحادثة واذكر في محادثة جديدة رقم ذلك الطلب وهاتفه أو بريده الإلكتروني. يمكنك أيضًا طلب التحدث مع موظف.{% else %}لم أجد هذا الطلب في حسابك.{% endif %}"
order_empty: لا أرى أي طلبات في حسابك.
order_label: "{% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ '، ' if not loop.last }}{% endfor %} | {{ 'تم ردّ المبلغ' if all_refunded else {'pending': 'قيد الانتظار', 'shipped': 'تم الشحن', 'fulfilled': 'تم الإرسال', 'delivered': 'تم التسليم', 'cancelled': 'ملغى'}.get(it.status, it.status) }}"
items_title: المنتجات
items_ask: أي المنتجات تقصد؟ يمكنك اختيار أكثر من منتج، أو كتابة «الكل».
items_missing: لم أجد ذلك بين المنتجات التي ما زال يمكن اختيارها من هذا الطلب.
items_label: "{{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join('، ') }}){% endif %} {{ it | first_number('paid', 'price') | money(order.currency) }}{{ ' للقطعة' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}"
variant_title: البديل
variant_ask: ما النوع الذي تريده بديلًا؟
variant_missing: هذا المنتج غير متوفر بالمواصفات التي ذكرتها.
variant_label: "{{ it.options.values() | join('، ') }} {{ it.price | money(order.currency) }}{{ ' (نفد من المخزون)' if not it.available }}"
address_title: العنوان الجديد
address_ask: ما عنوان التوصيل الجديد كاملًا؟
reason_title: السبب
reason_ask: ما سبب طلب الاسترداد؟
reason_not_needed: لم أعد بحاجة إليه
reason_mistake: طلبته بالخطأ
reason_faulty: معيب أو تالف
reason_not_as_described: غير مطابق للوصف
cancel_order_title: الإلغاء
cancel_order_offer: إلغاء طلب
too_late_to_cancel: "الطلب {{ order.order_id }} سبق {{ {'shipped': 'شحنه', 'fulfilled': 'إرساله', 'delivered': 'تسليمه', 'cancelled': 'إلغاؤه'}[order.status] }}، فلا يمكن إلغاؤه.{{ ' يمكنك طلب استرداد المبلغ بدلًا من ذلك.' if order.status in ['delivered', 'fulfilled'] }}"
cancel_why_staff: سبق ردّ مبلغ هذا الطلب أو استبداله، كليًا أو جزئيًا
cancel_summary: |-
  إلغاء الطلب {{ order.order_id }} بالكامل: {{ left | units('item_id') }}{{ '. السبب: ' ~ reason if reason_given }}
  {{- '\nسنردّ %s إلى وسيلة الدفع نفسها.' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  تم إلغاء الطلب {{ order.order_id }}.{{ ' سنردّ %s إلى وسيلة الدفع نفسها.' % told | money(order.currency) if told }}
change_address_title: تغيير العنوان
change_address_offer: تغيير عنوان التوصيل
too_late_to_redirect: "الطلب {{ order.order_id }} سبق {{ {'shipped': 'شحنه', 'fulfilled': 'إرساله', 'delivered': 'تسليمه', 'cancelled': 'إلغاؤه'}[order.status] }}، فلم يعد تغيير عنوانه ممكنًا."
change_address_ask: '{% if old %}سيُرسل الطلب {{ order.order_id }} إلى {{ old }}. {% endif %}ما العنوان الجديد كاملًا؟'
change_address_summary: |-
  تغيير عنوان الطلب {{ order.order_id }} إلى: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\nبدلًا من: ' ~ old if old }}
  {{ 'المنتجات: ' ~ as_ordered | units('item_id') if as_ordered }}{{ '. ' if as_ordered and swapped }}{{ 'بعد الاستبدال: ' ~ swapped | join('، ') if swapped }}
change_address_done: 'تم. سيُرسل الطلب {{ order.order_id }} الآن إلى: {{ address.text }}'
default_address_title: تغيير العنوان الافتراضي
default_address_offer: تغيير العنوان الافتراضي لحسابي
default_address_ask: '{% if old %}عنوانك الافتراضي هو {{ old }}. {% endif %}ما العنوان الجديد كاملًا؟'
default_address_same: عنوانك الافتراضي هو بالفعل {{ old }}.
default_address_summary: |-
  تغيير العنوان الافتراضي لحسابك إلى: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  تبقى عناوين الطلبات السابقة كما هي.
default_address_done: 'تم. عنوانك الافتراضي الآن: {{ address.text }}'
exchange_title: الاستبدال
exchange_offer: استبدال منتج
not_exchangeable: الطلب {{ order.order_id }} {{ 'في الطريق، ويمكن استبداله بعد وصوله.' if order.status == 'shipped' else 'تم إلغاؤه، فلا يوجد ما يُستبدل.' }}
exchange_ask: "{% for it in items if items | length > 1 %}{% if it is sameas item %}المنتج {{ loop.index }} من {{ loop.length }}: {{ [item] | units('item_id', order.items) }}. {% endif %}{% endfor %}ما النوع الذي تريده بديلًا؟"
out_of_stock: المنتج {{ item.name }} ({{ new }}) نفد من المخزون.
exchange_summary: استبدال {% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items) }}{{ ' من الطلب %s' % order.order_id if loop.first }} ليكون البديل ({{ same[0].new }}){{ '؛ ' if not loop.last }}{% endfor %}، {% if not known %}بفرق سعر سيؤكده أحد موظفينا{% elif extra %}بفرق قدره {{ extra | abs | money(order.currency) }} {{ 'تدفعه أنت' if extra > 0 else 'لصالحك' }}{% else %}بالسعر نفسه{% endif %}.
exchange_done: تم استبدال {% for _, same in swaps | groupby('pair') %}{{ same | length }} × {{ same[0].item.name }}، والبديل ({{ same[0].new }}){{ '.' if loop.last else '؛ ' }}{% endfor %}{{ ' بلغ فرق السعر %s.' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}
refund_status_title: متابعة الاسترداد
refund_status_offer: الاستعلام عن استرداد سابق
refunds_listed: |-
  المبالغ المستردة للطلب {{ order.order_id }}:
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}، {{
  {'pending': 'قيد الانتظار', 'processing': 'قيد المعالجة', 'approved': 'تمت الموافقة', 'completed': 'مكتمل', 'paid': 'مدفوع', 'refunded': 'تم الردّ',
  'rejected': 'مرفوض', 'failed': 'تعذّر التنفيذ'}.get(refund.status, refund.status)
  }}{{ ' (%s)' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  في الطلب {{ order.order_id }}، حالة {{ parts | units('item_id', order.items) }}: {{ {'refunded': 'تم ردّ المبلغ', 'exchanged': 'تم الاستبدال'}.get(status, status) }}.
  {% endfor %}
  {% if cancelled %}
  الطلب {{ order.order_id }} تم إلغاؤه، لذلك يُردّ المبلغ المدفوع{{ ' (%s)' % told | money(order.currency) if told > 0 and not refunded }} إلى وسيلة الدفع نفسها.
  {% elif told > 0 %}
  المبلغ المسترد هو {{ told | money(order.currency) }}.
  {% endif %}
  {% if refunded or cancelled %}
  يصل المبلغ المسترد عادةً خلال يوم إلى 7 أيام عمل. إن تأخر أكثر، فاطلب التحدث مع موظف.
  {% elif none_seen %}
  لا أرى أي استرداد للطلب {{ order.order_id }}. إن سبق أن طلبته، فاطلب التحدث مع موظف ليتحقق من ذلك.
  {% endif %}
complaint_title: تقديم شكوى
complaint_offer: تقديم شكوى
human_title: التحدث مع موظف
human_offer: التحدث مع موظف
chat_greeting: مرحبًا! يمكنني تتبع طلبك، أو تغيير عنوانه، أو ترتيب إرجاع أو استرداد.
chat_thanks: على الرحب والسعة.
chat_bye: مع السلامة، ويومك سعيد!
chat_identity: أنا المساعد الآلي للمتجر. اطلب التحدث مع موظف في أي وقت، وسيتابع معك أحد موظفينا.
chat_busy: يشحن المستودع الطلبات حسب ترتيب ورودها. أخبرني بطلبك وسأتحقق منه.
chat_other: هذا خارج اختصاصي، لكنني هنا لكل ما يخص طلباتك.
return_days_title: مهلة الإرجاع بالأيام بعد التسليم
exchange_days_title: مهلة الاستبدال بالأيام بعد التسليم
refund_limit_title: أقصى استرداد دون مراجعة، للطلب الواحد وللعميل الواحد خلال 30 يومًا
keep_item_limit_title: أقصى استرداد للعميل الواحد دون إرجاع المنتجات
refused_no_order: هذا الطلب غير موجود
refused_no_customer: هذا العميل غير موجود
refused_no_product: هذا المنتج غير موجود
refused_sign_in_first: العنوان الافتراضي للحسابات فقط، فيرجى تسجيل الدخول أولًا
refused_wrong_status: حالة الطلب لا تسمح بذلك
refused_not_pending: الطلب ليس بانتظار الشحن
refused_not_cancellable: لا يمكن إلغاء إلا طلب مدفوع لم يُشحن بعد
refused_items_not_open: هذه المنتجات لم تعد متاحة لأي إجراء في الطلب
refused_not_returnable: هذه المنتجات قيد الإرجاع بالفعل، أو لا يمكن إرجاعها
refused_out_of_stock: هذا النوع من المنتج غير متوفر في المخزون
refused_replacement_count: يلزم بديل واحد فقط لكل منتج
refused_amount_changed: المبلغ ليس هو المتفق عليه
refused_payment_short: المبلغ المدفوع للطلب لا يغطي هذا الاسترداد
refused_paid_offline: لم يُدفع الطلب إلكترونيًا، لذا يجب أن يردّ موظفونا المبلغ
refused_refund_unconfirmed: للطلب استرداد لم يؤكده مزوّد الدفع
refused_refund_declined: لم يقبل المتجر الاسترداد
refused_return_settled: سبقت معالجة هذا الإرجاع
refused_nothing_owed: لا يوجد مبلغ مستحق عن هذا الإرجاع
refused_in_a_return: هذه المنتجات جزء من إرجاع يجب أن يسوّيه موظفونا
refused_items_removed: سبق أن أزال موظفونا هذه المنتجات من الطلب، وعليهم ردّ مبلغها
refused_staff_remove_items: إزالة منتج من الطلب قبل شحنه لا تتم إلا عبر موظف، فاطلب التحدث مع موظف
refused_being_changed: يعمل موظفونا حاليًا على تعديل هذا الطلب
refused_address_incomplete: يجب أن يتضمن العنوان الشارع والمدينة على الأقل
refused_country_needed: يجب أن يتضمن العنوان الدولة
refused_unknown_country: لا يتعرف المتجر على هذه الدولة
refused_unknown_region: لا يتعرف المتجر على الولاية أو المنطقة {{ result.region }}
refused_other_country: لا يمكن إرسال الطلب إلى دولة أخرى
refused_shipping_differs: تكلفة الشحن إلى الخارج مختلفة، لذا يجب أن يجري أحد موظفينا هذا التغيير
refused_tax_differs: ستختلف الضريبة في ذلك العنوان، لذا يجب أن يجري أحد موظفينا هذا التغيير
refused_change_unfinished: هناك تغيير سابق لهذا العنوان لم يكتمل، لذا يجب أن يراجعه أحد موظفينا
