what_rational_means:
  when: ["topic:number_kinds"]
  says: A rational number can be written as a fraction of integers, and its decimal stops or repeats. An irrational decimal goes on forever without repeating.
  en:
    about: ["(?:go(?:es)? on|goes) forever|never ends?"]
    agrees:
      - "rational means? (?:write |written )?(?:as )?fraction"
      - "(?:all )?(?:repeating|recurring|terminating) decimals (?:always )?rational"
      - "(?:all )?(?:fractions|integers|whole numbers) (?:always )?rational"
      - "irrational means? never (?:ends|stops) (?:and never )?repeats"
    denies:
      - "(?:repeating|recurring|terminating|all) decimals (?:always )?irrational"
      - "irrational means? (?:negative|decimal|fraction)|(?:fractions|negatives) irrational"
  es:
    agrees: ["racional significa fraccion|decimales periodicos racionales"]

roots_can_be_rational:
  when: ["topic:number_kinds"]
  says: The square root of a whole number is rational just when that number is a perfect square, so check for that first.
  en:
    agrees: ["(?:check|see) if perfect square"]
    denies:
      - "(?:all|every) (?:square )?roots? (?:irrational|rational)"
      - "(?:square )?roots? always (?:irrational|rational)"
  es:
    denies: ["todas raices (?:cuadradas )?irracionales"]

what_integers_are:
  when: ["any"]
  says: Integers are the counting numbers, their negatives and zero. They have no fraction part.
  en:
    about:
      - "^integers? (?:same as |means? )?whole numbers?$"
      - "^(?:negatives?|decimals?|fractions?)(?: numbers?)? (?:count as )?integers?$"
      - "^integers? (?:have )?(?:decimals?|fractions?)$"
    agrees: ["^integers? (?:include )?negatives?(?: numbers)?$|^(?:0|zero) (?:count as )?integer$"]
  es:
    agrees: ["^(?:0|cero) (?:numero )?entero$"]
