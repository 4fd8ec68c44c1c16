# What customers say in Portuguese. All of it is model-written and model-labelled.

flows:
  cancel_order:
    verbs: [
      cancelar, cancela, cancele, cancelamento, anular, anula, anule,
    ]
    examples: [
      quero cancelar meu pedido, cancelar pedido, cancela a compra pfv, "anular a encomenda #W5521873",
      preciso cancelar o pedido 40918266, queria cancelar a minha encomenda, como faço pra cancelar,
      não quero mais o pedido, já não quero a encomenda, desisti da compra, "me arrependi, não enviem",
      "comprei sem querer, cancela aí", "o pedido saiu duplicado, tirem um", "achei mais barato, pode cancelar",
      se ainda nao saiu cancela, qro cancelar minha compra, meu filho comprou escondido e quero cancelar,
      parem o pedido antes do envio, solicito o cancelamento da encomenda,
      "o botão de cancelar não funciona, cancele vc", "não preciso mais da luminária, não mandem",
      "tá demorando demais, prefiro cancelar", desfazer a compra, cancelem os dois pedidos,
      "boa tarde, encomendei ontem uma ventoinha e pretendo anular", tem como cancelar o que comprei hoje,
      podem dar a encomenda sem efeito, fiz um pedido por engano, exclui meu pedido pendente, cancela também o fone,
      cancelamento de compra, "enganei-me a encomendar, anulem sff", gostaria de desistir do pedido,
      me ajuda a canselar o pedido, afinal não vou avançar com a encomenda,
    ]
  change_address:
    verbs: [
      alterar o endereço, mudar o endereço, trocar o endereço, alterar a morada, mudar a morada, atualizar, corrigir,
    ]
    examples: [
      quero mudar o endereço de entrega, alterar morada de envio, coloquei o endereco errado, enganei-me na morada,
      "altera o endereço do pedido #W6610452", dá pra entregar no meu trabalho,
      me mudei e o pedido vai pra casa antiga, "mandem para Rua Augusta 140, 1100-053 Lisboa",
      manda pra casa da minha mãe, o CEP está errado, esqueci o número do apartamento,
      falta o andar na morada da encomenda, preciso corrigir os dados de entrega, como troco o endereço da compra,
      quero receber em outro lugar, atualizar o endereço do pedido 55120987, o nome da rua saiu errado,
      ficou a morada antiga na encomenda, redirecionar o pacote, usa o mesmo endereço do outro pedido,
      envia para o meu endereço principal, troca de endereço, qro mudar o endereso,
      "a luminária tem que ir pra Av. Paulista 900, São Paulo", "vou estar fora, enviem para a minha irmã",
      mudar o destinatário da entrega, corrige o telefone da entrega, meu pedido tá indo pro lugar errado,
      "oi, comprei ontem e vi que o bairro tá errado, arruma pra mim", podem enviar antes para o escritório,
      o código postal da encomenda está mal, mudem o local de entrega do teclado, entreguem no Porto em vez de Braga,
      faltou o complemento no endereço, queria alterar a morada da minha encomenda,
    ]
  change_default_address:
    verbs: [
      alterar o endereço principal, alterar o endereço padrão, alterar a morada predefinida,
    ]
    examples: [
      mudar meu endereço padrão, atualiza o endereço da minha conta, quero alterar a morada do meu perfil,
      novo endereco principal, usa esse endereço nas próximas compras, o endereço do meu cadastro está desatualizado,
      editar a morada predefinida, coloca esse como meu endereço principal, alterem a morada que têm na minha ficha,
      para pedidos futuros quero outro endereço, como troco o endereço cadastrado, alterar meu endereço salvo,
      "me mudei, atualizem meu cadastro", "meu endereço padrão deve ser Rua do Sol 3, Recife",
      quero alterar o endereço principal da conta,
    ]
  complaint:
    examples: [
      quero fazer uma reclamação, quero apresentar queixa, quero o livro de reclamações, vou processar vocês,
      vou no Procon, vou fazer queixa à DECO, vou postar no Reclame Aqui, "isso é golpe, vou denunciar",
      exijo indenização, invadiram minha conta e compraram, o carregador pegou fogo,
      o funcionário foi mal-educado e quero reclamar,
    ]
  exchange:
    verbs: [
      trocar, troca, troque, troquem, substituir,
    ]
    examples: [
      quero trocar um produto, troca de tamanho, preciso de outro tamanho, "ficou pequeno, quero um maior",
      trocar a camiseta por uma M, quero em outra cor, troca meu teclado pelo de switch marrom,
      podem trocar pelo preto, "fazer troca do pedido #W7731056", pedi o modelo errado e quero o outro,
      "o tênis ficou apertado, manda um 42", quero uma substituição, "veio com defeito, quero outro igual",
      prefiro o candeeiro em branco, como faço pra trocar a numeração, qro troca a cor,
      em vez do azul quero o vermelho, substituir pela versão de 256GB, troca um dos dois pelo rosa,
      o casaco devia ser XL, "veio a cor errada, quero a que pedi", "não quero o dinheiro, quero um que funcione",
      troquem os auscultadores pelos prateados, queria trocar a camisola por outra, dá pra mandar um número menor,
      escolhi a opção errada na compra, troca por favor, quero outra versão do mesmo artigo,
      mudar a cor da garrafa do meu pedido, "ficou enorme, troco por um médio", trocar o rato por um com fio,
      "oi, recebi a blusa e queria ela branca", solicito a troca do artigo, "não me serve, pretendo o tamanho acima",
      o mesmo só que de um litro,
    ]
  human:
    examples: [
      quero falar com uma pessoa, atendente, me passa pra um atendente, preciso de um humano,
      quero falar com um assistente humano, operador por favor, não quero falar com robô, chama alguém de verdade,
      quero falar com o gerente, passe-me ao apoio ao cliente, alguém pode me ligar, tem algum atendente disponível,
    ]
  refund:
    verbs: [
      devolver, devolve, devolva, devolução, reembolsar, reembolse, reembolso, estornar, estorna, estorno,
    ]
    examples: [
      quero um reembolso, quero devolver isso, devolução, quero meu dinheiro de volta, devolvam-me o dinheiro,
      "reembolso do pedido #W8841067", preciso devolver um produto, chegou quebrado e quero devolver,
      como faço para devolver os sapatos que comprei, solicito o estorno, fazer uma devolucao,
      "não gostei, vou devolver", "o candeeiro não liga, quero o dinheiro de volta", devolver uma das duas canecas,
      quero devolver toda a encomenda 7730214, qro reenbolso, reembolsem os fones por favor,
      "não é o que eu esperava, quero devolver", abrir devolução, veio avariado e não quero ficar com ele,
      "a garrafa tá vazando, quero devolver", queria reaver o que paguei,
      "oi, recebi a caixa de som e o som é horrível, quero fazer a devolução", vou devolver o teclado também,
      então estorna pra mim, venham buscar e devolvam o valor, me ajuda a pedir reembolso,
      não serviu e prefiro o dinheiro, quero mandar a mala de volta, exijo reembolso total,
      tem como estornar o valor do mouse, só quero devolver a camiseta, pretendo devolver um artigo,
      "veio partido, quero ser reembolsado", quero ressarcimento do valor pago,
    ]
  refund_status:
    examples: [
      cadê meu reembolso, onde está o meu reembolso, status do estorno, o dinheiro ainda não caiu,
      continuo à espera do reembolso, "já fizeram meu estorno?", devolvi o pacote e não me pagaram,
      como está a minha devolucao, quando cai o valor do que devolvi, o estorno não apareceu na fatura,
      consultar reembolso do pedido 7730214, "e o meu dinheiro, nada?", "já receberam minha devolução?",
      "meu reembolso foi aprovado?", acompanhar reembolso, cancelei há uma semana e o valor não voltou,
      meu reenbolso nao chega, alguma novidade do reembolso que pedi, quanto foi reembolsado,
      o reembolso continua pendente, disseram que iam devolver o dinheiro e nada, vê se o estorno saiu,
      estado da minha devolução, faz dez dias que espero o estorno, "já processaram a devolução do teclado?",
      ainda não recebi o reembolso, ponto de situação do reembolso, qual a previsão do meu estorno,
      ainda não me creditaram a devolução, verificar se o pagamento foi devolvido,
    ]
  track_order:
    verbs: [
      rastrear, rastreia, acompanhar, localizar,
    ]
    examples: [
      onde está o meu pedido, cadê minha encomenda, rastrear pedido, "status do pedido #W3161089",
      quando chega minha compra, "já enviaram meu pedido?", código de rastreio por favor, me passa o rastreamento,
      meu pedido não chegou, por onde anda a minha encomenda, estado da encomenda 8820173,
      continuo à espera do pacote, "já despacharam o teclado?", quando chega a luminaria,
      faz uma semana e nada de chegar, quero saber como está meu pedido, acompanhar entrega, kd meu pedido,
      "meu pacote chega hoje?", o que aconteceu com a minha compra, "a encomenda já foi expedida?",
      meu pedido está atrasado, ver meus pedidos, consultar pedido, "olá, comprei na segunda e não tive notícias",
      o rastreio não atualiza, falta muito pra chegar meu pedido, localiza meu pacote,
      para que endereço vai o meu pedido, qual foi o total do meu pedido, onde estão os meus auscultadores,
      "já saiu pra entrega?", ainda nao recebi nada, previsão de entrega do meu pedido, "já foi postado?",
    ]

