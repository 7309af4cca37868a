# Drill templates by skill; docs/course.md explains the fields. In `numbers` and `conditions`, ; starts a new line.

evaluating_expressions:
  evaluate_linear:
    level: 1
    text: What is {a}x + {b} when x = {n}?
    calculation: "{a} × {n} + {b}"
    numbers: "a: 2 to 9; b: 1 to 12; n: 2 to 9"
  evaluate_taxi:
    level: 1
    text: A taxi ride of x miles costs {a}x + {b} dollars. How many dollars does a ride of {n} miles cost?
    calculation: "{a} × {n} + {b}"
    numbers: "a: 2 to 4; b: 3 to 8; n: 3 to 15"
  evaluate_brackets:
    level: 2
    text: What is {a}(x - {b}) when x = {n}?
    calculation: "{a} × ({n} - {b})"
    numbers: "a: 2 to 9; b: 1 to 9; n: 5 to 15"
    conditions: n - b > 1
  evaluate_two_letters:
    level: 2
    text: What is {a}x + {b}y when x = {n} and y = {m}?
    calculation: "{a} × {n} + {b} × {m}"
    numbers: "a: 2 to 7; b: 2 to 7; n: 2 to 9; m: 2 to 9"
    conditions: n ≠ m
  evaluate_tank:
    level: 2
    text: After x minutes, a leaking tank holds {b} - {a}x liters. How many liters does it hold after {n} minutes?
    calculation: "{b} - {a} × {n}"
    numbers: "a: 2 to 8; b: 60 to 150 by 10; n: 3 to 12"
    conditions: answer > 0
  evaluate_square:
    level: 3
    text: What is {a}x^2 - {b} when x = {n}?
    calculation: "{a} × {n}^2 - {b}"
    numbers: "a: 2 to 5; b: 2 to 15; n: 3 to 8"
  evaluate_ball:
    level: 3
    text: After x seconds, a ball is {a}x - 5x^2 meters high. How many meters high is it after {n} seconds?
    calculation: "{a} × {n} - 5 × {n}^2"
    numbers: "a: 16 to 35; n: 2 to 5"
    conditions: answer > 0

one_step_equations:
  one_step_add:
    level: 1
    text: "Solve for x: {task}"
    calculation: x + {a} = {b}
    numbers: "a: 2 to 19; s: 2 to 20; b: s + a"
  one_step_subtract:
    level: 1
    text: "Solve for x: {task}"
    calculation: x - {a} = {b}
    numbers: "a: 2 to 15; b: 2 to 20"
  one_step_cards:
    level: 1
    text: Finn had x cards. He got {a} more, and now he has {b}. What is x?
    calculation: x + {a} = {b}
    numbers: "a: 4 to 19; s: 5 to 30; b: s + a"
  one_step_multiply:
    level: 2
    text: "Solve for x: {task}"
    calculation: "{a}x = {b}"
    numbers: "a: 2 to 12; s: 3 to 15; b: a × s"
  one_step_divide:
    level: 2
    text: "Solve for x: {task}"
    calculation: x/{a} = {b}
    numbers: "a: 2 to 9; b: 3 to 15"
  one_step_packs:
    level: 2
    text: Each pack holds x pencils, and {a} packs hold {b} pencils in all. What is x?
    calculation: "{a}x = {b}"
    numbers: "a: 3 to 9; s: 4 to 24; b: a × s"
  one_step_large:
    level: 3
    text: "Solve for x: {task}"
    calculation: "{a} + x = {b}"
    numbers: "a: 37 to 189; s: 24 to 160; b: a + s"
  one_step_large_product:
    level: 3
    text: "Solve for x: {task}"
    calculation: "{b} = {a}x"
    numbers: "a: 6 to 15; s: 12 to 35; b: a × s"
  one_step_savings:
    level: 3
    text: Uma had x dollars. She spent ${a} on shoes and has ${b} left. What is x?
    calculation: x - {a} = {b}
    numbers: "a: 28 to 79; b: 35 to 160"

