# Maths written in words. Every entry is a comma-separated list of phrases; case, accents and apostrophes are ignored.
cardinals:
  0: zero, nought, nil
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven, sevin
  8: eight, eigth, eigt
  9: nine
  10: ten
  11: eleven, elevin
  12: twelve, twelv, twelfe
  13: thirteen, therteen
  14: fourteen, forteen
  15: fifteen, fiveteen
  16: sixteen
  17: seventeen
  18: eighteen, eightteen
  19: nineteen, ninteen
  20: twenty, twenny, tweny
  30: thirty, therty
  40: forty, fourty
  50: fifty, fivety
  60: sixty
  70: seventy
  80: eighty, eightty
  90: ninety, ninty
scales:
  100: hundred, hundered, hunderd
  1000: thousand
  1000000: million
  1000000000: billion
  1000000000000: trillion
# What one of each place is worth: "5 tens", "1 ten".
places:
  1000000: millions
  100000: hundred thousands, hundred - thousands
  10000: ten thousands, ten - thousands
  1000: thousands
  100: hundreds
  10: tens
  1: ones
  "1/10": tenths
  "1/100": hundredths
  "1/1000": thousandths
single_places: {1000: thousand, 100: hundred, 10: ten, 1: one, "1/10": tenth, "1/100": hundredth, "1/1000": thousandth}
parts:
  2: half, halves, halfs
  3: third, thirds
  4: quarter, quarters, quater, quaters, fourth, fourths, forth, forths
  5: fifth, fifths
  6: sixth, sixths
  7: seventh, sevenths
  8: eighth, eighths, eigths, eights
  9: ninth, ninths, nineths
  10: tenth, tenths
  11: eleventh, elevenths
  12: twelfth, twelfths, twelths, twelveths
  13: thirteenth, thirteenths
  14: fourteenth, fourteenths
  15: fifteenth, fifteenths
  16: sixteenth, sixteenths
  18: eighteenth, eighteenths
  20: twentieth, twentieths
  30: thirtieth, thirtieths
  50: fiftieth, fiftieths
  100: hundredth, hundredths, hundreths
  1000: thousandth, thousandths
  1000000: millionth, millionths
halves: half
not_halves: half term
wholes: whole, wholes, whole ones
articles: a, an
joiners: and, &
# A joiner may stand where the rest of the number is below one of these: "a hundred and five".
joiner_follows: [100, 1000]
points: point, dot
suffixes: st, nd, rd, th, ths, rds, ish
power: power
chances: chance, chances, probability
one_letter_words: a, i, u
colon_divides: false

# A sign that is a word here ("is", "of", "over") counts only where the grammar allows it.
signs:
  +: plus, add, added to
  negative: negative, neg, negitive, negetive, negativ, nagative
  "-": minus
  minus: take away, takeaway, take, subtract
  ×: times, multiplied by, times by, timesed by, lots of, groups of
  ÷: divided by, devided by, divide by, divide, div, shared by
  /: over, out of
  ^: to the power of, to the power, raised to the power of, raised to
  "=": equals, equal, equal to, is equal to, eqauls, equels
  <: is less than, is smaller than, is lower than, is less then, has to be less than, must be less than
  ">": >-
    is greater than, is more than, is bigger than, is larger than, is greater then, is bigger then,
    has to be greater than, must be greater than, has to be more than, has to be bigger than, must be bigger than
  ≤: is less than or equal to, is smaller than or equal to, is at most, is no more than, less than or equal to
  ≥: >-
    is greater than or equal to, is more than or equal to, is bigger than or equal to, is at least, is no less than,
    greater than or equal to, more than or equal to
  ≠: is not equal to, does not equal, doesn't equal
  over: greater than, more than, bigger than, larger than, is above, is over
  under: less than, smaller than, is below, is under
  at least: at least
  at most: at most
  ±: plus or minus, plus minus, positive or negative, positive and negative
  "%": percent, per cent, pct, percents, precent, persent
  √: root, square root, square root of, root of, sqrt of, the square root of
  ∛: cube root, cube root of, the cube root of
  abs: abs, absolute value of, the absolute value of
  π: pie
  ∞: infinity
  squared: squared
  cubed: cubed
  repeating: repeating, recurring, repeated, reoccurring, recuring
  below zero: below zero, below freezing
  below: below
  is: is, must be, has to be, would be, will be
  of: of
  in: in
  to the: to the
  to: to
  # Phrases that are read as one word and are no sign.
  phrase: d . p, s . f, m . p . h, but also, and also, as well as, above zero, y - intercept, y intercept, y - int, y int

with: with, and
# Between a decimal and the digits that repeat: "0.16 with the 6 repeating".
before_period: with the, with, where the, and the
# After the edge of an inequality: "5 or less".
open_ends:
  ≤: or less, or lower, or smaller, or below, or under, or fewer, and below, and under
  ≥: or more, or higher, or bigger, or greater, or above, or over, and above, and over, and up
remainder: >-
  r, rem, remainder, remainder of, a remainder of, remainder is, the remainder is, remainders, remaider, reminder,
  remander, r ., rem ., remainder =, r =
left_over: left over, leftover, left, remaining, remainder, spare, extra, leftovers
oclock: oclock, o clock
noon: noon, midday
past: past, after
before: to, till, before
hour_first: false
halves_of_day:
  am: am, in the morning
  pm: pm, in the afternoon, in the evening, at night
