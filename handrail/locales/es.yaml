# Spanish. en.yaml explains the sections and names.

about:
  name: Español
  english_name: Spanish
formats:
  unit: '{count} × {name}'
  unit_details: '{unit} ({details})'
  between_units: ', '
  before_id: [n.º, nº, no., núm., número, numero]
wording:
  rephrase: Perdone, no le he entendido. ¿Puede decirlo de otra forma? También puede pedir hablar con una persona.
  stuck: Lo siento, no consigo entenderle. Puede pedir hablar con una persona o escribir «olvídelo».
  chat: Aquí estoy para lo que necesite.
  noted: Gracias, tomo nota.
  photo: Gracias, he guardado su foto para nuestro equipo.{% if not busy %} Yo no puedo ver imágenes, así que dígame qué necesita, por favor.{% endif %}
  photo_attach: Puede adjuntarla con el botón que hay junto al cuadro de mensaje.
  photo_send: Puede enviarla en su próximo mensaje.
  photo_none: No puedo enviar una foto
  photo_waived: De acuerdo. Al no haber foto, un agente revisará la solicitud antes de tramitarla.
  greeting: Hola, soy un asistente de IA. ¿En qué puedo ayudarle? Puede pedir hablar con una persona en cualquier momento.
  queued: También he anotado {% for it in requests %}{{ '' if loop.first else ' y ' if loop.last else ', ' }}la solicitud de {{ it.title }}{% if it.fallback %} (o de {{ it.fallback }}, si no es posible){% endif %}{% endfor %}. {{ requests | length | plural(one='La', other='Las') }} veremos justo después.
  next: 'Sobre la solicitud de {{ title }}:'
  fallback: De acuerdo, si no es posible le ofreceré la opción de {{ fallback }}.
  choose: Responda con un número o con una descripción.
  choose_several: Responda con uno o varios números, como «1, 2», o con una descripción.
  left_out: (He omitido {{ count | plural(one='# opción que no se puede', other='# opciones que no se pueden') }} elegir. Si no ve la que busca, descríbala y le diré por qué.)
  line_or_id: '¿Se refiere a #{{ number }} o a la línea {{ number }}, que es #{{ other }}? Responda «#{{ number }}» o «#{{ other }}».'
  no_such_number: Ese número no está en la lista. Elija del 1 al {{ count }}.
  stale_choice: Esa opción ya no está disponible, así que elegirla no ha tenido efecto.
  crossed: Su respuesta se cruzó con un mensaje mío más reciente, así que no la he aplicado.
  known: 'O elija una de estas opciones:'
  did_you_mean: '{% if words %}Sobre «{{ words }}», ¿se{% else %}¿Se{% endif %} refiere a alguna de estas opciones?'
  later: He anotado «{{ words }}» y lo veremos justo después.
  shall_i: ¿Quiere que inicie el trámite?
  help: 'Puedo responder a sus preguntas y ayudarle con lo siguiente:'
  sorry: Lamento lo ocurrido. ¿Quiere que le atienda una persona?
  agree: Sí, adelante
  decline: No, olvídelo
  all_of_these: Todos
  none_of_these: Ninguna
  no_thanks: No, gracias
  person: Hablar con una persona
  carry_on: No, continuar
  what_can_you_do: Ver en qué puedo ayudar
  more: (y {{ count }} más)
  older: (Solo se muestra lo más reciente. Para algo anterior, indíqueme su número.)
  confirm: Responda «sí» para confirmar o dígame qué quiere cambiar.
  yes_or_no: Para asegurarme, responda «sí» para confirmar u «olvídelo» para dejarlo todo como está.
  not_yet: "Todavía no se ha hecho nada con su solicitud ({{ title }}). Para continuar, necesito que responda a este mensaje solo con «sí»."
  still_wanted: Aún no he tramitado la solicitud de {{ title }}. ¿Todavía la quiere? Responda «sí» para confirmar u «olvídelo» para descartarla.
  not_understood: 'Perdone, no le he entendido, así que no he tramitado lo siguiente:'
  declined: De acuerdo, no se ha cambiado nada. ¿Qué quiere modificar? Escriba «olvídelo» para descartarlo.
  cancelled: De acuerdo, he descartado la solicitud de {{ title }}. No se ha cambiado nada.
  dropped_for: De acuerdo, he descartado la solicitud de {{ title }} para {{ record }}.
  dropped_one: De acuerdo, he descartado esta última solicitud de {{ title }}.
  turned_down: De acuerdo, no tramitaré la solicitud de {{ title }}{% if record %} para {{ record }}{% endif %}.
  still_open: "Su solicitud anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %} {{ {'filed': 'sigue a la espera de un agente y se tramitará si la aprueba. Para detenerla, pida hablar con una persona', 'unknown': 'puede haberse completado, y un agente lo está comprobando'}[waits_for] or 'es independiente y sigue en curso' }}."
  another: Si quiere otra solicitud de {{ title }}, pídala de nuevo e indique para qué es.
  blocked: Aún no puedo iniciar otra solicitud de {{ title }}. Puede que se haya completado una solicitud anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %}, y un agente lo está comprobando.
  busy: Aún no puedo iniciar la solicitud de {{ title }} porque se está tramitando otra solicitud suya.
  ask_later: Cuando se resuelva, vuelva a pedirlo si aún lo necesita.
  working: Sigo con su solicitud de {{ title }}. Le avisaré en cuanto sepa el resultado.
  nothing_open: Ahora mismo no hay nada pendiente de su parte. ¿Puedo ayudarle en algo más?
  still_filed: De acuerdo. No he cambiado nada de lo que está a la espera de un agente. ¿Quiere retirarlo?
  withdraw: 'Retirar: {{ summary }}'
  keep_filed: No, mantenerlo
  kept_filed: De acuerdo, sigue a la espera de un agente. Le avisaré del resultado.
  recalled: Ha retirado un mensaje, así que no lo tendré en cuenta.
  recalled_too_late: Ha retirado su confirmación, pero ya había enviado la solicitud de {{ title }}. Para deshacerla, pida hablar con una persona.
  ask_again: Si aún lo quiere, solo tiene que volver a pedirlo.
  cannot_stop: Para detener una solicitud anterior o deshacer algo ya hecho, pida hablar con una persona.
  correction: Lo siento, lo que le dijimos antes no era correcto.
  too_many: Terminemos primero lo pendiente y después vuelva a hacerme la solicitud de {{ title }}.
  reminder: Su solicitud de {{ title }} sigue pendiente de su respuesta. Responda «sí» para confirmar.
  expired: La solicitud de {{ title }} no se confirmó a tiempo, así que no se ha cambiado nada. Si aún la quiere, vuelva a pedirla.
  changed: Algo acaba de cambiar, así que no he seguido adelante. Revíselo de nuevo, por favor.
  filed: He enviado su solicitud de {{ title }} a un agente para que la revise. Le avisaré del resultado.
  partly: 'Solo se ha completado una parte de su solicitud de {{ title }}. Esto no se ha hecho: «{{ rest }}»{% if reason %} Motivo: {{ reason }}{% endif %}'
  rest_filed: Un agente decidirá sobre esa parte y le avisaré del resultado.
  part_done: 'Esta parte de su solicitud de {{ title }} sí se ha completado: «{{ part }}»'
  part_unknown: 'No sé si se ha completado esta parte de su solicitud de {{ title }}: «{{ part }}» Un agente lo comprobará; por favor, no la envíe de nuevo.'
  taken: No puedo iniciar otra solicitud de {{ title }} para eso, porque forma parte de su solicitud anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %}.
  wait_status: Su solicitud de {{ title }} está iniciada y a la espera del siguiente paso. Seguirá abierta hasta el {{ deadline | day }}.
  wait_reminder: Su solicitud de {{ title }} sigue a la espera del siguiente paso y vence el {{ deadline | day }}.
  wait_lapsed: Lo siento, el plazo de su solicitud de {{ title }} venció el {{ deadline | day }}.
  already_filed: Esa solicitud de {{ title }} ya está en manos de un agente. Le avisaré del resultado.
  rejected: Lo siento, su solicitud de {{ title }} no ha sido aprobada y no se ha cambiado nada. Si quiere comentarlo, pida hablar con una persona.
  rejected_because: 'Nuestro agente indica: {{ reason }}'
  approval_expired: Lo siento, su solicitud de {{ title }} no se revisó a tiempo y no se ha cambiado nada. Puede repetirla o pedir hablar con una persona.
  failed: 'Lo siento, la solicitud de {{ title }} no se ha completado y no se ha cambiado nada.{% if reason %} Motivo: {{ reason }}{% endif %}'
  unknown: Nuestro sistema no ha respondido, así que no sé si la solicitud de {{ title }} se ha completado. Un agente lo comprobará; por favor, no la envíe de nuevo.
  unclear: La respuesta de nuestro sistema no fue clara, así que no sé si la solicitud de {{ title }} se ha completado. Un agente lo comprobará; por favor, no la envíe de nuevo.
  confirmed: Lo he vuelto a comprobar y su solicitud de {{ title }} sí se ha completado.
  after_all: 'Lo siento, debo corregir lo que le dijimos: su solicitud de {{ title }} sí se completó. Por favor, no la envíe de nuevo. Ya he avisado a un agente.'
  refused: 'Lo siento, no puedo continuar con la solicitud de {{ title }}. Motivo: {{ reason }}'
  settled: Un agente lo ha comprobado y su solicitud de {{ title }} sí se ha completado.
  outage: Lo siento, ahora no puedo acceder a nuestro sistema y no se ha cambiado nada. Escriba «continuar» en un momento para reintentarlo o pida hablar con una persona.
  answer: |-
    P: {{ question }}
    R: {{ answer }}
  excerpt: |-
    Este es un extracto de nuestros documentos:
    «{{ passage }}»
    Fuente: {{ source }}
  no_answer: No tengo una respuesta segura, así que prefiero que lo compruebe un agente.
  passed_on: Yo no puedo ayudarle con {% if words %}«{{ words }}»{% else %}eso{% endif %}, así que se lo he pasado a un agente{% if back %}, que responderá a partir del {{ back }} ({{ timezone }}){% else %}, que le responderá aquí{% endif %}. Puedo seguir ayudándole con lo demás.
  you_asked: 'Usted preguntó: «{{ words }}»'
  unclear_date: No sé a qué día se refiere. Indique el día y el mes, por favor.
  unclear_amount: No he entendido el importe. Escríbalo solo con cifras, por ejemplo 45000.
  other_currency: Nuestros precios están en {{ currency }}. Indique el importe en {{ currency }}, por favor.
  unclear_address: No he reconocido una dirección completa. Envíela en un mensaje aparte, con calle, número, ciudad y código postal.
  address_missing: |-
    {% if address %}Por ahora tengo: {{ address }}
    {% endif %}Indíqueme también: {{ fields | listed }}.
  address_as_written: Usar la dirección tal cual
  address_unknown: No tengo esa dirección.
  address_name: Destinatario
  address_phone: Teléfono
  address_line1: Calle
  address_line2: Piso o departamento
  address_city: Ciudad
  address_region: Provincia o estado
  address_postcode: Código postal
  address_country: País
  bad_phone: Ese número de teléfono no parece completo. Revíselo, por favor.
  unclear_number: No he entendido la cantidad. Indique un solo número entero, por ejemplo 2.
  out_of_range: No puedo aceptar {{ value }}. Debe ser {% if max is none %}al menos {{ min }}{% elif min == max %}{{ min }}{% else %}de {{ min }} a {{ max }}{% endif %}.
  no_room: Lo siento, se ha alcanzado el límite y no puedo continuar con la solicitud de {{ title }}.
  unclear_time: No he entendido la hora. Indique una sola, por ejemplo 18:30.
  am_or_pm: No sé si es antes o después del mediodía. Indíquela en formato de 24 horas, por ejemplo 18:00.
  bad_email: No he reconocido un correo electrónico completo. Revíselo, por favor.
  unclear_yes_no: Responda sí o no, por favor.
  day_or_month: No distingo el día del mes. Escriba la fecha como año-mes-día, por ejemplo 1989-03-04.
  no_year: Indique la fecha con el año completo, por ejemplo 1989-03-04.
  not_past: La fecha {{ value }} aún no ha llegado y necesito una fecha pasada.
  not_future: La fecha {{ value }} ya ha pasado. Elija hoy o un día posterior.
  whose: ¿A cuál de estas opciones corresponde {% if value is string or (value is number and value is not boolean) %}«{{ value }}»{% else %}ese cambio{% endif %}?
  too_long: Lo siento, es demasiado largo. Use menos de 500 caracteres, por favor.
  no_value: Perdone, no he podido leerlo. Dígalo en pocas palabras, por favor.
  verify: Para proteger sus datos, indíqueme un número de referencia y el teléfono o correo asociado.
  verify_again: Envíe de nuevo el teléfono o el correo. Si el número de referencia era incorrecto, incluya el correcto.
  verify_failed: Esos datos no coinciden con nuestros registros.
  locked: Este chat se bloqueó en su ausencia. Si no es suyo, elija Finalizar chat para iniciar uno propio.
  locked_other: Esos datos no son del cliente de este chat. Elija Finalizar chat para iniciar uno propio.
  locked_out: Hoy no puedo comprobar más datos. Inicie sesión, o elija Finalizar chat y pida hablar con una persona en uno nuevo.
  locked_outage: Ahora no puedo comprobar esos datos. Vuelva a escribir en un momento.
  while_away: 'El {{ day | day }} no pudimos hacerle llegar esto:'
  unlocked: Gracias. Su chat vuelve a estar abierto.
  handoff: '{% if back %}He pasado su consulta a nuestro equipo. En este momento estamos fuera del horario de atención; le responderemos a partir del {{ back }} ({{ timezone }}).{% else %}He pasado su consulta a un agente, que le atenderá a partir de ahora.{% endif %}'
  day_and_time: '{{ weekday }} {{ day }}, {{ time }} h'
  amounts: "{{ amounts | join(' o ') or 0 }}"
  opening_hours: "{% if not open %}a todas horas{% else %}{% if every_day %}todos los días{% else %}{{ days | map('join', ' a ') | join(', ') }}{% endif %} de {{ open }} a {{ close }}{% if breaks %}, salvo de {{ breaks | map('join', ' a ') | join(' y de ') }}{% endif %}{% if holidays %} (cerrado: {{ holidays | map('join', ' a ') | join('; ') }}){% endif %}{% endif %}"
  back_with_ai: Nuestro agente me ha devuelto la conversación, así que sigo atendiéndole yo. Puede volver a pedir hablar con una persona cuando quiera.
  handed_back: Lo siento, ningún agente ha podido unirse ahora, así que sigo atendiéndole yo. Puede volver a pedir hablar con una persona cuando quiera.
  closed_task: Su solicitud de {{ title }}{% if record %} para {{ record }}{% endif %} no se ha llevado a cabo.
  talked_over: Como ya ha hablado con un agente, he cerrado la solicitud de {{ title }}{% if record %} para {{ record }}{% endif %} que inició conmigo. Si aún la necesita, dígamelo.
  closed_by_staff: Un agente ha cerrado su solicitud de {{ title }}{% if record %} para {{ record }}{% endif %}, por lo que no se ha llevado a cabo.
  closed: Lo siento, hemos tenido que cerrar esta conversación. Si aún necesita ayuda, vuelva a escribirnos.
  waiting: '{% if back %}Hemos recibido su mensaje. Nuestro equipo volverá el {{ back }} ({{ timezone }}).{% else %}Disculpe la espera. Hemos recibido su mensaje y un agente le responderá lo antes posible.{% endif %}'
  done: Su solicitud de {{ title }} se ha completado.
  letter_greeting: "Hola:"
  letter_greeting_named: "Hola, {{ name }}:"
  letter_closing: "Un cordial saludo,\n{{ shop }}"
  letter_subject: "Su mensaje"
  letter_proposal: "Esto es lo que haré cuando usted lo confirme:"
  nothing_to_confirm: "Su respuesta no ha cambiado nada, porque no tengo ninguna solicitud suya por confirmar. Solo quien hizo una solicitud puede confirmarla, respondiendo a nuestro correo desde la misma dirección."
  typed_address: "Para proteger sus datos, solo puedo tener en cuenta la dirección desde la que llega un correo, no una escrita en él."
  nearest: "Esta es la respuesta más cercana que tengo a «{{ words }}»:\n{{ entry }}\nSi no era eso, pida hablar con una persona y un compañero le responderá."
  photo_attach_by_letter: Puede adjuntarla a su respuesta.
  crossed_by_letter: No sé con certeza a qué pregunta responde, así que no he aplicado su respuesta. Por favor, responda directamente a este correo.
  verify_by_letter: Para proteger sus datos, responda con su número de pedido o de referencia.
  verify_failed_by_letter: "No puedo asociar ese número a esta dirección de correo."
  verify_again_by_letter: "Compruebe el número. Si hizo el pedido con otra dirección, escríbanos desde ella. También puede pedir hablar con una persona."
