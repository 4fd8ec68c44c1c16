# Portuguese, of Brazil and of Portugal. en.yaml explains each section.

spelling: {á: a, à: a, â: a, ã: a, é: e, ê: e, í: i, ó: o, ô: o, õ: o, ú: u, ç: c}

consent:
  clear: [
    sim, simm, simmm, siim, siiim, s, ss, confirmo, confirmado, confirmar, confirma, confirme, concordo, aceito,
    aprovo, aprovado, autorizo, autorizado, afirmativo, positivo, de acordo, estou de acordo, claro que sim,
    prossiga, prossegue, prosseguir, proceda, avance, avança, avançar, força, pode prosseguir, pode seguir,
    pode fazer, pode avançar, pode confirmar, pode proceder, pode mandar, pode processar, podem avançar,
    podem prosseguir, podem fazer, podem seguir, podes avançar, pode ir em frente, vá em frente, vai em frente,
    siga em frente, segue em frente, manda ver, manda bala, manda brasa, faça isso, faz isso, quero sim, sim quero,
    sim eu quero, pode ser sim, sim pode ser, sim pode continuar, sim continue, sim faça, sim siga, é sim, fechado,
    fechou, combinado, simmmm, simmmmm, siiiim, siimm, smi, sss, confirmadíssimo, comfirmo,
    confimo, eu confirmo, eu aceito, eu autorizo, pode mandar ver, pode mandar bala, pode tocar,
    toca ficha, pode efetuar, pode realizar, pode dar andamento, pode finalizar, podes fazer, podem proceder,
    pode prossegir, pode proseguir, fechadão, tá fechado, tá combinado, faz aí, manda aí,
  ]
  bare: [
    ok, okay, okk, pode, pode continuar, claro, com certeza, certamente, certo, certinho, correto, correcto, exato,
    exacto, exatamente, isso, isso mesmo, isso aí, é isso, é isso mesmo, é isso aí, tá, tá bom, tá bem, tá certo,
    tá certinho, tá ok, está bem, está bom, está certo, está correto, está ok, tudo certo, tudo certinho,
    tudo correto, beleza, blz, bora, uhum, aham, perfeito, demorou, sem problema, por mim tudo bem, claro obrigado,
    claro obrigada, isso obrigado, isso obrigada, isso mesmo obrigado, isso mesmo obrigada, 👍, 👌, ✅, okkk, okey,
    oki, okok, podee, podeee, issoo, issooo, isso msm, é isso msm, iss mesmo, tá joia, tá ótimo,
    tá bom assim, tá bão, tabom, tah, tah bom, tá legal, belezinha, belê, blza, ahan, uhumm, com ctz, ctz,
    concerteza, lógico, sem problemas, sem dúvida, tá certíssimo,
  ]
  thanks: [
    obrigado, obrigada, muito obrigado, muito obrigada, brigado, brigada, obg, valeu, vlw, grato, grata, agradeço, ótimo,
    óptimo, show, legal, maravilha, excelente, tudo bem, 🙏, 😊, 🙂, fixe, tá fixe, ":)",
  ]
  relief: [já funciona, já chegou, já resolvi, estou bem, é só isso, só isso, tchau, adeus, ah]
  doubt: [pode ser, claro claro, sim claro claro, aham claro, aham tá, tá tá, pois sim, pois, sei]
  link: [e, então, o, a, eu, meu, com]
  filler: [por favor, pfv, pfvr, pf, porfavor, por gentileza, se faz favor, faz favor, sff, senhor, senhora]
  abort: [cancelar, cancela, cancele, anular]

declining:
  opens: [não, naoo*, "n", nn, nem, nunca, negativo, errado, incorreto, de jeito nenhum]
  leading: [ah, hum*, hmm*, melhor, desculpa, opa, acho que, claro que]
  closes: [não]
  anywhere: [
    espera, espere, peraí, pera, calma, aguarde, aguarda, um momento, um minuto, um segundo, ainda não, agora não, melhor não,
    não tenho certeza, deixa eu pensar, vou pensar, não confirmo, não faça, mais tarde,
  ]
  except: [não tem problema, não há problema]
  aborts: [cancel*, anul*]
  limits: [mas, porém, só, apenas, exceto, não, outro, outra, também, espera, se, desde que]

