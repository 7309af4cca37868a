# The words of word problems. A string is a list of phrases; a sequence holds regular expressions over whole words.

# Cutting a story up.
titles: ["(?:mrs?|ms|dr|mt|st|jr)(?=\\.)"]
clause_starts: ["and|(?<!all )but|while|whereas|then|so|if|when|because|who|which|plus"]
asking: ["how (?:many|much|far|long|old|tall|high|heavy|fast|wide|deep|big|large|thick)|write (?:its|his|her) new|where (?:is|are|does|did|will)|(?<!of )what|what(?! (?:\\w+ ){0,2}(?:left|remain\\w*))|whats|find|calculate|determine|compute|work out"]
ordering: ["write|give|express|estimate|state|show|represent|count"]
# These name nothing, so they end the name of what is counted.
small_words: >-
  a, an, the, of, in, on, at, to, for, from, with, by, per, into, onto, off, out, up, down, over, under, about, among,
  between, during, before, after, until, through, than, as, and, or, but, if, so, then, that, this, these, those, there,
  which, who, when, while, where, what, how, many, much, each, every, all, both, some, any, more, less, fewer, most, is,
  are, was, were, be, been, being, am, has, have, had, having, do, does, did, will, would, can, could, should, must, may,
  he, she, it, they, we, i, you, him, her, them, us, me, his, its, their, our, my, your, hers, theirs, not, no, now,
  also, only, just, still, already, again, too, very, total, altogether, together, left, apiece, number, amount, same,
  equally, evenly, ago, away, back, inside, there, here, long, wide, tall, high, deep, old, worth, daily, weekly, monthly,
  today, yesterday, tomorrow, later, last, next, because, since, without, instead, cannot
verbs: ["\\w{2,}[^e]ed|died|used|tied|went|came|got|gets?|took|takes?|gave|gives?|ate|eats?|made|makes?|ran|runs?|flew|fell|sat|go|goes|come|costs?|weighs?|holds?|contains?|uses?|sells?|buys?|earns?|sold|bought|lost|won|needs?|wants?|like|play|ride|live|remain|join|share|leave|read|broke|were|showed"]
only_verbs: chose, choose, prefer, preferred, like, liked, wear, wore, said, voted, went, ate, took, got, bought
before_noun: ["(?:dai|week|month|year)ly|more|fewer|less|extra|additional|other|new|whole|full|equal|different|such|identical|total|of|the|his|her|their|its|my|our|those|these|an?"]
plural: ["\\w+[^sui]s|people|children|men|women|feet|teeth|mice|geese|sheep|fish|deer|dice|cacti"]
of: of
and: and
regular_plural: "{}s"
# A word is changed by the first pattern that fits it. Where none does, it is not used.
plurals: {"(ss|x|ch|sh)$": '\1es', "([^sfoy]|[aeiou]y)$": '\1s'}
singulars: {"(ss|x|ch|sh)es$": '\1', "(?<!ie)(?<!oe)(?<!ve)s$": "", "^feet$": foot}
in_britain: {"(met|lit)ers$": '\1res'}
british: ["<sterling>|\\w*(?:met|lit)res?|pupils?|petrol"]
one_is: "1 {} is {} {}."
# Nouns that may stand for one another.
kinds:
  person: >-
    person, people, student, pupil, child, children, kid, friend, boy, girl, man, men, woman, women, adult, guest,
    member, player, classmate, camper, passenger, worker, employee, visitor, customer, grader, teacher, cousin, sibling,
    rider, runner, swimmer, hiker, tourist, traveler, fan, parent, scout, volunteer, dancer, singer, athlete, diner
  batch: batch, recipe
  seat: seat, chair
  lap: lap, track
  piece: piece, slice, part, section, length, portion, serving
money: ["money|savings|wages|costs?|pay|paid|spen[dt]|earn\\w*|price|change|profit|charge\\w*|owes?|bill|save[ds]?|salary|worth|dollars?|fees?|fares?|how much is (?:one|an?)"]

# Numbers that are not written as numbers.
multiples:
  2: twice, double, doubled, doubles
  3: thrice, triple, tripled, triples
  4: quadruple, quadrupled
currencies: {£: "pound, pounds, sterling", $: "dollar, dollars", €: "euro, euros"}
sterling: ["£\\d*|pence|\\d+p"]
short_for: {p: pence, grammes: grams}
sets: {12: "dozen, dozens", 2: "pair, pairs"}
coins: {1: "penny, pennies", 5: "nickel, nickels", 10: "dime, dimes", 25: "quarter, quarters"}
legs:
  2: chicken, hen, duck, bird, goose, geese, turkey, ostrich, person, people
  4: dog, cat, cow, pig, horse, sheep, goat, rabbit
  6: ant, insect, beetle, bee
  8: spider
