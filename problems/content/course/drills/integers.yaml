# Drill templates by skill; docs/course.md explains the fields. In `numbers` and `conditions`, ; starts a new line.

integer_addition:
  integer_add_to_negative:
    level: 1
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: -12 to -2; b: 2 to 15"
    conditions: answer ≠ 0
  integer_add_warming:
    level: 1
    text: At dawn the temperature is {a}°C. By noon it has risen {b} degrees. What is the temperature at noon?
    calculation: "{a} + {b}"
    numbers: "a: -12 to -2; b: 2 to 15"
    conditions: answer ≠ 0
  integer_add_negative:
    level: 2
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: -20 to 20; b: -20 to -2"
    conditions: a ≠ 0; answer ≠ 0
  integer_add_game:
    level: 2
    text: In a game, Kai has {a} points. Then he wins {b} points. What is his score now?
    calculation: "{a} + {b}"
    numbers: "a: -35 to -6; b: 5 to 40"
    conditions: answer ≠ 0
  integer_add_large:
    level: 3
    text: What is {task}?
    calculation: "{a} + {b}"
    numbers: "a: -95 to -21; b: -85 to 95"
    conditions: b^2 > 144; answer ≠ 0
  integer_add_three:
    level: 3
    text: What is {task}?
    calculation: "{a} + {b} + {c}"
    numbers: "a: -20 to -3; b: 4 to 25; c: -20 to -3"
    conditions: a + b ≠ 0; answer ≠ 0
  integer_add_submarine:
    level: 3
    text: A submarine is at {a} meters, below sea level. It rises {b} meters. What is its new position, in meters?
    calculation: "{a} + {b}"
    numbers: "a: -240 to -60 by 5; b: 15 to 150 by 5"
    conditions: answer < 0

integer_subtraction:
  integer_subtract_past_zero:
    level: 1
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: 1 to 12; b: 4 to 18"
    conditions: answer < 0
  integer_subtract_from_negative:
    level: 1
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: -12 to -1; b: 2 to 12"
  integer_subtract_cooling:
    level: 1
    text: At sunset the temperature is {a}°C. Overnight it drops {b} degrees. What is the temperature then?
    calculation: "{a} - {b}"
    numbers: "a: 1 to 9; b: 4 to 16"
    conditions: answer < 0
  integer_subtract_negative:
    level: 2
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: -15 to 18; b: -15 to -2"
    conditions: a ≠ 0; answer ≠ 0
  integer_subtract_game:
    level: 2
    text: In a quiz, Mia has {a} points. Then she loses {b} points. What is her score now?
    calculation: "{a} - {b}"
    numbers: "a: -20 to 15; b: 5 to 25"
    conditions: a^2 > 1; answer < 0
  integer_subtract_large:
    level: 3
    text: What is {task}?
    calculation: "{a} - {b}"
    numbers: "a: -90 to 60; b: -75 to -13"
    conditions: a^2 > 100; answer ≠ 0
  integer_subtract_range:
    level: 3
    text: >-
      One day the highest temperature is {a}°C and the lowest is {b}°C. How many degrees warmer is the highest than the
      lowest?
    calculation: "{a} - {b}"
    numbers: "a: -6 to 14; b: -22 to -3"
    conditions: a ≠ 0; answer > 3; answer < 25

integer_multiplication:
  integer_times_one_negative:
    level: 1
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: -12 to -2; b: 2 to 9"
  integer_times_negative_second:
    level: 1
    text: What is {task}?
    calculation: "{b} × {a}"
    numbers: "a: -12 to -2; b: 2 to 9"
  integer_times_penalty:
    level: 1
    text: In a quiz, each wrong answer scores {a} points. What is the total score for {b} wrong answers?
    calculation: "{b} × {a}"
    numbers: "a: -10 to -2; b: 2 to 9"
  integer_times_two_negatives:
    level: 2
    text: What is {task}?
    calculation: "{a} × {b}"
    numbers: "a: -12 to -2; b: -12 to -2"
  integer_divide_negative:
    level: 2
    text: What is {task}?
    calculation: "{a} ÷ {b}"
    numbers: "q: -12 to -2; b: -9 to 9; a: q × b"
    conditions: b^2 > 1
  integer_divide_cooling:
    level: 2
    text: >-
      A freezer's temperature changes by {a} degrees in {b} hours, by the same amount each hour. What is the change in
      one hour?
    calculation: "{a} ÷ {b}"
    numbers: "q: -8 to -2; b: 2 to 8; a: q × b"
    conditions: a > -41
  integer_times_three:
    level: 3
    text: What is {task}?
    calculation: "{a} × {b} × {c}"
    numbers: "a: -6 to -2; b: -6 to 6; c: -7 to 7"
    conditions: b^2 > 1; c^2 > 1
  integer_times_then_divide:
    level: 3
    text: What is {task}?
    calculation: "{a} × {b} ÷ {c}"
    numbers: "a: -12 to -3; b: -9 to 9; c: -8 to -2"
    conditions: b^2 > 1; b^2 ≠ c^2; a ≠ c; answer is whole
  integer_times_diver:
    level: 3
    text: >-
      A diving robot starts at sea level, and its position changes by {a} meters each minute. What is its position after
      {b} minutes, in meters?
    calculation: "{a} × {b}"
    numbers: "a: -28 to -12; b: 4 to 12"
