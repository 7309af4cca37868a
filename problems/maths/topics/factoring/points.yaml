factoring_undoes_expanding:
  when: ["topic:factoring factor_expression"]
  says: "Factoring is the opposite of expanding: you write the expression as things multiplied together. Multiply them out again to check."
  en:
    agrees:
      - "^(?:factor\\w* )?(?:means? )?(?:put\\w* )?(?:back )?(?:in |into )?(?:brackets?|parenthes[ie]s)(?: back)?(?: in)?$"
      - "(?:opposite|reverse) of (?:expand|distribut)\\w*"
      - "check by (?:expanding|multiplying(?: out)?)"
      - "(?:expand|<times> out)(?: again)? to check"
    denies: ["^(?:factor\\w* )?(?:means?|same as) (?:expand\\w*|<times> out|get rid of (?:brackets?|parenthes[ie]s))$"]
  es:
    agrees: ["contrario de desarrollar", "^(?:<harmless> )*(?:entre )?parentesis$"]

the_greatest_factor_comes_out:
  when: ["topic:factoring step:common_factor_of_terms"]
  says: Take out the greatest factor that goes into every term, with any letter that is in all of them. Divide each term by it to see what stays inside.
  en:
    about:
      - "(?:bigger|larger|higher) (?:number|factor|one)|(?:fully|completely) means?"
      - "(?:take|pull|factor) (?:out [a-z]|[a-z] out)"
      - "[a-z] (?:go|come)s? out(?:side)?"
    agrees:
      - "^(?:<harmless> )*(?:(?:take|pull|factor) out )?(?:hcf|gcf|gcd|(?:(?:highest|greatest|biggest) )?common factor|(?:biggest|highest|largest) (?:number|factor)(?: go(?:es)? into both)?)(?: outside)?(?: <harmless>)*$"
      - "^(?:number )?go(?:es)? into (?:both|all)(?: terms| numbers)?$"
    denies: ["^(?:<harmless> )*(?:lcm|(?:lowest|least) common multiple)(?: <harmless>)*$"]
  es:
    agrees: ["^(?:<harmless> )*(?:sac\\w+ )?(?:factor comun|mcd)(?: <harmless>)*$"]
    denies: ["^(?:<harmless> )*mcm$"]

the_pair_of_numbers:
  when:
    - "step:factor_pair step:write_factors !step:write_all_factors !step:factor_a_pair_of_terms !step:common_factor_of_terms !step:standard_form"
  says: When the squared term has no number in front, find two numbers that multiply to the plain number and add to the number in the middle term. Their signs count.
  en:
    about: ["(?:numbers|^)(?: which)? ?(?:<times>|<add>)(?: up)? to (?:make |get )?<n>", "<times> to ... and <add>"]
    agrees:
      - "(?:<times> to (?:make |get )?(?:last|end|constant|c)|<add>(?: up)? to (?:make |get )?(?:middle|b))(?: number| one| term)?$"
      - "^(?:<harmless> )*(?:(?:two|2|double) (?:brackets?|parenthes[ie]s)|factor pairs|diamond)(?: <harmless>)*$"
    denies:
      - "^(?:<add>(?: up)? to (?:make |get )?(?:last|end|constant)|<times> to (?:make |get )?middle)(?: number| one| term)?$"
  es:
    about: ["(?:dos|2) numeros que"]

split_the_middle_term:
  when: ["step:factor_pair step:factor_a_pair_of_terms"]
  says: Multiply the first and last numbers, and find a pair with that product that adds to the middle number. Use the pair to split the middle term, then factor in pairs.
  en:
    about: ["(?:<times>|<add>)(?: up)? to (?:make |get )?(?:<n>|last|middle)"]
    agrees:
      - "^(?:<harmless> )*(?:ac|split middle(?: term)?|(?:factor )?(?:by )?grouping|box|(?:two|2|double) (?:brackets?|parenthes[ie]s))(?: <harmless>)*$"
      - "^<times> (?:first and last(?: numbers?)?|(?:and|by) c)$"
  es:
    agrees: ["^(?:<harmless> )*(?:(?:separ|descompon)\\w+ termino del medio|agrupacion)(?: <harmless>)*$"]

difference_of_two_squares:
  when: ["step:two_squares"]
  says: One square minus another factors into the sum of their square roots times the difference of those roots.
  en:
    agrees:
      - "difference of (?:two |2 )?(?:perfect )?squares"
      - "^(?:<harmless> )*dots(?: <harmless>)*$"
      - "^(?:one )?(?:plus|positive) and (?:one )?(?:minus|negative)$"
      - "^signs (?:different|opposite)$"
    denies:
      - "^(?:both (?:(?:brackets?|parenthes[ie]s) |signs )?(?:same|minus|plus)|(?:(?:brackets?|parenthes[ie]s)|signs) (?:both )?same)$"
  es:
    agrees: ["diferencia de cuadrados"]
