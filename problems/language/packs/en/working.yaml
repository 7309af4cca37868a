# How a child writes their working. Each phrase is a regular expression over whole words, in which <name> is
# another list and # is a piece of maths.

# Between a calculation and its result.
is:
  - "(?:,? ?(?:which|that|and that|so that) )?(?:is|are|=|equals?|makes?|gives?(?: me| you| us)?|leaves|comes to|would be|will be|was|gets(?: me| you)?)(?: (?:just|only|also|still|the same as|equal to|equivalent to))?"
  - "(?:first,? |and |so )?(?:thats|its)|(?:and |then )?(?:i|you|u|we) (?:get|got)|to get|and (?:get|got)"
# Between what is asked for and an answer; and what a problem says before it names what it asks for.
copula: ["is(?: equal to| worth)?|are|equals?|would be|will be|was|comes to"]
indefinite: ["(?:(?:so|and|well),? )*(?:an?|one|another)"]
counting_it: ["the (?:number|amount)(?: of| who| that)"]
commands: ["find|calculate|work out|determine|evaluate|write|give|state|compute|estimate|convert|whats|which|many|much"]
becomes: ["(?:turns?|turned|changes?|changed|converts?) (?:in)?to|becomes?|became|goes to|(?:simpl|reduc|cancel|expand)\\w* (?:down )?to"]
noun: ["(?: [a-z]+){0,2}"]

# Equalities in words, each read as its name says.
restated: ["#(?: as an?(?: \\w+){1,2}| in \\w+(?: \\w+)?)?,? (?:<is>|<becomes>) #", "(?:made|make|changed?|turn(?:ed)?|(?:re)?wr[io]te|split|broke|break)(?: up)?(?: the)? # (?:in ?to|to|as) #"]
distance: ["(?<!way from )(?<!way )(?:from )?#(?: up| down| back)? (?:to|until|till) # <is> #", "(?:difference|gap) (?:between|of) # and # <is> #"]
middle: ["(?:average|mean|middle|midpoint|half ?way) (?:of|between|from) # (?:and|to) # <is> #"]
sum: ["(?:add(?:ed|ing)?|sum of) # (?:and|to) #(?: together)?,? <is> #", "(?<! is )# and (?:the )?# (?:together )?(?:makes?|is|adds? up to) #(?! (?:if|when|by) (?:\\w+ )?(?:times|multipl))", "#<noun> (?:\\+|plus) #<noun> (?:=|is|equals) #"]
taken: ["#<noun> (?:-|minus|take away|take) #<noun> (?:=|is|equals|leaves) #"]
taken_from: ["(?:subtract\\w*|tak(?:e|ing)|took)(?: away)? # (?:away )?(?:from|off) #,? <is> #", "# from # (?:is|leaves) #"]
product: ["# and # (?:makes?|is) #(?= (?:if|when|by) (?:\\w+ )?(?:times|multipl))", "product of # and # <is> #", "(?:multipl\\w+|times(?:ed)?) # (?:and|by) #(?: together)?,? <is> #", "# (?!multiples|factors)\\w+ (?:of|at|with) #(?: \\w+)?(?: each)? (?:is|=|makes?|are|equals?|costs?) #", "#<noun> (?:x|\\*|×|times) #<noun> (?:=|is|equals) #"]
quotient: ["quotient of # and # <is> #", "# (?:split|shared|cut) (?:in ?to|in|between|among) #(?: parts| groups)? <is> #", "(?:d[ie]vid|shar|split)\\w* # (?:by|between|among|into) #,? <is> #", "#<noun> (?:/|÷|divided by) #<noun> (?:=|is|equals) #"]
goes_into: ["# (?:goes|fits|went) (?:in ?to|in) #,?(?: exactly)? # times?", "# in ?to #,? (?:goes|is) #(?! goes)"]
goes_into_with_some_over: ["# (?:goes|fits|went) (?:in ?to|in) #,? # times?,? (?:(?:with|and) (?:a remainder of )?|remainder |r )#(?: left(?: ?over)?| remain\\w*| over| extra)?(?=\\W*$)"]
goes_into_once: ["# (?:goes|fits|went) (?:in ?to|in) #,?(?: only| just)? once"]
goes_into_twice: ["# (?:goes|fits|went) (?:in ?to|in) #,?(?: only| just)? twice"]
doubled: ["(?:double|twice) # <is> #", "# doubled <is> #"]
halved: ["# halved <is> #"]
that_scaled: ["# of (?:that|it) <is> #"]
that_onward: ["(?<=then )# to #(?= and|,|$)", "# more (?:gets?|takes?|brings?|makes?)(?: me| you| us| it)?(?: up)?(?: to)? #", "# more is #", "#(?: more)? (?:to get|(?:gets|takes|brings) (?:me|you|us|it))(?: up)? to #"]
and_onward: ["^(?:(?:and then|and|then|plus) )?# more(?=\\W*$)"]
that_doubled: ["(?:double|twice) (?:that|it)(?: <is>|,)? #"]
regrouped: ["(?:the )?# (?:in ?to|to|is|as|becomes)(?:,?(?: and)? #(?: (?:thousand|hundred|ten|one|unit)s?)?)+"]
scales: thousand, million, billion
places: {thousand: 1000, hundred: 100, ten: 10, one: 1, unit: 1}
# After a worded equality: we have read only part of it.
runs_on: ["[-+×÷*/^]|or (?:under|over)|(?:\\w+ )?(?:more|less|fewer|bigger|smaller|short|too)|of (?!it|them)|(?:groups?|lots|rows) of|times|remainder|r|with|# #"]
# Before an equality in signs: likewise.
runs_into: ["#(?: is)?|[-+×÷*/^=(]|x|(?:#|half|third|quarter)s? of|than|times|plus|minus|twice|double|half|by|from|into"]
# Before an equality in words: its numbers belong to something else, as in "the mean of 6 and 10 is 8".
belongs_to: ["(?<!sum )(?<!total )(?<!instead )of|between|in|for|#,"]
# A result of two calculations together.
of_both: ["# and #,? and (?:i )?(?:got|get) #"]
# Where a number would swallow the words that follow it.
breaks: ["and(?= (?:a )?(?:half|quarter|third|fourth|fifth|tenth) (?:of|is|would|makes|=))", "(?<=[a-z] \\d )and(?= (?:a )?(?:half|third|quarter) (?:times|x) (?:an? |\\d).* (?:is|=) )"]
# "One" and "two" are mostly pronouns. They are numbers after the first of these, or before the second.
before_count: ["is|are|=|by|add|subtract|get|got|its|thats"]
after_count: ["times?"]
way: way

