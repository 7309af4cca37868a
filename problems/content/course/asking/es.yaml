# How students ask for each note: the `words` it explains and questions it answers, separated by semicolons.

adding:
  words: sumar; suma; adición; total; en total; signo más; +
  asks: qué es sumar; cómo se suman los números; qué significa hallar el total
subtracting:
  words: restar; resta; sustracción; diferencia; quitar; cuántos más; cuántos quedan
  asks: qué es restar; cómo se resta; qué significa menos
place_value:
  words: valor posicional; cifra; dígito; unidades; decenas; centenas; columna
  asks: por qué hay que alinear las columnas; cuánto vale cada cifra
carrying:
  words: llevar; llevadas; me llevo una; reagrupar
  asks: por qué me llevo una; qué hago si una columna suma más de 9
borrowing:
  words: pedir prestado; prestar; resta con llevadas
  asks: qué hago si la cifra de arriba es menor que la de abajo; por qué se tacha el número de al lado
rounding:
  words: redondear; redondeo; estimar; aproximar
  asks: cómo se redondea un número; qué significa a la decena más cercana
equals_sign:
  words: signo igual; signo de igual; =
  asks: qué significa igual
greater_less:
  words: mayor que; menor que; desigualdad; <; >
  asks: hacia dónde va el signo de mayor
whole_number:
  words: número natural
  asks: cuáles son los números naturales
multiplying:
  words: multiplicar; multiplicación; producto; veces; signo por; ×; *
  asks: qué es multiplicar; cómo funciona la multiplicación
long_multiplication:
  words: multiplicación larga; productos parciales
  asks: cómo se multiplican números grandes; cómo multiplico por dos cifras
swapping_order:
  words: conmutativa; propiedad conmutativa
  asks: puedo cambiar los números de orden; importa qué número va primero
times_zero:
  words: multiplicar por cero
  asks: por qué todo por cero da cero
factor:
  words: factor; divisores; divisible
  asks: cómo encuentro los divisores de un número
multiple:
  words: múltiplo; tabla de multiplicar
  asks: qué son los múltiplos de un número
prime:
  words: primo; número primo; número compuesto
  asks: cómo sé si un número es primo
doubling:
  words: doble; duplicar; triple
  asks: qué significa que algo se duplica
area:
  words: área; superficie; metros cuadrados; área de un rectángulo
  asks: cómo se calcula el área de un rectángulo
perimeter:
  words: perímetro; perímetro de un rectángulo; perímetro de un triángulo
  asks: cómo se calcula el perímetro
dividing:
  words: dividir; división; cociente; dividido entre; repartir; partes iguales; ÷
  asks: qué es dividir; cómo funciona la división
dividend_divisor:
  words: dividendo; divisor
  asks: cómo se llama el número entre el que divides
remainder:
  words: resto; residuo; lo que sobra
  asks: qué pasa si la división no es exacta
long_division:
  words: división larga
  asks: cómo se dividen números grandes
divide_by_zero:
  words: dividir entre cero; dividir por cero; indefinido
  asks: por qué no se puede dividir entre cero
even_odd:
  words: número par; impar; par
  asks: cómo sé si un número es par
order_of_operations:
  words: orden de las operaciones; jerarquía de las operaciones; prioridad de las operaciones; papomudas; pemdas
  asks: qué se hace primero; en qué orden se hacen las operaciones; importa el orden
why_multiply_first:
  asks: >-
    por qué se multiplica antes de sumar; por qué no puedo ir de izquierda a derecha; por qué no se suma primero; por
    qué la multiplicación se hace antes
brackets:
  words: paréntesis; corchetes; ( )
  asks: para qué sirven los paréntesis; por qué los paréntesis van primero
left_to_right:
  words: de izquierda a derecha
  asks: se multiplica o se divide primero; va antes la suma o la resta
operation:
  words: operación
  asks: qué es una operación
power:
  words: exponente; potencia; base; elevado a; ^
  asks: qué es el número pequeño de arriba; qué significa el numerito
squared:
  words: al cuadrado; elevado al cuadrado; cuadrado perfecto; ²
  asks: qué significa el 2 pequeño; cómo se eleva al cuadrado
cubed:
  words: al cubo; elevado al cubo; ³
  asks: cómo se eleva al cubo
zero_power:
  words: elevado a cero; exponente cero
  asks: por qué un número elevado a cero da uno
