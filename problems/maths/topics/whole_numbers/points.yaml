borrowing_needed:
  when:
    - "topic:whole_numbers whole_subtraction mistake:smaller_from_larger"
    - "topic:decimals decimal_subtraction mistake:smaller_from_larger"
  says: Where the top digit is too small, borrow from the next place to the left, which goes down by one. Never swap the digits round.
  en:
    about: ["borrow\\w*|regroup\\w*|exchang\\w+|^\\d ?<take> ?\\d instead$"]
    agrees: ["^(?:use |any )?(?:borrow|regroup|exchang)(?:e|ing)?(?: from (?:next(?: door| column| number| one)?|left))?(?: for one)?$"]
    denies: ["(?:swap|switch|flip) (?:digits|<top> and <bottom> digits?)(?: a?round| over)?"]
  es:
    about: ["prest\\w+|reagrup\\w+|llevadas?"]
    agrees: ["^(?:(?:pido|pedir) prestado|reagrup\\w+)$"]

no_borrowing:
  when:
    - "topic:whole_numbers whole_subtraction !mistake:smaller_from_larger !mistake:borrowed_without_reducing"
    - "topic:decimals decimal_subtraction !mistake:smaller_from_larger !mistake:borrowed_without_reducing"
  says: Each top digit is big enough to take the digit under it away, so there is nothing to borrow.
  en:
    denies: ["(?:borrow|regroup|exchang)(?:e|ing)?"]
  es:
    denies: ["(?:pido|pedir) prestado|reagrup\\w+"]

carrying:
  when:
    - "topic:whole_numbers whole_addition mistake:dropped_carry"
    - "topic:decimals decimal_addition mistake:dropped_carry"
  says: When a column makes ten or more, write its ones digit and carry the ten into the next column to the left.
  en:
    about: ["carr(?:y|ied|ying)|regroup\\w*"]
    agrees:
      - "^(?:any )?(?:carry|regroup)(?:ing)?(?: 1| one| ten)?(?: over)?$"
      - "<add> (?:on )?(?:carry|carried(?: 1)?|(?:1|one) carried)"
  es:
    about: ["llev(?:o|ar|adas?)"]
    agrees: ["^llev(?:o|ar)(?: 1| uno)?$"]

carrying_in_a_product:
  when: ["topic:whole_numbers whole_multiplication", "topic:decimals step:decimal_places"]
  says: Carry whenever a column makes ten or more. Multiply the next digit first, then add on what you carried.
  en:
    about: ["carr(?:y|ied|ying)"]
    agrees: ["<add> (?:on )?(?:carry|(?:number |one )?carried)(?: after)?"]
    denies: ["<times> (?:carry|(?:number |one )?carried)", "<add> (?:carry|carried \\w+) (?:first|before(?: <times>)?)"]
  es:
    about: ["llev(?:o|ar|adas?)"]
    agrees: ["<add> (?:que llevo|llevada)$"]

in_columns:
  when: ["topic:whole_numbers whole_addition", "topic:whole_numbers whole_subtraction"]
  says: To work in columns, line up ones under ones and tens under tens. Start with the ones, on the right.
  en:
    about: ["(?:start|begin|line up) ... (?:left|right|hundreds|thousands)"]
    agrees:
      - "columns? (?:method|addition|subtraction)|(?:in|use) columns?|^stack|standard algorithm"
      - "vertically"
      - "line (?:\\S+ )?up(?: (?:on|from|to) right)?(?! \\w+ left)"
      - "(?:start|begin) (?:with|from|on|at|in) (?:ones|units|right)(?: column| side| place)?"
      - "^(?:ones|units)(?: column)? first"
    denies: ["line (?:\\S+ )?up (?:on|from|to) left"]
  es:
    agrees: ["en columnas?|en vertical|empiezo por (?:unidades|derecha)"]

bigger_on_top:
  when: ["topic:whole_numbers whole_subtraction", "topic:decimals decimal_subtraction"]
  says: Order matters when you subtract. The number you take away from, here the bigger one, goes on top.
  en:
    about: ["<n> (?:go(?:es)? )?on top"]
    agrees:
      - "(?:big(?:ger|gest)?|larger) (?:number |one )?(?:go(?:es)? )?(?:(?:on|at) top|first)"
      - "order matter|matter which (?:way a?round|order)"
    denies:
      - "small(?:er|est)? (?:number |one )?(?:go(?:es)? )?(?:(?:on|at) top|first)"
      - "^(?:swap|switch)(?: numbers)?(?: a?round)?$"
  es:
    agrees: ["(?:mayor|grande) (?:va )?arriba|importa orden"]
    denies: ["(?:menor|pequeno) (?:va )?arriba"]

counting_up:
  when: ["topic:whole_numbers whole_subtraction", "topic:decimals decimal_subtraction", "topic:money change"]
  says: You can count up from the smaller number to the bigger one in easy jumps, then add the jumps.
  en:
    agrees: ["count(?:ing)? (?:up|on)(?! from \\d)|number ?line"]
  es:
    agrees: ["recta numerica|(?:cuento|contar) hacia (?:arriba|adelante)"]

