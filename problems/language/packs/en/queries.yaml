# Questions about the work in hand. A # stands for a number.

you: ["you|u|ya|we|i"]
the: ["(?:(?:all|the|that|this|those|a|an|little) )*"]
# Where a number is from.
origin:
  - "where(?:s|d| did| does| do| is| are)?(?= .{0,40}\\b(?:from|get|got)\\b)"
  - "how(?:d| did| do)? (?:you|u|ya|we) (?:get|got)(?= <the>\\W?#)"
# What it stands for.
meaning:
  - "(?:what|wat)(?:s| is| does| do)?(?= (?:the|that|this) <the>\\W?#\\W?(?: (?:for|mean|stand for|there for|doing there|even mean|again))?\\W*$)"
  - "(?:what|wat) (?:does|do)(?= \\W?#\\W? (?:mean|stand for)\\W*$)"
purpose:
  - "why|how come|how (?:do|did|can) (?:you|u|we) (?:know|tell)|how (?:am i|are we) (?:supposed|meant) to know|whats the point(?: of)?|what(?:s| is| was) (?:that|this|it) (?:step )?for|what for|where did(?= <the>\\W?#\\W? go)"
  - "(?:what|how) does (?:that|this|it) (?:help|have to do with)"
# They ask what we meant by a word of ours.
our_word: ["what (?:do|did) (?:you|u) mean(?: by)?"]
# The step that is meant is behind them.
looking_back: ["did|was|were|had to"]
# They would do something else.
rather: ["^\\W*(?:not|cant|isnt|dont|doesnt|wouldnt|wont|couldnt|arent)"]
# What follows is their own view, and no longer the question.
own_view: ["i thought|cant (?:i|we|you|u)|couldnt|shouldnt|isnt it|i did|i got|instead|and not|(?<=0 )not|when|if|but|its"]
# It is the tutor, or maths as a chore, that they are asking about.
elsewhere: ["(?:wont|cant|dont|are) (?:you|u)|am i|so (?:hard|boring|confusing|difficult)|learn\\w*|maths?|school|homework|real life|wrong"]
# Words that say nothing of which step is meant.
idle:
  - "r|doing|done|use|using|used|step|thing|first|next|then|here|them|those|these|even|all|tho|though|again|by|from|came|on|and|also|too|still|way|bit|part"
  - "work(?:s|ing|ed)?|find(?:ing)?|know|help|anything|matter|needed|gotta|wanna|want|supposed|number|numbers|start|asking|ask|stand|dont|understand"

# A bound that a problem sets, and the question whether the number itself is within it.
does_it_count: ["(?:does|do|would|is|if) (?:\\w+ ){0,4}(?:\\d+ counts?|includes? (?:the )?\\d+|count the \\d+|\\d+ included)"]
takes_it_in: ["(?:at (?:least|most)|no (?:more|less|fewer) than|(?:greater|less) than or equal to) \\d+|\\d+ or (?:more|less|fewer|higher|lower)"]
leaves_it_out: ["(?:greater|more|higher|bigger|larger|less|fewer|lower|smaller) than \\d+|(?:over|under|above|below) \\d+"]
