zero_on_one_side:
  when:
    - "topic:quadratics step:factor_pair"
    - "topic:quadratics step:standard_form"
    - "topic:quadratics step:discriminant"
  says: Before you factor or use the formula, one side of the equation must be zero.
  en:
    agrees:
      - "^(?:make |set |get |rearrange )?(?:equation )?(?:equals?|=)(?: to)? ?(?:0|zero)(?: first)?$"
      - "^(?:<harmless> )*(?:move |bring )?(?:everything|all terms) (?:on|to|onto) (?:one|1|same) side(?: <harmless>)*$"
  es:
    agrees: ["^igual\\w+ a (?:0|cero)(?: primero)?$"]

each_factor_can_be_zero:
  when: ["topic:quadratics step:root_0 step:root_1"]
  says: Once it is factored, set each factor equal to zero and solve that. A product is zero only when one of its factors is.
  en:
    about:
      - "(?:flip|switch|swap|reverse|change|turn)\\w* signs?|signs? (?:flip|switch|swap|reverse|change|turn)\\w*|opposite signs?"
      - "answers? (?:same as )?numbers in (?:brackets?|parenthes[ie]s)"
    agrees:
      - "(?:set |make )?(?:each|both) (?:(?:brackets?|parenthes[ie]s)|factors?|ones?|parts?) (?:equals? |= ?)?(?:to )?(?:0|zero)"
      - "^(?:<harmless> )*(?:factor|factori[sz]e|factori[sz]ing|factoring)(?: <harmless>)*$"
  es:
    agrees: ["igual\\w+ cada (?:factor|parentesis) a (?:0|cero)", "^(?:<harmless> )*factoriz\\w+(?: <harmless>)*$"]

the_formula_always_works:
  when: ["quadratic", "quadratic_formula"]
  says: The quadratic formula works on any quadratic equation. Make one side zero, then read off a, b and c with their signs.
  en:
    agrees:
      - "^(?:<harmless> )*(?:quadratic )?formula(?: <harmless>)*$"
      - "^(?:<harmless> )*quadratic(?: equation)?$"
      - "^[bc] (?:include|keep) (?:minus|negative|sign)(?: sign)?$"
  es:
    agrees: ["^(?:<harmless> )*formula(?: general| cuadratica)?$"]

both_square_roots:
  when: ["topic:quadratics step:negative_root"]
  says: A positive number has two square roots, one positive and one negative, because both square to the same thing.
  en:
    agrees:
      - "^(?:<harmless> )*(?:plus (?:and )?minus|±|\\+/?-|positive and negative|negative (?:square )?root)(?: sign)?(?: <harmless>)*$"
      - "^negative(?: one)? (?:too|as ?well)$"
  es:
    agrees: ["^(?:<harmless> )*(?:mas menos|raiz negativa|±)$"]

two_solutions:
  when: ["topic:quadratics step:root_1", "topic:quadratics step:negative_root"]
  says: A number and its opposite have the same square, so an equation with a square in it can have two solutions.
  en:
    about: ["(?:2|two|another|second|more than one) (?:answer|solution|root)s?"]
  es:
    about: ["(?:2|dos|otra) (?:respuestas?|solucion(?:es)?)"]
