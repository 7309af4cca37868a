# What a problem's own words ask for. Every entry is a comma-separated list of phrases.
forms:
  simplest: >-
    simplest form, lowest terms, simplest terms, lowest form, reduce, reduced form, reduced fraction, simplified fraction,
    simplest radical form, simplest whole number
  simplified: simplify, simplified, combine like terms, collect like terms, combining like terms, collecting like terms
  decimal: >-
    as a recurring decimal, as a repeating decimal, to a recurring decimal, to a repeating decimal,
    as a decimal, to a decimal, into a decimal, in decimal form, as decimals, to decimal, to decimals, as an ordinary number, in decimal notation, what decimal
  fraction: as a fraction, to a fraction, into a fraction, in fraction form, as a single fraction, as a common fraction, as a simplified fraction
  improper: to improper, as an improper fraction, to an improper fraction, into an improper fraction, as a top heavy fraction, simplified improper fraction, reduced improper fraction
  mixed: to mixed, as a mixed number, to a mixed number, into a mixed number, as a mixed fraction, as a mixed numeral, simplified mixed number, reduced mixed number
  percent: >-
    as a percent, as a percentage, to a percent, to a percentage, into a percent, into a percentage, in percent, to percent,
    what percent, what percentage, find the percent, find the percentage, what is the percent, what is the percentage,
    what was the percent, what was the percentage, work out the percentage, calculate the percentage
  scientific: in scientific notation, to scientific notation, into scientific notation, using scientific notation, in standard form, in standard index form
  power: >-
    as a single power, as a power, as one power, single exponent, in index form, in exponential form, using exponents,
    using an exponent, in exponent form, with an exponent
  rounded: round, rounded, rounding, to the nearest, correct to, decimal place, decimal places, significant figure, significant figures, dp, sf
  factored: >-
    factor, factorise, factorize, factored, factorised, factorized, prime factorization, prime factorisation,
    product of primes, product of prime factors, product of its prime factors
  expanded: expand, expanded, multiply out, distribute, distributive property, remove the brackets, remove the parentheses, without brackets, without parentheses
  slope_intercept: slope intercept form, slope-intercept form, in the form y =, solve for y, the subject
  exact: exact, exactly as, in terms of π, in terms of pi, in terms of \pi, in surd form, in radical form
unnamed_number:
  - (?:a|some|an unknown) number|two numbers|translate|a variable
  - '(?:write|give|find|create|set up)(?: as)? (?:an?|the) (?:[a-z]+ )?(?:expression|equation|function|inequality|formula|rule)'
rearranges: solve, the subject, rearrange, isolate, in terms of, formula
any_form: in any form, any equivalent, do not simplify, don't simplify, need not simplify, no need to simplify, do not need to simplify, don't need to simplify, without simplifying
# Places after the decimal point, for "to the nearest ...".
nearest: nearest
# Before a place that is written in digits, as in "nearest 1,000".
nearest_in_digits: nearest
rounds: nearest, dp, d.p, round
places:
  -9: billion
  -8: hundred million, hundred-million
  -7: ten million, ten-million
  -6: million, millions
  -5: hundred thousand, hundred-thousand, hundred thousands
  -4: ten thousand, ten-thousand, ten thousands
  -3: thousand, thousands, one thousand
  -2: hundred, hundreds, one hundred
  -1: ten, tens
  0: whole, integer, one, ones, unit, dollar, pound, euro, degree
  1: tenth, tenths
  2: hundredth, hundredths, cent, penny
  3: thousandth, thousandths
  4: ten thousandth, ten-thousandth
  5: hundred thousandth, hundred-thousandth
decimal_places: decimal place, decimal places, dp, d.p, decimals
ratio: ratio, ratios, odds
wants_ratio: what is the ratio, find the ratio, write the ratio, write a ratio
more_or_less:
  - '(?:more|greater|bigger|larger|less|smaller)(?: than)?,? (?:or )?(?:more|greater|bigger|larger|less|smaller|equal)'
wants_remainder:
  - '÷ ?\d+ ?= ?[?_]+ +r ?= ?[?_]+'
map_scale:
  - (?:what is|find|write|give|state|at) (?:the|what) scale(?! factor)
# "30 : 42" is then two amounts, and "4 × 6" two lengths.
shares:
  - (?:share|shared|divide|divided|split|cut)\b[^?]* in (?:the|a) ratio(?![^?]*\b(?:new|what is the|find the) ratio)
