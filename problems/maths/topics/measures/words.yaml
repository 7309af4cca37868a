# Circles, solids and right triangles are read with these words too.
en:
  about_shapes: [<area>, <perimeter>, <volume>, <surface>, <radius>, <diameter>, <hypotenuse>, <diagonal>, <right_angled>, <how_many_tiles>, "cubic (?:<unit>)"]
  asking: ["find|what(?:'s| is| are| was| will be)?|how|calculate|work out|determine|compute|give|state"]
  something_else:
    - "scaled?|enlarged|similar|dilat\\w+|percent|ratio|sum|difference|largest|greatest|possible|sector|arc|quarters?(?![- ](?:of a )?circle)"
    - "twice|doubled?|tripled?|half|times|laps|(?:more|less|longer|shorter|wider|larger|smaller) than|increased?|decreased?"
    - "lit(?:er|re)s?|gallons?|acres?|how many (?:\\w+ )?(?:tiles|cans|bags|boxes|rolls|turns|revolutions)|each (?:tile|can|bag)"
    - "(?:two|three|four|five|six|[0-9]+|both|identical) (?:\\w+ )?(?:circles|triangles|squares|cubes|boxes|cylinders|cones|spheres|walls|rooms)"
    - "open(?:[- ]top(?:ped)?)?|no (?:lid|top)|without (?:a|the) (?:lid|top)|lateral|curved|three sides of|border of|path a?round|frame is"
  about_cost: ["costs?|price|pay|spend|charge"]
  area_price: ["# (?:per|an?|(?:for )?(?:each|every)) (?:square|sq\\.?) (?:<unit>)", "(?:each|one|a) square (?:<unit>)(?: of \\w+)? (?:costs|is) #"]
  edge_price: ["# (?:per|an?|(?:for )?(?:each|every)) (?:<unit>)", "(?:each|one|a) (?:<unit>)(?: of \\w+)? costs #"]
  edging: ["fenc(?:e|ing)|border|trim|edging|fram(?:e|ing)|a?round"]
  composite: [<taken_out>, "(?:two|2|of) (?:[\\w-]+ )?rectangles|[lt]-shaped?|made (?:up )?(?:of|from) (?:a|two)|joined|combined|composite|compound"]
  taken_out: ["cut(?:s| out| from| off)?|removed|taken (?:out|away)|left(?: over)?|remain\\w*|hole|shaded|not covered|uncovered|not including"]
  not_rectangles: [<triangle>, <circle>, <semicircle>, <trapezoid>, "corners|overlap\\w*(?<!non-overlapping)(?<!not overlap)(?<!without overlapping)"]

  # Shapes.
  unit: ["units?", "(?:centi|milli|kilo)?met(?:er|re)s?", "[cmk]?m", "inch(?:es)?", "f(?:ee|oo)?t", "yards?", "yds?", "miles?"]
  triangle: ["triang(?:le'?s?|ular)"]
  rectangle: ["rectang(?:le'?s?|ular)"]
  square: ["square(?! (?:<unit>|in\\b|root))", "(?<=[ae] )square's"]
  parallelogram: ["parallelogram'?s?"]
  rhombus: [rhombus, kite]
  trapezoid: ["trapez(?:oid(?:al|'s)?|ium)"]
  circle: ["circ(?:le'?s?|ular)", "wheel|tire|pizza|dis[ck]|hoop"]
  semicircle: ["semi-?circ(?:le|ular)"]
  quarter_circle: ["quarter(?:[- ]| of a )circle", quadrant]
  hemisphere: ["hemispher(?:e|ical)"]
  polygon: ["\\w{3,5}agon(?<!diagon)(?:al)?", quadrilateral, polygon]
  box: ["rectangular (?:prism|solid|box|tank|block)", "cuboid|box|aquarium|crate"]
  prism: [prism]
  cube: ["(?<!unit )cube(?! root)", "(?<=[ae] )cube's", cubical]
  cylinder: ["cylind(?:er'?s?|rical)", "(?:a|the|soup|soda|tin) can"]
  cone: ["cone'?s?|conical"]
  sphere: ["spher(?:e'?s?|ical)", "\\w*ball|globe"]
  pyramid: [pyramid]
  right_angled: ["right(?:[- ]angled?)? triangle", right angle, "pythag\\w+", <hypotenuse>]
  isosceles: [isosceles, two equal sides]
  regular: [regular, equilateral, "equal sides", "(?:each|every|all)(?: of its)? sides?"]
  side_counts: {quadrilateral: 4, pentagon: 5, hexagon: 6, heptagon: 7, octagon: 8, nonagon: 9, decagon: 10, dodecagon: 12}

  # What a number measures: by the noun before it, or by the words after it (is_...).
  base_area: ["base area", "area of (?:the|its) (?:base|cross[- ]section)", "(?:base|cross[- ]section) (?:has|with) an area", "base (?:that )?covers", "cross[- ]sectional area"]
  surface: ["surface area", "wrapping paper", "how much (?:cardboard|paper|material)", "how many square <unit> of (?:paper|cardboard)"]
  area: [area, "how (?:many|much) (?:square|sq\\.?) (?:<unit>)", "how much (?:carpet|space does \\w+ cover)"]
  perimeter:
    - perimeter
    - circumference
    - "distance (?:a?round|all the way)"
    - "how long is the \\w+ a?round"
    - "(?:go|goes|fence|fencing|walks?|runs?|ribbon|trim|far is it) (?:once |all the way )?a?round"
    - "how (?:much|many \\w+ of) (?:fenc(?:e|ing)|trim|edging|border)"
    - "(?:in|with|after) (?:one|a single|each) (?:full |complete )?(?:turn|revolution|rotation)"
  volume: [volume, capacity, "(?:does|can|will) (?:it|the \\w+) hold", "how many (?:cubic (?:<unit>)|unit cubes)"]
  slant: ["slant(?:ed|ing)? (?:height|sides?)"]
  radius: ["radius(?: of (?:its|the) (?:circular )?base)?"]
  diameter: ["diameter(?: of (?:its|the) (?:circular )?base)?"]
  hypotenuse: [hypotenuse, longest side]
  diagonal: ["diagonals?(?: length)?", "diagonally", corner to corner, "(?:the )?opposite corners?"]
  leg: ["legs?(?: lengths?)?", "shorter sides?"]
  side: ["(?<!parallel )(?:sides?|edges?)(?: lengths?)?", dimensions]
  length: ["lengths?(?! of (?:the|its|each|one|a) (?:\\w+ )?(?:sides?|edge|base|leg|diagonal|hypotenuse))(?<!of length)(?<!of lengths)"]
  width: [width, breadth]
  height: ["(?:perpendicular |vertical )?height", depth, altitude]
  base: ["bases?(?: lengths?| edges?| sides?)?", "parallel sides", top, bottom]
  is_length: [long, in length]
  is_base: ["(?:along|across|at) (?:its|the) base"]
  is_width: [wide, in width]
  is_height: ["high|tall|deep|thick|apart", in height]
  is_radius: ["in (?:every|each|any|all) directions?"]
  is_diameter: ["across(?! (?:its|the) base)", in diameter]
  is_side: ["(?:long )?(?:on|along) (?:each|a|every|all) (?:sides?|edges?)"]
  is_perimeter: ["a?round$"]
  sized_by_side: ["square|cube"]
  link:
    - "(?:of|for) (?:a|an|the|its|each|one|this)(?: (?!that|which|with)[\\w'-]+){1,4} (?:is|are|measures?|was)"
    - "(?:that |which |each |that each )?(?:is|are|was|measures?|measuring|equals?)(?: about| each)?:?"
    - "(?:of|with|has|have)(?: a)?(?: lengths?(?: of)?)?"
    - "[:=]|\\([a-z]\\)(?: is| of| ?=)?"
  by: ["by|x|×"]
  and: [",|,? ?and|&|,? ?and (?:the other|another)(?: is| of| measures)?"]
  length_of: ["length of"]
  both_sides: ["(?:length|width) and (?:the |its )?(?:width|length)", dimensions]
  stray_unit: ["(?<=#)[ -](?:(?:square |cubic )?(?:<unit>)|in(?! (?:length|width|height|diameter|terms|every|each|any|all)))"]
  unit_asked: ["(?:in|many|per|each|every) (?:square |cubic )?(?:<unit>)", "#-(?:<unit>)"]
  value_of_pi: ["# (?:for|as)(?: an? \\w+ (?:for|of))? (?:π|pi)", "(?:use|using) #(?=\\W*$)", "(?:π|pi) (?:as|is|to be|≈|=)(?: about)? #"]
  precision: ["# (?:decimal|d\\.?p|significant|sig fig\\w*|s\\.?f)", "nearest #"]
  given_perimeter: ["perimeter(?: <link>)? #"]

  # One part told in terms of another.
  count: ["#|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty"]
  multiples: {twice: 2, double: 2, triple: 3}
  compared_length: ["as long as it", "longer than it"]
  compared_width: ["as wide as it", "wider than it"]
  times_as_much: ["twice|double|triple", "<count> times"]
  more_than: ["<count>(?: <unit>| degrees)? (?:more|longer|wider|greater|larger|bigger) than", "plus <count>"]
  less_than: ["<count>(?: <unit>| degrees)? (?:less|shorter|smaller|fewer) than", "minus <count>"]

  # What a student calls the values on the way.
  makes: ["(?:is|are|its|it's|thats|that's|has|have|makes?|equals?|=|would be|will be|comes? to)"]
  adds_to: ["(?:adds? (?:up )?to|sums? to|totals?|makes?|equals?)"]
  side_count: ["(?:has|have|got|theres|there's|there are|there is) # sides"]
  each_side: ["(?:each|every|one|the|a) side <makes> #", "sides are #"]
  halfway_around: ["halfway(?: a?round)? <makes> #", "(?:one|a) length (?:and|plus) (?:one |a )?width (?:<makes>|<adds_to>) #"]
  rectangle_around: ["rectangle(?:'?s area| around it)? <makes> #", "base times (?:the )?height <makes> #"]
  both_bases: ["(?:bases|parallel sides)(?: together)? <adds_to> #"]

  mistaken_triangle_not_halved: ["(?:just|only) (?:do )?base times height", "(?:dont|don't) (?:need to|have to) hal(?:f|ve)"]

  how_many_tiles: ["how many (?:\\S+ ){0,6}tiles"]
  border: ["path|walkway|sidewalk|border|deck|frame"]
  area_of_border: ["area of the <border>"]
  width_of_border: ["<border>(?: that is| is|,)? #(?: <unit>)? wide", "#[- ](?:<unit>[- ])?wide <border>"]
  around: ["a?round|surround\\w*"]
  border_inside: ["inside|within|including"]
  plan_rectangle_area: ["(?:length|l|base|b) times (?:width|w|height|h)|width times length|times (?:length width|base height|(?:two )?sides)"]
  plan_rectangle_area_with_area_and_perimeter: ["add(?: (?:four |4 )?sides| length width)?"]
  plan_square_area: ["side times (?:side|itself)|side squared|square side|times (?:side )?itself|length times width"]
  plan_square_area_with_area_and_perimeter: ["add (?:four |4 )?sides"]
  plan_parallelogram_area: ["(?:base|b) times (?:height|h)|times base height"]
  plan_triangle_area:
    - "half (?:times )?(?:base|b) times (?:height|h)|half rectangle"
    - "(?:(?:base|b) times (?:height|h)|times(?: base height)?) (?:cut )?half"
  plan_trapezoid_area: ["add (?:two )?bases (?:half times height|times height half)|average bases times height"]
  plan_rectangle_perimeter:
    - "add (?:four |4 )?(?:sides|edges|outside)|(?:go|distance|how far|way) a?round(?: outside)?"
    - "add(?: length width)? (?:double|times (?:2|two))|double (?:each|length width) add"
  plan_rectangle_perimeter_with_area_and_perimeter: ["length times width|times(?: length width| sides)?"]
  plan_square_perimeter: ["add (?:four |4 )?sides|side times (?:4|four)"]
  plan_polygon_perimeter: ["add (?:sides|edges)"]
