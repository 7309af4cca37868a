how_to_find_a_mean:
  when: ["topic:averages mean"]
  says: For the mean, add up all the values, then divide by how many there are. Their order makes no difference.
  en:
    about: ["in order|order first|sort"]
    agrees:
      - "<add> (?:all )?(?:up )?(?:numbers )?and <divide>(?: by (?:how many|number of \\w+))?$"
      - "<divide> by (?:how many|number of|amount of)(?: numbers| values)?"
      - "(?:find|work out|get) (?:total|sum)"
      - "^(?:find |use |asking for )?mean$"
    denies: ["order matters?", "^(?:find |pick )?(?:middle(?: one| number)?|most common(?: one| number)?|median|mode)$"]
  es:
    about: ["orden\\w*"]
    agrees: ["<add> (?:todos? )?y <divide>$"]
    denies: ["importa orden"]

the_mean:
  when: ["any"]
  says: The mean is the total of the values divided by how many there are. It is what people usually call the average.
  en:
    agrees:
      - "^(?:mean (?:same (?:thing )?as |means? )?average|average (?:same (?:thing )?as |means? )?mean|(?:mean and average|average and mean) same)$"
      - "^(?:mean|average) (?:when )?<add> (?:all )?(?:up )?(?:numbers )?(?:up )?and <divide>(?: by how many)?$"
    denies:
      - "^mean (?:same as )?(?:middle(?: one| number)?|most common(?: one| number)?|median|mode)$"
      - "^mean (?:always )?one of numbers"
  es:
    agrees: ["^(?:media (?:mismo que )?promedio|promedio (?:mismo que )?media)$"]

the_median:
  when: ["any"]
  says: The median is the middle value once the values are in order of size.
  en:
    agrees:
      - "^median (?:means? )?(?:one |number )?(?:in )?middle(?: one| number| value)?$"
      - "^middle(?: one| number)? median$"
      - "in order (?:for|to find) median"
    denies:
      - "^median (?:means? |same as |when )?(?:<add> (?:all )?(?:up)?(?: ?and <divide>)?|most(?: common)?(?: one| number)?|mean|mode|biggest(?: <take> smallest)?)$"
  es:
    agrees: ["^mediana (?:numero |valor )?(?:del |de en )?(?:medio|centro|central)$"]

order_first:
  when: ["median", "interquartile_range", "topic:averages step:lower_quartile"]
  says: Put the values in order of size first, keeping any repeats. Then you can work inwards from both ends to find the middle.
  en:
    agrees:
      - "(?:put |write )?(?:numbers )?in (?:size |number )?order"
      - "^(?:order|sort|rearrange|arrange)(?: numbers)?(?: first)?$"
      - "order matters?"
      - "(?:order |sort )?(?:from )?(?:(?:small|low)est to (?:bigg|high|larg|great)est|least to greatest)"
      - "cross\\w* (?:off|out)(?: one)?(?: from)?(?: each| both)? (?:ends?|sides?)"
      - "^cross (?:off|out)$"
      - "find middle"
    denies: ["^<add> (?:all )?(?:up )?and <divide> by how many"]
  es:
    agrees: ["orden(?:o|ar)(?:l[oa]s)?|en orden"]

two_in_the_middle:
  when: ["median step:middle_pair"]
  says: There are two values in the middle here. The median is halfway between them, so add those two and halve the total.
  en:
    about: ["(?:two|2|both) (?:numbers )?(?:in )?middle|middle (?:two|2)"]
    agrees:
      - "(?:<add>|average|mean of|half ?way between|between) (?:(?:two|2|both) middle(?: numbers| ones)?|middle (?:two|2|numbers|ones))(?: and (?:<halve>|<divide> by 2))?"
      - "^(?:find |go )?(?:number )?(?:half ?way|in between)(?: between)?$"
      - "^(?:two|2) (?:middle(?: numbers| ones)?|(?:numbers )?in middle|middles)$"
    denies: ["(?:pick|choose) (?:one|either)(?: of)?(?: middle)?", "(?:two|2) medians", "(?:write|put) both"]
  es:
    agrees: ["(?:<add>|media de) dos (?:del |de en )?(?:medio|centro|centrales)"]

the_mode:
  when: ["any"]
  says: The mode is the value that appears most often. There can be more than one mode, or none at all.
  en:
    about: ["(?:two|2|no|more than (?:one|1)) modes?"]
    agrees:
      - "^mode (?:means? )?(?:one |number )?(?:(?:comes? up|appears?|shows? up|repeats?) )?most(?: common| often| frequent| popular)?(?: one| number)?$"
      - "^most common(?: one| number)? mode$"
    denies: ["^mode (?:means? )?(?:middle|biggest|highest|largest)(?: one| number)?$", "^mode how many times"]
  es:
    agrees: ["^moda (?:numero )?(?:que )?mas (?:repite|repetido|comun|frecuente)"]