square_root:
  words: raíz cuadrada; raíz; √
  asks: qué es lo contrario de elevar al cuadrado
simplifying:
  words: simplificar; fracción irreducible; mínima expresión; forma más simple; reducir; simplificar una fracción
  asks: cómo se simplifica una fracción; por qué se simplifican las fracciones
fraction:
  words: fracción; quebrado; raya de fracción
  asks: qué es una fracción; qué significa la raya del medio; qué significa 3/5
numerator:
  words: numerador; número de arriba
  asks: qué significa el número de arriba; qué es lo de arriba de la fracción
denominator:
  words: denominador; número de abajo
  asks: qué significa el número de abajo; qué es lo de abajo de la fracción
equivalent_fractions:
  words: fracciones equivalentes; equivalente
  asks: >-
    cómo pueden ser iguales dos fracciones distintas; por qué 2/6 es lo mismo que 1/3; por qué se multiplica arriba y
    abajo por el mismo número
gcf:
  words: máximo común divisor; divisor común; factor común; mcd
  asks: cuál es el número más grande que divide a los dos
comparing_fractions:
  words: comparar fracciones; ordenar fracciones
  asks: cómo sé qué fracción es mayor; por qué 1/8 es menor que 1/3
fraction_names:
  words: mitad; medios; un medio; cuartos; tercios; quintos; octavos; fracción unitaria
  asks: qué es un cuarto; qué es la mitad
like_fractions:
  words: fracciones homogéneas
  asks: cómo se suman fracciones con el mismo denominador; cómo se suman las fracciones; cómo se restan las fracciones
why_not_add_bottoms:
  asks: >-
    por qué no se suman los denominadores; por qué no puedo sumar los de arriba y los de abajo; por qué el de abajo se
    queda igual; por qué solo se suman los de arriba
mixed_number:
  words: número mixto; fracción mixta
  asks: por qué hay un número delante de la fracción; cómo paso un número mixto a fracción impropia
improper_fraction:
  words: fracción impropia; impropia; fracción propia
  asks: puede el de arriba ser mayor que el de abajo; cómo paso una fracción impropia a número mixto
fraction_of:
  words: fracción de una cantidad; fracción de un número
  asks: cómo se calcula la fracción de un número; por qué se divide entre el de abajo y se multiplica por el de arriba
adding_unlike:
  words: fracciones heterogéneas; distinto denominador; denominadores diferentes
  asks: cómo se suman las fracciones; qué hago si los de abajo son diferentes
common_denominator:
  words: común denominador; denominador común; mínimo común denominador
  asks: cómo encuentro el denominador común; cómo hago que los de abajo sean iguales
why_bottoms_match:
  asks: >-
    por qué los denominadores deben ser iguales; por qué hace falta un denominador común; por qué tiene que ser el mismo
    número abajo
lcm:
  words: mínimo común múltiplo; múltiplo común; mcm
  asks: cómo se calcula el mínimo común múltiplo
subtracting_fractions:
  words: restar fracciones; resta de fracciones
  asks: cómo se restan las fracciones; cómo resto fracciones con distinto denominador
multiplying_fractions:
  words: multiplicar fracciones; multiplicación de fracciones
  asks: >-
    cómo se multiplican las fracciones; hace falta denominador común para multiplicar; cómo multiplico una fracción por
    un entero
product_smaller:
  asks: por qué al multiplicar sale un número más pequeño; multiplicar no debería dar más
cancelling:
  words: cancelar; simplificar en cruz
  asks: por qué se pueden tachar números arriba y abajo
dividing_fractions:
  words: dividir fracciones; división de fracciones; invertir; voltear; multiplicar en cruz
  asks: cómo se dividen las fracciones; por qué se invierte la segunda fracción; a qué fracción le doy la vuelta
reciprocal:
  words: recíproco; fracción inversa; inverso multiplicativo
  asks: cómo se llama la fracción al revés
quotient_bigger:
  asks: por qué al dividir sale un número más grande; dividir no debería dar menos
adding_decimals:
  words: sumar decimales; restar decimales; alinear
  asks: por qué hay que alinear las comas; cómo se suman los decimales
decimal:
  words: decimal; número decimal; coma decimal; punto decimal
  asks: para qué sirve la coma; qué significan los números después de la coma
