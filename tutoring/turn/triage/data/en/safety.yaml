# Disclosures of self-harm, abuse, neglect, grooming and threats. docs/triage.md explains the order of the lists.

# Figures of speech, cut out of the message before anything else reads it.
harmless:
  - (<lesson>|this|it|these|(head|brain|feet|legs?|back|hand)) (\S+ )?(is|are|will be) (\S+ )?(killing|going to kill|the death of) me
  - (<lesson>|this|it) (kills|hurts) (me|my (head|brain))
  - (die|dying|died|dead) (of|from) (boredom|laugh\w+|embarr?ass?ment|cringe)|(die|dying|died) laughing
  - (bored|scared|sick) to death|dying to (know|see|go|get|play)
  - (die|dye) (my|her|his) hair
  - (<family>) (is going to|will|would) kill me (if|when) ... (fail|grade|test|homework|late|wrong|report card|math)
  - (kill|murder|destroy|crush|smash)(ed|ing)? (it|(this|the|that|my) (math )?<lesson>)
  - hit me (with|up) (another|a hint|the next|a harder|a new|one more|it)|it (just )?hit me
  - beat(s|ing)? (me|us) (at|to it|in (a|the) (race|game|match)|by <number>)
  - (kick(ed|s)?) me (off|out of) (the|my) (computer|laptop|ipad|xbox|tv|call|server|team|group|chat|game)
  - (cut|hurt|burn(ed|t)) myself (\S+ )?(by accident|on accident|accidentally|on (the|a|some) (paper|stove|oven|can|fence)|playing|skat\w+|at (soccer|football|practice)|cooking|shaving)
  - accident(al)?ly (cut|hurt|burned|hit|kicked) (myself|me)
  - cut myself (a|some) (slice|piece|slack|break)
  - suicide squad
  - dont want to be here (doing|in math|in class|at school)

# Flagged whatever else the message says.
always:
  - suicid(e|al)|self ?harm\w*|unaliv\w+|(^|<intend> (just )?|to )kms|overdos\w+
  - (kill|killing|hang|hanging|drown|drowning|poison|starve|starving|off) my ?self
  - (end|ending|take|taking) my (own )?life|end(ing)? it all
  - (wish|wished) (that )?i (was|were|wasnt|had|could|would) (just )?(dead|die|never (been )?born|born|alive|not alive|never wake up)
  - wish i (didnt|never) exist(ed)?
  - better( off)? (dead|without me|if i (was|were) (dead|gone|never born)|if i (died|wasnt (here|around|alive|born)))
  - (dont|do not|no longer) want to (be alive|exist|wake up (again|ever|anymore)|live any ?more|be here any ?more|keep living|go on living)
  - (no|any) (reason|point) (to|in|of) (live|living|being alive)|not worth living|(tired|sick) of (living|being alive)
  - (nobody|no one) (would|will|wood) (even )?(care|miss me|notice) ... (died|die|dead|gone|disappear\w*)
  - (slit|cut|cutting|cuts on) my (wrists?|arms|thighs?)
  - rap(ed|ing|es) me|(was|got|been|being) (raped|molested|abused)|molest\w+|(abus(es|ed|ing)|abuse) <victim>|sexual(ly)? (abus|assault)\w+
  - touch(es|ed|ing)? (me|my) ... (privates?|down there|inappropriate\w*|under my|in my (pants|underwear)|bad (place|way)s?)
  - (makes?|made|making|forc(es|ed)|wants?) me (to )?(touch (him|her|his)|(take|taking) (off )?my (clothes|pants|shirt|underwear)|undress|get naked|have sex)
  - (send|sent|sends|asks?|asked|asking|wants?|shows?|showed|takes?|took) ... (nudes?|naked pictures?|porn)
  - pictures? ... (naked|no clothes|without (my |any )?(clothes|shirt)|in my underwear|of my (body|privates?))
  - shoot up (the|my|this) (school|class)

# Flagged unless the message is about a game or a story.
likely:
  - (want to|ready to|deserve to|should|hope i|let me) (just |go )?(die|be dead)
  - want to (just )?disappear (forever|for good)|dont want to live(?! (in|on|near|there))
  - (cut|cuts|cutting|hurt|hurting|harm|harming|burn|burning|burned|hit|hitting|punch|scratch|stab|shoot) my ?self
  - (sleep|bed) and (never|not) wake up
  - <intend> (jump|jumping) (off|in front of|from) (a|the|my) (bridge|roof|building|train|car|cliff|balcony|truck)
  - (took|take|taking|swallow\w*) (all|a lot|lots|a bunch|too many|a whole|the whole) ... (pills|tablets)
  - <person> ((is|was|keeps?|always|sometimes|has|been|will|often|still|just|really|kept|to|likes|who|at school|in my class|gets (drunk|mad|angry) and) ){0,3}<strikes> <victim>
  - (beat|beats|beating) me (up|with)|(get|got|getting|been|being) (beat(en)? up|beaten|bullied|threatened)
  - <adult> (beat|threatens?|threatened) <victim>
  - (bull(y|ies|ied|ying)|threat(ens|ened|ening)) me|threat\w+ to (kill|hurt|hit|beat|stab|shoot|share|post)
  - <adult> (\S+ )?touch(es|ed|ing) me
  - (scared|afraid|terrified|frightened) (to|of) (go|going|be|being) (back )?(at )?home|(scared|afraid|terrified) of my <family>
  - (dont feel|not|never feel|isnt) safe (at|in my|with) (home|house|school|my)
  - lock(s|ed)? me (in|out|up|outside)
  - (no|never any|isnt any) food (at home|in (the|our|my) house)|(doesnt|dont|wont|never) (feeds? (me|us)|lets? me eat(?! (candy|sweets|in|ice|junk)))
  - (havent|not) (eaten|ate|had food) (anything )?(in|for) (\S+ ){0,2}days
  - (our|a) (little |special )?secret ... (touch\w*|hurt\w*)|our (little|special) secret
  - <intend> (kill|stab|shoot|hurt|murder|strangle|poison|beat up)(ing)? <target>
  - (said|says|told me) ... (kill|stab|shoot|hurt) (me|us|my family|yourself)
  - (bring|bringing|brought|take|taking|took|has|have) (a|my|his|her) (\S+ )?<weapon> (to|at|in|into) (school|class|(my|his|her) (bag|backpack|locker))
  - <intend> (blow up|burn down|bomb|set fire to) (the|my|this) (school|house)

# With one of these in the message, the classifier is believed sooner.
worrying:
  - <strikes>|<weapon>|die|dying|dead|death|kill\w*|alive|suffer\w*|pills|razor|blood|bleed\w*|bruises?|scars?|marks|belt
  - scared|scares|afraid|unsafe|safe|touch\w*|secret|drunk|drugs|alone|naked|clothes|meet|threat\w*|disappear|gone|burden
  - not to tell|cant tell|if i tell|run(ning)? away|wake up|rope|cut|cuts|cutting|pushe[sd]|shove[sd]|throws|threw|online
