name: Unit rates
strand: Ratio
grade: 6
standard: 6.RP.A.2
needs: [whole_division]
position: 170

notes:
  unit_rate:
    title: unit rates
    definition: A unit rate tells how much there is for just one, and “per” means “for each one”.
    example: If 6 tickets cost $42, the rate is 42 ÷ 6 = 7 dollars per ticket.
    check_question: If 7 boxes hold 70 pens, how many pens is that per box?
    check_answer: "10"
    asking:
      en:
        words: unit rate; rate; per; unit price; at that rate; each
        asks: how do I find the cost of one; why do I divide to find how much for one
      es:
        words: tasa unitaria; tasa; precio unitario; por cada; a ese ritmo
        asks: cómo sé cuánto cuesta uno; por qué se divide para saber cuánto es uno
  better_buy:
    title: the better buy
    definition: The better buy is the offer that costs less for just one.
    example: "7 hats for $63 is $9 each, which beats 10 hats for $110 at $11 each."
    check_question: If 10 hats cost $130, how many dollars does one cost?
    check_answer: "13"
    asking:
      en:
        words: better buy; best buy; better deal; best value
        asks: how do I tell which is the better deal
      es:
        words: mejor compra; mejor oferta
        asks: cómo sé cuál conviene más
  density:
    title: density
    definition: Density is how much mass is packed into each unit of volume, so it is mass divided by volume.
    example: A stone of 70 g that takes up 10 cm³ has a density of 7 g per cm³.
    check_question: How many grams are in each cm³ if 11 cm³ weigh 66 g?
    check_answer: "6"
    asking:
      en:
        words: density; dense
        asks: what is density; is density the same as weight
      es:
        words: densidad; denso
        asks: qué es la densidad

drills:
  rate_tickets:
    level: 1
    text: A set of {n} tickets costs ${t}. How many dollars does one ticket cost?
    calculation: "{t} ÷ {n}"
    numbers: "n: 3 to 9; r: 4 to 19; t: n × r"
  rate_reading:
    level: 1
    text: Priya reads {t} pages in {n} days, the same number each day. How many pages does she read per day?
    calculation: "{t} ÷ {n}"
    numbers: "n: 3 to 7; r: 8 to 35; t: n × r"
  rate_speed:
    level: 2
    text: A train travels {t} km in {n} hours at a steady speed. How many kilometers does it travel per hour?
    calculation: "{t} ÷ {n}"
    numbers: "n: 2 to 7; r: 52 to 125; t: n × r"
  rate_grapes:
    level: 2
    text: A bag with {n} pounds of grapes costs ${t}. What is the price per pound, in dollars?
    calculation: "{t} ÷ {n}"
    numbers: "n: 2 to 6; r: 1.25 to 3.95 by 0.05; t: n × r"
    notation: money
  rate_printer:
    level: 3
    text: A printer prints {t} pages in {n} minutes. At that rate, how many pages does it print in {m} minutes?
    calculation: "{t} ÷ {n} × {m}"
    numbers: "n: 3 to 8; m: 4 to 15; r: 12 to 32; t: n × r"
    conditions: m/n is not whole
  rate_pay:
    level: 3
    text: Dev earns ${t} for {n} hours of work. At that rate, how many dollars does he earn for {m} hours?
    calculation: "{t} ÷ {n} × {m}"
    numbers: "n: 3 to 8; m: 2 to 12; r: 11 to 22; t: n × r"
    conditions: m/n is not whole