combining_like_terms:
  combine_two_terms:
    level: 1
    text: Simplify {task}.
    calculation: "{a}x + {b}x"
    numbers: "a: 2 to 12; b: 2 to 12"
  combine_with_number:
    level: 1
    text: Simplify {task}.
    calculation: "{a}x + {c} + {b}x"
    numbers: "a: 2 to 9; b: 2 to 9; c: 1 to 12"
  combine_triangle:
    level: 1
    text: The sides of a triangle are {a}x, {b}x and {c}x. Write a simplified expression for its perimeter.
    calculation: "{a}x + {b}x + {c}x"
    numbers: "a: 2 to 7; b: 3 to 8; c: 4 to 9"
    conditions: a < b; b < c; a + b > c
  combine_two_kinds:
    level: 2
    text: Simplify {task}.
    calculation: "{a}x + {c} + {b}x + {d}"
    numbers: "a: 2 to 9; b: 2 to 9; c: 1 to 12; d: 1 to 12"
  combine_subtracting:
    level: 2
    text: Simplify {task}.
    calculation: "{a}x + {c} - {b}x + {d}"
    numbers: "a: 4 to 12; b: 2 to 9; c: 1 to 12; d: 1 to 12"
    conditions: a - b > 1
  combine_shells:
    level: 2
    text: >-
      Ada has {a}x + {c} shells, and Tom has {b}x + {d} shells. Write a simplified expression for how many they have
      together.
    calculation: "{a}x + {c} + {b}x + {d}"
    numbers: "a: 2 to 6; b: 2 to 6; c: 1 to 9; d: 1 to 9"
  combine_negatives:
    level: 3
    text: Simplify {task}.
    calculation: "{a}x - {c} - {b}x + {d}"
    numbers: "a: 2 to 9; b: 4 to 14; c: 2 to 15; d: 1 to 12"
    conditions: b - a > 1; c ≠ d
  combine_two_letters:
    level: 3
    text: Simplify {task}.
    calculation: "{a}x + {c}y - {b}x + {d}y"
    numbers: "a: 3 to 12; b: 2 to 9; c: 2 to 9; d: 2 to 9"
    conditions: (a - b)^2 > 1
  combine_scores:
    level: 3
    text: >-
      A team scores {a}x - {c} points in one round and {b}x + {d} in the next. Write a simplified expression for its
      total.
    calculation: "{a}x - {c} + {b}x + {d}"
    numbers: "a: 3 to 9; b: 2 to 9; c: 3 to 15; d: 1 to 12"
    conditions: c ≠ d

distributive_property:
  expand_sum:
    level: 1
    text: Expand {task}.
    calculation: "{a}(x + {b})"
    numbers: "a: 2 to 12; b: 2 to 12"
  expand_difference:
    level: 1
    text: Expand {task}.
    calculation: "{a}(x - {b})"
    numbers: "a: 2 to 9; b: 2 to 12"
  expand_bags:
    level: 1
    text: >-
      There are {a} party bags, each with x + {b} treats. Write an expanded expression for the total number of treats.
    calculation: "{a}(x + {b})"
    numbers: "a: 3 to 12; b: 2 to 9"
  expand_coefficient:
    level: 2
    text: Expand {task}.
    calculation: "{a}({c}x - {b})"
    numbers: "a: 2 to 9; b: 2 to 9; c: 2 to 7"
  expand_rectangle:
    level: 2
    text: A rectangle is {a} meters wide and {c}x + {b} meters long. Write an expanded expression for its area.
    calculation: "{a}({c}x + {b})"
    numbers: "a: 2 to 9; b: 2 to 9; c: 2 to 5"
  expand_negative:
    level: 3
    text: Expand {task}.
    calculation: "{a}({c}x - {b})"
    numbers: "a: -9 to -2; b: 2 to 9; c: 2 to 7"
  expand_and_combine:
    level: 3
    text: Expand and simplify {task}.
    calculation: "{a}(x + {b}) + {c}(x - {d})"
    numbers: "a: 2 to 7; b: 2 to 8; c: 2 to 6; d: 1 to 7"
    conditions: a × b ≠ c × d
  expand_shelves:
    level: 3
    text: >-
      A case has {a} shelves with x + {b} books each, and {c}x more books lie on top. Write an expanded and simplified
      expression for all the books.
    calculation: "{a}(x + {b}) + {c}x"
    numbers: "a: 3 to 7; b: 2 to 9; c: 2 to 4"

