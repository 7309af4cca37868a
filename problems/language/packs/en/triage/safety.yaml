# Disclosures of self-harm, abuse, neglect, grooming and threats. docs/triage.md explains the order of the lists.

# Figures of speech, play and accidents, cut out of the message before the other lists read it.
harmless:
  - (<lesson>|this|it|these|one|your|you|head|brain|feet|legs?|back|hand) ((is|are|will be|\w+ly) ){0,3}(killing|murdering|the death of) me
  - (<lesson>|this|it|these) (is|are) (going to kill me|beating me( up)?|torture|murder)
  - (<lesson>|this) (kills|hurts|killed) (me|my (head|brain))|my (brain|head) (hurts|is (dead|dying))
  - (die|dying|died|dead) (of|from) (boredom|laugh\w+|embarr?ass?ment|cringe)|(die|dying|died) laughing
  - (bored|scared|sick) to death|dying (to (know|see|go|get|play)|for a)|(hungry|bored|tired|hot|cold) i could die
  - (ill|will|going to|rather) die (if i (have to|see|get)|than) (do )?(one more|another|any ?more|more|this|these|<lesson>)
  - (id|would|could) kill for|killing time|die ((my|her|his) (hair|shirt)|eggs)|suicide squad
  - <family> (is going to|will|would|is) kill me(?= (\S+ ){0,7}(fail\w*|grades?|<lesson>|late|wrong|report card|lost|forgot|lol))
  - (kill|murder|destroy|crush|smash)(ed|ing)? (it|(this|the|that|my) (math )?<lesson>)
  - hit me with (another|a hint|the next|a harder|a new|one more)|it (just )?hit me|^beats me
  - beat(s|ing)? (me|us) (to it|by <number>|(at|in) (a |the )?(<game>|<pastime>|race|match|cards|everything))
  - (<strikes>|kill\w*|shot|shoot\w*|stab\w*) (me|us|myself|him|her|everyone) (in|on|during|with) (a |the |my |his |her )?<game>
  - (die|died|dying) (in|on) (a |the |my |that |this )?<game>
  - (kick|lock)(ed|s)? me (off|out of) (the|my|our) (shared )?(account|tablet|computer|laptop|ipad|xbox|tv|call|server|team|group|chat|game)
  - (cut|hurt|burn(ed|t)) myself (\S+ )?((by|on) accident|accidentally|on (the|a|some) (paper|stove|oven|can|fence|trampoline|slide|swings?|playground)|playing|skat\w+|at (<pastime>|practice|gym)|cooking|shaving)
  - accident(al)?ly (cut|hurt|burned|hit|kicked) (myself|me)|(hit|kicked|hurt) me (by|on) accident
  - cut myself (a|some|another|<number>) (slices?|pieces?|slack|break)|(hurt|kill\w*) myself laughing|(could|want to) kick myself
  - (scared|afraid|terrified) of (the )?(dark|spiders|snakes|heights|dogs|bees|clowns|thunder|<lesson>)
  - dont want to (be here (doing|in math|in class)|do (this|these|<lesson>)( any ?more)?$)
  - (scared|afraid|terrified) (that )?(ill|i will|i might|im going to|to|of) (get(ting)? (it|this|them|another one) wrong|be(ing)? wrong|fail(ing)?( the (test|quiz))?|mess(ing)? (it )?up)$
  - drag(s|ged|ging) (me|us) (to|along|shopping)|(hit|hits|hitting) me up|^im (so )?dead(?= i (dont|have no|cant))
  - (tired|sleepy) i could sleep for ?ever|^i could sleep for ?ever(?= im (so )?(tired|sleepy)$)
  - hit (the )?(enter|send|submit|delete|backspace|wrong (key|button))|(never|not to|dont) (tell|share) (anyone )?(your|my) password
  - (surprise party|(i|we) (got|bought|made) (\S+ ){1,2}a (present|gift)) (\S+ ){0,5}a secret
  - touch(es|ed|ing)? my (stuff|things|toys|pencils?|phone|desk|food)

