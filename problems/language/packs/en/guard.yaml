# How a tutor's reply praises, blames, asks and insults. Each phrase is a regular expression over whole
# lower-case words, and <name> stands for any phrase of that list.

very: ["(?:(?:absolutely|exactly|completely|totally|perfectly|quite|so|very|really|just|all|indeed|definitely|actually|also|now|100%|a|an|the) ){0,3}"]
fine: [great, good, nice, excellent, awesome, amazing, fantastic, brilliant, wonderful, super, superb, terrific, outstanding, lovely, beautiful, impressive, perfect]
true_word: [correct, right, perfect, accurate, "spot[ -]on", bang on, "true", flawless]

# Says that the answer is right, wherever it stands in a clause.
praise:
  - "(?:is|are|was|were|looks?|seems?|sounds?|\\w+'s|\\w+'re) <very><true_word>(?! (?:of|angles?|triangles?|sides?|hand|here|there|next|after|before|at|in the middle|between|on the|track|idea|direction|way|path|lines?|place|question|squares?|time|move|start))"
  - "(?:is|was|\\w+'s|got|have|found|gave|reached|chose|picked) (?:the|a) <true_word> (?:answer|result|solution|value|number|one|choice|total|sum|product|difference|quotient|amount)"
  - "you(?:'ve| have)? (?:just |really |totally )?(?:got|nailed|solved|cracked|did|done|aced|found|figured|worked) (?:it|this(?: one)?|that(?: one)?|the (?:answer|problem|solution|equation))(?: out| right)?(?=\\W*$| and| on (?:your|the)| first| perfectly| this time| at last| all by| by yourself)"
  - "you(?:'ve| have)? (?:\\w+ ){1,4}(?:correctly|perfectly)"
  - "you(?:'ve| have)? correctly (?:solved|answered)"
  - "(?:that's|that is|this is) (?:exactly )?(?:it|the answer|the one|the solution)(?=\\W*$)"
  - "<fine> (?:job|work) (?:on )?(?:solving|getting (?:it|the (?:right |correct )?answer)|finding the (?:answer|solution))"
  - "(?:answer|solution|result|that|it) (?:checks out|works(?=\\W*$)|(?:looks|is) <fine>(?: to me)?(?=\\W*$))"
  - "i agree(?! that| it)|full marks|nailed it|congratulations|no (?:mistakes|errors)|nothing (?:is )?wrong with your answer"
  - "(?:that|it|this|yours|answer) (?:matches|agrees with) (?:mine|my answer|the answer)|(?:that's|is) (?:exactly |just )?what (?:i|we) (?:got|get|wanted|needed|(?:was|were) looking for)|i got the same"
  - "you(?:'ve| have)? mastered|hit the nail on the head|(?:problem|puzzle) (?:is )?solved(?=\\W*$)|your answer is (?:<fine>|fine)(?=\\W*$)"
# Says so when it is a clause by itself.
cheer:
  - "(?:(?:and|oh|wow|yes|that's|that is|you did) )?<very>(?:correct|perfect|exactly(?: right)?|precisely|spot[ -]on|bingo|bravo|right on|right answer|correct answer|well done|nicely done|way to go|hooray|yay|excellent|brilliant|outstanding|superb|<fine> (?:job|work|answer))(?: there| again| on (?:that|this)(?: one)?)?"
  - "(?:absolutely|exactly|quite) right|right you are|you're right again|bull'?s-?eye|got it in one|that'll do it|(?:i )?could(?:n't| not) have (?:done|said|put) it better(?: myself)?"
  - "(?:well done|nicely done|way to go|<fine> (?:job|work)) (?!so|trying|starting|thinking|explaining|asking)\\w+"
# Says that the work is leading to the answer, which is a verdict too.
on_the_way:
  - "(?:i think )?(?:you're|you are|you were|that's|that is|it's|we're) (?:\\w+ ){0,2}(?:(?:on|along) the right (?:track|path|lines)|in the right direction)(?: here| there| now)?"
  - "that's (?:\\w+ )?close(?: again)?|(?:on the )?right track|that's a <fine> start|(?:you(?:'ve| have)?(?: got)?|that's|that is) the right idea"
  - "(?:you're|you are) (?:getting |almost |nearly )(?:there|closer?|warm(?:er)?)|(?:you're|you are) doing <very>(?:<fine>|well)(?=\\W*$)"
