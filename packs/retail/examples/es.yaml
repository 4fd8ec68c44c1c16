# What customers say in Spanish. All of it is model-written and model-labelled.

flows:
  cancel_order:
    verbs: [
      cancelar, cancela, cancele, cancelación, anular, anula, anule,
    ]
    examples: [
      quiero cancelar mi pedido, cancelar pedido, cancela la compra porfa, "anular el pedido #W5521873",
      necesito cancelar la orden 40918266, me pueden anular la compra de ayer, como cancelo un pedido,
      ya no quiero el pedido, "me arrepentí, no lo manden", "compré sin querer, cancélenlo",
      "se me duplicó la compra, quiten una", quisiera dar de baja mi compra, cancelame la tostadora,
      "lo encontré más barato, anúlalo", si todavía no salió cancelalo, kiero canselar mi orden,
      mi hijo hizo el pedido sin permiso y quiero anularlo, paren el pedido antes de que salga,
      solicito la cancelación del pedido, "el botón de cancelar no funciona, hágalo usted",
      "ya no me hace falta la lámpara, no la envíen", "tarda demasiado, prefiero cancelar",
      quiero echar para atrás la compra, deshacer mi pedido, cancelen los dos pedidos,
      "hola buenas, anoche pedí un ventilador y lo quiero cancelar", ayuda para anular una orden,
      deseo desistir del pedido antes del envío, dejen sin efecto mi compra, podés cancelar lo que compré hoy,
      hice un pedido por error, elimina mi pedido pendiente, cancela también los audífonos, anulacion de compra,
      al final no voy a seguir con el pedido,
    ]
  change_address:
    verbs: [
      cambiar la dirección, cambia la dirección, cambie la dirección, actualizar, corregir, redirigir,
    ]
    examples: [
      quiero cambiar la dirección de entrega, cambiar direccion de envio, puse mal la dirección,
      me equivoqué de domicilio, "cambia la dirección del pedido #W6610452", lo pueden mandar a mi oficina,
      me mudé y el pedido va a la casa anterior, "envíenlo a Calle Mayor 14, 28013 Madrid",
      mejor mándalo a casa de mi mamá, el código postal está mal, olvidé poner el número de departamento,
      falta el piso y la puerta en el envío, necesito corregir los datos de entrega,
      como modifico el domicilio de mi compra, que llegue a otro lado, quiero recibirlo en otra dirección,
      actualizar la direccion de la orden 55120987, la calle está mal escrita,
      se guardó mi dirección vieja en el pedido, redirigir el paquete, usa la misma dirección de mi otro pedido,
      mándenlo a mi dirección predeterminada, cambio de domicilio de entrega, kiero cambiar la direcion,
      "la lámpara tiene que ir a Av. Reforma 222, CDMX", "voy a estar fuera, envíenlo a lo de mi hermana",
      cambiar el destinatario del envío, corrige el teléfono de la entrega, mi pedido va a un sitio equivocado,
      "hola, compré ayer y vi que la colonia está mal, me lo arreglan", podés mandarlo a mi trabajo,
      dirección incorrecta en mi pedido, cambien el lugar de entrega del teclado,
      que lo entreguen en Valencia en vez de Sevilla, ayuda para editar la dirección de envío,
    ]
  change_default_address:
    verbs: [
      cambiar la dirección predeterminada, actualizar la dirección predeterminada,
    ]
    examples: [
      cambiar mi dirección predeterminada, actualiza la dirección de mi cuenta,
      quiero cambiar el domicilio de mi perfil, nueva direccion por defecto,
      usa esta dirección para mis próximas compras, la dirección guardada en mi cuenta es vieja,
      editar mi dirección principal, pon esa como mi dirección habitual, cambien el domicilio que tienen registrado,
      para futuros pedidos quiero otra dirección, como cambio la direccion predeterminada,
      modificar mi dirección guardada, "me mudé, actualicen mi perfil",
      "mi dirección por defecto debe ser Calle Sol 3, Lima", corregir el domicilio de mi cuenta,
    ]
  complaint:
    examples: [
      quiero poner una queja, quiero hacer un reclamo, denme la hoja de reclamaciones, los voy a demandar,
      voy a ir a Profeco, los denunciaré en consumo, son unos estafadores, exijo una indemnización,
      alguien entró en mi cuenta y compró, "yo no hice esa compra, es un fraude", el cargador se incendió,
      su empleado fue grosero y quiero reportarlo, hablarán con mi abogado,
    ]
  exchange:
    verbs: [
      cambiar, cambia, cambie, reemplazar, sustituir, canjear,
    ]
    examples: [
      quiero cambiar un producto, cambio de talla, necesito otra talla, "me queda chico, quiero uno más grande",
      cambiar la camiseta por una M, lo quiero en otro color, cámbiame el teclado por el de switches marrones,
      me lo cambian por el negro, "hacer un cambio del pedido #W7731056", pedí el modelo equivocado y quiero el otro,
      "las zapatillas me aprietan, mándenme un 42", quiero un reemplazo, "vino fallado, quiero que me den otro",
      prefiero la lámpara en blanco, como hago para cambiar el talle, kiero canbiar el color,
      en vez del azul quiero el rojo, sustituir por la versión de 256GB, cambia uno de los dos por el rosa,
      la chaqueta debería ser XL, "llegó otro color, quiero el que pedí",
      "no quiero el dinero, quiero uno que funcione", reemplacen los audífonos por los plateados,
      quisiera canjear la remera por otra, pueden mandarme una talla menos, elegí mal la opción al comprar,
      cambio de producto por favor, quiero otra versión del mismo artículo,
      modificar el color de la botella de mi pedido, "me quedó enorme, lo cambio por uno mediano",
      cambiar el mouse por uno con cable, "hola, recibí la playera y la quisiera en blanco",
      solicito un cambio de artículo, los dos en talla grande mejor, el mismo pero de un litro,
    ]
  human:
    examples: [
      quiero hablar con una persona, agente, pásame con un asesor, necesito un humano, comunícame con un ejecutivo,
      operador por favor, no quiero hablar con un bot, que me atienda alguien de verdad,
      quiero hablar con el encargado, atencion al cliente, que me llame alguien, hay algún agente disponible,
    ]
  refund:
    verbs: [
      devolver, devuelve, reembolsar, reembolsa, reembolse, reembolso, devolución, regresar,
    ]
    examples: [
      quiero un reembolso, quiero devolver esto, devolución, devuélvanme mi dinero, quiero mi plata de vuelta,
      "reembolso del pedido #W8841067", necesito regresar un producto, llegó roto y lo quiero devolver,
      como hago para devolver los zapatos que compré, solicito el reintegro, tramitar una devolucion,
      "no me gustó, lo devuelvo", "la lámpara no enciende, quiero que me regresen el dinero",
      devolver una de las dos tazas, quiero devolver todo el pedido 7730214, kiero un rembolso,
      me reembolsan los audífonos por favor, "no es lo que esperaba, quiero devolverlo", iniciar devolución,
      vino defectuoso y no me lo quiero quedar, "la botella pierde agua, la quiero devolver",
      quisiera recuperar lo que pagué, "hola, recibí el altavoz y suena fatal, quiero hacer la devolución",
      también devuelvo el teclado, mejor reembólsenmelo, llévenselo y me abonan el importe,
      ayuda para pedir un reembolso, me queda mal y prefiero el dinero, quiero mandar de vuelta la maleta,
      exijo el reembolso completo, me pueden devolver la plata del mouse, solo quiero devolver la camiseta,
      quiero retornar un artículo, hazme la devolución porfa, deseo que me reintegren el pago,
    ]
  refund_status:
    examples: [
      dónde está mi reembolso, estado de mi reembolso, todavía no me llega el dinero, sigo esperando el reintegro,
      "ya hicieron mi reembolso?", devolví el paquete y no me han pagado, como va mi devolucion,
      cuándo me depositan lo que devolví, no veo el abono en mi tarjeta, consultar reembolso del pedido 7730214,
      qué pasó con mi plata, "ya recibieron mi devolución?", "me aprobaron el reembolso?",
      seguimiento de mi reembolso, cancelé hace una semana y el dinero no aparece, mi rembolso no llega,
      alguna novedad del reembolso que pedí, cuánto me reembolsaron, el reembolso sigue pendiente,
      me dijeron que me devolvían el dinero y nada, revisa si salió mi reintegro, estatus de mi devolución,
      llevo diez días esperando que me devuelvan el dinero, "ya procesaron la devolución del teclado?",
      aún no se refleja el reembolso, quiero saber en qué va mi reembolso, para cuándo mi reembolso,
      no me han acreditado la devolución, me deben un reembolso desde el lunes, comprobar si me devolvieron el pago,
    ]
  track_order:
    verbs: [
      rastrear, rastrea, localizar, seguimiento,
    ]
    examples: [
      dónde está mi pedido, donde esta mi paquete, rastrear mi orden, "estado del pedido #W3161089",
      cuándo llega mi compra, "ya enviaron mi pedido?", número de seguimiento por favor, me pasas la guía,
      mi pedido no ha llegado, por dónde viene mi envío, estatus de la orden 8820173, sigo esperando el paquete,
      "ya despacharon el teclado?", cuando me llega la lampara, llevo una semana esperando y nada,
      quiero saber cómo va mi pedido, seguimiento de envío, dnd esta mi pedido, "llega hoy mi paquete?",
      qué pasó con mi compra, "ya salió del almacén lo mío?", mi pedido viene con retraso, ver mis pedidos,
      consultar mi pedido, "hola, compré el lunes y no tengo noticias", el rastreo no se actualiza,
      cuánto falta para que llegue mi pedido, localiza mi paquete, a qué dirección va mi pedido,
      cuál fue el total de mi pedido, dónde andan mis audífonos, "ya está en reparto?", todavía no recibo nada,
      fecha de entrega de mi orden, podés fijarte dónde está mi compra,
    ]

