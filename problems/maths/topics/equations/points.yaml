same_to_both_sides:
  when: ["topic:equations linear", "rearrange_formula", "translate_and_solve", "function_input"]
  says: Whatever you do to one side, do to the whole of the other side too. That keeps the two sides in balance.
  en:
    agrees:
      - "^(?:<harmless> )*(?:same )?(?:<harmless> )*(?:both sides|each side|other side)(?: too| as ?well)?$"
      - "^(?:<harmless> )*balanc\\w+(?: scales?| equation| sides)?(?: <harmless>)*$"
      - "^whatever ... one side ... other(?: side)?"
    denies: ["^(?:only )?(?:to |on )?(?:one|1) side(?: only)?$"]
  es:
    agrees:
      - "^(?:<harmless> )*(?:mismo |igual )?(?:<harmless> )*(?:ambos|dos|otro) lados?$"
      - "^(?:<harmless> )*balanza$"
    denies: ["^solo (?:en |a )?lado$"]

undo_with_the_opposite:
  when: ["topic:equations linear", "rearrange_formula", "translate_and_solve", "function_input"]
  says: Work backwards and undo each operation with its opposite. Adding and subtracting undo each other, and so do multiplying and dividing.
  en:
    agrees:
      - "^(?:<harmless> )*(?:opposites?|inverses?)(?: operations?)?(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:backwards?|reverse|undo)(?: order| steps| everything| operations| bidmas| bodmas| pemdas)?(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:bidmas|bodmas|pemdas) (?:backwards?|in reverse)(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:function machine|flow ?chart)(?: <harmless>)*$"
      - "(?:opposite|inverse) of (?:<add> <take>|<take> <add>|<times> <divide>|<divide> <times>)$"
    denies: ["(?:opposite|inverse) of (?:(?:<add>|<take>) (?:<times>|<divide>)|(?:<times>|<divide>) (?:<add>|<take>))$"]
  es:
    agrees:
      - "^(?:<harmless> )*(?:operacion(?:es)? )?(?:contrari[oa]s?|invers[oa]s?)$"
      - "(?:voy|ir|trabajo) hacia atras"

a_term_moves_across:
  when: ["topic:equations linear !mistake:inequality_turned", "rearrange_formula"]
  says: A term that is added or subtracted changes its sign when it moves across. A number that multiplies becomes a divide, and keeps its sign.
  en:
    about:
      - "(?:become|turn into|change to) \\S+(?: \\d+)? on other side"
      - "(?:(?:flip|switch|swap|reverse|change|turn)\\w* signs?|signs? (?:flip|switch|swap|reverse|change|turn)\\w*)"
      - "(?:turns?|becomes?|changes?) ... (?:when|if) (?:move|cross|goes|go)\\w*"
    agrees:
      - "change sides? change signs?"
      - "^(?:(?:flip|switch|swap|reverse|change|turn)\\w* signs?|signs? (?:flip|switch|swap|reverse|change|turn)\\w*) (?:when|if) (?:mov|cross|go|swap|switch|chang)\\w*(?: over| across| sides| to other side| equals?(?: sign)?)*$"
  es:
    about: ["cambi\\w+ (?:de )?signo"]
    agrees: ["^cambi\\w+ (?:de )?signo (?:al|cuando|si) pas\\w+(?: al otro lado)?$"]

letter_on_its_own:
  when: ["topic:equations linear"]
  says: The aim is to get the letter on its own on one side, and the plain numbers on the other. Either side will do for the letter.
  en:
    about: ["^(?:[a-z]|letter) (?:always |go |goes )*on (?:left|right)(?: side)?$"]
    agrees:
      - "^(?:move|get|put) (?:all )?(?:[a-z]s|letters) (?:on|to) (?:left|right)(?: side)?$"
      - "^(?:<harmless> )*(?:trying to )?(?:get )?(?:[a-z]|letter|variable) (?:on own|by itself|by self|alone)$"
      - "^(?:<harmless> )*isolate (?:[a-z]|letter|variable)$"
      - "^(?:<harmless> )*(?:move |collect )?(?:all )?(?:[a-z]s|letters|variables|[a-z] terms|x) (?:on|to|onto) (?:one|1|same) side(?: first| and numbers on other(?: side)?)?$"
    denies: ["matter which side(?: [a-z](?: goes)? on)?$"]
  es:
    agrees: ["^(?:<harmless> )*despej\\w+ [a-z]$", "dej\\w+ [a-z] sola", "(?:x|letras) (?:a|en|al) (?:mismo )?lado$"]

brackets_can_be_opened_first:
  when: ["topic:equations linear step:open_parentheses", "topic:equations linear bare mistake:partial_distribution"]
  says: Multiplying out first always works. Multiply every term inside by the number just outside.
  en:
    about: ["^distribute <n>"]
    agrees:
      - "^(?:<harmless> )*(?:expand|distribute|<times> out|distributive property)(?: (?:brackets?|parenthes[ie]s))?(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:get rid of|open|remove) (?:brackets?|parenthes[ie]s)(?: <harmless>)*$"
  es:
    agrees:
      - "^(?:<harmless> )*(?:(?:quit|desarroll)\\w+ (?:primero )?parentesis|(?:propiedad )?distributiva)(?: <harmless>)*$"

