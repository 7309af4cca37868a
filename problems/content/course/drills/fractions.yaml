# Drill templates by skill; docs/course.md explains the fields. In `numbers` and `conditions`, ; starts a new line.

equivalent_fractions:
  simplify_small:
    level: 1
    text: Write {task} in simplest form.
    calculation: "{a}/{b}"
    numbers: "p: 1 to 9; q: 2 to 10; k: 2, 3, 4, 5, 10; a: p × k; b: q × k"
    conditions: p < q; p/q is in lowest terms
  simplify_beads:
    level: 1
    text: >-
      A necklace has {b} beads, and {a} of them are blue. What fraction of the beads are blue? Give it in simplest form.
    calculation: "{a}/{b}"
    numbers: "p: 1 to 9; q: 2 to 10; k: 2 to 5; a: p × k; b: q × k"
    conditions: p < q; p/q is in lowest terms
  simplify_medium:
    level: 2
    text: Write {task} in simplest form.
    calculation: "{a}/{b}"
    numbers: "p: 1 to 11; q: 2 to 12; k: 4 to 9; a: p × k; b: q × k"
    conditions: p < q; p/q is in lowest terms
  simplify_shots:
    level: 2
    text: >-
      Nia takes {b} shots at the basket and makes {a} of them. What fraction of her shots does she make? Give it in
      simplest form.
    calculation: "{a}/{b}"
    numbers: "p: 1 to 9; q: 2 to 10; k: 4 to 8; a: p × k; b: q × k"
    conditions: p < q; p/q is in lowest terms
  simplify_large:
    level: 3
    text: Write {task} in simplest form.
    calculation: "{a}/{b}"
    numbers: "p: 1 to 14; q: 2 to 15; k: 6, 8, 9, 12, 14, 15; a: p × k; b: q × k"
    conditions: p < q; p/q is in lowest terms
  simplify_walkers:
    level: 3
    text: Of {b} students, {a} walk to school. What fraction of the students walk? Give it in simplest form.
    calculation: "{a}/{b}"
    numbers: "p: 1 to 11; q: 2 to 12; k: 8, 12, 15, 18, 20; a: p × k; b: q × k"
    conditions: p < q; p/q is in lowest terms

fraction_addition_like:
  like_add:
    level: 1
    text: What is {task}?
    calculation: "{a}/{b} + {c}/{b}"
    numbers: "b: 5 to 12; a: 1 to 9; c: 1 to 9"
    conditions: a + c < b; (a + c)/b is in lowest terms
  like_pizza:
    level: 1
    text: Leo eats {a}/{b} of a pizza, and Ana eats {c}/{b} of it. What fraction of the pizza do they eat together?
    calculation: "{a}/{b} + {c}/{b}"
    numbers: "b: 5 to 12; a: 1 to 6; c: 1 to 6"
    conditions: a + c < b
  like_subtract:
    level: 2
    text: What is {task}?
    calculation: "{a}/{b} - {c}/{b}"
    numbers: "b: 5 to 16; a: 3 to 15; c: 1 to 12"
    conditions: a < b; c < a; a ≠ 2 × c
  like_juice:
    level: 2
    text: A jug holds {a}/{b} of a liter of juice. Kim pours out {c}/{b} of a liter. How many liters are left?
    calculation: "{a}/{b} - {c}/{b}"
    numbers: "b: 5, 6, 8, 10, 12; a: 3 to 11; c: 1 to 9"
    conditions: a < b; c < a; a ≠ 2 × c
  like_past_one:
    level: 3
    text: What is {task}?
    calculation: "{a}/{b} + {c}/{b}"
    numbers: "b: 5 to 16; a: 2 to 15; c: 2 to 15"
    conditions: a < b; c < b; a + c > b
  like_walk:
    level: 3
    text: >-
      Tess walks {a}/{b} of a mile to the park and then {c}/{b} of a mile to the store. How many miles does she walk in
      all?
    calculation: "{a}/{b} + {c}/{b}"
    numbers: "b: 4, 5, 8, 10, 12; a: 2 to 11; c: 2 to 11"
    conditions: a < b; c < b; a + c > b

