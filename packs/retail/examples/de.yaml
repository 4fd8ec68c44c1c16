# What customers say in German. All of it is model-written and model-labelled.

flows:
  cancel_order:
    verbs: [
      stornieren, storniere, Stornierung, Storno, abbestellen, annullieren,
    ]
    examples: [
      Bestellung stornieren, ich möchte meine Bestellung stornieren, bitte stornieren, Storno,
      "storniere Bestellung #W5521873", stornieren Sie bitte 40918266, kannst du den Toaster stornieren,
      wie kann ich meinen Auftrag stornieren, "aus Versehen bestellt, bitte rückgängig machen",
      "hab doppelt bestellt, eine kann weg", ich will die Bestellung nicht mehr, bitte gar nicht erst losschicken,
      "mein Sohn hat das bestellt, bitte annullieren", "woanders billiger gefunden, storniert das bitte",
      bestelung stonieren, ich moechte den Kauf rueckgaengig machen, Auftrag löschen,
      stoppen Sie die Bestellung vor dem Versand, die Lampe bitte abbestellen, ich trete vom Kauf zurück,
      hiermit storniere ich meinen Auftrag von gestern, "dauert mir zu lange, ich storniere",
      "falls noch nicht verschickt, bitte stornieren", kann man das noch canceln, beide Bestellungen stornieren,
      "der Storno-Button geht nicht, machen Sie das bitte", "habs mir anders überlegt, schickt das Regal nicht",
      ich bitte um Stornierung, Bestellung abbrechen, die Tastatur auch stornieren,
      ich möchte meine Bestellung zurückziehen, nehmt den ganzen Auftrag raus,
    ]
  change_address:
    verbs: [
      Adresse ändern, Lieferadresse ändern, ändern, umleiten,
    ]
    examples: [
      Lieferadresse ändern, ich möchte meine Lieferadresse ändern, falsche Adresse angegeben, Adresse ändern bitte,
      adresse aendern, die Hausnummer stimmt nicht, hab mich bei der PLZ vertippt,
      "bitte an Lindenstraße 14, 50674 Köln schicken", könnt ihr das Paket ins Büro liefern,
      "ich bin umgezogen, die Bestellung geht an die alte Wohnung", "Anschrift für Bestellung #W6610452 korrigieren",
      Paket umleiten, schickt es lieber zu meinen Eltern, bitte woandershin liefern, wie ändere ich die Versandadresse,
      da steht noch meine alte Anschrift auf der Bestellung, lieferadrese ist falsch,
      kann die Lampe an eine Packstation gehen, neue Adresse für die Bestellung,
      "Adresszusatz vergessen, bitte ergänzen", der Straßenname ist falsch geschrieben,
      bitte an meine Standardadresse liefern, gleiche Adresse wie bei der anderen Bestellung nehmen,
      Empfänger der Lieferung ändern, das soll nach Hamburg statt nach Berlin, Zustelladresse anpassen,
      "ich bin dann nicht da, bitte zu meiner Schwester schicken", mein Paket geht an den falschen Ort,
      ändern Sie bitte die Adresse von 55120987, hab aus versehen die adresse meiner ex genommen, Adressänderung,
      an andere Anschrift senden,
    ]
  change_default_address:
    verbs: [
      Standardadresse ändern,
    ]
    examples: [
      Standardadresse ändern, ich möchte die Adresse in meinem Konto ändern, neue Standardadresse hinterlegen,
      Adresse im Profil aktualisieren, meine gespeicherte Adresse ist veraltet,
      diese Adresse für alle künftigen Bestellungen nehmen, bitte die hinterlegte Anschrift ändern,
      standardadresse aendern, im Kundenkonto steht noch die alte Adresse, macht das zu meiner Hauptadresse,
      Stammadresse anpassen, ab jetzt immer an die neue Adresse liefern,
      "setzen Sie meine Standardadresse auf Ringstraße 3, 1010 Wien", Adresse in meinem Account updaten,
      Anschrift dauerhaft ändern,
    ]
  complaint:
    examples: [
      ich möchte mich beschweren, Beschwerde, wo kann ich eine Beschwerde einreichen, ich schalte meinen Anwalt ein,
      ich verlange Schadenersatz, das ist Betrug, "Ihr Mitarbeiter war unverschämt, das will ich melden",
      mein Konto wurde gehackt, "das habe ich nie bestellt, das war jemand anderes", ich gehe zur Verbraucherzentrale,
      euer Ladegerät hat Feuer gefangen, ich beschwere mich offiziell über Ihren Service,
    ]
  exchange:
    verbs: [
      umtauschen, tauschen, Umtausch, austauschen, ersetzen,
    ]
    examples: [
      Umtausch, ich möchte etwas umtauschen, bitte umtauschen, ich brauche eine andere Größe,
      "die Schuhe sind zu klein, bitte eine Nummer größer", kann ich die Jacke gegen XL tauschen,
      "Umtausch für Bestellung #W7731056", lieber in Blau statt in Schwarz,
      "falsche Farbe bestellt, ich hätte gern weiß", tauscht mir bitte die Tastatur gegen eine mit braunen Schaltern,
      andere groesse bitte, "ich will kein Geld zurück, sondern Ersatz", bitte gegen ein neues Gerät austauschen,
      wie tausche ich meine Jeans um, "das Shirt ist zu groß, schickt mir M", eine der beiden Tassen gegen rot tauschen,
      hab das falsche Modell gewählt und will das andere, umtaushen bitte,
      kann ich stattdessen die 256 GB Version haben, Größe auf S ändern, ich hätte die Lampe lieber in Silber,
      Farbe in meiner Bestellung ändern, ich brauche eine Ersatzlieferung, "gleiche Hose, nur länger",
      beide gegen L umtauschen, den Rucksack bitte in oliv statt grau, ich möchte eine andere Ausführung der Kopfhörer,
      "passt nicht, geht eine andere Größe", Maus gegen eine mit Kabel tauschen, ich würde gern die Variante wechseln,
      der Pulli müsste Größe 40 sein, ersetzen Sie bitte den Wasserkocher,
    ]
  human:
    examples: [
      Mitarbeiter, ich möchte mit einem Menschen sprechen, verbinden Sie mich mit dem Kundenservice, echte Person bitte,
      ich will keinen Bot, kann ich mit jemandem reden, bitte um Rückruf, holen Sie Ihren Vorgesetzten,
      ist ein Berater frei, gib mir einen Mitarbeiter, an den Support weiterleiten, kann jemand vom Team übernehmen,
    ]
  refund:
    verbs: [
      erstatten, Erstattung, zurückgeben, zurückschicken, zurücksenden, retournieren, Rückgabe, Retoure, zurückzahlen,
      zurückerstatten, Rückerstattung,
    ]
    examples: [
      ich möchte eine Erstattung, Geld zurück, ich will mein Geld zurück, Retoure, Retoure anmelden,
      ich möchte das zurückgeben, den Toaster zurückschicken, "Rückgabe für Bestellung #W8841067",
      bitte erstatten Sie mir den Kaufpreis, "die Flasche ist undicht, ich will sie zurückgeben",
      "kam kaputt an, bitte Geld zurück", ich moechte die Schuhe zuruecksenden, "gefällt mir nicht, geht zurück",
      wie schicke ich das Kleid von gestern zurück, Rückerstattung beantragen, ich möchte einen Artikel retournieren,
      eine der zwei Tassen erstatten, alles aus der Bestellung zurückgeben, nehmen Sie die Lampe bitte zurück,
      retuore bitte, ich möchte die erhaltene Ware widerrufen, Rücksendung starten,
      "die Jeans passt nicht, ich schicke sie zurück", ich will den Lautsprecher nicht behalten,
      überweist mir den Betrag zurück, die Socken auch zurück, ich hätte gern eine Rückzahlung, dann eben erstatten,
      "Gerät defekt, ich verlange die volle Erstattung", "kann ich die Kopfhörer zurückgeben, die ich gekauft habe",
      ich möchte sie zurückgeben, ich möchte meine Bestellung zurückschicken, Artikel gegen Erstattung zurückgeben,
    ]
  refund_status:
    examples: [
      wo bleibt meine Erstattung, Status meiner Rückerstattung, ich warte immer noch auf mein Geld,
      wurde meine Erstattung schon veranlasst, Erstattungsstatus,
      hab das Paket letzte Woche zurückgeschickt und noch kein Geld, ist meine Retoure angekommen,
      die Gutschrift ist noch nicht auf dem Konto, wo ist mein geld, wurde der Toaster schon erstattet,
      Stand meiner Retoure, gibt es Neues zu meiner Rückzahlung, rueckerstattung noch nicht erhalten,
      "ich habe storniert, aber das Geld fehlt noch", wie viel wurde mir erstattet,
      "ist die Erstattung für #W1234567 durch", meine Rücksendung wurde noch nicht bearbeitet,
      bitte prüfen Sie meine Erstattung, habt ihr schon zurücküberwiesen, die versprochene Erstattung kam nie an,
      wann kommt meine Erstattung für die Lampe, auf PayPal ist noch nichts zurückgekommen,
      wurde meine Erstattung genehmigt, was ist aus meiner Rückgabe geworden, seit zwei Wochen keine Rückzahlung,
    ]
  track_order:
    verbs: [
      verfolgen, nachverfolgen,
    ]
    examples: [
      wo ist meine Bestellung, wo bleibt mein Paket, Sendungsverfolgung, Bestellstatus, "Status von #W3161089",
      wurde meine Bestellung schon verschickt, wann kommt mein Paket, wo ist meine Schreibtischlampe,
      ich brauche die Sendungsnummer, ist die Tastatur schon unterwegs, mein Paket ist noch nicht da,
      ich warte seit Montag auf meine Lieferung, wo isn mein zeug, bestelung verfolgen, wann wird mein Stuhl geliefert,
      gibt es Neuigkeiten zu meinem Auftrag, ist das schon raus, Tracking-Link bitte, meine Lieferung verspätet sich,
      wie ist der Stand meiner Bestellung, wann geht mein Teppich in den Versand, kommt meine Bestellung heute noch,
      ich habe noch nichts bekommen, Lieferstatus pruefen, "können Sie nachsehen, wo die Sendung steckt",
      was hat meine letzte Bestellung gekostet, an welche Adresse geht meine Bestellung,
      welche Lieferadresse steht auf meinem Auftrag, wo bleiben meine Schuhe, hat das Paket das Lager verlassen,
      was ist mit Bestellung 8820173, voraussichtlicher Liefertermin meiner Bestellung,
    ]

