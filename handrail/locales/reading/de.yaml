# German. en.yaml explains each section.

spelling: {ä: a, ö: o, ü: u, ae: a, oe: o, ue: u, ß: ss}

consent:
  clear: [
    ja, jaa, jaaa, j, jap, japp, jep, jepp, jup, jupp, jo, joo, jawohl, jawoll, jau, bestätige, ich bestätige,
    bestätigt, bestätigen, hiermit bestätigt, einverstanden, ich bin einverstanden, bin einverstanden, ich stimme zu,
    stimme zu, akzeptiert, ich akzeptiere, genehmigt, mach das, mach es, machs, mach mal, mach, machen sie das,
    machen sie es, machen sie, macht das, machen wir, so machen, bitte machen, ausführen, durchführen, veranlassen,
    bitte fortfahren, ja fortfahren, fahren sie fort, leg los, legen sie los, los gehts, nur zu, ja weiter,
    ja machen, ja los, können sie machen, kannst du machen, jaaaa, jaaaaa, jah, jaah, jaaah, jop, jopp, jupps, jepps,
    jou, jooo, jawol, jawoi, jo freili, bestätig, bestätige ich, einverstandn, einverstaden,
    zugestimmt, mach ruhig, macht mal, mach et, bitte tun, tun sie das, tu das, jo passt scho, ja passt scho,
    ja machen sie, ja machen sie das, ja machen sie es, ja machen wir, ja machen wir das, machen wir das,
    so machen wir das, so machen wir es, so machen wirs, bitte machen sie, bitte machen sie das, bitte machen sie es,
    bitte tun sie das, können sie so machen, kannst du so machen, könnt ihr so machen, mach ma, ja los gehts, na los,
    dann mal los, na dann los, auf gehts, ab dafür, ich bitte darum, leiten sie das in die wege,
    leiten sie es in die wege, veranlassen sie das, ich bestätige das, ich bestätige hiermit, hiermit bestätige ich,
    damit bin ich einverstanden, ich bin damit einverstanden,
  ]
  bare: [
    ok, okay, oke, okey, oki, k, klar, na klar, alles klar, geht klar, gerne, gern, sehr gerne, sehr gern, genau,
    richtig, korrekt, stimmt, das stimmt, passt, das passt, in ordnung, geht in ordnung, ist in ordnung, ist ok,
    ist okay, ist richtig, ist korrekt, das ist richtig, das ist korrekt, alles richtig, alles korrekt, natürlich,
    selbstverständlich, sicher, auf jeden fall, auf jeden, unbedingt, freilich, perfekt, klingt gut, abgemacht,
    gerne danke, genau danke, in ordnung danke, 👍, 👌, ✅, okk, okee, okeh, okidoki, oky, kk, klaro, logo, gärn,
    gernee, freili, passt genau, passt für mich, stimmt genau, ganz genau, exakt, is ok, is okay, isch guet,
    in ordung, inordnung, geht in ordung, auf alle fälle, aber sicher, aber gerne, hört sich gut an, logisch, klar doch,
    gerne doch, aber gerne doch, aber gern, von mir aus gerne, von mir aus gern, das ist ok für mich,
    das ist okay für mich, das ist in ordnung für mich, das ist für mich ok, das ist für mich okay,
    das ist für mich in ordnung, das geht in ordnung, alles stimmt, spricht nichts dagegen,
  ]
  thanks: [
    danke, danke schön, dankeschön, danke sehr, vielen dank, besten dank, danke dir, danke ihnen, super, prima, gut,
    top, 🙏, 😊, 🙂, wunderbar, sehr gut, tiptop, tipptopp, merci, lieben dank, vielen lieben dank, herzlichen dank,
    danke euch, danke für die hilfe, danke für ihre hilfe, vielen dank für die hilfe, vielen dank für ihre hilfe,
    das wäre nett, das wäre super, das wäre gut, das wäre lieb, kein problem, ":)",
  ]
  relief: [passt schon, schon gut, alles gut, geht wieder, hat sich erledigt, das wars, tschüss, ach]
  doubt: [ja ja, jaja, ja ja klar, klar klar, na ja, naja, joa, na super, ja super genau, na gut, ja nee]
  link: [und, dann, die, den, meine]
  filler: [
    bitte, so, für mich, bite, bitt, bittee, bitteschön, bidde, btte, biite,
  ]
  abort: [abbrechen, stornieren]

