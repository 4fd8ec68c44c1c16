# Portuguese, as written in Brazil. en.yaml explains the sections and names.

about:
  name: Português
  english_name: Portuguese
formats:
  day: EEE, d 'de' MMMM  # a short month's full stop would double the sentence's
  day_with_year: EEE, d 'de' MMMM 'de' y
  unit: '{count} × {name}'
  unit_details: '{unit} ({details})'
  between_units: ', '
  before_id: [n.º, nº, número, numero]
wording:
  rephrase: Desculpe, não entendi. Pode dizer de outra forma? Você também pode pedir para falar com uma pessoa.
  stuck: Desculpe, não consigo entender. Você pode pedir para falar com uma pessoa ou escrever “deixa pra lá”.
  chat: Estou aqui sempre que precisar.
  noted: Obrigado, já anotei.
  photo: Obrigado, salvei sua foto para nossos atendentes.{% if not busy %} Não consigo ver imagens, então me diga do que você precisa, por favor.{% endif %}
  photo_attach: Você pode anexá-la com o botão ao lado da caixa de mensagem.
  photo_send: Você pode enviá-la na próxima mensagem.
  photo_none: Não consigo enviar uma foto
  photo_waived: Certo. Sem foto, um atendente vai analisar esta solicitação antes de ela prosseguir.
  greeting: Olá, sou um assistente de IA. Como posso ajudar? Você pode pedir para falar com uma pessoa a qualquer momento.
  queued: Também anotei {% for it in requests %}{{ '' if loop.first else ' e ' if loop.last else ', ' }}a solicitação de {{ it.title }}{% if it.fallback %} (ou de {{ it.fallback }}, se não for possível){% endif %}{% endfor %}. Vamos cuidar {{ requests | length | plural(one='dela', other='delas') }} logo em seguida.
  next: 'Sobre a solicitação de {{ title }}:'
  fallback: Certo, se não for possível, ofereço a opção de {{ fallback }}.
  choose: Responda com um número ou com uma descrição.
  choose_several: Responda com um ou mais números, como “1, 2”, ou com uma descrição.
  left_out: (Deixei de fora {{ count | plural(one='# opção que não pode ser escolhida', other='# opções que não podem ser escolhidas') }}. Se a que você procura não aparecer, descreva-a e eu explico o motivo.)
  line_or_id: 'Você quer dizer #{{ number }} ou a linha {{ number }}, que é #{{ other }}? Responda “#{{ number }}” ou “#{{ other }}”.'
  no_such_number: Esse número não está na lista. Escolha de 1 a {{ count }}.
  stale_choice: Essa opção não está mais disponível, então a escolha não teve efeito.
  crossed: Sua resposta cruzou com uma mensagem minha mais recente, então não a apliquei.
  known: 'Ou escolha uma destas opções:'
  did_you_mean: '{% if words %}Sobre “{{ words }}”, você{% else %}Você{% endif %} precisa de alguma destas opções?'
  later: Anotei “{{ words }}” e cuido disso logo em seguida.
  shall_i: Quer que eu dê início a isso?
  help: 'Posso tirar dúvidas e ajudar com o seguinte:'
  sorry: Sinto muito pelo ocorrido. Quer que um atendente assuma o atendimento?
  agree: Sim, confirmo
  decline: Não, deixa pra lá
  all_of_these: Todos
  none_of_these: Nenhuma
  no_thanks: Não, obrigado
  person: Falar com uma pessoa
  carry_on: Não, continuar
  what_can_you_do: Ver em que posso ajudar
  more: (e mais {{ count }})
  older: (Mostro apenas o que é recente. Para algo mais antigo, informe o número.)
  confirm: Responda “sim” para confirmar ou diga o que quer alterar.
  yes_or_no: Só para ter certeza, responda “sim” para confirmar ou “deixa pra lá” para deixar tudo como está.
  not_yet: "Ainda não foi feito nada sobre a sua solicitação ({{ title }}). Para continuar, preciso que responda a esta mensagem apenas com “sim”."
  still_wanted: Ainda não executei a solicitação de {{ title }}. Você ainda quer? Responda “sim” para confirmar ou “deixa pra lá” para desistir.
  not_understood: 'Desculpe, não entendi, então não prossegui com o seguinte:'
  declined: Certo, nada foi alterado. O que deve ser diferente? Escreva “deixa pra lá” para desistir.
  cancelled: Certo, descartei a solicitação de {{ title }}. Nada foi alterado.
  dropped_for: Certo, descartei a solicitação de {{ title }} para {{ record }}.
  dropped_one: Certo, descartei esta última solicitação de {{ title }}.
  turned_down: Certo, não vou prosseguir com a solicitação de {{ title }}{% if record %} para {{ record }}{% endif %}.
  still_open: "Sua solicitação anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %} {{ {'filed': 'ainda aguarda um atendente e será executada se for aprovada. Para interrompê-la, peça para falar com uma pessoa', 'unknown': 'pode ter sido concluída, e a verificação por um atendente ainda está em andamento'}[waits_for] or 'é independente e continua em andamento' }}."
  another: Se quiser outra solicitação de {{ title }}, peça de novo e diga a que se refere.
  blocked: Ainda não posso iniciar outra solicitação de {{ title }}. Uma solicitação anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %} pode ter sido concluída, e a verificação por um atendente ainda está em andamento.
  busy: Ainda não posso iniciar a solicitação de {{ title }}, porque há outra solicitação sua em andamento.
  ask_later: Quando isso estiver resolvido, peça de novo se ainda precisar.
  working: Sua solicitação de {{ title }} continua em andamento. Aviso assim que souber o resultado.
  nothing_open: De sua parte, não há nada pendente agora. Posso ajudar em mais alguma coisa?
  still_filed: Certo. Não alterei nada do que aguarda um atendente. Quer desistir da solicitação?
  withdraw: 'Desistir de: {{ summary }}'
  keep_filed: Não, manter
  kept_filed: Certo, continua aguardando um atendente. Aviso quando houver um resultado.
  recalled: Como você apagou uma mensagem, não vou considerá-la.
  recalled_too_late: Sua confirmação foi retirada, mas eu já tinha enviado a solicitação de {{ title }}. Para desfazê-la, peça para falar com uma pessoa.
  ask_again: Se ainda quiser, é só pedir de novo.
  cannot_stop: Para interromper uma solicitação anterior ou desfazer algo já feito, peça para falar com uma pessoa.
  correction: Desculpe, o que dissemos antes estava errado.
  too_many: Vamos terminar primeiro o que está em aberto. Depois, faça de novo a solicitação de {{ title }}.
  reminder: A solicitação de {{ title }} ainda aguarda sua resposta. Responda “sim” para confirmar.
  expired: A solicitação de {{ title }} não foi confirmada a tempo, então nada foi alterado. Se ainda quiser, é só pedir de novo.
  changed: Algo acabou de mudar, então não prossegui. Confira de novo, por favor.
  filed: Sua solicitação de {{ title }} foi encaminhada para análise de um atendente. Aviso quando houver um resultado.
  partly: 'Só uma parte da sua solicitação de {{ title }} foi executada. Isto não foi: “{{ rest }}”{% if reason %} Motivo: {{ reason }}{% endif %}'
  rest_filed: Um atendente vai decidir sobre essa parte, e eu aviso quando houver um resultado.
  part_done: 'Esta parte da sua solicitação de {{ title }} foi concluída: “{{ part }}”'
  part_unknown: 'Não sei se esta parte da sua solicitação de {{ title }} foi concluída: “{{ part }}” Um atendente vai verificar; por favor, não a envie de novo.'
  taken: Não posso iniciar outra solicitação de {{ title }} para isso, porque faz parte da sua solicitação anterior de {{ earlier }}{% if record %} ({{ record }}){% endif %}.
  wait_status: Sua solicitação de {{ title }} foi iniciada e aguarda a próxima etapa. Fica aberta até {{ deadline | day }}.
  wait_reminder: Sua solicitação de {{ title }} ainda aguarda a próxima etapa, e o prazo vai até {{ deadline | day }}.
  wait_lapsed: Sinto muito, o prazo da sua solicitação de {{ title }} terminou ({{ deadline | day }}).
  already_filed: Essa solicitação de {{ title }} já está com um atendente. Aviso quando houver um resultado.
  rejected: Sinto muito, sua solicitação de {{ title }} não foi aprovada e nada foi alterado. Para conversar sobre isso, peça para falar com uma pessoa.
  rejected_because: 'Nosso atendente informa: {{ reason }}'
  approval_expired: Sinto muito, sua solicitação de {{ title }} não foi analisada a tempo e nada foi alterado. Você pode refazê-la ou pedir para falar com uma pessoa.
  failed: 'Sinto muito, a solicitação de {{ title }} não foi concluída e nada foi alterado.{% if reason %} Motivo: {{ reason }}{% endif %}'
  unknown: Nosso sistema não respondeu, então não sei se a solicitação de {{ title }} foi concluída. Um atendente vai verificar; por favor, não a envie de novo.
  unclear: A resposta do nosso sistema não foi clara, então não sei se a solicitação de {{ title }} foi concluída. Um atendente vai verificar; por favor, não a envie de novo.
  confirmed: Verifiquei de novo, e sua solicitação de {{ title }} foi concluída.
  after_all: 'Desculpe, preciso corrigir o que dissemos: na verdade, sua solicitação de {{ title }} foi concluída. Por favor, não a envie de novo. Já avisei um atendente.'
  refused: 'Sinto muito, não posso continuar com a solicitação de {{ title }}. Motivo: {{ reason }}'
  settled: Um atendente verificou, e sua solicitação de {{ title }} foi concluída.
  outage: Desculpe, nosso sistema está inacessível agora e nada foi alterado. Escreva “continuar” daqui a pouco para tentar de novo, ou peça para falar com uma pessoa.
  answer: |-
    P: {{ question }}
    R: {{ answer }}
  excerpt: |-
    Este é um trecho dos nossos documentos:
    “{{ passage }}”
    Fonte: {{ source }}
  no_answer: Não tenho uma resposta segura para isso, e prefiro que um atendente verifique.
  passed_on: Não consigo ajudar com {% if words %}“{{ words }}”{% else %}isso{% endif %}, então encaminhei a questão a um atendente{% if back %}, que responderá a partir de {{ back }} ({{ timezone }}){% else %}, que responderá aqui{% endif %}. Posso continuar ajudando com o resto.
  you_asked: 'Sua pergunta: “{{ words }}”'
  unclear_date: Não entendi qual é o dia. Informe o dia e o mês, por favor.
  unclear_amount: Não entendi o valor. Escreva só com algarismos, por exemplo 45000.
  other_currency: Nossos preços são em {{ currency }}. Informe o valor em {{ currency }}, por favor.
  unclear_address: Não identifiquei um endereço completo. Envie em uma mensagem separada, com rua, número, cidade e CEP.
  address_missing: |-
    {% if address %}Até agora tenho: {{ address }}
    {% endif %}Informe também: {{ fields | listed | replace('cep', 'CEP') }}.
  address_as_written: Usar o endereço como está
  address_unknown: Não tenho esse endereço.
  address_name: Destinatário
  address_phone: Telefone
  address_line1: Rua
  address_line2: Complemento
  address_city: Cidade
  address_region: Estado
  address_postcode: CEP
  address_country: País
  bad_phone: Esse número de telefone não parece completo. Confira, por favor.
  unclear_number: Não entendi a quantidade. Informe um só número inteiro, por exemplo 2.
  out_of_range: Não posso aceitar {{ value }}. Deve ser {% if max is none %}pelo menos {{ min }}{% elif min == max %}{{ min }}{% else %}de {{ min }} a {{ max }}{% endif %}.
  no_room: Sinto muito, o limite foi atingido e não posso continuar com a solicitação de {{ title }}.
  unclear_time: Não entendi a hora. Informe só uma, por exemplo 18:30.
  am_or_pm: Não sei se é antes ou depois do meio-dia. Informe a hora no formato de 24 horas, por exemplo 18:00.
  bad_email: Não identifiquei um endereço de e-mail completo. Confira, por favor.
  unclear_yes_no: Responda sim ou não, por favor.
  day_or_month: Não consegui distinguir o dia do mês. Escreva a data como ano-mês-dia, por exemplo 1989-03-04.
  no_year: Informe a data com o ano completo, por exemplo 1989-03-04.
  not_past: A data {{ value }} ainda não chegou, e preciso de uma data passada.
  not_future: A data {{ value }} já passou. Escolha hoje ou um dia posterior.
  whose: A qual destas opções se refere {% if value is string or (value is number and value is not boolean) %}“{{ value }}”{% else %}essa alteração{% endif %}?
  too_long: Desculpe, o texto é muito longo. Use menos de 500 caracteres, por favor.
  no_value: Desculpe, não consegui ler isso. Diga em poucas palavras, por favor.
  verify: Para proteger seus dados, informe um número de referência e o telefone ou e-mail associado.
  verify_again: Envie de novo o telefone ou o e-mail. Se o número de referência estava errado, envie também o correto.
  verify_failed: Esses dados não correspondem aos que temos.
  locked: Este chat foi bloqueado na sua ausência. Se não for seu, escolha Encerrar chat para iniciar o seu.
  locked_other: Esses dados não são do cliente deste chat. Escolha Encerrar chat para iniciar o seu.
  locked_out: Hoje não posso verificar mais dados. Entre na sua conta, ou escolha Encerrar chat e peça para falar com uma pessoa em um novo chat.
  locked_outage: Não consigo verificar esses dados agora. Escreva de novo daqui a pouco.
  while_away: 'Não conseguimos entregar esta mensagem ({{ day | day }}):'
  unlocked: Obrigado. Seu chat está aberto de novo.
  handoff: '{% if back %}Encaminhei o assunto aos nossos atendentes. Estamos fora do horário de atendimento e voltamos {{ back }} ({{ timezone }}).{% else %}Encaminhei o assunto a um atendente, que continua o atendimento a partir daqui.{% endif %}'
  day_and_time: '{{ weekday }}, {{ day }}, às {{ time }}'
  amounts: "{{ amounts | join(' ou ') or 0 }}"
  opening_hours: "{% if not open %}a qualquer hora{% else %}{% if every_day %}todos os dias{% else %}{{ days | map('join', ' a ') | join(', ') }}{% endif %} das {{ open }} às {{ close }}{% if breaks %}, exceto das {{ breaks | map('join', ' às ') | join(' e das ') }}{% endif %}{% if holidays %} (fechado: {{ holidays | map('join', ' a ') | join('; ') }}){% endif %}{% endif %}"
  back_with_ai: Nosso atendente devolveu a conversa, e eu continuo o atendimento. Você pode pedir de novo para falar com uma pessoa a qualquer momento.
  handed_back: Sinto muito, nenhum atendente pôde entrar agora, então eu continuo o atendimento. Você pode pedir de novo para falar com uma pessoa a qualquer momento.
  closed_task: Sua solicitação de {{ title }}{% if record %} para {{ record }}{% endif %} não foi executada.
  talked_over: Como você já falou com um atendente, encerrei a solicitação de {{ title }}{% if record %} para {{ record }}{% endif %} que você iniciou comigo. Se ainda precisar, é só pedir.
  closed_by_staff: Um atendente encerrou sua solicitação de {{ title }}{% if record %} para {{ record }}{% endif %}, então ela não foi executada.
  closed: Sinto muito, tivemos que encerrar esta conversa. Se ainda precisar de ajuda, escreva de novo.
  waiting: '{% if back %}Recebemos sua mensagem. Nossos atendentes voltam {{ back }} ({{ timezone }}).{% else %}Desculpe a espera. Recebemos sua mensagem, e um atendente responderá assim que possível.{% endif %}'
  done: Sua solicitação de {{ title }} foi concluída.
  letter_greeting: "Olá,"
  letter_greeting_named: "Olá, {{ name }},"
  letter_closing: "Atenciosamente,\n{{ shop }}"
  letter_subject: "Sua mensagem"
  letter_proposal: "Isto é o que vou fazer assim que você confirmar:"
  nothing_to_confirm: "Sua resposta não alterou nada, pois não tenho nenhuma solicitação sua para confirmar. Só quem fez uma solicitação pode confirmá-la, respondendo ao nosso e-mail pelo mesmo endereço."
  typed_address: "Para proteger seus dados, só posso considerar o endereço de onde o e-mail foi enviado, e não um endereço escrito nele."
  nearest: "Esta é a resposta mais próxima que tenho para “{{ words }}”:\n{{ entry }}\nSe não era isso, peça para falar com um atendente, e ele responderá."
  photo_attach_by_letter: Você pode anexá-la à sua resposta.
  crossed_by_letter: Não tenho certeza de qual pergunta você respondeu, por isso não fiz nada. Responda diretamente a este e-mail, por favor.
  verify_by_letter: Para proteger seus dados, responda com o número do pedido ou de referência.
  verify_failed_by_letter: "Não consigo associar esse número a este endereço de e-mail."
  verify_again_by_letter: "Confira o número. Se você fez o pedido com outro endereço, escreva para nós a partir dele. Você também pode pedir para falar com um atendente."
