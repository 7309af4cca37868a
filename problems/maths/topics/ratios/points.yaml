add_the_parts:
  when: ["one_share", "topic:ratios step:all_shares"]
  says: The total is shared among all the parts. Add the numbers of the ratio, then divide the total by that to find one part.
  en:
    about: ["^\\d+ parts", "(?:split|share) (?:in half|equally|evenly)"]
    agrees:
      - "(?:shares|answers) <add> (?:back )?(?:up )?to total"
      - "<add> (?:up )?(?:all |both |two |2 )?(?:parts|ratios?|numbers (?:in|of) ratio)"
      - "(?:find|work out|count) total (?:number of )?parts"
      - "<divide> by (?:total|all|number of)(?: number of)? parts"
    denies:
      - "(?:split|share|<divide>) (?:\\S+ )?(?:by|between) (?:each|both) (?:ratio )?(?:numbers?|parts?)$"
      - "<times> (?:ratio numbers|parts|ratios?) together"
  es:
    agrees: ["<add> (?:partes|razon|numeros de razon)"]

given_one_share:
  when: ["in_a_ratio step:term_of_ratio"]
  says: The amount you are given is one share, not the total. Divide it by its own number in the ratio to find one part.
  en:
    about:
      - "<add> (?:up )?(?:all |both |two |2 )?(?:parts|ratios?|numbers (?:in|of) ratio)"
      - "^<n> (?:same as |equals? |worth )?<n> parts"
    denies: ["<divide> (?:<n> )?by (?:total|all)(?: number of)? parts", "(?<=\\d )(?:total|whole)(?: amount| thing)?$"]
  es:
    about: ["<add> partes"]
    denies: ["(?<=\\d )total$"]

find_one_part:
  when: ["one_share", "in_a_ratio"]
  says: You can find one part first. See if your amount is the total, one share or a difference, and divide it by the number of parts it stands for.
  en:
    about:
      - "(?:<add>|<take>) (?:up )?(?:parts|ratios?)"
      - "difference (?:in|between|of) (?:parts|ratios?)"
      - "^<n> (?:total|difference)$"
    agrees:
      - "(?:find|work out|get) (?:out )?(?:what |how much |value of )?(?:1|one|each) (?:part|share|box|unit)(?: worth)?"
      - "(?:1|one) part first"
      - "unitary"
  es:
    agrees: ["(?:busc|calcul|sac|hall)\\w+ (?:primero )?(?:valor de )?(?:1 )?parte$"]

bar_for_a_ratio:
  when: ["one_share", "in_a_ratio", "ratio_to_a_share"]
  says: You can draw a bar for each share, with as many boxes as its number in the ratio. Every box is worth the same.
  en:
    agrees:
      - "(?:draw |use )?(?:bar (?:model|method|diagram)s?|(?:tape|strip) diagrams?)"
      - "(?:draw|use) (?:bars?|boxes|picture|diagram)"
      - "(?:parts|boxes) (?:all )?(?:worth same|same size|equal)$"
  es:
    agrees: ["(?:modelo|diagrama) de barras?", "dibuj\\w+ barras?"]

ratio_order:
  when: ["topic:ratios"]
  says: Order matters in a ratio. The first number goes with the thing named first, and the second number with the thing named second.
  en:
    about:
      - "(?:go(?:es)?|comes?) (?:first|second)"
      - "^(?!answer|total|find|get|equal|remainder|part|<add>|<take>|<times>|<divide>|use|half|one|each)[a-z]{3,} (?:gets? |ha(?:s|ve) )?\\d(?: parts)?$"
      - "(?:first|second) number (?:for|go(?:es)? with)"
      - "^\\d (?:for|go(?:es)? with) [a-z]+$"
    agrees:
      - "order (?:of (?:numbers|ratio) )?(?:matters?|important)"
      - "matter which (?:way (?:a?round)|order|(?:one |number )?(?:go(?:es)?|comes?) first)"
      - "same order(?: as (?:words|names|question))?"
    denies:
      - "either way(?: a?round)?"
      - "any order"
      - "(?:big|small)\\w+ (?:number |one )?always (?:go(?:es)? |comes? )?first"
  es:
    agrees: ["importa orden|orden importa"]

same_to_both_terms:
  when: ["topic:ratios", "proportion !bare"]
  says: A ratio stays the same when you multiply or divide all its numbers by the same number. Adding or subtracting the same number does not work.
  en:
    agrees:
      - "(?:<divide>|<times>) (?:both|all|each)(?: sides?| numbers?| parts?)? by same(?: number| thing| amount)?"
      - "^same(?: thing)? to (?:both|each|other)(?: sides?| numbers?)?"
      - "simplify\\w* (?:same (?:way )?as )?fractions?"
      - "(?:use|make|draw) (?:ratio table|equivalent ratios?)"
      - "scale (?:ratio )?up"
    denies:
      - "(?:<add>|<take>) same(?: number| amount| thing)? (?:to|from|off) (?:both|each)(?: sides?)?"
      - "only <divide> one (?:side|number)"
  es:
    agrees: ["(?:<divide>|<times>) (?:ambos|dos)(?: numeros| lados)? (?:entre|por) mismo"]

divide_by_a_common_factor:
  when: ["topic:ratios step:common_factor"]
  says: Divide each number of the ratio by a number that goes into them all. The biggest such number gets you there in one step.
  en:
    about: ["keep (?:going|dividing|halving)"]
    agrees:
      - "(?:<divide> (?:both )?by )?(?:hcf|gcf|gcd|(?:highest |greatest |biggest )?common factor)"
      - "number (?:which )?go(?:es)? into both"
      - "(?:in|take) (?:more than one|two|2|small) steps?"
    denies: ["(?:use|find) lcm", "^lcm$"]
  es:
    agrees: ["mcd|maximo comun divisor|(?:factor|divisor) comun"]

same_unit_in_a_ratio:
  when: ["ratio_of_measures step:match_units"]
  says: A ratio compares amounts in the same unit, so change one to match the other first. After that the unit is left out.
  en:
    about: ["(?:chang|turn|convert)\\w* ... (?:in)?to [a-z]+", "matter ones? \\S+ and"]
    agrees:
      - "(?:(?:chang|convert)\\w* (?:in)?to )?same units?"
      - "units (?:same|match|matter)"
      - "(?:change|convert) units"
      - "convert(?: first)?$"
      - "matter (?:ones \\S+ and ones \\S+|units different|different units)"
    denies: ["ignore units"]
  es:
    agrees: ["mismas? unidad(?:es)?"]

ratio_to_fraction:
  when: ["ratio_to_a_share", "one_share"]
  says: A ratio compares one share with another. For a fraction of the whole, the bottom is all the parts added together.
  en:
    about:
      - "(?:out of|over) \\d+$"
      - "<n> (?:go(?:es)? )?on <bottom>"
      - "<bottom> <n>"
      - "\\d+:\\d+ (?:same as |means? )?\\d+/\\d+"
      - "ratio same as fraction"
    agrees:
      - "total (?:parts )?(?:go(?:es)? )?on <bottom>"
      - "<bottom> total"
      - "<add> (?:parts |numbers )?(?:for|to get) <bottom>"
      - "(?:out of|over) total"
      - "use fractions"
      - "^<add> (?:up )?(?:parts|ratio)"
  es:
    agrees: ["<bottom> total|total (?:va )?<bottom>"]