widget:
  launcher:
    open: Abrir el chat
    unread: Abrir el chat, {count} sin leer
    close: Ocultar el chat
    broken: No se pudo cargar el chat. Recargue la página.
  title: Atención al cliente
  assistant: Asistente de IA
  team: Equipo de atención
  you: Usted
  aiHere: Está hablando con una IA
  called: Esperando a un agente
  joined: '{name} se ha unido'
  joinedUnnamed: Se ha unido una persona
  chattingWith: Está hablando con {name}
  chattingWithUnnamed: Está hablando con una persona
  working: El asistente de IA está trabajando
  close: Cerrar el chat
  end: Finalizar chat
  endQuestion: ¿Finalizar este chat? Se borrará de este navegador, junto con lo que no haya enviado.
  keepChatting: Seguir en el chat
  ended: El chat ha finalizado
  earlier: Conversaciones anteriores
  earlierNone: No tiene conversaciones anteriores
  earlierGone: Esta conversación ya no se conserva
  earlierFailed: No se pudo cargar. Vuelva atrás e inténtelo de nuevo.
  loading: Cargando…
  readOnly: Para escribirnos, vuelva al chat
  backToChat: Volver al chat
  backToList: Volver a la lista
  locked: Este chat se bloqueó por inactividad. Si no es suyo, elija Finalizar chat.
  conversation: Conversación
  latest: Ir al último mensaje
  today: Hoy
  suggestions: Sugerencias
  choices: Opciones
  address: Dirección
  newAddress: Escribir una dirección nueva
  useAddress: Usar esta dirección
  chosen: Continuar con la selección
  message: Mensaje
  write: Escriba un mensaje…
  writeOrChoose: Elija o escriba aquí…
  writeChange: O dígame qué cambiar…
  send: Enviar
  tooLong: Son {length} caracteres y el máximo por mensaje es {most}.
  sending: Enviando…
  offline: No enviado
  limited: 'No enviado: demasiados mensajes. Espere un momento'
  rejected: No se pudo aceptar este mensaje
  retry: Reintentar
  remove: Quitar
  lost: Se perdió la conexión. Reconectando…
  refused: Su sesión ha vencido o no es válida. Recargue la página o vuelva a iniciar sesión para usar el chat.
  elsewhere: La cuenta cambió en otra pestaña. Recargue esta página para usar el chat.
  reload: Recargar
  confirm: Sí, adelante
  cancel: No, olvídelo
  proposal:
    open: Confirme, por favor
    repeated: Se repite más abajo
    filed: Pendiente de revisión por nuestro equipo
    working: En curso
    waiting: Iniciado, a la espera del siguiente paso
    partly: Realizado solo en parte
    done: Hecho
    failed: No se completó
    unknown: Nuestro equipo está comprobando el resultado
    dropped: No realizado
    over: Cerrado
  source: Fuente
  attach: Adjuntar una foto
  photo: Foto
  enlarge: Ampliar la foto
  removePhoto: Quitar la foto
  photoGone: Foto no disponible
  photoType: 'Elija una foto en uno de estos formatos: {types}.'
  photoSize: La foto supera el límite de {megabytes} MB.
  photoCount: 'Máximo de fotos por mensaje: {most}.'
  photoLimited: Demasiadas fotos por ahora. Inténtelo más tarde.
  photoFailed: No se pudo subir la foto. Inténtelo de nuevo.
  rate: ¿Qué tal le atendimos?
  scores: [Muy mal, Mal, Regular, Bien, Excelente]
  score: '{score} de 5: {name}'
  comment: ¿Algo que añadir? (opcional)
  sendRating: Enviar valoración
  rated: Gracias por su opinión
  ratingFailed: No se envió su valoración. Inténtelo de nuevo.