wheels: {2: "bicycle, bike, motorcycle, motorbike, scooter", 3: tricycle, 4: "car, wagon"}
# Each is taken for granted where the story has a phrase of `calls_for_<name>`: its size, what it counts, and how it is told.
facts:
  there_and_back: [2, trips, "There and back is 2 trips."]
  both_sides: [2, sides, "There are 2 sides."]
  two_alike: [2, "", "There are 2 of them."]
  hexagon: [6, sides, "A hexagon has 6 sides."]
  octagon: [8, sides, "An octagon has 8 sides."]
  fortnight: [2, weeks, "A fortnight is 2 weeks."]
  weekdays: [5, days, "Monday to Friday is 5 days."]
  monday_to_saturday: [6, days, "Monday to Saturday is 6 days."]
  weekend: [2, days, "A weekend is 2 days."]
  whole_week: [7, days, "A week is 7 days."]
  whole_day: [24, hours, "A day is 24 hours."]
  the_first: [1, "", "The first one is different from the rest."]
  one_more: [1, "", "There is 1 more to count."]
  the_person: [1, "", "The person in the story counts too."]
  right_angle: [90, "°", "A right angle is 90°."]
  straight_line: [180, "°", "Angles that make a straight line add up to 180°."]
  triangle: [180, "°", "The angles of a triangle add up to 180°."]
  quadrilateral: [360, "°", "The angles of a shape with four sides add up to 360°."]
  pentagon: [540, "°", "The angles of a pentagon add up to 540°."]
  full_turn: [360, "°", "A full turn is 360°."]
calls_for_there_and_back: ["and back|round.trip|each way|both ways|return (?:trip|journey)|to and from|same distance (?:home|back)"]
calls_for_both_sides: ["both sides|each side of"]
calls_for_two_alike: ["(?:equally|evenly) (?:\\w+ )?(?:between|with)|go halves|(?:together|in all|altogether|total|sum)(?=.* (?:more|fewer|less|\\w+er) than)|between (?:them|the)|halfway|(?:are|is) equal|equally likely|twins|isosceles|same (?:number|amount)"]
calls_for_hexagon: ["hexagon\\w*"]
calls_for_octagon: ["octagon\\w*"]
calls_for_fortnight: ["fortnight\\w*"]
calls_for_weekdays: ["week ?days?|mondays? (?:to|through) fridays?|(?:school|work(?:ing)?) ?week"]
calls_for_monday_to_saturday: ["monday (?:to|through) saturday"]
calls_for_weekend: ["weekends?|saturdays? and sundays?"]
calls_for_whole_week: ["(?:whole|entire) week|(?:for|over) the week"]
calls_for_whole_day: ["(?:of|in) (?:the|a|each|her|his) day"]
calls_for_the_first: ["(?:for|on) the first (?:[a-z]+ )?(?:hour|day|mile|km|kilomet\\w+|minute|night|week|month|pound|ounce|kg|kilo\\w*|item|person|one|game|year)|in (?:his|her|the) first (?:year|week|month)"]
calls_for_one_more: ["(?:in|on) (?:the|her|his|their|its) (?:next|last|final|\\w+th|third)|(?:new|another) \\w+ (?:joins|is added)"]
calls_for_the_person: ["(?:and|with) (?:his |her |their )?(?:\\d+|two|three|four|five|six|seven|eight|nine) (?:of (?:his|her) )?(?:friends|brothers|sisters|siblings|cousins|classmates)|(?:him|her)self"]
calls_for_right_angle: ["right.angle\\w*|complementary"]
calls_for_straight_line: ["straight line|supplement\\w*"]
calls_for_triangle: ["triang\\w+(?=.*(?:angle|°|degree))|angles? .*triang\\w+"]
calls_for_quadrilateral: ["(?:quadrilateral|kite|parallelogram|rhombus|trapez\\w+)(?=.*(?:angle|°|degree))|angles? .*(?:quadrilateral|kite|parallelogram|rhombus|trapez\\w+)"]
calls_for_pentagon: ["pentagon(?=.*(?:angle|°|degree))|angles? .*pentagon"]
calls_for_full_turn: ["(?:around|round|at) a point|(?:pie (?:chart|graph)|circle graph|turns?|spokes|spinner|slices|wheel|clock|revolutions?|rotat\\w+)(?=.*(?:angle|°|degree))|(?:angle|degrees).*(?:pie (?:chart|graph)|circle graph|turn|sector|rotate)"]
months: {1: january, 2: february, 3: march, 4: april, 5: may, 6: june, 7: july, 8: august, 9: september, 10: october, 11: november, 12: december}
month: ["january|february|march|april|may|june|july|august|september|october|november|december"]
month_after_day: ["(?:st|nd|rd|th)? ?(?:of )?(?!may [a-z]+ )<month>"]
date: ["\\d\\d?(?:st|nd|rd|th)?(?: of)? <month>", "<month> \\d\\d?(?:st|nd|rd|th)?"]
noon: ["(?:12(?::00)? )?(?:noon|midday)"]
midnight: ["(?:12(?::00)? )?midnight"]
ratio: ["ratios?|scale|mixed|map|plan"]
parts_of_a_ratio: parts
occasions: times, trips, sides, laps
pi: ["π|pi"]
adverbs: {days: daily, weeks: weekly, months: monthly, years: "yearly, annually, annual", h: hourly}
once_a: {days: "morning, afternoon, evening", weeks: "monday, tuesday, wednesday, thursday, friday, saturday, sunday"}
# Before a number that only names or recalls something.
naming: ["grade|room|number|no|level|route|bus|class|chapter|page|day|week|year|the|all|both|these|those"]
picking_out: first, second, next, last, final, other
ordinal: ["st|nd|rd|th"]
negative: negative
below_zero: ["(?:(?:degrees?|°) ?[cf]? )?below zero"]
time_of_day: ["[ap]\\.?m|o.?clock"]
percent: ["%|percent|per cent"]

