the_jump_multiplies_n:
  when: ["rule_of_rising_pattern", "rule_of_falling_pattern"]
  says: In the rule, n is the position, and it is multiplied by the jump between terms. Then add or subtract whatever makes the first term right.
  en:
    about: ["start with -?\\d+n", "^n ?[-+] ?\\d+$", "<add> first (?:term|number)", "\\d+ times table"]
    agrees:
      - "^n (?:means? )?(?:position|term number|place)(?: number)?$"
      - "(?:difference|jump|gap) (?:go |goes )?(?:in front of|before|with|(?:<times>|x)(?: by)?) n"
      - "<times> n by (?:difference|jump|gap)"
      - "^(?:<harmless> )*(?:zero(?:th)?|0th) term(?: <harmless>)*$"
    denies: ["^n ?<add> ?(?:difference|jump|gap)$", "<add> (?:difference|jump|gap) to n"]
  es:
    agrees: ["^n posicion$"]

the_same_jump_each_time:
  when: ["topic:sequences step:size_of_jump !term_with_growing_jumps !next_in_geometric_pattern", "common_difference"]
  says: This pattern changes by the same amount each time. Find that jump by subtracting one term from the next.
  en:
    about: ["^go(?:es|ing)? up by same(?: amount| number)?(?: (?:each|every) time)?$"]
    agrees:
      - "^(?:<harmless> )*(?:look at |look for )?(?:common )?(?:differences?|gaps?|jumps?)(?: between(?: numbers| terms)?)?(?: first)?$"
      - "^(?:<harmless> )*(?:arithmetic|linear)(?: sequence| pattern)?$"
      - "^(?:change |changing )?(?:by )?same(?: amount| number| jump| gap| difference)? (?:each|every) time$"
      - "^(?:difference|gap|jump)s? (?:always )?same$"
    denies: ["^(?:<harmless> )*(?:geometric|quadratic)(?: sequence| pattern)?$"]
  es:
    agrees: ["^(?:<harmless> )*(?:diferencia|(?:sucesion |progresion )?aritmetica)(?: <harmless>)*$"]
    denies: ["^(?:<harmless> )*(?:sucesion |progresion )?geometrica$"]

the_same_multiplier_each_time:
  when: ["common_ratio", "next_in_geometric_pattern", "term_of_geometric_pattern"]
  says: This pattern is multiplied by the same number each time, so the gaps are not equal. Divide a term by the one before it to find that number.
  en:
    agrees:
      - "^(?:<harmless> )*(?:geometric(?: sequence| pattern)?|common ratio)$"
      - "^<times>(?: by same (?:number|thing))? (?:each|every) time$"
    denies:
      - "^(?:<harmless> )*(?:arithmetic|linear)(?: sequence| pattern)?$"
      - "^(?:<add>|go(?:es|ing)? up by) same(?: amount| number| thing)?(?: (?:each|every) time)?$"
      - "^(?:difference|gap|jump)s? (?:always )?same$"
  es:
    agrees: ["^(?:<harmless> )*(?:sucesion |progresion )?geometrica$"]
    denies: ["^(?:<harmless> )*(?:sucesion |progresion )?aritmetica$"]

a_far_term:
  when: ["term_of_rising_pattern", "term_of_falling_pattern"]
  says: You can count on term by term, but a rule is quicker. From the first term, the number of jumps is one less than the position you want.
  en:
    about: ["(?:write|list) (?:all )?(?:out|terms|numbers)", "<n> jumps", "<double> \\w+ term"]
    agrees:
      - "^(?:<harmless> )*(?:nth term|formula|rule)(?: first)?$"
      - "^(?:keep (?:going|counting)|count on|carry on|continue(?: pattern)?)$"
  es:
    agrees: ["^(?:<harmless> )*(?:termino general|formula)$"]