chat:
  greeting:
    examples: [
      oi loja, "olá, tudo bem?", bom dia, boa tarde pessoal, e aí,
    ]
  thanks:
    examples: [
      muito obrigado, chegou e eu amei, obrigada pela ajuda, valeu, "recebi a encomenda, tudo certo",
    ]
  bye:
    examples: [
      tchau, até logo, adeus, vou continuar a ver a loja, era só isso,
    ]
  identity:
    examples: [
      "você é um robô?", "estou a falar com uma máquina?", "vc é uma pessoa de verdade?", quem é você,
      "isto é uma IA?",
    ]
  busy:
    examples: [
      "muito movimento hoje?", "muitos pedidos essa semana?", "o armazém está cheio de trabalho?", como vão as vendas,
      "tá corrido aí, né",
    ]
  other:
    examples: [
      que logo bonito, conta uma piada, que calor hoje, kkkkk, quem ganhou o jogo,
    ]

slots:
  reason:
    examples: [
      não preciso mais, comprei por engano, chegou quebrado, veio partido, não funciona, está vazando, ficou pequeno,
      não gostei da cor, qualidade ruim, diferente da foto, achei mais barato, mudei de ideia,
    ]

questions: [
  qual é a política de devolução, quantos dias tenho para devolver, quanto tempo costuma levar um estorno,
  quem paga o frete da devolução, pode devolver produto aberto, em que casos fazem reembolso,
  tem taxa de cancelamento, até quando é permitido cancelar, qual o prazo para trocas,
  é possível mudar a morada depois do envio, quanto custam os portes, entregam no Brasil,
  qual transportadora vocês usam, qual o prazo normal de entrega, aceitam pix, dá pra parcelar,
  preciso da nota fiscal, qual é a garantia, meu cupom não funciona, quando volta ao estoque,
  os produtos são originais, qual o horário de atendimento, meu cartão foi recusado, esqueci minha senha,
  quero sair da newsletter, e se eu não estiver em casa,
]

