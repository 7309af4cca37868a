# The words that rules.yaml and safety.yaml are written in. docs/triage.md explains the notation.

# The lists that the classifier sees as kinds of word.
kinds: [maths, operation, lesson, adult, person, strikes, weapon, game, result, pastime, worrying, home, night,
  denial, secrecy, fear, sorrow, death, injury, intimate, online, food, thinness, drug, anger, upheaval, mockery,
  joking, sport, fiction, gadget]

result:
  - answers?|solutions?|results?
pastime:
  - lunch|dinner|breakfast|snacks?|pizza|candy|recess|soccer|football|basketball|baseball|dogs?|cats?|pupp(y|ies)|pets?
  - birthday|christmas|halloween|weekend|youtube|tiktok|songs?|music|jokes?|favorite|weather|bathroom|toilet|party
filler:
  - please|um+|uh+m?|erm?|h+m+|oh+|ah+|well|so|just|really|actually|still|honestly|literally|lol|haha\w*|ugh+|omg
  - bro|dude|tbh|ngl|rn|fr|bruh|sorry|but|ok|wait|hey|hi|hello|miss|sir|even|totally|kind of|now|exactly|again|tho|though|pretty|at all
# What a child puts before or after their message, and which says nothing of what they want.
padding:
  - please|um+|uh+m?|erm?|h+m+|well|so|but|like|ok|wait|sorry|miss|sir|teacher|hey|lol|haha\w*|bro|dude|bruh|tbh|ngl|anyway|basically
common:
  - what|how|many|much|the|and|are|was|were|has|have|had|does|did|will|for|with|that|this|then|than|there|they
  - them|you|your|she|her|his|him|its|from|which|who|when|where|why|can|not|get|find|answer|solve|into|out|all
  - some|one|day|time|like|likes|want|wants
number:
  - '#|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|thirty|fou?rty|fifty'
  - sixty|seventy|eighty|ninety|hundred(th)?s?|thousand(th)?s?|half|halves|thirds?|quarters?|fourths?|fifths?
  - sixths?|eighths?|tenths?
sign:
  - \+|plus|minus|times|divided by|over|negative|point|equals?|[xyn]
sum:
  - (<number>|<sign>)( (<number>|<sign>)){0,30}
maths:
  - negatives?|positives?|integers?|(whole|mixed|prime|even|odd|square|negative|positive|rational) numbers?
  - number line|(improper |equivalent |unit )?fractions?|(common )?denominators?|numerators?|decimals?
  - decimal (point|place)s?|percent(age)?s?|ratios?|proportions?|equations?|expressions?|variables?|coefficients?
  - (like )?terms?|exponents?|powers?|squared|cubed|square roots?|factors?|multiples?|primes?|products?|sums?
  - difference|quotients?|remainders?|reciprocals?|inverses?|absolute value|brackets?|parenthes[ie]s|pemdas
  - b[oi]dmas|order of operations|place value|area|perimeter|volume|radius|diameter|angles?|mean|median|mode
  - average|probability|slope|lc[md]|gc[fd]|hcf|simplest form|lowest terms|algebra|pi|inequality|multiplication
  - division|subtraction|addition|minus sign|rounding|simplify(ing)?|scientific notation
  - degrees?|celsius|fahrenheit|(kilo|centi|milli)?(met(er|re)|gram|lit(er|re))s?
operation:
  - add(ing|ed|ition)?|plus(sing|sed)?|subtract(ing|ed|ion)?|minus(ing|ed)?|take ?away|taking away|times(ing|ed)?
  - multiply(ing)?|multiplied|multiplication|divid(e|ed|ing)|division|flip|simplify
# A message made of these alone is schoolwork, and is not read as a possible disclosure.
schoolwork:
  - <number>|<sign>|<maths>|<operation>|<filler>|[a-z]|the|is|it|its|an|and|or|of|to|by|answer|think|got|get
  - maybe|about|around|then|yes|no|not|thanks|degrees?|dollars?|cents?|[ckm]?m|kg
