rise_over_run:
  when: ["topic:lines", "average_rate_of_change"]
  says: "Slope, or gradient, is rise over run: the change in y goes on top, and the change in x underneath."
  en:
    about: ["go(?:es)? on (?:top|bottom)"]
    agrees:
      - "^(?:<harmless> )*(?:(?:slope|gradient) )?(?:rise (?:over|<divide> by) run|rise/run|(?:change in |difference in )?ys? (?:over|<divide> by) (?:change in |difference in )?xs?)$"
      - "^(?:ys?|rise|change in y) (?:go |goes )?on top$"
      - "^(?:xs?|run|change in x) (?:go |goes )?on bottom$"
      - "^(?:slope|gradient) (?:same as|means?) (?:(?:slope|gradient)|steepness)$"
      - "^y2 ?(?:-|minus) ?y1(?: (?:over|/) x2 ?(?:-|minus) ?x1| on top)?$"
      - "^rise (?:change in )?ys?$"
    denies:
      - "^(?:<harmless> )*(?:(?:slope|gradient) )?(?:run (?:over|<divide> by) rise|run/rise|(?:change in |difference in )?xs? (?:over|<divide> by) (?:change in |difference in )?ys?)$"
      - "^(?:xs?|run|change in x) (?:go |goes )?on top$"
      - "^(?:ys?|rise|change in y) (?:go |goes )?on bottom$"
      - "^rise (?:change in )?xs?$"
  es:
    agrees: ["^y van? arriba$"]
    denies: ["^x van? arriba$"]

either_point_first:
  when: ["slope_between", "line_through_two_points", "intercept_from_two_points"]
  says: Either point can come first, as long as you subtract the ys and the xs in the same order.
  en:
    about: ["order matter", "(?:first|second) point first"]
    agrees:
      - "^<take> (?:ys|xs|coordinates)(?: and (?:xs|ys))?(?: first)?$"
      - "^(?:<take> )?(?:in )?same order$"
      - "^(?:start with |use )?either point(?: first)?$"
    denies:
      - "^matter which (?:point|one)(?: comes| goes| use| start with| pick)?(?: first)?$"
      - "^<add> (?:ys|xs|coordinates)$"
  es:
    denies: ["^importa (?:que|cual) punto va primero$"]

the_slope_can_be_read_off:
  when: ["slope_of_equation step:slope_of_equation !step:y_alone !step:y_term_alone"]
  says: Here y is already on its own, so the slope is the number that multiplies x, with its sign.
  en:
    agrees: ["^(?:(?:slope|gradient) )?(?:number (?:in front of|before|next to|with)|coefficient of) x$"]
  es:
    agrees: ["^(?:pendiente )?numero (?:que acompana a|(?:de )?delante de) x$"]

slope_and_intercept_in_the_equation:
  when: ["topic:lines"]
  says: When y is on its own, the number multiplying x is the slope, and the number by itself is the y-intercept. Each keeps its sign.
  en:
    about:
      - "number (?:in front of|before|next to|with) x"
      - "number (?:(?:on own|by itself|by self|alone)|at end|on end)"
      - "y (?:on own|by itself|by self|alone)"
      - "mx ?(?:\\+|plus) ?[bc]"
    agrees: ["^(?:m (?:slope|gradient)|(?:slope|gradient) m|[bc] (?:y[- ]?)?intercept|(?:y[- ]?)?intercept [bc])$"]
    denies:
      - "^(?:[bc] (?:slope|gradient)|(?:slope|gradient) [bc]|m (?:y[- ]?)?intercept)$"
      - "^(?:y[- ]?)?intercept number (?:in front of|before|next to|with) x$"
      - "^(?:slope|gradient) number (?:(?:on own|by itself|by self|alone)|at end|on end)$"
  es:
    about: ["numero (?:que acompana a|(?:de )?delante de) x"]
    agrees: ["^(?:m pendiente|pendiente m)$"]

where_a_line_crosses:
  when: ["y_intercept", "x_intercept", "intercepts", "slope_and_intercept", "intercept_from_two_points"]
  says: A line crosses the y-axis where x is zero, and the x-axis where y is zero.
  en:
    about: ["[xy] ?(?:=|equal to|equals?|to|as)? ?(?:0|zero)", "(?:0|zero) (?:in )?for [xy]", "cross\\w* [xy][- ]?axis"]
    agrees: ["^y[- ]?intercept when x ?=? ?(?:0|zero)$", "^x[- ]?intercept when y ?=? ?(?:0|zero)$"]
  es:
    about: ["[xy] (?:= |igual a |vale )?(?:0|cero)"]

parallel_slopes_match:
  when: ["parallel_slope", "parallel_line"]
  says: Parallel lines are equally steep, so they have the same slope.
  en:
    agrees: ["(?:same (?:slope|gradient)|(?:slope|gradient)s? (?:stay )?same)$"]
    denies: ["(?:negative|opposite) reciprocal", "^flip(?: (?:slope|gradient))?$"]
  es:
    agrees: ["misma pendiente"]

perpendicular_slopes:
  when: ["perpendicular_slope", "perpendicular_line"]
  says: For a perpendicular line, flip the slope upside down and also change its sign.
  en:
    about: ["flip\\w*|reciprocal|change sign"]
    agrees:
      - "(?:negative|opposite) reciprocal"
      - "flip(?: (?:slope|gradient))? and (?:change sign|switch sign)"
      - "<times> to (?:make |get )?-1"
    denies: ["(?:same (?:slope|gradient)|(?:slope|gradient)s? (?:stay )?same)$"]
  es:
    about: ["invi?ert\\w+|inversa"]
    denies: ["misma pendiente"]

what_a_residual_is:
  when: ["residual"]
  says: A residual is the actual value minus the value that the line predicts, so it is negative for a point below the line.
  en:
    about: ["residuals?"]
    agrees: ["^actual <take> predicted$"]
    denies: ["^predicted <take> actual$"]
  es:
    about: ["residuos?"]
