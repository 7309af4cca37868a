name: Rounding whole numbers
strand: Number
grade: 4
standard: 4.NBT.A.3
needs: [place_value]

notes:
  rounding:
    title: rounding
    definition: Rounding swaps a number for the nearest handy one, which helps you estimate.
    example: To the nearest ten, 47 rounds to 50, because it is closer to 50 than to 40.
    check_question: What is 61 to the nearest ten?
    check_answer: "60"
    asking:
      en:
        words: rounding; round up; round down; round off; estimate; nearest ten; nearest hundred; approximately
        asks: how do you round a number; what does round mean; what does to the nearest mean
      es:
        words: redondear; redondeo; estimar; aproximar
        asks: cómo se redondea un número; qué significa a la decena más cercana
  five_rounds_up:
    title: why 5 rounds up
    definition: A 5 in the next place means halfway or more, and we agree to round up from halfway.
    example: 35 is halfway between 30 and 40, so it rounds up to 40.
    check_question: What is 15 to the nearest ten?
    check_answer: "20"
    asking:
      en:
        words: round up; round down; nearest
        asks: why does 5 round up; why does 5 go up when it is in the middle; which digit do I look at; when do you round up
      es:
        words: redondear hacia arriba; redondear hacia abajo; más cercana
        asks: por qué el 5 sube; qué cifra tengo que mirar
  bounds:
    title: upper and lower bounds
    definition: The bounds of a rounded number are the least and greatest that it could have been, half a unit to each side.
    example: A length of 70 m, to the nearest ten, lies from 65 m up to 75 m.
    check_question: What is the lower bound of 900, to the nearest hundred?
    check_answer: "850"
    asking:
      en:
        words: bound; lower bound; upper bound; error interval
        asks: what is a lower bound; how do you find the bounds
      es:
        words: cota; cota inferior; cota superior
        asks: qué es una cota inferior

drills:
  round_to_ten:
    level: 1
    text: Round {n} to the nearest ten.
    calculation: "{k}0"
    numbers: "k: 11 to 99; e: -5 to 4; n: 10k + e"
    conditions: e ≠ 0
    notation: written
  round_to_hundred:
    level: 2
    text: Round {n} to the nearest hundred.
    calculation: "{k}00"
    numbers: "k: 11 to 99; e: -50 to 49; n: 100k + e"
    conditions: e ≠ 0
    notation: written
  round_visitors:
    level: 2
    text: >-
      A museum had {n} visitors last month, and the newspaper wants a simpler number. Round it to the nearest hundred.
    calculation: "{k}00"
    numbers: "k: 11 to 99; e: -50 to 49; n: 100k + e"
    conditions: e ≠ 0
    notation: written
  round_to_thousand:
    level: 3
    text: Round {n} to the nearest thousand.
    calculation: "{k}000"
    numbers: "k: 19 to 400; e: -500 to 499; n: 1000k + e"
    conditions: e ≠ 0
    notation: written
