same_bottoms_needed:
  when:
    - "step:common_bottom !topic:comparing !mistake:cross_multiplied !mistake:divided_without_flipping"
    - "story mistake:numerators_not_scaled !mistake:cross_multiplied !mistake:divided_without_flipping"
  says: To add or subtract fractions, the pieces must be the same size, so the bottoms have to match.
  en:
    about: ["(?:use )?<n> (?:as|for) (?:common )?<bottom>|change (?:both|one|fractions?)", "common <bottom>|lcd|lcm"]
    agrees:
      - "^(?:(?:find(?:ing)?|use|get|make|work out|look for) )?(?:(?:lowest|least) )?(?:(?:common|same) <bottom>|lcd|lcm|common multiple)(?!.*\\d)"
      - "<bottom> (?:same|match|equal)|equivalent fractions?|^change <bottom>(?: first)?$"
    denies: ["^(?:<add>|<take>) (?:straight )?across$"]
  es:
    agrees: ["(?:mismo|comun) <bottom>|<bottom> (?:comun|iguales)|igual(?:o|ar) <bottom>|mcm", "minimo comun multiplo"]

bottoms_already_match:
  when: ["topic:fractions bare step:keep_bottom !step:common_bottom !step:flip !step:improper !mistake:whole_times_both !mistake:whole_times_bottom"]
  says: The bottoms already match, so keep that bottom and work with the tops.
  en:
    about: ["common <bottom>|<bottom> same"]
    agrees: ["<bottom> stays?(?: same)?|(?:keep|leave) <bottom>(?: same| alone)?"]
    denies: ["change <bottom>|<bottom> changes?|find common <bottom>"]
  es:
    agrees: ["<bottom> queda(?: igual)?|dejo (?:mismo )?<bottom>"]

bottoms_are_not_added:
  when:
    - "fraction_operation mistake:added_across"
    - "several_operations mistake:added_across"
    - "fraction_operation mistake:mixed_without_regrouping"
    - "topic:fractions step:keep_bottom mistake:reversed_order !step:flip"
    - "topic:fractions step:pieces"
    - "topic:fractions step:story_operation=subtract"
  says: Once the bottoms match, add or subtract only the tops. The bottom tells the size of the pieces, so it is not added or subtracted.
  en:
    about: ["(?:<add>|<take>) <top>|<bottom> stays?|keep <bottom>"]
    denies:
      - "(?:<add>|<take>) (?:<top> and (?:<add> |<take> )?|(?:up |both |two )|<n> (?:on|at) )?<bottom>"
      - "<bottom> (?:get )?(?:<add>|<take>)"
  es:
    about: ["(?:<add>|<take>) <top>"]
    denies: ["(?:<add>|<take>) (?:<top> y )?<bottom>"]

a_common_bottom_by_multiplying:
  when:
    - "step:common_bottom !mistake:cross_multiplied !mistake:divided_without_flipping"
    - "story mistake:numerators_not_scaled !mistake:cross_multiplied !mistake:divided_without_flipping"
  says: Multiplying the bottoms always gives a common denominator, though a smaller one may work too. Multiply each top by the same number as its bottom.
  en:
    about: ["cross ?<times>"]
    agrees:
      - "^<times> (?:two |both )?<bottom>(?: together| by each other)?(?: to (?:get|find) common <bottom>)?$"
      - "butterfly"
  es:
    agrees: ["^<times> <bottom>$|mariposa"]

same_to_top_and_bottom:
  when:
    - "fraction_operation mistake:numerators_not_scaled !mistake:cross_multiplied"
    - "topic:comparing step:rename"
    - "with_denominator"
    - "are_equivalent"
    - "which_equivalent"
    - "proportion !story step:scale_factor"
  says: A fraction keeps its value when you multiply or divide its top and its bottom by the same number. Adding to them does not work.
  en:
    about: ["<top> stays?|(?:change|keep|leave) <top>"]
    agrees:
      - "same (?:thing )?(?:to|on|for|with) (?:<top>(?: and <bottom>)?|<bottom>)"
      - "(?:change|<times>) <top> (?:too|as ?well|by same \\w+)|<top> changes?(?: too| as ?well)"
      - "<times> <top> and <bottom> by same \\w+"
    denies: ["<add> (?:<n>|same \\w+) (?:to|on) (?:<top>(?: and <bottom>)?|<bottom>)|only change <bottom>"]
  es:
    agrees: ["mismo (?:con |al |en )?<top>|(?:cambio|<times>) <top>$"]

