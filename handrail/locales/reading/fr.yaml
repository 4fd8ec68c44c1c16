# French. en.yaml explains each section. "Si" is left out of the yeses: it answers a denial, and is also "if".

spelling: {"'": " ", à: a, â: a, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, ù: u, û: u, ç: c, œ: oe}

consent:
  clear: [
    oui, ouii, ouiii, ouiiii, ui, oé, ouais, ouai, ouaip, ouep, oué, wi, je confirme, confirme, confirmer, confirmez,
    je valide, valide, valider, validez, on valide, j'accepte, jaccepte, accepté, j'approuve, j'autorise, affirmatif,
    d'accord, daccord, d'acc, dacc, dac, je suis d'accord, c'est d'accord, bon pour accord, allez-y, vas-y, vasy,
    vazy, allons-y, on y va, c'est parti, go, faites-le, fais-le, faites, faites donc, procédez,
    vous pouvez procéder, vous pouvez y aller, tu peux y aller, vous pouvez valider, lancez, foncez, fonce, banco,
    oui je veux bien, oui continuez, oui c'est bon, c'est bon allez-y, c'est bon je confirme, c'est bon je valide,
    c'est bon vas-y, ouiiiii, ouiiiiii, ouioui, uii, oiu, ouip, ouaiss, ouaii, wé, wui, voui, vi,
    je confirm, jconfirme, j'confirme, je le confirme, c'est validé, c'est confirmé, dacord, d'acord, d'accor, dak,
    d'ac, dakor, ok d'ac, allez go, aller y, allezy, allez-y donc, vas-y donc, faites ça, fais ça, on fait ça,
    on fait comme ça, faisons ça,
  ]
  bare: [
    ok, okay, oki, okey, oké, entendu, c'est entendu, bien sûr, bien entendu, tout à fait, absolument, exact,
    exactement, c'est exact, correct, c'est correct, c'est ça, cest ça, c ça, c'est bien ça, c'est cela,
    c'est bien cela, ça marche, ça me va, ça me convient, cela me convient, ça roule, c'est ok, c'est bon pour moi,
    c'est bon, cest bon, c bon, je veux bien, volontiers, carrément, évidemment, avec plaisir, parfait,
    c'est parfait, très bien, ça me va merci, tout à fait merci, volontiers merci, c'est ça merci, 👍, 👌, ✅, okk,
    okkk, okéé, okidoki, oké doké, bien sur que oui, biensûr, tout a fais, toutafait, sa marche, sa me va,
    ça me va très bien, ça convient, c'est good, c ok, c'est tout bon, tout est bon, tout est correct,
    c'est juste, c'est beau, ça joue, certainement, sans problème, pas de problème, pas de souci,
  ]
  thanks: [
    merci, merci beaucoup, merci bien, merci d'avance, mci, je vous remercie, super, génial, top, nickel, impeccable,
    🙏, 😊, 🙂, impec, bonne journée, bonne soirée, ":)",
  ]
  relief: [ça marche maintenant, ça fonctionne, c'est réglé, ça ira, ça va, c'est tout, au revoir, ah]
  doubt: [ouais ouais, ouais c'est ça, oui oui c'est ça, ouais bien sûr, c'est ça oui, c'est ça ouais, mouais, c'est bon c'est bon, oui bon]
  link: [et, alors, le, la, ma, mon, ben, bah, au]
  filler: [
    s'il vous plaît, s'il te plaît, sil vous plaît, sil te plaît, svp, stp, pour moi, madame, monsieur,
    s'il vous plais, s'il te plais, sil vous plais, silvouplait, steuplait,
  ]
  abort: [annuler, annule, annulez]

declining:
  opens: [non, nonn*, nan, nope, jamais, pas, surtout pas, négatif, faux, incorrect]
  leading: [ah, euh, hmm*, bah, ben, finalement, pardon, désolé*, en fait]
  closes: [non, stop]
  anywhere: [
    attends, attendez, un instant, un moment, une minute, une seconde, pas encore, pas maintenant, pas tout de suite, pas sûr*,
    pas d'accord, je réfléchis, réfléchir, ne confirme pas, ne faites pas, ne faites rien, plus tard,
  ]
  except: [pas de problème, pas de souci*]
  aborts: [annul*]
  limits: [mais, sauf, seulement, juste, pas, autre, aussi, plutôt, attendez, attends, si, à condition]

