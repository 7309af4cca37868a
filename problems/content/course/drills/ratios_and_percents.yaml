# Drill templates by skill; docs/course.md explains the fields. In `numbers` and `conditions`, ; starts a new line.

unit_rates:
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

ratios:
  ratio_paint:
    level: 1
    text: >-
      A painter mixes {a} cups of blue paint with every {b} cups of yellow. How many cups of yellow go with {n} cups of
      blue?
    calculation: "{n} ÷ {a} × {b}"
    numbers: "a: 2 to 7; b: 2 to 9; k: 2 to 10; n: a × k"
    conditions: a/b is in lowest terms
  ratio_beads:
    level: 1
    text: >-
      A bracelet has {a} red beads for every {b} white beads. It has {n} red beads. How many white beads does it have?
    calculation: "{n} ÷ {a} × {b}"
    numbers: "a: 2 to 7; b: 2 to 9; k: 2 to 10; n: a × k"
    conditions: a/b is in lowest terms
  ratio_shelter:
    level: 2
    text: The ratio of cats to dogs at a shelter is {a}:{b}. There are {n} cats. How many dogs are there?
    calculation: "{n} ÷ {a} × {b}"
    numbers: "a: 2 to 9; b: 2 to 9; k: 4 to 15; n: a × k"
    conditions: a/b is in lowest terms
  ratio_map:
    level: 2
    text: On a map, {a} cm stands for {b} km. Two towns are {n} cm apart on the map. How many kilometers apart are they?
    calculation: "{n} ÷ {a} × {b}"
    numbers: "a: 2 to 5; b: 5 to 45 by 5; k: 2 to 8; n: a × k"
    conditions: b/a is not whole
  ratio_share:
    level: 3
    text: Ali and Bo share ${n} in the ratio {a}:{b}, in that order. How many dollars does Ali get?
    calculation: "{n} ÷ ({a} + {b}) × {a}"
    numbers: "a: 2 to 7; b: 1 to 7; k: 3 to 15; n: (a + b) × k"
    conditions: a/b is in lowest terms
  ratio_orchard:
    level: 3
    text: >-
      An orchard has apple trees and pear trees in the ratio {a}:{b}. It has {n} trees in all. How many are pear trees?
    calculation: "{n} ÷ ({a} + {b}) × {b}"
    numbers: "a: 2 to 9; b: 2 to 7; k: 4 to 20; n: (a + b) × k"
    conditions: a/b is in lowest terms

percent_conversion:
  percent_from_decimal:
    level: 1
    text: Write {task} as a percent.
    calculation: "{a}"
    numbers: "a: 0.02 to 0.99 by 0.01"
    notation: percent
  percent_to_decimal:
    level: 1
    text: Write {task} as a decimal.
    calculation: "{p}%"
    numbers: "p: 2 to 99"
    notation: decimal
  percent_battery:
    level: 1
    text: A battery is {task} charged. Write that as a decimal.
    calculation: "{p}%"
    numbers: "p: 5 to 99"
    notation: decimal
  percent_from_fraction:
    level: 2
    text: Write {task} as a percent.
    calculation: "{a}/{b}"
    numbers: "a: 1 to 49; b: 4, 5, 10, 20, 25, 50"
    conditions: a < b
    notation: percent
  percent_fraction_to_decimal:
    level: 2
    text: Write {task} as a decimal.
    calculation: "{a}/{b}"
    numbers: "a: 1 to 49; b: 4, 5, 10, 20, 25, 50"
    conditions: a < b
    notation: decimal
  percent_quiz:
    level: 2
    text: Noor gets {a} out of {b} questions right. Write her score as a percent.
    calculation: "{a}/{b}"
    numbers: "a: 4 to 49; b: 10, 20, 25, 50"
    conditions: a < b; a/b > 0.4
    notation: percent
  percent_to_fraction:
    level: 3
    text: Write {task} as a fraction in simplest form.
    calculation: "{p}%"
    numbers: "p: 2 to 98"
    conditions: p/100 is not in lowest terms
  percent_from_thousandths:
    level: 3
    text: Write {task} as a percent.
    calculation: "{a}"
    numbers: "a: 0.005 to 2.495 by 0.005"
    conditions: 10 × a is not whole
    notation: percent
  percent_votes:
    level: 3
    text: In a vote, {a} of {b} students choose a trip to the zoo. Write that share as a percent.
    calculation: "{a}/{b}"
    numbers: "b: 30, 40, 60, 80, 120, 200; p: 5 to 95 by 5; a: b × p ÷ 100"
    conditions: a is whole; a > 1
    notation: percent

percent_of_amount:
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

percent_change:
  change_sale:
    level: 1
    text: A jacket costs ${n}. In a sale it is {p}% off. What is the sale price, in dollars?
    calculation: "{n} - {p}% × {n}"
    numbers: "p: 10, 20, 25, 30, 40; n: 20 to 160 by 2"
    conditions: answer is whole
  change_club:
    level: 1
    text: A club has {n} members, and then it grows by {p}%. How many members does it have now?
    calculation: "{n} + {p}% × {n}"
    numbers: "p: 10, 20, 25, 50; n: 12 to 160 by 2"
    conditions: answer is whole
  change_increase:
    level: 2
    text: Increase {n} by {p}%. What do you get?
    calculation: "{n} + {p}% × {n}"
    numbers: "p: 5 to 85 by 5; n: 20 to 400 by 20"
  change_decrease:
    level: 2
    text: Decrease {n} by {p}%. What do you get?
    calculation: "{n} - {p}% × {n}"
    numbers: "p: 5 to 85 by 5; n: 20 to 400 by 20"
    conditions: p ≠ 50
  change_tax:
    level: 2
    text: A game costs ${n} before a sales tax of {p}%. How many dollars does it cost with the tax?
    calculation: "{n} + {p}% × {n}"
    numbers: "p: 4 to 9; n: 15 to 70 by 5"
    notation: money
  change_find_rise:
    level: 3
    text: The price of a bike rises from ${n} to ${m}. By what percent does it rise?
    calculation: ({m} - {n}) ÷ {n}
    numbers: "p: 5 to 45 by 5; n: 120 to 500 by 20; m: n + n × p ÷ 100"
    notation: percent
  change_find_fall:
    level: 3
    text: The number of daily visitors to a museum falls from {n} to {m}. By what percent does it fall?
    calculation: ({n} - {m}) ÷ {n}
    numbers: "p: 5 to 60 by 5; n: 120 to 600 by 20; m: n - n × p ÷ 100"
    notation: percent
