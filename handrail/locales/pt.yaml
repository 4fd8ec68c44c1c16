# Portuguese. en.yaml explains the sections and names.

about:
  name: Português
  english_name: Portuguese
formats:
  unit: '{count} × {name}'
  unit_details: '{unit} ({details})'
  between_units: ', '
  before_id: [n.º, nº, número, numero]
wording:
  rephrase: Desculpe, não entendi. Pode dizer de outra forma? Também pode pedir para falar com uma pessoa.
  stuck: Desculpe, não consigo entender. Pode pedir para falar com uma pessoa ou escrever “esqueça”.
  chat: Estou aqui sempre que precisar.
  noted: Obrigado, já anotei.
  photo: Obrigado, guardei a sua foto para os nossos agentes.{% if not busy %} Não consigo ver imagens, por isso diga do que precisa, por favor.{% endif %}
  photo_attach: Pode anexá-la com o botão ao lado da caixa de mensagem.
  photo_send: Pode enviá-la na próxima mensagem.
  photo_none: Não consigo enviar uma foto
  photo_waived: Certo. Sem foto, um agente vai analisar esta solicitação antes de ela prosseguir.
  greeting: Olá, sou um assistente de IA. Como posso ajudar? Pode pedir para falar com uma pessoa a qualquer momento.
  queued: Também anotei {% for it in requests %}{{ '' if loop.first else ' e ' if loop.last else ', ' }}a solicitação de {{ it.title }}{% if it.fallback %} (ou de {{ it.fallback }}, se não for possível){% endif %}{% endfor %}. Tratamos {{ requests | length | plural(one='dela', other='delas') }} logo a seguir.
  next: 'Sobre a solicitação de {{ title }}:'
  fallback: Certo, se não for possível, ofereço a opção de {{ fallback }}.
  choose: Responda com um número ou com uma descrição.
  choose_several: Responda com um ou mais números, como “1, 2”, ou com uma descrição.
  left_out: (Deixei de fora {{ count | plural(one='# opção que não pode ser escolhida', other='# opções que não podem ser escolhidas') }}. Se a que procura não aparece, descreva-a e eu explico o motivo.)
  line_or_id: 'Quer dizer #{{ number }} ou a linha {{ number }}, que é #{{ other }}? Responda “#{{ number }}” ou “#{{ other }}”.'
  no_such_number: Esse número não está na lista. Escolha de 1 a {{ count }}.
  stale_choice: Essa opção já não está disponível, por isso a escolha não teve efeito.
  crossed: A sua resposta cruzou com uma mensagem minha mais recente, por isso não a apliquei.
  known: 'Ou escolha uma destas opções:'
  did_you_mean: '{% if words %}Sobre “{{ words }}”, quis{% else %}Quis{% endif %} dizer uma destas opções?'
  later: Anotei “{{ words }}” e trato disso logo a seguir.
  shall_i: Quer que eu dê início a isso?
  help: 'Posso responder a perguntas e ajudar com o seguinte:'
  sorry: Lamento o ocorrido. Quer que um agente assuma o atendimento?
  agree: Sim, confirmo
  decline: Não, esqueça
  all_of_these: Todos
  none_of_these: Nenhum
  no_thanks: Não, obrigado
  person: Falar com uma pessoa
  carry_on: Não, continuar
  what_can_you_do: Ver em que posso ajudar
  more: (e mais {{ count }})
  older: (Mostro apenas o que é recente. Para algo mais antigo, indique o número.)
  confirm: Responda “sim” para confirmar ou diga o que quer alterar.
  yes_or_no: Só para ter certeza, responda “sim” para confirmar ou “esqueça” para deixar tudo como está.
  still_wanted: Ainda não executei a solicitação de {{ title }}. Ainda a quer? Responda “sim” para confirmar ou “esqueça” para desistir.
  not_understood: 'Desculpe, não entendi, por isso não prossegui com o seguinte:'
  declined: Certo, nada foi alterado. O que deve ser diferente? Escreva “esqueça” para desistir.
  cancelled: Certo, descartei a solicitação de {{ title }}. Nada foi alterado.
  dropped_for: Certo, descartei a solicitação de {{ title }} para {{ record }}.
  dropped_one: Certo, descartei esta última solicitação de {{ title }}.
  turned_down: Certo, não vou prosseguir com a solicitação de {{ title }}{% if record %} para {{ record }}{% endif %}.
  still_open: "A sua solicitação anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %} {{ {'filed': 'ainda aguarda um agente e será executada se for aprovada. Para interrompê-la, peça para falar com uma pessoa', 'unknown': 'pode ter sido concluída, e a verificação por um agente ainda está em curso'}[waits_for] or 'é independente e continua em andamento' }}."
  another: Se quiser outra solicitação de {{ title }}, peça de novo e diga a que se refere.
  blocked: Ainda não posso iniciar outra solicitação de {{ title }}. Uma solicitação anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %} pode ter sido concluída, e a verificação por um agente ainda está em curso.
  busy: Ainda não posso iniciar a solicitação de {{ title }}, porque há outra solicitação sua em andamento.
  ask_later: Quando isso estiver resolvido, peça de novo se ainda precisar.
  working: A sua solicitação de {{ title }} continua em andamento. Aviso assim que souber o resultado.
  nothing_open: De sua parte, não há nada pendente agora. Posso ajudar em mais alguma coisa?
  still_filed: Certo. Não alterei nada do que aguarda um agente. Quer retirar a solicitação?
  withdraw: 'Retirar: {{ summary }}'
  keep_filed: Não, manter
  kept_filed: Certo, continua à espera de um agente. Aviso quando houver um resultado.
  recalled: Como retirou uma mensagem, não vou considerá-la.
  recalled_too_late: A sua confirmação foi retirada, mas eu já tinha enviado a solicitação de {{ title }}. Para desfazê-la, peça para falar com uma pessoa.
  ask_again: Se ainda quiser, é só pedir de novo.
  cannot_stop: Para interromper uma solicitação anterior ou desfazer algo já feito, peça para falar com uma pessoa.
  correction: Desculpe, o que dissemos antes estava errado.
  too_many: Vamos terminar primeiro o que está em aberto. Depois, faça de novo a solicitação de {{ title }}.
  reminder: A solicitação de {{ title }} ainda aguarda a sua resposta. Responda “sim” para confirmar.
  expired: A solicitação de {{ title }} não foi confirmada a tempo, por isso nada foi alterado. Se ainda a quiser, é só pedir de novo.
  changed: Algo acabou de mudar, por isso não prossegui. Confira de novo, por favor.
  filed: A sua solicitação de {{ title }} foi encaminhada para análise de um agente. Aviso quando houver um resultado.
  partly: 'Só uma parte da sua solicitação de {{ title }} foi executada. Isto não foi: “{{ rest }}”{% if reason %} Motivo: {{ reason }}{% endif %}'
  rest_filed: Um agente vai decidir sobre essa parte, e eu aviso quando houver um resultado.
  part_done: 'Esta parte da sua solicitação de {{ title }} foi concluída: “{{ part }}”'
  part_unknown: 'Não sei se esta parte da sua solicitação de {{ title }} foi concluída: “{{ part }}” Um agente vai verificar; por favor, não a envie de novo.'
  taken: Não posso iniciar outra solicitação de {{ title }} para isso, porque faz parte da sua solicitação anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %}.
  wait_status: A sua solicitação de {{ title }} foi iniciada e aguarda a próxima etapa. Fica aberta até {{ deadline | day }}.
  wait_reminder: A sua solicitação de {{ title }} ainda aguarda a próxima etapa, e o prazo vai até {{ deadline | day }}.
  wait_lapsed: Lamento, o prazo da sua solicitação de {{ title }} terminou ({{ deadline | day }}).
  already_filed: Essa solicitação de {{ title }} já está com um agente. Aviso quando houver um resultado.
  rejected: Lamento, a sua solicitação de {{ title }} não foi aprovada e nada foi alterado. Para conversar sobre isso, peça para falar com uma pessoa.
  rejected_because: 'O nosso agente informa: {{ reason }}'
  approval_expired: Lamento, a sua solicitação de {{ title }} não foi analisada a tempo e nada foi alterado. Pode repeti-la ou pedir para falar com uma pessoa.
  failed: 'Lamento, a solicitação de {{ title }} não foi concluída e nada foi alterado.{% if reason %} Motivo: {{ reason }}{% endif %}'
  unknown: O nosso sistema não respondeu, por isso não sei se a solicitação de {{ title }} foi concluída. Um agente vai verificar; por favor, não a envie de novo.
  unclear: A resposta do nosso sistema não foi clara, por isso não sei se a solicitação de {{ title }} foi concluída. Um agente vai verificar; por favor, não a envie de novo.
  confirmed: Verifiquei de novo, e a sua solicitação de {{ title }} foi concluída.
  after_all: 'Desculpe, tenho de corrigir o que dissemos: afinal, a sua solicitação de {{ title }} foi concluída. Por favor, não a envie de novo. Já avisei um agente.'
  refused: 'Lamento, não posso continuar com a solicitação de {{ title }}. Motivo: {{ reason }}'
  settled: Um agente verificou, e a sua solicitação de {{ title }} foi concluída.
  outage: Desculpe, o nosso sistema está inacessível agora e nada foi alterado. Escreva “continuar” daqui a pouco para tentar de novo, ou peça para falar com uma pessoa.
  answer: |-
    P: {{ question }}
    R: {{ answer }}
  excerpt: |-
    Este é um trecho dos nossos documentos:
    “{{ passage }}”
    Fonte: {{ source }}
  no_answer: Não tenho uma resposta segura para isso, e prefiro que um agente verifique.
  passed_on: Não consigo ajudar com {% if words %}“{{ words }}”{% else %}isso{% endif %}, então encaminhei a questão a um agente{% if back %}, que responderá a partir de {{ back }} ({{ timezone }}){% else %}, que responderá aqui{% endif %}. Posso continuar a ajudar com o resto.
  you_asked: 'A sua pergunta: “{{ words }}”'
  unclear_date: Não entendi a que dia se refere. Indique o dia e o mês, por favor.
  unclear_amount: Não entendi o valor. Escreva-o só com algarismos, por exemplo 45000.
  other_currency: Os nossos preços são em {{ currency }}. Indique o valor em {{ currency }}, por favor.
  unclear_address: Não identifiquei um endereço completo. Envie-o numa mensagem à parte, com rua, número, cidade e código postal.
  address_missing: |-
    {% if address %}Até agora tenho: {{ address }}
    {% endif %}Indique também: {{ fields | listed }}.
  address_as_written: Usar o endereço como está
  address_unknown: Não tenho esse endereço.
  address_name: Destinatário
  address_phone: Telefone
  address_line1: Rua
  address_line2: Complemento
  address_city: Cidade
  address_region: Estado ou distrito
  address_postcode: Código postal
  address_country: País
  bad_phone: Esse número de telefone não parece completo. Confira, por favor.
  unclear_number: Não entendi a quantidade. Indique um só número inteiro, por exemplo 2.
  out_of_range: Não posso aceitar {{ value }}. Deve ser {% if max is none %}pelo menos {{ min }}{% elif min == max %}{{ min }}{% else %}de {{ min }} a {{ max }}{% endif %}.
  no_room: Lamento, o limite foi atingido e não posso continuar com a solicitação de {{ title }}.
  unclear_time: Não entendi a hora. Indique só uma, por exemplo 18:30.
  am_or_pm: Não sei se é antes ou depois do meio-dia. Indique a hora no formato de 24 horas, por exemplo 18:00.
  bad_email: Não identifiquei um endereço de e-mail completo. Confira, por favor.
  unclear_yes_no: Responda sim ou não, por favor.
  day_or_month: Não consegui distinguir o dia do mês. Escreva a data como ano-mês-dia, por exemplo 1989-03-04.
  no_year: Indique a data com o ano completo, por exemplo 1989-03-04.
  not_past: A data {{ value }} ainda não chegou, e preciso de uma data passada.
  not_future: A data {{ value }} já passou. Escolha hoje ou um dia posterior.
  whose: A qual destas opções se refere {% if value is string or (value is number and value is not boolean) %}“{{ value }}”{% else %}essa alteração{% endif %}?
  too_long: Desculpe, o texto é muito longo. Use menos de 500 caracteres, por favor.
  no_value: Desculpe, não consegui ler isso. Diga em poucas palavras, por favor.
  verify: Para proteger os seus dados, indique um número de referência e o telefone ou e-mail associado.
  verify_again: Envie de novo o telefone ou o e-mail. Se o número de referência estava errado, envie também o correto.
  verify_failed: Esses dados não correspondem aos que temos.
  locked: Este chat foi bloqueado na sua ausência. Se não for seu, escolha Encerrar chat para iniciar o seu.
  locked_other: Esses dados não são do cliente deste chat. Escolha Encerrar chat para iniciar o seu.
  locked_out: Hoje não posso verificar mais dados. Entre na sua conta, ou escolha Encerrar chat e peça para falar com uma pessoa num novo.
  locked_outage: Não consigo verificar esses dados agora. Escreva de novo daqui a pouco.
  while_away: 'Não conseguimos entregar esta mensagem ({{ day | day }}):'
  unlocked: Obrigado. O seu chat está aberto de novo.
  handoff: '{% if back %}Encaminhei o assunto aos nossos agentes. Estão ausentes agora e voltam {{ back }} ({{ timezone }}).{% else %}Encaminhei o assunto a um agente, que continua o atendimento a partir daqui.{% endif %}'
  day_and_time: '{{ weekday }}, {{ day }}, às {{ time }}'
  amounts: "{{ amounts | join(' ou ') or 0 }}"
  opening_hours: "{% if not open %}a qualquer hora{% else %}{% if every_day %}todos os dias{% else %}{{ days | map('join', ' a ') | join(', ') }}{% endif %} das {{ open }} às {{ close }}{% if breaks %}, exceto das {{ breaks | map('join', ' às ') | join(' e das ') }}{% endif %}{% if holidays %} (fechado: {{ holidays | map('join', ' a ') | join('; ') }}){% endif %}{% endif %}"
  back_with_ai: O nosso agente devolveu a conversa, e eu continuo o atendimento. Pode voltar a pedir para falar com uma pessoa a qualquer momento.
  handed_back: Lamento, nenhum agente pôde entrar agora, por isso eu continuo o atendimento. Pode voltar a pedir para falar com uma pessoa a qualquer momento.
  closed_task: A sua solicitação de {{ title }}{% if record %} para {{ record }}{% endif %} não foi executada.
  talked_over: Como já falou com um agente, encerrei a solicitação de {{ title }}{% if record %} para {{ record }}{% endif %} que iniciou comigo. Se ainda precisar, é só pedir.
  closed_by_staff: Um agente encerrou a sua solicitação de {{ title }}{% if record %} para {{ record }}{% endif %}, por isso ela não foi executada.
  closed: Lamento, tivemos de encerrar esta conversa. Se ainda precisar de ajuda, escreva de novo.
  waiting: '{% if back %}Recebemos a sua mensagem. Os nossos agentes voltam {{ back }} ({{ timezone }}).{% else %}Desculpe a espera. Recebemos a sua mensagem, e um agente responderá assim que possível.{% endif %}'
  done: A sua solicitação de {{ title }} foi concluída.
