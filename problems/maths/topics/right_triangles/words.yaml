# A triangle with named sides is read with the words of ../measures. These are for one that a story hides.
en:
  right_triangle_cue: [<theorem>, <leaning>, <north_or_south>, <diagonal_of_square>, <is_it_a_triangle>, <is_it_right>]
  something_else: ["area|perimeter|degrees|°|slope|per|hours?|shadow|slips?|slides?|total distance|altogether|in all"]
  precision: ["# (?:decimal|d\\.?p)", "nearest #"]
  theorem: ["right(?:[- ]angled?)? triangle", "pythag\\w+"]
  is_it_right: ["(?:is|are|do|does|can|could|whether|if)[^?]{0,80} (?:right(?:[- ]angled?)? triangle|pythagorean triple|right[- ]angled|a right angle)"]
  diagonal_of_square: ["diagonal of (?:a|the) square", "square(?:[^?]|$){0,80}(?:its|the) diagonal(?! (?:is|of) [0-9])"]
  north_or_south: ["north|south"]
  east_or_west: ["east|west"]
  straight_distance: ["how far", "(?:straight[- ]line|shortest|direct) distance", "distance (?:from|between)"]
  given_distance: ["how far (?:did|has|does) (?:\\w+ ){1,2}(?:walk|travel|go|drive|run)\\w*", "how far (?:north|south|east|west)"]
  leaning: ["ladder|ramp|wire|cable|rope|string|brace"]
  upright: ["wall|house|building|pole|flagpole|tower|tree|mast|window|ground|high"]
  asking: ["how|what|find|calculate|work out"]
  how_long: ["how long", "length of (?:the|a) (?:\\w+ )?<leaning>", "how much <leaning>"]
  how_far: ["how (?:far|high|tall)", height, distance]

  hypotenuse: ["hypotenuse is #", "# is the hypotenuse"]
  mistaken_sides_not_squared: ["(?:just|only) add the (?:two )?(?:sides|legs)"]
  is_it_a_triangle: ["(?:can|could) a triangle have", "(?:can|could|do|will)[^?]{0,80} (?:form|make|be the (?:sides|side lengths) of) a triangle", "possible to (?:draw|make|construct) a triangle"]
  of_a_type: ["angles?|isosceles|equilateral|scalene|acute|obtuse"]
  plan_hypotenuse:
    - "a ?(?:squared|\\^2|²) add b ?(?:squared|\\^2|²)(?: (?:equals|=) c ?(?:squared|\\^2|²))?|p[yi]th?ag\\w*(?: theor\\w+| thing)?"
    - "square(?: legs| sides)?(?: add(?: (?:square )?root)?)?"
  plan_leg:
    - "a ?(?:squared|\\^2|²) add b ?(?:squared|\\^2|²)(?: (?:equals|=) c ?(?:squared|\\^2|²))?|p[yi]th?ag\\w*(?: theor\\w+| thing)?"
    - "square(?: sides)?(?: take(?: (?:square )?root)?)?|take(?: squares| instead)?"
  plan_hypotenuse_with_sides_not_squared: ["add (?:two )?(?:legs|sides)"]
es:
  right_triangle_cue: [<theorem>, <leaning>, <north_or_south>, <diagonal_of_square>, <is_it_a_triangle>]
  something_else: ["área|perímetro|grados|°|pendiente|horas?|sombra|resbala|en total"]
  precision: ["# (?:cifras? )?decimal(?:es)?"]
  theorem: [triángulo rectángulo, pitágoras]
  is_it_right: ["(?:es|forman|si es) (?:un )?triángulo rectángulo"]
  diagonal_of_square: ["diagonal de un cuadrado", "cuadrado[^?]{0,80}su diagonal"]
  north_or_south: ["norte|sur"]
  east_or_west: ["(?:al|hacia el) o?este"]
  straight_distance: ["a qué distancia", "en línea recta"]
  given_distance: ["recorr\\w+ en total"]
  leaning: ["escalera|rampa|cable|cuerda|alambre"]
  upright: ["pared|muro|casa|edificio|poste|torre|árbol|mástil|ventana|suelo|altura"]
  asking: ["qué|cuánt[oa]s?|cuál|halla|calcula"]
  how_long: ["(?:mide|longitud de|largo de|longitud tiene) (?:la|el) <leaning>"]
  how_far: ["altura|distancia"]

  hypotenuse: ["hipotenusa (?:es|mide) #", "# es la hipotenusa"]
  mistaken_sides_not_squared: ["sólo (?:sumo|sumas|sumar) los (?:lados|catetos)"]
  is_it_a_triangle: ["puede un triángulo tener", "(?:pueden? formar|forman) un triángulo(?! rectángulo)"]
  of_a_type: ["ángulos?|isósceles|equilátero|escaleno"]
  plan_hypotenuse: ["(?:teorema )?pitagoras"]
  plan_leg: ["(?:teorema )?pitagoras"]
