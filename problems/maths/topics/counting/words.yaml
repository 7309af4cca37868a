en:
  about_counting: [<in_a_row>, <cutting>, <joining>, <between>, <climbing>, <numbered>, <in_a_line>, <pairing>, <knocking_out>]
  in_a_row:
    - "apart|(?:even|equal)ly[- ]spaced|spaced|intervals?|gaps?|chimes?|strikes"
    - "(?:at|on) (?:each|both|either|neither) ends?|end to end|(?:one|another) every|first (?:\\w+ )?(?:and|to) (?:the )?last"
    - "between (?:each|every|neighbou?ring|any two)|(?:start|beginning) (?:\\w+ )?(?:and|to) (?:\\w+ ){0,3}(?:end|finish)"
    - "both sides|each side"
    - "(?:plant|plac|post|stand|set|put|hung|hang)\\w* (?:\\w+ ){0,4}every \\d+"
  in_a_loop: ["around|all the way round|round (?:a|the)|circular|circle|ring|loop|perimeter|necklace"]
  no_ends: ["(?:none|no \\w+|not|without)(?: \\w+){0,4} (?:either|the|each) (?:two )?(?:ends?|\\w+)\\b(?=[.,])|neither end|either end"]
  both_sides: ["(?:both|each) sides?"]
  gaps: ["gaps|spaces|intervals|sections|panels"]
  cutting: ["cuts?|cutting|saw(?:s|n|ed|ing)?|snip\\w*|chop\\w*|slic\\w+"]
  pieces: ["cuts|(?:each|every|per|one|a|single) (?:\\w+ )?(?:cut|snip)|(?:long|minutes|seconds) .*take|takes?|times|places|snips"]
  so_many_cuts: ["(?:#|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?:\\w+ )?(?:cuts|snips|times|places)"]
  joining: ["(?:join|link|tie|knot|tape|weld|glue|connect)\\w* (?:\\w+ )?(?:together|end to end)|joins|joints|knots|welds"]
  climbing: ["floors?|store?ys?|decks?|levels?"]
  stairs: ["steps|stairs|flights"]
  numbered:
    - "numbered|inclusive|including both|both (?:\\w+ )?included|through|<starts_at>|whole numbers|integers"
    - "(?:pages?|questions?|problems|exercises?|seats?|lockers?|tickets?|numbers?|chapters?|rooms?|days?) \\d+ (?:up )?(?:to|until)"
    - "(?:from|of) (?:page|number|seat|locker) \\d+"
  strictly_between: ["(?:greater|more|bigger|larger) than # (?:and|but) (?:less|smaller) than #", "between (?:\\w+ )?# and (?:\\w+ )?#(?!.*inclu(?:sive|ding both))"]
  starts_at: ["(?:start|begin)\\w* (?:on|at|with|from)"]
  ending: ["ends?|last|finish\\w*"]
  in_a_line: [<from_an_end>, <from_each_end>, <behind>, "finish\\w*|line|queue|row|race"]
  ordinal: ["\\d+(?:st|nd|rd|th)"]
  from_an_end: ["from (?:the )?(?:front|back|left|right|top|bottom|end|start|rear|one end)|<from_each_end>"]
  from_each_end: ["from (?:each|either|both) (?:ends?|sides?)|from both the \\w+ and"]
  a_place: ["place|position"]
  between: [between]
  ahead: ["ahead|in front|before"]
  behind: ["behind"]
  pairing: ["handshakes?|(?:shakes?|shook) hands|round.robin", "(?:every|each)(?: one)? (?:of the )?others?|every(?:one|body) else|(?:each|every) pair"]
  both_ways: ["twice|home and away|sends?|sent|gives?|gave|writes?|posts?"]
  knocking_out: ["knock.?out|single.elimination|losers? .*(?:out|eliminated)"]
  spelled_place: ["\\w+ (?:floor|from|in (?:the )?(?:line|queue|row))"]
  ordinals: {second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, eleventh: 11, twelfth: 12}
es:
  about_counting: [<in_a_row>, <cutting>, <joining>, <between>, <climbing>, <numbered>, <in_a_line>, <pairing>, <knocking_out>]
  in_a_row: ["separad[oa]s|intervalos?|espacios|campanadas|(?:cada|ambos|los) extremos?|primer[oa]? (?:\\w+ )?(?:al|a la|y el|y la) ultim[oa]|ambos lados"]
  in_a_loop: ["alrededor|circular|circulo|perimetro|collar"]
  no_ends: ["(?:sin|ningun[oa]?)(?: \\w+){0,3} extremos?"]
  both_sides: ["ambos lados|cada lado|los dos lados"]
  gaps: ["espacios|intervalos|huecos"]
  cutting: ["cort\\w+|serr\\w+"]
  pieces: ["cortes?|tardan?"]
  so_many_cuts: ["# (?:cortes|veces)"]
  joining: ["uniones|nudos|empalmes"]
  climbing: ["pisos?|plantas?"]
  stairs: ["escalones|peldanos|tramos"]
  numbered: ["numerad[oa]s|inclusive|incluid[oa]s|numeros enteros|<starts_at>|(?:de|desde) la pagina \\d+"]
  strictly_between: ["mayores que # y menores que #", "entre (?:el )?# y (?:el )?#(?!.*inclu)"]
  starts_at: ["(?:empieza|comienza)n? en"]
  ending: ["termina|acaba|ultim[oa]"]
  in_a_line: ["fila|cola|carrera"]
  ordinal: ["\\d+\\.?[ºª°oa]"]
  from_an_end: ["(?:desde|por) (?:el |la )?(?:principio|final|frente|delante|detras|atras|izquierda|derecha)|<from_each_end>"]
  from_each_end: ["desde (?:cada extremo|ambos extremos)"]
  a_place: ["puesto|lugar"]
  between: [entre]
  ahead: [delante]
  behind: [detras]
  pairing: ["apretones|dan? la mano|todos contra todos|(?:cada un[oa] de|tod[oa]s) l[oa]s demas"]
  both_ways: ["dos veces|ida y vuelta|envian?|regalan?"]
  knocking_out: ["eliminatori[oa]|eliminacion directa"]
  spelled_place: ["\\w+ (?:piso|planta|desde|por)"]
  ordinals: {segundo: 2, segunda: 2, tercer: 3, tercero: 3, tercera: 3, cuarto: 4, cuarta: 4, quinto: 5, quinta: 5, sexto: 6, sexta: 6, séptimo: 7, séptima: 7, octavo: 8, octava: 8, noveno: 9, novena: 9, décimo: 10, décima: 10}