multiply_across:
  when: ["fraction_operation mistake:cross_multiplied !mistake:divided_without_flipping !mistake:added_across !mistake:mixed_without_regrouping"]
  says: To multiply fractions, multiply top by top and bottom by bottom. The bottoms need not match, and nothing is flipped.
  en:
    agrees:
      - "(?:<times> )?straight across|<times> across"
      - "<times> <top> (?:and|by) (?:<times> )?<top>(?: and <bottom> by <bottom>)?"
      - "<times> <top>(?: together)? and (?:<times> )?<bottom>(?! by)"
      - "<top> <times> <top>(?: and)?(?: <bottom> <times> <bottom>)?"
      - "^<times> (?:<top>|<bottom>)(?: together| too| as ?well| first)?$"
    denies:
      - "(?:common|same) <bottom>|<bottom> (?:stays? )?(?:same|match)|keep <bottom>(?: same)?|lcd"
      - "lcm|cross ?<times>|<times> diagonally|butterfly|keep (?:change|switch) flip|kcf|kfc"
      - "flip(?: second| 2nd| anything)?(?: fraction)?"
  es:
    agrees: ["<times> (?:en linea|directo|<top> y <bottom>|<bottom>$|<top>$)"]
    denies: ["(?:mismo|comun) <bottom>|<bottom> (?:comun|iguales)|<times> en cruz|invi?ert\\w+"]

cancel_before_multiplying:
  when:
    - "topic:fractions mistake:cross_multiplied !mistake:divided_without_flipping"
    - "topic:fractions mistake:mixed_parts_apart !mistake:divided_without_flipping"
  says: When you multiply fractions, you may first divide any top and any bottom by a factor they share, if there is one.
  en:
    about: ["cancel\\w*|cross ?(?:simplify|reduce)|(?:simplify|reduce) (?:first|before|diagonally)"]
  es:
    about: ["(?:simplific|cancel)\\w+ (?:antes|primero|en cruz)"]

fraction_of_an_amount:
  when: ["fraction_operation mistake:whole_times_both !topic:translating !mistake:divided_without_flipping !mistake:added_across"]
  says: "A fraction of a number is that fraction times the number: divide the number by the bottom and multiply by the top, in either order."
  en:
    about: ["find (?:1/\\d+|one (?:part|\\w+th|third|quarter)) first"]
    agrees:
      - "<divide> (?:<n> )?by <bottom>(?: first)?(?: (?:and )?<times> (?:by )?<top>)?"
      - "<times> (?:<n> )?by <top>(?: first)?(?: (?:and )?<divide> by <bottom>)?|of means? <times>"
      - "(?:only )?<times> <top>(?: only)?$"
    denies:
      - "<divide> (?:<n> )?by <top>(?: first)?(?: (?:and )?<times> (?:by )?<bottom>)?"
      - "<times> (?:<n> by |by )?(?:both )?(?:<top> and )?<bottom>(?! by 1)|common <bottom>"
  es:
    agrees: ["<divide> (?:entre|por) <bottom>|<times> por <top>"]
    denies: ["<divide> (?:entre|por) <top>|<times> por <bottom>"]

a_bar_for_a_fraction:
  when: ["fraction_operation mistake:whole_times_both !topic:translating !mistake:divided_without_flipping"]
  says: Draw a bar for the whole amount and cut it into equal parts. The bottom of the fraction tells how many parts make one whole bar.
  en:
    agrees: ["(?:draw )?(?:bar model|tape diagram)|draw (?:bar|picture|diagram)"]
  es:
    agrees: ["modelo de barras?|dibuj\\w+ barra"]

whole_number_over_one:
  when:
    - "topic:fractions mistake:whole_times_both"
    - "topic:fractions mistake:divided_without_flipping"
    - "topic:fractions mistake:whole_joined_to_top"
    - "reciprocal"
  says: Any whole number can be written as a fraction by putting it over one.
  en:
    agrees:
      - "(?:put |write |make )?(?:\\d+|whole number|^put) over (?:1|one)"
      - "put (?:1|one) under(?:neath)?(?: \\d+| whole number)?"
      - "(?:turn|make|change|write) (?:\\d+|whole number) (?:into |to |as )?fraction"
  es:
    agrees: ["(?:1|uno) (?:debajo|abajo)|sobre (?:1|uno)"]