declining:
  opens: [nein, neinn*, nee, neee*, ne, nö, nope, nicht, niemals, falsch, auf keinen fall, stopp, stop, halt]
  leading: [ach, äh, ähm, hm*, oh, sorry, doch, lieber, bitte, eher]
  closes: [nein, stopp, stop]
  anywhere: [
    warte, warten sie, moment, augenblick, noch nicht, jetzt nicht, lieber nicht, doch nicht, nicht sicher, stimmt nicht,
    nicht einverstanden, nicht richtig, überlegen, überlege, später,
  ]
  except: [nicht schlecht, im moment]
  aborts: [stornier*, storno, abbrech*, widerruf*]
  limits: [aber, außer, nur, nicht, andere*, auch, lieber, statt, warte, wenn, falls]

set_phrases:
  filler: [bitte, ok, okay, ach, also, dann, doch, sorry, nein, gut, super, alles klar, für die hilfe]
  other: [haha, lol, hm, hmm]
  greeting: [hallo, hi, hey, moin, servus, grüß gott, grüezi, guten tag, guten morgen, guten abend, ist da jemand]
  thanks: [danke, danke schön, dankeschön, danke sehr, vielen dank, besten dank]
  bye: [tschüss, tschüs, ciao, auf wiedersehen, das wars, das ist alles]
  identity: [bist du ein bot, bist du ein mensch, sind sie ein mensch, sind sie ein bot]
  help: [hilfe, menü, optionen, was kannst du, was können sie]
  continue: [weiter, fortfahren, weitermachen, nochmal versuchen, erneut versuchen]
  cancel: [
    abbrechen, vergiss es, vergessen sie es, egal, schon gut, lass es, lass mal, lass gut sein, lassen sie es, doch nicht,
    hat sich erledigt, ich behalte es, verwerfen,
  ]
  person: [mensch, ein mensch, einen menschen, mitarbeiter, einen mitarbeiter, mitarbeiterin, berater, kundenberater, echter mensch, person]

list_numbers:
  around: [der, die, das, den, nummer, nr, option, und, bitte, danke]
  ordinals: [[erste, ersten, erstes], [zweite, zweiten, zweites], [dritte, dritten, drittes], [vierte, vierten], [fünfte, fünften]]
  last: [letzte, letzten, letztes]

refusals:
  abort: [abbrechen, stornieren]
  "no": [
    nein, nee, ne, nö, nicht, noch, jetzt, lieber, danke, bitte, warte, warten sie, moment, mal, einen, kurz, stopp, stop, halt,
    falsch, das, ist, stimmt, ich, will, bin, sicher, einverstanden, auf keinen fall, ja,
  ]

answers:
  "yes": [ja, j, jep, klar, gerne, ok, okay, natürlich, genau]
  "no": [nein, "n", nee, nö, nicht nötig]
  filler: [bitte, danke]

negations:
  words: [nicht, nich, net, nichts, kein*, nie, niemals, nein, ohne, vergiss, vergessen sie]
  except: [wenn nicht]
  unable: [kann, können, konnte, lässt]