the_range:
  when: ["topic:averages"]
  says: The range is the biggest value take away the smallest. It is one number that shows how spread out the values are.
  en:
    agrees:
      - "^range (?:means? )?(?:bigg|high|larg|great)est(?: one| number)? <take> (?:(?:small|low)est|least)"
      - "^range (?:means? )?difference(?: between \\w+est and \\w+est)?"
    denies:
      - "^range (?:means? )?(?:(?:bigg|high|larg)est(?: one| number)?|middle(?: one| number)?|average|<add> all up)$"
      - "^range (?:last <take> first|(?:small|low)est <take> (?:bigg|high)est)"
  es:
    agrees: ["^rango mayor menos menor"]

only_the_ends:
  when: ["topic:averages range"]
  says: For the range you only need the biggest value and the smallest, wherever they are in the list. Subtract the smallest from the biggest.
  en:
    about: ["in order", "(?:first and last|last <take> first)", "middle (?:numbers|ones)"]
    agrees:
      - "^(?:bigg|high|larg|great)est(?: one| number)? <take> (?:(?:small|low)est|least)"
      - "<take> (?:small|low)est(?: one| number)? (?:away )?from (?:bigg|high|larg)est"
      - "(?:only )?(?:(?:bigg|high|larg)est and (?:small|low)est|(?:small|low)est and (?:bigg|high|larg)est)"
  es:
    agrees: ["^(?:<take> )?mayor (?:menos|y) menor"]

every_value_counts:
  when: ["topic:averages mean", "median", "missing_value", "deviation"]
  says: Every value in the list counts, even a zero or a value that is repeated.
  en:
    agrees:
      - "(?:0|zero)s? counts?(?: as (?:one of|number|value|score))?"
      - "(?:count|include) (?:0|zero)s?"
      - "(?:count|include|write) (?:repeats|repeated \\w+|duplicates|doubles|(?:same number|<n>) twice|both <n>)"
      - "(?:repeats|duplicates|repeated numbers) count"
    denies:
      - "(?:ignore|skip|leave|miss) (?:out )?(?:0|zeros?|repeats|duplicates)"
      - "count (?:repeats|<n>) (?:only )?once"
  es:
    agrees: ["cuenta (?:0|cero)|(?:0|cero) cuenta", "cuent\\w+ repetidos"]

total_from_the_mean:
  when:
    - "missing_value"
    - "total_from_mean"
    - "mean_with_one_more"
    - "mean_with_one_replaced"
    - "value_for_a_new_mean"
    - "value_that_left_a_mean"
  says: A mean times the number of values it covers gives their total. Work with totals, because they can be added and subtracted.
  en:
    agrees:
      - "(?:find|work out|get) (?:total|sum)"
      - "<times> (?:mean|average) by (?:how many|number of \\w+)"
      - "(?:work|go)\\w* backwards?"
      - "reverse mean"
  es:
    agrees: ["(?:busc|calcul|sac|hall)\\w+ (?:primero )?(?:total|suma)"]

groups_of_different_sizes:
  when: ["mean_of_two_groups mistake:means_averaged"]
  says: The groups are different sizes, so the bigger one counts for more. Find each group's total, add those, and divide by how many there are in all.
  en:
    agrees: ["(?:find|work out) (?:both |each )?totals?", "weighted(?: mean| average)?"]
    denies:
      - "(?:average|mean of|<add>|half ?way between) (?:of )?(?:two |2 |both )?(?:means|averages)(?: and (?:<halve>|<divide> by 2))?"
  es:
    denies: ["(?:media de|promedi\\w+(?: de)?) (?:dos )?medias"]

interquartile_range:
  when: ["interquartile_range"]
  says: The interquartile range is the upper quartile take away the lower quartile. Those are the middles of the top half and the bottom half.
  en:
    agrees:
      - "(?:iqr )?(?:q3 ?(?:<take>|-) ?q1|upper(?: quartile)? <take> lower(?: quartile)?)"
      - "find (?:median|quartiles) first"
      - "split (?:list )?in(?:to)? (?:half|halves)"
    denies: ["same as range", "(?:bigg|high)est <take> (?:small|low)est"]
  es:
    agrees: ["q3 ?(?:menos|-) ?q1"]
