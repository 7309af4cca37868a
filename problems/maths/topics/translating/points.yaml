less_than_turns_round:
  when: ["topic:translating step:operation_less_than"]
  says: "\"Less than\" is written the other way round from how it is said. Start with the amount named after \"than\", and subtract from that."
  en:
    about: ["(?:<n>|\\d*[a-z]) (?:comes?|go|goes) first", "order matter"]
    agrees:
      - "^less than (?:means? )?<take>$"
      - "^(?:flip|switch|swap|reverse)(?: order| a?round)?$"
      - "^(?:write )?(?:other way a?round|backwards)$"
      - "^order matter$"
    denies: ["^(?:write )?(?:in )?same order(?: as words)?$"]
  es:
    about: ["(?:<n>|\\d*[a-z]) (?:va )?primero"]
    agrees: ["(?:va|escrib\\w+) al reves"]

words_for_operations:
  when: ["topic:translating"]
  says: A sum is an add, a difference is a subtract, a product is a multiply and a quotient is a divide. Twice means two times.
  en:
    agrees:
      - "^(?:sum (?:means? )?<add>|difference (?:means? )?<take>|product (?:means? )?<times>|quotient (?:means? )?<divide>)$"
      - "^twice (?:[a-z] )?(?:means? |same as |equals? |makes? )?(?:<times>(?: by)?(?: 2| two)?|double|x ?2|2[a-z]|(?:2|two) times)$"
    denies:
      - "^(?:sum (?:means? )?(?:<take>|<times>|<divide>)|difference (?:means? )?(?:<add>|<times>|<divide>)|product (?:means? )?(?:<add>|<take>|<divide>)|quotient (?:means? )?(?:<add>|<take>|<times>))$"
      - "^twice (?:[a-z] )?(?:means? |same as |equals? |makes? )?(?:(?:[a-z] )?squared?|<add> 2)$"
  es:
    agrees:
      - "^(?:producto (?:significa )?<times>|cociente (?:significa )?<divide>|diferencia (?:significa )?<take>|doble (?:significa )?(?:<times> )?por 2)$"

the_whole_amount_is_grouped:
  when: ["topic:translating mistake:parentheses_left_out"]
  says: Here a whole sum or difference is multiplied or divided, so it must be kept together as a group.
  en:
    agrees: ["^(?:<harmless> )*(?:brackets?|parenthes[ie]s)$"]
  es:
    agrees: ["^(?:<harmless> )*(?:necesito |lleva )?parentesis$"]

at_least_and_at_most:
  when: ["topic:translating mistake:inequality_turned"]
  says: "\"At least\" means that number or more, and \"at most\" means that number or less. \"More than\" and \"less than\" leave the number itself out."
  en:
    about: ["at (?:least|most)", "no (?:more|less|fewer) than"]
    agrees: ["^at (?:least|most) includes?(?: <n>| number)?$"]
    denies: ["^at least (?:means? )?(?:<less>)(?: than)?$", "^at most (?:means? )?(?:<more>)(?: than)?$"]
  es:
    about: ["al menos|como (?:maximo|minimo)"]

typing_a_sign:
  when: ["topic:translating mistake:boundary_misread"]
  says: To type a sign with a line under it, put an equals sign after it, as in >= or <=. Words will do too.
  en:
    about: ["type ... (?:line|sign|symbol)(?: under\\w*)?|(?:line|sign|symbol) ... (?:type|keyboard)"]
  es:
    about: ["(?:escrib|tecle)\\w+ ... (?:raya|signo|simbolo)"]
