name: Coins and change
strand: Measurement
grade: 4
standard: 4.MD.A.2
needs: [whole_multiplication]

notes:
  making_change:
    title: change
    definition: Change is the money that you get back when you pay more than the cost.
    example: If you pay $70 for a $61 coat, your change is 70 - 61 = 9 dollars.
    check_question: How many dollars of change do you get from $90 for something that costs $79?
    check_answer: "11"
    asking:
      en:
        words: making change
        asks: what does change mean when you pay; how do I count up to find the change
      es:
        words: vuelto
        asks: qué es el cambio al pagar; cómo calculo el vuelto
  profit_and_loss:
    title: profit
    definition: Profit is how much more money comes in from selling than went out on buying, and a loss is how much less.
    example: If you buy a kite for $13 and sell it for $19, your profit is 19 - 13 = 6 dollars.
    check_question: How many dollars of profit do you make on a lamp that you buy for $23 and sell for $34?
    check_answer: "11"
    asking:
      en:
        words: profit; cost price; selling price
        asks: what does making a loss mean; how do I work out the profit
      es:
        words: ganancia; beneficio; precio de venta
        asks: qué significa tener pérdidas; cómo calculo la ganancia
  coin_values:
    title: coins
    definition: A penny is 1 cent, a nickel is 5, a dime is 10, a quarter is 25, and 100 cents make a dollar.
    example: "11 dimes are 11 × 10 = 110 cents, which is $1.10."
    check_question: How many cents are 13 nickels worth?
    check_answer: "65"
    asking:
      en:
        words: penny; nickel; dime; cent; coin
        asks: how much is a quarter worth; how many cents are in a dollar
      es:
        words: centavo; moneda
        asks: cuántos centavos tiene un dólar

drills:
  coins_in_cents:
    level: 1
    text: Mia has {d} dimes, {n} nickels and {p} pennies in her pocket. How many cents does she have?
    calculation: "{d} × 10 + {n} × 5 + {p}"
    numbers: "d: 2 to 8; n: 2 to 7; p: 2 to 9"
  coins_in_dollars:
    level: 2
    text: A jar holds {q} quarters, {d} dimes and {n} nickels. How much money is that, in dollars?
    calculation: "{q} × 0.25 + {d} × 0.1 + {n} × 0.05"
    numbers: "q: 3 to 11; d: 2 to 9; n: 2 to 7"
    notation: money
  change_for_one:
    level: 2
    text: A book costs ${a}. Omar pays with a ${b} bill. How much change does he get?
    calculation: "{b} - {a}"
    numbers: "b: 10, 20; a: 2.05 to 18.95 by 0.05"
    conditions: a < b - 1; a is not whole
    notation: money
  change_for_several:
    level: 3
    text: Lena buys {n} pens at ${a} each and a ruler for ${c}. She pays with a ${b} bill. How much change does she get?
    calculation: "{b} - {n} × {a} - {c}"
    numbers: "n: 2 to 5; a: 1.15 to 3.45 by 0.1; c: 0.75 to 2.5 by 0.25; b: 20, 50"
    conditions: answer > 0
    notation: money
