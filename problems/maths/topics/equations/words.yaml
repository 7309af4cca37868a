en:
  either: ["# or #"]
  is_it_a_solution:
    - (?:is|are|whether|if|does|do|check|verify|true or false)\b.{0,80}(?:a solution|the solution|solutions? (?:of|to)|satisf\w+|solves?)
    - (?:does|do)\b.{0,20}make\b.{0,60}true
  move_move:
    - "(?:move|moved|bring|brought) (?:the )?#"
    - "(?:put|take|took|send) (?:the )?# (?:over|across|(?:on|to) the (?:other side|left|right))"
    - "get rid of (?:the )?#"
    - "(?:undo|(?:opposite|inverse) of) (?:the )?#"
  unknowns: ["[a-z](?:es|s)?(?: terms)?|variables?|letters?|unknowns?"]
  move_undo:
    - '(?:do|use|doing|did) (?:the )?(?:opposite|inverse)(?: operations?)?(?! of)'
    - '(?:get|leave) (?:the )?<unknowns> (?:by itself|by its ?self|alone|on its own)|isolate (?:the )?<unknowns>'
    - 'work backwards?'
  move_gather:
    - '(?:get|put|move|bring|collect) (?:all )?(?:of )?(?:the )?<unknowns> (?:all )?(?:together|(?:on|to|onto) (?:one|#|the same|the left|the right)(?: side)?)'
  move_swap:
    - (?:swap(?:ped)?|switch(?:ed)?|flip(?:ped)?) (?:the )?(?:two )?sides
    - (?:turn|flip|swap|switch) (?:it|the equation) a?round
  move_clear_fractions:
    - (?:clear(?:ed)?|remove|get rid of) (?:the )?(?:fractions?|denominators?)
  mistaken_sign_not_flipped:
    - (?:the )?sign (?:always stays the same|never (?:flips|changes))
    - never (?:flip|change) the sign
  mistaken_one_side_only:
    - (?:only|just) (?:do it|change|add it|subtract it|take it) (?:to |on |from |off )?one side
  mistaken_same_operation_not_inverse:
    - (?:sign|it) stays the same when (?:it|you) moves?
    - move it (?:over|across) and keep the sign
  of_integers: ["integers?|whole numbers?"]
  furthest: ["largest|greatest|biggest|smallest|least|lowest"]
es:
  of_integers: ["enteros?"]
  furthest: ["(?:el|del) (?:mayor|menor)"]
  either: ["# o #"]
  is_it_a_solution:
    - (?:es|son) (?:\S+ ){0,6}?(?:una |la )?soluci[oó]n
    - satisface|cumple|verifica
  move_move:
    - "(?:pas[aoé]|pasar|pasamos|mover|muev[eo]|mov[ií]) (?:el |la )?#"
  move_undo:
    - '(?:ha[cg]\w+|us\w+) (?:lo contrario|la operaci[oó]n (?:inversa|contraria))'
    - '(?:despej|aisl)\w+ (?:la )?(?:[a-z]|inc[oó]gnita)|dej\w+ (?:sola la [a-z]|la [a-z] sola)'
  move_gather:
    - '(?:junt|pas|pon|agrup)\w+ (?:todas )?las (?:[a-z]|equis|inc[oó]gnitas|letras)(?: (?:a|en|de) (?:un|#) (?:solo |mismo )?lado)?'
  move_swap:
    - (?:intercambi|cambi|volte)\w+ (?:los )?(?:dos )?lados
  move_clear_fractions:
    - (?:quit|elimin)\w+ (?:las fracciones|los denominadores|el denominador)
  mistaken_sign_not_flipped:
    - el signo (?:nunca cambia|siempre (?:se )?queda igual)
  mistaken_one_side_only:
    - s[oó]lo (?:se )?(?:hace|cambia|suma|resta) (?:en |a |de )?un lado
  mistaken_same_operation_not_inverse:
    - pasa (?:al otro lado )?con el mismo signo
