# What customers say in French. All of it is model-written and model-labelled.

flows:
  cancel_order:
    verbs: [
      annuler, annule, annulez, annulation, décommander,
    ]
    examples: [
      annuler ma commande, je veux annuler ma commande, annulation svp, "annulez la commande #W5521873",
      annule la 40918266 stp, je souhaite annuler mon achat, comment annuler ma commande,
      "commandé par erreur, annulez", "j'ai commandé deux fois, supprimez-en une", je ne veux plus de cette commande,
      "ne l'expédiez pas, j'ai changé d'avis", "mon fils a commandé ça, merci d'annuler",
      "trouvé moins cher ailleurs, j'annule", anuler ma comande, stoppez la commande avant l'envoi,
      annulez le grille-pain, je renonce à mon achat, "c'est trop long, je préfère annuler",
      "si ce n'est pas parti, annulez", annuler les deux commandes,
      "le bouton annuler ne marche pas, faites-le pour moi", je demande l'annulation de ma commande d'hier,
      supprimer ma commande, jveux annuler, peut-on encore décommander la lampe, annulez aussi le clavier,
      je retire ma commande, merci de tout annuler,
    ]
  change_address:
    verbs: [
      changer l'adresse, modifier l'adresse, changer, modifier, rediriger,
    ]
    examples: [
      changer mon adresse de livraison, je veux modifier l'adresse de ma commande, je me suis trompé d'adresse,
      mauvaise adresse, changement d'adresse, le code postal est faux, erreur sur le numéro de rue,
      "livrez plutôt au 14 rue des Lilas, 69003 Lyon", pouvez-vous livrer à mon bureau,
      j'ai déménagé et le colis part à l'ancienne adresse, "corriger l'adresse de #W6610452", rediriger mon colis,
      envoyez-le chez mes parents, je veux être livré ailleurs, comment modifier le lieu de livraison,
      changer adrese livraison, j'ai oublié le numéro d'appartement, le nom de la rue est mal écrit,
      envoyez la commande à mon adresse par défaut, même adresse que mon autre commande, changer le destinataire,
      ça doit aller à Lille et pas à Paris, "je serai absent, livrez chez ma sœur", mon colis part au mauvais endroit,
      jai mis mon ancienne adresse, nouvelle adresse pour la lampe, mettre a jour l'adresse d'expedition,
      faire livrer au boulot,
    ]
  change_default_address:
    verbs: [
      changer l'adresse par défaut, modifier l'adresse par défaut,
    ]
    examples: [
      changer mon adresse par défaut, modifier l'adresse de mon compte, mettre à jour l'adresse de mon profil,
      nouvelle adresse par defaut, mon adresse enregistrée n'est plus bonne,
      utilisez cette adresse pour mes prochaines commandes, changer mon adresse principale,
      mon compte a encore mon ancienne adresse, mettez celle-ci par défaut, modifier l'adresse dans mon espace client,
      livrez toujours ici désormais, changer définitivement mon adresse, corrigez l'adresse de ma fiche client,
      "mon adresse par défaut doit être 3 rue Haute, 1000 Bruxelles",
    ]
  complaint:
    examples: [
      je veux faire une réclamation, réclamation, comment déposer une reclamation, je vais porter plainte,
      vous aurez des nouvelles de mon avocat, j'exige un dédommagement, c'est une arnaque,
      "votre conseiller a été odieux, je veux le signaler", mon compte a été piraté,
      ce n'est pas moi qui ai passé cette commande, votre chargeur a pris feu, je tiens à me plaindre de votre service,
    ]
  exchange:
    verbs: [
      échanger, échange, remplacer,
    ]
    examples: [
      échange, je veux échanger un article, je voudrais faire un echange, il me faut une autre taille,
      "trop petit, je veux la taille au-dessus", échanger la veste contre un XL, "échange pour la commande #W7731056",
      je le préfère en bleu plutôt qu'en noir, "je me suis trompé de couleur, je voulais blanc",
      échangez mon clavier contre un à switchs marron, "pas de remboursement, je veux un remplacement",
      remplacez-le par un neuf, comment échanger mon jean, "le t-shirt est trop grand, envoyez un M",
      échanger une des deux tasses contre une rouge, "j'ai pris le mauvais modèle, je veux l'autre", echanger svp,
      puis-je avoir la version 256 Go à la place, changer la taille en S, je voudrais plutôt la lampe en gris,
      modifier la couleur dans ma commande, mêmes chaussures en 42, échanger les deux contre du L,
      je veux une autre version du casque, "ça ne me va pas, une autre pointure est possible",
      remplacer la souris par une filaire, changer de modèle, le pull devrait être en 40,
    ]
  human:
    examples: [
      conseiller, je veux parler à un humain, passez-moi le service client, une vraie personne svp, marre du robot,
      puis-je parler à quelqu'un, rappelez-moi, je veux un responsable, un agent est disponible,
      mettez-moi en relation avec le SAV, transférez-moi à un opérateur, quelqu'un de l'équipe peut prendre le relais,
    ]
  refund:
    verbs: [
      rembourser, remboursez, remboursement, retourner, renvoyer, rendre,
    ]
    examples: [
      je veux un remboursement, remboursez-moi, je veux être remboursé, faire un retour,
      je souhaite retourner un article, renvoyer le grille-pain, "retour pour la commande #W8841067",
      rendez-moi mon argent, "la gourde fuit, je veux la retourner", "arrivé cassé, je demande le remboursement",
      je veux renvoyer les chaussures, "ça ne me plaît pas, je le renvoie", comment retourner la robe reçue hier,
      demande de remboursement, rembourser une des deux tasses, je retourne toute la commande, reprenez la lampe svp,
      remboursment svp, je me rétracte pour l'article reçu, "le jean ne me va pas, je le rends",
      je ne veux pas garder l'enceinte, je renvoie aussi les chaussettes, alors remboursez,
      "produit défectueux, je veux récupérer mon argent", jveux me faire rembourser, je veux la retourner,
      lancer un retour, je voudrais rendre le casque,
    ]
  refund_status:
    examples: [
      où en est mon remboursement, j'attends toujours mon remboursement, suivi de remboursement,
      mon remboursement a-t-il été fait, j'ai renvoyé le colis et toujours pas d'argent, avez-vous reçu mon retour,
      rien sur mon compte depuis le retour, ou est mon argent, le grille-pain a-t-il été remboursé,
      statut de mon retour, des nouvelles de mon remboursement, remboursement pas recu,
      j'ai annulé mais je n'ai pas été recrédité, combien m'avez-vous remboursé, vérifiez mon remboursement,
      le remboursement promis n'est jamais arrivé, quand arrive mon remboursement pour la lampe,
      mon remboursement est-il validé, toujours pas remboursé après deux semaines, mon retour a été traité,
    ]
  track_order:
    verbs: [
      suivre, suivi,
    ]
    examples: [
      où est ma commande, ou est mon colis, suivi de commande, suivre mon colis, "statut de #W3161089",
      ma commande est-elle expédiée, quand arrive mon colis, où est ma lampe de bureau, je voudrais le numéro de suivi,
      le clavier est parti, je n'ai toujours rien reçu, j'attends ma livraison depuis lundi, il est ou mon coli,
      quand vais-je recevoir ma chaise, des nouvelles de ma commande, lien de suivi svp, ma livraison est en retard,
      où en est ma commande, quand expédiez-vous mon tapis, mon colis arrive aujourd'hui, commande pas recue,
      quel est le total de ma dernière commande, à quelle adresse part ma commande, mes chaussures ne sont pas arrivées,
      le colis a quitté l'entrepôt, et la commande 8820173, date de livraison prévue de ma commande,
      ça en est où mon achat,
    ]

