# Spanish. en.yaml explains each section.

spelling: {á: a, é: e, í: i, ì: i, ó: o, ú: u, ü: u, ñ: n}

consent:
  clear: [
    sí, sii, siii, siiii, sip, sipi, sipo, sep, simón, sisi, confirmo, confirmado, confirmar, confirma, confirme,
    lo confirmo, confírmalo, confírmelo, acepto, aceptado, aceptar, lo acepto, apruebo, aprobado, autorizo,
    autorizado, lo autorizo, afirmativo, adelante, de acuerdo, deacuerdo, estoy de acuerdo, conforme, estoy conforme,
    procede, proceda, procedan, procedé, proceder, procedamos, puede proceder, puedes proceder, pueden proceder,
    hazlo, hágalo, háganlo, hacelo, hagámoslo, hágale, dale, dale pues, dale nomás, tramítalo, tramítelo, procésalo,
    procéselo, sigue adelante, siga adelante, claro que sí, que sí, sí quiero, sí lo quiero, sí continúa,
    sí continúe, sí sigue, sí siga, sí continuar, sí así, siiiii, siiiiii, ssi, sipp, síp, sipis, sips, sisisi, zi,
    sí señor, sí por supuesto, comfirmo, confimo, confirmadísimo, asepto, de acuerdísimo, de acurdo, dacuerdo,
    adelante pues, dalee, daleee, dale que sí, dale no más, hágale pues, métele, procedé nomás,
    no hay problema adelante,
  ]
  bare: [
    ok, okay, okey, oki, okis, oka, vale, va, va que va, sale, sale y vale, venga, órale, ándale, de una, ya po,
    claro, por supuesto, desde luego, correcto, es correcto, todo correcto, exacto, exactamente, efectivamente,
    así es, eso es, eso mismo, está bien, ta bien, así está bien, está perfecto, me parece bien, me parece perfecto,
    me sirve, perfecto, listo, hecho, obvio, sin problema, claro gracias, correcto gracias, por supuesto gracias, 👍,
    👌, ✅, okk, okei, okas, okidoki, valee, valeee, sale pues, órale pues, órale va, ándale pues, va pues,
    listo pues, ya pe, sí po, sale vale, de una vez, correctísimo, está correcto, tá bueno, así mismo,
    tal cual, perfe, trato hecho, por mí bien, por mí está bien, por mí perfecto,
  ]
  thanks: [
    gracias, grax, muchas gracias, mil gracias, muchísimas gracias, muy amable, genial, estupendo, excelente, bien, muy bien,
    todo bien, todo ok, bueno, 🙏, 😊, 🙂, joya, ":)",
  ]
  relief: [ya está, ya está bien, ya funciona, ya llegó, estoy bien, eso es todo, adiós, chao, ah]
  doubt: [y si, claro claro, sí claro claro, sí sí claro, sí cómo no, sí ya, ya ya, sí seguro, sí bueno, bueno bueno, vale vale vale]
  link: [y, pues, entonces, el, la, mi, con, haz el, haz la, haga el, haga la]
  filler: [
    por favor, porfavor, porfa, porfis, xfa, x favor, por fa, pls, señor, señora, señorita, con eso, con ello,
    totalmente, porfavorr, por fabor, porfabor, xfavor, porfi, plis, plz,
  ]
  abort: [cancelar, cancela, cancele, cancélalo, anular, anula]

yes_or_if:
  si: [
    sí, por favor, porfavor, porfa, porfis, xfa, x favor, por fa, pls, gracias, grax, muchas gracias, mil gracias, claro,
    adelante, dale, vale, ok, confirmo, confirmado, acepto, correcto, exacto, perfecto, de acuerdo, por supuesto, hazlo,
    hágalo, háganlo, hacelo, proceda, procedan, quiero, señor, señora, señorita, listo,
  ]

declining:
  opens: ["no", noo*, nop, nope, nel, nah, nunca, jamás, negativo, incorrecto, para nada, ni hablar, de ninguna manera]
  leading: [ah, ay, eh, mm*, pues, bueno, mejor, perdón, que]
  closes: ["no"]
  anywhere: [
    espera, espere, esperen, espérate, un momento, un momentito, un segundo, todavía no, aún no, ahora no, mejor no,
    no estoy segur*, déjame pensar*, déjeme pensar*, lo pienso, no lo hagas, no lo haga, no confirmo, no acepto, más tarde,
  ]
  except: [no hay problema, no sé si]
  aborts: [cancel*, anul*]
  limits: [pero, aunque, salvo, excepto, solo, "no", otro, otra, también, mejor, espera, siempre que]

