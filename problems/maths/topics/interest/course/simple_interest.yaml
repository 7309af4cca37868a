name: Simple interest
strand: Ratio
grade: 7
standard: 7.RP.A.3
needs: [percent_missing_whole, decimal_multiplication]

notes:
  simple_interest:
    title: simple interest
    definition: Simple interest is the principal times the yearly rate times the time in years, or I = P × r × t.
    example: "$700 at 1% earns $7 a year, so it earns $63 in 9 years."
    check_question: If the interest is $11 a year, how many dollars is it for 7 years?
    check_answer: "77"
    asking:
      en:
        words: interest; simple interest; interest rate; per annum; prt
        asks: what is the formula for simple interest; why do I change months into years
      es:
        words: interés; interés simple; tasa de interés; anual
        asks: cuál es la fórmula del interés simple; por qué paso los meses a años
  principal:
    title: the principal
    definition: The principal is the money that is saved or borrowed at the start, before any interest.
    example: If you save $700 and it grows to $763, the principal is $700 and the interest is $63.
    check_question: If you borrow $900 and pay back $981, how many dollars is the principal?
    check_answer: "900"
    asking:
      en:
        words: principal; deposit; invest
        asks: what does the p stand for in the interest formula
      es:
        words: capital; depósito; préstamo; invertir
        asks: qué es el capital inicial
  compound_interest:
    title: compound interest
    definition: With compound interest, each year's interest is added to the money, so the next year's interest is worked out on a bigger amount.
    example: "$700 at 10% grows to $770 in a year, and the second year's interest is 10% of $770, which is $77."
    check_question: If $900 grows by 10% in its first year, on how many dollars is the second year's interest worked out?
    check_answer: "990"
    asking:
      en:
        words: compound interest; compounded yearly; compounded annually; compounded monthly
        asks: how is compound interest different from simple interest
      es:
        words: interés compuesto; capitalización
        asks: en qué se diferencia el interés compuesto del simple

drills:
  interest_years:
    level: 1
    text: Find the simple interest on ${n} at {p}% a year for {t} years.
    calculation: "{n} × {p}% × {t}"
    numbers: "n: 200 to 2000 by 100; p: 2 to 9; t: 2 to 6"
    notation: money
  interest_total:
    level: 2
    text: Rosa saves ${n} at {p}% simple interest a year. What is the total in her account after {t} years?
    calculation: "{n} + {n} × {p}% × {t}"
    numbers: "n: 250 to 3000 by 50; p: 2 to 8; t: 2 to 8"
    notation: money
  interest_months:
    level: 3
    text: Dev borrows ${n} for {m} months at {p}% simple interest a year. How much interest does he pay?
    calculation: "{n} × {p}% × {m} ÷ 12"
    numbers: "n: 400 to 4000 by 200; p: 3 to 9; m: 6, 9, 18, 30"
    notation: money
  interest_find_rate:
    level: 3
    text: A deposit of ${n} earns ${i} of simple interest in {t} years. What is the yearly rate, as a percent?
    calculation: "{i} ÷ {t} ÷ {n}"
    numbers: "n: 200 to 3000 by 100; p: 2 to 9; t: 2 to 6; i: n × p × t ÷ 100"
    notation: percent