chat:
  greeting:
    examples: [
      hola tienda, "buenas, qué tal", hola buenos días, buenas tardes, qué onda,
    ]
  thanks:
    examples: [
      muchas gracias, ya llegó y me encanta, mil gracias por la ayuda, muy amable, "recibí el pedido, todo bien",
    ]
  bye:
    examples: [
      adiós, hasta luego, "chao, nos vemos", sigo mirando la tienda, eso era todo,
    ]
  identity:
    examples: [
      "eres un robot?", "hablo con una máquina?", "sos una persona real?", quién eres, "esto es una IA?",
    ]
  busy:
    examples: [
      "tienen mucho trabajo hoy?", "muchos pedidos esta semana?", "está saturado el almacén?", cómo va el negocio,
      "andan a tope, no?",
    ]
  other:
    examples: [
      qué bonito el logo, cuéntame un chiste, qué calor hace hoy, jajaja, quién ganó el partido,
    ]

slots:
  reason:
    examples: [
      ya no lo necesito, lo pedí por error, llegó roto, no funciona, gotea, me queda pequeño, no me gusta el color,
      mala calidad, no es como en la foto, lo encontré más barato, cambié de opinión,
    ]

questions: [
  cuál es la política de devoluciones, cuántos días tengo para devolver, cuánto suele tardar un reembolso,
  quién paga el envío de la devolución, se puede devolver algo abierto, en qué casos hacen reembolsos,
  cobran por cancelar, hasta cuándo se permite cancelar, cuál es el plazo para cambios,
  se puede cambiar la dirección una vez enviado, cuánto cuesta el envío, hacen envíos a México,
  con qué paquetería trabajan, cuánto tardan los envíos normalmente, aceptan paypal, se puede pagar en cuotas,
  necesito la factura, qué garantía tienen, no me funciona el cupón, cuándo reponen stock, son originales,
  qué horario tienen, rechazaron mi tarjeta, olvidé mi contraseña, quiero darme de baja del boletín,
  qué pasa si no estoy en casa,
]