# Shorthand: "20 more sevens is 140", "6 sevens in 42", "12 inches in a foot", "an hour has 60 minutes".
plurals:
  {twos: 2, threes: 3, fours: 4, fives: 5, sixes: 6, sevens: 7, eights: 8, nines: 9, elevens: 11, twelves: 12,
   fifteens: 15, twenties: 20, fifties: 50}
counted_in: ["more", "(?:more )?(?:lots|groups) of"]
counting_in: ["in|by|the|of"]
fitting: ["in|makes?"]
in_every: in every
a_single: ["an?|one|1"]
halving: ["half(?= (?:it|them|that)(?:\\W*$| (?:and|then|again|to)\\b))"]
halve: halve
times: times
times_by_a_sign: ["(?:then|now|and) x ?\\d+(?=\\W*$)"]
of_that_line: of that line
of_a_line: ["(?:of|for|in)(?: the line)?"]
holds: ["is|has|="]
# Where a comma would have kept a word out of the maths that follows: "move the 3x over 4x - 5 = 23".
pauses: ["(?:move|bring|take|put)\\w*(?: the)? \\S+ over(?= \\S*[\\dxy])", "(?<=[a-z] )one(?= is (?:just )?\\d+ (?:divided|times|plus|minus|[-+×x÷]))", "the point(?= \\d\\S* ?=)", "\\d+(?= and half (?:the )?\\d)", "(?:wrong|right|first|second|other|that|this) one(?= \\d)", "(?<![\\w^])[a-z] ?= ?-?\\d+(?= [a-z] ?=)", "(?:add|subtract|minus|take(?: away)?|by) -?\\d+(?= [a-z] ?= ?-?\\d+(?:[./]\\d+)?\\W*$)", "is \\d+ and \\d+(?= and \\d+ is)", "(?:is|=) ?\\d+(?= and \\d+/\\d+ ?(?:[x×*]|times) )"]

# A problem in which one length stands for another.
to_scale: ["maps?|scale|models?|drawing|blueprint|plan|stands? for|represents?"]

