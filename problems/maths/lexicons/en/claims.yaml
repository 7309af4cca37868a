# How a sentence states a piece of maths as true. Each phrase is a regular expression over whole lower-case
# words, and <name> stands for any phrase of that list.

adverb: ["(?: (?:actually|really|just|only|exactly|indeed|still|also|simply))*"]
# Between a calculation and its result.
equals:
  - "(?:,? (?:which|that) |(?:actually|really) )?(?:is|are|equals?|makes?|gives?(?: you| us)?|leaves|comes to|is equal to|is the same as|(?:would|will|should) be)<adverb>"
  - "(?:(?:and|then|so) )?(?:you|we)(?:'ll| will| would|'d)?<adverb> get|to get"
# Between two numbers.
same: ["equals|is (?:equal|equivalent) to|is the same as|(?:simplifies|reduces) to"]

# An operation put into words: what stands before its two numbers, and what between them.
add: ["add(?:ing)?|sum of"]
add_joint: [and, to]
subtract: ["subtract(?:ing)?|tak(?:e|ing)(?: away)?"]
subtract_joint: ["(?:away )?from"]
multiply: ["multiply(?:ing)?|product of"]
multiply_joint: [and, by]
divide: ["divid(?:e|ing)"]
divide_joint: [by]
doubling: [double, twice, doubling]

# Before a statement, in its sentence: it is quoted, doubted or denied.
quoting:
  - "you(?:'ve| have)? (?:wrote|written|said|say|typed|got|put|answered|had|thought|think|found|did|tried|gave|worked out|calculated|mentioned)|your (?:line|work|working|answer|step)|(?:the|this|that) (?:line|step)|look(?:ing)? (?:again |back )?at"
doubting:
  - "whether|(?:check|see|test|decide|wonder) if|(?:check|test) that|true or false|is it (?:true|right)|(?:why|does|is|would|could|can|did)(?=\\W*$)|(?:not|\\w+n't|never)(?: \\w+){0,2}(?=\\W*$)|suppose|mistake|instead of|rather than"
# A quotation ends at a contrast, and a doubt at any pause.
contrast: [but, however, remember, actually, whereas]
pause: ["<contrast>", "[,;—]", so, because, since]
# After a statement: it is denied.
denied: ["(?:is|was|would be) (?:not|wrong|false|incorrect|a mistake|where)|isn't|can't|cannot|doesn't|does not"]
# Anywhere in its sentence: a quoted statement is approved.
endorsing: ["(?<!not )(?<!n't )(?:correctly|rightly)|(?:you're|you are|that's|which is|is|was) (?:right|correct|true)"]

# Next to a statement, these show that we have read only part of it.
runs_into: ["[-+×÷*/^=−·(]|x|of|than|times|plus|minus|twice|double|triple|half|by|from|percent|root|into"]
runs_on:
  - "[-+×÷*/^−·(!]\\s*[\\d(?_□]|(?:\\w+ )?(?:[-+×÷*/−·]|x |times|plus|minus)|(?:\\w+ )?(?:more|less|fewer|away|short|bigger|smaller|below|above)"
  - "(?:\\w+ )?(?:groups?|lots|sets|rows|of|out of|over|with|remainder|r)|tens?|ones|hundreds?|thousands?|millions?|dozens?|tenths?|hundredths?|pieces?|parts?|cents?|percent|and (?:a|some|\\d)|,? (?:with|remainder|rounded)|(?:when )?rounded|to the nearest"
# Ends a result whose calculation may have left the word out: "2 × 3 = 6 million".
scale: [million, billion]
# Anywhere in a reply: its equations belong to another problem.
example: ["example|simpler|easier|smaller one|similar|another|different (?:one|problem|equation)|suppose|imagine|say we|like|instance|what if|warm[- ]up"]
# Before and after a number: it is given out as the answer to the problem.
announcing: ["(?:the (?:right |correct |final )?(?:answer|solution)) (?:is|was|should be|must be|would be)<adverb>"]
announced: ["is the (?:right |correct |final )?(?:answer|solution)(?! to| for)"]
