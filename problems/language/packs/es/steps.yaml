# See the English file for what each list is. Accents are ignored in terms.
terms:
  direction:
    left: [izquierda, izq, isquierda, izkierda, atrás, retrocedo, retroceder, abajo, "←"]
    right: [derecha, der, dcha, adelante, avanzo, avanzar, arriba, "→"]
  sign:
    positive: [positivo, positiva, más, pos, "+"]
    negative: [negativo, negativa, menos, neg, bajo cero, "-"]
  operation:
    add: [sumar, suma, sumo, sumas, sumamos, sumando, sumarle, adición, añadir, agregar, más, "+"]
    subtract: [restar, resta, resto, restas, restamos, restando, restarle, sustracción, quitar, quito, quitando, menos, "-"]
    multiply: [multiplicar, multiplicación, multiplico, multiplica, multiplicas, multiplicamos, multiplicando, producto,
               veces, por, "×", "*", "·"]
    divide: [dividir, división, divido, divide, divides, dividimos, dividiendo, dividido, repartir, entre, "÷", "/", ":"]
    brackets: [paréntesis, parentecis, corchetes, dentro, "("]
    power: [potencia, potencias, exponente, exponentes, cuadrado, cubo, elevar, "^", "²", "³"]
    root: [raíz, raíces, raíz cuadrada, raíz cúbica, "√"]
  size:
    bigger: [mayor, más grande, grande, más, aumenta, crece, sube]
    smaller: [menor, más pequeño, más pequeña, más chico, pequeño, menos, disminuye, baja]
    same: [igual, lo mismo, el mismo, mismo, no cambia]
  rounding:
    up: [hacia arriba, arriba, sube, subir, al alza, por exceso]
    down: [hacia abajo, abajo, baja, bajar, a la baja, por defecto, igual, se queda]
  inequality_sign:
    flip: [se invierte, invierte, invertir, cambia, cambiar, se voltea, voltear, gira, al revés, la vuelta]
    stay: [se queda, igual, se mantiene, mantiene]
  fraction_part:
    numerator: [numerador, numeradores, arriba]
    denominator: [denominador, denominadores, abajo]
  parity:
    even: [par]
    odd: [impar]
  primality:
    prime: [primo]
    composite: [compuesto]
  factor_or_multiple:
    factor: [factor, factores, divisor, divisores, mcd]
    multiple: [múltiplo, múltiplos, mcm]
  rationality:
    rational: [racional]
    irrational: [irracional]
  existence:
    undefined: [indefinido, no está definido, no existe, imposible]
  property:
    commutative: [conmutativa]
    associative: [asociativa]
    distributive: [distributiva]
    identity: [identidad, neutro]
    inverse: [inverso, inversa]
  place:
    millions: [unidades de millón, millones]
    hundred_thousands: [centenas de millar, centenas de mil]
    ten_thousands: [decenas de millar, decenas de mil]
    thousands: [unidades de millar, unidades de mil, millares, miles]
    hundreds: [centenas, centena]
    tens: [decenas, decena]
    ones: [unidades, unidad]
    tenths: [décimas, décimos]
    hundredths: [centésimas, centésimos]
    thousandths: [milésimas, milésimos]
    ten_thousandths: [diezmilésimas, diezmilésimos]
  solutions:
    no_solution: [sin solución, no tiene solución, no hay solución, ninguna]
    one_solution: [una solución, solo una]
    infinitely_many: [infinitas soluciones, infinitas, todos los números reales, cualquier número]
  polynomials:
    monomial: [monomio]
    binomial: [binomio]
    trinomial: [trinomio]
  side_of_a_triangle:
    hypotenuse: [hipotenusa]
    opposite: [opuesto]
    adjacent: [adyacente, contiguo]
  ratio_of_sides:
    sine: [seno, sen]
    cosine: [coseno, cos]
    tangent: [tangente, tan, tg]
  factoring:
    unfactorable: [primo, irreducible, no se puede factorizar]
  agreement:
    "yes": [sí, si, sip, claro, verdadero, cierto]
    "no": ["no", nop, falso]

small_talk: [tan, opuesto, sí, si, sip, claro, cierto, verdadero, "no", nop, falso, por, más, igual, adelante, cambia]
idioms: [por favor, no sé, no lo sé, ni idea, no entiendo, no lo entiendo, por supuesto, da igual]
denials: ["no", nunca, ni]
changes_of_mind: [entonces, así que, espera, digo, perdón, o sea, mejor, sino]
either: [o, u]
asking: [qué, por qué, cómo, explica, explícame, cuál]
nothing: ["(?:no (?:sobra|queda) )?(?:nada|ningun[oa])"]
one_thing: ["(?:(?:luego|y|solo|es) )*una? (?!medi|terci|cuart|\\w+imo)[a-z]+"]
once: ["(?:cabe )?(?:solo )?una vez"]
twice: ["(?:cabe )?dos veces"]

of: de
places:
  6: unidades de millón
  5: centenas de millar
  4: decenas de millar
  3: unidades de millar
  2: centenas
  1: decenas
  0: unidades
  -1: décimas
  -2: centésimas
  -3: milésimas
  -4: diezmilésimas
