simplify_both_parts:
  when: ["simplest_form", "topic:number_forms step:common_factor"]
  says: To simplify, divide the top and the bottom by the same number, one that goes into both. Keep going until no number above one goes into both.
  en:
    about:
      - "(?:low|small|far|simple) as (?:go|goes|gets?)|<halve> (?:both|<top>)"
      - "keep (?:going|<divide>|<halve>)|<divide> (?:both|<top> and <bottom>)"
      - "(?:simplify|go) (?:more|further|again)"
    agrees:
      - "<divide> (?:both |<top> and <bottom> )?by same \\w+|<divide> (?:both|<top> and <bottom>)$"
      - "same (?:thing )?to (?:both|<top>(?: and <bottom>)?|<bottom>)"
      - "<divide> (?:<top>|<bottom>) (?:too|as ?well)"
      - "^(?:<divide> by |find |use |look for )?(?:hcf|gcf|gcd|(?:(?:highest|greatest|biggest) )?common factor|number goes into both)(?!.*\\d)"
    denies: ["<divide> by different numbers|only <divide> (?:<top>|<bottom>)", "<take> same (?:number|thing)"]
  es:
    agrees: ["<divide> (?:<top> y <bottom> |dos |ambos )?(?:entre|por) mismo(?: numero)?|mcd", "maximo comun divisor"]

making_an_improper_fraction:
  when: ["to_improper mistake:mixed_converted_wrongly"]
  says: Multiply the whole number by the bottom, then add the top. That is the new top, and the bottom stays the same.
  en:
    about: ["<bottom> stays?|<top> <more>"]
    agrees:
      - "<times> (?:whole(?: number)?|big number) (?:by|and|with) <bottom>(?: (?:and )?<add> <top>)?"
      - "<times> (?:by )?<bottom>(?: (?:by|and) (?:whole|big)(?: number)?)?(?: (?:and )?<add> <top>)?$"
      - "^<add> (?:on )?<top>(?: on| after)?$"
      - "<bottom> stays?(?: same)?$|keep (?:same )?<bottom>(?: same)?$"
    denies:
      - "<times> (?:(?:whole(?: number)?|big number) (?:by|and) |by )<top>"
      - "<add> (?:whole(?: number)? (?:to|and) <top>|<bottom>)|<bottom> changes?|change <bottom>"
  es:
    agrees: ["<times> entero por <bottom>|<bottom> queda(?: igual)?$"]

making_a_mixed_number:
  when: ["to_mixed step:whole_groups"]
  says: Divide the top by the bottom to get the wholes. The remainder is the new top, and the bottom stays the same.
  en:
    about: ["<bottom> stays?"]
    agrees:
      - "(?:<divide> <top>|<top> <divide>) by <bottom>"
      - "<remainder> (?:go(?:es)? |becomes? )?(?:on |at |new )?<top>|<bottom> stays?(?: same)?$"
      - "keep (?:same )?<bottom>(?: same)?$"
    denies:
      - "(?:<divide> <bottom>|<bottom> <divide>) by <top>"
      - "<remainder> (?:go(?:es)? |becomes? )?(?:on |at )?(?:<bottom>|whole number)"
      - "<bottom> changes?|change <bottom>"
  es:
    agrees: ["<divide> <top> (?:entre|por) <bottom>|<remainder> (?:va )?<top>"]

the_bar_means_divide:
  when: ["to_decimal mistake:fraction_bar_as_point", "to_percent step:as_percent", "to_percent step:bar_means_divide"]
  says: A fraction means the top divided by the bottom. Its line is not a decimal point.
  en:
    about: ["(?:go(?:es)?|put) ... (?:inside|outside|in (?:bus ?stop|house|box))"]
    agrees:
      - "(?:<divide> <top>|<top> <divide>) (?:by )?<bottom>|(?:line|bar) means? <divide>"
      - "^(?:use )?(?:bus ?stop|(?:long|short) division)(?: method)?$"
      - "<top> go(?:es)? (?:inside|in (?:bus ?stop|house|box))"
    denies:
      - "(?:<divide> <bottom>|<bottom> <divide>) (?:by )?<top>"
      - "<bottom> go(?:es)? (?:inside|in (?:bus ?stop|house|box))"
      - "(?:point|dot) (?:between|in middle)"
  es:
    agrees: ["<divide> <top> (?:entre|por) <bottom>"]
    denies: ["<divide> <bottom> (?:entre|por) <top>"]

by_way_of_hundredths:
  when: ["to_decimal mistake:fraction_bar_as_point", "to_percent step:as_percent"]
  says: If the bottom goes into ten, a hundred or a thousand, you can scale the top and bottom up to that. Dividing the top by the bottom always works.
  en:
    about: ["(?:out of|over|<bottom>(?: to| into)?) (?:10+|ten|hundred)"]
  es:
    about: ["(?:sobre|<bottom>) (?:10+|diez|cien)"]

bottom_from_the_last_place:
  when: ["topic:number_forms step:bottom_from_place"]
  says: "The last decimal place names the bottom: tenths for one place, hundredths for two, thousandths for three. The digits after the point go on top."
  en:
    about:
      - "(?:out of|over|<bottom>) (?:10+|ten|hundred|thousand)|10+ (?:go )?on <bottom>"
      - "^(?:tenths|hundredths|thousandths)$"
    agrees: ["count (?:decimal places|(?:digits|numbers) after (?:decimal(?: point)?|point))"]
  es:
    about: ["(?:sobre|entre|<bottom>) (?:10+|diez|cien|mil)"]

decimal_to_percent:
  when: ["topic:number_forms to_percent"]
  says: To turn a decimal into a percent, multiply it by a hundred, so the point seems to move two places right.
  en:
    about: ["move (?:decimal|point)|(?:decimal|point) (?:move|go)"]
    agrees:
      - "(?:move )?(?:decimal(?: point)?|point) (?:move |go )?(?:(?:2|two) (?:places|spaces|times) )?(?:to )?right"
      - "move (?:decimal(?: point)?|point) (?:twice|(?:2|two) (?:places|spaces|times))$"
      - "(?:change|turn|make|convert) (?:into |to )?decimal first"
    denies: ["(?:move )?(?:decimal(?: point)?|point) (?:move |go )?(?:(?:2|two) (?:places|spaces|times) )?(?:to )?left"]
  es:
    agrees: ["(?:muevo )?(?:coma|punto) (?:va )?(?:a|hacia) derecha"]
    denies: ["(?:muevo )?(?:coma|punto) (?:va )?(?:a|hacia) izquierda"]

percent_to_a_number:
  when: ["topic:number_forms step:hundred !to_percent"]
  says: Percent means out of a hundred. Put the number over a hundred for a fraction, or move its point two places left for a decimal.
  en:
    about: ["move (?:decimal|point)|(?:decimal|point) (?:move|go)|over 10"]
    agrees:
      - "(?:move )?(?:decimal(?: point)?|point) (?:move |go )?(?:(?:2|two) (?:places|spaces|times) )?(?:to )?left"
      - "move (?:decimal(?: point)?|point) (?:twice|(?:2|two) (?:places|spaces|times))$"
      - "(?:over|out of) (?:100|hundred)"
    denies: ["(?:move )?(?:decimal(?: point)?|point) (?:move |go )?(?:(?:2|two) (?:places|spaces|times) )?(?:to )?right"]
  es:
    agrees: ["(?:muevo )?(?:coma|punto) (?:va )?(?:a|hacia) izquierda|sobre (?:100|cien)"]