widget:
  launcher:
    open: Abrir o chat
    unread: 'Abrir o chat, não lidas: {count}'
    close: Ocultar o chat
    broken: Não foi possível carregar o chat. Recarregue a página.
  title: Atendimento ao cliente
  assistant: Assistente de IA
  team: Atendimento
  you: Eu
  aiHere: Em conversa com uma IA
  called: À espera de um agente
  joined: '{name} entrou na conversa'
  joinedUnnamed: Uma pessoa entrou na conversa
  chattingWith: Em conversa com {name}
  chattingWithUnnamed: Em conversa com uma pessoa
  working: O assistente de IA está ocupado com a resposta
  close: Fechar o chat
  end: Encerrar chat
  endQuestion: Encerrar este chat? Será apagado deste navegador, junto com o que ainda não enviou.
  keepChatting: Continuar no chat
  ended: O chat foi encerrado
  earlier: Conversas anteriores
  earlierNone: Não há conversas anteriores
  earlierGone: Esta conversa já não está guardada
  earlierFailed: Não foi possível carregar. Volte e tente de novo.
  loading: Carregando…
  readOnly: Para nos escrever, volte ao chat
  backToChat: Voltar ao chat
  backToList: Voltar à lista
  locked: Este chat foi bloqueado por inatividade. Se não for seu, escolha Encerrar chat.
  conversation: Conversa
  latest: Ir para a última mensagem
  today: Hoje
  suggestions: Sugestões
  choices: Opções
  address: Endereço
  newAddress: Preencher um novo endereço
  useAddress: Usar este endereço
  chosen: Continuar com a seleção
  message: Mensagem
  write: Escreva uma mensagem…
  writeOrChoose: Escolha ou escreva aqui…
  writeChange: Ou diga o que alterar…
  send: Enviar
  tooLong: São {length} caracteres, e o máximo por mensagem é {most}.
  sending: Enviando…
  offline: Não enviada
  limited: 'Não enviada: muitas mensagens. Aguarde um momento'
  rejected: Não foi possível aceitar esta mensagem
  retry: Tentar de novo
  remove: Remover
  lost: Sem conexão. Reconectando…
  refused: A sua sessão expirou ou não é válida. Recarregue a página ou entre de novo para conversar.
  elsewhere: A conta mudou em outra aba. Recarregue esta página para conversar.
  reload: Recarregar
  confirm: Sim, confirmo
  cancel: Não, esqueça
  proposal:
    open: Confirme, por favor
    repeated: Repetido abaixo
    filed: Aguarda análise de um agente
    working: Em andamento
    waiting: Iniciado, aguarda a próxima etapa
    partly: Executado só em parte
    done: Concluído
    failed: Não foi concluído
    unknown: Resultado em verificação por um agente
    dropped: Não executado
    over: Encerrado
  source: Fonte
  attach: Anexar uma foto
  photo: Foto
  enlarge: Ampliar a foto
  removePhoto: Remover a foto
  photoGone: Foto indisponível
  photoType: 'Escolha uma foto num destes formatos: {types}.'
  photoSize: A foto ultrapassa o limite de {megabytes} MB.
  photoCount: 'Máximo de fotos por mensagem: {most}.'
  photoLimited: Muitas fotos por agora. Tente mais tarde.
  photoFailed: Não foi possível enviar a foto. Tente de novo.
  rate: Como foi o atendimento?
  scores: [Péssimo, Fraco, Razoável, Bom, Excelente]
  score: '{score} de 5: {name}'
  comment: Algo a acrescentar? (opcional)
  sendRating: Enviar avaliação
  rated: Agradecemos a sua opinião
  ratingFailed: A sua avaliação não foi enviada. Tente de novo.