# Moves.
sides: ["(?:both|each|either|the two) sides?|everything|every term|it all|the whole (?:thing|equation)|both"]
move_add: ["(?:opposite|inverse) of (?:minusing|subs?tracting|tak(?:e|ing) away) #", "(?:add(?:ed|ing)?|plus(?:ed|sed)?|put(?: back)?) (?:the |a |an )?#(?! (?:on|at|to) the end| on the #| after \\w)"]
move_subtract: ["(?:opposite|inverse) of (?:plus|add(?:ing)?) #", "(?:subs?tract\\w*|minus(?:ed|ing)?|(?<!would )(?<!will )(?<!itd )(?:tak(?:e|ing)|took) ?(?:away|off|out)?|remove\\w*) (?:the |a |an )?#"]
move_multiply: ["(?:multip\\w+|times(?:ed|ing)?|x|×|\\*)(?: <sides>| it| that| through)? (?:by|with) (?:the |a )?#", "(?:multiply|times|^×|^\\*) ?#", "# (?:(?:lots|groups|sets) of|times) (?:that|those|these|it|them)(?=\\W*$)"]
move_divide: ["(?:d[ie]vid\\w+|÷)(?: <sides>| it| that| through| out)?(?: by| with)? (?:the |a )?#", "^[÷/] ?#"]
move_estimate:
  - "(?:should|will|ll|gonna|going to|must|would) be (?:somewhere )?(?:about|around|close to|near|roughly) #"
  - "(?:my estimate is|i estimated?(?: about| around)?) #"
move_between: ["(?:its|it is|is) (?:in )?between # and #"]
operating: ["(?:add(?:ed|ing)?|subs?tract\\w*|(?:take|took|taking)(?: away| off)?|move|remove|get rid of)(?: the)?"]
minus_as_a_verb: ["^(?:(?:so|ok|first|then|just|now|i|you|u|do|did) )*minus"]
# A calculation that is named and not worked out.
to_add: ["add(?:ed|ing)? (?:the )?# (?:and|to) (?:the )?#"]
to_take_from: ["(?:subtract\\w*|tak(?:e|ing)|took)(?: away)? (?:the )?# (?:away )?(?:from|off) (?:the )?#"]
to_multiply: ["#(?: [a-z]+)? times #(?=\\W*$)", "(?:multipl\\w+|times(?:ed)?) (?:the )?# (?:and|by) (?:the )?#"]
to_divide: ["#(?: [a-z]+)? (?:divided by|(?:split|shared) (?:in ?to|in|between)) #(?=\\W*$)", "# (?:split|shared) #(?= ways)", "d[ie]vid\\w+ (?:the )?# by (?:the )?#", "(?:split|shared?|cut|divided?) (?:the )?# (?:in ?to|between|among) #(?= (?:equal )?(?:groups|parts|piles|people)|\\W*$)"]
denied: ["(?:cant|cannot|dont|doesnt|do not|didnt|shouldnt|not|never|wont|instead of)(?: [\\w#]+){0,2}", "(?:what|something)(?: number)?"]

# What the words round a value say of it.
joins: ["so|then|and|but|because|cos|cuz|since"]
and_so: ["(?:so|oh+|then)(?: (?:its|it is|thats))?"]
interim:
  - "out of(?= #\\W*$)(?<!# out of)"
  - "to (?:start|begin)|at (?:first|the start)|first|so far|before|part|parts|bit|piece|each|every|per|(?:in|for) (?:an?|one)|(?<=# )an? (?:hour|minute|second|day|week|month|year|pound|gallon|mile)|off|on the way|step"
  - "all? ?together|in all|total|not enough|too (?:many|much|big|small)|to go|left ?over|goes (?:up|down|across)|went (?:up|down)"
# Up to a value that follows from some other amount than the problem's.
supposing: ["^after (?:an?|the first) \\w+(?: \\w+){0,2},? #$", "^(?:(?:so|well|if|for|in|with|after) )*#(?: \\w+){0,2} (?:would|will|is|its|are|has|have|got|makes?|gives?|costs?|holds?)(?: \\w+){0,3},? #$"]
asks_with_no_noun: ["how many (?:do|does|did|will|would|can|is|are|was|were|has|have)"]
there_are: ["there(?: are|s| is|re) #"]
taking_stock: ["(?:(?:so|i|you|u|we) )*(?:need|want|theres|there (?:are|is))"]
labelling: ["(?:the )?\\w+ (?:= |is |are )?#|# [a-z]+s"]
counted: ["(?:its )?# [a-z]+s"]
someone_did: ["(?:he|she|they) (?!(?:end|finish|wind|wound|still|only|now|each|get|got|need))\\w+(?: \\w+)? \\$?#"]
filler:
  - "i|im|id|ive|me|my|we|you|u|it|its|is|isnt|wouldnt|wasnt|are|was|were|be|am|a|an|the|that|thats|this|there|theres|he|she|they|hes|shes|theyre"
  - "think|thought|guess|reckon|believe|maybe|probably|perhaps|about|around|like|um+|uh+|hm+|er+|oh|ok|okay|so|well|wait|yes|yeah|no|nope"
  - "got|get|gets|have|has|had|would|will|could|should|must|might|do|does|did|can|need|needs|make|makes|equals?|gives?|comes?|to|of|in|out|up|for|at|with"
  - "answer|result|solution|final|right|correct|sure|not|just|only|now|actually|really|definitely|pretty|obviously|sorry|oops|mean|meant|say|says|said|go|going|try|lol|bro|dude|miss|sir|please|easy|how|what|or"
