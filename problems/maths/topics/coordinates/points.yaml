x_goes_across_and_comes_first:
  when: ["topic:coordinates", "topic:lines"]
  says: In a pair, x comes first and goes across, along the x-axis. Then y goes up or down, along the y-axis.
  en:
    about: ["^(?:go )?(?:across|along|up) first$"]
    agrees:
      - "^x(?:[- ]?axis)? (?:one )?(?:go |goes |going )?(?:across|horizontal|sideways|flat|left and right|side to side)(?: one)?$"
      - "^y(?:[- ]?axis)? (?:one )?(?:go |goes |going )?(?:up(?: and down)?|vertical)(?: one)?$"
      - "^(?:x (?:comes? |go |goes )?first(?: number| one)?|first (?:number|one) x|y (?:comes? |go |goes )?second(?: number| one)?|second (?:number|one) y)$"
      - "along corridor(?: and)?(?: up stairs)?"
    denies:
      - "^y(?:[- ]?axis)? (?:one )?(?:go |goes |going )?(?:across|horizontal|sideways|flat|left and right|side to side)(?: one)?$"
      - "^x(?:[- ]?axis)? (?:one )?(?:go |goes |going )?(?:up(?: and down)?|vertical)(?: one)?$"
      - "^(?:y (?:comes? |go |goes )first|y first (?:number|one)|first (?:number|one) y|second (?:number|one) x)$"
  es:
    agrees: ["^(?:(?:eje )?x (?:va primero|horizontal)|(?:eje )?y vertical)$"]
    denies: ["^(?:(?:eje )?y (?:va primero|horizontal)|(?:eje )?x vertical)$"]

reflecting_in_the_x_axis:
  when: ["reflection_in_x"]
  says: Reflecting in the x-axis flips a point up or down. So y changes its sign, and x stays the same.
  en:
    agrees:
      - "^(?:(?:y|second)(?: number| one| value|[- ]coordinate)? (?:change|flip)s?(?: sign)?|(?:change|flip) (?:sign of )?(?:y|second)(?: number| one| value|[- ]coordinate)?|x stays?(?: same)?)$"
    denies:
      - "^(?:(?:x|first|both)(?: numbers?| one| value| signs|[- ]coordinate)? (?:change|flip)s?(?: sign)?|(?:change|flip) (?:sign of )?(?:x|first|both)(?: numbers?| one| value| signs|[- ]coordinate)?|y stays?(?: same)?|(?:swap|switch)(?: x and y| numbers| a?round)?)$"
  es:
    agrees: ["^(?:cambi[ao] y|y cambia)$"]
    denies: ["^(?:cambi[ao] x|x cambia)$"]

reflecting_in_the_y_axis:
  when: ["reflection_in_y"]
  says: Reflecting in the y-axis flips a point left or right. So x changes its sign, and y stays the same.
  en:
    agrees:
      - "^(?:(?:x|first)(?: number| one| value|[- ]coordinate)? (?:change|flip)s?(?: sign)?|(?:change|flip) (?:sign of )?(?:x|first)(?: number| one| value|[- ]coordinate)?|y stays?(?: same)?)$"
    denies:
      - "^(?:(?:y|second|both)(?: numbers?| one| value| signs|[- ]coordinate)? (?:change|flip)s?(?: sign)?|(?:change|flip) (?:sign of )?(?:y|second|both)(?: numbers?| one| value| signs|[- ]coordinate)?|x stays?(?: same)?|(?:swap|switch)(?: x and y| numbers| a?round)?)$"
  es:
    agrees: ["^(?:cambi[ao] x|x cambia)$"]
    denies: ["^(?:cambi[ao] y|y cambia)$"]

the_midpoint_is_an_average:
  when: ["midpoint"]
  says: The midpoint is halfway in both directions. Add the two x-values and halve, then do the same with the y-values.
  en:
    agrees:
      - "^(?:<harmless> )*(?:average|mean|halfway|half way|middle)(?: of)?(?: xs and ys)?$"
      - "^<add> (?:xs|ys|coordinates)(?: together| and (?:<add> )?ys)?(?: and (?:<halve>|<divide> by 2))?$"
      - "^xs? and ys? separately$"
    denies: ["^<add> xs? (?:to|with) ys?$"]
  es:
    agrees: ["^(?:<harmless> )*(?:promedio|media)$"]
