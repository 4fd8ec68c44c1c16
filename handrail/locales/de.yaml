# German. en.yaml explains each section. A title may be of any gender, so it is quoted after "Anfrage".

about:
  name: Deutsch
  english_name: German

formats:
  unit: "{count} × {name}"
  unit_details: "{unit} ({details})"
  between_units: ", "
  before_id: [nr., nr, nummer]

wording:
  rephrase: Das habe ich leider nicht verstanden. Können Sie es anders formulieren? Sie können auch nach einem Mitarbeiter fragen.
  stuck: Hier komme ich leider nicht weiter. Sie können nach einem Mitarbeiter fragen oder „doch nicht“ schreiben.
  chat: Ich bin da, wenn Sie etwas brauchen.
  noted: Danke, das habe ich notiert.
  photo: Danke, ich habe Ihr Foto für unser Team gespeichert.{% if not busy %} Ich selbst kann keine Bilder sehen. Bitte schreiben Sie mir, worum es geht.{% endif %}
  photo_attach: Sie können es über die Schaltfläche neben dem Eingabefeld anhängen.
  photo_send: Sie können es als nächste Nachricht senden.
  photo_none: Ich kann kein Foto senden
  photo_waived: In Ordnung. Ohne Foto prüft unser Team die Anfrage, bevor sie ausgeführt wird.
  greeting: Guten Tag, ich bin ein KI-Assistent. Wie kann ich helfen? Sie können jederzeit nach einem Mitarbeiter fragen.
  queued: "Ebenfalls notiert: {% for it in requests %}{{ '' if loop.first else ' und ' if loop.last else ', ' }}{{ it.title }}{% if it.fallback %} (falls das nicht geht: {{ it.fallback }}){% endif %}{% endfor %}. Zu {{ requests | length | plural(one='diesem Punkt', other='diesen Punkten') }} kommen wir gleich danach."
  next: "Zur Anfrage „{{ title }}“:"
  fallback: "In Ordnung. Falls das nicht geht, biete ich Ihnen Folgendes an: {{ fallback }}."
  choose: Antworten Sie mit einer Nummer oder beschreiben Sie, was Sie meinen.
  choose_several: Antworten Sie mit einer oder mehreren Nummern, etwa „1, 2“, oder beschreiben Sie, was Sie meinen.
  left_out: "(Nicht wählbar und daher ausgelassen: {{ count }}. Fehlt das Gesuchte, beschreiben Sie es, und ich nenne Ihnen den Grund.)"
  line_or_id: "Meinen Sie #{{ number }} oder Zeile {{ number }}, also #{{ other }}? Bitte antworten Sie mit „#{{ number }}“ oder „#{{ other }}“."
  no_such_number: Diese Nummer gibt es nicht. Bitte wählen Sie von 1 bis {{ count }}.
  stale_choice: Diese Auswahl gilt nicht mehr, daher ist nichts geschehen.
  crossed: Ihre Antwort hat sich mit einer neueren Nachricht von mir überschnitten, daher habe ich nichts veranlasst.
  known: "Oder wählen Sie hier aus:"
  did_you_mean: "{% if words %}Zu „{{ words }}“: {% endif %}Meinten Sie etwas hiervon?"
  later: Ich habe „{{ words }}“ notiert und komme gleich darauf zurück.
  shall_i: Soll ich das für Sie starten?
  help: "Ich beantworte Fragen und helfe Ihnen hierbei:"
  sorry: Das tut mir leid. Soll jemand aus unserem Team übernehmen?
  agree: Ja, ausführen
  decline: Nein, doch nicht
  all_of_these: Alle
  none_of_these: Nichts davon
  no_thanks: Nein, danke
  person: Mit einem Mitarbeiter sprechen
  carry_on: Nein, weitermachen
  what_can_you_do: Wobei ich helfen kann
  more: (und {{ count }} mehr)
  older: (Das sind nur die neuesten. Für ältere nennen Sie mir bitte die Nummer.)
  confirm: Antworten Sie zum Bestätigen mit „ja“ oder sagen Sie mir, was ich ändern soll.
  yes_or_no: "Nur zur Sicherheit: Antworten Sie zum Bestätigen mit „ja“ oder mit „doch nicht“, wenn alles so bleiben soll."
  not_yet: "Ihr Anliegen ({{ title }}) wurde noch nicht ausgeführt. Dafür brauche ich als Antwort auf diese Nachricht ein „ja“ ohne weiteren Text."
  still_wanted: Die Anfrage „{{ title }}“ habe ich noch nicht ausgeführt. Möchten Sie das noch? Antworten Sie mit „ja“ oder „doch nicht“.
  not_understood: "Das habe ich leider nicht verstanden und daher Folgendes nicht ausgeführt:"
  declined: In Ordnung, es wurde nichts geändert. Was soll anders sein? Wenn Sie es nicht mehr möchten, schreiben Sie „doch nicht“.
  cancelled: In Ordnung, ich verfolge die Anfrage „{{ title }}“ nicht weiter. Es wurde nichts geändert.
  dropped_for: In Ordnung, ich verfolge die Anfrage „{{ title }}“ zu {{ record }} nicht weiter.
  dropped_one: In Ordnung, ich verfolge diese letzte Anfrage „{{ title }}“ nicht weiter.
  turned_down: In Ordnung, ich führe die Anfrage „{{ title }}“{% if record %} zu {{ record }}{% endif %} nicht aus.
  still_open: "Ihre frühere Anfrage „{{ earlier }}“{% if record %} ({{ record }}){% endif %} {{ {'filed': 'liegt noch bei unserem Team und wird ausgeführt, wenn sie genehmigt wird. Um sie zu stoppen, fragen Sie nach einem Mitarbeiter', 'unknown': 'wurde möglicherweise ausgeführt. Unser Team prüft das noch'}[waits_for] or 'ist ein eigener Vorgang und noch in Bearbeitung' }}."
  another: Für eine weitere Anfrage „{{ title }}“ schreiben Sie mir bitte erneut und sagen Sie, worum es geht.
  blocked: Ich kann noch keine neue Anfrage „{{ title }}“ starten. Die frühere Anfrage „{{ earlier }}“{% if record %} ({{ record }}){% endif %} wurde möglicherweise ausgeführt. Unser Team prüft das noch.
  busy: Ich kann die Anfrage „{{ title }}“ noch nicht starten, weil gerade eine andere für Sie ausgeführt wird.
  ask_later: Sobald das geklärt ist, fragen Sie bei Bedarf bitte erneut.
  working: Ich bearbeite Ihre Anfrage „{{ title }}“ noch und melde mich, sobald ich das Ergebnis kenne.
  nothing_open: Im Moment müssen Sie nichts tun. Kann ich sonst noch helfen?
  still_filed: In Ordnung. Was bei unserem Team liegt, habe ich nicht geändert. Möchten Sie es zurückziehen?
  withdraw: "Zurückziehen: {{ summary }}"
  keep_filed: Nein, beibehalten
  kept_filed: In Ordnung, es liegt weiter bei unserem Team. Ich teile Ihnen das Ergebnis mit.
  recalled: Sie haben eine Nachricht zurückgenommen, daher berücksichtige ich sie nicht.
  recalled_too_late: Sie haben Ihr Ja zurückgenommen, aber ich hatte die Anfrage „{{ title }}“ schon übermittelt. Um sie rückgängig zu machen, fragen Sie bitte nach einem Mitarbeiter.
  ask_again: Fragen Sie einfach erneut, wenn Sie es noch möchten.
  cannot_stop: Um eine frühere Anfrage zu stoppen oder etwas rückgängig zu machen, fragen Sie bitte nach einem Mitarbeiter.
  correction: Entschuldigung, unsere frühere Auskunft war falsch.
  too_many: Lassen Sie uns zuerst das Offene abschließen. Nennen Sie mir die Anfrage „{{ title }}“ danach bitte noch einmal.
  reminder: Ihre Anfrage „{{ title }}“ wartet noch auf Sie. Antworten Sie zum Bestätigen mit „ja“.
  expired: Die Anfrage „{{ title }}“ wurde nicht rechtzeitig bestätigt, daher wurde nichts geändert. Fragen Sie einfach erneut, wenn Sie es noch möchten.
  changed: Gerade hat sich etwas geändert, daher habe ich nichts ausgeführt. Bitte sehen Sie es sich noch einmal an.
  filed: Ihre Anfrage „{{ title }}“ liegt unserem Team zur Prüfung vor. Ich teile Ihnen das Ergebnis mit.
  partly: "Ihre Anfrage „{{ title }}“ wurde nur teilweise ausgeführt. Nicht ausgeführt: „{{ rest }}“{% if reason %} Grund: {{ reason }}{% endif %}"
  rest_filed: Über diesen Teil entscheidet unser Team. Ich teile Ihnen das Ergebnis mit.
  part_done: "Dieser Teil Ihrer Anfrage „{{ title }}“ wurde ausgeführt: „{{ part }}“"
  part_unknown: "Ich weiß nicht, ob dieser Teil Ihrer Anfrage „{{ title }}“ ausgeführt wurde: „{{ part }}“ Unser Team prüft das. Bitte reichen Sie ihn nicht erneut ein."
  taken: Dafür kann ich keine neue Anfrage „{{ title }}“ starten, weil es zu Ihrer früheren Anfrage „{{ earlier }}“{% if record %} ({{ record }}){% endif %} gehört.
  wait_status: Ihre Anfrage „{{ title }}“ läuft und wartet auf den nächsten Schritt. Sie bleibt bis {{ deadline | day }} offen.
  wait_reminder: Ihre Anfrage „{{ title }}“ wartet noch auf den nächsten Schritt und läuft am {{ deadline | day }} ab.
  wait_lapsed: Die Frist für Ihre Anfrage „{{ title }}“ ist leider am {{ deadline | day }} abgelaufen.
  already_filed: Diese Anfrage „{{ title }}“ liegt bereits bei unserem Team. Ich teile Ihnen das Ergebnis mit.
  rejected: Ihre Anfrage „{{ title }}“ wurde leider nicht genehmigt, und es wurde nichts geändert. Um darüber zu sprechen, fragen Sie nach einem Mitarbeiter.
  rejected_because: "Unser Team schreibt: {{ reason }}"
  approval_expired: Ihre Anfrage „{{ title }}“ wurde leider nicht rechtzeitig geprüft, und es wurde nichts geändert. Sie können sie erneut stellen oder nach einem Mitarbeiter fragen.
  failed: "Die Anfrage „{{ title }}“ konnte leider nicht ausgeführt werden, und es wurde nichts geändert.{% if reason %} Grund: {{ reason }}{% endif %}"
  unknown: Unser System hat nicht geantwortet, daher weiß ich nicht, ob die Anfrage „{{ title }}“ ausgeführt wurde. Unser Team prüft das. Bitte senden Sie sie nicht noch einmal.
  unclear: Die Antwort unseres Systems war unklar, daher weiß ich nicht, ob die Anfrage „{{ title }}“ ausgeführt wurde. Unser Team prüft das. Bitte senden Sie sie nicht noch einmal.
  confirmed: "Ich habe noch einmal nachgesehen: Ihre Anfrage „{{ title }}“ wurde ausgeführt."
  after_all: "Entschuldigung, ich muss unsere Auskunft korrigieren: Ihre Anfrage „{{ title }}“ wurde doch ausgeführt. Bitte senden Sie sie nicht noch einmal. Unser Team ist informiert."
  refused: "Mit der Anfrage „{{ title }}“ kann ich leider nicht fortfahren. Grund: {{ reason }}"
  settled: "Unser Team hat nachgesehen: Ihre Anfrage „{{ title }}“ wurde ausgeführt."
  outage: Ich erreiche unser System gerade leider nicht, und es wurde nichts geändert. Schreiben Sie gleich „weiter“ für einen neuen Versuch oder fragen Sie nach einem Mitarbeiter.
  answer: "Frage: {{ question }}\nAntwort: {{ answer }}"
  excerpt: "Hier ein Auszug aus unseren Unterlagen:\n„{{ passage }}“\nQuelle: {{ source }}"
  no_answer: Darauf habe ich keine verlässliche Antwort, daher sollte unser Team das prüfen.
  passed_on: "{% if words %}Bei „{{ words }}“{% else %}Dabei{% endif %} kann ich selbst nicht helfen. Ich habe es an unser Team weitergegeben, das Ihnen {% if back %}ab {{ back }} ({{ timezone }}){% else %}hier{% endif %} antwortet. Bei allem anderen helfe ich gern weiter."
  you_asked: "Ihre Frage: „{{ words }}“"
  unclear_date: Ich konnte den Tag nicht erkennen. Bitte nennen Sie Tag und Monat.
  unclear_amount: Ich konnte den Betrag nicht erkennen. Bitte schreiben Sie ihn nur in Ziffern, etwa 45000.
  other_currency: Unsere Preise gelten in {{ currency }}. Bitte nennen Sie den Betrag in {{ currency }}.
  unclear_address: Ich konnte keine vollständige Adresse erkennen. Bitte senden Sie nur die Adresse, mit Straße, Hausnummer, Postleitzahl und Ort.
  address_missing: "{% if address %}Bisher habe ich: {{ address }}\n{% endif %}Bitte ergänzen Sie: {{ fields | map('capitalize') | list | listed }}."
  address_as_written: Ohne Ergänzung fortfahren
  address_unknown: Diese Adresse liegt mir nicht vor.
  address_name: Empfänger
  address_phone: Telefon
  address_line1: Straße
  address_line2: Adresszusatz
  address_city: Ort
  address_region: Bundesland
  address_postcode: Postleitzahl
  address_country: Land
  bad_phone: Die Telefonnummer scheint unvollständig zu sein. Bitte prüfen Sie sie.
  unclear_number: Ich konnte die Anzahl nicht erkennen. Bitte nennen Sie eine ganze Zahl, etwa 2.
  out_of_range: "{{ value }} ist leider nicht möglich. Der Wert muss {% if max is none %}mindestens {{ min }} sein{% elif min == max %}{{ min }} sein{% else %}zwischen {{ min }} und {{ max }} liegen{% endif %}."
  no_room: Die Obergrenze ist leider erreicht, daher kann ich mit der Anfrage „{{ title }}“ nicht fortfahren.
  unclear_time: Ich konnte die Uhrzeit nicht erkennen. Bitte nennen Sie eine Uhrzeit, etwa 18:30.
  am_or_pm: Meinen Sie vor oder nach Mittag? Bitte nennen Sie die Uhrzeit noch einmal, etwa 18:00.
  bad_email: Ich konnte keine eindeutige, vollständige E-Mail-Adresse erkennen. Bitte prüfen Sie sie.
  unclear_yes_no: Bitte antworten Sie mit ja oder nein.
  day_or_month: Ich konnte Tag und Monat nicht unterscheiden. Bitte schreiben Sie den Monat aus, etwa 4. März 1989.
  no_year: Bitte nennen Sie das Datum mit vollständiger Jahreszahl, etwa 4. März 1989.
  not_past: "{{ value }} liegt in der Zukunft. Ich brauche ein Datum in der Vergangenheit."
  not_future: "{{ value }} ist schon vorbei. Bitte wählen Sie heute oder einen späteren Tag."
  whose: Wofür gilt {% if value is string or (value is number and value is not boolean) %}„{{ value }}“{% else %}diese Änderung{% endif %}?
  too_long: Das ist leider zu lang. Bitte bleiben Sie unter 500 Zeichen.
  no_value: Das konnte ich leider nicht lesen. Bitte fassen Sie es in wenige Worte.
  verify: Zum Schutz Ihrer Daten nennen Sie mir bitte eine Vorgangsnummer und die zugehörige Telefonnummer oder E-Mail-Adresse.
  verify_again: Bitte senden Sie die Telefonnummer oder E-Mail-Adresse noch einmal. War die Vorgangsnummer falsch, senden Sie die richtige mit.
  verify_failed: Diese Angaben stimmen nicht mit unseren Daten überein.
  locked: Dieser Chat wurde in Ihrer Abwesenheit gesperrt. Ist es nicht Ihrer, wählen Sie „Chat beenden“, um einen eigenen zu starten.
  locked_other: Diese Angaben gehören zu einer anderen Person als dieser Chat. Wählen Sie „Chat beenden“, um einen eigenen zu starten.
  locked_out: Heute kann ich keine weiteren Angaben prüfen. Bitte melden Sie sich an oder wählen Sie „Chat beenden“ und fragen Sie in einem neuen Chat nach einem Mitarbeiter.
  locked_outage: Ich kann diese Angaben gerade nicht prüfen. Bitte schreiben Sie gleich noch einmal.
  while_away: "Mit dieser Nachricht konnten wir Sie am {{ day | day }} nicht erreichen:"
  unlocked: Vielen Dank. Ihr Chat ist wieder freigegeben.
  handoff: "{% if back %}Ich habe das an unser Team weitergegeben. Es ist gerade nicht da und ab {{ back }} ({{ timezone }}) wieder erreichbar.{% else %}Ich habe das an unser Team weitergegeben, das ab hier übernimmt.{% endif %}"
  day_and_time: "{{ weekday }}, {{ day }} um {{ time }}"
  amounts: "{{ amounts | join(' oder ') or 0 }}"
  opening_hours: >-
    {% if not open %}rund um die Uhr{% else %}{% if every_day %}täglich{% else %}{{ days | map('join', ' bis ') | join(', ') }}{% endif %}
    von {{ open }} bis {{ close }}{% if breaks %}, außer {{ breaks | map('join', ' bis ') | join(' und ') }}{% endif %}{%
    if holidays %} (geschlossen: {{ holidays | map('join', ' bis ') | join('; ') }}){% endif %}{% endif %}
  back_with_ai: Unser Team hat wieder an mich übergeben, und ich helfe Ihnen gern weiter. Sie können jederzeit erneut nach einem Mitarbeiter fragen.
  handed_back: Leider konnte gerade niemand aus unserem Team dazukommen, daher helfe ich Ihnen weiter. Sie können jederzeit erneut nach einem Mitarbeiter fragen.
  closed_task: Ihre Anfrage „{{ title }}“{% if record %} zu {{ record }}{% endif %} wurde nicht ausgeführt.
  talked_over: Da Sie mit unserem Team gesprochen haben, habe ich die bei mir begonnene Anfrage „{{ title }}“{% if record %} zu {{ record }}{% endif %} geschlossen. Wenn Sie sie noch brauchen, fragen Sie einfach.
  closed_by_staff: Unser Team hat Ihre Anfrage „{{ title }}“{% if record %} zu {{ record }}{% endif %} geschlossen, daher wurde sie nicht ausgeführt.
  closed: Wir mussten diese Unterhaltung leider schließen. Wenn Sie noch Hilfe brauchen, schreiben Sie uns bitte erneut.
  waiting: "{% if back %}Ihre Nachricht ist angekommen. Unser Team ist ab {{ back }} ({{ timezone }}) wieder da.{% else %}Entschuldigen Sie die Wartezeit. Ihre Nachricht ist angekommen, und unser Team antwortet so bald wie möglich.{% endif %}"
  done: Ihre Anfrage „{{ title }}“ ist erledigt.
  letter_greeting: "Guten Tag,"
  letter_greeting_named: "Guten Tag {{ name }},"
  letter_closing: "Mit freundlichen Grüßen\n{{ shop }}"
  letter_subject: "Ihre Nachricht an uns"
  letter_proposal: "Sobald Sie zustimmen, führe ich Folgendes aus:"
  nothing_to_confirm: "Ihre Antwort hat nichts geändert, denn von Ihnen liegt keine Anfrage zur Bestätigung vor. Bestätigen kann nur, wer die Anfrage gestellt hat, und zwar als Antwort auf unsere E-Mail von derselben Adresse."
  typed_address: "Zum Schutz Ihrer Daten zählt nur die Absenderadresse einer E-Mail, nicht eine Adresse im Text."
  nearest: "Diese Antwort passt am ehesten zu „{{ words }}“:\n{{ entry }}\nFalls das nicht gemeint war, fragen Sie in Ihrer Antwort nach einem Mitarbeiter."
  photo_attach_by_letter: Sie können es an Ihre Antwort anhängen.
  crossed_by_letter: Ich bin nicht sicher, auf welche Frage Sie antworten, daher habe ich nichts veranlasst. Bitte antworten Sie direkt auf diese E-Mail.
  verify_by_letter: Zum Schutz Ihrer Daten antworten Sie bitte mit Ihrer Bestell- oder Vorgangsnummer.
  verify_failed_by_letter: "Ich kann diese Nummer dieser E-Mail-Adresse nicht zuordnen."
  verify_again_by_letter: "Bitte prüfen Sie die Nummer. Falls Sie mit einer anderen Adresse bestellt haben, schreiben Sie uns bitte von dieser. Sie können auch nach einem Mitarbeiter fragen."

