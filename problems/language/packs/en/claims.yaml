# How a sentence states a piece of maths as true. Each phrase is a regular expression over whole lower-case
# words, and <name> stands for any phrase of that list.

adverb: ["(?: (?:actually|really|just|only|exactly|indeed|still|also|simply))*"]
# Between a calculation and its result.
equals:
  - "(?:,? (?:which|that) |(?:actually|really) )?(?:is|are|equals?|makes?|gives?(?: you| us)?|leaves(?: (?:you|us) with)?|comes to|is equal to|is the same as|(?:would|will|should) be)<adverb>"
  - "(?:(?:and|then|so) )?(?:you|we)(?:'ll| will| would|'d)?<adverb> get|to get"
# Between two numbers.
same: ["equals|is (?:equal|equivalent) to|is the same as|(?:simplifies|reduces) to"]

# Between two calculations or expressions.
rewritten: ["<same>|means|makes|expands to|works out (?:as|to)|can be (?:re)?written as"]
# After a piece of maths: nothing more belongs to it.
stop: ["[.,;!]|$|so|because"]

# Whole statements in words, with # for each number. `taken` is the first less the second, `taken_from` the reverse.
opening: ["(?:^|[,:;] ?|(?:so|then|that|know|because|since|remember|but|now|well) )"]
gives: ["\\W+<equals>\\W+#"]
starting: ["(?:start|begin)\\w* (?:at|from|on) #,? (?:and |then )*(?:move|go|jump|hop|count)\\w*"]
steps: ["(?: (?:steps?|places?|spaces?|jumps?))?(?: to the)?"]
landing: [",? (?:to|and|(?:and )?(?:you|we)(?:'ll| will)?) (?:land (?:on|at)|reach|get(?: to)?|end up (?:at|on)) #"]
sum:
  - "(?:add(?:ing)?|sum of) # (?:and|to) #(?: together)?<gives>"
  - "<opening>#(?: more than|<steps> right of) #<gives>|<opening># and # (?:together )?(?:makes?|adds? up to) #"
  - "<starting> (?:#<steps> (?:right|up)|(?:right|up|on) #<steps>)<landing>"
taken: ["<starting> (?:#<steps> (?:left|down|back)|(?:left|down|back) #<steps>)<landing>"]
taken_from:
  - "(?:subtract(?:ing)?|tak(?:e|ing)(?: away)?) # (?:away )?from #<gives>"
  - "<opening>#(?: less than| fewer than|<steps> left of) #<gives>"
product: ["(?:multiply(?:ing)?|product of) # (?:and|by) #(?: together)?<gives>"]
quotient: ["divid(?:e|ing) # by #<gives>|(?:shar(?:e|ing)|split(?:ting)?) # (?:equally )?(?:between|among) #<gives>"]
goes_into: ["<opening># (?:goes|fits) into #(?: exactly)? #"]
whole_times: ["times"]
renamed: ["<opening># (?:is|means|makes|becomes)<adverb> #"]
# Words that multiply a number, and where they stand (at the *) beside it.
factors: {double: 2, doubling: 2, twice: 2, triple: 3, tripling: 3, twos: 2, threes: 3, fours: 4, fives: 5, sixes: 6,
  sevens: 7, eights: 8, nines: 9, tens: 10, elevens: 11, twelves: 12, dozen: 12, twenties: 20, thirties: 30, forties: 40,
  fifties: 50}
scaled: ["(?<!# )\\* #<gives>|<opening># \\*<gives>"]

