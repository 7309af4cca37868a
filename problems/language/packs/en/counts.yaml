# How the amounts of a story are told apart: what each counts, and which are parts of a group.
asking: ["how|what|whats|which|find|calculate|work out|determine|write|express|convert|estimate|share(?= #)|divide(?= #)|split(?= #)"]
filler:
  - "the|a|an|of|in|is|are|was|were|at|has|have|had|and|or|to|for|there|them|they|he|she|it|his|her|their|that"
  - "how|many|much|what|does|do|did|will|would|get|gets|ratio|shar\\w+|divided?|split|between|among|number|not"
stop:
  - "and|or|to|in|on|at|for|from|with|by|of|between|among|per|each|every|a|an|the|if|how|what|that|which|who|when|as|into|out"
  - "is|are|was|were|has|have|had|do|does|did|can|will|would|costs?|makes?|needs?|uses?|takes?|weighs?|holds?"
  - "represents?|stands?|equals?|requires?|contains?|sells?|apart|long|tall|wide|high|away|more|less|fewer|this"
word: ["(?!(?:<stop>)\\b)[a-z]+"]
plural: ["(?!(?:<stop>)\\b)[a-z]+s|children|people|feet|men|women|teeth|mice"]
noun: ["(?:<word> ){0,2}?<plural>(?: of (?:(?=<word> (?:paint|juice))<word> )?<word>)?", "<word>(?: of <word>)?"]
noun_phrase: ["<word>(?: <word>){0,2}(?: of(?: the)?(?: <word>){1,2})?"]
out_of: [out of]
two_things: ["two (?:towns|cities|places|points|numbers|friends|sisters|brothers|people|angles|\\w+ (?:are|is|cost|charge|have|be|meet)|parts|pieces|decimal)"]
before_year: ["in|since|by|year|during"]
before_name: ["grade|year|room|class|route|highway|bus|question"]
is_total: ["(?:\\w+ ){0,2}(?:in all|in total|altogether|total)"]
list_goes_on: ["(?:,|and)(?: (?:there are|has|he|she|it|they))*(?: [a-z]+)?"]
list_goes_on_after_verb: ["(?:,|and) (?:won|wins|lost|loses|tied|ties|drew|missed|misses|made|makes)"]
some_of_them: ["\\.|of|are|is|were|was|have|(?:[a-z]+ )(?:to|a|the)"]
either: [or]
denial: ["not|(?:do|does|did|is|are|was|were|ca|wo|has|have)n't"]
one_side: ["boys?|men|right|correct(?:ly)?|w[io]ns?|present|made|makes?|pass(?:ed)?|eats?|ate|eaten|spen[dt]s?|use[ds]?|reads?|sold|full|taken"]
other_side: ["girls?|women|wrong|incorrect(?:ly)?|los[et]s?|absent|miss(?:ed|es)?|fail(?:ed)?|left|remain\\w*|empty|rest"]
# The reader takes "in" before another word for a preposition.
inches: ["in (?:apart|long|wide|tall|high|on|by|represents?|stands?|equals?)"]
outcomes: [won win wins, lost lose loses loss losses, tied tie ties drew draws, made makes, missed misses]
before_total: ["(?:^|out )of(?: the)?|among(?: the)?"]
# A story with one of these has more amounts than we would count.
hidden_number: ["dozens?|twice|doubl\\w+|tripl\\w+|times as"]
for_each_one: ["per|each|every|for (?:each|every)|an?"]