mixed_numbers:
  mixed_to_improper:
    level: 1
    text: Write {task} as an improper fraction.
    calculation: "{w} {a}/{b}"
    numbers: "w: 1 to 6; a: 1 to 9; b: 2 to 10"
    conditions: a < b; a/b is in lowest terms
  mixed_flour:
    level: 1
    text: A recipe needs {task} cups of flour. Write that amount as an improper fraction.
    calculation: "{w} {a}/{b}"
    numbers: "w: 1 to 5; a: 1 to 7; b: 2, 3, 4, 8"
    conditions: a < b; a/b is in lowest terms
  mixed_from_improper:
    level: 2
    text: Write {task} as a mixed number.
    calculation: "{n}/{b}"
    numbers: "w: 1 to 7; a: 1 to 9; b: 2 to 10; n: w × b + a"
    conditions: a < b; a/b is in lowest terms
    notation: mixed
  mixed_pies:
    level: 2
    text: >-
      Each pie is cut into {b} equal slices, and {n} slices are left. How many pies is that? Give it as a mixed number.
    calculation: "{n}/{b}"
    numbers: "w: 1 to 5; a: 1 to 9; b: 4, 5, 6, 8, 10; n: w × b + a"
    conditions: a < b; a/b is in lowest terms
    notation: mixed
  mixed_add:
    level: 3
    text: What is {task}?
    calculation: "{w} {a}/{b} + {v} {c}/{b}"
    numbers: "w: 1 to 5; v: 1 to 4; b: 3 to 9; a: 1 to 8; c: 1 to 8"
    conditions: a < b; a/b is in lowest terms; c < b; c/b is in lowest terms; answer is not whole
    notation: mixed
  mixed_ribbon:
    level: 3
    text: A ribbon is {w} {a}/{b} yards long. Jo cuts off {v} {c}/{b} yards. How many yards are left?
    calculation: "{w} {a}/{b} - {v} {c}/{b}"
    numbers: "w: 4 to 9; v: 1 to 3; b: 3, 4, 5, 8; a: 1 to 7; c: 1 to 7"
    conditions: a < b; a/b is in lowest terms; c < b; c/b is in lowest terms; a ≠ c; answer > 1
    notation: mixed

fraction_of_amount:
  part_unit:
    level: 1
    text: What is 1/{b} of {n}?
    calculation: 1/{b} × {n}
    numbers: "b: 2 to 10; k: 3 to 15; n: b × k"
  part_apples:
    level: 1
    text: There are {n} apples in a crate, and 1/{b} of them are green. How many apples are green?
    calculation: 1/{b} × {n}
    numbers: "b: 2 to 10; k: 3 to 15; n: b × k"
  part_several:
    level: 2
    text: What is {a}/{b} of {n}?
    calculation: "{a}/{b} × {n}"
    numbers: "a: 2 to 9; b: 3 to 10; k: 2 to 12; n: b × k"
    conditions: a < b; a/b is in lowest terms
  part_choir:
    level: 2
    text: A choir has {n} singers, and {a}/{b} of them are children. How many children are in the choir?
    calculation: "{a}/{b} × {n}"
    numbers: "a: 2 to 7; b: 3 to 8; k: 4 to 12; n: b × k"
    conditions: a < b; a/b is in lowest terms
  part_large:
    level: 3
    text: What is {a}/{b} of {n}?
    calculation: "{a}/{b} × {n}"
    numbers: "a: 2 to 11; b: 5 to 12; k: 12 to 40; n: b × k"
    conditions: a < b; a/b is in lowest terms
  part_trip:
    level: 3
    text: A trip is {n} km long, and a family has driven {a}/{b} of the way. How many kilometers have they driven?
    calculation: "{a}/{b} × {n}"
    numbers: "a: 2 to 9; b: 3 to 10; k: 15 to 60 by 5; n: b × k"
    conditions: a < b; a/b is in lowest terms

