brackets_first:
  when: ["several_operations step:which_first=brackets"]
  says: Work out what is inside parentheses before you use it with anything outside them.
  en:
    about:
      - "(?:brackets?|parenthes[ei]s) (?:matter|before|after|first)"
      - "(?:before|after) (?:brackets?|parenthes[ei]s)"
    agrees:
      - "(?:start|begin) (?:with|in|inside) (?:brackets?|parenthes[ei]s)"
      - "^(?:work out |solve )?(?:bit in |stuff in |inside )?(?:brackets?|parenthes[ei]s) (?:always )?(?:comes? |go )?first"
    denies: ["ignore (?:brackets?|parenthes[ei]s)|(?:brackets?|parenthes[ei]s) last"]
  es:
    agrees: ["(?:empiezo por|primero) parentesis|parentesis (?:va |van )?primero"]

the_order:
  when: ["topic:order_of_operations several_operations"]
  says: Parentheses come first, then powers, then multiplying and dividing, then adding and subtracting.
  en:
    about:
      - "(?:<add>|<take>|powers?|exponents?|indices|squared?) (?:comes? |go )?(?:before|after)"
      - "(?:<times>|<divide>) (?:comes? |go )?after|order matter|in order|left to right"
    agrees:
      - "b[io]dmas|pemdas|bedmas|gemdas|order of operations"
      - "(?:<times>|<divide>) (?:always )?(?:comes? |go )?before (?:<add>|<take>)(?=$)"
      - "(?:powers?|exponents?|indices) (?:comes? |go )?before (?:<times>|<divide>|<add>|<take>)"
  es:
    agrees: ["jerarquia(?: de operaciones)?|orden de operaciones", "<times> (?:va )?antes (?:que|de) (?:<add>|<take>)"]

not_left_to_right:
  when: ["topic:order_of_operations mistake:left_to_right"]
  says: Going straight from left to right does not work here. Powers, multiplying and dividing come before adding and subtracting.
  en:
    denies: ["(?:from )?left to right|in order(?: (?:theyre )?written)?$"]
  es:
    denies: ["de izquierda a derecha"]

left_to_right_here:
  when: ["topic:order_of_operations mistake:operations_in_strict_order !mistake:left_to_right !step:which_first=brackets !step:which_first=power !step:which_first=root"]
  says: Here you work from left to right. Multiplying does not outrank dividing, and adding does not outrank subtracting.
  en:
    agrees: ["(?:from )?left to right|in order(?: (?:theyre )?written)?$"]
  es:
    agrees: ["de izquierda a derecha"]

equal_ranks:
  when: ["topic:order_of_operations several_operations"]
  says: Multiplying and dividing rank equally, so do whichever comes first from the left. Adding and subtracting rank equally too.
  en:
    about:
      - "<times> (?:comes? |go )?before <divide>|<divide> (?:comes? |go )?before <times>"
      - "<add> (?:comes? |go )?before <take>|<take> (?:comes? |go )?before <add>"
    agrees: ["(?:<times> and <divide>|<add> and <take>) (?:equal|same(?: level| rank)?)"]
    denies:
      - "(?:always <times>|<times> always) (?:comes? |go )?before <divide>"
      - "(?:always <divide>|<divide> always) (?:comes? |go )?before <times>"
      - "(?:always <add>|<add> always) (?:comes? |go )?before <take>"
  es:
    denies: ["<times> (?:siempre va|va siempre|siempre) antes (?:que|de) <divide>"]

powers_first:
  when: ["several_operations step:which_first=power !step:which_first=brackets"]
  says: Work out a power before you multiply, divide, add or subtract with it. It belongs only to what it is written on.
  en:
    agrees:
      - "(?:start|begin) with (?:powers?|exponents?|indices|index|squared?)"
      - "^(?:work out )?(?:powers?|exponents?|indices|index|squared) (?:comes? |go )?first"
    denies: ["(?:powers?|exponents?|indices) last"]
  es:
    agrees: ["(?:empiezo por|primero) potencias?|potencias? (?:va |van )?primero"]