multiplying_in_parts:
  when: ["topic:whole_numbers whole_multiplication"]
  says: You can split a number by place value, in a grid or in columns. Multiply every part by every part of the other number, then add the results.
  en:
    about: ["(?:split|break) \\d+ (?:up )?into|all parts"]
    agrees:
      - "grid|box method|area model|partial products|partition\\w*"
      - "(?:long|short|column) multiplication|column method|(?:in|use) columns|standard algorithm"
      - "distributive(?: property| law)?"
      - "(?:split|break) (?:\\S+ )?(?:up|apart|down|into tens and (?:ones|units))"
      - "<add> (?:up )?(?:all |both |two )?(?:rows|lines|parts|boxes)(?: up| together)?(?: at end)?$"
  es:
    agrees: ["descompon\\w+|(?:metodo de )?(?:caja|cuadricula)|en columnas?|modelo de area"]

place_holder:
  when: ["topic:whole_numbers mistake:no_place_holder"]
  says: In the second row you multiply by tens, so that row gets a zero in the ones place.
  en:
    about: ["^(?:put|<add>) (?:zero|0)$"]
    agrees:
      - "place ?holder(?: zero| 0)?|magic (?:zero|0)"
      - "(?:<add> )?(?:zero|0)(?: down| go)? (?:on|in|for|to) (?:next|second|2nd|bottom) (?:line|row)"
      - "(?:second|2nd|next) (?:line|row) (?:start with |have )?(?:zero|0)"
      - "^put (?:down (?:zero|0)|(?:zero|0) down)$"
  es:
    agrees: ["(?:cero|0) en (?:segunda|siguiente) (?:fila|linea)|dej(?:o|ar) (?:hueco|espacio)"]

zeros_of_a_product:
  when: ["topic:whole_numbers whole_multiplication mistake:lost_a_zero"]
  says: With whole numbers, you can multiply without the zeros on the end, then put the same number of zeros back on.
  en:
    about: ["(?:<add>|put|stick) ... (?:zeroe?s?|0s?)"]
    agrees:
      - "(?:<add>|put|stick|count) (?:on )?(?:zeroe?s|0s)(?: back| on)*(?: (?:at )?end| after)?"
      - "(?:ignore|<take>|cover) (?:zeroe?s?|0s?)(?: off)? (?:first|and (?:<add>|put)(?: back| on)+(?: after| at end)?)"
  es:
    agrees: ["(?:anad|agreg|pon)\\w+ ceros(?: al final| despues)?"]

written_division:
  when:
    - "topic:whole_numbers whole_division"
    - "topic:whole_numbers division_with_remainder"
    - "topic:decimals decimal_division !step:make_divisor_whole !step:by_size"
    - "story whole_division"
    - "story decimal_division"
    - "unit_rate"
  says: In long or short division, the number being shared goes inside and the number you divide by goes outside. Work from the left, digit by digit.
  en:
    about:
      - "bus ?stop|(?:long|short) division"
      - "(?:go(?:es)?|put) ... (?:inside|outside|(?:in|under) (?:bus ?stop|house|box))"
      - "(?:start|begin) ... (?:ones|units|right)"
    agrees:
      - "^(?:use )?(?:bus ?stop|(?:long|short) division)(?!.*\\d)"
      - "(?:start|begin) (?:with|from|on|at) (?:left|first digit|front)|left to right"
  es:
    agrees: ["division (?:larga|corta)|casita|galera|empiezo por izquierda"]

left_over_moves_on:
  when:
    - "topic:whole_numbers whole_division"
    - "topic:whole_numbers division_with_remainder"
    - "topic:decimals step:whole_quotient"
  says: Whatever is left over at one digit goes in front of the next digit. It must be less than the number you divide by.
  en:
    about: ["carry|bring (?:\\S+ )?down|<remainder> (?:<more>|<less>)"]
    agrees:
      - "^(?:carry|move) <remainder>(?: over)?(?: to next \\w+)?$"
      - "^bring (?:down(?: next \\w+)?|next \\w+ down)$"
      - "<remainder> <less> than (?:divisor|number <divide> by)"
    denies: ["<remainder> <more> than (?:divisor|number <divide> by)"]
  es:
    agrees: ["^baj(?:o|ar) (?:siguiente \\w+|\\w+ siguiente)"]
    denies: ["<remainder> (?:puede )?mayor que divisor"]

zero_in_the_quotient:
  when: ["topic:whole_numbers mistake:zero_left_out"]
  says: Once your answer has started, write a zero wherever the number does not go in. It keeps the other digits in their places.
  en:
    agrees: ["(?:put|write) (?:zero|0)(?: on top)?(?: (?:if|when) (?:doesnt |dont |not )?(?:go|fit)(?: in)?)?$"]
    denies: ["^skip(?: (?:zero|0))?$"]
  es:
    agrees: ["(?:pongo|escribo) (?:cero|0)(?: en cociente| si no cabe)?$"]

dividing_in_chunks:
  when: ["topic:whole_numbers whole_division", "topic:whole_numbers division_with_remainder"]
  says: You can build up to the total with multiples of the number you divide by. Keep count of how many of it you use.
  en:
    agrees:
      - "chunk\\w*|partial quotients|repeated subtraction|skip count\\w*"
      - "(?:list|write)(?: out| down)? multiples|(?:write out |use )(?:<n> )?times ?tables?"
  es:
    agrees: ["tablas? de multiplicar|restas (?:sucesivas|repetidas)"]