# What the words after a number make of it.
times: times
times_as: ["times (?:as|more|the|that|what|his|her|their|\\w+er|\\w+s\\b(?! a))"]
higher: more, older, longer, taller, farther, further, heavier, higher, greater, larger, bigger, faster, wider, deeper, warmer
lower: less, lesser, fewer, younger, shorter, lighter, lower, smaller, slower, cheaper, colder, sooner, narrower
describing: ["(?:the|an?|his|her|their|its) (?:<higher>|<lower>)"]
than: than, as
of_those: of those, of these
of_it: of it, of that, of what
chance: probability, probabilities, chance
each: each, every, per
per: ["(?:(?:in|on|for|to|into|from|at|off|with) )?(?:each|every)(?: of(?: the| his| her| their)?)?|per|(?:in|to|for|on) (?:an?|one|1)|to (?:make|fill|build|bake) an?|apiece|a piece|at a time"]
per_one: ["\\w+ (?:on|in|for|with) (?:one|1)"]
per_time: ["an?"]
in_groups: ["\\w+[^s]s of"]
holding: ["(?:that|which) (?:can )?(?:hold|seat|carry|contain|sleep|weigh)|holding|seating|carrying|containing"]
in_a_group: ["(?:in|on) (?:an?|the|his|her|their) (?:class|group|team|club|family) of"]

