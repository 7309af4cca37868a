the_next_digit_decides:
  when: ["step:deciding_digit"]
  says: Look only at the digit just to the right of the place you are rounding to. Five or more rounds up, and four or less rounds down.
  en:
    about:
      - "look at (?:\\d|\\w+ (?:digit|number|place|column)|tens|ones|units|hundreds|thousands|\\w+ths)"
      - "^(?:\\d|five) (?:makes? |means? )?(?:round|go)s? (?:up|down)|(?:digit|number) decides?"
      - "halfway|in middle"
    agrees:
      - "(?:look at|check|use) (?:next (?:digit|number|one)|(?:digit|number|one) (?:after|next door|(?:to|on) right))(?: (?:to|on) right)?"
      - "^(?:if )?(?:5|five)(?: and (?:above|up|over))? (?:always )?(?:means? )?(?:round|go)s? up$"
      - "^round up (?:if|on|for|at|when) (?:5|five)$"
    denies:
      - "look at (?:all (?:digits|numbers)|(?:digit|number|one) (?:before|(?:to|on) left))"
      - "^(?:if )?(?:5|five) (?:means? )?(?:round|go)s? down$"
      - "round (?:twice|each digit|one at time)"
  es:
    about: ["miro|fijo en"]
    agrees:
      - "(?:miro|fijo en) (?:siguiente \\w+|\\w+ (?:siguiente|de derecha))"
      - "con (?:5|cinco) redondea (?:hacia|para) arriba"

rounding_on_a_line:
  when: ["step:deciding_digit"]
  says: On a number line, mark the round numbers on each side of yours and the halfway point. Then see which of them yours is nearer to.
  en:
    agrees: ["^(?:use|draw) number ?line$|which (?:one )?(?:closer|closest|nearer)"]
  es:
    agrees: ["recta numerica$"]

it_rounds_up:
  when: ["topic:rounding step:up_or_down=up !step:rounded_with_sign"]
  says: The digit just after the place you are rounding to is five or more, so the number rounds up.
  en:
    agrees: ["^(?:round(?:s|ing|ed)?|go(?:es)?) (?:[\\d,.]{2,} )?up$"]
    denies: ["^(?:round(?:s|ing|ed)?|go(?:es)?) (?:[\\d,.]{2,} )?down$|^stays? same$"]
  es:
    agrees: ["^redonde\\w+ (?:hacia|para) arriba$"]
    denies: ["^redonde\\w+ (?:hacia|para) abajo$"]

it_rounds_down:
  when: ["topic:rounding step:up_or_down=down !step:rounded_with_sign"]
  says: The digit just after the place you are rounding to is less than five, so the number rounds down. The digit in that place stays the same.
  en:
    about: ["\\d (?:stays?|go(?:es)? down)"]
    agrees: ["^round(?:s|ing|ed)? (?:[\\d,.]{2,} )?down$|^digit stays? same$"]
    denies: ["^(?:round(?:s|ing|ed)?|go(?:es)?) (?:[\\d,.]{2,} )?up$", "(?:digit )?go(?:es)? down (?:by )?(?:1|one)"]
  es:
    agrees: ["^redonde\\w+ (?:hacia|para) abajo$"]
    denies: ["^redonde\\w+ (?:hacia|para) arriba$"]

zeros_keep_the_size:
  when: ["topic:rounding mistake:dropped_the_zeros"]
  says: Whole-number digits after the place you round to become zeros. They keep the number the right size.
  en:
    agrees:
      - "(?:keep|put|write|^)\\s?(?:zeroe?s|0s)(?: (?:on|at) end| after)?$"
      - "(?:(?:change|turn|make) )?(?:rest|others|other (?:digits|numbers)|(?:digits|numbers) after) (?:turn |become |change |go )?(?:in ?to |to )?(?:zeroe?s?|0s?)"
    denies: ["(?:drop|leave off|leave out|get rid of) (?:zeroe?s|0s)", "keep (?:rest|(?:digits|numbers) after)"]
  es:
    agrees: ["(?:pongo|dejo|^)\\s?ceros(?: al final)?$"]

decimal_places_kept:
  when: ["rounding_to_-1", "rounding_to_-2", "rounding_to_-3"]
  says: "Decimal places are the digits after the point: one for tenths, two for hundredths, three for thousandths. Keep just that many and drop the rest after rounding."
  en:
    about:
      - "(?:\\d|one|two|three) (?:numbers?|digits?) after"
      - "(?:tenth|hundredth)s? (?:same as |means? )?(?:\\d|one|two) (?:dp|decimal places?)"
      - "(?:zeroe?s|0s) (?:on|at) end|(?:chop|cut) off"
    agrees:
      - "(?:drop|get rid of|leave off|remove) (?:rest|other (?:digits|numbers))"
      - "count (?:from |after )(?:decimal(?: point)?|point)|dp means? decimal places?"
      - "(?:1|one) (?:dp|decimal place) (?:same as |means? )?(?:nearest )?tenths?"
      - "(?:2|two) (?:dp|decimal places) (?:same as |means? )?(?:nearest )?hundredths?"
  es:
    agrees: ["quito (?:demas|resto)(?: cifras)?"]

significant_figures_start:
  when: ["significant_figures"]
  says: Significant figures start at the first digit that is not zero. Zeros in front of it do not count, but zeros between other digits do.
  en:
    about:
      - "(?:zeroe?s?|0s?) (?:count|significant)|count (?:zeroe?s?|0s?)"
      - "(?:start|count)\\w* (?:from|at|after)|first (?:significant|sig fig)"
    agrees:
      - "(?:zeroe?s?|0s?) (?:in middle|(?:in )?between) (?:count|significant)"
      - "(?:start|count)\\w* (?:from|at) first non ?-?zero(?: digit)?"
      - "(?:ignore|skip) (?:(?:zeroe?s|0s) (?:at|in) (?:front|start|beginning)|(?:leading|first) (?:zeroe?s|0s))"
    denies:
      - "(?:(?:zeroe?s?|0s?) (?:at|in) (?:front|start|beginning)|(?:leading|first|front) (?:zeroe?s?|0s?)) (?:count|significant)"
      - "count (?:(?:zeroe?s?|0s?) (?:at|in) (?:front|start|beginning)|leading (?:zeroe?s|0s))"
      - "(?:sig figs? )?same as decimal places"
  es:
    about: ["cuentan ceros|ceros cuentan"]
    denies: ["cuentan ceros (?:de delante|del principio|de izquierda)"]

round_before_working:
  when: ["estimate_to_one_place", "estimate_to_first_digits"]
  says: To estimate, round the numbers first, then calculate with the rounded numbers. You do not need the exact answer.
  en:
    agrees:
      - "round (?:both |numbers |each (?:one |number )?)?(?:first|before(?: <times>| <add>| <take>| <divide>)?)"
      - "round (?:both|all|each)(?: numbers?)?$|estimate means? round\\w*"
    denies:
      - "(?:want )?exact(?:ly)?(?: answer)?|real answer"
      - "round (?:answer )?(?:after(?: <times>| <add>| <take>| <divide>)?|at end)"
      - "work out (?:first )?(?:and )?round|only round one"
  es:
    agrees: ["redonde\\w+ (?:primero|antes|ambos|dos)|primero redonde\\w+"]
    denies: ["exact[oa]|redonde\\w+ (?:despues|al final)"]