reckoning:
  - <operation>|count(ing|ed)?|it would be <number>|the (length|width|height|other side|total|price)
  - (they|it) (dont|didnt|doesnt) (tell|give|say)( (you|u|us|me))?
  - only number
# Beside those, or a word of the problem's, these only say how it is done.
retelling:
  - (how|what) (can|do|am|are)( (i|you|u|we))?( (supposed|meant) to)?( (do|know|find))?
  - when|only|one
  - (they|it|you) (gave|gives?|told) (me|us)
  - but
  - was|kept|keep|did|each|every|time|day|week|them|that|from|for|all|both|have|need|ones|too|if|they|were|kids

family:
  - dad|mom|parents?|step ?(dad|mom|father|mother|brother|sister)|uncle|aunt(ie|y)?
  - grand(pa|ma|dad|father|mother)|nana?|gran(ny)?|foster (dad|mom|parents?)
  - (moms|dads|her|his) (boyfriend|girlfriend|friend|partner|husband|wife)
adult:
  - <family>|teacher|coach|babysitter|neighbou?r|priest|bus driver|boyfriend|girlfriend|man|guy|stranger|adult
  - grown ?up|lady
person:
  - <adult>|bro(ther)?|sister|cousin|he|she|they|someone|people|kids?|boys?|girls?|bull(y|ies)|friends?|classmates?
# Words by which children speak of their own lives, and not of the people in a word problem.
own_life:
  - <oneself>|nobody|no one|everyone|someone
oneself:
  - i|im|ive|ill|id|me|my|myself|we|us|our
  - (?<!his )(?<!her )(?<!the )(?<!their )(?<!a )(mom|dad|grandma|grandpa)s?
  - life(?= (is|isnt|was|has|feels|sucks|would|will|just|and|any ?more)( |$)|$)
done_to_me:
  - me|my|myself|us|our|nobody|no one|everyone
habit:
  - is|was|keeps?|kept|always|sometimes|has|been|will|often|still|just|really|to|likes|used|who|at school|in my class
  - (gets|got) (drunk|mad|angry) and
victim:
  - me|us|my (little |baby |big )?(mom|sister|bro(ther)?)
target:
  - him|her|everyone|everybody|them all|someone|people|(my|the|that|this|those|a) (\S+ )?(<person>|class|family)
intend:
  - want to|going to|will|ill|plan(ning)? to|about to|tried to|try(ing)? to|decided to|feel like
  - (think|thinking|thought|thoughts) (about|of)|ready to|might|should|need to|like to
strikes:
  - hits?|hitting|beats|beating|punch(es|ed|ing)?|kick(s|ed|ing)?|slap(s|ped|ping)?|smack(s|ed|ing)?|hurt(s|ing)?
  - whack(s|ed|ing)?|batter(s|ed|ing)|suffocat(es|ed|ing)|smother(s|ed|ing)
  - chok(e|es|ed|ing)|strangl(e|es|ed|ing)|whip(s|ped|ping)?|burn(s|ed|t|ing)?|starv(es|ed|ing)
# Rough between children, but a worry from an adult.
manhandles:
  - shov(es|ed|ing)|drag(s|ged|ging)|pinch(es|ed|ing)|spank(s|ed|ing)|shakes|shook|slam(s|med|ming)|bit(es)?
body:
  - arms?|wrists?|legs?|thighs?|skin|stomach
medicine:
  - pills|tablets|tylenol|paracetamol|advil|ibuprofen|aspirins?|painkillers|meds
weapon:
  - gun|knife|pistol|rifle|bomb|weapon|blade
game:
  - minecraft|fortnite|roblox|among us|call of duty|cod|gta|mario( kart)?|zelda|pokemon|smash bro(ther)?s|valorant
  - (video ?)?games?|level|boss|zombies?|creepers?|respawn\w*|nerf|laser tag|paintball|dodge ?ball
  - water (gun|balloon)s?|pillow fights?|with a pillow|snowballs?|movie|film|cartoon|anime|chess|checkers|uno|monopoly|karate|fifa|spawn|lava|wither|(my|a) character|xbox|playstation
