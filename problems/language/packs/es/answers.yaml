# The entries are described in en/answers.yaml.
declares: >-
  respuesta, respuesta es, respuesta sería, respuesta final es, respuesta =, repuesta es, resultado, resultado es, solución,
  solución es, soluciones son, resp, rta
offers: >-
  =, →, igual, igual a, es igual a, me da, me dio, da, dan, me sale, me salió, sale, salen, salió, creo que es, creo que son,
  creo que, creo, pienso que es, será, sería, serían, serán, queda, quedan, me queda, me quedan, obtengo, obtuve, llego a,
  llegué a, llegas a, llego al, llegué al, caes en, termino en, terminé en, digo, diría, quise decir, quería decir, puse,
  elijo, escojo, me quedo con, puede ser, podría ser, debe ser, tiene que ser, qué tal, total de, opción, letra, inciso,
  a las, son las, es la, es el, sino, dudo entre, estoy entre, decido entre
links: es, son, era, eran, fue, vale, hay, tiene, tienen, cuesta, cuestan, mide, necesita
denies: >-
  no, no es, no son, no era, no da, no puede ser, no será, no sería, no creo que sea, ni, en vez de, en lugar de, nunca, ≠,
  no es la, no es el
points_at: >-
  pregunta, problema, página, número, paso, nivel, grado, curso, capítulo, lección, ejercicio, parte, unidad, tema, ＃, el, los,
  las, del, al, este, esta, ese, esa, mis, tus, cada, otro, otra, tengo, dame, necesito, espera un, intenté
operates: >-
  sumo, sumé, sumar, sumando, sumas, resto, resté, restar, restando, restas, quito, quité, quitar, multiplico, multipliqué,
  multiplicar, divido, dividí, dividir, por, entre, más, uso, usé, usar, empiezo en, empecé en, empecé con, empiezo con,
  desde, hice, hago, muevo, moví, llevo, avanzo, avancé, subo, bajo, cuento, conté, con
