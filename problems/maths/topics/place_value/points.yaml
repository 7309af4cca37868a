tenths_come_first:
  when: ["topic:place_value", "topic:rounding", "topic:decimals", "topic:comparing", "topic:number_forms"]
  says: The first place after the decimal point is tenths, and each place after it is ten times smaller. Places ending in "ths" are parts of a whole.
  en:
    about: ["(?:first|second|third) (?:\\w+ )?after (?:decimal|point|dot)"]
    agrees:
      - "first (?:\\w+ )?after (?:decimal(?: point)?|point|dot) tenths?"
      - "tenths? (?:place |column )?(?:comes? )?(?:first|right|straight)(?: \\w+)? after (?:decimal(?: point)?|point)"
      - "tenths? (?:<more> than|(?:come )?before) hundredths?"
    denies:
      - "first (?:\\w+ )?after (?:decimal(?: point)?|point|dot) (?:hundredths?|tens|ones|units)"
      - "oneths"
      - "(?:hundredths?|tenths?|thousandths?) (?:and |same (?:thing )?as )(?:hundreds?|tens?|thousands?)(?: same)?"
      - "(?:hundreds|tens|thousands) (?:and |same (?:thing )?as )(?:hundredths|tenths|thousandths)(?: same)?"
      - "hundredths? <more> than tenths?"
  es:
    about: ["despues del? (?:coma|punto)"]
    denies: ["(?:decimas|centesimas) (?:mismo que|igual que) (?:decenas|centenas)"]

value_of_a_digit:
  when: ["value_of_digit"]
  says: "The value of a digit is how much it is worth: the digit times its place, and not just the name of the place."
  en:
    about: ["(?:name of|write|say|want) (?:place|column)|(?:write|put|include) (?:zeroe?s|0s)"]
    agrees: ["(?:value means? )?(?:how much )?worth$"]
    denies: ["value (?:same as|means?) (?:place|digit|column)$"]
  es:
    about: ["nombre de posicion"]
    agrees: ["valor significa (?:que|cuanto) vale"]

counting_places:
  when: ["value_of_digit", "digit_in_place", "place_of_digit"]
  says: Start at the ones place, which is just before the decimal point or at the end of a whole number. Each place to the left is worth ten times more.
  en:
    about: ["(?:count|start|begin|go) (?:from|on|at) (?:left|right|end|front)"]
    agrees: ["place value (?:chart|grid|table|columns)", "(?:count|start|begin) (?:from|with|at) (?:ones|units)"]
  es:
    agrees: ["tabla (?:de valor )?posicional|(?:cuento|empiezo) (?:desde|por) unidades"]

zeros_hold_places:
  when: ["from_word_form", "from_expanded_form", "value_of_digit", "digit_in_place", "place_of_digit"]
  says: A zero holds an empty place, so that the other digits stay in their own places.
  en:
    about: ["(?:zeroe?s?|0s?) (?:count|matter)|(?:put|skip|ignore|leave out|^)\\s?(?:zeroe?s?|0s?)$"]
    agrees: ["place ?holders?|(?:zeroe?s?|0s?) (?:in|for) (?:empty|missing) \\w+", "(?:zero|0) count as place"]
  es:
    agrees: ["ceros? en (?:huecos?|\\w+ vaci[oa]s?)"]

expanded_form_is_a_sum:
  when: ["expanded_form"]
  says: Expanded form adds up what each digit is worth. A digit that is zero is worth nothing, so you can leave it out.
  en:
    about: ["(?:include|write|put) (?:zero|0)|(?:zero|0) count"]
    agrees:
      - "(?:skip|ignore|leave out) (?:zero|0)|(?:split|break) (?:up|apart|into \\w+)"
      - "(?:plus|\\+|<add>) signs?(?: between)?"
    denies: ["(?:write )?(?:in|as|with) words"]
  es:
    agrees: ["(?:salto|omito) (?:cero|0)|descompon\\w+"]