es:
  about_shapes: [<area>, <perimeter>, <volume>, <surface>, <radius>, <diameter>, <hypotenuse>, <diagonal>, <right_angled>, <how_many_tiles>]
  asking: ["halla|calcula|encuentra|determina|cuál(?:es)?(?: es| son)?|cuánt[oa]s?(?: miden?)?|qué"]
  something_else:
    - "escala|semejantes?|porcentaje|razón|máxim[oa]|posible|sector|arco|cuarto de(?! c[ií]rculo)"
    - "doble|triple|mitad|veces|vueltas|(?:más|menos)(?: \\w+)? que|aumenta|disminuye"
    - "litros?|galones|cuánt[oa]s (?:baldosas|latas|bolsas|cajas)|sin tapa|lateral|camino"
  about_cost: ["cuesta|costará|precio|paga\\w*|gasta\\w*"]
  area_price: ["# (?:por|el|cada) (?:<unit>) cuadrad[oa]"]
  edge_price: ["# (?:por|el|cada) (?:<unit>)(?! cuadrad)"]
  edging: ["cerca\\w*|valla\\w*|borde|marco|alrededor"]
  composite: [<taken_out>, "rectángulos|forma de [lt]|(?:formad|compuest)[oa]|unid[oa]s"]
  taken_out: ["(?:re)?cort\\w+|quit\\w+|quedan?|agujero|hueco|sombread[oa]|sin cubrir"]
  not_rectangles: [<triangle>, <circle>, <semicircle>, <trapezoid>, esquinas]

  unit: ["unidad(?:es)?", "(?:centí|milí|kiló)?metros?", "[cmk]?m", "pulgadas?", "pies?", "yardas?"]
  triangle: ["triángul(?:o|ar)"]
  rectangle: ["rectangular", "(?<!triángulo )rectángulo"]
  square: ["(?<!metro )(?<!raíz )(?<!al )cuadrad[oa]"]
  parallelogram: [paralelogramo, romboide]
  rhombus: [rombo, cometa]
  trapezoid: [trapecio]
  circle: ["círculo|circular", "rueda|pizza|disco|aro"]
  semicircle: ["semicírculo|semicircular"]
  quarter_circle: [cuarto de círculo]
  hemisphere: [semiesfera]
  polygon: ["\\w{3,5}ágono", cuadrilátero, polígono]
  box: ["prisma rectangular", "ortoedro|caja|pecera|acuario"]
  prism: [prisma]
  cube: [cubo]
  cylinder: ["cilindro|cilíndric[oa]|lata"]
  cone: ["cono|cónic[oa]"]
  sphere: ["esfera|esféric[oa]|pelota|balón|bola"]
  pyramid: [pirámide]
  right_angled: [triángulo rectángulo, ángulo recto, pitágoras, <hypotenuse>]
  isosceles: [isósceles, dos lados iguales]
  regular: [regular, equilátero, lados iguales, cada lado]
  side_counts: {cuadrilatero: 4, pentagono: 5, hexagono: 6, heptagono: 7, octagono: 8, octogono: 8, eneagono: 9, decagono: 10, dodecagono: 12}

  base_area: ["área de (?:la |su )?base", "base (?:tiene|con) un área"]
  surface: ["área (?:total|de (?:la |su )?superficie|superficial)", "superficie total"]
  area: [área, superficie, "cuánt[oa]s <unit> cuadrad[oa]s"]
  perimeter: [perímetro, "(?:longitud de (?:la|una|su) )?circunferencia", contorno, "rodear(?:l[oa])?", "cercar(?:l[oa])?", "en una vuelta"]
  volume: [volumen, capacidad, "cuánt[oa]s <unit> cúbic[oa]s"]
  slant: ["(?:lado|altura) inclinad[oa]", generatriz, apotema]
  radius: ["radio(?: de (?:la|su) base)?"]
  diameter: ["diámetro(?: de (?:la|su) base)?"]
  hypotenuse: [hipotenusa]
  diagonal: ["diagonal(?:es)?"]
  leg: ["catetos?"]
  side: ["lados?(?! paralelos)", "aristas?", dimensiones]
  length: [largo, "longitud(?! del? (?:la |su |cada |un )?(?:lado|arista|base|cateto|diagonal|hipotenusa))"]
  width: [ancho, anchura]
  height: [altura, alto, profundidad]
  base: ["bases?(?: mayor| menor)?", lados paralelos]
  is_length: ["de (?:largo|longitud)"]
  is_width: ["de (?:ancho|anchura|fondo)"]
  is_height: ["de (?:alto|altura|profundidad)"]
  is_base: [de base]
  is_radius: [de radio, en todas las direcciones]
  is_diameter: [de diámetro]
  is_side: ["de (?:lado|arista)", "por (?:cada )?lado"]
  is_area: ["de (?:área|superficie)"]
  is_perimeter: ["de (?:perímetro|circunferencia)"]
  is_volume: [de volumen]
  link:
    - "del?(?: (?!que|con)\\w+){1,4} (?:es|son|miden?)(?: de)?"
    - "(?:que )?(?:es|son|miden?)(?: de)?:?"
    - "de|igual a|[:=]"
  by: ["por|x|×"]
  and: ["[,;]|,? ?y|,? ?y (?:el otro|la otra)(?: mide)?"]
  length_of: ["longitud del?"]
  both_sides: ["(?:largo|ancho) y (?:el |su )?(?:ancho|largo)", dimensiones]
  stray_unit: ["(?<=#) <unit>(?: (?:cuadrad|cúbic)[oa]s)?"]
  unit_asked: ["(?:en|cuánt[oa]s|por) <unit>"]
  value_of_pi: ["# (?:para|como|por)(?: valor de)? (?:π|pi)", "(?:π|pi) (?:como|es|vale|≈|=) #"]
  precision: ["# (?:cifras? )?(?:decimal(?:es)?|significativas?)"]
  given_perimeter: ["perímetro(?: <link>)? #", "# de perímetro"]

  count: ["#|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|quince|veinte|treinta"]
  multiples: {doble: 2, triple: 3}
  times_as_much: ["doble|triple", "<count> veces"]
  more_than: ["<count>(?: <unit>| grados)? (?:más(?: largo| grande)?|mayor) que", "más <count>"]
  less_than: ["<count>(?: <unit>| grados)? (?:menos|menor|más (?:corto|pequeño)) que", "menos <count>"]

  makes: ["(?:es|son|tiene|tienen|da|dan|mide|miden|vale|=|sería)"]
  adds_to: ["(?:suman?|dan?)"]
  side_count: ["(?:tiene|hay|son) # lados"]
  each_side: ["(?:cada|el|un) lado <makes> #"]
  halfway_around: ["un largo y un ancho (?:<makes>|<adds_to>) #"]
  rectangle_around: ["rectángulo <makes> #", "base por (?:la )?altura <makes> #"]
  both_bases: ["bases <adds_to> #"]

  mistaken_triangle_not_halved: ["sólo base por altura", "no hay que dividir (?:entre|por) dos"]
  how_many_tiles: ["cuánt[oa]s (?:baldosas|azulejos)"]
  border: ["camino|sendero|borde|marco"]
  area_of_border: ["área del <border>"]
  width_of_border: ["<border> de # de ancho"]
  around: ["alrededor|rodea\\w*"]
  border_inside: ["dentro|interior|incluid[oa]"]
  plan_rectangle_area: ["base times altura|largo times ancho|times (?:lados|base times altura|largo times ancho)"]
  plan_rectangle_area_with_area_and_perimeter: ["add(?: (?:cuatro )?lados)?"]
  plan_square_area: ["lado times lado|lado cuadrado"]
  plan_parallelogram_area: ["base times altura"]
  plan_triangle_area: ["(?:times )?base times altura half|half base times altura"]
  plan_rectangle_perimeter: ["add (?:cuatro )?lados"]
  plan_rectangle_perimeter_with_area_and_perimeter: ["base times altura|largo times ancho"]
  plan_square_perimeter: ["add (?:cuatro )?lados|lado times (?:4|cuatro)"]
  plan_polygon_perimeter: ["add lados"]