try_it_in_the_equation:
  when: ["topic:equations linear !mistake:inequality_turned", "quadratic", "translate_and_solve"]
  says: You can test any number by putting it in place of the letter. It is a solution if both sides come out the same.
  en:
    agrees:
      - "^(?:<harmless> )*(?:guess and check|trial and (?:error|improvement)|try (?:different |some )?numbers)(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:put|plug|sub\\w*)(?: answer)? (?:back )?in(?:to equation)? to check$"
      - "^(?:<harmless> )*check(?: answer)? by (?:putting|plugging|substitut\\w+)(?: back)?(?: in)?$"
      - "^(?:<harmless> )*(?:put|plug|substitute)(?: answer)? back in$"
  es:
    agrees: ["^(?:<harmless> )*(?:prob\\w+|pruebo) (?:con )?numeros$", "compr\\w+ sustituyendo"]

the_sign_flips:
  when: ["step:flip_sign", "mistake:sign_not_flipped", "step:flip_sign_1 step:flip_sign_2"]
  says: The inequality sign flips at the step where you multiply or divide both sides by a negative number.
  en:
    about:
      - "[<>≤≥] (?:turn|change|become|flip)\\w*"
      - "(?:flip|switch|swap|reverse|change|turn)\\w* (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile)"
      - "(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) (?:get )?(?:flip|switch|swap|reverse|change|turn)\\w*"
      - "flip\\w*"
    agrees:
      - "^(?:(?:flip|switch|swap|reverse|change|turn)\\w* (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile)|(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) (?:get )?(?:flip|switch|swap|reverse|change|turn)\\w*|flip)(?: a?round| over| direction| at end)?$"
    denies:
      - "^(?:(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) stay(?: same)?(?: way)?|(?:keep|leave) (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile)(?: same)?(?: way)?)$"
  es:
    agrees: ["^(?:(?:cambi|invi?ert|volte)\\w+ (?:de )?(?:signo|sentido|desigualdad)|signo (?:cambia|invierte))$"]

the_sign_stays:
  when: ["topic:equations linear mistake:inequality_turned !step:flip_sign !mistake:sign_not_flipped"]
  says: The sign flips only if you multiply or divide both sides by a negative number, or swap the sides. You can solve this without multiplying or dividing by a negative.
  en:
    about:
      - "[<>≤≥] (?:turn|change|become|flip)\\w*"
      - "(?:flip|switch|swap|reverse|change|turn)\\w* (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile)"
      - "(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) (?:get )?(?:flip|switch|swap|reverse|change|turn)\\w*"
      - "flip\\w*"
    agrees:
      - "^(?:(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) stay(?: same)?(?: way)?|(?:keep|leave) (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile)(?: same)?(?: way)?)$"
    denies:
      - "^(?:(?:flip|switch|swap|reverse|change|turn)\\w* (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile)|(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) (?:get )?(?:flip|switch|swap|reverse|change|turn)\\w*|flip)(?: a?round| over| direction| at end)?$"
  es:
    denies: ["^(?:(?:cambi|invi?ert|volte)\\w+ (?:de )?(?:signo|sentido|desigualdad)|signo (?:cambia|invierte))$"]

solved_like_an_equation:
  when: ["topic:equations mistake:inequality_turned", "inequality_and", "inequality_or"]
  says: Solve an inequality as you would an equation, but keep its sign. Flip the sign when you multiply or divide by a negative, and not when you add or subtract.
  en:
    agrees:
      - "^(?:solve |treat |same as |same way as )*(?:normal |regular |ordinary )?equation$"
      - "(?:(?:flip|switch|swap|reverse|change|turn)\\w*(?: (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile))?|(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) (?:flip|switch|swap|reverse|change|turn)\\w*) (?:when|if) (?:<divide>|<times>) by (?:negative|minus)(?: number)?$"
    denies:
      - "(?:(?:flip|switch|swap|reverse|change|turn)\\w*(?: (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile))?|(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) (?:flip|switch|swap|reverse|change|turn)\\w*) (?:when|if) (?:<add>|<take>)(?: <n>)?$"
      - "always flip(?: (?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile))?$"
      - "(?:inequality(?: sign| symbol)?|signs?|symbol|arrow|crocodile) always flip$"
  es:
    agrees: ["(?:resuel\\w+|resolver|igual) (?:como|que) ecuacion"]

open_or_filled_circle:
  when: ["mistake:inequality_turned", "integers_between", "furthest_integer", "inequality_and", "inequality_or"]
  says: With ≤ or ≥ the end number is included, so its circle is filled in. With < or > it is left out, so its circle is open.
  en:
    about:
      - "(?:open|closed|filled(?: in)?|hollow|solid|empty|colou?r(?:ed)? in|fill in|shaded?) (?:circle|dot)"
      - "(?:circle|dot) (?:open|closed|filled|hollow|solid|colou?red|shaded)"
      - "include <n>|<n> included"
      - "line under\\w*"
  es:
    about: ["(?:circulo|punto) (?:abierto|cerrado|relleno|vacio)", "incluy\\w+ (?:al )?<n>"]
