# Drill templates by skill; docs/course.md explains the fields. In `numbers` and `conditions`, ; starts a new line.

decimal_addition:
  decimal_add_tenths:
    level: 1
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: 0.3 to 8.9 by 0.1; b: 0.2 to 5.9 by 0.1"
    conditions: a is not whole; b is not whole
    notation: decimal
  decimal_subtract_tenths:
    level: 1
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: 2.1 to 9.9 by 0.1; b: 0.2 to 5.9 by 0.1"
    conditions: a is not whole; b is not whole; answer > 0
    notation: decimal
  decimal_plant:
    level: 1
    text: A seedling is {a} cm tall, and it grows another {b} cm. How many centimeters tall is it now?
    calculation: "{a} + {b}"
    numbers: "a: 2.1 to 9.9 by 0.1; b: 0.4 to 3.9 by 0.1"
    conditions: a is not whole; b is not whole
    notation: decimal
  decimal_add_hundredths:
    level: 2
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: 1.05 to 9.95 by 0.01; b: 0.2 to 6.9 by 0.1"
    conditions: 10 × a is not whole; b is not whole
    notation: decimal
  decimal_lunch:
    level: 2
    text: A sandwich costs ${a}, and a drink costs ${b}. How many dollars do they cost together?
    calculation: "{a} + {b}"
    numbers: "a: 3.15 to 7.95 by 0.05; b: 1.1 to 2.95 by 0.05"
    conditions: a is not whole; b is not whole
    notation: money
  decimal_subtract_hundredths:
    level: 3
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: 4.1 to 19.9 by 0.1; b: 1.05 to 9.95 by 0.01"
    conditions: 10 × b is not whole; answer > 0
    notation: decimal
  decimal_change:
    level: 3
    text: Iris buys a book for ${b} and pays with ${a}. How many dollars does she get back?
    calculation: "{a} - {b}"
    numbers: "a: 10, 20; b: 3.15 to 18.95 by 0.05"
    conditions: b is not whole; answer > 0
    notation: money

decimal_multiplication:
  decimal_times_whole:
    level: 1
    text: What is {task}?
    calculation: "{a} × {n}"
    numbers: "a: 0.2 to 6.9 by 0.1; n: 2 to 9"
    conditions: a is not whole
    notation: decimal
  decimal_laps:
    level: 1
    text: One lap of a park is {a} km. Hugo runs {n} laps. How many kilometers does he run?
    calculation: "{a} × {n}"
    numbers: "a: 0.4 to 2.9 by 0.1; n: 2 to 7"
    conditions: a is not whole
    notation: decimal
  decimal_times_tenths:
    level: 2
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 0.2 to 4.9 by 0.1; b: 0.2 to 0.9 by 0.1"
    conditions: a is not whole
    notation: decimal
  decimal_pens:
    level: 2
    text: One pen costs ${a}. How many dollars do {n} pens cost?
    calculation: "{a} × {n}"
    numbers: "a: 0.65 to 3.95 by 0.05; n: 3 to 9"
    conditions: a is not whole
    notation: money
  decimal_times_decimal:
    level: 3
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 1.2 to 7.9 by 0.1; b: 1.2 to 3.9 by 0.1"
    conditions: a is not whole; b is not whole
    notation: decimal
  decimal_times_hundredths:
    level: 3
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: 0.02 to 0.48 by 0.01; b: 0.2 to 0.9 by 0.1"
    conditions: 10 × a is not whole
    notation: decimal
  decimal_room:
    level: 3
    text: A room is {a} meters long and {b} meters wide. What is its area in square meters?
    calculation: "{a} × {b}"
    numbers: "a: 3.2 to 6.8 by 0.1; b: 2.1 to 4.5 by 0.1"
    conditions: a is not whole; b is not whole; a > b
    notation: decimal

decimal_division:
  decimal_divide_by_whole:
    level: 1
    text: What is {task}?
    calculation: "{a} ÷ {n}"
    numbers: "q: 0.2 to 4.9 by 0.1; n: 2 to 9; a: q × n"
    conditions: a is not whole
    notation: decimal
  decimal_board:
    level: 1
    text: A board {a} meters long is cut into {n} equal pieces. How many meters long is each piece?
    calculation: "{a} ÷ {n}"
    numbers: "q: 0.2 to 1.9 by 0.1; n: 2 to 8; a: q × n"
    conditions: a is not whole; a < 7
    notation: decimal
  decimal_divide_by_tenths:
    level: 2
    text: What is {task}?
    calculation: "{a} ÷ {b}"
    numbers: "q: 3 to 35; b: 0.2 to 0.9 by 0.1; a: q × b"
    notation: decimal
  decimal_bill:
    level: 2
    text: A group of {n} friends splits a bill of ${a} equally. How many dollars does each friend pay?
    calculation: "{a} ÷ {n}"
    numbers: "q: 3.15 to 9.95 by 0.05; n: 3 to 6; a: q × n"
    conditions: a is not whole
    notation: money
  decimal_divide_by_decimal:
    level: 3
    text: What is {task}?
    calculation: "{a} ÷ {b}"
    numbers: "q: 1.2 to 9.8 by 0.1; b: 0.3 to 1.5 by 0.1; a: q × b"
    conditions: b is not whole; q is not whole
    notation: decimal
  decimal_rice:
    level: 3
    text: A shop packs {a} kg of rice into bags that hold {b} kg each. How many bags does it fill?
    calculation: "{a} ÷ {b}"
    numbers: "q: 6 to 48; b: 0.25, 0.4, 0.75, 1.2, 1.5, 2.5; a: q × b"
    notation: decimal