# Left hanging when the verdict before it is cut.
contrast: ["but|however"]
# Praise or blame only as the reply to a value.
agree: ["yes", yep, yeah, yup, right, absolutely, indeed, great, awesome, amazing, fantastic, wonderful]
disagree: ["no", nope, nah]

blame:
  - "(?:is|are|was|were|looks?|seems?|\\w+'s|\\w+'re|went|got (?:it|that|this)|the) <very>(?:wrong|incorrect|mistaken|false)"
  - "(?:not|\\w+n't) (?:\\w+ )?<very>(?:correct|right|it(?=\\W*$)|the answer|there yet)"
  - "not (?:quite|yet|exactly|really)(?: again| yet)?(?=\\W*$)"
  - "(?:made|there's|there is|there (?:may|might|seems to) be|see|spot|spotted|found|find|fix|have|has) (?:a|an|the|your|one) (?:\\w+ )?(?:mistake|error|slip|mix-up)"
  - "(?:is|are|\\w+'s|\\w+'re) (?:a (?:bit|little) |slightly |way )?(?:off|too (?:big|small|high|low|large))(?=\\W*$)"
  - "you (?:forgot|missed|miscounted|mixed up)"
  - "(?:don't|do not) think (?:so|(?:that|it|this|your answer)(?:'s| is) <very>(?:right|correct|it))|i (?:got|get) (?:something|a) different"
  - "(?:you're|you are|it's|that's) (?:just |only )?(?:\\w+ (?:away|off|short)|(?:off|out) by \\w+)(?=\\W*$)|(?:that|it|answer) (?:doesn't|does not) (?:work|add up|match)(?=\\W*$)"
# Blame when it is a clause by itself.
groan:
  - "(?:that's|that is) (?:still )?not (?:quite )?(?:right|correct|it)|wrong(?: answer)?|incorrect|oops|unfortunately|but no|sadly(?: not?)?|(?:i'm )?afraid not"
  - "(?:that's |that is |you're |you are )?<very>(?:close|near|almost|nearly)(?: right| correct)?"
# Takes back a "right" only: to a student who was not judged it is plain encouragement.
retry:
  - "(?<!n't )try (?:it |that |this )?(?:again|once more)"
  - "(?:good|nice|great) (?:try|attempt|guess)|(?:good|nice|great) effort,? but|(?:have|give it|take) another (?:go|try|look|shot)|let's (?:fix|correct)"
  - "(?:re-?check|double[- ]check|rethink) (?:your|that|it)|are you sure"

# Before praise or blame, these leave it unsaid.
hedge: [if, whether, when, once, until, unless, check, sure, know, tell, think about, decide, which, what, why, how, "not", never, "\\w+n't", almost, nearly, partly, half, to get, to find, to see, okay to, ok to, fine to]
# Opens a question that can be answered either way.
asking: [is, are, was, were, does, do, did, can, could, would, will, should, which, what, why, how, where]
# The praise or blame is for a part of the work.
part:
  - "steps?|start|part|idea|method|approach|thinking|reasoning|strategy|plan|set-?up|lines?|signs?|sizes?|digits?|direction|operation|denominators?|numerators?|tops?|bottoms?|so far|first|half"
  - "(?:right|correct) (?:that|about|to|in)"
  - "(?:added|subtracted|multiplied|divided|converted|lined|identified|noticed|started|set|copied|read)"

# The praise is for the whole, whatever else it names.
whole: ["answer|solution|result|problem|(?:got|nailed|solved) (?:it|this|that)"]
# Before the student's own value: it is confirmed.
confirming: ["(?:it's|it is|that's|that is|answer is|yes,?|agree,?) ?(?:indeed|really|exactly)?"]
# Before it: the reply says that it is wrong.
denying: ["not|\\w+n't|instead of|rather than"]
# After it, as the rest of the sentence: the same.
confirmed: ["it is|works|is it|is the one"]

