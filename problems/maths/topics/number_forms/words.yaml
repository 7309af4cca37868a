en:
  shared_out: ["(?:does|will|did|do|would) each|each \\w+ (?:gets?|receives?)"]
  decimal_in_words: ["(?:tenth|hundredth|thousandth)s?"]
  into: ["(?:as|to|into|in) (?:an? |its |the )?(?:equivalent |simplified |reduced )?"]
  as_percent: ["<into>per ?cent(?:age)?s?", "(?:what|which) per ?cent(?:age)?", "percent (?:form|equivalent)"]
  as_decimal: ["<into>decimals?", "(?:what|which) decimal", "decimal (?:form|equivalent|notation)"]
  as_mixed: ["<into>(?:whole or )?mixed", "(?:what|which) mixed", "or (?:a )?mixed number"]
  as_fraction: ["<into>(?:improper |top[ -]heavy |single |common )?fractions?", "as (?:a|the) ratio", "(?:what|which) (?:improper )?fraction"]
  simplest: ["simpl(?:est|ify|ified)", lowest terms, "reduced?", cancel]
  move_simplify: ["simplif\\w+(?: it)?(?: by #)?", "(?:reduce|cancel)(?: it)?(?: by #)?"]
  move_both_even: ["both(?: numbers)?(?: are)? even|(?:theyre|they are) even"]
  move_common_factor:
    - "#(?= (?:goes|go|divides) (?:into|in) (?:both|them|each))"
    - "both (?:divide|are divisible|can be divided) by #"
    - "(?:common factor|gcf|hcf|gcd) (?:is|of|=) #(?! and)"
  mistaken_simplified_one_part: ["(?:just|only) divided? the (?:top|bottom|numerator|denominator)(?! (?:and|by the))"]
  mistaken_fraction_bar_as_point: ["(?:line|bar|slash) (?:is|becomes|turns into|means) (?:a|the) (?:decimal )?point"]
  mistaken_mixed_converted_wrongly: ["(?:just|only) add the whole(?: number)? to the (?:top|numerator)"]
  plan_to_percent:
    - "(?:(?:top|numerator) over (?:bottom|denominator)|over (?:top|numerator) (?:bottom|denominator))(?: times 100)?"
    - "(?:make|turn|change) decimal|(?:make|get) (?:bottom|over) 100"
  plan_to_decimal: ["(?:top|numerator) over (?:bottom|denominator)|over (?:top|numerator) (?:bottom|denominator)"]
  plan_simplest_form: ["over top bottom(?: same(?: thing)?)?|find (?:gcf|(?:something )?goes)"]
  plan_to_improper: ["times (?:whole bottom|bottom whole)(?: add top)?"]
  plan_to_mixed: ["(?:top|numerator) over (?:bottom|denominator)|over (?:top|numerator) (?:bottom|denominator)"]
es:
  shared_out: ["(?:a|recibe|come) cada \\w+"]
  decimal_in_words: ["(?:d[eé]cim|cent[eé]sim|mil[eé]sim)[oa]s?"]
  into: ["(?:como|a|en|en forma de) (?:una? |su |número )*"]
  as_percent: ["<into>(?:porcentaje|tanto por ciento)", "qu[eé] (?:porcentaje|tanto por ciento)"]
  as_decimal: ["<into>decimal", forma decimal, "qu[eé] (?:número )?decimal"]
  as_mixed: ["<into>(?:fracci[oó]n )?mixt[oa]", "qu[eé] número mixto"]
  as_fraction: ["<into>fracci[oó]n", "qu[eé] fracci[oó]n"]
  simplest: ["simplif\\w+", "m[aá]s simple", irreducible, "m[ií]nima expresi[oó]n", "reduc\\w+"]
  move_simplify: ["simplific\\w+(?: (?:entre|por) #)?"]
  move_both_even: ["(?:los dos|ambos) son pares"]
  move_common_factor: ["#(?= (?:divide a|cabe en) (?:los dos|ambos))", "(?:factor com[uú]n|mcd) (?:es|=) #"]
  mistaken_simplified_one_part: ["s[oó]lo (?:se )?divid\\w+ (?:el numerador|el denominador|arriba|abajo)(?! y)"]
  mistaken_fraction_bar_as_point: ["la (?:raya|barra) es (?:el punto|la coma)"]
  mistaken_mixed_converted_wrongly: ["s[oó]lo sum\\w+ el entero al numerador"]
  plan_to_percent: ["(?:over )?(?:numerador|arriba) over (?:denominador|abajo)"]
  plan_to_decimal: ["(?:over )?(?:numerador|arriba) over (?:denominador|abajo)"]
  plan_to_mixed: ["(?:over )?(?:numerador|arriba) over (?:denominador|abajo)"]
  plan_simplest_form: ["over arriba abajo(?: over mismo)?"]