# Rules that are false whatever the numbers.
negative: ["(?:an? )?(?:negative|minus)(?: number)?"]
positive: ["(?:an? )?(?:positive|plus)(?: number)?"]
scaled_by: ["times|multiplied by|divided by|[×÷]"]
turns_out: ["(?:is|makes?|gives?|equals?|=)(?: always)?"]
false_rule:
  - "(?:<negative> <scaled_by> <positive>|<positive> <scaled_by> <negative>) <turns_out> <positive>"
  - "(?:<negative> <scaled_by> <negative>|<positive> <scaled_by> <positive>) <turns_out> <negative>"
  - "(?:<negative> plus <negative>) <turns_out> <positive>"
  - "(?:^|(?:just|simply|you|we) |, )add (?:both )?the (?:tops|top numbers|numerators),? and (?:then )?(?:add )?(?:the )?(?:bottoms|bottom numbers|denominators)"
  - "per ?cent means (?:out of|per|parts of) (?:10|ten|1000|a thousand)"
  - "subtracting <negative> is (?:the same as|just like|like) subtracting"
  - "(?:subtracting|taking away)(?: <positive>)? (?:moves?|takes|means (?:moving|going))(?: you| us)?(?: to the)? right"
  - "adding(?: <positive>)? (?:moves?|takes|means (?:moving|going))(?: you| us)?(?: to the)? left"
  - "(?:opposite|inverse) of (?:multipl|divi)\\w+ is (?:add|subtract)\\w*|(?:opposite|inverse) of (?:add|subtract)\\w* is (?:multipl|divi)\\w+"

# Before a statement, in its sentence: it is quoted, doubted or denied.
quoting:
  - "you(?:'ve| have)? (?:wrote|written|said|say|typed|got|put|answered|had|thought|think|found|did|tried|gave|worked out|calculated|mentioned)|your (?:line|work|working|answer|step)|(?:the|this|that) (?:line|step)|look(?:ing)? (?:again |back )?at"
doubting:
  - "whether|(?:check|see|test|decide|wonder) if|(?:check|test) that|true or false|is it (?:true|right)|(?:why|does|(?:^\\W*|(?:and|or|now|then|why|how|what) )is|would|could|can|did)(?=\\W*$)|(?:not|\\w+n't|never)(?: \\w+){0,2}(?=\\W*$)|suppose|mistake|(?:slip|error|tempting|easy) to (?:think|say|write)|instead of|rather than"
# A quotation ends at a contrast, and a doubt at any pause.
contrast: [but, however, remember, actually, whereas]
pause: ["<contrast>", "[,;—]", so, because, since]
# After a statement: it is denied.
denied: ["(?:is|was|would be) (?:not|wrong|false|incorrect|a mistake|where)|isn't|can't|cannot|doesn't|does not"]
# Anywhere in its sentence: a quoted statement is approved.
endorsing: ["^\\W*(?:great|good|nice|excellent|awesome|amazing|fantastic|wonderful|yes|yep|right|ok|okay),|you(?:'ve| have)? found the \\w+", "(?<!not )(?<!n't )(?:correctly|rightly)|(?:you're|you are|that's|which is|is|was) (?:right|correct|true)"]

# Next to a statement, these show that we have read only part of it.
runs_into: ["[-+×÷*/^=−·(]|x|of|than|times|plus|minus|twice|double|triple|half|by|from|percent|root|into"]
runs_on:
  - "[-+×÷*/^−·(!]\\s*[\\d(?_□]|(?:\\w+ )?(?:[-+×÷*/−·]|x |times|plus|minus)|(?:\\w+ )?(?:more|less|fewer|away|short|bigger|smaller|below|above)"
  - "(?:\\w+ )?(?:groups?|lots|sets|rows|of|out of|over|with|remainder|r)|tens?|ones|hundreds?|thousands?|millions?|dozens?|tenths?|hundredths?|pieces?|parts?|cents?|percent|and (?:a|some|\\d)|,? (?:with|remainder|rounded)|(?:when )?rounded|to the nearest"
# Ends a result whose calculation may have left the word out: "2 × 3 = 6 million".
scale: [million, billion]
# Anywhere in a reply: its equations belong to another problem.
example: ["example|simpler|easier|smaller one|similar|another|different (?:one|problem|equation)|suppose|imagine|say we|like|instance|what if|warm[- ]up|(?:if|when) [a-z] ?="]
for_example: ["for (?:example|instance)"]
# Before and after a number: it is given out as the answer to the problem.
announcing: ["(?:the (?:right |correct |final )?(?:answer|solution)) (?:is|was|should be|must be|would be)<adverb>"]
announced: ["is the (?:right |correct |final )?(?:answer|solution)(?! to| for)"]
