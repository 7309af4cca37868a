to_a_smaller_unit:
  when: ["topic:conversions conversion step:unit_operation=multiply !step:unit_operation=divide"]
  says: You are changing to a smaller unit, so it takes more of them. That is why you multiply.
  en:
    agrees:
      - "^(?:going |changing )?(?:from )?(?:big|bigger|larger?)(?: units?)? to small(?:er)?(?: units?)?$"
      - "(?:going|changing) to smaller unit"
    denies:
      - "^(?:going |changing )?(?:from )?small(?:er)?(?: units?)? to (?:big|bigger|larger?)(?: units?)?$"
      - "(?:move )?(?:decimal point|decimal|point) (?:go(?:es)? |moves? )?(?:to )?left"
  es:
    agrees: ["(?:pas\\w+ )?a unidad (?:mas pequena|menor)"]

to_a_bigger_unit:
  when: ["topic:conversions conversion step:unit_operation=divide !step:unit_operation=multiply"]
  says: You are changing to a bigger unit, so it takes fewer of them. That is why you divide.
  en:
    agrees:
      - "^(?:going |changing )?(?:from )?small(?:er)?(?: units?)? to (?:big|bigger|larger?)(?: units?)?$"
      - "(?:going|changing) to (?:bigger|larger) unit"
    denies:
      - "^(?:going |changing )?(?:from )?(?:big|bigger|larger?)(?: units?)? to small(?:er)?(?: units?)?$"
      - "(?:move )?(?:decimal point|decimal|point) (?:go(?:es)? |moves? )?(?:to )?right"
  es:
    agrees: ["(?:pas\\w+ )?a unidad (?:mas grande|mayor)"]

which_way_to_convert:
  when: ["any"]
  says: Multiply to change to a smaller unit, because it takes more of them. Divide to change to a bigger unit.
  en:
    agrees:
      - "(?:big|bigger|larger?) (?:units? )?to small(?:er)? (?:units? )?(?:means? )?<times>$"
      - "small(?:er)? (?:units? )?to (?:big|bigger|larger?) (?:units? )?(?:means? )?<divide>$"
      - "<times> (?:to go|when going|to change) to smaller unit"
    denies:
      - "(?:big|bigger|larger?) (?:units? )?to small(?:er)? (?:units? )?(?:means? )?<divide>$"
      - "small(?:er)? (?:units? )?to (?:big|bigger|larger?) (?:units? )?(?:means? )?<times>$"
  es:
    agrees: ["de (?:mayor a menor|grande a pequen[oa]) <times>"]

two_units_into_one:
  when: ["from_two_units"]
  says: Change the bigger unit into the smaller one first. Then add on the part that is already in the smaller unit.
  en:
    about: ["(?:chang|turn|convert)\\w* ... (?:in)?to [a-z]+", "(?:change|convert) [a-z]+ first"]
    agrees: ["<add> (?:on )?(?:extra|other|leftover|spare) (?:inches|ounces|minutes|cm|grams|bit)(?: after)?"]
    denies: ["(?:put|stick|write) (?:numbers|digits) (?:together|next to each other)"]
  es:
    about: ["(?:pas|conv|cambi)\\w+ ... a [a-z]+"]

area_units:
  when: ["topic:conversions mistake:length_factor_for_area"]
  says: Area and volume units do not convert like lengths. Use the length factor twice for an area and three times for a volume.
  en:
    about: ["(?:square|cube) (?:<n>|factor|conversion)", "(?:<times>|<divide>) by <n> twice"]
    agrees: ["different (?:for|with) (?:area|volume|squared?|cubed)"]
    denies: ["same as (?:for |with )?(?:lengths?|normal)"]
  es:
    denies: ["(?:igual|mismo) que (?:con )?longitud(?:es)?"]

both_units_of_a_rate:
  when: ["rate_conversion"]
  says: A rate has two units. Change each one that is different in the answer, one at a time.
  en:
    about: ["(?:change|convert) (?:both|hours|time|distance|km|miles)"]
    agrees: ["one (?:unit )?at time", "(?:two|2) steps"]
  es:
    about: ["(?:cambi|conv)\\w+ (?:dos|ambas)"]
