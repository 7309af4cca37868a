# How a child's question is cut down to the words that matter. Entries are separated by commas.

# How a word of a note's vocabulary is put as a question, for the embedding model.
asked_as: what does {word} mean

# Words that shape a question but name no idea.
question_words: why, how, not

# A word, and others that are read as it.
same:
  why: how come, howcome, wy, whys
  how: hows
  not: cant, cannot, dont, doesnt, isnt, arent, wont, shouldnt, wouldnt, no, without
  add: plus, plussing, plusing, plussed, addition, added, adding, ad
  subtract: subtraction, take away, taking away, takeaway, took away, minusing, minused, take, taking
  times: multiply, timesing, timesed, multiplication, multiplied, multiplying, multiplies
  divide: division
  numerator: top, tops, top number, top numbers, number on top, number on the top, upper number
  denominator: >-
    bottom, bottoms, bottom number, bottom numbers, number on the bottom, number at the bottom, lower number,
    number underneath
  bracket: parentheses, parenthesis, parens
  same: match, matching, matches, equal, alike, identical
  big: bigger, biggest, large, larger, largest, greater, greatest, higher, more, huge
  small: smaller, smallest, little, littler, littlest, tiny, tinier, tiniest, less, lesser, lower, mini
  # The stemmer leaves the endings of comparison on.
  low: lowest
  high: highest
  long: longer, longest
  short: shorter, shortest
  near: nearer, nearest
  close: closer, closest
  cold: colder, coldest
  warm: warmer, warmest
  cheap: cheaper, cheapest
  minus: minuses, minuss
  negative: neg, negs
  positive: pos
  percent: percentage, percentages, per cent
  point: dot, dots
  flip: flipped, flipping, upside down, invert, turn over, flips
  change: turn, turns, convert, become, becomes, rewrite
  below: under, underneath, beneath
  above: over
  beside: next to, stuck to, touching
  front: before
  sign: symbol, symbols
  letter: alphabet
  temperature: temp
  drop: dropped, dropping
  each: every
  curved: curvy, curly, bendy
  raised: floating, high up, up top, in the air
  even: does even mean
  average: the mean, a mean, mean mean, is mean, whats mean, as mean, and mean, mean and
  zero: "0, nothing, nought"
  one: "1"
  two: "2"
  three: "3"
  ten: "10"
  hundred: "100"

# Words that say nothing about which idea is meant.
fillers: >-
  a, about, actually, after, again, all, allowed, already, also, always, am, an, and, answer, any, anything, anyway, are,
  around, as, ask, asked, asking, at, back, be, because, been, being, bit, book, bro, brother, bruh, but, by, call, called,
  came, can, class, come, comes, confused, confusing, could, count as, cuz, dad, define, definition, did, didnt, do,
  does, doing, done, dose, dunno, end up, even mean, ever, exactly, explain, find, for, forget, forgot, friend, from,
  get, gets, getting, give, gives, go, goes, going, gonna, got, gotta, had, happen, happens, has, have, having, he, heard,
  hello, help, her, here, hey, hi, his, hmm, homework, huh, i, id, idea, idk, if, ill, im, in, instead, into, is, it,
  its, ive, just, keep forgetting, kind, kinda, know, learn, learned, let, like, lol, look, looks, lost me, made, make,
  makes, math, maths, may, me, mean, meaning, means, meant, might, miss, mom, mr, mrs, mum, must, my, name, need, needs,
  never, now, number, numbers, of, oh, ok, okay, omg, on, ones, only, or, our, out, part, people, please, pls, plz,
  problem, put, question, quick, r, really, remember, remind, rule, said, say, saying, says, school, see, sense, she,
  should, sir, sister, so, some, something, sometimes, sorry, stand, stands, still, stuff, supposed, sure, talk,
  talking, teacher, tell, than, thanks, that, thats, the, their, them, then, there, theres, these, they, thing, things,
  thingy, think, this, tho, those, though, thought, to, told, too, try, u, uh, um, umm, understand, ur, us, use, used,
  very, wait, want, wants, was, wat, wats, way, we, weird, well, were, what, whats, when, where, which, who, will, with,
  wonder, wondering, word, words, work, works, would, write, written, wut, yeah, yes, yo, you, your, youre,
  what even, even are, even is, even do, today, lesson, calculate, figure out, which one, basically, literally, simple, stupid, dumb, mathematics,
  dont know, dont get, dont understand, dont remember, no idea, not sure, cant remember, do not know, do not understand

# Mathematics that the starter course does not teach. A note that lists one of these as its vocabulary is still found.
outside: >-
  acute, algorithm, angle, arc, asymptote, average, axis, bar chart, binary, binomial, box plot, calculus, circumference,
  complex number, cone, congruent, continued fraction, coordinate, correlation, cos, cosine,
  cross product, cube root, cubic, cylinder, degree of a polynomial, derivative, determinant, deviation, diameter,
  differential, differentiate, differentiation, domain, dot product, eigenvalue, ellipse, exponential, factorial,
  fibonacci, fractal, fractional exponent, function, geometry, golden ratio, gradient, graph, histogram, hypotenuse,
  imaginary, infinity, integral, integrate, integration, intercept, irrational, isosceles, limit, log, logarithm,
  matrices, matrix, median, mode, modulo, negative exponent, negative power, obtuse, ordered pair, parabola, parallel,
  parallelogram, partial fraction, percentile, permutation, perpendicular, pi, polygon, polynomial, prism, probability, proof, pyramid,
  pythagoras, pythagorean, quadrant, quadratic, quadrilateral, quartile, radian, radius, rational, real number,
  rhombus, roman numeral, scientific notation, sequence, simple interest, simultaneous, sin, sine, slope, sphere,
  standard form, statistics, surd, surface area, symmetry, system of equations, tan, tangent, theorem, trapezium,
  trapezoid, trig, trigonometry, variance, vector, venn, vertex, volume, area of a circle, area of a triangle,
  base two, complete the square, completing the square, perfect number, degrees in a, degrees are in a
