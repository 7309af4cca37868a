line_up_the_points:
  when:
    - "topic:decimals decimal_addition"
    - "topic:decimals decimal_subtraction"
    - "story decimal_addition !decimal_multiplication !decimal_division"
    - "story decimal_subtraction !decimal_multiplication !decimal_division"
  says: To add or subtract in columns, line up the decimal points, so that tenths sit under tenths. The point in the answer goes straight below them.
  en:
    agrees:
      - "lin(?:e|ed|ing) (?:up )?(?:decimals?(?: points?| places?)?|points?|dots?)(?: up)?"
      - "(?:decimals?(?: points?)?|points?|dots?) (?:lined? up|in line|under each other)|^line up$"
      - "(?:bring|drop) (?:down )?(?:decimal(?: point)?|point)(?: straight)?(?: down)?"
      - "(?:decimal|point) stays?(?: in same place)?"
      - "columns? (?:method|addition|subtraction)|(?:in|use) columns|^stack"
    denies:
      - "line (?:up )?(?:last (?:digits?|numbers?)|ends)"
      - "line (?:\\S+ )?up (?:on|from|to) (?:right|left)"
      - "count decimal places"
  es:
    agrees: ["aline\\w+(?: comas?| puntos?(?: decimales?)?| decimales)?|coma (?:debajo de|bajo) coma"]

zeros_fill_the_gaps:
  when:
    - "topic:decimals decimal_addition"
    - "topic:decimals decimal_subtraction"
    - "topic:comparing step:count_pieces mistake:decimal_point_misplaced"
  says: Zeros at the very end, after the decimal point, do not change a number. Use them to give both numbers the same number of decimal places.
  en:
    about:
      - "(?:<add>|put|stick|write) ... (?:zeroe?s?|0s?)"
      - "(?:write|make|change|turn) [\\d.]+ (?:as |into |to )?\\d+\\.\\d*0"
    agrees:
      - "(?:<add>|put|stick|write|use) (?:on |in )?(?:extra |some )?(?:zeroe?s?|0s?)(?: on| in)?(?: (?:at |to )?end| (?:gaps?|spaces?|empty \\w+))?$"
      - "place ?holders?(?: zeroe?s?)?|fill (?:in )?(?:gaps?|spaces?)(?: with (?:zeroe?s?|0s?))?"
      - "make same length"
  es:
    about: ["ceros?"]
    agrees: ["(?:anad|agreg|pon|complet|rellen)\\w+ (?:con )?ceros?(?: al final)?$"]

multiply_without_points:
  when: ["topic:decimals step:decimal_places", "topic:decimals story decimal_multiplication"]
  says: Multiply as if there were no decimal points, with no need to line them up. Then give the answer as many decimal places as both numbers have together.
  en:
    about:
      - "(?:have|has) (?:\\d|one|two|three) (?:decimal places?|dp)"
      - "(?:decimal|point) (?:back|in after)|(?:bring|drop) (?:down )?(?:decimal|point)"
      - "(?:decimal|point) stays?|move (?:decimal|point)"
    agrees:
      - "(?:ignore|forget(?: about)?|remove|get rid of|take out|<take>) (?:decimals?(?: points?)?|points?|dots?)(?: out| off)?(?: and (?:put|<add>) back(?: in)?(?: after| at end| later)?)?"
      - "(?:count|<add>) (?:up )?(?:decimal places|(?:digits|numbers|places) after (?:decimal(?: point)?|point)|decimals$)"
      - "put (?:decimal(?: point)?|point) (?:back(?: in)?|in)(?: after| at end| later)?$"
      - "(?:<times> |pretend (?:theyre )?|treat )(?:as )?(?:whole numbers|normal(?:ly)?)"
    denies:
      - "line (?:up )?(?:decimals?(?: points?)?|points?|dots?)(?: up)?"
      - "(?:decimals?(?: points?)?|points?) lined? up"
  es:
    agrees: ["(?:ignor|quit)\\w+ (?:comas?|puntos?)|(?:cuento|contar) (?:cifras )?decimales"]
    denies: ["aline\\w+(?: comas?| puntos?)?"]

