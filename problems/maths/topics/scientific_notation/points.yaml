one_digit_before_the_point:
  when: ["topic:scientific_notation !from_scientific"]
  says: The front number must be at least one and less than ten. So it has a single digit before the point, and that digit is not zero.
  en:
    about: ["(?:front|first) (?:number|part|bit) <n>", "number (?:in|at) front", "(?:what|whats|same as) standard form"]
    agrees:
      - "(?:(?:front|first) (?:number|part|bit) )?(?:between (?:1|one) and (?:10|ten))"
      - "(?:front|first) (?:number|part|bit) (?:<less> than|under|below) (?:10|ten)"
      - "(?:only )?(?:one|1) (?:digit|number) (?:before|in front of) (?:decimal(?: point)?|point)"
    denies: ["^(?:front|first) (?:number|part|bit) (?:[1-9]\\d+(?:\\.\\d+)?|0\\.\\d+|(?:<more> than|over) 10)$"]
  es:
    agrees: ["(?:estar )?entre 1 y 10"]

a_small_number_has_a_negative_power:
  when: ["step:to_scientific_direction=negative"]
  says: A number smaller than one has a negative power of ten, because the front number must be made smaller to get back to it.
  en:
    agrees:
      - "^(?:(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:negative|minus)|(?:negative|minus) (?:powers?|exponents?|indices|index|(?:little|small) numbers?))$"
    denies:
      - "^(?:(?:powers?|exponents?|indices|index|(?:little|small) numbers?) positive|positive (?:powers?|exponents?|indices|index|(?:little|small) numbers?))$"
  es:
    agrees: ["^exponente negativo$"]
    denies: ["^exponente positivo$"]

a_big_number_has_a_positive_power:
  when: ["step:to_scientific_direction=positive"]
  says: A big number has a positive power of ten, because the front number must be made bigger to get back to it.
  en:
    agrees:
      - "^(?:(?:powers?|exponents?|indices|index|(?:little|small) numbers?) positive|positive (?:powers?|exponents?|indices|index|(?:little|small) numbers?))$"
    denies:
      - "^(?:(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:negative|minus)|(?:negative|minus) (?:powers?|exponents?|indices|index|(?:little|small) numbers?))$"
  es:
    agrees: ["^exponente positivo$"]
    denies: ["^exponente negativo$"]

count_places_not_zeros:
  when: ["to_scientific", "from_scientific"]
  says: The power of ten counts how many places the point moves. That is not always the number of zeros.
  en:
    about:
      - "count (?:all )?(?:zeroe?s|0s|digits)"
      - "(?:number of|how many) (?:zeroe?s|0s)"
      - "(?:<add>|put|stick) (?:\\w+ )?(?:zeroe?s|0s)"
    agrees:
      - "^(?:count|(?:powers?|exponents?|indices|index|(?:little|small) numbers?)) (?:how many |number of )?(?:places|jumps|spaces|hops|moves|times)(?: (?:decimal )?(?:point )?(?:moves?|moved))?(?: decimal)?(?: point)?$"
      - "^move (?:decimal(?: point)?|point)$"
  es:
    about: ["(?:cuento|contar) ceros"]
    agrees: ["(?:cuento|contar) lugares"]

a_positive_power_moves_right:
  when: ["from_scientific step:way_of_the_point=right"]
  says: A positive power of ten makes the number bigger, so the point moves to the right.
  en:
    agrees: ["^(?:move |go )?(?:decimal )?(?:point |dot )?(?:moves? |go |goes )?(?:to )?right$"]
    denies: ["^(?:move )?(?:decimal |point |dot )+(?:moves? |go |goes )?(?:to )?left$"]
  es:
    agrees: ["(?:muevo |mover )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) derecha"]
    denies: ["(?:muevo |mover )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) izquierda"]

a_negative_power_moves_left:
  when: ["from_scientific step:way_of_the_point=left"]
  says: A negative power of ten makes the number smaller without changing its sign, so the point moves to the left.
  en:
    agrees: ["^(?:move |go )?(?:decimal )?(?:point |dot )?(?:moves? |go |goes )?(?:to )?left$"]
    denies: ["^(?:move )?(?:decimal |point |dot )+(?:moves? |go |goes )?(?:to )?right$"]
  es:
    agrees: ["(?:muevo |mover )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) izquierda"]
    denies: ["(?:muevo |mover )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) derecha"]
