en:
  by_square_roots: ["square roots?(?: property| method)?"]
  by_factoring: ["factor(?:i[sz])?ing|factori[sz]ation|zero[- ]product"]
  by_formula: ["(?:quadratic|the) formula"]
  by_completing:
    - complet(?:e|es|ing) the square
    - perfect[- ]square
    - vertex form|completed square|in the form a? ?\([a-z] ?[-+] ?[a-z]\)
  discriminant: ["discriminant|(?:how many|number of) (?:real |distinct )*(?:solutions|roots)"]
  zeros: ["zero(?:e?s)|roots|x[- ]intercepts"]
  discriminant_is: ["discriminant (?:is|=) #", "under the (?:square )?root (?:is|its|=) #"]
  move_use_square_roots:
    - '(?:take|took|do|use) (?:the |a )?square roots?(?: of (?:both|each) sides?)?(?! of)'
    - square root (?:it|both sides)
  move_use_factoring:
    - 'factor(?:i[sz]e)? (?:it|first|the left(?: side)?)'
    - (?:use|try|by|do|with) factor(?:i[sz])?ing
    - ^factor(?:i[sz]e|ing)?$
  move_use_formula: ["(?:use|using|used|try|with|do) (?:the )?quadratic formula", "^(?:the )?quadratic formula$"]
  move_use_completing: ["complet(?:e|ed|ing) the square"]
  mistaken_negative_root_missed: ["square roots? (?:is|are) always positive"]
  vertex: ["vertex|turning point"]
  axis: ["(?:axis|line) of symmetry"]
  extreme: ["(?:maximum|minimum|greatest|least) (?:value|height)"]
  not_the_vertex: ["vertex form|sum|distance|time|when|how (?:long|many seconds)|at what|[xy]-coordinate"]
  letters: {h: height_on_landing}
  landing: ["lands?|(?:hits?|reach(?:es)?|returns? to) the (?:ground|water)"]
  longer_than_wide: ["longer than (?:it is wide|its width)|(?:more|greater) than (?:its|the) width"]
  asks_length: ["length|how long"]
es:
  letters: {h: height_on_landing}
  landing: ["(?:llega|cae|llegar|caer) al suelo|toca el suelo"]
  longer_than_wide: ["mas (?:de )?larg[oa] que (?:de )?anch[oa]|mas que (?:el|su) ancho"]
  asks_length: ["largo|longitud"]
  by_square_roots: ["ra[ií](?:z|ces) cuadradas?"]
  by_factoring: ["factoriz\\w+|producto (?:cero|nulo)"]
  by_formula: ["f[oó]rmula (?:cuadr[aá]tica|general)|la f[oó]rmula"]
  by_completing:
    - complet\w+ (?:el |los |de )?cuadrados?
    - cuadrado perfecto
  discriminant: ["discriminante|(?:cu[aá]ntas|n[uú]mero de) (?:soluciones|ra[ií]ces)"]
  zeros: ["ceros|ra[ií]ces"]
  discriminant_is: ["discriminante (?:es|=|da) #"]
  move_use_square_roots: ["(?:sac|tom|us|aplic)\\w+ (?:la )?ra[ií]z(?: cuadrada)?(?! de| cuadrada)"]
  move_use_factoring: ["factoriz(?:o|ar|arlo|arla|amos|ando)"]
  move_use_formula: ["(?:us\\w+|aplic\\w+|con) la f[oó]rmula (?:cuadr[aá]tica|general)"]
  move_use_completing: ["complet\\w+ (?:el |los )?cuadrados?"]
  mistaken_negative_root_missed: ["la ra[ií]z (?:cuadrada )?siempre es positiva"]
  vertex: ["v[eé]rtice"]
  axis: ["eje de simetr[ií]a"]
  extreme: ["(?:valor|altura) (?:m[aá]xim|m[ií]nim)[oa]"]
  not_the_vertex: ["forma (?:can[oó]nica|de v[eé]rtice)|suma|distancia|tiempo|cu[aá]ndo|cu[aá]ntos segundos|coordenada [xy]"]