set_phrases:
  filler: [por favor, pfv, ok, tá, então, ah, bom, desculpa, não, beleza, perfeito, ótimo, pela ajuda, por tudo]
  other: [kkk, kkkk, rs, haha, hum]
  greeting: [oi, oii, olá, bom dia, boa tarde, boa noite, tudo bem, e aí, tem alguém aí]
  thanks: [obrigado, obrigada, muito obrigado, muito obrigada, obg, valeu, vlw]
  bye: [tchau, adeus, até logo, até mais, é só isso, só isso, mais nada]
  identity: [você é um robô, você é um bot, você é humano, és um robô]
  help: [ajuda, menu, opções, o que você pode fazer, o que você faz]
  continue: [continuar, continua, continue, tentar de novo, tentar novamente]
  cancel: [
    deixa pra lá, deixa para lá, deixe para lá, deixe pra lá, deixa estar, deixe estar, deixa quieto, deixa, esquece, esqueça,
    desisto, desisti, desistir, não precisa, vou ficar com ele,
  ]
  person: [
    humano, um humano, atendente, um atendente, atendente humano, atendimento humano, pessoa, uma pessoa, operador, agente,
    falar com uma pessoa,
  ]

list_numbers:
  around: [o, a, os, as, número, opção, e, por favor, obrigado, obrigada]
  ordinals: [[primeiro, primeira], [segundo, segunda], [terceiro, terceira], [quarto, quarta], [quinto, quinta]]
  last: [último, última]
  endings: [º, ª]

refusals:
  abort: [cancelar, cancela, cancele, anular]
  "no": [
    não, "n", ainda, agora, melhor, obrigado, obrigada, por favor, espera, espere, peraí, pera, calma, um momento, quero, faça,
    isso, confirmo, está, errado, tenho, certeza, vou pensar, deixa eu pensar, sim,
  ]

answers:
  "yes": [sim, s, claro, ok, quero, com certeza, isso, pode]
  "no": [não, "n", não quero, não precisa]
  filler: [por favor, obrigado, obrigada]

negations:
  words: [não, "n", ñ, nem, nunca, jamais, sem, nada de, nenhum, nenhuma, esquece, esqueça]
  except: [se não]
  unable: [posso, consigo, consegui, dá]

topics:
  person:
    - [
        [falar, conversar, passa, passe, passar, transfere, transfira, transferir, chama, chame, chamar, atendid*, atender,
         coloca, ligue, contactar],
        [uma pessoa, pessoa real, humano, humana, atendente, agente, operador, operadora, assistente, supervisor*, gerente,
         responsável, funcionário, com alguém, pra alguém, para alguém, alguém de verdade],
      ]
    - [[quero, preciso, prefiro, tem, cadê], [um humano, atendente, um operador, pessoa real, pessoa de verdade, alguém de verdade]]
    - [[atendente humano, atendimento humano, assistente humano, não quero falar com robô, não quero falar com um robô, chega de robô]]
    - [
        [sem robô, sem bot, nada de robô, nada de bot, chega de bot, não quero robô, não quero bot,
         não quero falar com bot, não quero falar com máquina, cansei de robô, cansei desse robô, alguém real,
         alguém de verdade, algum humano, um ser humano, carne e osso, humano por favor, atendente por favor],
      ]
  risk:
    - [[
        advogado, advogada, advogados, processar vocês, processar vcs, processar a loja, processar a empresa, vos processar,
        na justiça, ação judicial, medidas legais, pequenas causas, para tribunal, a polícia, na polícia, delegacia,
        boletim de ocorrência, procon, reclame aqui, à deco, na deco, asae, livro de reclamações, defesa do consumidor,
        denunciar, imprensa, jornalista*, é golpe, um golpe, golpistas, uma burla, burlado, burlada, fraude, clonado, clonaram, cobrança indevida,
        compra que não reconheço, cobrança que não reconheço, pegou fogo, um incêndio, incendiou*, explodiu, me queimei,
        queimou a mão, queimou minha, queimou meu, queimadura*, me cortei, se cortou, se machucou, me machuquei, machucou,
        choque elétrico, levei um choque, pronto socorro, pro hospital, ao hospital, no hospital, intoxicação,
      ]]
    - [[cartão], [sem autorização, sem minha autorização, sem a minha autorização, sem permissão]]
    - [
        [vou processar, meter processo, entrar com processo, abrir um processo, juizado, queixa crime, pro jornal,
         ao jornal, para o jornal, na mídia, pra mídia, à mídia, comunicação social, consumidor gov, em chamas,
         saiu fumaça, saindo fumaça, deitou fumo, soltou faísca*, deu choque, tomei um choque, tomou choque, levou choque,
         levou pontos, sangrando, sangrou, ambulância, se feriu, me feri, ferido, ferida, cortou se, queimou se,
         magoou se, cortou o dedo, cortou a mão, cortou a boca, reação alérgica],
      ]
    - [
        [cartão],
        [roubado, roubaram, usaram meu, usaram o meu, alguém usou, alguém comprou],
      ]
    - [[engasgou, quase sufocou, cheiro de queimado, cheiro a queimado, cheira a queimado]]
    - [[bateria, pilha], [inchou, inchada, estufou, estufada, engoliu]]
  conditions: [se não der, caso contrário]

