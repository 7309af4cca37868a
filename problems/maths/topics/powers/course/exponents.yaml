name: Powers
strand: Number
grade: 6
standard: 6.EE.A.1
needs: [order_of_operations]
position: 160

notes:
  power:
    title: powers
    definition: In a power, the exponent tells you how many copies of the base to multiply together.
    example: 10^4 has base 10 and exponent 4, so it is 10 × 10 × 10 × 10 = 10000.
    check_question: How many sevens are multiplied together in 7^6?
    check_answer: "6"
    asking:
      en:
        words: exponent; power; base; to the power of; index; indices; ^
        asks: >-
          what does the little raised number mean; what is the tiny number in the corner; what does the little hat
          symbol mean; why isn't a power the same as times
      es:
        words: exponente; potencia; base; elevado a; ^
        asks: qué es el número pequeño de arriba; qué significa el numerito
  squared:
    title: squaring a number
    definition: Squaring a number means multiplying it by itself.
    example: 7 squared is 7 × 7 = 49, the number of tiles in a square 7 tiles wide.
    check_question: What is 10 squared?
    check_answer: "100"
    asking:
      en:
        words: squared; squaring; square number; perfect square; ²
        asks: what does the little 2 mean; how do you square a number; is squaring the same as doubling
      es:
        words: al cuadrado; elevado al cuadrado; cuadrado perfecto; ²
        asks: qué significa el 2 pequeño; cómo se eleva al cuadrado
  cubed:
    title: cubing a number
    definition: Cubing a number means multiplying three copies of it together.
    example: 10 cubed is 10 × 10 × 10 = 1000.
    check_question: What is 1 cubed?
    check_answer: "1"
    asking:
      en:
        words: cubed; cubing; cube number; ³
        asks: what does the little 3 mean; how do you cube a number
      es:
        words: al cubo; elevado al cubo; ³
        asks: cómo se eleva al cubo
  zero_power:
    title: the power of zero
    definition: Each step down in the exponent divides by the base, so any number but 0 to the power of 0 is 1.
    example: 10^1 is 10, and dividing by 10 once more gives 10^0 = 1.
    check_question: What is 7^0?
    check_answer: "1"
    asking:
      en:
        words: power of zero; zero exponent; zero power
        asks: why is anything to the power of 0 equal to 1; why is it 1 and not 0
      es:
        words: elevado a cero; exponente cero
        asks: por qué un número elevado a cero da uno

drills:
  power_square:
    level: 1
    text: What is {task}?
    calculation: "{a}^2"
    numbers: "a: 3 to 15"
  power_cube:
    level: 1
    text: What is {task}?
    calculation: "{a}^3"
    numbers: "a: 2, 3, 4, 5, 6, 10"
  power_square_plus:
    level: 1
    text: What is {task}?
    calculation: "{a}^2 + {b}"
    numbers: "a: 3 to 10; b: 2 to 20"
  power_tiles:
    level: 1
    text: A square floor is {a} tiles long on each side, and there are {b} spare tiles. How many tiles are there in all?
    calculation: "{a}^2 + {b}"
    numbers: "a: 4 to 12; b: 3 to 15"
  power_higher:
    level: 2
    text: What is {task}?
    calculation: "{a}^{n}"
    numbers: "a: 2, 3, 4, 5, 10; n: 4 to 6"
    conditions: answer < 1000001
  power_times:
    level: 2
    text: What is {task}?
    calculation: "{b} × {a}^{n}"
    numbers: "a: 2 to 9; n: 2, 3; b: 2 to 9"
    conditions: a^n < 130; a^n > 4
  power_cube_minus:
    level: 2
    text: What is {task}?
    calculation: "{a}^3 - {b}"
    numbers: "a: 3 to 6; b: 4 to 40"
    conditions: answer > 0
  power_gardens:
    level: 2
    text: A park has {b} square flower beds, each {a} meters on a side. What is their total area in square meters?
    calculation: "{b} × {a}^2"
    numbers: "a: 3 to 12; b: 2 to 8"
  power_sum:
    level: 3
    text: What is {task}?
    calculation: "{a}^3 + {b}^2"
    numbers: "a: 2 to 6; b: 3 to 12"
  power_difference:
    level: 3
    text: What is {task}?
    calculation: "{a}^2 - {b}^2"
    numbers: "a: 6 to 15; b: 3 to 12"
    conditions: answer > 0
  power_of_brackets:
    level: 3
    text: What is {task}?
    calculation: ({a} + {b})^2 - {c}
    numbers: "a: 2 to 7; b: 2 to 5; c: 3 to 15"
  power_cells:
    level: 3
    text: A dish starts with {b} cells, and their number doubles every hour. How many cells are there after {n} hours?
    calculation: "{b} × 2^{n}"
    numbers: "b: 3 to 15; n: 3 to 6"