chat:
  greeting:
    examples: [
      bonjour, salut, bonsoir à vous, coucou, il y a quelqu'un,
    ]
  thanks:
    examples: [
      merci, merci pour votre aide, super merci, "colis bien reçu, tout est parfait", c'est gentil,
    ]
  bye:
    examples: [
      au revoir, bonne journée, à bientôt, à plus, je continue à regarder,
    ]
  identity:
    examples: [
      êtes-vous un robot, tu es une IA, qui êtes-vous, je parle à une machine, comment tu t'appelles,
    ]
  busy:
    examples: [
      vous avez du monde aujourd'hui, l'entrepôt est chargé, beaucoup de commandes cette semaine,
      vous devez être débordés, les affaires marchent,
    ]
  other:
    examples: [
      joli logo, raconte une blague, quel temps fait-il, mdr, qui a gagné hier,
    ]

slots:
  reason:
    examples: [
      ça fuit, arrivé cassé, trop petit, ça ne me plaît pas, commandé par erreur, plus besoin, défectueux, non conforme,
      moins cher ailleurs, mauvaise qualité, la gourde fuit,
    ]

questions: [
  quelle est votre politique de retour, combien de jours pour retourner un article, qui paie les frais de retour,
  les retours sont-ils gratuits, quel est le délai de remboursement, y a-t-il des frais d'annulation,
  jusqu'à quand peut-on annuler, faites-vous des échanges, un changement d'adresse est-il payant,
  peut-on retourner un produit ouvert, quels sont les délais de livraison, livrez-vous en Belgique,
  combien coûte la livraison, quel transporteur utilisez-vous, puis-je payer par PayPal, j'ai besoin d'une facture,
  quelle est la durée de la garantie, mon code promo ne marche pas, existe-t-il en bleu, je cherche des baskets,
  annuler mon abonnement à la newsletter, supprimer mon compte, changer mon adresse e-mail, mot de passe oublié,
  quels sont vos horaires, je veux passer commande,
]

