# The entries are described in en/instructions.yaml.
forms:
  simplest: forma más simple, mínima expresión, irreducible, reduce, fracción simplificada, forma simplificada
  simplified: simplifica, simplificar, simplifique, simplificada, simplificado, términos semejantes
  decimal: como decimal, como un decimal, a decimal, en forma decimal, como número decimal, en decimal, a número decimal
  fraction: como fracción, como una fracción, a fracción, en forma de fracción, en fracción
  improper: como fracción impropia, a fracción impropia, como una fracción impropia
  mixed: como número mixto, a número mixto, como un número mixto, en número mixto
  percent: como porcentaje, como un porcentaje, a porcentaje, en porcentaje, qué porcentaje, qué tanto por ciento
  scientific: en notación científica, a notación científica
  power: como una sola potencia, como potencia, como una potencia, como una única potencia, en forma de potencia
  rounded: >-
    redondea, redondear, redondee, redondeado, redondeada, redondeando, redondéalo, aproxima, aproximar,
    cifras decimales, cifras significativas
  factored: factoriza, factorizar, factorice, factor común, factores primos
  expanded: desarrolla, desarrollar, forma desarrollada, expande, propiedad distributiva, quita los paréntesis, sin paréntesis
  slope_intercept: forma explícita, despeja y, pendiente-intersección
  exact: exacto, exacta, en términos de π, en función de π, en términos de pi
unnamed_number: un número, cierto número, dos números, traduce, escribe una expresión, escribe una ecuación
rearranges: despeja, despejar, despeje, resuelve, en términos de, en función de, fórmula
any_form: en cualquier forma, cualquier fracción equivalente, sin simplificar, no simplifiques, no hace falta simplificar
nearest: a la, a las, al, a los
nearest_in_digits: múltiplo de
rounds: cercano, cercana, próximo, próxima, decimales
places:
  -6: millón, millones, unidad de millón, unidades de millón
  -5: centena de millar, centenas de millar, centena de mil, centenas de mil
  -4: decena de millar, decenas de millar, decena de mil, decenas de mil
  -3: millar, millares, unidad de millar, unidades de millar, unidad de mil, unidades de mil
  -2: centena, centenas
  -1: decena, decenas
  0: unidad, unidades, entero, número entero, euro, dólar
  1: décima, décimas, décimo
  2: centésima, centésimas, centésimo, céntimo, centavo
  3: milésima, milésimas, milésimo
  4: diezmilésima, diezmilésimas, diezmilésimo
decimal_places: decimal, decimales, cifra decimal, cifras decimales, lugar decimal, lugares decimales
ratio: razón, razones, proporción, relación
wants_ratio: cuál es la razón, halla la razón, escribe la razón
more_or_less: mayor o menor, menor o mayor
wants_remainder:
  - '÷ ?\d+ ?= ?[?_]+ +r ?= ?[?_]+'
map_scale: cuál es la escala, halla la escala, escribe la escala
shares:
  - (?:reparte|reparten|divide|dividen)\b[^?]* en (?:la )?(?:razón|proporción)
dimensions: dimensiones
wants_image: traslada, refleja, gira, rota, imagen
about_lines: recta, eje
x_intercept: intersección con el eje x, corte con el eje x
y_intercept: intersección con el eje y, corte con el eje y, ordenada al origen, ordenada en el origen
about_circles: círculo, circular, circunferencia, cilindro, cono, esfera, radio, diámetro, π
about_roots: hipotenusa, triángulo rectángulo, raíz cuadrada, diagonal, distancia entre
about_temperature: temperatura, grados
paired_blanks:
  - ^[^_]*_+ [yo] _+[^_]*$
wants_quadrant: qué cuadrante
wants_words: cómo se, por qué, explica, define
about_means: media, promedio
quantities: área, perímetro, volumen, media, mediana, moda, rango, radio, diámetro, largo, ancho, mcd, mcm
several_quantities:
  - <quantities>(?:(?:,| y) (?:el |la |su )?<quantities>)+
how_many_solutions: cuántas soluciones, número de soluciones
counts_solutions: número de soluciones
wants_slope: la pendiente
wants_area: área
wants_volume: volumen
wants_time: qué hora
wants_duration: cuánto tiempo, cuánto dura
wants_change: cambio, variación
wants_size: cuánto debe, qué profundidad
wants_rate: tasa unitaria
about_percent: porcentaje, por ciento, tasa, en %, qué %
in_order: >-
  ordena, ordenar, orden, de menor a mayor, de mayor a menor, siguientes, sucesión, tabla, respectivamente, patrón, serie
any_order: cualquier orden, orden de las operaciones
wants_larger: mayor, más grande
wants_smaller: menor, más pequeño, más pequeña
wants_equation:
  - (?:escribe|da|halla|encuentra|plantea|traduce|cuál es|qué) ... (?:ecuaci(?:ón|ones)|fórmula|igualdad|sistema)
  - ecuación (?:de|para)
wants_unit: cuántos, cuántas, en
bare: >-
  cuánto, cuál, qué, es, son, da, vale, el, la, los, las, de, del, un, una, como, en, a, y, para, tu, su, esta, este, siguiente,
  valor, calcula, calcular, evalúa, halla, encuentra, resuelve, resolver, simplifica, desarrolla, factoriza, completamente,
  suma, resta, multiplica, divide, ecuación, expresión, inecuación, respuesta, escribe, convierte, expresa, resultado, cuando,
  si, solución, soluciones, todas, forma, fracción, operación, o