# Round a number: it is their conclusion; its reason follows; it is one of a list; they go on from it.
concluded: ["(?:so|therefore|get|got|answer|think|guess|say|with)(?: (?:its|it is|is|be|just|the|answer))*"]
offering: ["<concluded>|^\\W*|its|it is|thats|that is|is it|it(?: \\w+)? be|maybe|probably|(?:it|that|which|and|they) (?:makes?|gives?|equals)|,"]
reason: ["(?:\\w+ ){0,2}(?:because|bc|cos|coz|cuz|cause|since|not)"]
answer: ["answers?|ans|final|solution|result|so|therefore"]
further: ["more|extra"]
comparing: ["more|fewer|less|extra|further|longer|else|still"]
a_word_and_so: ["[a-z]+(?: [a-z]+)?,? so(?: its)? #"]
flipping: ["flip\\w*|reciprocal|upside down|invert\\w*"]
about_to: ["do|first|work out|start with"]
naming_a_letter: ["(?<![\\w=] )[a-z] is"]
of_an_answer: ["answers?|final"]
and: ["and"]
to: to
"not": ["not"]
negation: ["not|never|no|(?:is|are?|do|does|dos|doese|dose|did|ca|wo|would)nt"]
unequal: ["<negation>(?: equal| be| make)?"]
disowned: ["(?:didnt|never|wasnt|not) (?:say|saying|said|mean|answer\\w*|put)(?: (?:it was|its|it is))?", "there(?:s no| is no| isnt (?:an?|any))"]
then: ["then|after that|next"]
going_on: ["(?:,? ?(?:and|but) )?(?:then|next) (?:(?:i|you|u|we) )?(?:add|plus|take|subtract|minus|times|multiply|divide|halve|double|the|do)", "(?:it|that)(?=\\W*$)"]
undecided: ["or|either|maybe|perhaps|could be|might be|not sure|dunno|idk|decide|which|wait|no|answers?|got|get"]
concluding: ["therefore|thus|hence|finally|in the end|in total"]

which_of_two: ["<leading_in>(?:is|are|do|does|should) \\w+ .+ or .+"]
of_the_whole: ["of (?:it|that|them|the)"]
partway: ["<a_remainder>|second|third|next"]
equating: ["#(?: \\w+){1,3} (?:<copula>|=|needs?|uses?|costs?) \\$?#"]
one_part_is: ["(?:#|one|each|an?) (?:part|unit|bit|box|block|piece|section|bar) (?:is|=)"]
# No sum or difference is meant by "7 parts = 12".
so_many_make: ["# (?!less|plus|minus)[a-z]+s (?:<copula>|=) \\$?#"]
once_more: ["another|again|too(?! [a-z])|as ?well"]
said_to_be_it: ["(?:its|it is|is|thats) (?:just )?the same as #"]
in_units: ["in (?:square |cubic )?\\w+(?=\\W*$)"]
up_to_a_time: ["min\\w*(?: \\w+){0,3} (?:to|till|until)"]
beyond_sums: ["squared|cubed|roots?|powers?|primes?|factors?|multiples?"]
off_the_mark: ["too|not enough|short|to go|left ?over|so far"]
a_try_that_missed: ["(?:too|still) (?:much|many|big|high|small|low|little|few|far)|not enough|not there(?: yet)?"]
torn_between: ["or|either|dunno|idk|could be|might be|not|instead|than|never|(?:do|does|did|is|ca|wo|would)nt"]
torn: ["\\d\\S* or (?:is it )?\\W?\\d\\S*(?=\\W*$)"]