fraction_addition_unlike:
  unlike_add_multiple:
    level: 1
    text: What is {task}?
    calculation: "{a}/{b} + {c}/{d}"
    numbers: "a: 1 to 5; b: 2 to 6; k: 2 to 5; d: b × k; c: 1 to 19"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; d ≤ 20; answer < 1
  unlike_add_multiple_first:
    level: 1
    text: What is {task}?
    calculation: "{c}/{d} + {a}/{b}"
    numbers: "a: 1 to 5; b: 2 to 6; k: 2 to 5; d: b × k; c: 1 to 19"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; d ≤ 20; answer < 1
  unlike_add_fence:
    level: 1
    text: >-
      Ben paints {a}/{b} of a fence in the morning and {c}/{d} of it after lunch. What fraction of the fence has he
      painted?
    calculation: "{a}/{b} + {c}/{d}"
    numbers: "a: 1 to 5; b: 2 to 6; k: 2 to 5; d: b × k; c: 1 to 19"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; d ≤ 20; answer < 1
  unlike_add_coprime:
    level: 2
    text: What is {task}?
    calculation: "{a}/{b} + {c}/{d}"
    numbers: "a: 1 to 8; b: 2 to 9; c: 1 to 8; d: 2 to 9"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is in lowest terms; b × d ≤ 45
  unlike_add_garden:
    level: 2
    text: >-
      Beans fill {a}/{b} of a garden, and carrots fill {c}/{d} of it. What fraction of the garden do they fill together?
    calculation: "{a}/{b} + {c}/{d}"
    numbers: "a: 1 to 8; b: 2 to 9; c: 1 to 8; d: 2 to 9"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is in lowest terms; answer < 1
  unlike_add_shared_factor:
    level: 3
    text: What is {task}?
    calculation: "{a}/{b} + {c}/{d}"
    numbers: "a: 1 to 13; b: 4, 6, 8, 9, 10, 12, 15; c: 1 to 13; d: 4, 6, 8, 9, 10, 12, 15"
    conditions: >-
      a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is not whole; d/b is not whole; b/d is not in
      lowest terms
  unlike_add_hike:
    level: 3
    text: >-
      Zoe hikes {a}/{b} of a mile to a lake and then {c}/{d} of a mile to a cabin. How many miles does she hike in all?
    calculation: "{a}/{b} + {c}/{d}"
    numbers: "a: 1 to 13; b: 4, 6, 8, 9, 10, 12, 15; c: 1 to 13; d: 4, 6, 8, 9, 10, 12, 15"
    conditions: >-
      a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is not whole; d/b is not whole; b/d is not in
      lowest terms; b ≤ 12; d ≤ 12

fraction_subtraction_unlike:
  unlike_subtract_multiple:
    level: 1
    text: What is {task}?
    calculation: "{a}/{b} - {c}/{d}"
    numbers: "a: 1 to 5; b: 2 to 6; k: 2 to 5; d: b × k; c: 1 to 19"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; d ≤ 20; answer > 0
  unlike_subtract_multiple_first:
    level: 1
    text: What is {task}?
    calculation: "{c}/{d} - {a}/{b}"
    numbers: "a: 1 to 5; b: 2 to 6; k: 2 to 5; d: b × k; c: 1 to 19"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; d ≤ 20; answer > 0
  unlike_subtract_cake:
    level: 1
    text: >-
      After a party, {a}/{b} of a cake is left. Then the family eats {c}/{d} of the whole cake. What fraction of the
      cake is left now?
    calculation: "{a}/{b} - {c}/{d}"
    numbers: "a: 1 to 5; b: 2 to 6; k: 2 to 5; d: b × k; c: 1 to 19"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; d ≤ 20; answer > 0
  unlike_subtract_coprime:
    level: 2
    text: What is {task}?
    calculation: "{a}/{b} - {c}/{d}"
    numbers: "a: 1 to 8; b: 2 to 9; c: 1 to 8; d: 2 to 9"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is in lowest terms; answer > 0
  unlike_subtract_milk:
    level: 2
    text: A carton holds {a}/{b} of a liter of milk. Eli uses {c}/{d} of a liter. How many liters are left?
    calculation: "{a}/{b} - {c}/{d}"
    numbers: "a: 1 to 8; b: 2 to 9; c: 1 to 8; d: 2 to 9"
    conditions: >-
      a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is in lowest terms; b × d ≤ 40; answer > 0
  unlike_subtract_shared_factor:
    level: 3
    text: What is {task}?
    calculation: "{a}/{b} - {c}/{d}"
    numbers: "a: 1 to 13; b: 4, 6, 8, 9, 10, 12, 15; c: 1 to 13; d: 4, 6, 8, 9, 10, 12, 15"
    conditions: >-
      a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is not whole; d/b is not whole; b/d is not in
      lowest terms; answer > 0
  unlike_subtract_run:
    level: 3
    text: Amir runs {a}/{b} of a mile, and Bea runs {c}/{d} of a mile. How many miles farther does Amir run?
    calculation: "{a}/{b} - {c}/{d}"
    numbers: "a: 1 to 13; b: 4, 6, 8, 9, 10, 12, 15; c: 1 to 13; d: 4, 6, 8, 9, 10, 12, 15"
    conditions: >-
      a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b/d is not whole; d/b is not whole; b/d is not in
      lowest terms; answer > 0

