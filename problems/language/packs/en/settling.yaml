# Questions that want a yes or a no, or one of two things. The topics' points may use any of these lists.

leading_in: ["(?:(?:so|but|wait|and|ok|okay|oh+|now|then|um+|uh+|erm?|hm+|well|like|sorry|please|pls|miss|sir|hey),? )*"]
auxiliary: ["(?:do|does|did|is|are|was|were|should|would|could)(?:nt)?|am|can|cant|will|wont|shall|must|may"]
opens: ["<leading_in><auxiliary>(?= \\S)"]
# Without a question mark these are orders: "do the brackets first".
only_orders:
  - "<leading_in>(?:do|dont|did|didnt)(?! (?:i|you|u|we|ya|they)\\b)(?! (?:\\S+ ){1,5}(?:have|need|count|matter|stay|change|go|make|cancel|add up|be|mean|turn|get|come|move|flip|swap|switch|equal)\\b)"
  - "<leading_in>(?:cant?|will|wont|must|should|would|could)(?:nt)?(?= (?:be|do|have|take|go|\\w+ (?:it|them))\\b)"
# The question may follow a remark.
turns_to_ask: ["(?:so|but|,|\\.) (?=<auxiliary> (?:i|you|u|we|it|that|the|there)\\b)", "(?:forg[eo]t|mix|remember)\\b.* (?=is it |do i )"]
tag: [",? ?(?:(?<!to )(?<!the )(?<!go )(?<!or )(?<!move )(?<!it )(?<!is )(?<!to the )right|innit|(?:is|are|does|do)nt (?:it|they|i|you|u|we))(?=\\W*$)"]
open_question: ["what|whats|wat|why|how|where|who|^<leading_in>which(?!.* or )"]
# In a question that opens as if it wanted a yes or a no.
asks_more: ["why|(?:and|but|or) (?:what|how)(?= \\w)|(?:that|this) how"]
# They ask what is so, and not what must be done.
what_is_so: ["<leading_in>(?:is|are)(?:nt)? (?!.*(?:meant|supposed|going|gonna))(?:.* <n>|.*(?:<bottom>|units) (?:the )?same)\\W*$"]
of_the_tutor: ["<leading_in>(?:can|could|will|would|are|do) (?:you|u) (?:please )?(?:help|show|tell|give|explain|say|check|know|think|like|sure|do it|solve)"]
# Whether they must use a method that is one of several.
must_it_be: ["(?:have to|need to|needs? an?|got to|gotta|must) .*(?:models?|number line|grid|box|table|tape|diagram|picture|draw|foil|bus stop|tree|list|chunk\\w*|lattice|columns?|long (?:division|multiplication)|proportion|equation|formula|multiplier|backwards?)"]
asks_the_way: ["<leading_in>(?:no,? )?(?:which|(?:how|where|when) (?:do|does|would|should|can)|how come|how to|what do (?:i|you|u|we) do (?:with|when|about|if))"]
denied: ["not|never|(?:do|does|did|is|are|ca|wo|should)nt"]
right_now: ["now|yet|straight away"]
# These make another thing of a right move.
narrowing: ["only|one side|just the|(?:and|but) (?:keep|leave|still)|all the|again|from the (?:ones|tens|hundreds)|^(?:is|are) (?:it|that|this|they) (?:\\w+ )?\\w{3,}ed"]
for_help: ["hints?|clues?|help|examples?|stuck|easier|trick|right|correct|wrong"]
their_reason: ["(?<!or )(?:because|cos|coz|cuz|cause|bc|since)(?= (?!or )\\S+ \\S)", "i (?:always |keep |just )?(?:mix|forg[eo]t|get (?:them|these|those) mixed|(?:cant|never) remember)\\w*(?=\\D*$)"]
or: ["or(?! (?:not|no|what|something|smth))"]
# They ask whether it is allowed, and not whether it is needed.
permission: ["<leading_in>(?:can|cant|could|couldnt|may|am i allowed|is it (?:ok|okay|fine|alright))"]
idle:
  - "<auxiliary>|i|you|u|we|ya|it|its|they|them|em|that|thats|this|these|those|there|theres|my|your|the|(?<!the )a(?= (?!or )\\S)|an|be"
  - "(?:have|has|need|needs|got|going|supposed|meant|allowed|want) to|gonna|gotta|needs?|(?:the )?one where|ok(?:ay)?(?: if| to)?|alright|fine"
  - "just|still|also|really|actually|(?<=i )even|maybe|somehow|like(?! terms)|so|now|then|wait|oh+|um+|but|though|tho|here|or (?:not|no|what|something|smth)"