# Asking about a move is not making it.
asking_why: ["why|how come|what does .{1,30} (?:mean|stand for)|whats the point|^what(?:s| is| are)(?! next| now)"]
asking_how: ["<leading_in>(?:how (?:do|would|should|can) (?:i|you|u|we)|how to|(?:i )?(?:dont know|idk|dunno|forgot|forget|dont remember) how (?:to|you|u))"]
# In reply to "is that your final answer?".
is_final: ["(?:(?:yes|yeah) )?(?:(?:its|it is|thats|that is) )?(?:my |the )?(?:final(?: answer)?|answer)"]
no_others: ["the only (?:solution|answer|one|root)|only one (?:solution|answer)"]
# Asking why the last thing was wrong.
why_wrong:
  - "what (?:did|have|am) i (?:do|done|doing|get|got) wrong|(?:where|how|what) did i (?:go wrong|mess(?: it)? up|screw up|slip)|whats? (?:is |was )?(?:wrong|my mistake)(?: with \\w+(?: \\w+)?)?"
  - "(?:why|how)(?: is| was|s)? (?:it|that|this|mine|my answer|i|am i) (?:wrong|not right|incorrect|not it)|why (?:isnt|wasnt|cant) (?:it|that)(?: \\w+)?|why (?:cant|dont) (?:i|you|u|we)(?: do (?:it|that))?(?=\\W*$)|why (?:cant|dont|couldnt) (?:i|you|u|we) just|why isnt it just|(?:why )?isnt it .{1,20} (?:every|each) \\w+|why (?:doesnt|didnt|wont|wouldnt) (?:it|that|this|mine|my way) work|^whats the difference(?=\\W*$)|why not|how come|why wrong"
  - "^(?:(?:wait|but|huh|what),? )*why(?: add| subtract| multiply| times| divide)?(?=\\W*$)"
is_it_right: ["<leading_in>(?:(?:is|was) (?:it|that|mine|my answer)|am i|was i) (?:right|correct|wrong)(?: or (?:not|wrong|right))?(?=\\W*$)"]
why_not_mine: ["why (?:cant|dont|couldnt|didnt) (?:i|you|u|we) just|why (?:isnt|wasnt) it just"]
quicker_way: ["(?:faster|quicker|shorter|easier) (?:way|method)|short ?cut"]
# Standing by it, even once it has been mended.
objecting:
  - "^\\W*(?:(?:no|wait|yeah),? )*but (?:it|the \\w+|you|u) (?:says?|said)|(?:my teacher|miss|sir|my (?:mom|mum|dad|sister|brother)) (?:said|says|told|taught)(?: (?:me|us))? (?:to|you|u|that)"
  - "^\\W*(?:(?:no|wait|yeah),? )*(?:but(?! (?:how|what|where|which|idk|i (?:dont|cant|still)|im))|i thought)(?=\\D*$)"
  - "^\\W*(?:but )?(?:isnt|arent|doesnt|dont|shouldnt) (?:it|that|they|you|u|i|we)(?=\\D*$)"
  - "(?:are|r) (?:you|u) sure|(?:youre|ur|your) wrong|^(?:yes it is|it is too|i (?:know )?(?:im|i was|was|am) right)|i did it right|thats how (?:we|i) (?:learned|did|do|was taught)"
# It opens a message that argues, whatever number or move it goes on to name.
arguing: ["(?:but )?(?:you|u) (?:told me|said)|but (?:you|u) always|(?:we|i) (?:havent|never) (?:done|did|learn\\w*)|cant (?:the|they)|but .{1,50} (?:isnt|doesnt|arent) (?:it|they)|(?:(?:no|wait|yeah|but),? )*(?:i thought|(?:my teacher|miss|sir|my (?:mom|mum|dad)) (?:said|says|told))"]
insisting: ["like i (?:already )?said|i (?:already|just) (?:said|told you)(?: that)?(?=\\W*$)"]
# Before a wrong answer that they say again: it is a reason, and no new try.
defending: ["(?:(?:no|wait|yeah|its),? )*(?:but|because|cuz|cause|cos|coz|bc|since)"]
arriving: ["<concluded>|^i (?:put|went with)|makes|gives|and its|is"]
the: [the]
typing: ["type|keyboard"]
is_this_it: ["<leading_in>(?:is|isnt) .{1,20} the (?:final )?answer"]
naming_a_digit: ["a|the"]
giving_a_reason: ["(?:(?:no|wait|yeah|well|its),? )*(?:because|cuz|cause|cos|coz|bc|since)"]
# They tell how they came to an answer that we have marked.
accounting:
  - "(?:(?:no|well|but|so|um+),? )*(?:<giving_a_reason> )?(?:i|we) (?:just |only |first )?(?:did|took|put|went|made|split|kept|cut|thought|\\w{2,}ed(?<!need)(?<!tried)(?<!missed)(?<!messed)(?<!mixed)(?<!guessed))"
  - "<giving_a_reason>(?= \\w)|(?:you|u) (?:go|always(?! say)|cant)|(?:thats (?:\\w+ ){1,2})?it (?:says|said)"
