en:
  round_the_number:
    - "round(?:ing)? (?:off )?(?:the number )?#"
    - "#(?: \\w+)?,? (?:when )?(?:it is |is )?(?:rounded|(?:correct )?to the nearest|(?:correct )?to \\S+ d)\\w*"
    - "rounds? (?:it|this|that|the number)"
    - "(?:this|that) (?:number|amount),? (?:when )?(?:it is |is )?(?:rounded|to the nearest)"
  round_by_name:
    - "round (?:the|his|her|its|their|\\w+'s) (?!answer|result|total|sum|product|quotient)\\w+"
    - "what (?:is|was) (?:the|his|her|its|their|\\w+'s) (?:\\w+,? ){1,5}(?:when )?rounded"
    - "rounded to the nearest [a-z -]+, what (?:is|was)"
  estimate: ["estimat\\w+", "round (?:each|both|the numbers)", about how much is, compatible numbers]
  front_end: ["front[- ]end"]
  to_a_place: ["round\\w* .*to the"]
  count_of_places: ["to # (?:d\\.? ?p|decimals?)"]
  significant: ["significant (?:figures?|digits?)", "s\\.? ?f", "sig figs?"]
  move_round_to: ["# (?:rounds?(?: up| down| off)? to|is (?:about|around|roughly|like|close to|near|almost|nearly)) #", "round(?:ed)? (?:the )?#(?: up| down)? to #"]
  deciding_digit: ["(?:next|deciding) (?:digit|number) is (?:an? )?#", "look at the #"]
  halfway: ["(?:half ?way|middle|midpoint)(?: point| number)? is #", "# is (?:half ?way|in the middle)"]
  move_round_up: ["(?:round(?:s|ed|ing)?|go(?:es)?)(?: it)? up"]
  move_round_down: ["(?:round(?:s|ed|ing)?|go(?:es)?)(?: it)? down"]
  backwards: ["(?:that|which|could|would|will) rounds? to", "(?:greatest|least|largest|smallest)(?: \\w+){0,2} (?:number|value)"]
  bounds: ["(?:lower|upper) (?:bound|limit)|error interval", "(?:least|smallest|shortest|minimum|greatest|largest|maximum) possible"]
  a_total: ["total|sum|in all|all ?together"]
  a_difference: ["difference|how (?:many|much) (?:\\w+ )?(?:more|fewer|less|farther)"]
es:
  round_the_number: ["(?:redonde|aproxim)\\w+ (?:el n[uú]mero )?#", "#(?: \\w+)? (?:redondead|aproximad)\\w+", "redond[eé]al[oa]", "redondea es\\w+"]
  round_by_name: ["redondea (?:el|la|su) (?!respuesta|resultado|total)\\w+", "cu[aá]l (?:es|fue) (?:el|la|su) (?:\\w+,? ){1,5}redondead[oa]"]
  estimate: ["estim\\w+", "redondea (?:cada|los dos|los n[uú]meros)", "n[uú]meros compatibles"]
  front_end: ["primera cifra", "por la izquierda"]
  to_a_place: ["(?:redonde|aproxim)\\w+ .*a las"]
  count_of_places: ["(?:a|con) # (?:cifras? )?decimal(?:es)?"]
  significant: ["cifras? significativas?"]
  move_round_to: ["# (?:se redondea a|es (?:casi|como)|est[aá] cerca de) #", "redonde[oé] (?:el )?# a #"]
  deciding_digit: ["(?:siguiente (?:cifra|d[ií]gito)|(?:cifra|d[ií]gito) siguiente) es (?:el |un )?#", "miro el #"]
  halfway: ["(?:mitad|punto medio) es #", "# est[aá] (?:a|en) la mitad"]
  move_round_up: ["(?:hacia|para) arriba", sube]
  move_round_down: ["(?:hacia|para) abajo", baja]
  backwards: ["que (?:se )?redondea a", "(?:mayor|menor) n[uú]mero"]
  bounds: ["(?:cota|l[ií]mite) (?:inferior|superior)|intervalo de error", "(?:menor|mayor|m[ií]nim[oa]|m[aá]xim[oa]) (?:\\w+ )?posible"]
  a_total: ["total|suma"]
  a_difference: ["diferencia|cu[aá]nt[oa]s? (?:\\w+ )?(?:m[aá]s|menos)"]
