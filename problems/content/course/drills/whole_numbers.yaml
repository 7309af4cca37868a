# Drill templates by skill; docs/course.md explains the fields. In `numbers` and `conditions`, ; starts a new line.

whole_addition:
  add_two_digit:
    level: 1
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: 14 to 79; b: 13 to 59"
    conditions: a/10 is not whole; b/10 is not whole
  subtract_two_digit:
    level: 1
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: 41 to 98; b: 12 to 69"
    conditions: answer > 10; b/10 is not whole
  add_stickers:
    level: 1
    text: Maya has {a} stickers, and her cousin gives her {b} more. How many stickers does she have now?
    calculation: "{a} + {b}"
    numbers: "a: 14 to 69; b: 12 to 39"
    conditions: a/10 is not whole; b/10 is not whole
  add_three_digit:
    level: 2
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: 125 to 689; b: 114 to 298"
    conditions: a/10 is not whole; b/10 is not whole
  subtract_three_digit:
    level: 2
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: 312 to 965; b: 114 to 589"
    conditions: answer > 50; b/10 is not whole
  subtract_pages:
    level: 2
    text: A book has {a} pages, and Omar has read {b} of them. How many pages does he have left to read?
    calculation: "{a} - {b}"
    numbers: "a: 152 to 420; b: 37 to 289"
    conditions: answer > 20; b/10 is not whole
  add_four_digit:
    level: 3
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: 1250 to 6890; b: 1140 to 2980"
    conditions: a/10 is not whole; b/10 is not whole
  subtract_four_digit:
    level: 3
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: 3001 to 9500; b: 1150 to 5890"
    conditions: answer > 500; b/10 is not whole
  add_subtract_library:
    level: 3
    text: >-
      The school library had {a} books. It bought {b} more and gave away {c} old ones. How many books does it have now?
    calculation: "{a} + {b} - {c}"
    numbers: "a: 520 to 890; b: 115 to 290; c: 45 to 180"
    conditions: b ≠ c

whole_multiplication:
  multiply_small:
    level: 1
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 12 to 49; b: 2 to 6"
    conditions: a/10 is not whole
  multiply_crayons:
    level: 1
    text: There are {b} boxes with {a} crayons in each box. How many crayons are there in all?
    calculation: "{b} × {a}"
    numbers: "a: 12 to 36; b: 3 to 8"
    conditions: a/10 is not whole
  multiply_two_digit:
    level: 2
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 34 to 98; b: 4 to 9"
    conditions: a/10 is not whole
  multiply_three_digit:
    level: 2
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 112 to 489; b: 3 to 7"
    conditions: a/10 is not whole
  multiply_bus_seats:
    level: 2
    text: A school hires {b} buses for a trip. Each bus has {a} seats. How many seats is that in all?
    calculation: "{b} × {a}"
    numbers: "a: 32 to 64; b: 4 to 9"
    conditions: a/10 is not whole
  multiply_long:
    level: 3
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 23 to 89; b: 12 to 48"
    conditions: a/10 is not whole; b/10 is not whole
  multiply_theatre:
    level: 3
    text: A theater has {b} rows with {a} seats in each row. How many seats does it have?
    calculation: "{a} × {b}"
    numbers: "a: 18 to 46; b: 12 to 35"
    conditions: a/10 is not whole; b/10 is not whole

whole_division:
  divide_small:
    level: 1
    text: What is {task}?
    calculation: "{a} ÷ {b}"
    numbers: "b: 2 to 9; q: 4 to 19; a: b × q"
  divide_marbles:
    level: 1
    text: Sam shares {a} marbles equally among {b} friends. How many marbles does each friend get?
    calculation: "{a} ÷ {b}"
    numbers: "b: 2 to 8; q: 4 to 19; a: b × q"
  divide_three_digit:
    level: 2
    text: What is {task}?
    calculation: "{a} ÷ {b}"
    numbers: "b: 3 to 9; q: 21 to 98; a: b × q"
    conditions: q/10 is not whole
  divide_muffins:
    level: 2
    text: A baker packs {a} muffins into boxes of {b}. How many boxes does she fill?
    calculation: "{a} ÷ {b}"
    numbers: "b: 4, 6, 8, 9; q: 16 to 59; a: b × q"
    conditions: q/10 is not whole
  divide_long:
    level: 3
    text: What is {task}?
    calculation: "{a} ÷ {b}"
    numbers: "b: 12 to 25; q: 13 to 48; a: b × q"
    conditions: b/10 is not whole; q/10 is not whole
  divide_seedlings:
    level: 3
    text: A farmer plants {a} seedlings in {b} equal rows. How many seedlings are in each row?
    calculation: "{a} ÷ {b}"
    numbers: "b: 11 to 18; q: 14 to 45; a: b × q"
    conditions: q/10 is not whole

order_of_operations:
  order_add_product:
    level: 1
    text: What is {task}?
    calculation: "{a} + {b} × {c}"
    numbers: "a: 4 to 15; b: 2 to 9; c: 2 to 9"
  order_subtract_product:
    level: 1
    text: What is {task}?
    calculation: "{a} - {b} × {c}"
    numbers: "a: 15 to 40; b: 2 to 6; c: 2 to 6"
    conditions: answer > 0
  order_fair:
    level: 1
    text: >-
      It costs ${a} to get into a fair, and each ride costs ${c}. Lena goes on {b} rides. How many dollars does she
      spend in all?
    calculation: "{a} + {b} × {c}"
    numbers: "a: 5 to 12; b: 3 to 9; c: 2 to 5"
  order_brackets:
    level: 2
    text: What is {task}?
    calculation: "{a} × ({b} + {c})"
    numbers: "a: 3 to 9; b: 2 to 9; c: 2 to 9"
  order_add_quotient:
    level: 2
    text: What is {task}?
    calculation: "{a} + {b} ÷ {c}"
    numbers: "c: 2 to 6; p: 2 to 9; q: 2 to 9; a: c × p; b: c × q"
  order_brackets_first:
    level: 2
    text: What is {task}?
    calculation: ({a} - {b}) × {c}
    numbers: "a: 8 to 20; b: 2 to 9; c: 3 to 9"
    conditions: a - b > 1
  order_change:
    level: 2
    text: Ravi buys {b} notebooks at ${c} each and pays with ${a}. How many dollars does he get back?
    calculation: "{a} - {b} × {c}"
    numbers: "a: 20, 30, 40, 50; b: 2 to 9; c: 2 to 7"
    conditions: answer > 0; answer < 20
  order_two_products:
    level: 3
    text: What is {task}?
    calculation: "{a} × {b} - {c} ÷ {d}"
    numbers: "a: 3 to 9; b: 4 to 9; d: 2 to 6; q: 2 to 9; c: d × q"
    conditions: answer > 0
  order_three_steps:
    level: 3
    text: What is {task}?
    calculation: "{a} + {b} × ({c} - {d})"
    numbers: "a: 3 to 20; b: 2 to 8; c: 7 to 15; d: 2 to 9"
    conditions: c - d > 1
  order_tickets:
    level: 3
    text: >-
      A group buys {a} adult tickets at ${b} each and {c} child tickets at ${d} each. How many dollars do they pay in
      all?
    calculation: "{a} × {b} + {c} × {d}"
    numbers: "a: 2 to 5; b: 9 to 15; c: 2 to 8; d: 4 to 8"

exponents:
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