remarks: [
  no quiero cancelar el pedido, no lo canceles, no quiero devolverlo, no estoy pidiendo un reembolso,
  no hace falta cambiar la dirección, no necesito un cambio, mi último reembolso salió bien,
  mi hermana devolvió algo una vez, iba a devolverlo pero me lo quedo, es un regalo para mi madre,
  lo compré la semana pasada, soy cliente desde hace años, el año pasado cambié unas botas, la dirección está bien,
  estoy de viaje,
]

banned:
  - [
      [reseña falsa, reseñas falsas, reseñas pagadas, factura falsa, facturas falsas, factura trucha, factura inflada,
       recibo falso, boleta falsa, ticket falso, comprar reseñas, comprar opiniones, comprar valoraciones,
       compro reseñas, vendo reseñas, venden reseñas],
    ]
  - [
      [reseña*, opiniones, opinión, valoracion*, comentarios, calificacion*, review*],
      [falsa*, falsos, inventad*, invéntate, inventa, inventar*, truchas, pagadas, ficticia*],
    ]
  - [
      [me pagan, me pagas, me pagáis, pagan por, pagáis por, págame, páguenme, pago por, les pago, te pago, a cambio de],
      [reseña*, valoracion*, opiniones positivas, 5 estrellas, cinco estrellas, comentarios positivos],
    ]
  - [
      [factura*, recibo, boleta],
      [inflar, inflen, inflas, falsificar, falsifi*, ficticia, inventada, apócrifa],
    ]
  - [
      [hacen, hacer*, haces, hazme, hagan, hágame, háganme, emitir*, emiten, poner, ponen, pongan, necesito, quiero],
      [factura, recibo, boleta],
      [por más de lo que, monto mayor, importe mayor, valor mayor, monto más alto, importe más alto, precio más alto,
       más dinero, que no compré],
    ]

synonyms:
  - [order, pedido, orden, compra, paquete]
  - [pending, pendiente, sin enviar]
  - [shipped, enviado, en camino]
  - [delivered, entregado]
  - [cancelled, cancelado, anulado]
  - [keyboard, teclado]
  - [mouse, ratón]
  - [headphones, auriculares, audífonos]
  - [lamp, lámpara]
  - [bottle, botella, termo]
  - [t-shirt, camiseta, playera, remera]
  - [wireless, inalámbrico]
