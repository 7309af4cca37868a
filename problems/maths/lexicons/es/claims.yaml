# The lists are explained in the English file of the same name.

adverb: ["(?: (?:en realidad|realmente|justo|solo|exactamente))*"]
equals: ["(?:,? que )?(?:es|son|(?:nos |te )?dan?|hacen?|(?:es|son) igual(?:es)? a|es lo mismo que|(?:y )?(?:obtienes|obtenemos)|(?:te )?quedan?)<adverb>"]
same: ["es (?:igual|equivalente) a|es lo mismo que|equivale a"]

add: ["sum(?:as|amos|ar|ando)|suma de"]
add_joint: [y, a, con]
subtract: ["(?:rest|quit)(?:as|amos|ar|ando)"]
subtract_joint: [de, a]
multiply: ["multiplic(?:as|amos|ar|ando)|producto de"]
multiply_joint: [y, por]
divide: ["divid(?:es|imos|ir|iendo)"]
divide_joint: [entre, por]
doubling: [doble de]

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
example: ["ejemplo|más (?:fácil|sencill[oa])|parecid[oa]|similar|otr[oa]|supón|imagina|como"]
announcing: ["la (?:respuesta|solución)(?: correcta| final)? (?:es|era|debe ser|sería)<adverb>"]
announced: ["es la (?:respuesta|solución)(?! a| de)"]