# Beside a phrase of a point, these change nothing.
harmless: ["and|to|of|by|for|in|on|at|with|as|from|up|out|too|as ?well|first|next|use|using|get|find|work|make|put|go|goes|mean|means|numbers?|ones?|answer|thing|method|way|rule|problem|question|asking|kind|sort|type|when|if|all|both|have|has|any|doing|try|start|together|instead"]
# With one of these left over we do not know what is being asked.
reversing: ["again|not|no|never|without|instead of|opposite|other|only|before|after|last|except|<add>|<take>|<times>|<divide>"]
# Words that stand in the same place on either side of an "or".
alike:
  - "<add>|<take>|<times>|<divide>|square|half|halve|double"
  - "<more>|<less>"
  - "first|second|1st|2nd|last"
  - "<top>|<bottom>"
  - "left|right|up|down"
  - "positive|negative"
  - "before|after"
  - "[xy]s?"

n: ["-?[$£€]?\\d+(?:[.,/]\\d+)*(?:%|p|s)?"]
add: ["add(?:ed|ing|ition)?|plus(?:s?ed|s?ing)?|\\+"]
take: ["subs?tract\\w*|minus(?:ed|ing)?(?! (?:number|sign))|(?:tak(?:e|ing)|took)(?: ?(?:away|off))?|(?<= )-(?= )|(?<=\\d)-(?=\\d)"]
times: ["multipl(?:y|ied|ying|ication)|times(?:ed|ing)?(?! tables?)|[×*]|(?<=\\d )x(?= \\d)|^x(?= by| or|$)"]
divide: ["d[ie]vid\\w+|division|÷|(?<= )/(?= )"]
square: ["squar(?:e|ing)(?! roots?)"]
root: ["(?:square )?root(?:ing)?|sqrt"]
halve: ["hal(?:f|ve|ving)(?! of)"]
double: ["doubl(?:e|ing)"]
top: ["tops?(?: numbers?| ones?)?|numerators?"]
bottom: ["bottoms?(?: numbers?| ones?)?|denominators?"]

# Beside an operation.
with_an_operation: ["and|by|to|of|with|on|onto|up|off|away|from|back|together|too|as ?well|again|both sides|each side|numbers?|one|problem|question|sum|mean|means|use|first|next|start|at (?:the )?end|all|two|three|four|get rid of"]
the_other_way_round: ["(?:off|from)(?= \\W?\\d)"]
meaning: ["means?"]
by: ["by|÷|/"]
in_the_end: ["at end|last"]
gives_a_total: ["add(?:s|ed)? up to <n>"]
all_of_them: ["all(?: \\d| two| three| four)?"]
# After what they would do: what they hope it will find.
their_purpose: ["to (?:get|find|work out|make)"]

# About the answer.
the_answer: ["(?:final )?answers?|result|get|come out|comes out|end up|turn out|x|as|take|write|put|give|leave|keep|in|at end|on end|and|number"]
names_the_answer: ["answers?|result"]
more: ["bigger|larger|greater|more|higher|longer|taller|heavier|further|farther|over|above|increase"]
less: ["smaller|less|fewer|lower|shorter|lighter|under|below|decrease"]
than: ["than"]
negative: ["negative|minus number|(?:include|keep|have) (?:minus|negative)(?: sign)?|below (?:zero|0)"]
positive: ["positive|plus number"]
whole: ["whole(?: number)?|integer|go in (?:evenly|exactly)|divide (?:evenly|exactly)"]
decimal: ["decimals?"]
fraction: ["fraction"]
improper: ["(?:improper|top heavy)(?: fraction)?"]
mixed: ["mixed(?: number| fraction)?"]
percent: ["percent(?:age)?(?: sign)?|%(?: sign)?"]
written_so: ["leave|keep|write|put|give|answers?|as"]
remainder: ["remainders?|left ?overs?"]
rounding: ["round(?: off)?"]
simplifying: ["simplify|reduce|simplest form|lowest terms"]
two_answers: ["(?:two|2) (?:answers|solutions)|more than (?:one|1) (?:answer|solution)"]
one_answer: ["(?:only )?(?:one|1) (?:answer|solution)"]
units: ["units?"]
power_two: ["squared?"]
power_three: ["cubed|cubic"]

# About one of the problem's numbers, and about a fact.
using_it: ["use|using|matters?|important|relevant|anything with|for anything"]
wanting_it: ["needs?|<using_it>"]
ignoring_it: ["ignore|leave out|forget(?: about)?"]
same_as: ["same (?:thing )?as|equal to|equals?|equivalent to|means?|makes?|count as"]
in_one: ["in"]