set_phrases:
  filler: [por favor, porfa, ok, vale, bueno, pues, ah, ya, mejor, entonces, perdón, "no", perfecto, genial, por todo, por la ayuda]
  other: [jaja, jajaja, jeje, mmm]
  greeting: [hola, holaa, buenas, buenos días, buen día, buenas tardes, buenas noches, qué tal, hay alguien]
  thanks: [gracias, muchas gracias, mil gracias, muy amable]
  bye: [adiós, chao, chau, hasta luego, eso es todo, nada más]
  identity: [eres un bot, eres un robot, eres humano, eres una persona]
  help: [ayuda, menú, opciones, qué puedes hacer]
  continue: [continuar, continúa, continúe, seguir, sigue, reintentar]
  cancel: [
    olvídalo, olvídelo, déjalo, déjelo, déjalo así, déjelo así, dejarlo, no importa, da igual, ya no, ya no quiero,
    me lo quedo, descartar,
  ]
  person: [
    humano, un humano, agente, un agente, agente humano, persona, una persona, persona real, asesor, un asesor, operador,
    operadora, representante, hablar con una persona,
  ]

list_numbers:
  around: [el, la, los, las, número, opción, y, por favor, porfa, gracias, es]
  ordinals: [[primero, primera, primer], [segundo, segunda], [tercero, tercera, tercer], [cuarto, cuarta], [quinto, quinta]]
  last: [último, última]
  endings: [º, ª]

refusals:
  abort: [cancelar, cancela, cancele, cancélalo, anular, anula]
  "no": [
    "no", nop, todavía, aún, ahora, mejor, gracias, por favor, espera, espere, un momento, un segundo, quiero, lo, hagas, haga,
    confirmo, acepto, es, correcto, incorrecto, estoy, seguro, segura, déjame, pensarlo, sí, para nada,
  ]

answers:
  "yes": [sí, claro, claro que sí, vale, ok, por supuesto, correcto]
  "no": ["no", nop, no hace falta]
  filler: [por favor, gracias]

negations:
  words: ["no", ni, nunca, jamás, tampoco, sin, nada de, ningún, ninguna, olvida*, olvide*]
  except: [si no]
  unable: [puedo, puede, podemos, pude, deja, consigo]

topics:
  person:
    - [
        [hablar, ablar, chatear, pasa, pasas, pase, pasen, pásame, páseme, pásenme, pasar*, comuníca*, comuníque*, comunicar*,
         ponme, póngame, conécta*, conectar*, transfi*, transferir*, atienda, atiende, atender*, contactar],
        [una persona, persona real, humano, humana, agente, asesor, asesora, operador, operadora, representante, supervisor*,
         encargad*, gerente, responsable, ejecutiv*, con alguien, alguien real, alguien de verdad, empleado],
      ]
    - [[quiero, necesito, prefiero, hay], [un humano, un agente, un asesor, un operador, persona real, persona de verdad, atención humana]]
    - [[agente humano, persona de carne y hueso, no quiero un bot, no quiero hablar con un bot, no quiero hablar con un robot, no quiero hablar con una máquina]]
    - [
        [sin bots, sin bot, nada de bots, nada de robots, basta de bot*, no más bot*, bot no por favor, no quiero bot*,
         no quiero un robot, harto del bot, harta del bot, alguien de verdad, alguien real, algún humano,
         alguna persona real, un ser humano, humano por favor, asesor por favor, agente por favor],
      ]
  risk:
    - [[
        abogado, abogada, abogados, denunciar*, denuncia, denuncio, denunciaré, demandar*, los demando, una demanda,
        acciones legales, vía legal, juzgado, tribunales, la policía, guardia civil, profeco, sernac, indecopi, omic, facua,
        defensa del consumidor, protección al consumidor, oficina del consumidor, oficina de consumo, hoja de reclamaciones,
        superintendencia, a la prensa, con la prensa, periodista*, a los medios, estafa, estafadores, fraude, fraudulent*,
        cargo no autorizado, cargos no autorizados, no reconozco el cargo, cargo que no reconozco, cargos que no reconozco,
        clonaron, robaron la tarjeta, robaron mi tarjeta, se incendió, un incendio, prendió fuego, echó humo, explotó,
        me quemé, me quemó, quemadura*, me corté, se cortó la mano, se cortó el dedo, descarga eléctrica, a urgencias,
        en urgencias, al hospital, se lastimó, me lastimé, intoxicación, intoxicad*,
      ]]
    - [[tarjeta], [sin mi permiso, sin permiso, sin mi autorización, sin autorización]]
    - [
        [carabineros, comisaría, fiscalía, a juicio, demandaré, defensa al consumidor, ardió, salió humo, saliendo humo,
         salieron chispas, se prendió en llamas, en llamas, estalló, electrocut*, calambrazo, le dieron puntos,
         me dieron puntos, sangrando, sangró, ambulancia, se hirió, me herí, herido, herida, se lesionó, me lesioné,
         se hizo daño, me hice daño, reacción alérgica],
      ]
    - [
        [cuento, contar*, voy a, iré, llamo, llamar*, llevar*, llevo, sacar*, saco, salir, publicar*, acudir*, avisar*],
        [periódico*, la prensa, la tele, las noticias, noticiero],
      ]
    - [
        [hijo, hija, niño, niña, bebé, nene, nena, esposo, esposa, marido, mujer, madre, mamá, padre],
        [se cortó, se quemó, se ahogó, se atragantó],
      ]
    - [
        [tarjeta],
        [alguien usó, alguien ha usado, alguien compró, usaron mi, robada, clonada, hackearon],
      ]
    - [
        [echó chispas, echa chispas, echando chispas, soltó chispas, salir humo, huele a quemado, olor a quemado,
         casi se ahoga, casi se asfixia, casi se atraganta, me dio corriente, me dio la corriente, me dio un calambre],
      ]
    - [[batería, pila], [hinchada, hinchó, inflada, infló, se tragó]]
  conditions: [si no se puede, de lo contrario, en caso de]