remarks: [
  não quero cancelar o pedido, não cancela, não quero devolver, não estou pedindo reembolso,
  não é preciso alterar a morada, não preciso de troca, meu último reembolso correu bem,
  minha irmã já devolveu uma coisa aí, ia devolver mas vou ficar com ele, é um presente pra minha mãe,
  comprei semana passada, sou cliente há anos, ano passado troquei umas botas, o endereço está certo, estou de viagem,
]

banned:
  - [
      [avaliação falsa, avaliações falsas, avaliações pagas, nota fiscal falsa, nota fria, fatura falsa, faturas falsas,
       nota falsa, notas frias, nota fiscal fria, recibo falso, comprar avaliações, comprar comentários,
       comprar reviews, compro avaliações, vendo avaliações],
    ]
  - [
      [avaliação, avaliações, comentário*, review*, resenha*],
      [falsa*, falso*, fake*, inventad*, inventa, inventar, invente, compradas, forjad*],
    ]
  - [
      [pagam por, paga por, me pagam, me paga, me pague, pago por, pagam me, em troca de, quanto pagam],
      [avaliação, avaliações, 5 estrelas, cinco estrelas, comentários positivos, review*],
    ]
  - [
      [nota, fatura, recibo, nf],
      [superfatur*, falsificar, forjar, inflar, adulterar],
    ]
  - [
      [emitir, emite, emitem, fazer, faz, fazem, passar, passa, colocar, coloca, preciso, quero],
      [nota, fatura, recibo, nf],
      [valor maior, valor mais alto, valor superior, valor acima, que não comprei],
    ]

synonyms:
  - [order, pedido, encomenda, compra, pacote]
  - [pending, pendente]
  - [shipped, enviado, expedido, a caminho]
  - [delivered, entregue]
  - [cancelled, cancelado, anulado]
  - [keyboard, teclado]
  - [mouse, rato]
  - [headphones, fone, fones, auscultadores]
  - [lamp, luminária, candeeiro, abajur]
  - [bottle, garrafa]
  - [t-shirt, camiseta, camisola]
  - [wireless, sem fio, sem fios]
