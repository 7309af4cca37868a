homework: ["tareas?|deberes|hoja|ficha|libro"]
chatter:
  - "hola|oye|vale|bueno|por ?favor|porfa|gracias|<-|->"
  - "(?:me )?(?:puedes|podrias|podemos) (?:ayudar(?:me)?(?: con| a)?|hacer|revisar)|(?:necesito )?ayuda(?:me)?(?: con| a)?|me ayudas(?: con| a)?"
  - "como (?:se hace|hago|se)|tengo que(?: hacer)?|necesito|quiero hacer"
  - "(?:(?:es|de|es de|para|en) )?(?:mi |la |el |mis )?<homework>(?: (?:dice|es))?|(?:el )?(?:ejercicio|problema) # (?:es|dice)|dice"
  - "(?:y |pero )?no (?:lo |me )?(?:entiendo|se|sale|puedo)(?: hacerlo)?|esta bien|es correcto"
question_words: ["que|cuant[oa]s?|cual"]
their_answer: ["(?:y |pero )?(?:me (?:dio|salio|sale|da)|puse|mi respuesta es|creo que es) [#@](?: (?:en|para))?"]
asking: ["ayuda\\w*|puedes|como|cuanto es|<homework>"]
rephrased: {resolver: resuelve, calcular: calcula, simplificar: simplifica, convertir: convierte, hallar: halla, factorizar: factoriza, desarrollar: desarrolla, redondear: redondea, escribir: escribe}

practising: ["practic\\w+|repas\\w+|estudiar|ensename|(?:dame|quiero)(?=(?: \\w+){0,3} (?:problemas|ejercicios))|(?:quiero|podemos|puedo) (?:hacer|aprender|ver)"]
learning: ["examen|prueba|control|ayuda\\w* con|estamos (?:viendo|con|dando)|no entiendo|me cuestan?|se me dan? mal"]
not_a_topic: ["manana|hoy|lunes|martes|miercoles|jueves|viernes|problemas?|ejercicios?|mas|otro|nada|mates|matematicas|tengo|quiero|puedo|necesito|por favor"]

too_easy: ["(?:muy|demasiado|super) facil\\w*|ya (?:me )?lo se|ya se (?:hacer )?esto|algo mas dificil|mas dificiles|mi nivel"]

why: ["por ?que|como es que"]
the_rule: ["(?:cual (?:es|era) la|que|una|alguna|la) (?:formula|regla)(?: (?:uso|para esto|aqui))?"]
which_is_it: ["cual es (?:el|la) (?!respuesta|resultado|mayor|menor|siguiente)\\w+\\W*$"]
unit_fact: ["cuant[oa]s \\w+ (?:tiene|hay en|son) una? \\w+\\W*$"]
why_we_do: ["<why>(?! hay)"]
doubting: ["(?:(?:y|pero|entonces) )*(?:<why>|es|son|hay que)"]
about_this: ["por ?que(?: \\w+){0,6} (?:esto|eso|aqui|se (?:voltea|invierte|cambia|da la vuelta)|el \\d+|el signo|la coma)"]
comparing: ["diferencia\\w* (?:hay )?(?:entre|de)|lo mismo que"]
wondering: ["cual|que|hay|olvid\\w+|recuerdo"]
about_us: ["no me (?:dices|das|sale)|eres|soy|tan (?:dificil|aburrid\\w+)|tengo que (?:hacer|aprender) esto|mal|no$|^por ?que$"]
how_can: ["(?:pero )?¿?como"]
