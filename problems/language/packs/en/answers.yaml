# How a message shows which value it commits to. Every entry is a comma-separated list of phrases.

# Just before a value, apart from any `hedges`:
declares: >-
  answer, answer is, answers, answers are, answer was, answer be, answer would be, answer will be, answer must be,
  answer should be, answer has to be, answer =, answer its, anser, anser is, awnser, awnser is, anwser, anwser is,
  answr is, answe is, asnwer is, ansewr is, ans, ans is, ans =, solution, solution is, solutions are, result is
offers: >-
  =, →, equals, equal, equal to, is equal to, it's, it is, is it, it was, it be, it'd be, it'll be, it would be,
  it will be, it must be, it has to be, it should be, it's gotta be, it's gonna be, that's, that is, is that, they're,
  they are, i got, got, i get, get, gets, gets you, gets me, getting, gives, gives you, gives me, give you, makes, make,
  leaves, leaving, left with, land on, lands on, landed on, land at, landed at, end up on, end up at, end up with,
  ended up on, ended up at, ended up with, ends up at, end on, ended on, end at, ended at, get to, got to, reach,
  comes to, came to, comes out to, comes out as, came out as, came out to, works out to, works out as, i think, think,
  guess, guessing, guess is, reckon, say, i'd say, going with, go with, i put, put, i wrote, i pick, pick, choose, chose,
  i meant, meant, i mean, i had, what about, how about, could be, might be, must be, has to be, should be, gotta be, try,
  total of, simplifies to, reduces to, rounds to, rounded to, becomes, turns into, change it to, make that,
  rounds up to, rounds down to, round up to, round down to, rounded up to, rounded down to, round it to, round to,
  found, sticking with, its at, it's at, iz, itz, says, said, answer to, can i say, gotta b, somewhere between, it's between, there's a,
  there is a, drops to, falls to, rises to, goes to, goes up to, goes down to, adds up to, add up to,
  decide between, torn between, stuck between, choose between, closer to, closest to, nearer to, nearest to,
  it went up by, it went down by, it increased by, it decreased by, it dropped by, make it, goes in
# These offer a value only in a clause that is about the problem: "the area is 15", not "my brother is 15".
links: is, are, was, were, be, would be, will be, has, have, costs, cost, needs, there's, takes, they need, will need, would need
denies: >-
  not, isn't, is not, isn't it not, ain't, wasn't, can't be, cannot be, can not be, couldn't be, won't be, wouldn't be,
  shouldn't be, not be, never, instead of, rather than, don't think it's, don't think it is, doubt it's, nor, ≠,
  not equal to, didn't get, neither, non, non -
points_at: >-
  question, problem, hint, page, number, step, level, grade, year, chapter, lesson, exercise, part, unit, room, period, q, ＃,
  no ., the, this, that, these, those, my, your, all, both, each, every, another, other, i'm, i am, im only, give me,
  gimme, brb, need, which, last, next, first, same, hard, easy, different, new, good, tricky, than, tried, top,
  his, her, their, i've done, i have done, i've finished, i finished, i'll give you, second, third, fourth
operates: >-
  add, added, adding, plus, subtract, subtracted, subtracting, take, took, taking, take away, took away, taking away,
  minus, minused, times, timesed, multiply, multiplied, multiplying, divide, divided, dividing, by, from, use, used,
  using, start at, start with, start on, started at, started with, started on, starting at, starting with, did, do,
  doing, move, moved, carry, carried, borrow, borrowed, up, down, back, left, right, went, go, jump, jumped, count,
  counted, split, flip, flipped, doubled, halved, into, cancel, distribute, with
# In "it goes from 4 to 9" the first value is left behind and the second is offered.
departs: >-
  goes from, go from, went from, moves from, moved from, drops from, falls from, rises from, changes from, changed from,
  changed it from, change it from, changed my mind from, changed my answer from, change my answer from
arrives: to, up to, down to
# Somebody else's answer gives way to the child's own.
hearsay: >-
  my friend, my partner, my brother, my sister, my mom, my mum, my dad, my grandma, my grandpa, my nan, my cousin,
  my aunt, my uncle, everyone, someone, somebody, the book
