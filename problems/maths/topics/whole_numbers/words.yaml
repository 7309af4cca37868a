en:
  divide: [divide, quotient]
  remainders: ["remainders?"]
  remainder_alone: ["(?:what is|whats|find|give|state) the remainder(?! and)", what remainder]
  first_by_second: ["divide # (?:by|into groups of|among|between)", "# (?:is )?(?:divided|shared|split) (?:equally )?(?:by|among|between|into)", "quotient (?:and remainder )?of # and #", "# \\w+ [\\w ]*in(?:to)? (?:groups|packs|boxes|bags|rows) of #"]
  second_by_first: ["# (?:go(?:es)? |fits? )into #"]
  remainder: ["remainder (?:is|of|will be) #", "# is the remainder"]
  move_carry: ["carr(?:y|ied|ying) (?:the |a |over )?(?:#|one)"]
  move_put_down: ["(?:put|wr[io]te) (?:down (?:the |a )?#|(?:the |a )?# down)", "(?:put|wr[io]te) (?:the |a )?#(?=,? (?:and )?(?:i )?carr)"]
  move_digit_becomes:
    - "the # (?:becomes|became|turns in ?to|changes to|is now|goes down to) (?:a )?#"
    - "(?:cross(?:ed)? out|change) the #,? (?:and )?(?:make it|made it|put|wr[io]te|to|in ?to) (?:a )?#"
    - "ma[kd]e the # (?:in ?to |a )#"
  move_bring_down: ["(?:bring|brought|drop)(?: down (?:the |a )?#| (?:the |a )?# down)"]
  move_cannot_take: ["(?:cant|cannot|can not) (?:take(?: away)?|subtract|do) (?:the )?#(?: (?:away )?from (?:the )?#)?"]
  move_does_not_go: ["# (?:doesnt|does not|wont|cant|cannot) (?:go|fit) in ?(?:to)? (?:the )?#"]
  move_borrow: ["(?:borrow|regroup)(?:ed|ing)?(?: (?:#|one|a ten|a hundred))?(?: from (?:the )?#)?"]
  move_line_up: ["lined? (?:up the (?:decimals?|points|dots|places|digits)|(?:them|the \\w+(?: points)?) up)", "stack(?:ed)? (?:them|it)|in columns|(?:column|standard) (?:method|algorithm|addition|subtraction)"]
es:
  divide: [divide, cociente]
  remainders: ["restos?|residuos?"]
  remainder_alone: ["(?:cu[aá]l es|halla|calcula|encuentra) el (?:resto|residuo)(?! y)"]
  move_carry: ["llevo (?:el |un )?(?:#|un[oa])"]
  move_put_down: ["(?:pongo|escribo) el #(?= y (?:me )?llevo)"]
  move_digit_becomes: ["el # (?:se (?:convierte en|vuelve|hace|queda en)|pasa a(?: ser)?|queda en) (?:un )?#", "tacho el # y pongo (?:un )?#"]
  move_bring_down: ["bajo el #"]
  move_cannot_take: ["no (?:puedo|se puede) (?:restar|quitar)(?:le)? #(?: (?:de|a) #)?"]
  move_does_not_go: ["# no cabe en (?:el )?#"]
  move_borrow: ["(?:pido|ped[ií]|pedir) (?:(?:#|un[oa]) )?prestad[oa](?: al #)?", "reagrup\\w+"]
  move_line_up: ["aline\\w+ (?:las comas|los puntos|los decimales|las cifras)", "en columnas?|en vertical"]
  first_by_second: ["divi[ds]\\w+ (?:de )?# (?:entre|por)", "# (?:se )?(?:dividido|divide|repartido) (?:entre|por)", "# \\w+ [\\w ]*en (?:grupos|paquetes|cajas|bolsas|filas) de #", "cociente (?:y (?:el )?res\\w+ )?de # (?:y|entre) #"]
  second_by_first: ["cabe (?:el )?# en #"]
  remainder: ["(?:resto|residuo) (?:es|de) #", "# de (?:resto|residuo)"]