widget:
  launcher:
    open: Chat öffnen
    unread: Chat öffnen, {count} ungelesen
    close: Chat ausblenden
    broken: Der Chat konnte nicht geladen werden. Bitte laden Sie die Seite neu.
  title: Kundenservice
  assistant: KI-Assistent
  team: Serviceteam
  you: Sie
  aiHere: Sie chatten mit einer KI
  called: Warten auf unser Team
  joined: "{name} ist jetzt im Chat"
  joinedUnnamed: Jemand aus dem Team ist jetzt im Chat
  chattingWith: Sie chatten mit {name}
  chattingWithUnnamed: Sie chatten mit einem Menschen
  working: Der KI-Assistent arbeitet
  close: Chat schließen
  end: Chat beenden
  endQuestion: Diesen Chat beenden? Er wird samt allem noch nicht Gesendeten aus diesem Browser gelöscht.
  keepChatting: Weiter chatten
  ended: Der Chat ist beendet
  earlier: Frühere Unterhaltungen
  earlierNone: Sie haben keine früheren Unterhaltungen
  earlierGone: Diese Unterhaltung ist nicht mehr gespeichert
  earlierFailed: Das Laden ist fehlgeschlagen. Bitte gehen Sie zurück und versuchen Sie es erneut.
  loading: Wird geladen …
  readOnly: Um uns zu schreiben, gehen Sie zurück zum Chat
  backToChat: Zurück zum Chat
  backToList: Zurück zur Liste
  locked: Dieser Chat ist wegen Inaktivität gesperrt. Ist es nicht Ihrer, wählen Sie „Chat beenden“.
  conversation: Unterhaltung
  latest: Zur neuesten Nachricht
  today: Heute
  suggestions: Vorschläge
  choices: Auswahl
  address: Adresse
  newAddress: Neue Adresse eingeben
  useAddress: Adresse verwenden
  chosen: Mit Auswahl fortfahren
  message: Nachricht
  write: Nachricht schreiben …
  writeOrChoose: Wählen oder schreiben …
  writeChange: Oder Änderung nennen …
  send: Senden
  tooLong: Das sind {length} Zeichen, erlaubt sind {most} pro Nachricht.
  sending: Wird gesendet …
  offline: Nicht gesendet
  limited: "Nicht gesendet: zu viele Nachrichten. Bitte kurz warten"
  rejected: Diese Nachricht wurde nicht angenommen
  retry: Wiederholen
  remove: Entfernen
  lost: Verbindung unterbrochen. Neuer Versuch …
  refused: Ihre Anmeldung ist abgelaufen oder ungültig. Laden Sie die Seite neu oder melden Sie sich erneut an.
  elsewhere: Das Konto wurde in einem anderen Tab gewechselt. Laden Sie diese Seite neu, um zu chatten.
  reload: Neu laden
  confirm: Ja, ausführen
  cancel: Nein, doch nicht
  proposal:
    open: Bitte bestätigen
    repeated: Unten erneut angezeigt
    filed: Wartet auf Prüfung durch unser Team
    working: In Bearbeitung
    waiting: Begonnen, wartet auf den nächsten Schritt
    partly: Nur teilweise ausgeführt
    done: Erledigt
    failed: Fehlgeschlagen
    unknown: Unser Team prüft das Ergebnis
    dropped: Nicht ausgeführt
    over: Geschlossen
  source: Quelle
  attach: Foto anhängen
  photo: Foto
  enlarge: Foto vergrößern
  removePhoto: Foto entfernen
  photoGone: Foto nicht verfügbar
  photoType: "Bitte wählen Sie ein Foto in einem dieser Formate: {types}."
  photoSize: Dieses Foto ist größer als die erlaubten {megabytes} MB.
  photoCount: "Fotos pro Nachricht: höchstens {most}."
  photoLimited: Im Moment zu viele Fotos. Bitte versuchen Sie es später erneut.
  photoFailed: Das Foto konnte nicht hochgeladen werden. Bitte versuchen Sie es erneut.
  rate: Wie zufrieden waren Sie?
  scores: [Sehr schlecht, Schlecht, Okay, Gut, Ausgezeichnet]
  score: "{score} von 5: {name}"
  comment: Möchten Sie etwas ergänzen? (optional)
  sendRating: Bewertung senden
  rated: Vielen Dank für Ihr Feedback
  ratingFailed: Ihre Bewertung wurde nicht gesendet. Bitte versuchen Sie es erneut.
