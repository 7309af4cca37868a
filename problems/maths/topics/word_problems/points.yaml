leftovers_need_a_place:
  when: ["step:story_round_up"]
  says: What is left over still needs a place, so it takes one more, even if that one is not full. You round up.
  en:
    agrees:
      - "round\\w* (?:answer )?up"
      - "(?:another|extra|(?:one|1) more)(?: [a-z]+)? for (?:<remainder>|rest|others|extra [a-z]+|ones left(?: over)?)"
      - "^(?:<add> (?:on )?|get |use )?(?:another|extra|(?:one|1) more)(?! (?:step|way|method|info\\w*|hint|example|clue|go|try|number|thing|problem|question|answer|rule))"
      - "<remainder> (?:counts?|matters?)"
      - "(?:count|include) (?:bit |ones |part )?<remainder>(?: bit| part)?"
      - "(?:next|up to next) whole number"
    denies:
      - "round\\w* (?:answer )?down"
      - "(?:ignore|forget(?: about)?|drop|leave out|get rid of) (?:<remainder>|decimal(?: part| bit)?)"
      - "<remainder> answer$"
      - "(?:write|put) <remainder> in answer"
      - "(?:leave|write|give) (?:answer )?(?:as|with) remainder"
      - "^(?:have|buy) half(?= (?!of )[a-z])"
  es:
    agrees: ["redonde\\w+ (?:hacia|para) arriba", "^(?:otr[oa]|uno mas)"]
    denies: ["redonde\\w+ (?:hacia|para) abajo", "ignor\\w+ <remainder>"]

only_full_groups:
  when:
    - "step:story_full_groups !step:story_remainder !step:story_round_up !step:story_shortfall mistake:leftover_misread"
  says: What is left over is not enough to make one more, so only the whole ones count. You round down.
  en:
    agrees:
      - "round\\w* (?:answer )?down"
      - "(?:ignore|forget(?: about)?|drop|leave out|get rid of) (?:<remainder>|decimal(?: part| bit)?)"
      - "only (?:count )?(?:full|whole|complete)(?: ones)?"
    denies:
      - "round\\w* (?:answer )?up"
      - "(?:another|extra|(?:one|1) more)(?: [a-z]+)? for (?:<remainder>|rest|others|extra [a-z]+|ones left(?: over)?)"
      - "^(?:<add> (?:on )?|get |use )?(?:another|extra|(?:one|1) more)(?! (?:step|way|method|info\\w*|hint|example|clue|go|try|number|thing|problem|question|answer|rule))"
      - "<remainder> (?:counts?|matters?)"
      - "(?:count|include) (?:bit |ones |part )?<remainder>(?: bit| part)?"
      - "<remainder> answer$"
      - "(?:write|put) <remainder> in answer"
      - "(?:leave|write|give) (?:answer )?(?:as|with) remainder"
      - "^(?:have|buy) half(?= (?!of )[a-z])"
  es:
    agrees: ["redonde\\w+ (?:hacia|para) abajo", "ignor\\w+ <remainder>"]
    denies: ["redonde\\w+ (?:hacia|para) arriba"]

leftover_is_wanted:
  when: ["step:story_remainder !step:story_round_up !step:story_shortfall"]
  says: The question asks about what is left over, so make as many full groups as you can and look at the remainder.
  en:
    agrees:
      - "^(?:only )?(?:want|asking for|find|looking for) <remainder>"
      - "left ?over (?:means?|same as) remainder"
      - "remainder (?:counts?|matters?)"
      - "^(?:remainder answer|answer remainder)$"
    denies: ["round\\w* up", "(?:ignore|forget(?: about)?|drop) <remainder>"]
  es:
    agrees: ["(?:piden|busco) <remainder>"]

match_the_units:
  when: ["story mistake:story_units_mixed"]
  says: The story uses different units, so change them to match before you put amounts together. The unit that the question asks for is usually easiest.
  en:
    about:
      - "(?:chang|turn|convert)\\w* ... (?:in)?to (?:[ckm]?m|k?g|ml|(?:centi|kilo|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s|feet|inches|yards|ounces|pounds|pence|cents|dollars|minutes|hours|seconds|cups)"
      - "make (?:both|all) (?:[ckm]?m|k?g|ml|\\w*(?:met(?:re|er)|gram|lit(?:re|er))s|feet|inches|pence|cents|minutes)"
    agrees:
      - "(?:chang|turn|convert)\\w* (?:\\S+ ){0,2}(?:in)?to(?= (?:[ckm]?m|k?g|ml|(?:centi|kilo|milli)?(?:met(?:re|er)|gram|lit(?:re|er))s|feet|inches|yards|ounces|pounds|pence|cents|dollars|minutes|hours|seconds|cups)(?: first)?$)"
      - "(?:(?:chang|convert)\\w* (?:in)?to )?same units?"
      - "units (?:same|match|matter)"
      - "(?:change|convert) (?:one of )?units?"
      - "convert(?: first)?$"
      - "matter (?:units different|different units)"
    denies: ["ignore units"]
  es:
    about: ["(?:pas|conv|cambi)\\w+ ... a (?:[ckm]?m|k?g|ml|\\w*metros|\\w*gramos|\\w*litros)"]
    agrees: ["mismas? unidad(?:es)?", "(?:cambi|conv)\\w+ unidades"]

