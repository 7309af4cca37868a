change_is_what_is_left:
  when: ["topic:money", "story decimal_subtraction"]
  says: "Change is the money you get back: what you hand over, take away the total cost."
  en:
    agrees: ["^change (?:means? )?(?:money )?(?:<take>|left(?: over)?|get back)$"]
    denies: ["^change means? <add>$"]
  es:
    agrees: ["cambio (?:significa )?(?:<take>|que sobra)"]

coins_by_worth:
  when: ["coins", "how_many_coins"]
  says: Go by what each coin is worth, and not just by how many coins there are. It is easiest to work in cents or pence, then change back.
  en:
    about: ["(?:count|<add>)(?: up)? coins"]
    agrees: ["(?:work|change|turn|convert|put) (?:all |everything )?(?:in ?to|to|in) (?:cents|pence|pennies)"]
  es:
    agrees: ["(?:pas|convi?ert|trabaj)\\w+ (?:todo )?(?:a|en) (?:centavos|centimos)"]

money_has_two_places:
  when:
    - "topic:money"
    - "story decimal_addition"
    - "story decimal_subtraction"
    - "story decimal_multiplication"
    - "story decimal_division"
  says: Money is written with two digits after the point, for the cents or pence. If you have just one, put a zero after it.
  en:
    about: ["\\d+\\.\\d (?:means?|same as) [£$]?\\d+ (?:pounds|dollars) (?:and )?\\d+ ?(?:p|c|pence|cents)?"]
    agrees:
      - "money (?:always )?(?:have |has )?(?:2|two) (?:decimal places|dp|digits after point)"
      - "(?:2|two) (?:decimal places|dp) for money|(?:zero|0) on end for money"
  es:
    agrees: ["dinero (?:lleva|tiene) (?:2|dos) decimales"]