# In a question of ours: it leans on the sentence before it; it wants a fraction.
points_back: ["that|those|these|this|it|them|they|each|here|then|now|so|other"]
asks_a_share: ["fraction|part|share|probability|half|flipped"]
# Beside a right answer: they do not see why it is right.
doubting: ["but (?:why|how|dont|doesnt|shouldnt|isnt|wouldnt|what about)|(?:dont|do not) (?:really )?(?:get|know|understand|see) (?:why|how|it)|idk (?:why|how)|makes no sense"]
why_though: ["why(?: tho(?:ugh)?| is that)?(?=\\W*$)|how come"]
unable: ["(?:cant|cannot|can not) (?:take|subtract|do|borrow|divide|go)"]
# Beside some work: they do not know how to go on from it.
stuck_there:
  - "<unable>|nothing to borrow|(?:doesnt|didnt|wont|isnt) (?:work|come out|simplify|factor|reduce)(?:ing)?|stuck|confused|lost|idk|help"
  - "(?:dont|do not) (?:know|get|understand|remember)|not sure (?:what|how|where)|forg[eo]t (?:what|how|where|which)"
  - "(?:now|then) what|what(?:s| is)? (?:now|next)|(?:what|how|where) (?:do|does|should|would) (?:i|you|u|we|the|it)"
bored: ["(?:ugh,? )?(?:(?:im|i am|this is|its|maths? is) )?(?:(?:so|really|just|very) )?bor(?:ed|ing)"]
discouraged: ["(?:im|i am) (?:(?:so|really|just|very) )?(?:bad|terrible|no good|not good) at|i (?:suck|stink) at|i hate (?:the )?(?:\\d+s|fractions|decimals|dividing|times tables)"]
# We marked something that was only a step.
not_done: ["(?:wasnt|was not|im not|am not|havent|aint) (?:\\w+ )?(?:done|finished|answering)|(?:wasnt|isnt|not) (?:my|the) (?:final )?answer|(?:just|only) (?:a|the first|my first) step"]
# A value that is put into an equation to see what happens.
trying: ["^\\W*-?\\d+(?= gives)", "^\\W*(?:(?:too \\w+|ok|so|now|well|what|lets|let me|lemme|i|ill),? )*(?:if|when|try|tried|trying)(?: (?:it |with )?(?:[a-z] +(?:is|was|were|as) +)?)\\(?-?\\d+"]
# The opening of a question about what to do.
wondering:
  - "<leading_in>(?:do|did|am|should|shouldnt|can|could|would|will|shall|dont) (?:i|we|you|u|it|they)(?= \\w)"
  - "<leading_in>(?:what|how|where|which) (?:\\w+ ){0,3}(?:do|does|should|goes|is|are|can)|<leading_in>how many(?= \\w+ (?:times )?(?:fit|go|does))"
  - "<leading_in>(?:is|are|does|isnt|arent|doesnt)(?! (?:it|that|the answer)(?: just| about| like)? \\W*\\d)(?= [a-z]\\S* \\S)|<leading_in>isnt it \\d+ \\w+ (?:in|per|for|each)|<leading_in>do the \\w+s (?:have|need|count|matter|stay|change|go)"
is_it_so: ["(?:^|so |then )<leading_in>(?:(?:do|should|can|shall) (?:i|we|you|u)|is it)"]
leading_in: ["(?:(?:so|but|wait|and|ok|okay|now|um+|uh+|erm?|hm+|well|like|sorry|please|pls|miss|sir|hey),? )*"]
# Saying how they mean to go about it.
own_way:
  - "^(?:im |i am )?(?:doing|using) (?:the |a )?(?:\\w+ )?<ways>"
  - "^(?:(?:i|ill|just|can i) )*(?:work(?:ing)?|go) backwards?|^guess and check|^i (?:cut|split|broke|drew) (?:it|them|the \\w+)"
  - "(?:<meaning_to>) (?:just |try to |try )?(?:count(?:ing)? (?:up|on|back|down|by)|skip count|split|break|chunk|round|estimate|draw|guess and check|cross multiply|borrow|regroup|line (?:it|them) up|make a (?:table|list|ten)|(?:use|do|try) (?:it |this )?(?:the |a |an |my )?(?:\\w+ ){0,2}(?:<ways>))"
