ten_percent_first:
  when:
    - "percent_part !before_increase !before_decrease !percent_whole !percent_change !percent_error !percent_rate"
    - "yearly_growth"
    - "yearly_decay"
    - "interest"
    - "balance"
    - "compound_interest"
    - "compound_balance"
  says: You can build a percent from easy pieces. Ten percent is a tenth of the amount, and five percent is half of that.
  en:
    about: ["^(?:find|work out|get) (?:5|20)(?:%| percent) first", "5(?:%| percent) half of 10(?:%| percent)?"]
    agrees:
      - "<divide> by (?:10|ten) (?:first )?(?:for|to (?:get|find|work out)) (?:10|ten)(?:%| percent)"
      - "^(?:to (?:get|find) |for |finding )?10(?:%| percent) (?:means? |same as )?<divide> by 10$"
      - "(?:find|work out|get|use|start (?:with|from|by finding)) (?:10|ten)(?:%| percent)(?: first)?(?: and)?(?: 5(?:%| percent)| hal(?:f|ve)(?: (?:for|to get) 5%)?)?"
      - "10(?:%| percent) (?:first|method|and 5%)"
      - "hal(?:f|ve) (?:of )?10% (?:for|to (?:get|find)) 5%"
      - "(?:split|break) (?:<n> |percent\\w* )?(?:up|into (?:parts|pieces|chunks))$"
      - "build up"
    denies:
      - "<divide> by 100 (?:for|to (?:get|find)) 10(?:%| percent)"
      - "^10(?:%| percent) (?:means? )?<divide> by 100$"
  es:
    agrees: ["(?:sac|calcul|busc|hall)\\w+ (?:primero )?10 ?(?:%|por ciento)(?: y (?:luego )?5 ?%)?"]

one_percent_first:
  when:
    - "percent_part !before_increase !before_decrease !percent_whole !percent_change !percent_error !percent_rate"
    - "interest"
    - "balance"
  says: You can find one percent by dividing the amount by a hundred. Then multiply to get the percent you need.
  en:
    agrees:
      - "<divide> by 100 (?:first )?(?:for|to (?:get|find|work out)) (?:1|one)(?:%| percent)"
      - "(?:find|work out|get|use|start with) (?:1|one)(?:%| percent)"
      - "(?:1|one)(?:%| percent) first"
  es:
    agrees: ["(?:sac|calcul|busc|hall)\\w+ (?:primero )?1 ?(?:%|por ciento)"]

percent_as_a_decimal:
  when: ["percent_part", "percent_whole", "step:percent_as_decimal"]
  says: To write a percent as a decimal, divide it by a hundred. The decimal point ends up two places further left.
  en:
    about: ["^\\d+(?:\\.\\d+)?(?:%| percent) (?:as decimal )?0?\\.\\d+", "move (?:decimal point|decimal|point)"]
    agrees:
      - "(?:chang|turn|convert|mak)\\w* (?:(?:percent\\w*|rate|<n>(?: percent)?) )?(?:(?:in)?to )?decimal"
      - "(?:write|put|use) (?:percent\\w*|rate|\\d+%) as decimal"
      - "^(?:percent\\w*|rate) decimal$"
      - "use decimals?(?: instead)?$"
  es:
    agrees: ["(?:pas|conv|cambi)\\w+ (?:porcentaje |tasa |<n> )?(?:a|en) decimal"]

out_of_a_hundred:
  when: ["any"]
  says: Percent means out of a hundred, so any percent can be written as a fraction with a hundred on the bottom.
  en:
    agrees:
      - "(?:percent\\w*|%) (?:always )?(?:means? )?(?:out of|over|per) (?:100|(?:one )?hundred)"
      - "(?:chang|turn|convert|writ|mak)\\w* (?:percent\\w*|\\d+%) (?:(?:in)?to |as )?fraction"
      - "put (?:percent\\w*|\\d+%) over 100"
    denies: ["(?:percent\\w*|%) (?:means? )?out of (?:10|ten|1000)"]
  es:
    agrees: ["(?:porcentaje|por ciento) (?:significa |siempre )?(?:de cada|sobre|de) (?:100|cien)"]

