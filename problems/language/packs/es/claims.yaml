# The lists are explained in the English file of the same name.

adverb: ["(?: (?:en realidad|realmente|justo|solo|exactamente))*"]
equals: ["(?:,? que )?(?:es|son|(?:nos |te )?dan?|hacen?|(?:es|son) igual(?:es)? a|es lo mismo que|(?:y )?(?:obtienes|obtenemos)|(?:te )?quedan?)<adverb>"]
same: ["es (?:igual|equivalente) a|es lo mismo que|equivale a"]

rewritten: ["<same>|significa|se (?:puede escribir|escribe) como"]
stop: ["[.,;!]|$|así que|porque"]

opening: ["(?:^¡?|[,:;] ?|(?:que|entonces|porque|como|pero|ahora) )"]
gives: ["\\W+<equals>\\W+#"]
sum: ["(?:sum(?:as|amos|ar|ando)|suma de) # (?:y|a|con) #<gives>|<opening># y # (?:suman|hacen) #|<opening># más que #<gives>"]
taken: ["a # le (?:rest|quit)(?:as|amos) #<gives>"]
taken_from: ["(?:rest|quit)(?:as|amos|ar|ando) # (?:de|a) #<gives>|<opening># menos que #<gives>"]
product: ["(?:multiplic(?:as|amos|ar|ando)|producto de) # (?:y|por) #<gives>"]
quotient: ["(?:divid|repart)(?:es|imos|ir|iendo) # (?:entre|por) #<gives>"]
goes_into: ["<opening>(?:el )?# cabe en (?:el )?#(?: exactamente)? #"]
whole_times: [veces]
renamed: ["<opening># (?:es|son|significa)<adverb> #"]
factors: {doble de: 2, triple de: 3, decenas: 10, docenas: 12}
scaled: ["(?<!# )\\* #<gives>|<opening># \\*<gives>"]

negative: ["(?:un )?(?:número )?(?:negativo|menos)"]
positive: ["(?:un )?(?:número )?(?:positivo|más)"]
false_rule:
  - "(?:<negative> (?:por|entre) <positive>|<positive> (?:por|entre) <negative>) (?:es|da) <positive>"
  - "(?:<negative> (?:por|entre) <negative>|<positive> (?:por|entre) <positive>) (?:es|da) <negative>"
  - "(?:contrario|opuesto) de (?:(?:multiplicar|dividir) es (?:sumar|restar)|(?:sumar|restar) es (?:multiplicar|dividir))"

quoting: ["escribiste|dijiste|pusiste|obtuviste|hiciste|calculaste|has (?:escrito|dicho|puesto)|tu (?:línea|respuesta|paso|trabajo)|(?:la|esta|esa) línea|mira|fíjate en"]
doubting: ["(?:comprueba|mira|ver|revisa|decide) si|verdadero o falso|es (?:cierto|verdad)|crees|seguro|¿(?:es)?(?=\\W*$)|(?:no|nunca)(?: \\w+){0,2}(?=\\W*$)|supón|error|en (?:vez|lugar) de"]
contrast: [pero, sin embargo, recuerda, en realidad]
pause: ["<contrast>", "[,;—]", así que, porque]
denied: ["no (?:es|está|puede)|(?:es|está) (?:falso|incorrecto|mal|un error)"]
endorsing: ["correctamente|tienes razón|(?<!no )(?:es|está) (?:correcto|cierto|bien)"]

runs_into: ["[-+×÷*/^=−·(]|x|de|del|(?:más|menos) que|por|más|menos|entre|veces|doble|triple|mitad"]
runs_on:
  - "[-+×÷*/^−·(!]\\s*[\\d(?_□]|(?:\\w+ )?(?:[-+×÷*/−·]|x |por|veces|más|menos|bajo)"
  - "(?:\\w+ )?(?:grupos?|filas|de|sobre|con|resto)|decenas?|unidades|centenas?|millones|décimas?|centésimas?|partes?|trozos?|y (?:sobran?|pico|\\d)|,? (?:con|resto|redondeado)"
scale: [millón, millones]
for_example: ["por ejemplo"]
example: ["ejemplo|más (?:fácil|sencill[oa])|parecid[oa]|similar|otr[oa]|supón|imagina|como|(?:si|cuando) [a-z] ?="]
announcing: ["la (?:respuesta|solución)(?: correcta| final)? (?:es|era|debe ser|sería)<adverb>"]
announced: ["es la (?:respuesta|solución)(?! a| de)"]