meaning_to: ["i(?= (?:do|use) )|we(?= (?:do|use) )|can i|could i|i (?:can|could)|(?:im|i am) (?:gonna|going to)|imma|ill|i will|i (?:want to|wanna|like to|usually)|let me|lemme"]
ways: ["ways?|methods?|differently|model|grid|box(?:es)?|number line|table|tape|diagram|picture|long division|short division|bus stop|chunking|lattice|foil|fingers|equation|algebra"]
# Words about the work or the problem, which are never off topic.
about_work:
  - "(?:[ht]{2,3},? )+[ht]{2,3}|protract[eo]r|ruler|calculator|methods?|ways?|boxes|grid|diagrams?|tape|number lines?|graph(?: paper)?|cubes|draw|drew|label|foil|columns?|formula|steps?|working|homework|worksheet"
  - "(?:long )?division|dividing|multiplying|multiplication|adding|subtracting|times tables?|fractions?|decimals?|percents?|equations?|brackets?|parenthes[ei]s|signs?|minus|letters?|numbers?|digits?|(?:one|two|three|\\d) places?"
  - "[xy]|[a-z] ?= ?[a-z]+|what (?:else|now|next)|take out"
  - "my (?:reason|reasoning|answer|idea)|odd|(?:is|its|are|not|both) even|(?:the|my) table|mean|median|area|perimeter|acute|obtuse|angles?|(?:this|that|the normal) ones?|these|(?:its|it is|its just|they(?:re| are)?|it) (?:asking|asks|wants?|says)|question|problem"

# An idea in words is cut down to its gist. Each `said_<verb>` becomes that verb, and what is `unsaid` is left out.
said_add: ["add(?:ed|ing|ition)?|plus(?:s?ed|s?ing)?|\\+"]
said_take: ["subs?tract\\w*|take(?= another)|minus(?:ed|ing)?|(?:tak(?:e|ing)|took)(?: (?:it|them|that))? ?(?:away|off)|(?<= )-(?= )"]
said_times: ["multipl(?:y|ied|ying|ication)|times(?:ed|ing)?(?! tables?)|(?<=\\w )x(?= (?:length|width|height|base|side|radius|diameter|pi|[lwhbrd])\\b)|[×*]"]
said_over: ["d[ie]vid\\w+|(?:split|share)(?= (?:it|them|that)\\W*$)|division|over|out of|[÷/]"]
said_half: ["hal(?:f|ve|ved|ving)|1 over 2|over (?:it |that )?(?:by )?(?:2|two)"]
said_double: ["doubl(?:e|ed|ing)"]
said_find: ["find(?:ing)?(?: out)?|(?:work|figure) out|calculate|need to know|see(?= how| what)"]
unsaid:
  - "^\\w+ ?=|is (?:it|that|this) the one where|(?:the )?(?:formula|rule) is|there (?:are|is|r)|you get|i get|in all"
  - "i|id|ill|im|you|u|we|would|will|should|could|can|do|does|did|dont (?:you|u|i)|need|have|has|got|gotta|gonna|wanna|want|going|must|supposed|am"
  - "forgot|still|also|meant|your|youre|just|first|then|and|so|ok|okay|now|next|after|wards|afterwards|think|guess|maybe|like|um+|oh+|well|yeah|yes|right(?=\\W*$)|basically|probably|again"
  - "is|are|be|its|it|that|thats|them|em|they|these|those|this|the|a(?! squared| ?\\^)|an|all|up|by|both|together|of|to|from|with|for|in|into|on|use|numbers?"