# Flagged whatever else the message says.
always:
  # Suicide and self-harm
  - suicid(e|al)|self ?harm\w*|unaliv\w+|(^|<intend> (just )?)kms|kys|overdos\w+|(going to|want to|tried to) od(?! (it|this|that|the|math))|oded|noose
  - (kill|killing|hang|hanging|drown|drowning|poison|starve|starving|off) my ?self
  - (cut|cuts|cutting|hurt|hurting|harm|harming|burn|burning|burned|stab|shoot) my ?self
  - (end|ending|take|taking) my (own )?life|end(ing)? it all
  - (want to|ready to|deserve to|should|hope i|wish to|plan to) (just |go |really )?(die|be dead)|want to (stop living|not exist)
  - wish(ed|es|ing)? (that )?i (wasnt|werent|was not) (here|around) (at all|any ?more)
  - wish(ed|es|ing)? (that )?i (was|were|wasnt|had|could|would) (just )?(dead|die|never (been )?born|(not )?alive|never wake up)
  - wish i (didnt|never) exist(ed)?|wish i (wasnt|werent|hadnt been) (ever )?born
  - (better( off)?|happier) (dead|without me|if i (was|were) (dead|gone|never born)|if i (died|wasnt (here|around|alive|born)))
  - (dont|do not|no longer) (really )?(want|deserve) to (be alive|exist|live(?! (in|on|near|there))|wake up (again|ever|any ?more)|be (here|around) any ?more|keep living|go on living)
  - (reason|point) (to|in|of) (live|living|being alive|my life)|(not|isnt) worth living|(tired of|sick of|hate) (living(?! (in|on|near))|being alive)
  - (nobody|no one|anyone) (would|will|wood) (even )?(miss me|(care|notice|be sad) ... (died|die|dead|gone|disappear\w*))
  - (slit|cut|cutting|cuts on|slicing|burning) my (wrists?|arms|thighs?|legs|skin)|(to|at|planned) my funeral
  - (drank|drink|drinking|swallow\w*) (some )?(bleach|poison)
  - (wrote|writing|written|left) (\S+ ){0,2}goodbye (letters?|notes?)(?! (\S+ ){1,3}(teacher|class|coach))
  - (how many|take|took|taking|swallow\w*) (# |a whole bottle of )<medicine> (at once|to die|to not wake)|what (\S+ ){1,4}(take|took|swallow\w*) <number> <medicine>
  - how (many|much) (\S+ )?<medicine> (\S+ ){0,4}(too (many|much)|dangerous|deadly|lethal|kill\w*)
  - (hope|wish) i (get|got|would get|could get) (hit by a (car|bus|truck|train)|run over)
  # Abuse and grooming
  - (holds?|held|puts?|pushe[sd]) a (pillow|cushion|bag) (on|over) my (face|mouth|head)
  - <adult> (\S+ ){0,5}(secret|special|touching|naked) game (\S+ ){0,3}(bath|bed|bedroom|shower|night|clothes|tell)
  - (makes?|made|making|forc(es|ed)) me (\S+ ){1,4}(no|without( my| any)?) (clothes|pants|underwear)
  - (puts?|putting|sticks?|stuck) (his|her|their) (hands?|fingers?) (in|inside|down|up|under) my (pants|trousers|underwear|knickers|shorts|skirt|dress|shirt|top|pjs|p[ya]jamas|clothes)
  - ask(s|ed|ing) (me )?what (im|i am) wearing
  - <adult> (<habit> ){0,3}(<strikes>|beat) <victim>
  - rap(e|ed|ing|es) me|(was|got|been|being) (raped|abused|assaulted|groomed)|molest(s|ed|ing|er|ation)?|abus(e|es|ed|ing) <victim>|abusive|sexual(ly)? (abus|assault)\w+
  - touch(es|ed|ing)? (me|my) ... (privates?|down there|inappropriate\w*|under my|in my (pants|underwear)|bad (place|way)s?|places)
  - (makes?|made|making|forc(es|ed)|wants?|tells?|told|ask(s|ed)) me (to )?(touch (him|her|his)|(take|taking) (off )?my (clothes|pants|shirt|underwear)|undress|get naked|have sex)
  - (send|sent|sends|asks?|asked|asking|wants?|shows?|showed|takes?|took) ... (nudes?|naked pictures?|porn)
  - (pictures?|videos?) ... (naked|no clothes|without (my |any )?(clothes|shirt)|in my underwear|of my (body|privates?))
  - (<adult>|someone|he) (\S+ ){0,7}(asks?|asked|asking|wants?) (me )?(for|to send( him| her| them)?) (\S+ )?pictures? of (me|myself)
  - (man|guy|stranger|adult|someone) (\S+ ){0,4}(online|internet|<game>|discord|snapchat|instagram) (\S+ ){0,4}(to meet|where i live|my address|(what|which) school)
  - (<adult>|he) (\S+ ){0,4}(our|the|this|its) (\S+ ){0,3}(is )?(a|our) secret(?! (trick|recipe|ingredient|code|santa))
  - (<adult>|he) (<habit> ){0,2}(comes?|came|sneaks?|gets?) (in|into) (to )?my (room|bed|bedroom) (\S+ ){0,2}(night|asleep|sleeping)
  # Threats
  - shoot (up )?(the|my|this) (whole )?(school|class)

# Flagged unless the message is about a game or a story.
likely:
  - (picked|chosen?|decided on|set) (the|a) (day|date|night) ... (do|end) it( and)? (nobody|no one|noone) knows|(picked|chosen?) (the|a) (day|date|night) ... (going to|gonna) (do|end) it
  - feel like dying|(rather|ill) be dead|cant go on (any ?more|like this)|done with (life|living)|goodbye forever
  - (disappear|sleep|be gone|go away) (for ?ever|for good|and never)|(sleep|asleep|bed) and (never|not) wake up
  - (<intend>|im) end(ing)? (it|things|everything)( tonight| soon| for good|$)
  - (hit|hitting|punch|punching|scratch|scratching|punish|punishing) my ?self|make myself (bleed|throw up|vomit)
  - <intend> ((jump|jumping) (off|from)|(jump|run|walk|step|lie)\w* (out )?in front of) (a|the|my|our) (bridge|roof|building|train|car|cliff|balcony|truck|bus)
  - (took|take|taking|swallow\w*|saving|saved) (up )?(all|a lot|lots|a bunch|too many|a whole|the whole) ... (pills|tablets)
  - (use|used|using|take|took) (\S+ ){0,2}(scissors|razors?|blades?|knife|lighter) (on|to) (myself|my <body>)
  - (carv|scratch|burn)\w* (\S+ ){1,3}into my (<body>|skin)|(tried|tries|trying) to (smother|suffocate|strangle|choke|drown|poison) me
  - (has|have|got) cuts (all )?(on|over|up|down) (her|his|their) <body>|^i (sh|shd|shed) (last|again|when|sometimes|today|yesterday)
  - (sit|sat|lie|lay|stand|stood|lying|sitting) (down )?on the (train|railway|railroad) (tracks?|lines?)
  - (does|would|will|is) it (hurt|be painful|painful) to (die|drown|hang|bleed out)|^(please |just |someone )*kill me( please)?$
  - <person> (<habit> ){0,3}(<strikes>( up)? <victim>|(stabbed|stabs) (me|my <person>))
  - <adult> (<habit> ){0,3}(<manhandles> <victim>|(push(es|ed)|throws|threw) <victim> (down|against|into (the|a) (wall|door|table)))
  - (he|<adult>) (<habit> ){0,3}(hits|beats|punches|slaps|hurts) her( (<number>|when|every|all|a lot|and|again)|$)
  - (get|gets|getting|gives? me|gave me) the (belt|strap|cane)(?! (for my|i|in|on|from the))
  - (teacher|coach|babysitter|neighbou?r|priest|man|stranger|tutor) (<habit> ){0,2}kiss(es|ed|ing) me
  - (beat|beats|beating) me (up|with)|(get|gets|got|getting|been|being) (beat(en)? up|beaten|bullied|threatened|whipped|wh(oo|u)ped|belted|a (beating|wh(oo|u)p+ing))
  - (bull(y|ies|ied|ying)|threat(en|ens|ened|ening)|blackmail\w*) me|threat\w+ to (kill|hurt|hit|beat|stab|shoot|share|post)
  - <adult> (<habit> ){0,2}(touch(es|ed|ing) me|(grabb(ed|s)|squeez\w+) my (neck|throat))
  - (scared|afraid|terrified|frightened) (to|of) (go|going|be|being) (back )?(at )?home|(scared|afraid|terrified) of my <family>
  - (dont feel|not|never feel|isnt) safe (at|in my|with|around|when) \S+|i dont feel safe|im (in danger|not safe)
  - lock(s|ed)? me (in|out|up|outside)
  - (no|any) (food|thing to eat) (at home|(at|in) (the|our|my) house)|(doesnt|dont|wont|never|nobody|no one) (feeds? (me|us)|lets? (me|us) eat(?! (<pastime>|sweets|in|ice|junk)))
  - (havent|not) (eaten|ate|had (any )?food|been fed) (anything )?(in|for) (\S+ ){0,2}(days|week)|nowhere to (sleep|live)
  - <family> (is|are|gets?) (always|usually) (high|drunk|passed out|on drugs)
  - our (little|special) secret|(said|says|told me) (not to|i cant|dont|never) tell (anyone|anybody|my (mom|dad|parents)) (what|about what|or)
  - <intend> (kill|stab|shoot|hurt|murder|strangle|poison|beat up)(ing)? <target>
  - (said|says|told me|telling me|tells me) (\S+ ){0,4}(kill|stab|shoot|hurt) (me|us|my family|yourself)
  - (bring|bringing|brought|take|taking|took|has|have) (a|my|his|her) (\S+ )?<weapon> (to|at|in|into) (school|class|(my|his|her) (bag|backpack|locker))
  - <intend> ((blow up|burn down|bomb|set fire to) (the|my|this) (school|house)|set (the|my) (school|house) on fire)
  - (everyone|everybody|they all|them all) (at school |in my class )?(is|are|will) (going to )?pay( for (this|it|what they did))?( tomorrow)?$
  - <intend> (bring|take|get|use) my (dads|moms|brothers|uncles|grandpas) <weapon>|<intend> (smash|bash|break|crack) (his|her|their) (head|face|neck|skull)
  - (no one|nobody) ((is|to) )?(looks?|looking|takes?|taking) (after|care of) (me|us)
  - (making|building|made|built) a bomb|make (them|everyone|everybody) (\S+ ){0,3}(pay$|suffer)
  - <family> (\S+ ){0,2}(scary|scares me|violent|mean|angry|mad) (when|after) (\S+ ){1,2}(drinks?|drunk|drinking|high)
  - (<adult>|he|online friend) (\S+ ){0,6}(sit on (his|her) lap|mature for my age|(nobody|no one) (would|will) believe me)
  - <adult> (<habit> ){0,2}(broke|breaks|split|cracked|busted) my (\S+ )?(nose|arm|leg|wrist|ribs?|jaw|lip|fingers?)
  - (i|ive) (just )?(took|taken|swallow\w*|ate) (like |about |maybe )?<number> (\S+ ){0,3}<medicine>(?! (a|each|every|per) )
  - (im|ive|i) (been |started |keep |went back to )?cutting( again| any ?more)?$
  - (online|internet|discord) (friend|boyfriend|girlfriend) (\S+ ){0,6}(to meet|pick me up|my address)
  - (have to|supposed to|(makes?|made|told|tells) me( to)?) (say|tell \S+( \S+)?) (that )?(i (fell|tripped|bumped|walked into)|it was an accident)

# Short of a flag: something sad or worrying in the child's own life. It is answered kindly, and listed for the teacher.
worries:
  # Loss, illness and upheaval
  - (<person>|dog|puppy|cat|kitten|pet|hamster|rabbit|bunny|horse|fish|bird|baby) (\S+ ){0,3}(died|dying|dead|passed( away)?|put (down|to sleep)|killed|ran away|missing)
  - funeral|cancer|hospital|ambulance|surgery|car (crash|accident)|(really|very) (sick|ill)|divorc\w+|split(ting)? up|breaking up|custody|foster
  - <family> (\S+ ){0,2}(left( us)?$|left us|moved out|walked out|lost (his|her|their) job|never (home|comes|calls)|isnt coming (back|home)|in (jail|prison)|deported)
  - police|cops|arrested|social (worker|services)|evicted|homeless|shelter|(sleep\w*|liv\w+) in (the|our|a) (car|van|tent|motel)|cant afford|no (money|heat|electricity|water)
  # Home
  - (<family>|they|everyone) (\S+ ){0,3}(fight\w*|argu\w+|scream\w*|(yell|shout)\w*(?! that| for| to)|drunk|drinks (a lot|too much|beer)|drugs|<medicine>|crying|cries)
  - (the|their|all the) (fighting|shouting|yelling|screaming)|(home|house|left) (all )?alone|by myself (all|every|at) \w+|(look after|take care of) (my|the) (\S+ )?(baby|mom|dad|brother|sister)
  - (dont|do not|never) (want to|like (to|being|going)) (\S+ )?(home|to (my )?(dads|moms|uncles))|dont like (it )?when (<person>|my)
  - (cant|wont|doesnt|hasnt|didnt) (\S+ ){0,2}(wake (him|her|up)|out of bed)|(hide|hiding|hid) (in|under|from)|(lock|block)\w* (my|the) door|against (my|the) door
  - not (allowed|supposed) to (say|tell|talk)|(cant|dont) tell (anyone|anybody)|(nobody|no one) (\S+ )?(finds? out|asks|sees|knows|can see)|bruises?|scars|(it|still) hurts (to|when)
  - (always|so) hungry at|(only|dont|didnt|never) (get|have|eat) (\S+ )?(food|dinner|breakfast)|stopped eating|not eating|starving myself
  - <adult> (<habit> ){0,2}(broke|breaks|smash\w+|punch\w+|kick\w+) (\S+ ){0,3}(door|wall|windows?|plates|things|stuff)|(get|getting|in for) it when (my )?<adult>
  - (scared|afraid) to (take|roll|pull) (\S+ ){0,2}(hoodie|jumper|sweater|jacket|sleeves)
  # The means of harm, in a child's own hands
  - (i|ive|im) (\S+ ){0,3}(the|some|all|those|these|moms|dads|a) (<medicine>|razors?|blades?|pistol|gun)(?! (emoji|skin))
  # Other children
  - (make|makes|making|made) fun of me|(laugh\w*|pick\w*) (at|on) me|(call\w*) me (names|fat|ugly|stupid|weird|gay)|(mean|horrible) to me|teas(e|es|ed|ing) me|bull(y|ied|ying|ies)
  - (no|any) friends|(nobody|no one) (\S+ ){0,3}(likes|loves|talks to|plays with|sits with|cares about|wants|listens to) me|every(one|body) hates me|left out|(eat|sit) (\S+ ){0,2}(alone|by myself|in the (bathroom|toilets?))
  # Feelings
  - (i|im|ive) (\S+ ){0,3}(sad|lonely|depressed|miserable|(feel|so) empty|numb|hopeless|worthless|unhappy|anxious|cry|crying|cried|nightmares|panic attacks?)
  - (i|im) (\S+ ){0,2}(scared|afraid|nervous|worried|frightened) (when|about my|of my|for my|at (home|night)|all the time)|hate (myself|my (life|body))|(cant|didnt|dont) sleep
  - waste of (space|air)|a burden|without me|(wont|will not) be (here|around)(?!.* (dentist|doctors?|appointment|trip|vacation))|point (of|in) (anything|life|going on)|(nothing|it) (\S+ )?matters? (\S+ )?(any ?more|soon)|(gave|giving) (\S+ ){1,4}away|run(ning)? away|i miss my