tenths_hundredths:
  words: décimas; centésimas; milésimas; cifras decimales
  asks: cómo se llaman los lugares después de la coma
trailing_zeros:
  words: ceros a la derecha
  asks: puedo poner un cero al final de un decimal; es lo mismo 1,3 que 1,30
comparing_decimals:
  words: comparar decimales; ordenar decimales
  asks: cómo sé qué decimal es mayor; por qué 0,4 es mayor que 0,25
multiplying_decimals:
  words: multiplicar decimales
  asks: dónde va la coma al multiplicar; por qué se cuentan los decimales
times_ten:
  words: multiplicar por 10; dividir entre 10; multiplicar por 100
  asks: por qué se mueve la coma; qué pasa al multiplicar por diez
dividing_decimals:
  words: dividir decimales
  asks: cómo se divide entre un decimal; por qué se mueve la coma en los dos números
repeating_decimal:
  words: decimal periódico; periódico
  asks: por qué los decimales no se acaban nunca
unit_rate:
  words: tasa unitaria; tasa; precio unitario; por cada; a ese ritmo
  asks: cómo sé cuánto cuesta uno; por qué se divide para saber cuánto es uno
speed:
  words: velocidad; rapidez; kilómetros por hora
  asks: cómo se calcula la velocidad
ratio:
  words: razón; relación; dos puntos
  asks: qué significa 2:3; una razón es lo mismo que una fracción
proportion:
  words: proporción; proporcional; razones equivalentes; escala; regla de tres
  asks: cómo funciona la escala de un mapa; por qué se multiplican las dos partes
cross_multiplying:
  words: productos cruzados; multiplicación cruzada
  asks: por qué funcionan los productos cruzados
sharing_in_ratio:
  words: reparto proporcional; repartir en una razón
  asks: por qué se suman los números de la razón
percent:
  words: porcentaje; por ciento; tanto por ciento; %
  asks: qué es un porcentaje; por qué es sobre 100
percent_decimal:
  words: porcentaje a decimal; decimal a porcentaje
  asks: cómo paso un porcentaje a decimal; cómo escribo un decimal como porcentaje
fraction_to_decimal:
  words: fracción a decimal; decimal a fracción
  asks: cómo paso una fracción a decimal; cómo escribo un decimal como fracción
fraction_to_percent:
  words: fracción a porcentaje; porcentaje a fracción
  asks: cómo paso una fracción a porcentaje; cómo escribo un porcentaje como fracción
percent_of:
  words: porcentaje de una cantidad; porcentaje de un número
  asks: cómo se calcula el porcentaje de algo; cómo saco el 10% de un número; por qué se divide entre 100
tax_and_tip:
  words: impuesto; propina; iva
  asks: el impuesto se suma al precio
percent_change:
  words: aumento porcentual; disminución porcentual; variación porcentual; cantidad inicial
  asks: cómo aumento un número en un porcentaje; por qué se divide entre la cantidad inicial
discount:
  words: descuento; rebaja; oferta; precio rebajado
  asks: el descuento se resta del precio
adding_integers:
  words: sumar enteros; sumar números negativos
  asks: >-
    cómo se suma con números negativos; voy a la izquierda o a la derecha al sumar; qué pasa si los signos son distintos
    al sumar
negative_number:
  words: negativo; número negativo; bajo cero
  asks: >-
    qué es un número negativo; hay números por debajo de cero; qué significa -4; puede haber números menores que cero
positive_number:
  words: positivo; número positivo; sobre cero
  asks: un número sin signo es positivo
integer:
  words: entero; número entero
  asks: cuáles son los números enteros
number_line:
  words: recta numérica; línea numérica; recta
  asks: cómo se usa la recta numérica; de qué lado del cero van los negativos
minus_sign:
  words: signo menos; signo negativo; guion; rayita; signo
  asks: qué significa el menos delante de un número; es lo mismo negativo que restar
opposite:
  words: opuesto; número opuesto; inverso aditivo
  asks: qué es el opuesto de un número
absolute_value:
  words: valor absoluto; distancia al cero; |
  asks: qué significan las barras alrededor de un número
zero:
  words: cero
  asks: el cero es positivo o negativo; se cuenta el cero
comparing_negatives:
  words: comparar negativos; ordenar negativos
  asks: qué número negativo es mayor; por qué -9 es menor que -4
