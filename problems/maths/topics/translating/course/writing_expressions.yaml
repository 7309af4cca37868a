name: Writing expressions from words
strand: Algebra
grade: 6
standard: 6.EE.A.2a, 6.EE.B.6
needs: [evaluating_expressions]

notes:
  words_to_symbols:
    title: words into symbols
    definition: >-
      A letter stands for the unknown number, and words like sum, difference, product and quotient name the operation.
    example: The sum of a number and 9 is n + 9.
    check_question: Which operation does the word product mean?
    check_answer: multiply
    asking:
      en:
        words: translate; in symbols; write an expression
        asks: how do I turn words into math; how do I write an expression; what letter do I use for a number
      es:
        words: traducir; lenguaje algebraico
        asks: cómo paso las palabras a símbolos; cómo escribo una expresión
  less_than_order:
    title: the order in “less than”
    definition: “Less than” takes the first amount away from the second, so you write them the other way around.
    example: 3 less than 10 is 10 - 3, so 3 less than n is n - 3.
    check_question: What is 4 less than 15?
    check_answer: "11"
    asking:
      en:
        words: subtracted from; fewer than
        asks: why does less than switch the order; why do I write it backwards; why does the letter go first
      es:
        words: restado de
        asks: por qué se escribe al revés; por qué menos que cambia el orden
  twice_word:
    title: twice and triple
    definition: Twice means multiply by 2, and triple means multiply by 3.
    example: Twice 8 is 16, and twice n is 2n.
    check_question: What is twice 9?
    check_answer: "18"
    asking:
      en:
        words: twice; triple; thrice
        asks: what does twice a number mean
      es:
        words: el doble; el triple
        asks: qué significa el doble de un número
  consecutive:
    title: consecutive numbers
    definition: Consecutive numbers follow one after another, with none left out.
    example: 61, 62 and 63 are consecutive, and 71, 73 and 75 are consecutive odd numbers.
    check_question: Which consecutive number comes after 89?
    check_answer: "90"
    asking:
      en:
        words: consecutive
        asks: what does consecutive mean; how do you write consecutive numbers
      es:
        words: consecutivo; consecutivos
        asks: qué son números consecutivos

drills:
  write_more_than:
    level: 1
    text: Write an expression for {a} more than x.
    calculation: x + {a}
    numbers: "a: 2 to 99"
    notation: written
  write_product:
    level: 1
    text: Write an expression for the product of {a} and x.
    calculation: "{a}x"
    numbers: "a: 2 to 60"
    notation: written
  write_less_than:
    level: 1
    text: Write an expression for {a} less than x.
    calculation: x - {a}
    numbers: "a: 2 to 99"
    notation: written
  write_two_operations:
    level: 2
    text: Write an expression for {b} less than {a} times x.
    calculation: "{a}x - {b}"
    numbers: "a: 3 to 12; b: 2 to 20"
    conditions: a ≠ b
    notation: written
  write_ticket_cost:
    level: 2
    text: Tickets cost ${a} each, and there is one fee of ${b}. Write an expression for the cost of x tickets.
    calculation: "{a}x + {b}"
    numbers: "a: 4 to 15; b: 2 to 9"
    conditions: a ≠ b
    notation: written
  write_times_a_sum:
    level: 3
    text: Write an expression for {a} times the sum of x and {b}.
    calculation: "{a}(x + {b})"
    numbers: "a: 3 to 12; b: 2 to 20"
    conditions: a ≠ b
    notation: written
  write_money_left:
    level: 3
    text: Ravi has ${b} and spends ${a} each day. Write an expression for the money he has left after x days.
    calculation: "{b} - {a}x"
    numbers: "a: 2 to 7; b: 60 to 200 by 5"
    notation: written