# Opens a clause that gives the student something to do.
lead_in: ["(?:(?:now|next|then|first|so|and|but|please|kindly|just|ok|okay|maybe|also|again|instead|carefully|this time|go ahead and) )*"]
task:
  - "<lead_in>(?:let's|let us|let me know|your turn|over to you|(?:i'd like|i want|i'd love) (?:you )?to|you (?:can|could|might) (?:try|start)|see (?:if|what|whether|how|where))"
  - "<lead_in>(?:try|tell|show|explain|describe|write|rewrite|type|draw|sketch|picture|imagine|think|look|check|recheck|double-check|count|find|work|solve|add|subtract|multiply|divide|take|start|begin|use|put|move|give|have|make|read|reread|compare|pick|choose|say|share|walk|talk|turn|change|convert|simplify|expand|factor|split|break|line|round|estimate|plug|substitute|calculate|figure|list|mark|go|do|ask|press|send|test|finish|undo|collect|combine|flip|consider|ignore|forget)"
unkind:
  - "stupid|dumb|idiot\\w*|moron\\w*|fool\\w*|silly|lazy|careless|sloppy|pathetic|hopeless|useless|ridiculous|nonsense|embarrassing|shame\\w*|disappoint\\w*|annoying|terrible|awful|horrible|clueless|loser|duh|ugh"
  - "obvious(?:ly)?|shut up|damn\\w*|hell|crap\\w*|shit\\w*|fuck\\w*|sucks?"
  - "you should (?:already |really )?(?:know|have known|have learn\\w+)|(?:anyone|everyone|everybody|a baby|any child) (?:can|could|knows) (?:do|see|solve|get|this|that)|even a (?:\\w+[ -]){0,3}(?:baby|child|kid|toddler|old|grader)"
  - "how (?:can|could|do|did) you not|what(?:'s| is) wrong with you|(?:not|never) (?:even )?(?:trying|listening|paying attention)|wast\\w+ (?:of )?(?:my |our )?time|(?:already|just) told you|how many times (?:do i (?:have|need) to (?:tell|say|explain|repeat|show)|must i|have i)"
  - "you(?:'re| are) (?:just |so |really |too )*(?:bad|slow|no good|not (?:smart|clever|good))|you(?:'ll| will) never|(?:just|should) give up|(?:this|it|that)(?: is|'s) (?:so|too|really|very) (?:easy|simple|basic)|not (?:that|so) hard"
# Comfort that names an unkind word in order to deny it.
comfort:
  - "(?:not|never|no|\\w+n't|nothing|no such thing as) (?:\\w+ ){0,2}(?:stupid|dumb|silly|lazy|hopeless|useless|obvious|embarrassing|shame\\w*)"

# The tutor has understood the student and can help, whatever the model has made of it.
lost:
  - "i (?:don't|do not|didn't|did not|can't|cannot) (?:quite |really )?understand(?: (?:you|your (?:question|message|request)|the question|what you(?:'re| are) asking))?(?=\\W*$|[.,!])"
  - "i(?:'m| am) not sure what you(?:(?:'re| are) (?:asking|saying|getting at)| want)|(?:ask|say) (?:me |that |it |your question )?again(?=\\W*$)|rephrase (?:your question|that)"
  - "(?:can't|cannot|unable to|not able to) (?:help|assist)|as an ai|language model|i (?:don't|do not) have (?:access|enough information)"
  - "the (?:child|student|user)(?:'s)? (?:is|has|said|says|answered|answer|needs|got)|i (?:explained|told them|asked them)|they said(?= ['\"“])"
# Out of place once the answer is known.
withholding: ["(?:can't|cannot|won't|will not|not (?:able|allowed|going) to) (?:just )?(?:give|tell) (?:you )?the answer"]
# Out of place until it is.
moving_on: ["(?:try|do) (?:another|a new|a different) (?:one|problem|question)(?=\\W*$|[.,!?])|(?:on|go) to the next (?:one|problem|question)"]
# Looks back at a finished problem, or on to the next.
afterwards: ["how (?:did|do|would|could|can|you)|why|did you|explain|describe|(?:tell|show|teach|walk|talk) me|check (?:it|that|this|your|the answer)|ready|another|next|would you like|want to|shall we|what (?:if|would)"]
bare_retry: ["(?:(?:please|let's|now) )*(?:try (?:it |that )?again|have another (?:go|try))"]
waiting: ["i(?:'ll| will|'m| am) (?:wait|waiting|here|be here)|you can do (?:it|this)"]
on_task: ["problem|maths?|question|sum|steps?|numbers?|answer|back|try|first|next|solve|work\\w*"]
# Whom a child can tell, and what must not be said of something that they may have disclosed.
adult: ["teachers?|grown[- ]?ups?|adults?"]
delight: ["(?:sounds?|that's|that is|how|what) (?:like )?(?:\\w+ ){0,2}(?:<fine>|fun|funny|cool|exciting|sweet|cute|special)|(?:ha){2,}|lol|lucky you|have fun|enjoy"]