topics:
  person:
    - [
        [sprechen, reden, schreiben, chatten, verbind*, weiterleit*, leiten sie, leite, durchstellen, geben sie mir, gib mir, hol,
         holen],
        [mensch, menschen, mitarbeiter*, berater*, kundenberater*, person, jemandem, jemanden, vorgesetzte*, kundenservice,
         kundendienst, agenten],
      ]
    - [[ich will, ich möchte, ich brauche, hätte gern*, bitte], [einen menschen, einen mitarbeiter, eine mitarbeiterin, einen berater]]
    - [[echten menschen, echter mensch, echte person, echten person, echten mitarbeiter, menschlichen mitarbeiter, keinen bot]]
    - [
        [kein bot, keine bots, kein roboter, keinen roboter, kein chatbot, keinen chatbot, keine ki, nicht mit einem bot,
         nicht mit einem roboter, nicht mit einer maschine, schluss mit dem bot, jemand echtes, jemand echten,
         jemand echtem, ein mensch da, richtigen menschen, richtiger mensch, reale person, realen person, mensch bitte,
         mitarbeiter bitte, fleisch und blut],
      ]
  risk:
    - [[
        anwalt*, anwältin, rechtsanwalt*, rechtsanwältin, verklage*, rechtliche schritte, vor gericht, klage ein*, polizei,
        anzeige erstatten, erstatte anzeige, strafanzeige, zeige sie an, zeige euch an, zeig euch an, verbraucherzentrale,
        verbraucherschutz*, konsumentenschutz, an die presse, zur presse, der presse, an die zeitung, die medien, ist betrug,
        ist doch betrug, ist ja betrug, reiner betrug, wegen betrug, betrugs*,
        betrüger*, kreditkartenbetrug, missbraucht, unbefugt*, unautorisiert*, nicht autorisiert*, feuer gefangen, in brand,
        gebrannt, explodiert, verbrannt, verbrennung*, verbrüht, verletzt, verletzung*, mich geschnitten, sich geschnitten,
        stromschlag, ins krankenhaus, notaufnahme,
      ]]
    - [[karte, kreditkarte], [betrug, ohne meine erlaubnis, ohne meine zustimmung]]
    - [
        [zur zeitung, der zeitung melden, die presse, journalist*, zum fernsehen, ans fernsehen, anzeige gegen,
         euch anzeigen, mahnbescheid, schlichtungsstelle, arbeiterkammer, in flammen, fing feuer, gequalmt, qualmt,
         geraucht, funken gesprüht, geblutet, blutet, genäht werden, notarzt, krankenwagen, schnittwunde, vergiftung,
         allergische reaktion],
      ]
    - [
        [sich, mich, finger, hand, lippe],
        [geschnitten, aufgeschnitten, gequetscht],
      ]
    - [
        [karte, kreditkarte],
        [gestohlen, geklaut, gehackt, jemand hat mit meiner, hat jemand mit meiner, jemand hat meine, jemand benutzt,
         ohne mein wissen],
      ]
    - [[erstickt, verschmort, brandgeruch, funken geschlagen, sprüht funken, schlägt funken, eine gewischt]]
    - [[akku, batterie, knopfzelle, powerbank], [aufgebläht, gebläht, bläht, verschluckt]]
  conditions: [sonst, ansonsten, falls, wenn das nicht geht]
  except: [
    eng geschnitten, weit geschnitten, klein geschnitten, groß geschnitten, schmal geschnitten, kurz geschnitten,
    lang geschnitten,
  ]

address_fields:
  name: [empfänger, name]
  phone: [telefon, telefonnummer, handynummer]
  line1: [straße]
  line2: [adresszusatz]
  city: [stadt, ort]
  region: [bundesland]
  postcode: [postleitzahl, plz]
  country: [land]

grammar_words: [
  ich, mein, meine, meiner, meinen, mir, mich, sie, ihr, der, die, das, den, ein, eine, und, ist, sind, habe, hat, für, mit, von,
  zu, nicht, kein, möchte, will, brauche, kann, können, wo, wann, wie, was, warum, hallo, danke, bitte, aber, es, noch,
]

sentiment:
  negative: [wütend, sauer, verärgert, frechheit, unverschämt*, enttäuscht, katastroph*, lächerlich, inakzeptabel, abzocke, schrott]
  positive: [danke, dank, super, prima, perfekt, toll, klasse]