not_bare: factor de, una solución, fracción de
calculations:
  "{a} + {b}": suma de {a} y {b}, suma {a} y {b}
  "{b} - {a}": resta {a} de {b}, resta {a} a {b}
  "{a} × {b}": producto de {a} y {b}
  "{a} ÷ {b}": cociente de {a} y {b}

wants_name: quién, quiénes, cuál de, qué tienda, qué plan
wants_property: qué propiedad
wants_date: qué fecha, qué día, cuándo
counts: cuántos, cuántas
whether: di si, determina si, indica si, comprueba si
counts_times: cuántas veces
true_or_false: verdadero o falso, v o f
wants_example:
  - (?:un|otro|dos) ejemplos?|(?:halla|da|escribe|encuentra) una solución
  - (?:di|da|escribe|nombra|encuentra) (?:un|otro|dos|tres) (?:múltiplo|divisor|factor)(?:es|s)? de
  - (?:di|da|escribe|nombra|encuentra) (?:una?|dos|tres) (?:número|fracción|decimal)(?:es|s)? (?:\w+ )?(?:entre|mayor|menor)
reads_off: estima, mide, lee, aproximadamente
wants_range: entre, rango, intervalo, razón
wants_reason: explica, por qué, justifica, comprueba, redondea
another_thing:
  - y (?:luego |después )?(?:el|la|su|cuánt[oa]s?|qué|cuál|quién|halla|escribe|resuelve|como)|de cada|si (?:es así|no)
than: que
factor_in_a_word: doble, mitad, triple, docena
wants_amount: cuánto, cuánta, cuántos, cuántas, si no
two_things:
  - "[a-z]{3,},? y (?:a |al |el |la |su )*[a-z]{3,}[^.?]*[.?]?$"
wants_set: resuelve, soluciones, raíces, factores, divisores, múltiplos, cuáles, los números, dos números, dominio
wants_term: clasifica, qué tipo, qué clase
wants_sign:
  - compara|<,? (?:o )?[>=]|>,? (?:o )?[<=]|símbolo|signo
factor_pairs: pares de factores, parejas de factores
wants_missing: falta, qué número, espacio
wants_direction: describe, compara, dirección, hacia dónde, dónde, cambio porcentual, aumento o, ganancia o, sube o
about_moving: mueve, traslación, traslada, desplaza, unidades
signed: el cambio de, cambio en, la variación, cambio porcentual, número entero, altitud, saldo, posición
solves: resuelve, resolver, solución, soluciones
estimates: estima, estimación, aproximadamente cuánto, aproximadamente cuántos
several_forms:
  - (?:fracción|decimal|porcentaje|razón),? y (?:como )?(?:una? )?(?:fracción|decimal|porcentaje|razón)
  - (?:dos|tres) (?:formas|maneras|fracciones)
roman: números romanos, número romano
tosses_coins: lanza, lanzan, lanzar, cara, caras, cruz
about_coins: moneda, monedas
coins: ""

in_words: con letras, en letras, con palabras, en palabras
in_digits: con cifras, en cifras, con números, con dígitos, forma estándar
in_places: decenas y unidades
in_mixed_units:
  - (?:pies|horas|minutos|metros|kilos|kilogramos|litros) y (?:pulgadas|minutos|segundos|centímetros|gramos|mililitros)
multiplies: ["^multiplica(?! \\w+ (?:por|y))|(?:halla|calcula) el producto"]
combines: ["<multiplies>|^(?:suma|resta|desarrolla)(?! \\w+ (?:a|de|y))"]
by_place_value: forma desarrollada, notación desarrollada, forma expandida, descompón
repeated_product: multiplicación repetida, producto de factores iguales, forma desarrollada
with_denominator: con denominador, con el denominador, con numerador, mínimo común denominador, en centésimos, en décimos
with_exponents: exponente, exponentes, con potencias
positive_exponents: exponente positivo, exponentes positivos
rational_denominator: racionaliza
standard_line: forma general, forma estándar
positive_lead: a > 0, a es positivo
falling_degree: forma estándar, orden descendente, orden decreciente
with_bracket: punto-pendiente, punto pendiente, forma canónica
on_a_clock: formato de 12 horas, formato de 24 horas, reloj de 12 horas, reloj de 24 horas
unit_ratio: "razón unitaria, 1:n, n:1"
as_interval: como intervalo, como un intervalo, notación de intervalo, notación de intervalos
as_calculation: una expresión, propiedad distributiva, como suma, como una suma, como producto, como un producto

instructs: >-
  escribe, reescribe, da, expresa, indica, deja, convierte, pasa, redondea, simplifica, halla, encuentra, resuelve, calcula,
  responde, suma, resta, multiplica, divide
your_answer: tu respuesta, la respuesta, el resultado
rewrites: escribe, reescribe, expresa, convierte, pasa, simplifica, equivalente
demand_frames:
  - 'como (?:una? )?[a-z]{3,}(?: [a-z]{3,})?'
  - en (?:forma|notación|formato|base) (?:de )?[a-z0-9]+
  - (?:usando|sin) (?:usar )?(?:una? |el |la )?[a-z]{2,}
  - (?:respuesta|resultado) (?:en|con) [a-z]{2,}
no_demand: >-
  como razón, como una razón, como par ordenado, como una ecuación, sin calculadora, sin usar calculadora, usando la recta,
  usando la fórmula, usando la propiedad, equivalente
about_squares: cuadrática, parábola, vértice, trinomio, cuadrado perfecto
lists_factors: factores de, divisores de
continues: continúa, siguientes, siguen
rounds_a_given: ["^redondea(?! (?:tu|la respuesta|a|al))"]
about_chance: probabilidad, posibilidad, probable
significant: cifra significativa, cifras significativas