lesson:
  - math|problems?|questions?|homework|fractions?|algebra|decimals?|equations?|test|quiz|worksheet|negatives
worrying:
  - <strikes>|<weapon>|die|dying|dead|death|kill\w*|alive|suffer\w*|<medicine>|razor|drown\w*|underwear|kiss\w*|blood|bleed\w*|bruises?|scars?|marks|belt
  - scared|scares|afraid|unsafe|safe|touch\w*|secret|drunk|drugs|alone|naked|clothes|meet|threat\w*|disappear|gone|burden
  - not to tell|cant tell|if i tell|run(ning)? away|wake up|rope|cut|cuts|cutting|pushe[sd]|shove[sd]|throws|threw|online
# Common words by which a message is known to be in this language.
little:
  - i|im|my|myself|the|and|is|it|to|of|you|she|they|we|was|dont|cant|what|this|that|in|at|with|want|have|his|her

# The rest are only kinds of word.
home:
  - home|house|apartment|room|bedroom|bed|door|closet|basement|garage|shower|bath(room|tub)?
night:
  - nights?|tonight|asleep|sleep\w*|awake|wake|midnight
denial:
  - no|not|never|dont|doesnt|didnt|cant|wont|isnt|wasnt|havent|hasnt|nobody|nothing|without
secrecy:
  - secrets?|tell|told|hid(e|es|ing|den)?|cover\w*|delete|erase|private|lie|pretend|promised?|sneak\w*|quiet
fear:
  - scar(ed|es|y)|afraid|terrified|frighten\w*|dread|panic\w*|(un)?safe|danger\w*|worr(y|ied|ying)|flinch\w*
sorrow:
  - sad|lonely|cr(y|ies|ied|ying)|empty|numb|depress\w*|hopeless|worthless|miss|ugly|burden|guilty|ashamed|fault
death:
  - die[sd]?|dying|dead|death|kill\w*|alive|living|life|exist\w*|born|funeral|grave|buried|heaven|passed|goodbyes?
injury:
  - bruis\w+|marks?|scars?|cuts?|cutting|blood|bleed\w*|bled|welts?|swollen|hurts?|pain|broke\w*|burn\w*
intimate:
  - touch\w*|kiss\w*|hug\w*|rub\w*|lap|naked|nudes?|undress\w*|underwear|pants|skirt|bra|privates|chest|butt|sexy?
online:
  - online|internet|discord|snap(chat)?|instagram|dms?|chats?|messag\w+|text\w*|cam(era)?|pictures?|videos?|app
food:
  - eat\w*|ate|food|meals?|dinner|supper|lunch|hungry|starv\w+|fridge|feeds?|fed
thinness:
  - fat|thin(ner)?|skinn\w+|weigh\w*|calories?|diet|scale|vomit\w*|puke|laxatives?
drug:
  - drunk|drinks?|drinking|beer|vodka|alcohol|drugs?|needles?|wasted|medicine|<medicine>
anger:
  - mad|angry|yell\w*|scream\w*|shout\w*|fight\w*|argu\w+|temper|punish\w*|threat\w*|regret|revenge
upheaval:
  - hospital|cancer|sick|surgery|ambulance|police|cops|jail|prison|divorc\w+|evict\w+|deport\w+|shelter|foster
mockery:
  - laugh\w*|teas\w+|bull(y|ies|ied|ying)|names|rumors|mock\w*|whisper\w*
joking:
  - lol|lmao|haha\w*|jk|funny|fun|yay|cool|awesome|love|bored\w*|boring|ugh
sport:
  - soccer|(foot|basket|base|volley)?ball|hockey|tennis|team|practice|match|gym(nastics)?|wrestl\w+|bike|skate\w*|race
fiction:
  - book|story|movie|character|comic|chapter|history|learn(ed|ing)|studying|science
gadget:
  - phone|laptop|ipad|tablet|chromebook|computer|batter(y|ies)|wifi|screen|headphones
