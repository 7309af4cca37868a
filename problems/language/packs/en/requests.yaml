# What a student asks for of their own accord. Each phrase is a regular expression over whole words, in which <name>
# is another list and # is a piece of maths.

homework: ["hw|home ?work|(?:work)?sheet|text ?book|assignment"]
# Talk round a problem, which is no part of it.
chatter:
  - "hi|hey|hello|yo|um+|ok(?:ay)?|so(?! that)|please|pls|plz|thanks?(?: you)?|lol|<-|->"
  - "(?:can|could|will|would) (?:you|u|we|i)(?: please)?(?: (?:help(?: me)?(?: out)?(?: with)?|do(?: this)?|check|try|show me))?|(?:i )?(?:need )?help(?: me)?(?: with)?"
  - "(?:how (?:do|would|can|should) (?:i|you|u|we)|how to)(?: do(?: it| this| that)?)?|i (?:need|have|got|want)(?: to|ta)(?: do)?|i (?:gotta|wanna)(?: do)?|i have(?= #)|lets do"
  - "(?:(?:its|thats|this is|it is|is|for|from|on|in|is on|is for|is from) )?(?:my |the |our )?(?:math |maths )?<homework>(?: (?:question|problem))?(?: (?:says|is|asks))?"
  - "(?:it|my teacher|the (?:question|problem)) (?:says|asks|said|is)|(?:question|number|problem|q) # (?:is|says)|(?:this|my) (?:problem|question)(?: is)?"
  - "(?:and |but )?(?:im |i am )?(?:so |really )?(?:stuck|lost|confused)(?: on| with)?|(?:and |but )?i (?:dont|do not|cant|cannot|keep|always|forgot|hate)(?: [a-z]+){1,4}"
  - "(?:is (?:that|it|this) |am i )(?:right|correct|ok(?:ay)?)|(?<=[#@] )(?:right|correct)$|^is(?= @)"
# Before maths, this "one" would be read as a number.
pointing: ["(?:this|that) one"]
question_words: ["what|how|which"]
their_answer: ["(?:and |but )?(?:i (?:got|put|get|wrote|said|think (?:its|it is))|my answer (?:is|was)|is (?:it|the answer)) [#@](?: (?:for|on|as the answer (?:to|for)))?"]
# With a problem just finished, a message must ask, or it is an account of that one.
asking: ["help|can (?:you|u|we)|how (?:do|to|would)|whats|what is|stuck|<homework>|another one|next one is|what about"]
# A verb as students say it, and as a worksheet does.
rephrased: {whats: what is, converting: convert, solving: solve, finding: find, simplifying: simplify, factoring: factor, expanding: expand, rounding: round, writing: write}

# Asking for a topic.
practising: ["practi[sc]\\w*|revis\\w+|review|stud(?:y|ying)|(?:give|get|want|some|more)(?=(?: \\w+){0,4} (?:problems|questions|exercises))|(?:wanna|want to|lets|can (?:we|i)) (?:do|try|work on|learn|go over)|teach me|(?:need to|help me) learn"]
learning: ["test|quiz|exam|help(?: me)? (?:with|on)|(?:were|we are|im|i am) (?:doing|learning|on|bad at|struggling|confused)|(?:dont|do not|cant|never) (?:get|understand|do)|no sense|(?:is|are) (?:so |really )?(?:hard|confusing)|struggle"]
not_a_topic: ["tmrw|tomorrow|today|tonight|next week|(?:mon|tues|wednes|thurs|fri)day|gonna|fail|stuff|things?|those|these|ones|lost|at all|some|more|another|please|pls|problems?|questions?|exercises?|math|maths|make|makes|need|give"]

too_easy: ["(?:too|so|way|really|super) easy|(?:i )?already (?:know|did|learn\\w+)|something harder|harder (?:ones?|problems?|questions?|stuff)|baby(?:ish)? (?:stuff|math)|find my level|placement"]

# Questions. One that points at the problem, or asks for its rule, is answered from the problem's own notes.
why: ["why|how come|(?:what\\W* )?where (?:did|does) .{1,20} come from"]
the_rule: ["(?:(?:which|what|whats|the|a) )(?:formula|rule|method)(?: (?:again|for (?:this|these|it)(?: \\w+)?|here))?(?: do i use(?: for this(?: \\w+)?)?)?", "(?:the|those|these|that) (?:(?:little|straight|two|weird) )*(?:lines|bars|symbol|squiggle)(?: (?:mean|for|do))?(?=\\W*$)"]
which_is_it: ["which (?:\\w+ )?is the (?!answer|right|next|first|\\w+e(?:r|st)\\b(?<!diameter)(?<!perimeter))\\w+(?: again)?\\W*$"]
unit_fact: ["how many \\w+ (?:(?:are|is|r|there|in|go|into|make|makes|equal|to) ){1,3}(?:an?|one|1) \\w+(?: again|\\W+i (?:always )?(?:forg[eo]t|cant remember)|\\W+is it \\d+(?: or \\d+)?)?\\W*$"]
why_we_do: ["<why>(?! (?:is|are) there)"]
doubting: ["(?:(?:so|but|wait|and),? )*(?:<why>|is|isnt|are|does|doesnt|do|it)"]
about_this:
  - "<why>(?: \\w+){0,6} (?:<pointing_at_it>|we|both|work|the (?:\\d+|first|second|dot|point|sign))"
  - "^(?:is|are|does|do|can|could|should|how can)(?: \\w+){0,2} <pointing_at_it>(?! (?:the same as|true that|mean|called))"
  - "^(?:is|are|does|do) \\d+ and \\d+|^(?!<which_is_it>)which (?:number|one|way|bit|part)s?"
pointing_at_it: ["it|this|that|these|they|them|there|here|he|she"]
comparing: ["dif+e?ren\\w+ (?:between|from|to)|same as|or"]
wondering: ["what|whats|which|is there|forg[eo]t|remember"]
# A "why" that is about the tutor, the student or the work as a chore.
about_us: ["(?:wont|cant|dont|are|did) (?:you|u)|am i|cant i (?:get|do)|so (?:hard|boring|confusing|difficult)|(?:have|need) to (?:do|learn) (?:this|math\\w*|these)|wrong|not$|^why$"]
how_can: ["(?:but )?how (?:can|do|am|are)"]