chat:
  greeting:
    examples: [
      hallo, guten Tag, moin zusammen, servus, "hallo, ist jemand da",
    ]
  thanks:
    examples: [
      danke, vielen Dank für die Hilfe, "super, dankeschön", "Paket ist da, alles bestens", das hat geholfen,
    ]
  bye:
    examples: [
      tschüss, auf Wiedersehen, schönen Tag noch, bis dann, ich schaue mich weiter um,
    ]
  identity:
    examples: [
      bist du ein Bot, spreche ich mit einer Maschine, wer bist du, sind Sie eine KI, wie heißt du,
    ]
  busy:
    examples: [
      viel los bei euch, hat das Lager viel zu tun, viele Bestellungen diese Woche, ihr habt bestimmt Stress,
      wie läuft das Geschäft,
    ]
  other:
    examples: [
      schönes Logo, erzähl einen Witz, wie wird das Wetter, haha, wer hat gestern gewonnen,
    ]

slots:
  reason:
    examples: [
      ist undicht, kam kaputt an, passt nicht, zu klein, gefällt mir nicht, versehentlich bestellt, nicht mehr benötigt,
      defekt, nicht wie beschrieben, woanders günstiger, schlechte Qualität, die Flasche ist undicht,
    ]

questions: [
  wie sind eure Rückgabebedingungen, wie lange kann ich etwas zurückgeben, wer zahlt den Rückversand,
  ist die Retoure kostenlos, wie lange dauert eine Erstattung normalerweise, kostet eine Stornierung etwas,
  bis wann kann man stornieren, bietet ihr Umtausch an, kostet eine Adressänderung extra,
  kann man geöffnete Ware zurückgeben, wie lange dauert der Versand, liefert ihr nach Österreich,
  wie hoch sind die Versandkosten, mit welchem Paketdienst versendet ihr, kann ich mit PayPal zahlen,
  ich brauche eine Rechnung, wie lange gilt die Garantie, mein Gutschein funktioniert nicht, gibt es das auch in Blau,
  ich suche Laufschuhe, Newsletter abbestellen, ich möchte mein Konto löschen, E-Mail-Adresse ändern,
  Passwort vergessen, wann habt ihr geöffnet, ich möchte etwas bestellen,
]