departs: va de, pasa de, sube de, baja de, cambio de, cambié de
arrives: a, al, hasta
hearsay: mi amigo, mi amiga, mi compañero, mi compañera, mi hermano, mi hermana, mi mamá, mi papá, mi abuela, mi abuelo, todos dicen
frames: en, para, durante, tras, a, de, hasta, después de
hedges: >-
  como, casi, unos, unas, aproximadamente, más o menos, quizá, quizás, tal vez, a lo mejor, solo, exactamente, seguro,
  obviamente, realmente, ahora, entonces, pues, eh, em, positivo, :, (, [, {, ×, $, ¿, ¡

denied: está mal, estaba mal, no es ., no funciona, no puede ser, es incorrecto, fue un error
confirmed: es la respuesta, es mi respuesta, es la solución, es el resultado, es correcto
beside_the_point: >-
  años, veces, intentos, segundo, segundos, seg, min, minuto, minutos, momento, pista, pistas, pregunta, preguntas, más,
  de ambos lados, a ambos lados, en ambos lados, de los dos lados, a cada lado, decimales, cifras
fits: cabe, cabe en
asks_whether: ¿ es
approves: correcto, bien, respuesta, solución, resultado, verdad, no
counts_tries: respuestas, resultados, estrellas
starts_remark: yo, puedo, podemos, gracias, jaja

explains: porque, por que, xq, pq, porq, ya que, puesto que, compruebo, comprobación, comprobé
leads_in: como, ya que, puesto que
asks: >-
  qué es, qué hago, qué significa, qué quiere, cómo se, cómo hago, cómo lo, cuánto es, cuál es, dónde, por qué, tengo que, hay que,
  debo, puedo, puedes, podemos, ayuda, ayúdame, explica, explícame, no entiendo, dime, para qué
resumes: así que, entonces, por lo tanto, por tanto, por eso, pero, me da, me dio, me sale, me salió, creo que, respuesta es, o sea
concludes: así que, entonces, por lo tanto, por tanto, por eso, en total, al final, finalmente, o sea, →
totals: en total
continues: luego, después, que es, que da, que son, redondeado, simplificado, simplificando, queda, quedan

corrects: >-
  no espera, espera, ups, uy, perdón, quise decir, quería decir, digo, mejor dicho, en realidad, me equivoqué, pero ahora,
  mentira, mejor, no
withdraws: no espera, espera no, me equivoqué, olvídalo, mentira, es broma
alternatives: o, u, quizá, quizás, tal vez, a lo mejor, puede ser, podría ser
undecided: no sé cuál, no me decido, dudo entre, estoy entre, una de las dos, uno de los dos
and: y, e, &
next: luego, después
or: o, u, ∪
by: por
qualities: proporcional, función, solución, divisible, equivalentes, semejantes, congruentes
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
pairs: y, a, o, con, de, por, ni
breaks: y, pero, o, entonces, porque, luego, sino

common: >-
  el, la, los, las, lo, un, una, unos, unas, yo, me, mi, tú, te, tu, él, ella, le, les, se, su, sus, es, son, era, ser, está,
  están, hay, ha, he, tiene, de, del, a, al, en, con, por, para, que, qué, q, y, e, o, u, pero, si, sí, no, ya, así, eso, esto,
  este, esta, pues, bueno, vale, ok, eh, em, mm, m, ah, oh, uy, creo, supongo, seguro, segura, estoy, sé, quizá, quizás, tal, vez, jaja,
  jeje, fácil, gracias, hola, profe, favor, ahora, solo, como, cómo, cuánto, cuánta, cuántos, cuántas, cuál, cada, muy, más, verdad,
  entonces, espera, perdón, bien, mal, obvio, claro, da, sea, listo
mathematical: >-
  respuesta, total, suma, resta, diferencia, producto, cociente, resultado, valor, número, fracción, decimal, área, perímetro,
  volumen, media, mediana, moda, rango, promedio, pendiente, ángulo, largo, ancho, altura, razón, solución, unidades,
  denominador, numerador, mcm, mcd, probabilidad, punto, ecuación, expresión, porcentaje, precio, cambio, velocidad, distancia

counts: cuántos, cuántas
labels: opción, letra, inciso, un, una, la, el
about_time: tiempo, tarda, dura, edad, segundo, segundos, s, minuto, minutos, min, hora, horas, h, día, días, semana, semanas, mes, meses, año, años
"yes": sí, sip, claro, cierto, verdadero, verdad, v, correcto, por supuesto, creo que sí, lo es
"no": no, nop, nel, falso, f, incorrecto, nunca, no lo es, creo que no, claro que no, para nada
neither: no sé, no lo sé, no entiendo, no lo entiendo, no tengo, no puedo, no espera, no gracias, no me, no estoy, no quiero, sí por favor
idioms: un par de, este problema, este ejercicio
tags: verdad, cierto
affirms: es, es un, es una
copulas: es, es un, es una
negates: no es, no es un, no es una
ordinals: {1: "la primera, el primero", 2: "la segunda, el segundo", 3: "la tercera, el tercero", 4: "la cuarta", -1: "la última, el último"}
instead_of_a_number: no hay moda, sin solución, indefinido
solutions: >-
  sin solución, no tiene solución, no hay solución, ninguna solución, ninguna, ningún valor, conjunto vacío, ∅, { }, no solution
  | infinitas soluciones, infinitas, todos los reales, todos los números reales, cualquier número, cualquier valor,
  infinitely many solutions, all real numbers
families:
  - "cuadrante i, cuadrante 1, primer cuadrante, i, 1, primero | cuadrante ii, cuadrante 2, segundo cuadrante, ii, 2, segundo
    | cuadrante iii, cuadrante 3, tercer cuadrante, iii, 3, tercero | cuadrante iv, cuadrante 4, cuarto cuadrante, iv, 4, cuarto"
  - "agudo, acute | recto, right | obtuso, obtuse | llano, straight | cóncavo, reflex"
  - "par, even | impar, odd"
  - "primo, prime | compuesto, composite"
  - "monomio, monomial | binomio, binomial | trinomio, trinomial"
  - "positivo, positiva, positive | negativo, negativa, negative | cero, zero"
  - "racional, rational | irracional, irrational"
  - "equilátero, equilateral | isósceles | escaleno, scalene"
  - "paralelas, parallel | perpendiculares, perpendicular | secantes, intersecting"
  - "complementarios, complementary | suplementarios, supplementary"
  - "izquierda, left | derecha, right | arriba, up | abajo, down"
  - "norte, north | sur, south | este, east | oeste, west"
  - "aumenta, crece, sube, increase | disminuye, decrece, baja, decrease | constante, constant"
  - "<, menor que, menor, es menor que | >, mayor que, mayor, es mayor que | =, igual, iguales, igual a | ≤ | ≥"
  - "triángulo, triangle | cuadrado, square | rectángulo, rectangle | rombo, rhombus | trapecio, trapezoid | pentágono, pentagon | hexágono, hexagon | octágono, octagon | círculo, circle"
  - "cubo, cube | esfera, sphere | cilindro, cylinder | cono, cone | pirámide, pyramid"
  - "radio, radius | diámetro, diameter | circunferencia, circumference"
  - "numerador, numerator | denominador, denominator"
  - "unidades, ones | decenas, tens | centenas, hundreds | unidades de millar, unidades de mil, millares | decenas de millar, decenas de mil | centenas de millar, centenas de mil | unidades de millón | décimas, tenths | centésimas, hundredths | milésimas | diezmilésimas"
  - "conmutativa, propiedad conmutativa | asociativa, propiedad asociativa | distributiva, propiedad distributiva | identidad, elemento neutro | inverso"
  - "sumar, suma, add | restar, resta, subtract | multiplicar, multiplicación, multiply | dividir, división, divide"
  - "expresión, expression | ecuación, equation"
  - "enero | febrero | marzo | abril | mayo | junio | julio | agosto | septiembre | octubre | noviembre | diciembre"
  - "lunes | martes | miércoles | jueves | viernes | sábado | domingo"
qualifies_next: el doble de, el triple de, la mitad de, al menos, por lo menos, como mucho, casi, el opuesto de
qualifies_last: docena, docenas, pares, o más, o menos, y pico, y algo
asks_which: cuál
stands_in: uno
glossary:
  - "perímetro | área | volumen"
  - "fracción propia, propia | fracción impropia, impropia | número mixto, mixto"
  - "diferencia | producto | cociente | dividendo | divisor | residuo, resto"
  - "coeficiente | variable | exponente | base"
  - "dominio | rango"
  - "mínimo | máximo"
  - "siempre | a veces | nunca"
  - "ganancia | pérdida"
  - "segmento | semirrecta, rayo | recta | punto"
  - "hipotenusa | cateto, catetos"
picks_one: ese uno
no_slope: indefinida, indefinido
none_offered: ninguno, ninguna, ambos, ambas
even_chance: ['(?<![\w.])(?:50(?: ?[-–/:] ?| )50|cincuenta(?: ?[-–/:] ?| )cincuenta)(?!\.\d)']

the_second: ["(?:el|la) (?:segund[oa]|de la derecha)"]