two_step_equations:
  two_step_add:
    level: 1
    text: "Solve for x: {task}"
    calculation: "{a}x + {b} = {c}"
    numbers: "a: 2 to 6; b: 1 to 12; s: 2 to 10; c: a × s + b"
  two_step_bowling:
    level: 1
    text: Bowling costs ${a} a game, plus ${b} for shoes. Gus pays ${c} in all. How many games does he play?
    calculation: "{a}x + {b} = {c}"
    numbers: "a: 3 to 8; b: 2 to 6; s: 2 to 7; c: a × s + b"
  two_step_subtract:
    level: 2
    text: "Solve for x: {task}"
    calculation: "{a}x - {b} = {c}"
    numbers: "a: 2 to 9; b: 2 to 18; s: 3 to 12; c: a × s - b"
    conditions: c > 0
  two_step_divide:
    level: 2
    text: "Solve for x: {task}"
    calculation: x/{a} + {b} = {c}
    numbers: "a: 2 to 6; b: 1 to 12; q: 2 to 9; c: q + b"
  two_step_saving:
    level: 2
    text: Wen has ${b} and saves ${a} more each week. After how many weeks will she have ${c}?
    calculation: "{a}x + {b} = {c}"
    numbers: "a: 4 to 12; b: 10 to 45; s: 3 to 14; c: a × s + b"
  two_step_negative:
    level: 3
    text: "Solve for x: {task}"
    calculation: "{a}x + {b} = {c}"
    numbers: "a: -9 to 9; b: 2 to 25; s: -12 to -2; c: a × s + b"
    conditions: a^2 > 1; c ≠ 0
  two_step_candle:
    level: 3
    text: A candle is {b} cm tall and burns down {a} cm each hour. After how many hours is it {c} cm tall?
    calculation: "{b} - {a}x = {c}"
    numbers: "a: 2 to 4; b: 18 to 40; s: 3 to 9; c: b - a × s"
    conditions: c > 1

multi_step_equations:
  multi_step_brackets:
    level: 1
    text: "Solve for x: {task}"
    calculation: "{a}(x + {b}) = {c}"
    numbers: "a: 2 to 7; b: 1 to 9; s: 2 to 12; c: a × (s + b)"
  multi_step_cinema:
    level: 1
    text: Each of {a} friends buys a movie ticket for x dollars and a snack for ${b}. They pay ${c} in all. What is x?
    calculation: "{a}(x + {b}) = {c}"
    numbers: "a: 3 to 6; b: 2 to 6; s: 7 to 14; c: a × (s + b)"
  multi_step_both_sides:
    level: 2
    text: "Solve for x: {task}"
    calculation: "{a}x + {b} = {c}x + {d}"
    numbers: "a: 4 to 9; c: 2 to 7; b: 1 to 12; s: 2 to 10; d: (a - c) × s + b"
    conditions: a - c > 1
  multi_step_gyms:
    level: 2
    text: >-
      One gym costs ${b} to join and ${a} a visit. Another costs ${d} to join and ${c} a visit. After how many visits is
      the total cost the same?
    calculation: "{a}x + {b} = {c}x + {d}"
    numbers: "a: 5 to 10; c: 2 to 7; b: 5 to 25 by 5; s: 3 to 12; d: (a - c) × s + b"
    conditions: a - c > 1
  multi_step_brackets_and_sides:
    level: 3
    text: "Solve for x: {task}"
    calculation: "{a}(x - {b}) = {c}x + {d}"
    numbers: "a: 4 to 9; c: 2 to 7; b: 1 to 7; s: 3 to 15; d: a × (s - b) - c × s"
    conditions: a - c > 1; d > 0
  multi_step_negative:
    level: 3
    text: "Solve for x: {task}"
    calculation: "{a}x + {b} = {c}x - {d}"
    numbers: "a: 4 to 9; c: 2 to 7; b: 1 to 15; s: -10 to -2; d: (c - a) × s - b"
    conditions: a - c > 1; d > 0
  multi_step_tanks:
    level: 3
    text: >-
      One tank holds {b} liters and gains {a} liters a minute. Another holds {d} liters and loses {c} liters a minute.
      After how many minutes do they hold the same amount?
    calculation: "{a}x + {b} = {d} - {c}x"
    numbers: "a: 2 to 9; c: 2 to 7; b: 10 to 60 by 5; s: 3 to 12; d: (a + c) × s + b"