address_fields:
  name: [destinatário, nome]
  phone: [telefone, celular, telemóvel]
  line1: [rua]
  line2: [complemento]
  city: [cidade, localidade]
  region: [estado, distrito]
  postcode: [cep, código postal]
  country: [país]

grammar_words: [
  eu, meu, minha, me, o, a, os, um, uma, de, do, da, em, "no", na, e, que, é, está, por, para, pra, com, não, nao, quero, queria,
  gostaria, preciso, posso, pode, onde, cadê, quando, como, quanto, oi, olá, obrigado, obrigada, favor, mas, isso, você, já,
  o pedido, o meu, a minha, a encomenda, o produto, o reembolso,
]

sentiment:
  negative: [furios*, irritad*, péssim*, horrível, absurdo, vergonha, inaceitável, ridículo, decepcion*, palhaçada, lixo, descaso]
  positive: [obrigad*, valeu, ótimo, perfeito, excelente, adorei]

knowledge:
  negations: [não, nao, nunca, sem, nem]
  everyday: [
    oi, bom dia, boa tarde, tudo bem, tá bom, sim, não obrigado, agora não, muito obrigado, entendi, até logo, um momento,
    o quê, por quê, como, quando, onde, qual, o que é isso, o que significa, como funciona, o que devo fazer, quanto é,
    é possível, tenho uma pergunta, vocês têm, pode verificar, preciso disso, quero o outro, não quero, não entendi,
    não funciona, só estou olhando, é para um amigo, qual é o seu nome, conte uma piada, que dia é hoje,
    vai chover esta semana, quem é o presidente, escreva um poema,
  ]

letters:
  greetings: [olá, oi, bom dia, boa tarde, boa noite, prezad*, caro, cara, caros, exmo, exmos, exma]
  addressees: [senhor, senhora, senhores, senhoras, e, ou, equipe, equipa, pessoal, atendimento, suporte]
  pleasantries: [
    espero que * bem, tudo bem, obrigad* pela resposta, obrigad* pelo retorno, desde já agradeço, agradeço desde já,
    fico no aguardo, aguardo retorno,
  ]
  closings: [atenciosamente, att, atte, cumprimentos, com os melhores cumprimentos, melhores cumprimentos, abraço, abraços, um abraço, abs, saudações]
  thanks: [obrigado, obrigada, muito obrigado, muito obrigada, grato, grata]
  and: [e]
  first_person: [eu, meu, minha, quero]
  typed: [mas, só, apenas, exceto, menos, fic*, primeiro, antes, encomenda]
  postscripts: [mas, exceto, obs]
  roles: [diretor*, coordenador*, engenheir*, advogad*, gestor*, ltda, lda]
  labels: [telefone, fone, telemóvel, ramal]
  streets: [rua, travessa, praça, cep, andar]
  addressing: [endereço, morada]
  sent_from: [enviado do, enviado de, enviado a partir do, obter o outlook]
  devices: [meu, telemóvel, celular, telefone, "no"]
  notices: [não for o destinatário, não é o destinatário, aviso de confidencialidade]
  notice_words: [confidencia*, remetente, por engano, proibid*, esta mensagem, este e mail, apague*]
  wrote: [escreveu]
  originals: [mensagem original]
  forwards: [mensagem encaminhada, mensagem reencaminhada, início da mensagem encaminhada, início da mensagem reencaminhada]
  headers: [enviada, enviada em, data, assunto]
  re: [res]
  fwd: [enc]
  vague: [dúvida, ajuda, solicitação, com, meu, minha, o, do, encomenda]
  asking: [quero, gostaria, queria, preciso, podem, posso]
  numbered: [encomenda]