# Before a value that sets the scene: "for 2 months".
frames: in, for, during, after, over, within, at, on, per, of, across, among, between, to, before, until
hedges: >-
  about, around, roughly, approximately, approx, like, maybe, probably, prob, probs, prolly, just, only, exactly,
  definitely, def, obviously, actually, really, still, now, then, simply, perhaps, possibly, um, uh, er, erm, totally,
  clearly, surely, also, either, either be, positive, a, :, (, [, {, ×, $

# These change what the next value means, and those the last.
qualifies_next: twice, double, triple, half of, at least, at most, under, over, almost, nearly, the opposite of
qualifies_last: dozen, dozens, pairs, halves, or more, or less, or fewer, and a bit, point something, something

# This "one" is a thing, and no number.
picks_one:
  - '(?:the|that) \S+(?: \S+)? (?<!is )(?<!be )(?<!was )one\W*$'

# Just after a value:
denied: >-
  wrong, is wrong, was wrong, is not right, isn't right, wasn't right, is incorrect, doesn't work, didn't work, is too big,
  is too small, can't be right, isn't it ., was a typo, was a mistake, is not the answer, isn't the answer,
  was a guess, was just a guess
confirmed: >-
  is the answer, is my answer, is the solution, is our answer, is my final answer, final answer, is right, is correct,
  be right, be correct, be the answer, is my real answer, is the real answer, is the right answer, is the final answer,
  is the correct answer, work .
beside_the_point: >-
  years old, year old, yrs old, times, tries, sec, secs, second, seconds, min, mins, minute, minutes, moment,
  more minute, more minutes, more hint, more time, more try, more question, more problem, more, hint, hints, question,
  questions, do, hard, difficult, much, many, late, hour, hours, go, get, me, you, u, day, thing, of these, of those, of them,
  from both sides, to both sides, on both sides, from each side, to each side, goes into, sure, percent sure,
  dp, d . p, decimal place, decimal places, sf, s . f, sig fig, sig figs, significant

# Before the 9 of "8 goes into 72 9 times", which is no aside.
fits: goes in, goes into, fits in, fits into

# "Is 9 right?" offers 9, and "is 9 odd?" asks about it.
asks_whether: is, are
approves: right, correct, wrong, ok, okay, good, close, it, answer, solution, total, what
# After a number that counts something other than the problem's things, even in "I got 2 answers".
counts_tries: different, answers, wrong answers, stars, ways, of them wrong, in a row

# A new remark, in a message typed without stops: "12 i used my fingers".
starts_remark: >-
  i, i'm, i've, it, you, we, can i, can we, am i, is that, thanks, lol, don't tell me, tell me, next question, next one,
  next problem

# Anywhere before a value in its sentence:
explains: because, becuase, becasue, becouse, cause, cuz, coz, cos, bc, bcs, since, check, checking, proof
# A reason that opens with one of these ends at its comma.
leads_in: since, because, as
asks: >-
  what, what's, why, how, where, when do, which one, who, do i, do we, do you, should i, should we, can i, can we, can you,
  can u, could you, would i, shall i, am i supposed, am i meant, does, did i, is there, why is it, how is it, how come it's,
  why it's, how it's, why isn't it, help, explain, stuck on, confused, don't get, don't understand, tell me, show me, wat, wut
resumes: >-
  so, therefore, thus, hence, but, i got, i think, is it, it's, what about, how about, do i get, can i say, can it be, do you get, does it equal,
  does that make, does that mean, answer is, which means, that means, this means, meaning, which is, which gives, i guess
concludes: so, therefore, thus, hence, finally, in total, in all, altogether, overall, which means, that means, →
# Straight after a value, these sum that value up and do not lead on to another.
totals: in total, in all, altogether, overall
continues: then, which is, which gives, which makes, which equals, that gives, that makes, rounds, rounded, simplifies, reduces, leaving, giving, making, for a total, to get

# Between two values:
corrects: >-
  no wait, wait no, wait, oops, whoops, sorry, i meant, i mean, actually, scratch that, never mind, nvm, my bad, but now,
  typo, correction, hang on, hold on, on second thought, changed my mind, jk, no, nope, nah
withdraws: no wait, wait no, scratch that, never mind, nvm, that's wrong, that's not right, jk, just kidding
alternatives: or, maybe, could be, might be, or is it, possibly, perhaps, vs, could also be, might also be, unless
# Anywhere in a message that has several values:
undecided: can't decide, cannot decide, dunno which, don't know which, idk which, not sure which, which one, one of them, torn, either, which is it
and: and, &, plus
next: then, but also, and also, as well as
or: or, ∪, u
# Between the sides of a shape.
by: by
pairs: and, to, or, with, from, by, nor
breaks: if, when, and, but, so, or, then, because, cuz, coz, bc, since, therefore, thus, which

# Words that say nothing of what a message is about.
common: >-
  a, an, the, i, i'm, im, i'd, i'll, i've, me, my, we, you, u, ur, your, he, she, it, it's, its, they, them, his, her,
  their, is, are, was, were, be, been, am, do, does, did, has, have, had, will, would, could, should, can, may, might, must,
  of, to, in, on, at, by, for, with, from, as, if, or, and, but, so, then, than, that, that's, this, these, there, there's,
  here, not, no, yes, yeah, ok, okay, k, oh, ooh, ah, um, umm, uh, er, erm, hm, hmm, well, right, sure, think, guess, maybe,
  lol, lmao, haha, idk, btw, tbh, ig, imo, pls, plz, please, thanks, thx, ty, hi, hey, yo, bro, bruh, duh, omg, yay, easy, ez,
  wait, oops, sorry, now, just, like, about, around, how, what, when, who, why, many, much, all, each, any, some, up, out, got,
  get, too, also, again, still, very, pretty, really, probably, definitely, obviously, actually, off, way, know, don't,
  miss, sir, done, correct, wrong, believe, hope, though, tho, one, go, say, see, let, let's, new, now, per, its, our,
  possibly, perhaps, isn't, shouldn't, wouldn't, couldn't, gonna, gotta, kinda, honestly, literally, basically, close
# Words that are about any maths problem.
mathematical: >-
  answer, total, sum, difference, product, quotient, result, value, number, fraction, decimal, area, perimeter, volume,
  mean, median, mode, range, average, slope, angle, length, width, height, ratio, solution, left, altogether, remaining,
  simplified, rounded, whole, units, square, denominator, numerator, lcm, gcf, hcf, gcd, factors, probability, chance, point, equation,
  expression, missing, final, simplest, form, percent, percentage, price, change, time, speed, distance, roots

# Answers in words.
# In a problem, before the thing to be counted:
counts: how many, how many more, how many total
# Before an option's letter or an answer in words:
labels: option, letter, choice, answer choice, a, an, the, to the
# A problem with one of these may be answered with "2 mins".
about_time: time, long, old, age, second, seconds, s, minute, minutes, min, mins, hour, hours, h, day, days, week, weeks, month, months, year, years
"yes": yes, yeah, yep, yup, ya, yea, yah, ye, yeh, y, true, t, correct, of course, definitely, it is, it does, it can, they are, i think so, uh huh, mhm, not false
"no": >-
  no, nope, nah, naw, n, false, f, incorrect, never, it isn't, it is not, it's not, it doesn't, it does not, it can't,
  they aren't, they're not, they are not, i don't think so, definitely not, of course not, not really, no way,
  not true, noo, i think not
neither: no idea, no clue, no wait, no sense, no thanks, no more, oh no, don't no, yes please, no one, what it is, if it is
# Everyday uses of words that can also be answers.
idioms: >-
  don't even, can't even, didn't even, doesn't even, even know, even mean, even though, even if, not even sure, that's odd,
  right now, all right, is that right, is this right, am i right, get it right, got it right, what do you mean, i mean,
  give up, hurry up, messed up, slow down, calm down, time left
# After an answer, these only ask whether it is right.
tags: right, isn't it, is it not
# Before the word that a yes-or-no problem asks about: "it's prime", "51 is prime", "51 is not prime".
affirms: it's, it is, it's a, it is a, it's an, it is an
copulas: is, is a, is an
negates: not, isn't, not a, isn't a, not an, isn't an
# By itself, one of these says yes to a problem that asks whether something is so.
qualities: proportional, function, solution, divisible, equivalent, similar, congruent
# An answer that turns down, or takes, all that the problem offers.
none_offered: neither, both
months: january, february, march, april, may, june, july, august, september, october, november, december
ordinals:
  1: first one, first option, 1st one
  2: second one, second option, 2nd one
  3: third one, third option, 3rd one
  4: fourth one, fourth option, 4th one
  -1: last one, last option
# Rival answers. Within a family, "|" separates different answers and commas separate ways of saying the same one.
# Where one of these is the key, a number is an answer too.
no_slope: undefined
instead_of_a_number: no mode, none, undefined, no solution, not a real number
solutions: >-
  no solution, no solutions, none, no real solution, no real solutions, no real roots, ∅, { }, empty set, null set, no value,
  no values, no number works, nothing works, contradiction, never true, inconsistent
  | infinitely many solutions, infinitely many, infinite solutions, infinite, all real numbers, all reals, all numbers,
  all values, any number, any real number, any value, every number, every real number, can be anything, always true, identity
  | one solution, exactly one solution
families:
  - "acute | right | obtuse | straight | reflex"
  - "even | odd"
  - "prime, not factorable, cannot be factored | composite"
  - "monomial | binomial | trinomial"
  - "positive | negative | zero"
  - "rational | irrational"
  - "equilateral | isosceles | scalene"
  - "parallel | perpendicular | intersecting | neither"
  - "complementary | supplementary | vertical | adjacent"
  - "left | right | up | down"
  - "north | south | east | west"
  - "increase, increases, increasing, goes up | decrease, decreases, decreasing, goes down | constant, stays the same"
  - "<, less than, less, smaller, smaller than, is less than | >, greater than, greater, bigger, more, larger, bigger than, more than, is greater than | =, equal, equals, equal to, same, the same | ≤ | ≥"
  - "triangle | square | rectangle | rhombus | parallelogram | trapezoid, trapezium | kite | pentagon | hexagon | heptagon | octagon | circle | quadrilateral"
  - "cube | cuboid, rectangular prism | sphere | cylinder | cone | pyramid"
  - "radius | diameter | circumference | chord"
  - "mean, average | median | mode | range"
  - "numerator | denominator"
  - "vertex, vertices | edge, edges | face, faces"
  - "ones, units | tens | hundreds | thousands | ten thousands | hundred thousands | millions | ten thousandths | tenths | hundredths | thousandths"
  - "add, addition, adding, plus | subtract, subtraction, subtracting, minus, take away | multiply, multiplication, multiplying, times | divide, division, dividing"
  - "commutative property, commutative | associative property, associative | identity property, identity | inverse property, inverse | distributive property, distributive"
  - "commutative property of addition, commutative | associative property of addition, associative | identity property of addition, additive identity, identity | inverse property of addition, additive inverse, inverse | distributive | of multiplication, multiplicative"
  - "commutative property of multiplication, commutative | associative property of multiplication, associative | identity property of multiplication, multiplicative identity, identity | inverse property of multiplication, multiplicative inverse, inverse | distributive | of addition, additive"
  - "impossible | unlikely | likely | certain"
  - "expression | equation | inequality"
  - "reflection | rotation | translation | dilation, enlargement"
  - "linear | nonlinear, non linear, non - linear | quadratic | exponential"
  - "no mode, none, there isn't one, there is none, no modes"
  - "undefined, no slope, not defined | not a real number, not real"
  - "quadrant i, quadrant 1, first quadrant, i, q 1, 1, first | quadrant ii, quadrant 2, second quadrant, ii, q 2, 2, second
    | quadrant iii, quadrant 3, third quadrant, iii, q 3, 3, third | quadrant iv, quadrant 4, fourth quadrant, iv, q 4, 4, fourth"
  - "monday | tuesday | wednesday | thursday | friday | saturday | sunday"
  - "january, jan | february, feb | march | april | may | june | july | august, aug | september, sept | october, oct | november, nov | december, dec"
  - "terminating, terminates | repeating, repeats, recurring"
  - "x axis, x - axis | y axis, y - axis"
  - "red | blue | green | yellow | black | white"
# A question that is answered by pointing at one of its own numbers: "the 20 oz".
asks_which: which
stands_in: one
# More rivals. These are often said in passing, so they count only where one of them is the whole key.
glossary:
  - "perimeter | area | volume | surface area"
  - "proper fraction, proper | improper fraction, improper | mixed number, mixed fraction, mixed"
  - "sum | difference | product | quotient | dividend | divisor | remainder"
  - "factor, factors | multiple, multiples"
  - "coefficient | variable | exponent, power | base"
  - "least common multiple, lowest common multiple, lcm | greatest common factor, highest common factor, gcf, hcf, gcd"
  - "domain | range"
  - "square root | cube root"
  - "dashed, dotted, dashed line, dotted line | solid, solid line"
  - "open, open circle, open dot | closed, closed circle, closed dot"
  - "above, over | below, under"
  - "growth, exponential growth | decay, exponential decay"
  - "minimum, min | maximum, max"
  - "concave up, upward, upwards, opens up, up | concave down, downward, downwards, opens down, down"
  - "always | sometimes | never"
  - "gain, profit | loss"
  - "standard form | expanded form | word form | scientific notation"
  - "line segment, segment | ray | line | point"
  - "independent | dependent"
  - "hypotenuse | leg, legs"
  - "congruent | similar"
  - "alternate interior | alternate exterior | corresponding | same side interior, consecutive interior"
  - "horizontal, flat | vertical"
  - "discrete | continuous"
  - "arithmetic | geometric"
  - "principal | interest"

# A probability of one half.
even_chance: ['(?<![\w.])(?:50(?: ?[-–/:] ?| )50|fifty(?: ?[-–/:] ?| )fifty)(?!\.\d)']

# Of two numbers that are compared.
the_second: ["(?:second|2nd|last|right(?: hand)?) (?:one|number|side|fraction|decimal)|the second|on the right"]