units_must_match:
  when: ["story !mistake:story_units_mixed", "topic:speed", "scaling_in_units"]
  says: Amounts of the same kind must be in the same unit before you put them together. Check the units in the story and in its question.
  en:
    about:
      - "same units?"
      - "units (?:same|match)"
      - "(?:change|convert) (?:any )?units?"
      - "^convert(?: first| anything)?$"
  es:
    about: ["mismas? unidad(?:es)?", "(?:cambi|conv)\\w+ unidades"]

draw_the_story:
  when: ["story"]
  says: You can draw it. Use a bar for each amount, write in the numbers you know, and put a question mark on the part you need.
  en:
    agrees:
      - "(?:draw |use )?(?:bar (?:model|method|diagram)s?|(?:tape|strip) diagrams?|part (?:part )?whole(?: model)?)"
      - "draw (?:bars?|picture|diagram|model)"
      - "^draw(?: out)?$"
  es:
    agrees: ["(?:modelo|diagrama) de barras?", "(?:hago|hacer) dibujo", "^dibuj\\w+$"]

key_words:
  when: ["story"]
  says: One word cannot tell you which operation to use. Picture what happens in the story, and decide what you know and what is missing.
  en:
    about: ["key ?words?|clue words?"]
    denies:
      - "(?:more|less|fewer|left|altogether|total|each|times|in all|of|share\\w*) always means? (?:<add>|<take>|<times>|<divide>)"
  es:
    about: ["palabras? claves?"]
    denies: ["(?:mas|menos|total|cada) siempre significa (?:<add>|<take>|<times>|<divide>)"]

finding_the_gap:
  when:
    - "story step:story_operation=subtract whole_subtraction"
    - "story step:story_operation=subtract decimal_subtraction"
  says: Subtracting finds the difference between two amounts. You can take the smaller away, or count up from it to the bigger one.
  en:
    agrees: ["^(?:find\\w* |work\\w* out |asking for |looking for )difference$"]
  es:
    agrees: ["^(?:busc|calcul|hall)\\w+ diferencia$"]

how_many_more:
  when: ["story step:story_operation=subtract"]
  says: A question about how many more or how many fewer asks for the gap between two amounts. Subtract, or count up from the smaller one.
  en:
    agrees:
      - "(?:how )?(?:many|much) (?:more|less|fewer|\\w+er) means? (?:<take>|(?:find )?difference)"
      - "difference means? <take>"
    denies:
      - "(?:how )?(?:many|much) (?:more|less|fewer|\\w+er) means? <add>"
      - "difference means? (?:<add>|<divide>|<times>)"
  es:
    agrees: ["diferencia significa <take>"]

more_than_one_step:
  when: ["story mistake:stopped_part_way"]
  says: This takes more than one step. Find a missing amount on the way first, then use it to answer the question.
  en:
    about: ["(?:two|2|three|3)[ -](?:steps?|parts? (?:problem|question))"]
    agrees: ["more than (?:one|1) (?:step|sum|calculation|operation)", "multi[ -]?step"]
    denies: ["^(?:only )?(?:one|1|single)[ -](?:step|sum|calculation|operation)"]
  es:
    about: ["(?:dos|2) pasos"]
    agrees: ["mas de (?:1 )?paso|varios pasos"]

one_step:
  when: ["story step:story_operation !step:story_full_groups !mistake:stopped_part_way !step:two_units"]
  says: One calculation is enough here. Decide which operation fits what happens in the story.
  en:
    agrees: ["^(?:only )?(?:one|1|single)[ -](?:step|sum|calculation|operation)"]
    denies: ["more than (?:one|1) (?:step|sum|calculation|operation)", "multi[ -]?step", "^(?:two|2)[ -]steps?"]
  es:
    denies: ["(?:dos|2|varios) pasos"]

work_backwards:
  when: ["shares_of_the_rest_undone"]
  says: You can start from the end and undo each step with its opposite. Undo the last thing that happened first.
  en:
    agrees:
      - "(?:work|go)\\w* backwards?"
      - "^backwards?$"
      - "start (?:at|from|with) end"
      - "(?:use )?(?:inverse|opposite) operations"
      - "undo (?:everything|each step|last (?:step|thing|one) first)"
      - "(?:in )?reverse(?: order)?$"
  es:
    agrees: ["(?:voy |ir )?hacia atras", "empiezo por final"]

when_to_work_backwards:
  when: ["story"]
  says: Working backwards helps when you know how a story ends and need an earlier amount. Undo each step, starting with the last.
  en:
    about: ["(?:work|go)\\w* backwards?", "start (?:at|from) end"]
  es:
    about: ["hacia atras"]

counted_in_both_groups:
  when: ["in_both_groups", "in_neither_group"]
  says: Anyone in both groups is counted twice when you add the groups. A Venn diagram shows this, with them in the overlap.
  en:
    agrees: ["(?:draw )?venn(?: diagram)?", "counted twice", "both (?:go(?:es)? )?in (?:middle|overlap)"]
  es:
    agrees: ["(?:diagrama de )?venn"]
