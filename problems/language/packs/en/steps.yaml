# Words that answer a step. Within a family, each term's words are wrong answers for the other terms.
# The first word of a term is the one we expect.
terms:
  direction:
    left: [left, leftwards, leftward, back, backwards, backward, down, lower, more negative, lefty, lft, l, "←"]
    right: [right, rightwards, rightward, forward, forwards, up, higher, rite, rigth, righ, r, "→"]
  sign:
    positive: [positive, pos, plus, postive, possitive, positve, above zero, "+"]
    negative: [negative, neg, minus, negitive, negetive, negtive, below zero, "-"]
  operation:
    add: [add, adding, added, addition, plus, sum, ad, adition, addin, plussing, "+"]
    subtract:
      [subtract, subtracting, subtracted, subtraction, minus, minusing, take away, taking away, takeaway, take off,
       take, taking, remove, substract, substraction, subtrac, sub, "-"]
    multiply:
      [multiply, multiplying, multiplied, multiplication, times, timesing, timesed, product, multipy, mutiply,
       multiplacation, multipication, mult, "×", "*", "·"]
    divide: [divide, dividing, divided, division, share, sharing, split, devide, deviding, devision, div, "÷", "/"]
    brackets: [parentheses, parenthesis, brackets, bracket, parens, brakets, inside, "("]
    power: [power, powers, exponent, exponents, index, indices, squared, squaring, square, cubed, cube, "^", "²", "³"]
    root: [root, roots, square root, cube root, sqrt, "√"]
  size:
    bigger: [bigger, larger, greater, more, higher, big, biger, increase, increases, grows, up]
    smaller: [smaller, less, lower, fewer, small, tiny, smaler, decrease, decreases, shrinks, down]
    same: [the same, same, equal, no change, unchanged, stays]
  rounding:
    up: [up, upwards, higher, bigger]
    down: [down, downwards, lower, smaller, keep it, stay, stays, same]
  inequality_sign:
    flip: [flip, flips, flipped, reverse, reverses, reversed, change, changes, swap, swaps, switch, switches, turn, turns]
    stay: [stay, stays, same, keep, keeps]
  fraction_part:
    numerator: [numerator, numerators, top, tops]
    denominator: [denominator, denominators, bottom, bottoms]
  parity:
    even: [even]
    odd: [odd]
  primality:
    prime: [prime]
    composite: [composite, composit]
  factor_or_multiple:
    factor: [factor, factors, gcf, hcf, gcd]
    multiple: [multiple, multiples, lcm]
  rationality:
    rational: [rational]
    irrational: [irrational, irational]
  existence:
    undefined: [undefined, not defined, no answer, impossible]
  property:
    commutative: [commutative, communative, comutative]
    associative: [associative, asociative]
    distributive: [distributive]
    identity: [identity]
    inverse: [inverse]
  place:
    millions: [millions, million]
    hundred_thousands: [hundred thousands, hundred thousand]
    ten_thousands: [ten thousands, ten thousand]
    thousands: [thousands, thousand]
    hundreds: [hundreds, hundred]
    tens: [tens]
    ones: [ones, units]
    tenths: [tenths, tenth]
    hundredths: [hundredths, hundredth]
    thousandths: [thousandths, thousandth]
    ten_thousandths: [ten thousandths, ten thousandth]
  solutions:
    no_solution: [no solution, no solutions, no real solution, no real solutions, none]
    one_solution: [one solution, just one, only one]
    infinitely_many: [infinitely many solutions, infinitely many, infinite, all real numbers, any number, every number]
  polynomials:
    monomial: [monomial]
    binomial: [binomial]
    trinomial: [trinomial]
  side_of_a_triangle:
    hypotenuse: [hypotenuse, hyp, hypotenus, hypotnuse]
    opposite: [opposite, opp, oposite]
    adjacent: [adjacent, adj, ajacent]
  ratio_of_sides:
    sine: [sine, sin, soh]
    cosine: [cosine, cos, cah]
    tangent: [tangent, tan, toa]
  factoring:
    unfactorable: [prime, not factorable, cannot be factored]
  agreement:
    "yes": ["yes", yeah, yep, yup, ya, "y", "true", sure]
    "no": ["no", nope, nah, "n", "false"]

# Said in passing, so not a wrong answer when some other word was asked for.
small_talk: [cos, opposite, "yes", yeah, yep, yup, ya, "y", "true", sure, "no", nope, nah, "n", "false", right, rite, up, more, back,
             same, take, keep, even, change, r, l]
idioms: [no idea, no clue, not sure, all right, right now, give up, shut up, is that right, am i right, a hint,
         "(?:op+osite|inverse|reverse) of \\w+(?: away)?(?=.* is )", "to undo \\w+(?: away)?"]
denials: [not, isn't, don't, never, doesn't]
changes_of_mind: [so, actually, wait, i mean, oops, sorry]
either: [or]
asking: [what, what's, why, how, explain, which]
# Whole replies that mean 0, as regular expressions.
nothing: ["(?:none|nothing)(?: of them| is| left| over| do| does)*", "no remainder", "(?:just |all )?(?:zeroe?s|0s)"]
fits: ["(?:(?:then|so|and) )?(?:(?:it|\\d+) (?:goes|fits) in )?(?:just |only )?"]
one_thing: ["(?:(?:then|so|and|just|its) )*an? (?!half|third|quarter|\\w+th)[a-z]+"]
once: ["<fits>once"]
twice: ["<fits>twice", "(?:its )?\\d+ twice"]

of: of
places:
  6: millions
  5: hundred thousands
  4: ten thousands
  3: thousands
  2: hundreds
  1: tens
  0: ones
  -1: tenths
  -2: hundredths
  -3: thousandths
  -4: ten-thousandths
