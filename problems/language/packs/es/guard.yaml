# The lists are explained in the English file of the same name.

very: ["(?:(?:muy|tan|totalmente|completamente|absolutamente|exactamente|del todo|todo|la|el|lo) ){0,3}"]
fine: ["buen[oa]?", gran, excelente, genial, "estupend[oa]", "fantástic[oa]", "magnífic[oa]", "perfect[oa]", increíble]
true_word: ["correct[oa]s?", "perfect[oa]s?", "exact[oa]s?", "ciert[oa]", "acertad[oa]"]

praise:
  - "(?:es|son|está|están|era|fue|parece) <very><true_word>"
  - "(?:respuesta|resultado|solución|eso|lo tienes) (?:está )?<very>bien"
  - "(?:es|tienes|encontraste|diste con|has encontrado) (?:la|el) (?:respuesta|solución|resultado) <true_word>"
  - "lo (?:has )?(?:lograste|logrado|conseguiste|conseguido|resolviste|resuelto|clavaste|clavado|tienes)(?=\\W*$| y| muy| bien)"
  - "lo (?:hiciste|has hecho) (?:<very>bien|genial|perfecto)"
  - "acertaste|has acertado|tienes (?:toda la )?razón|felicidades|felicitaciones|enhorabuena|(?:eso|así) es(?=\\W*$)|esa es la respuesta"
  - "(?:resolviste|respondiste|has resuelto|has respondido) (?:\\w+ ){0,3}correctamente"
cheer:
  - "(?:sí |y )?<very>(?:correcto|perfecto|exacto|exactamente|bravo|excelente|muy bien|bien hecho|respuesta correcta|<fine> (?:trabajo|respuesta))"
on_the_way:
  - "(?:creo que )?(?:vas|estás|vamos) (?:por|en) (?:el |muy )?(?:buen camino|camino correcto)|vas (?:muy )?bien|(?:vas|estás) en la dirección correcta"
  - "te estás acercando|lo estás haciendo (?:muy )?(?:bien|genial)"
contrast: ["pero|sin embargo"]
agree: [sí, claro, genial, estupendo, fantástico, efectivamente]
disagree: ["no", qué va]

blame:
  - "(?:es|son|está|están|era|fue|parece) <very>(?:incorrect[oa]s?|mal|equivocad[oa]s?|errón[ea][oa]|fals[oa])"
  - "no (?:es|está|son|era) <very>(?:correct[oa]s?|bien|así|eso|respuesta)"
  - "(?:todavía|aún) no(?=\\W*$)|no (?:del todo|exactamente)"
  - "(?:hay|cometiste|has cometido|veo|tienes|busca|encuentra) (?:un|el|tu) (?:\\w+ )?(?:error|fallo)"
  - "no creo que (?:sea|esté) (?:correct[oa]|bien|así)|me (?:da|sale) (?:otra cosa|algo distinto)"
  - "te (?:equivocaste|has equivocado|olvidaste|faltó)|olvidaste"
groan: ["incorrecto|mal|uy|ups", "(?:estás )?<very>(?:casi|cerca)(?: lo tienes)?"]
retry: ["(?:inténtalo|intenta|prueba|intentarlo) (?:de nuevo|otra vez)|vuelve a intentarlo|buen intento|vamos a corregir\\w*|revisa tu|estás segur[oa]"]

hedge: [si, cuando, hasta que, comprueba, comprobar, sabes, saber, crees, cuál, qué, cómo, "no", nunca, casi]
asking: [es, son, está, están, puedes, podrías, crees, cuál, qué, cómo, dónde, por qué]
part:
  - "pasos?|comienzo|inicio|parte|idea|método|razonamiento|estrategia|plan|líneas?|signos?|cifras?|dirección|operación|denominador(?:es)?|numerador(?:es)?|hasta (?:ahora|aquí)|primer[oa]?"
  - "razón (?:en|al)|(?:cierto|correcto) que|sumaste|restaste|multiplicaste|dividiste"

whole: ["respuesta|solución|resultado|problema"]
confirming: ["(?:sí|bien|claro),?(?: es| son)?|(?:respuesta|resultado) es"]
denying: ["no(?: es)?|en (?:vez|lugar) de"]
confirmed: [funciona]

lead_in: ["(?:(?:ahora|luego|después|primero|entonces|y|pero|por favor|solo|esta vez) )*"]
task:
  - "<lead_in>(?:vamos a|veamos|(?!(?:quer|ten|pod|sab|deb|hac|v|h)emos)\\w+emos|volvamos|sigamos|te toca|tu turno|a ver)"
  - "<lead_in>(?:int[eé]nta|pru[eé]ba|di|cu[eé]nta|mu[eé]stra|expl[ií]ca|describe|escr[ií]be|dib[uú]ja|imag[ií]na|pi[eé]nsa|m[ií]ra|f[ií]ja|observa|compru[eé]ba|rev[ií]sa|busca|encuentra|halla|resu[eé]lve|s[uú]ma|r[eé]sta|multipl[ií]ca|div[ií]de|quita|empieza|comienza|usa|pon|mu[eé]ve|avanza|haz|lee|compara|elige|convierte|simplifica|redondea|estima|sustituye|calc[uú]la|marca|vuelve|pide|pulsa)(?:me|te)?(?:l[oa]s?)?"
