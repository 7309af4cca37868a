compare_place_by_place:
  when: ["topic:comparing mistake:decimal_point_misplaced"]
  says: Having more digits does not make a decimal bigger or smaller. Line up the points and compare place by place, starting from the left.
  en:
    about:
      - "(?:longer|shorter) (?:one|number|decimal)|more (?:digits|numbers|decimal places)"
      - "tenths first|look at tenths"
    agrees:
      - "line (?:up )?(?:decimals?(?: points?)?|points?)(?: up)?|^line up$"
      - "(?:start|begin|compare) (?:from|on|at) left|left to right"
    denies:
      - "(?:more (?:digits|numbers|decimal places)|longer(?: one| number| decimal)?|shorter(?: one| number| decimal)?) (?:always (?:means? |makes? )?|means? |makes? )(?:<more>|<less>)"
      - "(?:start|begin) (?:from|on|at) (?:right|end)"
  es:
    about: ["mas (?:cifras|digitos|decimales)"]
    agrees: ["empiezo por izquierda"]

compare_whole_numbers:
  when: ["topic:comparing !mistake:decimal_point_misplaced !mistake:upside_down !step:way_up !step:common_bottom !step:same_count !step:same_pieces !compare_measures"]
  says: Line the numbers up by place value and compare from the left. The first place where they differ decides.
  en:
    about: ["(?:look at|compare) (?:first|last|next) (?:digit|number)|(?:thousands|hundreds) first"]
    agrees: ["(?:start|begin|compare) (?:from|on|at) left|left to right"]
    denies: ["(?:start|begin) (?:from|on|at|with) (?:right|ones|units)"]
  es:
    agrees: ["empiezo por izquierda"]

compare_in_one_form:
  when:
    - "topic:comparing step:as_decimal"
    - "topic:comparing step:common_bottom"
    - "topic:comparing mistake:bigger_digits_bigger_fraction"
    - "topic:comparing mistake:renamed_one_part"
  says: "Numbers are easiest to compare in the same form: all decimals, all percents, or all fractions with the same bottom."
  en:
    about: ["(?:look at|compare) (?:<top>|<bottom>)"]
    agrees:
      - "(?:change|turn|convert|make|put|write) (?:all |both |everything |fractions? )?(?:in ?to |to |as |in )?(?:decimals?|percent(?:age)?s?|fractions|same(?: form| type| thing)?$)"
      - "use (?:decimals|percent(?:age)?s)|(?:common|same) <bottom>"
      - "(?:make|get) <bottom> (?:same|match)|lcd|equivalent fractions"
  es:
    agrees:
      - "(?:convi?ert|pas)\\w+ (?:tod[oa]s? )?(?:a|en) (?:decimal(?:es)?|porcentajes?)"
      - "(?:mismo|comun) <bottom>|<bottom> comun"

compare_by_cross_multiplying:
  when: ["topic:comparing step:common_bottom !mistake:negatives_ordered_by_size", "topic:comparing step:same_count"]
  says: To cross multiply, take two fractions and multiply each top by the other bottom. The top that gives the bigger result belongs to the bigger fraction.
  en:
    agrees: ["cross ?<times>|butterfly"]
  es:
    agrees: ["<times> en cruz|productos cruzados"]

bigger_bottom_smaller_pieces:
  when: ["topic:comparing mistake:upside_down", "topic:comparing step:common_bottom", "topic:comparing step:same_count"]
  says: A bigger bottom means smaller pieces. The top tells how many pieces there are, so both numbers matter.
  en:
    about: ["(?:<more>|<less>|biggest|smallest) (?:<bottom>|<top>)"]
    agrees: ["<more> <bottom> (?:means? |makes? )?<less> (?:pieces|parts|slices)"]
    denies: ["<more> <bottom> (?:always )?(?:means?|makes?) <more>(?: fraction| pieces)?"]
  es:
    about: ["(?:<bottom>|<top>) (?:<more>|<less>)"]

