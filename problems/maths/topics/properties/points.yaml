order_can_change:
  when:
    - "topic:whole_numbers whole_addition"
    - "topic:whole_numbers whole_multiplication"
    - "topic:decimals decimal_addition"
    - "topic:decimals decimal_multiplication"
    - "topic:integers signed_multiplication"
    - "topic:integers signed_addition"
    - "friendly_pair"
  says: You can add numbers in any order, and you can multiply them in any order. The answer stays the same.
  en:
    about: ["(?:big(?:ger|gest)?|larger) (?:number |one )?(?:go(?:es)? )?on top"]
    agrees:
      - "^(?:swap|switch)(?: numbers| order)?(?: a?round| over)?$|change order"
      - "(?:any|either) (?:order|way a?round)|other way a?round"
    denies:
      - "order matters?"
      - "matter (?:which|what) (?:way a?round|order|(?:one |number )?go(?:es)? (?:first|on top))"
  es:
    agrees: ["cambi\\w+ (?:de )?orden|cualquier orden"]
    denies: ["importa orden|orden importa"]

order_of_a_division:
  when:
    - "topic:whole_numbers whole_division"
    - "topic:whole_numbers division_with_remainder"
    - "topic:decimals decimal_division"
    - "topic:integers signed_division"
  says: Order matters when you divide. The amount being shared comes first, and swapping the numbers changes the answer.
  en:
    about: ["(?:big(?:ger|gest)?|larger) (?:number |one )?(?:always )?(?:go(?:es)? )?first"]
    agrees: ["order matters?|matter which (?:way a?round|order)"]
    denies: ["^(?:swap|switch)(?: numbers| order)?(?: a?round| over)?$", "(?:any|either) (?:order|way a?round)"]
  es:
    agrees: ["importa orden|orden importa"]

telling_properties_apart:
  when: ["name_the_property"]
  says: "Look at what changes from one side to the other: the order, the grouping, or a multiplication shared over a sum. Each has its own name."
  en:
    about:
      - "(?:look at|about|to with) (?:order|brackets|parentheses|grouping)"
      - "(?:order|brackets|parentheses|grouping) matters?"
  es:
    about: ["(?:miro|fijo en) (?:orden|parentesis)"]