# What the words before a number say happened to it.
gain: ["gets?|got|receiv\\w+|f(?:ind|ound)s?|earn\\w*|wins?|won|add(?:s|ed)?|collect\\w*|join\\w*|arriv\\w+|gain\\w*|risen|loaded|(?:gives?|gave) (?:him|her|me|them|you)(?=[ $]*$)|(?:was|were|is) given|ris(?:es?|ing)|warms|(?:go(?:es)?|went) up|ascend\\w*|rose by|increas\\w+|grew|grows?|deposit\\w*|(?:got|gets?) on|came|tax|vat|service charge|mark(?:s|ed)? (?:\\w+ )?up|markup|tip|interest|raise|scor(?:es|ed)"]
loss: ["los(?:es?|t|ing)|spen(?:ds?|t|ding)|ate|eats?|eaten|us(?:es?|ed|ing)|(?:gives?|gave|giving|given)(?! (?:him|her|me|them|you)\\b| birth)|(?:thr[eo]w|fl[ye]w?|ran|runs?|t[ao]+ke?s?|swam|went|walked) (?:away|out)|(?:got|gets?|cuts?|took|takes?) off|remov\\w+|delet\\w+|broke|breaks?|broken|popped|dr[ai]nks?|donat\\w+|pa(?:ys?|id)|drop\\w*|div(?:es|ed)|dove|descend\\w*|s[ia]nks?|f[ae]ll(?:s|ing)?|cool(?:s|ed)|(?:go(?:es)?|went) down|melt\\w*|died|withdr\\w+|conced\\w+|decreas\\w+|reduc\\w+|marked down|discount|coupon|(?<!starts )off|leaks?|leaked|spill\\w*|lends?|lent|all but"]
comes_back: ["return(?:s|ed)|refund(?:s|ed)|repa(?:ys|id)|back"]
buying: ["buys?|bought|buying|purchas\\w+|costs?|order(?:s|ed)"]
selling: ["sells?|sold|selling"]
# When, or of what, it is the amount.
start: ["at first|at the (?:start|beginning)|in the beginning|to (?:start|begin)|(?:start|beg[ai]n)\\w* (?:out |off )?with|original\\w*|initial\\w*|starting|before|began"]
end: ["now|(?<=of the )rest|(?<=# )<handed_back>|after (?:it|wards)|left(?! (?!over)(?:the )?\\w+ with)|left ?over|remain\\w*|still|end(?:s|ed)? up|(?:in|at) the end"]
total: ["total|in all|all ?together|together|combined|between them|sum|both|the (?:whole|entire)"]
joint_cost: ["and (?:an?|one)(?: \\w+){1,2} costs?"]
goal: ["needs?|needed|requires?|required|wants?|goal|target|has to|have to|must|calls for"]
# Anywhere in the story.
equal_shares: ["each|every|per|equal\\w*|evenly|same|shar\\w+|split\\w*|divid\\w+|distribut\\w+|average|apiece|rate|speed|among|identical|groups?|rows?|cut"]
rest: ["rest|remain\\w*|others?|left|not|didnt|dont|doesnt|some|several|the rest|except|without|already|so far|only|empty|neither|otherwise|<fee>"]
as_many_as_can_be: ["as many (?:\\S+ ){0,4}as (?:possible|\\w+ (?:can|could))|(?:an?|only|last|into|in) (?:full|complete) \\w+"]
fee: ["plus|fees?|flat|admission|entry|entrance|at most|(?:greatest|maximum) number"]
area: ["area|square|volume|cubic|rectang\\w+|by|wide|\\w*[²³]"]
around: ["perimeters?|around|(?:way|all|once|twice|times|laps?|goes|runs?|walks?) round|fenc\\w+|borders?|edg(?:es?|ing)|laps?|fram\\w+|surround\\w*|enclos\\w+|trim|baseboards?|skirting|wire|circumference|rolls?|turns?|revolutions?|walls"]
perimeter: ["perimeters?|(?:of|in) (?:\\w+ ){1,3}(?:surround|enclose|fence)s?"]
by: by, x, ×
after_a_share: ["as|are|is|were|was|have|has|had|<verbs>"]
square: ["square(?! (?:\\w*met(?:er|re)s?|f[eo]+t|inch\\w*|yards?|miles?|[ck]?m|units))|squares"]
triangle: ["triang\\w+|trapez\\w+|sail|pennants?"]
radius: ["radius|radii"]
diameter: ["diameters?|across"]
average: ["<asks_average>|even\\w* out|halfway"]
cube: ["cubes?|cubical"]

# What the question asks for.
asks_difference: ["how many (?:more|fewer|less|further)|how (?:many \\w+|much(?: \\w+)?)(?: \\w+)?(?<! the) (?:<higher>|<lower>)|difference|by how|how much .*grow|than|ahead|behind|sav(?:e|ed|ing)s? (?:with|by)|profit|increase|decrease|extra"]
asks_missing: ["(?:more|else|still|additional|further|extra) .*(?:needs?|needed|must|should|ha(?:s|ve) to|take|required?)|(?:needs?|must) .*(?:more|still)|still needs?|short|missing"]
asks_end: ["<end>|change|after"]
asks_start: ["<start>"]
asks_total: ["<total>"]
asks_each: ["each|every|per|apiece|in an? \\w+\\W*$|(?:in|for|does|did|of|is) (?:one|1|a single)|(?:hour|dai|week|month)ly (?:fee|rate|charge|cost|pay\\w*)|(?<!after )(?<!for )an? (?:day|week|month|hour|minute|year)|how fast|speed"]
asks_times: ["how many times (?:as|more|\\w+er)"]
asks_average: ["average|mean"]
asks_percent: ["percent\\w*"]
asks_fraction: ["what (?:fraction|part|portion)|fraction of|probability|chance"]
of_a_game: ["(?:first|second) half(?! of (?:the|his|her) (?!game|match|season|year))"]
among: ["(?:in|of|out of|among) (?:\\w+ ){0,4}\\d+(?: \\w+){0,4},"]
to_hand: ["to (?:spend|use)"]
asks_enough: ["needs?|needed|required?|necessary|must|should|least|fewest|minimum|all|take|will|would|use|have to"]
asks_whole: ["full|complete\\w*|whole|can|could|fill\\w*|most|greatest|maximum|able|each|make|get"]
asks_remainder: ["left|left ?over|remain\\w*|extra|last|not|wont|keep"]
counting: ["how (?:many|much)|number of|amount of"]