set_phrases:
  filler: [s'il vous plaît, s'il te plaît, svp, stp, ok, bon, alors, ah, euh, pardon, non, finalement, parfait, super, pour votre aide]
  other: [mdr, lol, haha, hmm]
  greeting: [bonjour, bjr, bonsoir, salut, coucou, allô, il y a quelqu'un]
  thanks: [merci, merci beaucoup, merci bien, je vous remercie]
  bye: [au revoir, bonne journée, bonne soirée, à bientôt, c'est tout, rien d'autre]
  identity: [êtes-vous un robot, vous êtes un robot, tu es un robot, êtes-vous humain]
  help: [aide, menu, options, que pouvez-vous faire, que peux-tu faire]
  continue: [continuer, continue, continuez, reprendre, réessayer]
  cancel: [
    laisse tomber, laissez tomber, laisser tomber, oublie, oubliez, oubliez ça, tant pis, abandonner, j'abandonne, pas la peine,
    peu importe, je le garde,
  ]
  person: [
    humain, un humain, conseiller, un conseiller, une conseillère, agent, un agent, opérateur, une personne, une vraie personne,
    parler à une personne,
  ]

list_numbers:
  around: [le, la, les, numéro, option, et, svp, s'il vous plaît, merci, c'est]
  ordinals: [[premier, première], [deuxième, second, seconde], [troisième], [quatrième], [cinquième]]
  last: [dernier, dernière]
  endings: [er, re, ère, e, ème]

refusals:
  abort: [annuler, annule, annulez]
  "no": [
    non, nan, pas, encore, maintenant, merci, svp, attends, attendez, un instant, un moment, je, ne, veux, confirme, suis, sûr,
    sûre, d'accord, du tout, c'est, ça, faux, stop, finalement, réfléchis, oui,
  ]

answers:
  "yes": [oui, ouais, ok, d'accord, bien sûr, volontiers]
  "no": [non, nan, pas besoin]
  filler: [s'il vous plaît, svp, merci]

negations:
  words: [ne, "n", pas, non, jamais, sans, aucun, aucune, inutile, veux plus, oubliez, laissez tomber]
  unable: [peux, peut, pouvons, arrive, pu]

topics:
  person:
    - [
        [parler, discuter, échanger avec, passez, passe-moi, passer, mettez, mettre en relation, transférez, transférer, joindre,
         contacter, rappelé*],
        [une personne, vraie personne, humain, humaine, conseiller, conseillère, un agent, opérateur, opératrice,
         un responsable, votre responsable, superviseur, quelqu'un, quelquun],
      ]
    - [[je veux, je voudrais, besoin, y a], [un humain, un conseiller, une conseillère, un opérateur, vraie personne]]
    - [[agent humain, conseiller humain, vrai conseiller, un être humain, pas parler à un robot, marre du robot]]
    - [
        [pas de bot, pas de robot, pas un robot svp, pas de chatbot, marre du bot, marre de ce robot, marre de ce bot,
         stop le bot, pas parler à un bot, pas parler à une machine, quelqu'un de réel, quelqu'un de vrai, un vrai humain,
         une personne réelle, en chair et en os, humain svp, conseiller svp],
      ]
  risk:
    - [[
        mon avocat, mon avocate, un avocat, porter plainte, porte plainte, déposer plainte, déposer une plainte, en justice,
        au tribunal, le tribunal, mise en demeure, poursuites, à la police, appeler la police, préviens la police, gendarmerie,
        dgccrf, répression des fraudes, signalconso, signal conso, ufc, à que choisir, 60 millions, association de consommateurs,
        médiateur, la presse, journaliste*, les médias, arnaque, escroquerie, escrocs, fraude, frauduleu*, piratée,
        débit non autorisé, prélèvement non autorisé, pris feu, un incendie, d'incendie, a explosé, suis brûlé*, m'a brûlé*,
        s'est brûlé*, brûlure*, suis coupé*, s'est coupé*, blessé, blessée, électrocut*, décharge électrique, aux urgences,
        à l'hôpital,
      ]]
    - [[carte], [sans mon accord, sans autorisation, sans mon autorisation, à mon insu]]
    - [
        [les flics, commissariat, appelle la police, contacter la police, contacte la police, vous poursuivre,
         vous attaquer, huissier, au journal, aux journaux, aux médias, protection du consommateur, en flammes,
         s'est enflammé*, de la fumée, des étincelles, saigne, saigné, points de suture, ambulance, les pompiers, le samu,
         intoxication, réaction allergique, m'a coupé*, s'est ouvert la, s'est entaillé*, ébouillanté*],
      ]
    - [
        [carte],
        [volée, quelqu'un a utilisé, on a utilisé, quelqu'un a commandé, usurp*],
      ]
    - [[sent le brûlé, odeur de brûlé, s'étouffer, s'est étouffé*, pris le jus, coup de jus]]
    - [[batterie, pile], [gonflé*, gonfle, avalé*]]
  conditions: [sinon, si ce n'est pas possible]

address_fields:
  name: [destinataire, nom]
  phone: [téléphone, portable]
  line1: [rue]
  line2: [complément]
  city: [ville]
  region: [région, province]
  postcode: [code postal]
  country: [pays]

grammar_words: [
  je, "j'ai", mon, ma, mes, moi, vous, votre, le, la, les, un, une, de, du, des, et, que, est, "c'est", pour, avec, ne, pas, veux,
  voudrais, souhaite, peux, pouvez, où, quand, comment, combien, pourquoi, bonjour, merci, svp, mais, ce, cette, il, en,
]

sentiment:
  negative: [furieu*, énervé*, marre, honte*, inadmissible, inacceptable, scandale*, déçu*, ridicule, arnaque, lamentable, nul]
  positive: [merci, super, génial, parfait, excellent, adore]

knowledge:
  negations: [pas, non, jamais, sans, aucun, aucune]
  everyday: [
    bonjour, bonsoir, salut, comment ça va, "d'accord", oui, non merci, pas maintenant, merci beaucoup, compris, au revoir,
    un instant, quoi, pourquoi, comment, quand, où, lequel, "qu'est-ce que c'est", que veut dire cela, comment ça marche,
    que dois-je faire, "c'est combien", est-ce possible, "j'ai une question", vous en avez, pouvez-vous vérifier,
    "j'en ai besoin", "je veux l'autre", "je n'en veux pas", je ne comprends pas, ça ne marche pas, je regarde seulement,
    "c'est pour un ami", quel est ton nom, raconte une blague, quel jour sommes-nous, va-t-il pleuvoir, qui est le président,
    écris un poème,
  ]

letters:
  greetings: [bonjour, bonsoir, salut, cher, chère, chers, madame, monsieur, messieurs, mesdames]
  addressees: [à, tous, l'équipe, équipe, client, ou, et]
  pleasantries: [
    j'espère que vous allez bien, merci pour votre réponse, merci de votre réponse, merci pour votre retour, merci d'avance,
    merci par avance, je vous remercie par avance, je vous remercie d'avance, dans l'attente de votre *, bonne journée, bonne soirée,
  ]
  closings: [
    cordialement, bien cordialement, très cordialement, cdlt, cdt, bien à vous, salutations, "* salutations", salutations distinguées,
    amicalement, veuillez agréer mes salutations distinguées,
    veuillez agréer madame monsieur l'expression de mes salutations distinguées,
    je vous prie d'agréer madame monsieur l'expression de mes salutations distinguées,
  ]
  thanks: [merci, merci beaucoup, merci bien, merci encore]
  and: [et]
  first_person: [je, j'ai, mes, moi]
  typed: [mais, sauf, seulement, uniquement, gard*, annul*, d'abord, avant, commande]
  postscripts: [mais, sauf]
  roles: [directeur, directrice, responsable, chef de, cheffe de, chargé de, chargée de, ingénieur*, gérant*, assistante, consultante, sarl, sas]
  labels: [tél, téléphone, portable, port, fixe, courriel]
  streets: [rue, chemin, allée, quai, impasse, cedex]
  addressing: [adresse, déménag*]
  sent_from: [envoyé de, envoyé depuis, envoyé à partir de, obtenir outlook, télécharger outlook]
  devices: [mon, pour, téléphone, appareil, courrier]
  notices: [intention exclusive, pas le destinataire, et toutes les pièces jointes, avant d'imprimer]
  notice_words: [confidentiel*, destinataire*, expéditeur, par erreur, interdit*, ce message, ce courriel, détruire, supprimer, diffusion]
  wrote: [a écrit]
  originals: [message d'origine, message original]
  forwards: [message transféré, début du message réexpédié, début du message transféré]
  from: [de]
  to: [à, pour]
  headers: [envoyé, envoyé le, objet, sujet, répondre à]
  fwd: [tr]
  vague: [demande, aide, problème, sur, avec, ma, la, commande, concernant, "n"]
  asking: [voudrais, veux, souhaite*, aimerais, pouvez vous, pourriez vous, puis je]
  numbered: [commande, réservation]