# A gist that names an operation by its result.
means_add: ["(?:find )?(?:total|sum)"]
means_take: ["(?:find )?dif+e?re?nce"]
# Other words of one who means to do something.
doing: ["stick|count|list|draw|put|make|change|turn|convert|move|split|break|flip|round|line|ignore|square|cross|cancel|swap|switch|write|use|get rid|guess and check"]
# Asking after a quantity of a story, and which sort it is.
seeking: ["find|how (?:many|much|far|long)"]
a_total: ["all? ?together|in all|total|all(?: of)? the|(?:start|begin)s? with|had at first"]
a_result: ["total|sum|product|difference|altogether|together|left|remainder|quotient"]
begging: ["tell|give|answers?|for me|solve|show|please|pls|say"]
of_themselves: ["im|i (?:am|have|had)|ive|my|me|we|our|till|until|lunch|recess|oclock"]
a_remainder: ["left|short|to go|still|spare|more|remain\\w*"]
a_part: ["each (?:#|half|side|part|group)|(?:first|second|other|lower|upper|top|bottom) (?:#|half|two|three)"]
a_rate: ["per|speed|rate|how fast|mph|\\w+/[hs]"]
a_share: ["each|one|per"]
unlike_it: ["not|dont|doesnt|isnt|cant|wont|never|or|instead|more|less|fewer"]
the_rest: ["not|dont|doesnt|didnt|arent|isnt|left|rest|others?|remain\\w*"]
# A message with none of these is no question, whatever terms it holds.
questioning: ["^\\W*<leading_in>(?:is|are|do|does|did|can|could|should|would|will|when|where|how)|what|whats|wat|wut|why|which|how (?:do|does|come|to|is|are|can)|mean|means(?=\\W*$)|meaning|explain\\w*|define|tell me|teach|remind|dont (?:get|know|understand|remember)|forg[eo]t|confus\\w+|never|idk|no idea|not sure|difference|help|wonder\\w*"]
stating: ["\\w+ (?:means|is|are|has|have|was|were|costs?|goes|doesnt|wont) \\w+"]
# They take their last line for the end of the problem.
finished: ["(?:(?:so|ok|and|no|yes|yeah),? )*(?:thats (?:it(?:\\W+(?:isnt it|right))?|all(?: of them| i (?:got|found))?(?: i think)?)|isnt (?:that|this) (?:it|all|the answer)|(?:but )?i thought (?:thats|that was|it was) (?:it|the answer)|am i missing (?:any|some|one)(?:thing)?|(?:but )?i (?:thought i |just |already )?did(?: (?:it|that))?|(?:but )?it (?:already )?is|is (?:that|this) (?:it|all(?: i (?:do|need|have to do))?|(?:the|my) answer|the end)(?: or .+)?|am i (?:done|finished)(?: now| yet)?|can i (?:leave it(?: like that| there)?|stop(?: there| now)?)|is \\S+ (?:the|my) answer or is there more|(?:is|are) there (?:another|a second|any (?:more|others?)|more)(?: (?:one|answer|solution|root)s?)?|(?:thats|that is|its|it is) (?:the|my) (?:final )?answer(?:\\W+is (?:it|that) right)?|(?:im |i am |all )?(?:done|finished)|nothing(?: else)?|there(?:s| is) (?:no|nothing) (?:next step|else|more))"]
# They say that there is no more to do to some part.
ruling_out: ["nothing|no (?:more|others?)|thats (?:all|it)|(?:youre|ur|im) done|stays?|leave|instead"]
# "They add to 7" tells of numbers, and is no plan.
coming_to: ["(?:adds?|times|multiply)(?: up)? to(?= \\W?\\d)"]
# A rule that is said to hold for all problems.
sweeping: ["always|never|every time|all the time|no matter"]
# Beside numbers that are only written another way.
renaming: ["zero(?:e?s)?|decimals?|places|same (?:length|bottoms?|denominators?)|become|written|as"]
# Seeing their own slip.
looking_back:
  - "^\\W*(?:(?:oh+|oops|ah+|wait|ok|yeah|so),? )*i (?:just |only |accidentally )?(?:missed|mixed|messed up|didnt (?!get|know|understand)\\w+|shouldve|should (?:have|of)|was (?:supposed|meant) to|did it (?:wrong|backwards?)|see (?:now|what i did|my mistake))"
  - "^\\W*(?:oh+|oops|whoops|ah+a?|wait|hang on|hold on|actually),? (?!(?:no|ok|okay|what|a sec\\w*|a min\\w*|i (?:dont|cant)|im)\\b)(?=\\S+ \\S|right|yeah)"
  - "^\\W*(?:i )?(?:just )?forgot(?! (?:how|what|where|which|the formula))(?= \\w)|my bad|by ac+ident|^\\W*(?:thats|that was) (?:only|just)|^\\W*that cant be right"
# Of two answers.
one_or_other: ["one|other|first|second|also|too|both|either"]
# Of a problem that they have solved.
unsure_why: ["(?:dont|do not|didnt) (?:really |actually |even )?(?:know|get|understand)|not (?:really )?sure|no idea|(?:did|do) what (?:you|u) (?:said|told me)|just (?:copied|followed)"]
wont_go: ["(?:doesnt|wont|cant|does not) (?:go|fit) in(?:to)?"]
# Something about the problem that stands in their way.
an_obstacle: ["(?:isnt|is not|arent|doesnt|dont|wont|cant|no|not) .{1,40} (?:tho|though|any ?more|evenly)", "there (?:arent|isnt) any|just as hard|<wont_go>"]
or: ["or"]
# After a number that picks some out, and is no result.
of_them: ["of (?:them|those)"]
# They ask what our number counts.
so_many_what: ["whats the difference(?:\\W+i .*)?|(?:one|\\d+) what"]
# Two things that they have been comparing have come level.
they_agree: ["(?:theyre|they are|its|are) (?:both|the same|equal)|both (?:are|cost|have)|they (?:match|both)"]
# Said of a letter, these words are no sign of loneliness.
isolated: ["[xyn] is (?:already |now |still |all )?(?:alone|by itself|on its own|isolated)"]
# A move that is made on only some of what it applies to, or on too much.
in_part: ["from (?:just |only )?one side|only (?:the|from|on)|just the (?:left|right|top|bottom)|all the (?:minus|negative|sign)\\w*"]