flip_the_second:
  when: ["mistake:flipped_wrong_fraction"]
  says: To divide by a fraction, flip that one and multiply. The first number stays as it is.
  en:
    about: ["flip\\w*|reciprocal|upside down|common <bottom>|cross ?<times>"]
    agrees:
      - "keep (?:change|switch) flip|keep flip change|kcf|kfc"
      - "(?:flip|turn|invert) (?:second|2nd|last|divisor)(?: one| fraction| number)?(?: upside down| over)?(?: and <times>)?"
      - "(?:second|2nd) (?:one |fraction )?(?:gets? )?flip\\w*"
      - "^(?:flip|invert)(?: and <times>)?$|<times> by reciprocal|^use reciprocal$"
      - "change (?:<divide>|sign)(?: sign)? (?:to|into) <times>"
      - "(?:keep|leave) first(?: one| fraction)?(?: same)?"
    denies:
      - "(?:flip|invert) (?:first(?= one| fraction| number)|1st|both|answer)(?: fraction)?"
      - "turn (?:first|both)(?: one| fraction)? upside down"
      - "first (?:one|fraction) (?:gets? )?flip\\w*"
  es:
    about: ["invi?ert\\w+|vuelta|reciproco"]
    agrees: ["(?:invi?ert\\w+|vuelta a) segund[oa]|<times> (?:en cruz|por (?:reciproco|inverso))"]
    denies: ["(?:invi?ert\\w+|vuelta a) (?:primera|dos|ambas)"]

improper_before_multiplying:
  when: ["fraction_operation mistake:mixed_parts_apart"]
  says: Turn each mixed number into an improper fraction first. Working on the wholes and the fractions separately can miss out some parts.
  en:
    about: ["separately|(?:wholes|whole numbers?) first"]
    agrees:
      - "(?:turn|change|convert|make) (?:both |mixed numbers? )?(?:in ?to |to )?(?:improper|top heavy)(?: fractions?)?"
      - "(?:improper|top heavy)(?: fractions?)? first|use improper fractions"
    denies: ["(?:<times>|<divide>) (?:wholes|whole numbers)(?: first)? and (?:<times> |<divide> )?fractions(?: separately)?"]
  es:
    agrees: ["(?:convi?ert|pas)\\w+ (?:a|en) (?:fracci\\w+ )?impropias?"]

adding_mixed_numbers:
  when:
    - "topic:fractions step:pieces"
    - "fraction_operation mistake:borrowed_ten_for_a_whole"
    - "topic:fractions story mistake:added_across"
  says: With mixed numbers, you can add or subtract the wholes and the fractions separately, trading a whole if you need to. Improper fractions work too.
  en:
    about: ["(?:<add>|<take>) (?:wholes|whole numbers)"]
    agrees:
      - "(?:turn|change|convert|make) (?:both |mixed numbers? )?(?:in ?to |to )?(?:improper|top heavy)(?: fractions?)?"
      - "use improper fractions|(?:wholes|whole numbers)(?: and fractions)? (?:first|separately)"
  es:
    agrees: ["(?:convi?ert|pas)\\w+ (?:a|en) (?:fracci\\w+ )?impropias?", "enteros (?:primero|por separado|aparte)"]

borrow_a_whole:
  when: ["topic:fractions mistake:mixed_without_regrouping"]
  says: There are not enough pieces to take away from, so you can trade one whole for pieces. The bottom number tells how many pieces a whole makes.
  en:
    about: ["borrow\\w*|regroup\\w*"]
    agrees: ["^(?:borrow|regroup|exchange)(?: 1| one)?(?: whole| from whole(?: number)?)?$"]
  es:
    agrees: ["(?:pido|pedir) prestado|reagrup\\w+"]

top_and_bottom_named:
  when: ["any"]
  says: The numerator is the top number of a fraction, and the denominator is the bottom number.
  en:
    agrees: ["^(?:numerator (?:means? |on |at |one on )?top|denominator (?:means? |on |at |one on )?bottom|top (?:number |one )?(?:called )?numerator|bottom (?:number |one )?(?:called )?denominator)(?: number| one)?$"]
    denies: ["^(?:numerator (?:means? |on |at |one on )?bottom|denominator (?:means? |on |at |one on )?top|bottom (?:number |one )?(?:called )?numerator|top (?:number |one )?(?:called )?denominator)(?: number| one)?$"]
  es:
    agrees: ["^(?:numerador (?:va |de )?arriba|denominador (?:va |de )?abajo)$"]
    denies: ["^(?:numerador (?:va |de )?abajo|denominador (?:va |de )?arriba)$"]

dividing_can_make_more:
  when: ["mistake:divided_without_flipping"]
  says: Dividing counts how many pieces fit. Pieces smaller than one whole fit in many times, so there are more pieces than wholes.
  en:
    about: ["(?:<divide>|dividing) .{0,30}(?:bigger|more pieces)|(?:got|gets?|getting) bigger"]
  es:
    about: ["<divide> .{0,30}mas grande|sale mas grande"]
