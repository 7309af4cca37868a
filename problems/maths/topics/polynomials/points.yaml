every_term_times_every_term:
  when: ["mistake:multiplied_matching_terms"]
  says: Multiply each term of the first part by each term of the second, then collect like terms. FOIL or a grid helps you keep track of the products.
  en:
    agrees:
      - "^(?:<harmless> )*(?:foil|grid|box|area model|smiley face|claw)(?: <harmless>)*$"
      - "^<times> (?:everything|each term|every term) by (?:everything|each term|every term)$"
    denies: ["^(?:only )?<times> (?:firsts?(?: ones| terms)? and lasts?(?: ones| terms)?|xs and numbers)$"]
  es:
    agrees: ["^(?:<harmless> )*(?:tabla|distributiva)$", "^<times> (?:todo por todo|cada termino)$"]

a_letter_times_itself:
  when: ["topic:polynomials", "topic:expressions", "topic:factoring", "topic:quadratics", "topic:exponent_laws"]
  says: A letter times itself is that letter squared. Adding it to itself is what doubles it.
  en:
    agrees:
      - "^(?P<A>[a-z]) ?(?:<times>|x)(?: by)? ?(?P=A) (?:means? |same as |equals? |makes? )?(?P=A)(?: squared|\\^?2|²)$"
      - "^(?P<B>[a-z])(?: squared|\\^?2|²) (?:means? |same as |equals? |makes? )?(?P=B) (?:<times>|x)(?: by)? (?P=B)$"
      - "^(?P<E>[a-z]) ?<add> ?(?P=E) (?:means? |same as |equals? |makes? )?2(?P=E)$"
    denies:
      - "^(?P<C>[a-z]) ?(?:<times>|x)(?: by)? ?(?P=C) (?:means? |same as |equals? |makes? )?2(?P=C)$"
      - "^(?P<D>[a-z])(?: squared|\\^?2|²) (?:means? |same as |equals? |makes? )?2(?P=D)$"
      - "^2(?P<F>[a-z]) (?:means? |same as |equals? |makes? )?(?P=F)(?: squared|\\^?2|²)$"
  es:
    agrees: ["^(?P<A>[a-z]) por (?P=A) (?:da )?(?P=A)(?: al cuadrado|\\^?2|²)$"]
    denies: ["^(?P<B>[a-z]) por (?P=B) (?:da )?2(?P=B)$"]

a_sum_squared:
  when: ["topic:polynomials mistake:power_over_a_sum"]
  says: A power on a sum means the whole sum is multiplied by itself. Write it out that way and expand, or you will miss the middle.
  en:
    about: ["write (?:(?:brackets?|parenthes[ie]s) )?(?:out )?twice"]
    agrees:
      - "^(?:<harmless> )*(?:foil|grid|box)(?: <harmless>)*$"
      - "^(?:<times> )?(?:(?:brackets?|parenthes[ie]s) )?(?:<times> )?by itself$"
      - "^middle term$"
    denies:
      - "^square (?:both|each)(?: of| terms?| parts?| one| numbers?| things?)?(?: separately)?$"
      - "^square [a-z] and(?: square)? <n>$"
  es:
    denies: ["^elev\\w+ (?:cada termino|dos) al cuadrado$"]