widget:
  launcher:
    open: Abrir o chat
    unread: 'Abrir o chat, não lidas: {count}'
    close: Ocultar o chat
    broken: Não foi possível carregar o chat. Recarregue a página.
  title: Atendimento ao cliente
  assistant: Assistente de IA
  team: Atendimento
  you: Você
  aiHere: Você está falando com uma IA
  called: Aguardando um atendente
  joined: '{name} entrou na conversa'
  joinedUnnamed: Uma pessoa entrou na conversa
  chattingWith: Você está falando com {name}
  chattingWithUnnamed: Você está falando com uma pessoa
  working: O assistente de IA está preparando a resposta
  close: Fechar o chat
  end: Encerrar chat
  endQuestion: Encerrar este chat? Ele será apagado deste navegador, junto com o que você ainda não enviou.
  keepChatting: Continuar no chat
  ended: O chat foi encerrado
  earlier: Conversas anteriores
  earlierNone: Não há conversas anteriores
  earlierGone: Esta conversa não está mais salva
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
  refused: Sua sessão expirou ou não é válida. Recarregue a página ou entre de novo para conversar.
  elsewhere: A conta mudou em outra aba. Recarregue esta página para conversar.
  reload: Recarregar
  confirm: Sim, confirmo
  cancel: Não, deixa pra lá
  proposal:
    open: Confirme, por favor
    repeated: Repetido abaixo
    filed: Aguardando análise de um atendente
    working: Em andamento
    waiting: Iniciado, aguardando a próxima etapa
    partly: Executado só em parte
    done: Concluído
    failed: Não foi concluído
    unknown: Resultado em verificação por um atendente
    dropped: Não executado
    over: Encerrado
  source: Fonte
  attach: Anexar uma foto
  photo: Foto
  enlarge: Ampliar a foto
  removePhoto: Remover a foto
  photoGone: Foto indisponível
  photoType: 'Escolha uma foto em um destes formatos: {types}.'
  photoSize: A foto ultrapassa o limite de {megabytes} MB.
  photoCount: 'Máximo de fotos por mensagem: {most}.'
  photoLimited: Muitas fotos por enquanto. Tente mais tarde.
  photoFailed: Não foi possível enviar a foto. Tente de novo.
  rate: Como foi o atendimento?
  scores: [Péssimo, Ruim, Regular, Bom, Excelente]
  score: '{score} de 5: {name}'
  comment: Algo a acrescentar? (opcional)
  sendRating: Enviar avaliação
  rated: Agradecemos sua opinião
  ratingFailed: Sua avaliação não foi enviada. Tente de novo.