negatives_on_the_line:
  when: ["topic:comparing step:way_up", "topic:comparing mistake:negatives_ordered_by_size"]
  says: On a number line, numbers get bigger to the right. Negatives are left of zero, and the further from zero they are, the smaller they are.
  en:
    about:
      - "(?:closer|closest|nearer|further|furthest) (?:to|from) (?:zero|0)"
      - "(?:<more>|biggest) (?:negative|minus)"
    agrees:
      - "number ?line|negatives?(?: numbers?)? (?:always )?<less> than (?:zero|0|positives?)"
      - "(?:zero|0) <more> than negatives?"
    denies: ["ignore (?:minus|negative)(?:es|s| signs?)?", "negatives?(?: numbers?)? <more> than (?:zero|0|positives?)"]
  es:
    about: ["cerca del? (?:cero|0)"]
    agrees: ["recta numerica"]

the_open_side:
  when: ["comparing_sign"]
  says: The wide, open side of the sign faces the bigger number, and the point faces the smaller one.
  en:
    about: ["crocodile|alligator|mouth|(?:<|>) (?:means? )?(?:<more>|<less>)"]
    agrees:
      - "(?:(?:crocodile|alligator|croc)(?: mouth)?|mouth|open (?:side|end|part)) (?:eats?|faces?|go(?:es)?|opens?|points?)(?: to| towards?| at)? (?:<more>|big|biggest)"
      - "(?:arrow|point|pointy (?:end|side|bit)|sign) (?:points?|faces?|go(?:es)?)(?: to| towards?| at)? (?:<less>|small|smallest)"
    denies:
      - "(?:(?:crocodile|alligator|croc)(?: mouth)?|mouth|open (?:side|end|part)) (?:eats?|faces?|go(?:es)?|opens?|points?)(?: to| towards?| at)? (?:<less>|small|smallest)"
      - "(?:arrow|point|pointy (?:end|side|bit)) (?:points?|faces?|go(?:es)?)(?: to| towards?| at)? (?:<more>|big|biggest)"
  es:
    agrees: ["(?:boca|lado abierto) (?:mira|va|apunta) (?:al|hacia) mayor"]

smallest_first:
  when: ["order_up"]
  says: "This list goes upward, in ascending order: the smallest number comes first and the biggest comes last."
  en:
    agrees:
      - "(?:start|begin) (?:with|from|at) (?:smallest|lowest|least)"
      - "(?:smallest|lowest|least) (?:one |number )?(?:go(?:es)? )?first"
      - "(?:small(?:est)?|low(?:est)?|least) to (?:big(?:gest)?|largest|high(?:est)?|greatest)"
      - "ascending (?:means? )?(?:go )?up"
    denies:
      - "(?:start|begin) (?:with|from|at) (?:biggest|largest|highest|greatest)"
      - "(?:biggest|largest|highest|greatest) (?:one |number )?(?:go(?:es)? )?first"
      - "(?:big(?:gest)?|largest|high(?:est)?|greatest) to (?:small(?:est)?|low(?:est)?|least)"
  es:
    agrees: ["empiezo (?:por|con) <less>"]
    denies: ["empiezo (?:por|con) (?:mayor|mas grande)"]

biggest_first:
  when: ["order_down"]
  says: "This list goes downward, in descending order: the biggest number comes first and the smallest comes last."
  en:
    agrees:
      - "(?:start|begin) (?:with|from|at) (?:biggest|largest|highest|greatest)"
      - "(?:biggest|largest|highest|greatest) (?:one |number )?(?:go(?:es)? )?first"
      - "(?:big(?:gest)?|largest|high(?:est)?|greatest) to (?:small(?:est)?|low(?:est)?|least)"
      - "descending (?:means? )?(?:go )?down"
    denies:
      - "(?:start|begin) (?:with|from|at) (?:smallest|lowest|least)"
      - "(?:smallest|lowest|least) (?:one |number )?(?:go(?:es)? )?first"
      - "(?:small(?:est)?|low(?:est)?|least) to (?:big(?:gest)?|largest|high(?:est)?|greatest)"
  es:
    agrees: ["empiezo (?:por|con) (?:mayor|mas grande)"]
    denies: ["empiezo (?:por|con) <less>"]