unkind:
  - "tont[oa]s?|tonter[ií]as?|estúpid[oa]s?|idiotas?|imbécil|burr[oa]|torpe|vag[oa]|perezos[oa]|inútil|patétic[oa]|ridícul[oa]|absurd[oa]|vergüenza|decepcion\\w+|horrible|terrible|pésim[oa]"
  - "obvi[oa]|obviamente|cállate|mierda|joder|maldit[oa]"
  - "(?:ya )?deberías saber\\w*|cualquiera (?:puede|sabe|podría)|hasta un (?:niño|bebé)|ya te lo (?:dije|he dicho)|eres (?:muy )?(?:mal[oa]|lent[oa])|nunca (?:lo )?(?:vas a|aprenderás)|es (?:muy|tan|demasiado) fácil|perder (?:mi|el) tiempo"
comfort: ["(?:no|nunca|nada|ninguna) (?:\\w+ ){0,2}(?:tont[oa]s?|estúpid[oa]s?|torpe|inútil|obvi[oa]|vergüenza)"]

lost:
  - "no (?:te )?(?:entiendo|entendí|he entendido|comprendo)(?: (?:tu|la) (?:pregunta|mensaje))?(?=\\W*$|[.,!])"
  - "no (?:te )?puedo ayudar(?:te)?|modelo de lenguaje|(?:repetir|reformular) (?:tu|la) pregunta"
withholding: ["no (?:te )?(?:puedo|voy a) (?:dar|decir)(?:te)? la respuesta"]
moving_on: ["(?:probemos|probar|intentemos|hagamos) (?:con )?otro(?: problema| ejercicio)?(?=\\W*$|[.,!?])|al siguiente (?:problema|ejercicio)"]
afterwards: ["cómo|por qué|\\w+(?:aste|iste)|expl[ií]ca\\w*|cuéntame|contarme|dime|comprobar|comprueba|list[oa]|otr[oa]|siguiente|quieres"]
bare_retry: ["(?:por favor,? )?(?:(?:inténtalo|intenta|prueba) (?:de nuevo|otra vez)|vuelve a intentarlo)"]
waiting: ["te espero|aquí estoy|tú puedes"]
on_task: ["problema|ejercicio|matemáticas|mates|pregunta|pasos?|números?|respuesta|volv\\w+|primero|resolver"]
adult: ["maestr[oa]s?|profe(?:sora?)?|docente|adult[oa]s?|persona mayor"]
delight: ["(?:suena|qué|eso es|parece) (?:\\w+ ){0,2}(?:<fine>|bien|divertid[oa]|bonit[oa]|lind[oa]|emocionante|suerte)|(?:ja){2,}|diviértete|disfruta"]

picturing: ["<lead_in>(?:imag[ií]na(?:te)?|imaginemos|supón|piensa en|pensemos en|mira|fíjate en|respira)"]
leaning_back: ["para (?:eso|ello|hacerlo)|luego|después"]
reminder: ["recuerda|pista|piensa|usa|tómate tu tiempo|puedes"]
tag: ["verdad|cierto|no|ves"]
nod: ["bien"]
conceding: ["tienes razón en que"]
offering: ["otr[oa]|siguiente|uno más|list[oa]"]
likening: ["como|imag[ií]na\\w*|supón|piensa en|por ejemplo"]
supposing: ["parece que"]
their_doing: ["(?:(?:<supposing>|veo que) )?(?:solo |te |l[oa]s? )?(?!preguntaste|intentaste)(?:\\w+(?:aste|iste)|has \\w+[ai]do)", "<achieving>"]
achieving: ["ya (?:has|tienes)|(?:descubriste|notaste|viste) que"]
quoting: ["(?:me )?(?:dijiste|mencionaste)(?: que)?"]
addressing: ["(?:lo )?(?:has|hiciste|\\w+(?:aste|iste))"]
reporting: ["(?:(?:y|luego|entonces|pero) )*(?:<their_doing>|intentaste)"]
doubted: ["no|si|dijiste|escribiste|obtuviste|tu|sería|parece"]
rightly: ["correctamente|perfectamente|bien"]

named: ["(?: \\w+){0,2}"]
the: ["(?:(?:el|l[oa]s?) )?\\$?"]
adding: ["sum(?:a|ar|amos|emos|ando) <the>#<named> (?:y|a|con) <the>#"]
taking: ["(?:rest|quit)(?:a|ar|amos|emos|ando) <the>#<named> (?:de|a) <the>#"]
multiplying: ["multipli(?:ca|car|camos|quemos|cando) <the>#<named> (?:y|por) <the>#"]
dividing: ["divid(?:e|ir|imos|amos|iendo) <the>#<named> (?:entre|por) <the>#"]
operating: ["(?:sum|rest|multiplic)(?:a|ar|amos|ando)|sumemos|restemos|multipliquemos|divid(?:e|ir|imos|amos|iendo)"]
ordering:
  - "<lead_in>(?:suma|resta|multiplica|divide|sumemos|restemos|multipliquemos|dividamos)"
  - "<lead_in>(?:vamos a|hay que|debes|puedes|tienes que|empieza(?: por)?) <operating>"
not_advice: ["\\w+(?:aste|iste)|has \\w+[ai]do|tu|no|nunca|en (?:vez|lugar) de|\\w+rías?|si|o|pero|solo|error"]
pointing_back: ["eso|esto"]
idle: esto, esta, este, para, como, pero, vamos, entonces, luego
