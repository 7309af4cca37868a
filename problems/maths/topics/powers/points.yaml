a_power_repeats:
  when:
    - "power step:count_the_factors"
    - "several_operations mistake:power_as_product !mistake:negative_exponent !mistake:zero_exponent"
  says: The small raised number tells how many copies of the base to multiply together. You do not multiply by the small number itself.
  en:
    about: ["(?:little|small|tiny) (?:number|\\d)|by itself|^means? \\d+ (?:<times>|x) \\d+$"]
    agrees:
      - "<times> (?:\\d+ |number |base )?by itself$|\\d+ <times> itself$|repeated multiplication"
      - "(?:little|small) number (?:means? |tells? )?how many times"
      - "(?:little|small) number (?:called )?(?:exponent|power|index)|big number (?:called )?base"
    denies:
      - "<times> (?:\\d+ |base |big number )?(?:by|and) (?:power|exponent|index|(?:little|small) (?:number|one|\\d))"
      - "(?:base|big number) <times> (?:power|exponent|(?:little|small) number)"
  es:
    agrees: ["<times> por si mism[oa]$"]
    denies: ["<times> (?:base )?por exponente"]

squared_and_cubed:
  when: ["any"]
  says: Squared means a number times itself, which is not the same as doubling. Cubed means three copies of it multiplied together.
  en:
    agrees:
      - "^squar(?:ed|ing) (?:means? |same as )?(?:number )?<times> (?:by )?itself$"
      - "^squared (?:means? )?(?:to )?power of (?:2|two)$"
      - "^cubed (?:means? )?(?:(?:to )?power of (?:3|three)|<times> (?:by )?itself (?:3|three) times)$"
    denies:
      - "^squar(?:ed|ing) (?:means? |same (?:thing )?as )?(?:(?:<times>|x) ?(?:by )?(?:2|two)(?: <double>)?|<double>)$"
      - "^cub(?:ed|ing) (?:means? |same as )?(?:<times>|x) ?(?:by )?(?:3|three)$"
  es:
    denies: ["^al cuadrado (?:significa |mismo que )?(?:(?:<times> )?por (?:2|dos)|doble)$"]

negative_power:
  when: ["topic:powers mistake:negative_exponent"]
  says: A negative power means one over the positive power. It does not change the sign of the answer.
  en:
    agrees:
      - "(?:put )?(?:1|one) over(?! \\d+$)|reciprocal|^flip$"
      - "(?:negative|minus)(?: power| exponent)? (?:means?|makes?) (?:fraction|flip|<divide>)"
    denies:
      - "(?:negative|minus)(?: power| exponent| index| sign)? (?:makes?|means?|gives?) (?:answer |number )?(?:negative|minus)"
      - "ignore (?:minus|negative)(?: sign)?$"
  es:
    agrees: ["(?:1|uno) (?:sobre|entre|partido)$|reciproco|inverso"]
    denies: ["exponente negativo (?:da|hace) (?:resultado )?negativo"]

zero_power:
  when: ["topic:powers mistake:zero_exponent"]
  says: "A power of zero does not mean times zero. Count down through the powers: each step down divides by the base."
  en:
    denies:
      - "(?:anything )?(?:to )?power (?:of )?(?:0|zero) (?:always |means? |makes? |equals? )?(?:0|zero|nothing)"
      - "(?:same as|means?) <times> (?:by )?(?:0|zero)"
  es:
    denies: ["elevado a (?:0|cero) (?:da )?(?:0|cero)"]

minus_and_a_power:
  when: ["topic:powers step:count_the_factors", "negation mistake:power_as_product"]
  says: A minus sign is part of the base only when it is inside brackets with the number. Otherwise work out the power first and keep the minus in front.
  en:
    about:
      - "(?:square|cube|include) (?:minus|negative)"
      - "(?:minus|negative)(?: sign)? (?:gets? )?(?:squared|cubed|part of)"
      - "(?:brackets|parentheses) (?:matter|change|make (?:any )?difference)"
  es:
    about: ["parentesis importan?|importan? parentesis|elev\\w+ (?:signo|menos)"]

power_of_a_fraction:
  when: ["topic:powers mistake:power_on_one_factor mistake:upside_down"]
  says: A power of a fraction goes on both the top and the bottom.
  en:
    agrees: ["(?:square|cube|power (?:go(?:es)? )?(?:on|to)) (?:both(?: <top> and <bottom>)?|<top> and <bottom>|<bottom>)"]
    denies: ["only (?:square|cube) <top>|<bottom> stays?(?: same)?"]
  es:
    agrees: ["elev\\w+ (?:<top> y <bottom>|<bottom>|ambos)"]

fractional_power:
  when: ["topic:powers step:which_root"]
  says: In a fractional power, the bottom tells which root to take and the top is the power. Taking the root first keeps the numbers small.
  en:
    about: ["(?:means?|same as) (?:square|cube) root"]
    agrees: ["<bottom> (?:means? |tells? )?root|<top> (?:means? )?power|^(?:take )?root first", "^means? root$"]
    denies: ["<top> (?:means? |tells? )?root|<bottom> (?:means? )?power|<times> by (?:fraction|power)"]
  es:
    agrees: ["<bottom> (?:indica )?raiz"]