address_fields:
  name: [destinatario, nombre]
  phone: [teléfono, móvil, celular]
  line1: [calle]
  line2: [piso, departamento]
  city: [ciudad, localidad]
  region: [provincia, estado]
  postcode: [código postal]
  country: [país]

grammar_words: [
  yo, mi, mis, me, el, la, los, las, un, una, de, del, en, y, que, qué, es, está, por, para, con, "no", lo, se, quiero, quisiera,
  necesito, puedo, puede, dónde, donde, cuándo, cuando, cómo, cuánto, hola, gracias, favor, pero, este, esta, ya, tengo,
]

sentiment:
  negative: [furios*, enfadad*, enojad*, harto, harta, pésim*, horrible, vergüenza, inaceptable, ridículo, decepcion*, estafa*, basura]
  positive: [gracias, genial, perfecto, excelente, estupendo, encanta]

knowledge:
  negations: ["no", nunca, sin, ni]
  everyday: [
    hola, buenos días, buenas tardes, cómo estás, vale, sí, no gracias, ahora no, muchas gracias, entendido, hasta luego,
    un momento, qué, por qué, cómo, cuándo, dónde, cuál, qué es eso, qué significa eso, cómo funciona, qué debo hacer,
    cuánto es, es posible, tengo una pregunta, lo tienen, puedes revisarlo, necesito esto, quiero el otro, no lo quiero,
    no entiendo, no funciona, solo estoy mirando, es para un amigo, cómo te llamas, cuéntame un chiste, qué día es hoy,
    va a llover esta semana, quién es el presidente, escribe un poema,
  ]

letters:
  greetings: [hola, buenos días, buenas tardes, buenas noches, buenas, buen día, estimad*, querid*, muy señores míos, a quien corresponda]
  addressees: [señor, señora, señores, señoras, sr, sra, sres, o, "y", a, todos, equipo, de, atención, al, cliente, soporte]
  pleasantries: [
    espero que * bien, espero que se * bien, gracias por su respuesta, gracias por la respuesta, gracias por tu respuesta,
    gracias de antemano, muchas gracias de antemano, quedo a la espera, quedo a la espera de su respuesta, quedo atent*,
  ]
  closings: [saludos, un saludo, saludos cordiales, un cordial saludo, atentamente, cordialmente, un abrazo, gracias y un saludo, gracias y saludos]
  thanks: [gracias, muchas gracias, mil gracias]
  and: ["y"]
  first_person: [yo, mi, mis, quiero]
  typed: [pero, solo, menos, excepto, salvo, qued*, primero, antes, pedido]
  postscripts: [pd, p d, posdata, pero, excepto]
  roles: [
    gerente, directora, jefe, jefa, responsable, ingenier*, coordinador*, analista, técnic*, consultor*, abogad*, departamento,
    s l, s a, sl, sa,
  ]
  labels: [teléfono, tfno, tlf, móvil, celular, cel, correo]
  streets: [calle, avenida, av, avda, plaza, paseo, piso]
  addressing: [dirección, domicilio]
  sent_from: [enviado desde, obtener outlook]
  devices: [mi, para, teléfono, móvil, dispositivo, correo, de]
  notices: [aviso de confidencialidad, aviso legal, exclusivamente a su destinatario, no es el destinatario, antes de imprimir]
  notice_words: [confidencial*, destinatario*, remitente, por error, prohibid*, este mensaje, este correo, elimín*, privilegiada]
  wrote: [escribió]
  originals: [mensaje original]
  forwards: [mensaje reenviado, inicio del mensaje reenviado]
  from: [de]
  to: [para]
  headers: [enviado, enviado el, enviados, fecha, asunto, responder a]
  fwd: [rv]
  vague: [consulta, pregunta, ayuda, problema, solicitud, sobre, con, mi, el, del, de, pedido]
  asking: [quiero, quisiera, me gustaría, necesito, pueden, puedo]
  numbered: [pedido, reserva]