adding_a_negative:
  words: sumar un negativo; más menos
  asks: por qué sumar un negativo es restar; qué pasa al sumar dos negativos
rose:
  words: subió; sube; subir; subido; aumentar; aumentó; ganar; ascender
  asks: subir significa sumar; qué hago si la temperatura sube
degrees:
  words: grados; celsius; centígrados; temperatura; termómetro; °; °c
  asks: qué significa el circulito; qué significa la C; la temperatura puede ser negativa
sea_level:
  words: nivel del mar; bajo el nivel del mar; altitud; profundidad
  asks: por qué bajo el agua es negativo
debt:
  words: deuda; deber dinero; saldo
  asks: cómo se puede tener dinero negativo
subtracting_integers:
  words: restar enteros
  asks: >-
    cómo se resta un número mayor a uno menor; cómo se resta a un número negativo; voy a la izquierda o a la derecha al
    restar; el resultado puede ser negativo
dropped:
  words: bajó; baja; bajar; descendió; descender; cayó; disminuir; disminuyó; pierde
  asks: bajar significa restar; qué hago si la temperatura baja
subtracting_a_negative:
  words: restar un negativo; doble negativo; dos menos; dos signos menos; menos menos
  asks: por qué menos y menos es más; por qué restar un negativo es sumar; por qué dos negativos dan positivo
negative_in_brackets:
  words: paréntesis
  asks: por qué el número negativo está entre paréntesis; qué significa (-4); para qué sirven los paréntesis
sign_rules:
  words: regla de los signos; ley de los signos; multiplicar negativos; dividir negativos
  asks: por qué más por menos es menos; qué signo tiene el resultado al multiplicar
negative_times_negative:
  words: menos por menos; negativo por negativo
  asks: por qué menos por menos es más; por qué dos negativos dan positivo
evaluating:
  words: evaluar; sustituir; reemplazar; valor numérico
  asks: qué significa cuando x = 4; cómo pongo el número en lugar de la letra
variable:
  words: variable; incógnita; letra; x; álgebra
  asks: qué significa la x; por qué hay letras en vez de números
expression:
  words: expresión; expresión algebraica
  asks: qué diferencia hay entre una expresión y una ecuación; por qué no hay signo igual
number_beside_letter:
  asks: qué significa 3x; qué significa un número pegado a una letra; por qué no hay signo de multiplicar
solving:
  words: resolver; solución; despejar; hallar x
  asks: cómo se resuelve una ecuación; qué significa dejar la x sola
equation:
  words: ecuación; ecuación lineal; ecuación de primer grado
  asks: qué es una ecuación
inverse_operation:
  words: operación inversa; operación contraria; deshacer
  asks: por qué resto si pone más; por qué pasa restando al otro lado; por qué cambia el signo al pasar al otro lado
both_sides:
  words: ambos lados; los dos lados; los dos miembros; balanza
  asks: por qué se hace lo mismo en ambos lados; por qué no puedo cambiar solo un lado
checking_solution:
  words: comprobar; verificar
  asks: cómo se comprueba una ecuación; cómo sé si mi x está bien
like_terms:
  words: términos semejantes; semejantes; reducir términos; simplificar; simplificar una expresión
  asks: qué términos se pueden juntar; cómo se simplifica una expresión
unlike_terms:
  words: términos no semejantes
  asks: por qué no puedo sumar 3x y 4; por qué no se pueden sumar letras con números
term:
  words: término
  asks: qué es un término
coefficient:
  words: coeficiente
  asks: cómo se llama el número delante de la letra; x es lo mismo que 1x
constant:
  words: constante; término independiente
  asks: cómo se llama el número sin letra
expanding:
  words: propiedad distributiva; distribuir; desarrollar; expandir; quitar paréntesis
  asks: cómo se quitan los paréntesis; por qué se multiplica todo lo de dentro
minus_before_bracket:
  words: menos delante del paréntesis
  asks: por qué cambian los signos de dentro del paréntesis
factoring:
  words: factorizar; sacar factor común
  asks: qué es lo contrario de desarrollar
two_steps:
  words: ecuación de dos pasos
  asks: qué se deshace primero; por qué se resta antes de dividir; qué número quito primero
letters_both_sides:
  words: x en ambos lados; x en los dos lados; incógnitas en ambos lados
  asks: qué hago si hay x en cada lado; cómo junto las x en un lado