of_is_times:
  when: ["percent_part !before_increase !before_decrease !percent_whole"]
  says: To find a percent of an amount, write the percent as a decimal or a fraction and multiply the amount by it.
  en:
    about: ["<times> (?:\\S+ )?by (?:percent\\w*|decimal)"]
    agrees: ["of (?:means?|same as) (?:to )?<times>", "use fractions?(?: instead)?$"]
    denies: ["of (?:means?|same as) (?:to )?(?:<divide>|<add>|<take>)", "<divide> by percent\\w*$"]
  es:
    agrees: ["de significa <times>"]
    denies: ["de significa <divide>"]

take_the_decrease_off:
  when: ["percent_decrease !percents_in_turn"]
  says: Work out how much that percent of the starting amount is. Then take that much away from the starting amount.
  en:
    about: ["<take> (?:percent\\w*|\\d+%)", "<take> (?:off|away) \\d+%", "\\d+% (?:off )?(?:same as|means?) [$£€]\\d+"]
    agrees:
      - "(?:find|work out) (?:\\d+%|percent\\w*)(?: of <n>)?(?: first)? and <take>(?: away| off)?"
      - "^<take> (?:away )?(?:from|off) (?:original|full|starting)(?: price| amount)?"
      - "<take> (?:discount|saving|reduction|decrease)s?(?: off| away)?(?: from)?(?: original| full)?(?: price)?$"
      - "(?:discount|reduced(?: by)?|off|decreased?|sale|marked down) means? (?:to )?<take>"
      - "(?:find|work out) (?:discount|saving|reduction|decrease) first"
      - "^(?:percent\\w* )?decrease$"
    denies:
      - "<add> (?:discount|saving|reduction|decrease)"
      - "(?:discount|reduced(?: by)?|off|decreased?) means? (?:to )?<add>"
      - "^(?:percent\\w* )?increase$"
      - "^discount (?:final )?answer$"
  es:
    agrees: ["<take> (?:descuento|rebaja)$", "(?:descuento|rebaja) significa <take>"]
    denies: ["<add> (?:descuento|rebaja)"]

add_the_increase_on:
  when: ["percent_increase !percents_in_turn"]
  says: Work out how much that percent of the starting amount is. Then add that much to the starting amount.
  en:
    about: ["<add> (?:on )?(?:percent\\w*|\\d+%)", "\\d+% (?:same as|means?) [$£€]\\d+"]
    agrees:
      - "(?:find|work out) (?:\\d+%|percent\\w*)(?: of <n>)?(?: first)? and <add>"
      - "^<add> (?:back )?(?:on ?)?to (?:original|starting)(?: price| amount)?"
      - "<add> (?:on )?(?:sales )?(?:tip|tax|vat|increase|mark ?up|raise|rise)(?: back)?(?: on)?(?: (?:on)?to(?: original)?(?: price| bill| cost)?)?"
      - "(?:tip|tax|vat|mark ?up) (?:gets? )?(?:added|extra|go(?:es)? on top)"
      - "(?:increased?|tip|tax|vat|mark ?up|raise|rise) means? (?:to )?<add>"
      - "(?:find|work out) (?:tip|tax|vat|increase|mark ?up|raise) first"
      - "^(?:percent\\w* )?increase$"
      - "include (?:tip|tax|vat)"
    denies:
      - "<take> (?:sales )?(?:tip|tax|vat|increase|mark ?up)(?: off| away)?"
      - "(?:increased?|tip|tax|vat|mark ?up) means? (?:to )?<take>"
      - "^(?:percent\\w* )?decrease$"
      - "^(?:tip|tax|vat) (?:final )?answer$"
  es:
    agrees: ["<add> (?:propina|impuesto|iva|aumento)"]
    denies: ["<take> (?:propina|impuesto|iva|aumento)"]

only_the_percent_is_wanted:
  when:
    - "topic:percents percent_part !story !percent_increase !percent_decrease !percents_in_turn !percents_together !before_increase !before_decrease !percent_whole !percent_change !percent_rate !percent_error"
  says: The question asks only how much that percent is, so nothing gets added on or taken off afterwards.
  en:
    about: ["(?:find|work out|want|asking for) (?:sale|new|final|total) (?:price|cost)"]
    agrees: ["only (?:want |find |asking for )?(?:tip|tax|vat|discount)"]
    denies:
      - "(?:<add>|<take>) (?:tip|tax|vat|discount|commission)(?: back)?(?: on| off| away)?"
      - "(?:<add>|<take>) (?:on |off |away )?(?:to|from) (?:original|full|starting)(?: price| amount)?"
  es:
    denies: ["(?:<add>|<take>) (?:propina|impuesto|iva|descuento)"]