times_a_power_of_ten:
  when:
    - "bare topic:decimals decimal_multiplication !step:decimal_places mistake:lost_a_zero"
    - "conversion step:unit_operation=multiply decimal_multiplication mistake:lost_a_zero"
  says: Each zero in the number you multiply by moves the digits one place left, so the point seems to move right. Just writing zeros after a decimal does not change it.
  en:
    about:
      - "(?:move|moves) (?:decimal|point|digits|\\w+ places?|left|right)"
      - "(?:decimal|point|digits) (?:move|go)(?:s|es)?"
    agrees:
      - "(?:move )?(?:decimal(?: point)?|point|dot) (?:moves? |go(?:es)? )?(?:to )?right"
      - "(?:move )?(?:digits|numbers) (?:move |go )?(?:to )?left"
      - "count (?:zeroe?s|0s)"
    denies:
      - "(?:move )?(?:decimal(?: point)?|point|dot) (?:moves? |go(?:es)? )?(?:to )?left"
      - "(?:move )?(?:digits|numbers) (?:move |go )?(?:to )?right"
      - "(?:<add>|put|stick) (?:on )?(?:\\d |two |three )?(?:zeroe?s?|0s?)(?: (?:on|at|to) end| on)?"
  es:
    agrees: ["(?:muevo |corro )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) derecha"]
    denies:
      - "(?:muevo |corro )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) izquierda"
      - "(?:anad|agreg)\\w+ (?:dos |tres )?ceros?"

divided_by_a_power_of_ten:
  when:
    - "bare topic:decimals decimal_division !step:make_divisor_whole !step:whole_quotient !step:count_in !step:by_size"
    - "bare topic:whole_numbers whole_division mistake:decimal_point_misplaced !step:whole_quotient"
  says: Dividing by ten, a hundred or a thousand moves the digits one place right for each zero, so the point seems to move left.
  en:
    about:
      - "(?:move|moves) (?:decimal|point|digits|\\w+ places?|left|right)"
      - "(?:decimal|point|digits) (?:move|go)(?:s|es)?"
    agrees:
      - "(?:move )?(?:decimal(?: point)?|point|dot) (?:moves? |go(?:es)? )?(?:to )?left"
      - "(?:move )?(?:digits|numbers) (?:move |go )?(?:to )?right"
    denies:
      - "(?:move )?(?:decimal(?: point)?|point|dot) (?:moves? |go(?:es)? )?(?:to )?right"
      - "(?:move )?(?:digits|numbers) (?:move |go )?(?:to )?left"
  es:
    agrees: ["(?:muevo |corro )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) izquierda"]
    denies: ["(?:muevo |corro )?(?:coma|punto) (?:va |mueve )?(?:a|hacia) derecha"]

make_the_divisor_whole:
  when: ["topic:decimals step:make_divisor_whole", "topic:decimals decimal_division step:by_size"]
  says: Multiply both numbers by ten until the one you divide by is whole. The answer stays the same, so there is nothing to move back afterwards.
  en:
    about: ["move (?:decimal|point)|bus ?stop|long division", "(?:make|turn|change) <n> (?:into |to )?whole"]
    agrees:
      - "<times> both(?: numbers)?(?: by 10+)?$"
      - "move (?:both (?:decimals?(?: points)?|points)|(?:decimal(?: point)?|point) (?:in|on|for) both)"
      - "same (?:thing )?to (?:both|other(?: one| number)?)"
      - "(?:make|turn|change) (?:divisor |second (?:one |number )?|both )?(?:into |to )?whole(?: numbers?)?"
      - "get rid of (?:decimals?(?: points?)?|points?)"
    denies:
      - "(?:move|put) (?:(?:decimal(?: point)?|point) )?back(?: at end| after)?"
      - "<divide> (?:answer )?by 10+ (?:at end|after|again)"
      - "only move (?:one|1)"
  es:
    agrees: ["<times> (?:ambos|dos) por 10+|(?:quit|elimin)\\w+ (?:coma|punto|decimales)"]

point_in_the_quotient:
  when:
    - "topic:decimals decimal_division step:whole_quotient !step:make_divisor_whole"
    - "topic:decimals decimal_division step:count_in"
    - "topic:whole_numbers step:quotient_digit_at_-1"
  says: Divide as usual, and put the point in the answer when you reach the point in the number being divided. You may write extra zeros after its last decimal place.
  en:
    about: ["move (?:decimal|point)|(?:<add>|put) (?:point and )?(?:zeroe?s?|0s?)"]
    agrees:
      - "(?:decimal(?: point)?|point) (?:stays?(?: in same place)?|(?:go(?:es)? )?(?:straight up|up|above|on top))"
      - "bring (?:up )?(?:decimal(?: point)?|point)(?: up)?"
      - "line up (?:decimals?(?: points?)?|points?)"
  es:
    agrees: ["(?:subo|pongo) (?:coma|punto)(?: en cociente)?$"]

dividing_by_a_half:
  when: ["topic:decimals decimal_division", "mistake:divided_without_flipping"]
  says: Dividing by a half asks how many halves fit in, so it doubles a number. Halving is dividing by two.
  en:
    agrees: ["<divide> by (?:0?\\.5|1/2|half) (?:same as |means? )?(?:<double>|<times> (?:by )?2)"]
    denies: ["<divide> by (?:0?\\.5|1/2|half) (?:same as |means? )?(?:<halve>|<divide> by 2)"]
  es:
    denies: ["<divide> (?:entre|por) (?:0[.,]5|1/2) (?:mismo que )?<halve>"]