remarks: [
  n'annulez pas, je ne veux pas de remboursement, pas besoin d'échange, ne changez pas l'adresse,
  ce n'est pas une réclamation, mon dernier retour s'est bien passé, ma femme m'a dit de le renvoyer,
  j'ai failli annuler, je garde la lampe, c'est un cadeau, celle d'hier, je suis un client fidèle, petite question,
  je n'ai plus le numéro de commande, le reste est très bien,
]

banned:
  - [
      [faux avis, avis payés, avis rémunérés, fausse facture, fausses factures, faux commentaire*, faux reçu*,
       facture bidon, facture gonflée, facture de complaisance, acheter des avis, achète des avis, vends des avis,
       vendez des avis, acheter des commentaires],
    ]
  - [
      [avis, commentaires, évaluations],
      [bidon*, fictifs, inventés, invente, inventer, inventez, truqués, fake, contre rémunération,
       contre de l'argent],
    ]
  - [
      [payez, me payer, me paye*, paye moi, je paie, je paye, rémunér*, en échange d'un, en échange de],
      [un avis, des avis, bon avis, avis positif*, 5 étoiles, cinq étoiles],
    ]
  - [
      [facture, reçu],
      [gonfler, gonflez, falsifier, antidater, truquer, fictive],
    ]
  - [
      [faire, faites, fais, établir, mettre, mettez, émettre, besoin, je veux],
      [facture],
      [montant plus élevé, montant supérieur, prix plus élevé, plus élevée que, plus que ce que, jamais acheté],
    ]

synonyms:
  - [order, commande, achat, colis]
  - [pending, en attente, pas encore expédiée]
  - [shipped, expédiée, en route]
  - [delivered, livrée]
  - [cancelled, annulée]
  - [keyboard, clavier, claviers]
  - [mouse, souris]
  - [headphones, casque]
  - [lamp, lampe]
  - [bottle, gourde, bouteille]
  - [kettle, bouilloire]
  - [backpack, sac à dos]
  - [jacket, veste]
  - [shoes, chaussures]
  - [wireless, sans fil]