dimensions: dimensions
wants_image: translate, translated, reflect, reflected, rotate, rotated, dilate, dilated, image
about_lines: line, axis, asymptote
x_intercept: x-intercept, x-intercepts, x intercept, x intercepts
y_intercept: the intercept, y-intercept, y intercept
about_circles: circle, circles, circular, circumference, semicircle, cylinder, cone, sphere, radius, diameter, π
about_roots: hypotenuse, right triangle, square root, diagonal, distance between, ladder
about_temperature:
  - temperature|degrees|\d ?°? ?[cf]
paired_blanks:
  - ^[^_]*_+ (?:and|or) _+[^_]*$
wants_quadrant: which quadrant, what quadrant, the quadrant
wants_words: how do, how does, how can, why, explain, define, what does, what makes
about_means: mean, average
about_percent: percent, percentage, per cent, rate, in %, what %
in_order: >-
  order, ascending, descending, least to greatest, greatest to least, smallest to largest, largest to smallest, arrange,
  sort, next, sequence, rank, table, respectively, pattern, blanks, missing numbers, missing terms, terms of the,
  smallest first, largest first, biggest first, least first, greatest first, lowest first, highest first, in turn
any_order: any order, order of operations, order does not matter, order doesn't matter
wants_larger: larger, bigger, greater, more, higher, longer, heavier, warmer
wants_smaller: smaller, less, lower, shorter, lighter, colder
than: than, then
wants_equation:
  - (?:write|give|find|state|translate|set up|make|create|what is|what's|which|what) ... (?:equations?|formula|number sentence|(?:addition|subtraction|multiplication|division) (?:sentence|fact)|proportion|system|fact family|related facts)
  - (?:as|into|to|with) an? (?:algebraic |linear )?(?:equation|number sentence|proportion|system)
  - equation (?:of|for)
wants_unit: how many, in, to, into
# A problem made of one calculation and these words is a bare calculation.
bare: >-
  what, what's, is, the, of, a, an, as, in, to, and, for, your, it, its, this, these, each, following, value, work, out,
  calculate, compute, evaluate, find, solve, simplify, expand, factor, factorise, factorize, completely, fully, add, subtract,
  multiply, divide, equation, equations, expression, expressions, inequality, answer, give, write, convert, express, result,
  when, if, where, then, check, solution, solutions, all, both, form, fraction, fractions, please, does, equal, equals, linear,
  exercises, exercise, using, use, general, strategy, with, variables, variable, constants, on, sides, coefficients, by,
  clearing, decimals, integers, how, much, do, solving, or
not_bare: factor of, a solution, fraction of
# Calculations in words; {a} and {b} are the two numbers.
calculations:
  "{a} + {b}": sum of {a} and {b}, add {a} and {b}, add {a} to {b}, total of {a} and {b}
  "{b} - {a}": subtract {a} from {b}, take {a} from {b}, take {a} away from {b}, take away {a} from {b}
  "{a} × {b}": product of {a} and {b}, multiply {a} by {b}, multiply {a} and {b}
  "{a} ÷ {b}": quotient of {a} and {b}, divide {a} by {b}

# What is asked for.
wants_name: who, whose, which
wants_property: what property, which property, name the property
wants_date: what date, which date, the date, what day, which day, when
quantities: >-
  area, perimeter, circumference, volume, mean, median, mode, range, slope, intercept, radius, diameter, length, width,
  hcf, gcf, lcm, sum, difference, product, quotient
several_quantities:
  - <quantities>(?:(?:,|,? and) (?:the |its )?(?:y-)?<quantities>)+
wants_area: area
wants_volume: volume
wants_time: what time, when
wants_duration: how long, how much time, elapsed
wants_change: change
wants_size:
  - how (?:deep|far (?:below|down|under))|how (?:much|many) (?:[a-z]+ ){1,4}(?:owes?|lose|drop|fall)
# A rate, with nothing to say which way up.
wants_rate:
  - ^(?![^?]*\b(?:per|each|one|price|cost)\b).*unit rate
counts: how many
how_many_solutions: how many solutions, how many real solutions, how many roots, how many real roots, number of solutions
counts_solutions: number of solutions, or no solution, or no solutions, or infinite, or infinitely many
wants_slope: the slope, what slope
whether:
  - (?:tell|determine|decide|state|say|check) (?:whether|if)
counts_times: how many times
true_or_false: true or false, true/false, t or f, t/f
# The key is then one right answer among many.
wants_example:
  - (?:give|name|think of|make up) (?:an?|one|any) (?:[a-z0-9-]+ ){1,3}(?:whose|that|with)
  - write (?:an?|one|any) (?:[a-z0-9-]+ ){0,2}(?:number|decimal) (?:that has|with|in which|where)
  - what is (?:an?|one) (?:factor|multiple|value|solution) (?:of|that|for|to)|what (?:[a-z]+ )?(?:could|might) (?:round|the|be)
  - (?:make|create) an? (?:[a-z0-9-]+ )?number|(?:list|name|write) (?:some )?multiples of \d+\W*$
  - (?:one|two|three|some|[23]) possible (?:solution|value|answer|number)s?
  - (?:find|name|give|write|is) (?:an?|one|any) common (?:denominator|multiple|factor)
  - (?:an?|any) (?:equation (?:of|for) (?:an?|the) )?line (?:that is )?(?:parallel|perpendicular)(?![^?]*\b(?:through|passes|point|intercept|contain))
  - (?:an|one|another|two|three) examples?|(?:a|one) possible|(?:find|name|give|write|list) (?:a|one|another|two|three) (?:solution|point|ordered pair)s? (?:to|of|on|for|that)
  - (?:find|name|give|write|list|state|think of) (?:an?|one|any|another|some|two|three|four|five|\d) (?:[a-z-]+ ){0,2}(?:multiple|factor)s? (?:of|for)
  - (?:find|name|give|write|list|state|think of) (?:an?|one|any|another|some|two|three) (?:[a-z0-9-]+ ){0,2}(?:number|fraction|decimal|integer|value)s? (?:that (?:is|are|lies?) )?(?:between|(?:greater|less|larger|smaller|bigger) than|that (?:rounds?|would round)|divisible)
  - (?:find|name|give|write|list|what are) (?:two|three|[23]) (?:common multiples|multiples that|numbers that are (?:factors|multiples))
# "6.5 to 7.5" is then a range of right answers.
reads_off: estimate, measure, read, use the graph, approximately, about how
wants_range: between, range, interval, ratio
wants_reason: explain, why, show, how do you know, justify, check, round
another_thing:
  - and (?:then |also )?(?:the|its|their|his|her|how|what|which|who|by|find|write|solve|state|give|tell|name|say|determine|decide|as|to the)
  - (?:find|what (?:is|are)|give|state|identify|name|list|calculate) (?:the|its) (?:[a-z-]+,? ){1,5}and [a-z-]+
  - how (?:many|much) (?:of each|(?:does|did) each (?:[a-z]+ )?(?:get|have|receive|pay|earn|score|make|sell))|(?:find|list) (?:all|each|both)|if (?:so|not|yes|it is)
  - ^then|and then|^(?:first,? )?<instructs>[^.?]{1,200} then
wants_amount:
  - '\? (?:what is|find) (?:the )?[a-z]+'
  - how (?:many|much|far|long)|by how|what is the difference|and (?:what|how)|if (?:not|so|yes|it is)|which number did
  - (?:and|then) (?:find|classify|name|state|say|tell|give|write|calculate)
two_things:
  - "[a-z]{3,},? and (?:to |the |its |then |how |what )*[a-z]{3,}[^.?]*[.?]?$"
wants_set: solve, solutions, roots, zeros, factors, multiples, list, which, circle, the numbers, two numbers, integers, domain
wants_term: classify, what kind, what type, name the, name it, identify
wants_sign:
  - compare|<,? (?:or )?[>=]|>,? (?:or )?[<=]|symbol|sign
  - '\d+ ?(?:_+|[○◯□]) ?-?[\d./]+(?![\d./]* ?=)'
rounds_a_given: ["^round(?! (?:your|the answer|to))"]
continues: continue, next, extend
lists_factors: factor of, factors of
factor_pairs: factor pairs, pairs of factors
wants_missing: missing, what number, blank
# A factor that the problem gives in a word.
factor_in_a_word: twice, half, double, doubled, triple, dozen, each way
wants_direction: >-
  describe, compare, direction, which way, where, percent change, percentage change, percent of change, increase or,
  or increase, profit or, or profit, gain or, or gain, above or below, up or down, left or right, more or less, rise or
about_moving: move, moves, translation, translate, translated, slide, shift, unit, units, grid, spaces, steps, places, blocks, turn, number line, to the left, to the right, right, direction
# "Down 50" is -50 in a problem with one of these.
signed: >-
  the change, change in, net change, total change, overall change, percent change, percentage change, percent of change, integer,
  signed number, elevation, altitude, balance, position, profit or loss, gain or loss, net gain
solves: solve, solution, solutions, what is x, find x
estimates: estimate, estimation, about how, approximately how
several_forms:
  - (?:fraction|decimal|percent|percentage|ratio|number),? and (?:as |then as )?(?:an? )?(?:fraction|decimal|percent|percentage|ratio|mixed)
  - (?:two|three|both) (?:\w+ )?(?:ways|forms|fractions|ratios)
roman: roman numeral, roman numerals
about_squares: quadratic, parabola, vertex, trinomial, the square, perfect square
tosses_coins: toss, tossed, tosses, flip, flipped, flips, heads, tails
about_coins: dime, dimes, nickel, nickels, pennies, coin, coins
coins: quarter, quarters

# Ways of writing an answer, each of which is checked in problems/maths/checking/manners.py.
in_words: in words, word form, written form, word name, using words, spell, number name
in_digits: in digits, using digits, with digits, in figures, in numerals, as a numeral, standard form, as a number, as a whole number
in_places: tens and ones, unit form, hundreds and tens
in_mixed_units:
  - (?:feet|yards|hours|minutes|pounds|meters|metres|kilograms|liters|litres|weeks|years) and (?:inches|feet|minutes|seconds|ounces|centimeters|centimetres|grams|milliliters|millilitres|days|months)
multiplies: ["^multiply(?! \\w+ (?:by|and))|find the product|find each product"]
combines: ["<multiplies>|^(?:add|subtract|expand)(?! \\w+ (?:to|from|and))|find the (?:sum|difference)"]
by_place_value: expanded form, expanded notation, partition, place value parts
repeated_product: repeated multiplication, repeated factors, expanded form, expanded notation, without exponents, without using exponents
with_denominator:
  - (?:with|has|having|using|to) (?:a |the )?(?:denominator|numerator)
  - (?:as|in|into) (?:halves|thirds|quarters|\w+ths)
  - (?:least|lowest) common denominator|lcd|out of 100
with_exponents: exponent, exponents, index form, index notation, indices, exponential form, exponential notation, using powers
positive_exponents: positive exponent, positive exponents, positive index, positive indices, without negative exponents, no negative exponents
rational_denominator: rationalize, rationalise, rational denominator
standard_line: standard form, general form
positive_lead: a is not negative, a is positive, a > 0, a ≥ 0, positive leading coefficient
falling_degree: standard form, descending order, descending powers
with_bracket: point-slope, point slope, vertex form, completed square form
on_a_clock: 12-hour, 12 hour, 24-hour, 24 hour, military time
unit_ratio: "unit ratio, 1:n, n:1, 1 : n, n : 1"
as_interval: interval notation, as an interval
as_calculation: >-
  an expression, numerical expression, which expression, what expression, distributive property, as a sum, as the sum,
  as a product, as the product, as a difference, as an addition, as a multiplication, as repeated addition

# A sentence that opens with one of these, or speaks of the answer, is an instruction.
instructs: >-
  write, rewrite, give, express, state, list, leave, put, show, convert, change, rename, round, simplify, find, solve,
  evaluate, calculate, compute, work out, answer, add, subtract, multiply, divide, name
your_answer: your answer, your answers, the answer, your result
# The problem gives a number, and wants it written another way.
rewrites: write, rewrite, express, convert, change, rename, simplify, equivalent, another way, another name
# The shapes of a demand. One that holds no phrase from this file is reported to the teacher.
demand_frames:
  - '(?<!same )(?<!such )(?<!well )as an? [a-z]{2,}(?: [a-z]{3,})?'
  - (?:in|into|to) (?:[a-z-]+ ){1,2}(?:form|notation|format|terms|numerals|style)
  - (?:in )?base [a-z0-9]+(?=[.?,]|$)
  - (?:using|without) (?:an? |the |only |any |using )?[a-z]{2,}
  - nearest [a-z]+
  - 'answers? (?:in|with|to|as) (?:an? |the )?[a-z]{2,}(?: [a-z]{2,})?'
  - "(?<=, )[a-z]+ (?:first|last)(?=[.:,]|$)"
# These have such a shape, and ask nothing of how the answer is written.
no_demand:
  - as an? (?:ratio|rate|unit rate|ordered pair|equation|inequality|integer|algebraic|proportion|function)
  - (?:using|without|without using) (?:an? |the )?(?:calculator|models?|number line|graph|table|diagram|counters|variables?)
  - using (?:an? |the )?(?:[a-z-]+ ){0,3}(?:method|propert(?:y|ies)|formula|rules?|theorem|algorithm|strategy|model|pattern)
  - using (?:substitution|elimination|rounding|mental math|long division|partial products|compatible numbers|the order)
  - with a remainder|with units|equivalent|improper fraction|mixed number
about_chance: probability, chance, chances, likely, likelihood
significant: significant figure, significant figures, significant digits, sig figs, sf