may_be_ordinal: ["an? (?:third|fourth|fifth|sixth|quarter)"]
telling: this, may, today, yesterday, tomorrow, last, next, long, wide, tall, high, deep
# Forms that the stemmer does not know.
irregular: {day: "night, nights, weekday, weekdays", sell: sold, buy: bought, give: "gave, given", eat: "ate, eaten", spend: spent, lose: lost, find: found, make: made, get: got, take: took, run: ran, win: won, catch: caught, grow: grew, throw: threw, drink: drank, write: wrote, drive: drove, swim: swam, fly: flew, pay: paid, see: saw, go: went, bring: brought, person: people, child: children, man: men, woman: women, shelf: shelves, bookshelf: bookshelves, loaf: loaves, leaf: leaves, half: halves, knife: knives, scarf: scarves, calf: calves, mouse: mice, goose: geese, tooth: teeth, bus: "buses, busses"}
per_period: ["(?:an?|per|each|every) (?:day|week|month|year)|daily"]
of_the: of the, of his, of her, of their
compared: than
more: more
further: another, additional
away: away
taken_off: off, discount, reduction
the_rest: ["(?:^|(?<=and ))the rest"]
handed_back: ["(?:in |as )?change"]
theorems: ["(?:are|is) (?:similar|congruent)|(?:similar|congruent) (?:triangles|rectangles|figures|polygons)|hypotenuse|diagonal|as old.* (?:in \\w+ years|years ago|years' time)"]
condition: if, when, given that, assuming
qualities: expensive, time, weight, distance, melt
number_of: ["(?:number|amount|population) of"]
before_whole: of, the, his, her, their, its, as, price, off
before_pronoun: each, every, which, no, that, this, the, other, same, another, any
collective: dozen, pair
shared: ["equal\\w*|evenly|same|shar\\w+|split\\w*|divid\\w+|distribut\\w+|among|identical|rate|speed"]
coin_or_part: quarters
after_a_part: ["<before_whole>|full|empty|are(?! in| worth)|were(?! in| worth)"]
one_part: ["(?<=\\d )(?:third|fourth|fifth|sixth|seventh|eighth|ninth)"]
relative: who
being: ["(?:is|are|was|were) each"]
each_of: ["each of(?: the| his| her| their)?"]
any_one: a, an, one
pronoun: he, she, it, they, that, this, which, who
than_that: ["(?:that|this)(?! (?:year|month|week\\w*|term|season|time|morning|afternoon|evening|one))"]
that_amount: ["(?:that|this|which) (?:is|was)"]
as_much: ["(?:times )?(?:as|that) (?:much|many)"]
of_one: of a, of an
elsewhere: ["(?:on|in|at|for|from|to) another"]
leading: by, in, on, at, for, after, about
stand_in: one, ones, first
asks_rest: ["not|neither|\\w+nt(?<=(?:do|id|es|is|re|as|wo)nt)|rest|un\\w+ed|empty|free|available|vacant"]
asks_price: ["price|cost|pay|paid|total|new"]
how_far: how far, how tall, how high, how wide, how deep, distance, length, height, farther, taller
how_long: how long, how much time, how old, how much longer
how_much: how much
measured_in:
  how_far: [mm, cm, m, km, in, ft, yd, mi]
  how_long: [mm, cm, m, km, in, ft, yd, mi, s, min, h, days, weeks, months, years]
  how_much: [$, cents, mL, L, cups, pt, qt, gal, g, kg, oz, lb, mm, cm, m, km, in, ft, yd, mi, min, h, years]
now: now
recipient: ["(?:to|among|between|with)(?: his| her| their| the)?"]
makes: is, gives, makes, leaves
since: because, since, as
opening: ["(?:so|thus|therefore|hence|then|and|finally|next|first|this means(?: that)?|that means(?: that)?|step \\d+:?)(?:,? (?:then|so))?"]
subject: he, she, they, it, there
comparing: ["<higher>|<lower>|than|times|each|per"]
has: ["has|had|have|is|was|got|gets"]
plural_ending: '(?<=^\w\w)s$'
