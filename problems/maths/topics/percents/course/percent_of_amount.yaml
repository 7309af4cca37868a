name: Finding a percent of an amount
strand: Ratio
grade: 6
standard: 6.RP.A.3c
needs: [percent_conversion, fraction_of_amount]
position: 200

notes:
  percent_of:
    title: finding a percent of an amount
    definition: To find a percent of an amount, divide by 100 to get 1%, then multiply by the percent you want.
    example: 1% of 700 is 7, so 6% of 700 is 42.
    check_question: What is 1% of 900?
    check_answer: "9"
    asking:
      en:
        words: percent of a number; percent of an amount
        asks: how do you find a percent of something; how do I work out 10% of a number; why do I divide by 100
      es:
        words: porcentaje de una cantidad; porcentaje de un número
        asks: cómo se calcula el porcentaje de algo; cómo saco el 10% de un número; por qué se divide entre 100
  tax_and_tip:
    title: taxes and tips
    definition: A sales tax or a tip is extra money, worked out as a percent of the price and paid on top of it.
    example: A 10% tip on a $60 meal is $6, so you pay $66.
    check_question: How many dollars is a 10% tax on $90?
    check_answer: "9"
    asking:
      en:
        words: tax; sales tax; tip; vat; gst
        asks: do I add the tax on; what is a tip at a restaurant
      es:
        words: impuesto; propina; iva
        asks: el impuesto se suma al precio

drills:
  percent_of_easy:
    level: 1
    text: What is {p}% of {n}?
    calculation: "{p}% × {n}"
    numbers: "p: 10, 20, 25, 50; n: 12 to 200 by 2"
    conditions: answer is whole
  percent_of_class:
    level: 1
    text: A school has {n} students, and {p}% of them ride the bus. How many students ride the bus?
    calculation: "{p}% × {n}"
    numbers: "p: 10, 20, 25, 50; n: 80 to 600 by 10"
    conditions: answer is whole
  percent_of_fives:
    level: 2
    text: What is {p}% of {n}?
    calculation: "{p}% × {n}"
    numbers: "p: 5 to 95 by 5; n: 20 to 400 by 20"
    conditions: p ≠ 50; p ≠ 10
  percent_of_seats:
    level: 2
    text: A hall has {n} seats, and {p}% of them are taken. How many seats are taken?
    calculation: "{p}% × {n}"
    numbers: "p: 15 to 95 by 5; n: 60 to 500 by 20"
    conditions: p ≠ 50
  percent_of_any:
    level: 3
    text: What is {p}% of {n}?
    calculation: "{p}% × {n}"
    numbers: "p: 3 to 98; n: 30 to 450 by 10"
    conditions: p/5 is not whole
    notation: decimal
  percent_of_tip:
    level: 3
    text: A meal costs ${n}, and Rosa leaves a tip of {p}%. How many dollars is the tip?
    calculation: "{p}% × {n}"
    numbers: "p: 12, 15, 18, 22; n: 14 to 85"
    notation: money