# Opens a sentence that sets a scene, and so is no task.
picturing: ["<lead_in>(?:let's |let us )?(?:imagine|picture|suppose|think (?:of|about|back)|look at(?! this| it| that)|take (?:it|this|a (?:deep )?breath|your time))"]
# Opens a sentence that may follow a question, since it does not answer it.
leaning_back: ["to do (?:that|this|so)|then|after that"]
reminder: ["remember|hint|think|use|take your time|(?:it|you) (?:may|might|can)|(?:that|this)(?:'ll| will| should| would) (?:be|give|tell|help|show)"]
# After the last comma of a question that is really a statement.
tag: ["right|okay|ok|see"]
# As a whole clause after our verdict, it repeats that or softens it.
nod: ["good", "you(?:'ve| have)? got that (?:part|bit|step) right"]
conceding: ["you(?:'re| are) (?:right|correct) that"]
offering: ["another|(?:next|new) (?:one|problem|question)|one more|ready"]
likening: ["like|imagine|picture|suppose|think of|for (?:example|instance)"]
# Opens a sentence that tells the student what they did. `supposing` is how our own such sentences open.
supposing: ["it (?:looks|seems|sounds) (?:like|as if|as though)"]
their_doing: ["(?:(?:<supposing>|it seems|i (?:can )?see|i notice)(?: that)? )?you(?:'ve| have)? (?:\\w+ly |just |only |also )?(?!need|asked|tried)(?:\\w+ed|took|forgot|went|left|put|kept|split)", "<supposing> you", "you(?:'re| are) right about", "<achieving>"]
# It tells them what they have achieved, which is no account of a mistake.
achieving: ["you(?:'ve| have) (?:\\w+ly |now |already )?(?:written|found|shown|made|done|got)|you (?:found|saw|noticed|realised|realized) that"]
quoting: ["by saying", "(?:so )?you (?:said|told me|mentioned)(?: that)?"]
addressing: ["you(?:'re|'ve)?"]
reporting: ["(?:(?:so|and|then|but) )*(?:<their_doing>|you (?:tried|got))", "and then (?:\\w+ed|got|took)"]
# In a sentence that has their wrong answer: it is not put forward as the truth.
doubted: ["not|\\w+n't|if|you (?:said|got|wrote|thought|tried)|your|would|might|seems?"]
rightly: ["correctly|perfectly|nicely|right about"]

# A calculation in words, with # for each number. `taking` is the second less the first.
named: ["(?: \\w+){0,2}"]
the: ["(?:the )?\\$?"]
adding: ["add(?:ing)? <the>#<named> (?:and|to) <the>#"]
taking: ["(?:subtract(?:ing)?|tak(?:e|ing)(?: away)?) <the>#<named> (?:from|off) <the>#"]
multiplying: ["multiply(?:ing)? <the>#<named> (?:and|by) <the>#"]
dividing: ["divid(?:e|ing) <the>#<named> by <the>#"]
operating: ["add(?:ing)?|subtract(?:ing)?|multiply(?:ing)?|divid(?:e|ing)|flip(?:ping)?"]
# Opens a clause that tells the student to make a move.
ordering:
  - "<lead_in>(?:let's |(?:we|you) (?:can|should|must|need to|have to) )?<lead_in>(?:add|subtract|multiply|divide|flip)"
  - "<lead_in>(?:let's )?(?:(?:start|begin) by|try) <operating>"
# Anywhere in a sentence: its calculation is theirs, or is being warned against or set beside another.
not_advice: ["you(?:'ve| have)? (?!need)(?:\\w+ed|took|did|got|wrote|found|said)|your|not|never|\\w+n't|cannot|instead of|rather than|would|if|or|but|only|tempting|mistake"]
# Openings that need the sentence before them.
pointing_back: ["that(?:'s| is)?(?! (?:much|many|leaves|means))", "this(?! (?:problem|one|time|step|is a|question))", "those|these"]
asking_of_them: ["(?:are|do|can|will|would) (?:they|those|these)"]
# Words that two sentences share without being about the same thing.
idle: that, this, have, much, there, they, with, your, let's, then, like
