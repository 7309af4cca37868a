# The entries are described in en/grounding.yaml.

asked_as: qué significa {word}

question_words: porque, como, no

same:
  porque: por qué, xq, pq, por q, xk, pk, porq
  "no": sin, nunca
  sumar: adición, añadir, agregar
  restar: quitar, quito, quita, sustracción
  dividir: división
  numerador: número de arriba, números de arriba, el de arriba, los de arriba, arriba, encima
  denominador: número de abajo, números de abajo, el de abajo, los de abajo, abajo
  igual: mismo, misma, mismos, mismas, coincidir, coinciden
  mayor: grande, grandes, más grande, mayores
  menor: pequeño, pequeña, más pequeño, chico, chiquito, menores
  porcentaje: por ciento, porciento
  coma: punto, puntito, comas
  invertir: invierte, vuelta, voltear, voltea, al revés
  pasar: convertir, convierte, convierto, transformar, cambiar, cambia, vuelve, vuelven
  antes: primero, delante
  debajo: por debajo
  signo: símbolo
  cero: "0"
  uno: "1"
  dos: "2"
  tres: "3"
  diez: "10"
  cien: "100"

fillers: >-
  a, acuerdo, ahi, al, algo, amigo, aqui, asi, ayuda, bien, bueno, calcula, calcular, clase, con, cosa, cual, cuales,
  cuando, da, dan, de, debe, deben, debo, decir, del, dice, dijo, donde, e, eh, el, ella, en, entiendo, entonces, era,
  es, esa, ese, eso, esos, esta, estan, este, esto, exactamente, explica, explicame, explicar, explicas, falta, favor,
  funciona, gracias, ha, hace, hacen, hacer, hacerlo, hago, hay, hermano, hola, k, la, las, le, les, llama, llaman, lo,
  los, maestra, maestro, mama, matematicas, mates, me, mi, necesita, necesito, nos, numero, numeros, o, olvide, otra vez,
  oye, palabra, papa, para, perdon, pero, pone, por, porfa, pregunta, problema, profe, puede, pueden, puedes, puedo, pues,
  q, que, que pasa, quiere, recuerdo, respuesta, sabes, sale, se, ser, si, siempre, significa, significado, significan,
  sirve, sirven, son, su, tambien, te, tengo, tiene, tienen, tu, un, una, unos, usa, va, vale, van, y, ya, yo, no sé,
  no entiendo, no me acuerdo, no recuerdo, cómo se llama

outside: >-
  ángulo, asíntota, binario, binomio, cálculo diferencial, cilindro, circunferencia, congruente, cono, coordenada,
  coseno, cuadrática, cuadrilátero, derivada, desviación, determinante, diámetro, diferencial, dominio, esfera,
  estadística, exponente negativo, factorial, fibonacci, función, geometría, gráfica, hipotenusa, imaginario, infinito,
  integral, irracional, límite, logaritmo, matrices, matriz, mediana, moda, notación científica,
  número complejo, número real, par ordenado, parábola, paralela, pendiente, percentil, perpendicular, pi, pitágoras, polígono,
  polinomio, prisma, probabilidad, producto escalar, promedio, proporción áurea, racional, radián, radio, raíz cúbica,
  segundo grado, seno, simetría, sistema de ecuaciones, sucesión, tangente, teorema, trapecio, trigonometría, vector,
  número perfecto, vértice, volumen, área de un círculo, área de un triángulo
