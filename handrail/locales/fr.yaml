# French. en.yaml explains each section. A title may be of any gender, so it is quoted after "demande".

about:
  name: Français
  english_name: French

formats:
  day: EEE d MMMM  # a short month's full stop would double the sentence's
  day_with_year: EEE d MMMM y
  unit: "{count} × {name}"
  unit_details: "{unit} ({details})"
  between_units: ", "
  before_id: [n°, no., numéro]

wording:
  rephrase: Désolé, je n'ai pas compris. Pouvez-vous reformuler ? Vous pouvez aussi demander un conseiller.
  stuck: Désolé, je n'y arrive pas. Vous pouvez demander un conseiller ou écrire « laissez tomber ».
  chat: Je suis là si vous avez besoin de quelque chose.
  noted: Merci, c'est noté.
  photo: Merci, j'ai enregistré votre photo pour notre équipe.{% if not busy %} Je ne peux pas voir les images, alors dites-moi ce qu'il vous faut.{% endif %}
  photo_attach: Vous pouvez en joindre une avec le bouton à côté du champ de saisie.
  photo_send: Vous pouvez l'envoyer dans votre prochain message.
  photo_none: Je ne peux pas envoyer de photo
  photo_waived: Entendu. Sans photo, un conseiller examinera cette demande avant son exécution.
  greeting: Bonjour, je suis un assistant IA. Comment puis-je vous aider ? Vous pouvez demander un conseiller à tout moment.
  queued: "J'ai aussi noté : {% for it in requests %}{{ '' if loop.first else ' et ' if loop.last else ', ' }}{{ it.title }}{% if it.fallback %} (à défaut : {{ it.fallback }}){% endif %}{% endfor %}. Nous verrons {{ requests | length | plural(one='ce point', other='ces points') }} juste après."
  next: "Pour la demande « {{ title }} » :"
  fallback: "Entendu. Si ce n'est pas possible, je vous proposerai ceci : {{ fallback }}."
  choose: Répondez par un numéro ou décrivez votre choix.
  choose_several: Répondez par un ou plusieurs numéros, par exemple « 1, 2 », ou décrivez vos choix.
  left_out: (J'en ai écarté {{ count }} qu'on ne peut pas choisir. Si votre choix n'apparaît pas, décrivez-le et je vous dirai pourquoi.)
  line_or_id: "Voulez-vous dire #{{ number }}, ou la ligne {{ number }}, soit #{{ other }} ? Répondez « #{{ number }} » ou « #{{ other }} »."
  no_such_number: Ce numéro n'existe pas. Veuillez choisir entre 1 et {{ count }}.
  stale_choice: Ce choix n'est plus proposé et n'a donc eu aucun effet.
  crossed: Votre réponse a croisé un de mes messages plus récent, je n'y ai donc pas donné suite.
  known: "Ou choisissez ci-dessous :"
  did_you_mean: "{% if words %}Pour « {{ words }} », que{% else %}Que{% endif %} souhaitez-vous faire ?"
  later: J'ai noté « {{ words }} » et j'y reviens juste après.
  shall_i: Souhaitez-vous que je lance cette demande ?
  help: "Je peux répondre à vos questions et vous aider pour ceci :"
  sorry: J'en suis désolé. Souhaitez-vous qu'un conseiller prenne le relais ?
  agree: Oui, je confirme
  decline: Non, laissez tomber
  all_of_these: Tout
  none_of_these: Aucun de ces choix
  no_thanks: Non, merci
  person: Parler à un conseiller
  carry_on: Non, continuer
  what_can_you_do: Voir ce que je peux faire
  more: (et {{ count }} de plus)
  older: (Cette liste ne montre que les éléments récents. Pour un plus ancien, indiquez-moi son numéro.)
  confirm: Répondez « oui » pour confirmer, ou dites-moi ce qu'il faut modifier.
  yes_or_no: Par précaution, répondez « oui » pour confirmer, ou « laissez tomber » pour ne rien changer.
  not_yet: "Rien n’a encore été fait pour votre demande ({{ title }}). Pour continuer, il me faut un simple « oui » en réponse à ce message."
  still_wanted: Je n'ai pas encore exécuté la demande « {{ title }} ». La maintenez-vous ? Répondez « oui » pour confirmer, ou « laissez tomber » pour y renoncer.
  not_understood: "Désolé, je n'ai pas compris, je n'ai donc pas exécuté ceci :"
  declined: Entendu, rien n'a été modifié. Que faut-il changer ? Écrivez « laissez tomber » pour y renoncer.
  cancelled: Entendu, j'ai abandonné la demande « {{ title }} ». Rien n'a été modifié.
  dropped_for: Entendu, j'ai abandonné la demande « {{ title }} » pour {{ record }}.
  dropped_one: Entendu, j'ai abandonné cette dernière demande « {{ title }} ».
  turned_down: Entendu, je ne donne pas suite à la demande « {{ title }} »{% if record %} pour {{ record }}{% endif %}.
  still_open: "Votre demande précédente « {{ earlier }} »{% if record %} ({{ record }}){% endif %} {{ {'filed': 'attend toujours un conseiller et sera exécutée si elle est approuvée. Pour y mettre fin, demandez un conseiller', 'unknown': 'a peut-être abouti, et un conseiller le vérifie encore'}[waits_for] or 'est distincte et toujours en cours' }}."
  another: Pour une autre demande « {{ title }} », redemandez-la en précisant ce qu'elle concerne.
  blocked: Je ne peux pas encore lancer de nouvelle demande « {{ title }} ». La demande précédente « {{ earlier }} »{% if record %} ({{ record }}){% endif %} a peut-être abouti, et un conseiller le vérifie encore.
  busy: Je ne peux pas encore lancer la demande « {{ title }} », car une autre de vos demandes est en cours d'exécution.
  ask_later: Une fois ce point réglé, refaites votre demande si nécessaire.
  working: Je traite encore votre demande « {{ title }} » et vous donnerai le résultat dès que je l'aurai.
  nothing_open: Vous n'avez rien à faire pour le moment. Puis-je vous aider pour autre chose ?
  still_filed: Entendu. Je n'ai rien changé à ce qui attend un conseiller. Souhaitez-vous retirer cette demande ?
  withdraw: "Retirer : {{ summary }}"
  keep_filed: Non, la maintenir
  kept_filed: Entendu, la demande attend toujours un conseiller. Je vous donnerai le résultat.
  recalled: Vous avez retiré un message, je n'en tiendrai donc pas compte.
  recalled_too_late: Vous avez retiré votre accord, mais j'avais déjà transmis la demande « {{ title }} ». Pour revenir dessus, demandez un conseiller.
  ask_again: Il suffit de redemander si vous le souhaitez toujours.
  cannot_stop: Pour arrêter une demande précédente ou revenir sur ce qui est déjà fait, demandez un conseiller.
  correction: Désolé, ce que nous vous avons indiqué était inexact.
  too_many: Terminons d'abord ce qui est en cours, puis reparlez-moi de la demande « {{ title }} ».
  reminder: Votre demande « {{ title }} » attend toujours votre accord. Répondez « oui » pour confirmer.
  expired: La demande « {{ title }} » n'a pas été confirmée à temps, rien n'a donc été modifié. Il suffit de la refaire si vous le souhaitez.
  changed: Quelque chose vient de changer, je n'ai donc rien exécuté. Merci de vérifier à nouveau.
  filed: Votre demande « {{ title }} » a été transmise à un conseiller pour examen. Je vous donnerai le résultat.
  partly: "Votre demande « {{ title }} » n'a été exécutée qu'en partie. Ceci ne l'a pas été : « {{ rest }} »{% if reason %} Motif : {{ reason }}{% endif %}"
  rest_filed: Un conseiller décidera de cette partie, et je vous donnerai le résultat.
  part_done: "Cette partie de votre demande « {{ title }} » a bien abouti : « {{ part }} »"
  part_unknown: "Je ne sais pas si cette partie de votre demande « {{ title }} » a abouti : « {{ part }} » Un conseiller va vérifier. Merci de ne pas la renouveler."
  taken: Je ne peux pas lancer de nouvelle demande « {{ title }} » pour cela, car cela relève de votre demande précédente « {{ earlier }} »{% if record %} ({{ record }}){% endif %}.
  wait_status: Votre demande « {{ title }} » est lancée et attend l'étape suivante. Elle reste ouverte jusqu'au {{ deadline | day }}.
  wait_reminder: Votre demande « {{ title }} » attend toujours l'étape suivante et expire le {{ deadline | day }}.
  wait_lapsed: Désolé, le délai de votre demande « {{ title }} » a expiré le {{ deadline | day }}.
  already_filed: Cette demande « {{ title }} » est déjà entre les mains d'un conseiller. Je vous donnerai le résultat.
  rejected: Désolé, votre demande « {{ title }} » n'a pas été approuvée, et rien n'a été modifié. Vous pouvez demander un conseiller pour en parler.
  rejected_because: "Notre conseiller précise : {{ reason }}"
  approval_expired: Désolé, votre demande « {{ title }} » n'a pas été examinée à temps, et rien n'a été modifié. Vous pouvez la refaire ou demander un conseiller.
  failed: "Désolé, la demande « {{ title }} » n'a pas abouti, et rien n'a été modifié.{% if reason %} Motif : {{ reason }}{% endif %}"
  unknown: Notre système n'a pas répondu, je ne sais donc pas si la demande « {{ title }} » a abouti. Un conseiller va vérifier. Merci de ne pas la renouveler.
  unclear: La réponse de notre système n'était pas claire, je ne sais donc pas si la demande « {{ title }} » a abouti. Un conseiller va vérifier. Merci de ne pas la renouveler.
  confirmed: J'ai revérifié, et votre demande « {{ title }} » a bien abouti.
  after_all: "Désolé, je dois rectifier : votre demande « {{ title }} » a finalement bien abouti. Merci de ne pas la renouveler. J'ai prévenu un conseiller."
  refused: "Désolé, je ne peux pas poursuivre la demande « {{ title }} ». Motif : {{ reason }}"
  settled: Un conseiller a vérifié, et votre demande « {{ title }} » a bien abouti.
  outage: Désolé, notre système est injoignable pour l'instant, et rien n'a été modifié. Écrivez « continuer » dans un moment pour réessayer, ou demandez un conseiller.
  answer: "Q : {{ question }}\nR : {{ answer }}"
  excerpt: "Voici un extrait de nos documents :\n« {{ passage }} »\nSource : {{ source }}"
  no_answer: Je n'ai pas de réponse fiable, je préfère donc qu'un conseiller vérifie.
  passed_on: Je ne peux pas traiter {% if words %}« {{ words }} »{% else %}cela{% endif %} moi-même. Je l'ai transmis à un conseiller, qui vous répondra {% if back %}à partir de {{ back }} ({{ timezone }}){% else %}ici{% endif %}. Je reste disponible pour le reste.
  you_asked: "Votre question : « {{ words }} »"
  unclear_date: Je n'ai pas compris la date. Veuillez indiquer le jour et le mois.
  unclear_amount: Je n'ai pas compris le montant. Veuillez l'écrire en chiffres, par exemple 45000.
  other_currency: Nos prix sont en {{ currency }}. Veuillez indiquer le montant en {{ currency }}.
  unclear_address: Je n'ai pas reconnu d'adresse complète. Veuillez l'envoyer seule, avec le numéro, la rue, le code postal et la ville.
  address_missing: "{% if address %}Pour l'instant, j'ai : {{ address }}\n{% endif %}Merci de compléter : {{ fields | listed }}."
  address_as_written: Utiliser l'adresse telle quelle
  address_unknown: Je n'ai pas cette adresse.
  address_name: Destinataire
  address_phone: Téléphone
  address_line1: Rue
  address_line2: Complément
  address_city: Ville
  address_region: Région
  address_postcode: Code postal
  address_country: Pays
  bad_phone: Ce numéro de téléphone semble incomplet. Merci de le vérifier.
  unclear_number: Je n'ai pas compris la quantité. Veuillez indiquer un nombre entier, par exemple 2.
  out_of_range: Je ne peux pas accepter {{ value }}. La valeur doit être {% if max is none %}d'au moins {{ min }}{% elif min == max %}{{ min }}{% else %}comprise entre {{ min }} et {{ max }}{% endif %}.
  no_room: Désolé, la limite est atteinte, je ne peux donc pas poursuivre la demande « {{ title }} ».
  unclear_time: Je n'ai pas compris l'heure. Veuillez en indiquer une seule, par exemple 18:30.
  am_or_pm: Est-ce le matin ou le soir ? Veuillez redonner l'heure, par exemple 18:00.
  bad_email: Je n'ai pas reconnu une adresse e-mail unique et complète. Merci de la vérifier.
  unclear_yes_no: Veuillez répondre par oui ou non.
  day_or_month: Je n'ai pas pu distinguer le jour du mois. Écrivez le mois en lettres, par exemple 4 mars 1989.
  no_year: Veuillez indiquer la date avec l'année complète, par exemple 4 mars 1989.
  not_past: "{{ value }} est une date à venir, or il me faut une date passée."
  not_future: "{{ value }} est une date passée. Veuillez choisir aujourd'hui ou un jour ultérieur."
  whose: À quoi s'applique {% if value is string or (value is number and value is not boolean) %}« {{ value }} »{% else %}cette modification{% endif %} ?
  too_long: Désolé, c'est trop long. Merci de rester sous 500 caractères.
  no_value: Désolé, je n'ai pas pu lire cela. Merci de le dire en quelques mots.
  verify: Pour protéger vos données, indiquez-moi un numéro de référence et le téléphone ou l'e-mail associé.
  verify_again: Merci de renvoyer le téléphone ou l'e-mail. Si le numéro de référence était erroné, joignez le bon.
  verify_failed: Ces informations ne correspondent pas à nos données.
  locked: Ce chat a été verrouillé en votre absence. Si ce n'est pas le vôtre, choisissez « Terminer le chat » pour en ouvrir un.
  locked_other: Ces informations sont celles d'un autre client que celui de ce chat. Choisissez « Terminer le chat » pour ouvrir le vôtre.
  locked_out: Je ne peux plus vérifier d'informations aujourd'hui. Connectez-vous, ou choisissez « Terminer le chat » et demandez un conseiller dans un nouveau chat.
  locked_outage: Je ne peux pas vérifier ces informations pour l'instant. Merci de réécrire dans un moment.
  while_away: "Nous n'avons pas pu vous transmettre ceci le {{ day | day }} :"
  unlocked: Merci. Votre chat est de nouveau ouvert.
  handoff: "{% if back %}J'ai transmis votre demande à notre équipe. Notre service client est fermé pour le moment et rouvrira {{ back }} ({{ timezone }}).{% else %}J'ai transmis votre demande à un conseiller, qui prend le relais.{% endif %}"
  day_and_time: "{{ weekday }} ({{ day }}) à {{ time }}"
  amounts: "{{ amounts | join(' ou ') or 0 }}"
  opening_hours: >-
    {% if not open %}à toute heure{% else %}{% if every_day %}tous les jours{% else %}{% for it in days %}{{ 'du ' if it | length > 1 else 'le ' }}{{ it | join(' au ') }}{{ ', ' if not loop.last }}{% endfor %}{% endif %}
    de {{ open }} à {{ close }}{% if breaks %}, sauf de {{ breaks | map('join', ' à ') | join(' et de ') }}{% endif %}{%
    if holidays %} (fermeture : {{ holidays | map('join', ' au ') | join(' ; ') }}){% endif %}{% endif %}
  back_with_ai: Notre conseiller m'a repassé la main, je continue donc à vous aider. Vous pouvez redemander un conseiller à tout moment.
  handed_back: Désolé, aucun conseiller n'a pu nous rejoindre, je continue donc à vous aider. Vous pouvez redemander un conseiller à tout moment.
  closed_task: Votre demande « {{ title }} »{% if record %} pour {{ record }}{% endif %} n'a pas été exécutée.
  talked_over: Comme vous avez échangé avec un conseiller, j'ai clos la demande « {{ title }} »{% if record %} pour {{ record }}{% endif %} commencée avec moi. Si besoin, il suffit de la refaire.
  closed_by_staff: Un conseiller a clos votre demande « {{ title }} »{% if record %} pour {{ record }}{% endif %}, qui n'a donc pas été exécutée.
  closed: Désolé, nous avons dû clore cette conversation. Si vous avez encore besoin d'aide, écrivez-nous à nouveau.
  waiting: "{% if back %}Nous avons bien votre message. Notre équipe sera de retour {{ back }} ({{ timezone }}).{% else %}Désolé pour l'attente. Nous avons bien votre message, et un conseiller vous répondra dès que possible.{% endif %}"
  done: Votre demande « {{ title }} » a été exécutée.
  letter_greeting: "Bonjour,"
  letter_greeting_named: "Bonjour {{ name }},"
  letter_closing: "Cordialement,\n{{ shop }}"
  letter_subject: "Votre message"
  letter_proposal: "Voici ce que je ferai dès que vous aurez donné votre accord :"
  nothing_to_confirm: "Votre réponse n’a rien modifié, car je n’ai aucune demande de votre part à confirmer. Seule la personne qui a fait une demande peut la confirmer, en répondant à notre e-mail depuis la même adresse."
  typed_address: "Pour protéger vos données, je ne peux tenir compte que de l’adresse d’envoi d’un e-mail, et non d’une adresse écrite dans le message."
  nearest: "Voici ma réponse la plus proche de « {{ words }} » :\n{{ entry }}\nSi ce n’est pas cela, demandez un conseiller, qui vous répondra."
  photo_attach_by_letter: Vous pouvez la joindre à votre réponse.
  crossed_by_letter: Je ne sais pas avec certitude à quelle question vous répondez, je n’ai donc rien fait. Merci de répondre directement à cet e-mail.
  verify_by_letter: Pour protéger vos données, merci de répondre avec votre numéro de commande ou de référence.
  verify_failed_by_letter: "Je ne peux pas associer ce numéro à cette adresse e-mail."
  verify_again_by_letter: "Veuillez vérifier le numéro. Si vous avez commandé avec une autre adresse, écrivez-nous depuis celle-ci. Vous pouvez aussi demander un conseiller."

widget:
  launcher:
    open: Ouvrir le chat
    unread: "Ouvrir le chat, non lus : {count}"
    close: Masquer le chat
    broken: Le chat n'a pas pu se charger. Veuillez recharger la page.
  title: Service client
  assistant: Assistant IA
  team: Équipe d'assistance
  you: Vous
  aiHere: Vous échangez avec une IA
  called: En attente d'un conseiller
  joined: "{name} a rejoint le chat"
  joinedUnnamed: Un conseiller a rejoint le chat
  chattingWith: Vous échangez avec {name}
  chattingWithUnnamed: Vous échangez avec un conseiller
  working: L'assistant IA travaille
  close: Fermer le chat
  end: Terminer le chat
  endQuestion: Terminer ce chat ? Il sera effacé de ce navigateur, avec ce que vous n'avez pas envoyé.
  keepChatting: Poursuivre
  ended: Le chat est terminé
  earlier: Conversations précédentes
  earlierNone: Vous n'avez aucune conversation précédente
  earlierGone: Cette conversation n'est plus conservée
  earlierFailed: Le chargement a échoué. Revenez en arrière et réessayez.
  loading: Chargement…
  readOnly: Pour nous écrire, revenez au chat
  backToChat: Retour au chat
  backToList: Retour à la liste
  locked: Ce chat est verrouillé pour inactivité. Si ce n'est pas le vôtre, choisissez « Terminer le chat ».
  conversation: Conversation
  latest: Aller au dernier message
  today: Aujourd'hui
  suggestions: Suggestions
  choices: Choix
  address: Adresse
  newAddress: Saisir une nouvelle adresse
  useAddress: Utiliser cette adresse
  chosen: Valider la sélection
  message: Message
  write: Écrivez un message…
  writeOrChoose: Choisissez ou écrivez ici…
  writeChange: Ou dites-moi quoi modifier…
  send: Envoyer
  tooLong: Ce message compte {length} caractères, pour un maximum de {most}.
  sending: Envoi…
  offline: Non envoyé
  limited: "Non envoyé : trop de messages. Patientez un instant"
  rejected: Ce message n'a pas pu être accepté
  retry: Réessayer
  remove: Supprimer
  lost: Connexion perdue. Reconnexion…
  refused: Votre session a expiré ou n'est pas valide. Rechargez la page ou reconnectez-vous.
  elsewhere: Le compte a changé dans un autre onglet. Rechargez cette page pour discuter.
  reload: Recharger
  confirm: Oui, je confirme
  cancel: Non, laissez tomber
  proposal:
    open: Merci de confirmer
    repeated: Repris ci-dessous
    filed: En attente d'examen par notre équipe
    working: En cours
    waiting: Lancé, en attente de l'étape suivante
    partly: Exécuté en partie seulement
    done: Effectué
    failed: N'a pas abouti
    unknown: Notre équipe vérifie le résultat
    dropped: Non exécuté
    over: Clos
  source: Source
  attach: Joindre une photo
  photo: Photo
  enlarge: Agrandir la photo
  removePhoto: Retirer la photo
  photoGone: Photo indisponible
  photoType: "Choisissez une photo dans l'un de ces formats : {types}."
  photoSize: Cette photo dépasse la limite de {megabytes} Mo.
  photoCount: "Photos par message : {most} au maximum."
  photoLimited: Trop de photos pour le moment. Réessayez plus tard.
  photoFailed: La photo n'a pas pu être envoyée. Veuillez réessayer.
  rate: Comment s'est passé cet échange ?
  scores: [Très mal, Mal, Moyennement, Bien, Très bien]
  score: "{score} sur 5 : {name}"
  comment: Quelque chose à ajouter ? (facultatif)
  sendRating: Envoyer l'avis
  rated: Merci pour votre avis
  ratingFailed: Votre avis n'a pas été envoyé. Veuillez réessayer.