multiplier_going_up:
  when: ["percent_increase", "yearly_growth", "compound_balance", "compound_interest"]
  says: For an increase, the multiplier is more than one. Add the percent it goes up by each time to a hundred percent, and write that as a decimal.
  en:
    about: ["multipliers?", "<add> (?:<n> )?to 100%?"]
    agrees: ["multiplier <more> (?:than )?(?:1|one)", "use (?:decimal )?multipliers?$", "multiplier method"]
    denies: ["multiplier <less> (?:than )?(?:1|one)"]
  es:
    about: ["multiplicador"]
    agrees: ["us\\w+ multiplicador$"]

multiplier_going_down:
  when: ["percent_decrease", "yearly_decay"]
  says: For a decrease, the multiplier is less than one. Take the percent away from a hundred percent, and write what is left as a decimal.
  en:
    about: ["multipliers?", "<take> (?:<n> )?(?:away )?(?:from|off) 100%?"]
    agrees:
      - "multiplier <less> (?:than )?(?:1|one)"
      - "use (?:decimal )?multipliers?$"
      - "multiplier method"
      - "(?:find|work out) percent\\w* left"
    denies: ["multiplier <more> (?:than )?(?:1|one)"]
  es:
    about: ["multiplicador"]
    agrees: ["us\\w+ multiplicador$"]

change_over_the_original:
  when: ["percent_change"]
  says: Find how much it changed by. Divide that change by the amount it started at, which is the original, and write the result as a percent.
  en:
    about:
      - "(?:<divide> by|over|out of) (?:big|small)\\w+"
      - "^(?:difference|change|profit|loss) (?:final )?answer"
      - "(?:find|work out) (?:profit|loss|increase|decrease)"
      - "^difference$"
      - "^<n> (?:original|starting amount)"
    agrees:
      - "(?:(?:difference|change|profit|loss) )?(?:<divide> (?:\\S+ )?by|over|out of|percent\\w* of|compare (?:to|with)) (?:original|old|starting|start|cost|buying)(?: price| amount| value| number| one)?(?: <times> (?:by )?100)?$"
      - "(?:find|work out|get) (?:difference|change)(?! percent)"
      - "^(?:difference|change) first$"
      - "(?:original|old) (?:\\S+ )?(?:go(?:es)? )?on <bottom>"
      - "(?:difference|change|profit) (?:go(?:es)? )?on <top>"
      - "^percent\\w* change$"
    denies:
      - "(?:<divide> (?:\\S+ )?by|over|out of|percent\\w* of) (?:new|final|selling|sale|end)(?: price| amount| value| number| one)?$"
      - "new (?:\\S+ )?(?:go(?:es)? )?on <bottom>"
  es:
    agrees:
      - "<divide> (?:entre|por) (?:precio |valor |cantidad )?(?:original|inicial)"
      - "(?:busc|calcul|sac|hall)\\w+ (?:primero )?diferencia"
    denies: ["<divide> (?:entre|por) (?:precio |valor |cantidad )?(?:nuev[oa]|final)"]

error_over_the_actual:
  when: ["percent_error"]
  says: Percent error compares the size of the error with the actual amount, so divide the difference by the actual amount.
  en:
    agrees:
      - "(?:<divide> by|over|out of) (?:actual|real|true|exact|correct)(?: value| amount)?"
      - "(?:find|work out) difference"
    denies: ["(?:<divide> by|over|out of) (?:estimate|guess|prediction)"]
  es:
    agrees: ["<divide> (?:entre|por) (?:valor |cantidad )?real"]

percent_was_of_the_original:
  when: ["before_increase", "before_decrease"]
  says: The percent was taken of the original amount, which you do not know yet. The same percent of the new amount is a different size.
  en:
    about: ["(?:<add>|<take>) (?:on )?(?:percent\\w*|\\d+%)"]
    denies:
      - "(?:find |work out )?\\d+% of <n> and (?:<add>|<take>)(?: back)?(?: on| off| away)?"
      - "^(?:<add>|<take>) (?:percent\\w*|\\d+%) back(?: on| off)?(?: to <n>)?$"
      - "(?:percent\\w*|\\d+%) of (?:new|sale|final) (?:price|amount)"
  es:
    about: ["(?:<add>|<take>) \\d+ ?%"]
    denies: ["\\d+ ?% de <n> y (?:<add>|<take>)"]

