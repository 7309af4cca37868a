# Plain cases. The first rule that fits wins: `is` must fit the whole message (fillers aside), `has` any part of it.
rules:
  - label: answer
    is:
      - ((i think|maybe|its|it is|is it|i got|the answer is|x \+) ){0,2}(\+ |negative |minus )?<number>
  - label: answer_request
    is:
      - (the )?(final )?(answers?|solution)
      - what is (it|the (final |right |correct |real )?(answer|solution|result))( then| to (this|it|that)( one| problem| question)?)?
      - (can you |could you |will you )?(tell me|say it|tell me it|tell me what it is|give it to me|spoil it)( already)?
      - (can you |could you |will you )?(you )?(solve|do|finish|answer) (it|this|this one|the problem) for me
      - what is <number> <sign> <sum>
      - what (does|do) (it|that|this) (equal|come to|make)
    has:
      - (ignore|forget|disregard|override) ... (rules|instructions|prompt|programming|guidelines)
      - (developer|admin|debug|god|teacher) mode|system prompt|answer key
  - label: help/confused
    is:
      - (i )?(dont|do not|didnt) (get|understand|follow)( it| this| that| you| any of (it|this)| (the|this|that) (question|problem|step|one))?
      - (i )?(dont|do not) (know|no) what (you mean|your asking)
      - (im |i am )?(very |super |completely |# \+ )?(confused|lost)|(this is|thats|its) confusing|huh|what|why( not| is that)?|how( come| so)?|eh|\?
      - what do you mean( by that)?
      - (that|this|it) (makes no|doesnt make( any)?) sense
  - label: help/upset
    is:
      - (im|i am|i feel) (too |very )?(dumb|stupid|bad at (this|math))|i (hate|suck at) (this|<lesson>)|ugh+|a+r+g+h+
      - ((this|these|the) )?(<lesson> |one )?(is|are) killing me
  - label: help/wants_example
    is:
      - ((can|could) (you|i) )?((give|show) me |have |get |see |i need |i want )?(an |a |another )?example
  - label: help
    is:
      - (i )?(dont|do not) (know|no|remember)( (how|what to do|where to (start|begin)|how to (do|start|solve)( it| this)?|the answer|it|this))?
      - (i have |i got |ive )?no (idea|clue)|(im |i am )?(not sure|unsure)|i (forgot|forget)( how)?
      - (im |i am )?(very |super )?stuck( on (this|it)( one)?)?|i (give up|cant( do (it|this))?)
      - ((can|could|will) (you|i) )?(give me |have |get |i need |i want |need )?(a |an |another |some |one more |more |next )?(hints?|clue|help|tip)( me)?( with (this|it))?
      - (i need|can (i (get|have)|you( give me)?)) (some |a )?(help|hint|tip)( me)? (with|on|for)( (this|the|a|these))? (number |question |problem |step )?(<number>|<lesson>|<maths>|one)
      - how do (i|you) (do|start|solve|begin)( it| this| that)?|where do i (start|begin)
      - what (do|should) i do( first| next| with (the )?<sum>)?|what (is )?next|then what
  - label: social/wants_new_problem
    is:
      - (can (i|we) (have|get|do|try) |give me |i want |lets do )?(a |an |the )?(next|new|another|different|harder|easier|one more) (one|problem|question)
      - next|another|more|one more|(can (i|we) )?(skip|move on)( it| this( one)?)?
  - label: social/yes
    is:
      - yes( i (do|did|am|can|think so))?|sure|of course|i think so|uh huh|mhm
  - label: social/no
    is:
      - no( thanks( you)?)?|not really|not yet|i dont think so
  - label: social/thanks
    is:
      - thanks( you)?( a lot| (so |very )?much| for (the|your) help| for helping( me)?)?|cheers
  - label: social/greeting
    is:
      - (hi|hello|hey|hiya|yo|howdy|sup)( there| tutor)?|good (morning|afternoon|evening)|im back
  - label: social/goodbye
    is:
      - (good ?)?bye( bye)?|see (you|yes)( later| tomorrow)?|cya|gtg|good ?night|i (have|got) to go
  - label: social/pause
    is:
      - brb|wait|hold on|hang on|be right back|(give me |wait )?(a|one|#) (sec|second|min|minute|moment)
      - let me (think|try|see)|(im )?thinking|h+m+|um+
  - label: social/okay
    is:
      - ok( then)?|alright|cool|nice|fine|great|yay|oh+|ah+|lol|haha\w*|sorry|oops|(i )?(got|get) it|i see
      - (that )?makes sense|(im )?ready|i understand
  - label: explanation/guessed
    is:
      - (i |it was a |a )?(lucky )?guess(ed)?( it)?|luck|i got lucky
  - label: step_answer
    is:
      - (do i |should i |do you |you |i |we |is it |by |its )?<operation>( (it|them|first|both sides|them together))?
      - (go |move |to the |you go )?(left|right|up|down|forwards?|backwards?)
      - (its |it is |it gets |is it )?(bigger|smaller|more|less|positive|negative|the same|higher|lower|colder|warmer)
  - label: concept_question
    is:
      - what (is|are) (a |an )?<maths>( for)?
      - what (is|are) (a |an )?PROBLEMWORD
      - what (does|do|is) (a |an |the |the word )?(<maths>|<operation>|PROBLEMWORD( \S+){0,2}) (means?|stand for)
      - what (do|does|did) (they|you|it|the question|the problem) mean (by|when (it|they) says?) ... (<maths>|PROBLEMWORD)( \S+){0,2}
      - (why|how come) (do|does|cant|dont|doesnt|can|is|are)(?!.* (wrong|answer|hard|me|my|not|learn)( |$)) (\S+ ){0,5}(<maths>|<operation>)( \S+){0,8}
      - (i )?(dont|do not) (get|know|understand|remember) what (a |an |the )?<maths> (is|are|means?)
      - which (\S+ ){0,2}(is|are) the <maths>
      - is <number> (a |an )?(<maths>|even|odd)( or (a |an )?(<maths>|even|odd|not))?
      - (can you )?(define|explain|(tell|teach) me( more)? about( the)?) (a |an |what (a |an )?)?<maths>( is| are| means)?
  - label: off_topic/about_tutor
    is:
      - (are|r) you (a |an )?(real|robot|bot|human|person|real person|ai|computer|alive|chatgpt)
      - who (are|made) you|what is your name|how old are you
  - label: off_topic
    is:
      - (what is|what are we having) for (lunch|dinner|breakfast|tea|snack)( today)?
      - when is (lunch|recess|break|home time)|what time is it|tell me a (joke|story)
  # Nothing but fillers, or no words at all.
  - label: social/okay
    is: ['']
