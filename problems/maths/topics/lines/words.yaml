en:
  letters: {m: slope_is, b: intercept_is}
  about_lines: ["lines?|linear|slope-intercept|intercepts?|cross(?:es)?", <slope>, <lies_on>, <write_equation>]
  something_else: ["system|intersect\\w*|parabola|quadratic|circle|inequality|reflect\\w*|midpoint|bisector|angles?|area"]
  slope: ["slope(?![-– ]intercept)(?<!point-slope)", gradient, rate of change]
  x_intercept: ["x[- ]intercept", "(?:cross(?:es)?|meets?|cuts?) the x[- ]axis"]
  y_intercept: ["y[- ]intercept", "(?:cross(?:es)?|meets?|cuts?) the y[- ]axis"]
  intercepts: [intercepts]
  write_equation: ["(?:an?|the|its|linear|intercept) equa\\w+", "(?:slope[-– ]intercept|point[-– ]slope) form"]
  slope_intercept: ["slope[-– ]intercept form"]
  standard_form: ["(?:standard|general) form"]
  point_slope: ["point[-– ]slope"]
  lies_on: ["(?:lies?|is|#) on the (?:line|graph)", "on the (?:line|graph)", "a solution", "satisf(?:y|ies)", "pass(?:es)? through"]
  horizontal: [horizontal]
  vertical: [vertical]
  parallel: parallel
  perpendicular: perpendicular
  neither: neither
  undefined: undefined, no slope, undefined slope, the slope is undefined
  is: ["(?: of| is| ?=|:)?"]
  given_slope: ["(?:slope|gradient)<is> #"]
  given_intercept: ["y[- ]intercept(?:<is>| at) #", "(?:crosses|meets|cuts) the y[- ]axis at #"]
  given_rise: ["(?:rises?|climbs?|goes up)<is> #"]
  given_fall: ["(?:falls?|drops?|goes down|descends?)<is> #"]
  given_run: ["run<is> #", "(?:every|over|across|distance of) #", "#(?: \\w+)? (?:across|horizontally)"]

  # What a student calls the values on the way.
  makes: ["(?:is|its|it's|equals?|=|would be|will be|must be)"]
  rise: ["(?:rise|change in y) <makes> #", "(?<!x )(?:goes|go|went) (?:up|down)(?: by)? #"]
  run: ["(?:run|change in x) <makes> #", "(?:goes|go|went) (?:across|over|along|right|left)(?: by)? #", "x (?:goes|went) (?:up|down)(?: by)? #"]
  given_slope_is: ["(?:slope|gradient) of (?:that|the (?:first|given|original)) line <makes> #", "(?:first|given|original) (?:slope|gradient) <makes> #"]
  slope_is: ["(?:slope|gradient)(?: of that line)? <makes> #"]
  intercept_is: ["intercept <makes> #"]
  mistaken_run_over_rise: [run over rise, "change in x (?:over|divided by) (?:the )?change in y"]
  plan_slope_between:
    - "rise over run|y2 ?(?:take|-) ?y1 over x2 ?(?:take|-) ?x1|(?:change|difference) y over (?:change|difference) x"
    - "(?:find )?how (?:much|far) goes over how (?:much|far) goes (?:across|over|sideways)|take ys (?:take )?xs(?: over)?"
  plan_slope_between_with_run_over_rise: ["run over rise|(?:change|difference) x over (?:change|difference) y"]
  plan_y_intercept: ["(?:one )?(?:at end|itself|without x|last(?: one)?)|b|(?:make|put|plug|set) x (?:0|zero)"]
  plan_y_intercept_with_slope_and_intercept_swapped: ["(?:one )?(?:(?:before|front|beside) )?x|m"]
  asks_constant: ["(?:find|is|value of) [bck](?=\\W*$)"]
  residual: ["residuals?"]
es:
  letters: {m: slope_is, b: intercept_is}
  about_lines: ["rectas?|lineal|explícita|interceptos?|corta|corte", <slope>, <y_intercept>, <lies_on>]
  something_else: ["sistema|se cortan|parábola|cuadrática|circunferencia|desigualdad|reflej\\w+|punto medio|mediatriz|ángulos?|área"]
  slope: ["(?<!punto-)pendiente(?!-)", "(?:tasa|razón) de cambio"]
  x_intercept: ["(?:intersección|intercepto|corte|corta|cruza)(?: con| en)?(?: el| al)?(?: eje)? x", abscisa en el origen]
  y_intercept: ["(?:intersección|intercepto|corte|corta|cruza)(?: con| en)?(?: el| al)?(?: eje)? y", "ordenada (?:en el|al) origen"]
  intercepts: [interceptos, "(?:intersecciones|cortes|corte) con los(?: dos)? ejes"]
  write_equation: ["(?:la|una|su) ecuación"]
  slope_intercept: ["forma (?:pendiente[- ](?:intersección|intercepto|ordenada)|explícita)"]
  standard_form: ["forma (?:estándar|general)"]
  point_slope: ["punto[- ]pendiente"]
  lies_on: ["(?:en|sobre|pertenece a) la recta", "es (?:una )?solución", pasa por]
  horizontal: [horizontal]
  vertical: [vertical]
  parallel: paralelas, paralela
  perpendicular: perpendiculares, perpendicular
  neither: ninguna, ninguna de las dos
  undefined: indefinida, no definida, no tiene pendiente
  is: ["(?: de| es| ?=|:)?"]
  given_slope: ["pendiente<is> #"]
  given_intercept: ["<y_intercept>(?:<is>| en) #"]
  given_rise: ["(?:sube|elevación)<is> #"]
  given_fall: ["baja<is> #"]
  given_run: ["(?:avanza|avance|cada)<is> #"]

  makes: ["(?:es|vale|=|sería)"]
  rise: ["(?:elevación|cambio en y) <makes> #", "(?:sube|baja) #"]
  run: ["(?:avance|cambio en x) <makes> #", "avanza #"]
  given_slope_is: ["pendiente de (?:esa|la primera) recta <makes> #"]
  slope_is: ["pendiente(?: de esa recta)? <makes> #"]
  intercept_is: ["(?:origen|intercepto) <makes> #"]
  mistaken_run_over_rise: ["cambio en x entre (?:el )?cambio en y"]
  plan_slope_between: ["(?:cambio|diferencia) over (?:cambio|diferencia) x|que sube over que avanza"]
  asks_constant: ["(?:halla|vale|valor de) [bn](?=\\W*$)"]
  residual: ["residuos?|residual"]