back_to_the_original:
  when: ["before_increase", "before_decrease"]
  says: The original amount is the full hundred percent. Decide what percent of it the new amount is, then work back by finding one percent or dividing by the multiplier.
  en:
    about:
      - "multipliers?"
      - "^<n> (?:same as |equals? |= )?\\d+%$"
      - "(?:find|work out|get) 10(?:%| percent)"
      - "(?<=\\d)% of(?= <n>$)"
    agrees:
      - "(?:reverse|backwards?|inverse) percent\\w*"
      - "(?:work|go)\\w* backwards?"
      - "<divide> by multiplier"
      - "use multiplier$"
      - "(?:original|old)(?: price| amount)? 100(?:%| percent)"
      - "(?:find|work out|get) (?:1|one|100)(?:%| percent)(?! of)"
    denies:
      - "<times> by multiplier"
      - "(?:new|sale|final) (?:price|amount) 100(?:%| percent)"
      - "(?<=\\d )100(?:%| percent)$"
  es:
    agrees: ["porcentaje inverso", "(?:precio )?original 100 ?%", "hacia atras"]

start_is_known:
  when: ["percent_increase", "percent_decrease"]
  says: You are given the starting amount, and it is the full hundred percent. So you work forwards from it.
  en:
    agrees: ["(?:original|starting|full) (?:price|amount) 100(?:%| percent)"]
    denies: ["(?:reverse|backwards?|inverse) percent\\w*"]
  es:
    denies: ["porcentaje inverso"]

whole_is_missing:
  when: ["percent_whole !before_increase !before_decrease"]
  says: The amount you are given already matches that percent, so it is the part. You are looking for the whole, which is the full hundred percent.
  en:
    about: ["^<n> (?:part|whole|total)$"]
    agrees:
      - "(?:find\\w*|looking for|work\\w* out|want|asking for) (?:whole(?! number)|100(?:%| percent))"
      - "(?:work|go)\\w* backwards?"
      - "reverse percent\\w*"
      - "(?:find|work out|get) (?:1|10)(?:%| percent)(?! of)"
    denies: ["(?<=\\d)% of(?= <n>$)", "(?:finding|looking for) part"]
  es:
    about: ["^<n> (?:parte|total)$"]
    agrees: ["busc\\w+ (?:total|100 ?%)"]

part_over_whole:
  when: ["percent_rate", "percent_whole", "topic:percents percent_part"]
  says: The part over the whole equals the percent over a hundred. The whole is the amount that you take the percent of.
  en:
    about: ["^<n> (?:part|whole)$"]
    agrees:
      - "part (?:over|<divide> by|out of) (?:whole|total)"
      - "<divide> part by (?:whole|total)"
      - "^(?:use )?over of$"
      - "(?:use|set up|write|make) (?:percent )?proportion"
      - "cross multiply"
      - "(?:whole|total) (?:go(?:es)? )?on <bottom>"
      - "make (?:fraction )?out of 100"
    denies: ["(?:whole|total) (?:over|<divide> by) part", "<divide> (?:whole|total) by part"]
  es:
    agrees: ["regla de (?:tres|3)", "parte (?:entre|sobre) total"]

changes_in_turn:
  when: ["percents_in_turn"]
  says: The second percent is taken of the new amount, not the starting one. So do the changes one after the other.
  en:
    about: ["(?:discount|tax) (?:first|before|after)"]
    agrees:
      - "one (?:at time|after other|by one)"
      - "separately"
      - "(?:of|on|from|use) (?:new|sale|discounted|reduced) (?:price|amount)$"
    denies:
      - "(?:<add>|<take>|combine) (?:both |two |2 )?(?:percents|percentages|discounts)"
      - "cancel(?: each other)? out"
      - "back to (?:start|original|same)"
  es:
    denies: ["(?:<add>|<take>|junt\\w+) (?:dos )?(?:porcentajes|descuentos)"]