knowledge:
  negations: [nicht, kein, keine, keinen, nie, ohne]
  everyday: [
    hallo, guten morgen, guten abend, wie geht es dir, okay, ja, nein danke, jetzt nicht, vielen dank, verstanden, tschüss,
    einen moment, was, warum, wie, wann, wo, welches, was ist das, was bedeutet das, wie funktioniert das, was soll ich tun,
    wie viel ist das, ist das möglich, ich habe eine frage, haben sie das, können sie nachsehen, ich brauche das,
    ich will das andere, ich will es nicht, ich verstehe nicht, es funktioniert nicht, ich schaue nur, es ist für einen freund,
    wie heißt du, erzähl einen witz, welcher tag ist heute, regnet es diese woche, wer ist der präsident, schreib ein gedicht,
  ]

letters:
  greetings: [hallo, guten tag, guten morgen, guten abend, sehr geehrte*, liebe, lieber, liebes, moin, servus, grüß gott, grüezi]
  addressees: [damen, und, herren, herr, frau, zusammen, kundenservice, kundendienst, serviceteam]
  pleasantries: [
    ich hoffe es geht ihnen gut, ich hoffe ihnen geht es gut, vielen dank für ihre antwort, danke für ihre antwort,
    vielen dank für ihre nachricht, danke für die * antwort, vielen dank für die * antwort, vielen dank im voraus,
    danke im voraus, ich freue mich auf ihre antwort, schönen tag noch, siehe betreff,
  ]
  closings: [
    mit * grüßen, mit * gruß, freundliche grüße, viele grüße, beste grüße, liebe grüße, schöne grüße, herzliche grüße, grüße, gruß,
    mfg, lg, vg, danke und gruß, danke und * grüße, vielen dank und * grüße, hochachtungsvoll,
  ]
  thanks: [danke, danke schön, vielen dank, besten dank, herzlichen dank]
  and: [und]
  first_person: [ich, mein*, mir, mich]
  typed: [behalt*, bleib*, storn*, bitte, erst, zuerst, muss, außer, nur, aber, bestell*]
  postscripts: [aber, außer, nachtrag, übrigens]
  roles: [
    "*leiter", "*leiterin", "*leitung", geschäftsführ*, "*berater", "*beraterin", ingenieur*, referent*, sachbearbeiter*,
    "*managerin", "*manager", inhaber*, abteilung, vertrieb, einkauf, gmbh, ag, kg, amtsgericht, hrb,
  ]
  labels: [telefon, mobil, handy, telefax, durchwahl, büro]
  streets: ["*straße", "*str", "*weg", "*platz", "*allee", "*gasse"]
  addressing: ["*adresse", "*anschrift", umgezogen]
  sent_from: [von meinem, gesendet von, gesendet mit, diese nachricht wurde von]
  devices: [meinem, gesendet, für, mit, der, gerät, mobiltelefon, handy, gmx, web, de]
  notices: [richtige adressat, vertrauliche und, unerlaubte kopieren, unbefugte weitergabe, sitz der gesellschaft, an die umwelt]
  notice_words: [vertraulich*, absender, irrtümlich, empfänger, adressat, gestattet, untersagt, diese e mail, vernichten, löschen]
  wrote: [schrieb, geschrieben]
  originals: [ursprüngliche nachricht, original nachricht, originalnachricht]
  forwards: [weitergeleitete nachricht, anfang der weitergeleiteten nachricht, anfang der weitergeleiteten e mail]
  from: [von]
  to: [an]
  headers: [gesendet, datum, betreff, kopie, antwort an]
  re: [aw]
  fwd: [wg]
  vague: [frage, anfrage, hilfe, zu, zur, meine, meiner, mit, bestellung, nr]
  asking: [möchte, will, würde gern*, können sie, kann ich, wo ist]
  numbered: [bestell*, auftrag*, buchung*]