fraction_multiplication:
  times_small_fractions:
    level: 1
    text: What is {task}?
    calculation: "{a}/{b} × {c}/{d}"
    numbers: "a: 1 to 4; b: 2 to 6; c: 1 to 5; d: 2 to 8"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; (a × c)/(b × d) is in lowest terms
  times_whole:
    level: 1
    text: What is {task}?
    calculation: "{n} × {a}/{b}"
    numbers: "n: 2 to 7; a: 1 to 5; b: 3 to 9"
    conditions: a < b; a/b is in lowest terms; n/b is in lowest terms
  times_oats:
    level: 1
    text: One batch of cookies needs {a}/{b} of a cup of oats. How many cups do {n} batches need?
    calculation: "{n} × {a}/{b}"
    numbers: "n: 2 to 9; a: 1 to 7; b: 2, 3, 4, 8"
    conditions: a < b; a/b is in lowest terms; answer is not whole
  times_fractions:
    level: 2
    text: What is {task}?
    calculation: "{a}/{b} × {c}/{d}"
    numbers: "a: 2 to 8; b: 3 to 9; c: 2 to 9; d: 3 to 10"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms
  times_brownies:
    level: 2
    text: >-
      There is {c}/{d} of a pan of brownies left. Max takes {a}/{b} of what is left. What fraction of the whole pan does
      he take?
    calculation: "{a}/{b} × {c}/{d}"
    numbers: "a: 1 to 4; b: 2 to 5; c: 2 to 7; d: 3 to 8"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms
  times_cancelling:
    level: 3
    text: What is {task}?
    calculation: "{a}/{b} × {c}/{d}"
    numbers: "a: 2 to 14; b: 4 to 15; c: 2 to 14; d: 4 to 16"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; a/d is not in lowest terms
  times_rug:
    level: 3
    text: A mat is {a}/{b} of a meter wide and {c}/{d} of a meter long. What is its area in square meters?
    calculation: "{a}/{b} × {c}/{d}"
    numbers: "a: 2 to 7; b: 3 to 10; c: 2 to 11; d: 4 to 12"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; a/b < c/d

fraction_division:
  divide_by_unit_fraction:
    level: 1
    text: What is {task}?
    calculation: "{n} ÷ 1/{b}"
    numbers: "n: 2 to 12; b: 2 to 10"
  divide_fraction_by_whole:
    level: 1
    text: What is {task}?
    calculation: "{a}/{b} ÷ {n}"
    numbers: "n: 2 to 6; a: 1 to 5; b: 2 to 8"
    conditions: a < b; a/b is in lowest terms
  divide_rope:
    level: 1
    text: A rope is {n} meters long. It is cut into pieces that are each 1/{b} of a meter. How many pieces are there?
    calculation: "{n} ÷ 1/{b}"
    numbers: "n: 2 to 12; b: 2, 3, 4, 5, 6, 8, 10"
  divide_fractions:
    level: 2
    text: What is {task}?
    calculation: "{a}/{b} ÷ {c}/{d}"
    numbers: "a: 1 to 6; b: 2 to 7; c: 1 to 7; d: 2 to 8"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b ≠ d
  divide_clay:
    level: 2
    text: A group of {n} friends shares {a}/{b} of a pound of clay equally. How many pounds does each friend get?
    calculation: "{a}/{b} ÷ {n}"
    numbers: "n: 3 to 8; a: 2 to 9; b: 3, 4, 5, 8, 10"
    conditions: a < b; a/b is in lowest terms
  divide_fractions_cancelling:
    level: 3
    text: What is {task}?
    calculation: "{a}/{b} ÷ {c}/{d}"
    numbers: "a: 2 to 11; b: 3 to 12; c: 2 to 14; d: 4 to 15"
    conditions: a < b; a/b is in lowest terms; c < d; c/d is in lowest terms; b ≠ d; b/d is not in lowest terms
  divide_bottles:
    level: 3
    text: Each bottle holds {a}/{b} of a liter. How many bottles can be filled from {n} liters of water?
    calculation: "{n} ÷ {a}/{b}"
    numbers: "a: 2 to 7; b: 3, 4, 5, 8, 10; k: 2 to 8; n: a × k"
    conditions: a < b; a/b is in lowest terms