remarks: [
  bitte nicht stornieren, ich will keine Erstattung, ich möchte nichts umtauschen, die Adresse nicht ändern,
  das ist keine Beschwerde, meine letzte Retoure lief problemlos, "meine Frau meinte, ich soll es zurückschicken",
  ich hätte fast storniert, die Lampe behalte ich, es ist ein Geschenk, die von gestern, ich bin Stammkunde,
  kurze Frage, ich weiß die Bestellnummer nicht, der Rest ist in Ordnung,
]

banned:
  - [
      [gefälschte Bewertung, gefälschte Bewertungen, Fake-Bewertung, Fake-Bewertungen, gekaufte Bewertungen,
       gefälschte Rechnung, Scheinrechnung, fakebewertung*, fake rezension*, fake rechnung*, fakerechnung*,
       gefälligkeitsrechnung*, bewertungen kaufen, rezensionen kaufen, bezahlte bewertung*, bezahlte rezension*,
       sterne kaufen],
    ]
  - [
      [bewertung*, rezension*, review*],
      [gefälscht*, fälsch, fälschen, fake, erfunden*, erfinde*, fingiert*, gegen geld, gegen bezahlung,
       gegen gutschein],
    ]
  - [
      [zahlt ihr, zahlen sie, bezahlt ihr, bezahlen sie, zahlst du, ich zahle, zahle euch, geld für, verkauft ihr,
       verkaufe],
      [bewertung*, rezension*, sternebewertung*],
    ]
  - [
      [rechnung, quittung, beleg],
      [fälschen, gefälschte, fingiert*, frisier*, rückdatier*, höher ausstellen, mehr draufschreiben],
    ]
  - [
      [rechnung, quittung, beleg],
      [höheren betrag, höherem betrag, höheren preis, höherem preis, höhere summe, nie gekauft],
      [ausstellen, schreiben, machen, brauche, bekommen],
    ]

synonyms:
  - [order, Bestellung, Auftrag, Paket, Sendung]
  - [pending, noch nicht versandt, noch nicht verschickt]
  - [shipped, unterwegs, versandt, verschickt]
  - [delivered, zugestellt, geliefert]
  - [cancelled, storniert]
  - [keyboard, Tastatur, Tastaturen]
  - [mouse, Maus]
  - [headphones, Kopfhörer]
  - [lamp, Lampe, Schreibtischlampe]
  - [bottle, Flasche, Trinkflasche]
  - [kettle, Wasserkocher]
  - [backpack, Rucksack]
  - [jacket, Jacke]
  - [shoes, Schuhe]
  - [wireless, kabellos]
