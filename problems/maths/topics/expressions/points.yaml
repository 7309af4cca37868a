only_like_terms_combine:
  when: ["topic:expressions simplify_expression", "polynomial_arithmetic step:collect", "linear step:collect"]
  says: You can add or subtract only like terms, which have just the same letters and powers. Combine the numbers in front, and keep the letter part as it is.
  en:
    about:
      - "(?:put|<add>|group|collect|combine) (?:all )?[a-z]s together"
      - "like terms"
      - "(?:<add>|combine|put) \\d*[a-z]2? (?:and|to|with) \\d*[a-z]2?"
    agrees:
      - "^\\d*(?P<M>[a-z]) and -?\\d*(?P=M) like terms$"
      - "^(?:<harmless> )*(?:collect|combin|group|add)\\w* (?:like terms|terms|same letters)(?: <harmless>)*$"
      - "^(?:<harmless> )*like terms$"
      - "^(?:put|<add>|group|collect|combine) (?:all )?same letters together$"
    denies:
      - "(?:<add>|combine|put) (?:different letters|unlike terms)"
      - "(?:<add>|combine|put) (?:[a-z]s|letters) (?:and|to|with) numbers"
      - "(?:<add>|combine|put) (?:xs (?:and|to|with) ys|as (?:and|to|with) bs)"
      - "^(?:<add>|combine|put) \\d*(?P<L>[a-z]) (?:and|to|with) (?:\\d+|\\d*(?!(?P=L))[a-z])(?: together)?(?: first)?$"
      - "^\\d*(?P<K>[a-z]) and \\d*(?P=K)(?: squared|\\^?2|²) like terms"
      - "^\\d*(?P<J>[a-z])(?: squared|\\^?2|²) and \\d*(?P=J) like terms"
  es:
    about: ["terminos semejantes"]
    agrees: ["^(?:<harmless> )*(?:junt|agrup|sum|combin)\\w+ terminos semejantes(?: <harmless>)*$"]
    denies: ["(?:junt|sum)\\w+ letras (?:distintas|diferentes)"]

adding_never_joins_letters:
  when:
    - "simplify_expression step:collect !step:multiply_terms !step:multiply_letters !step:open_parentheses"
    - "polynomial_arithmetic step:collect !step:multiply_terms !step:multiply_letters !step:open_parentheses"
    - "polynomial_arithmetic step:write_like_terms"
  says: Adding or subtracting terms never makes a new letter part or a new power. Terms that are not alike stay apart.
  en:
    about: ["together (?:and|to) (?:make|get) \\d+[a-z]{2}"]
    agrees: ["^(?:powers?|exponents?|indices|index|(?:little|small) numbers?) stay(?: same)?$"]
    denies:
      - "^(?:<add> (?:powers?|exponents?|indices|index|(?:little|small) numbers?)|(?:powers?|exponents?|indices|index|(?:little|small) numbers?) change)$"
      - "^\\d*(?P<L>[a-z]) ?<add> ?\\d*(?P=L) (?:means? |same as |equals? |makes? )?\\d*(?P=L)(?: squared|\\^?2|²)$"
  es:
    denies: ["^<add> (?:exponentes|potencias)$"]

a_letter_alone_is_one_of_it:
  when:
    - "topic:expressions"
    - "topic:polynomials"
    - "topic:equations"
    - "topic:systems"
    - "topic:factoring"
    - "topic:quadratics"
    - "topic:lines"
  says: A letter with no number in front means one of that letter. The one just isn't written.
  en:
    agrees:
      - "^(?P<L>[a-z]) (?:(?:on own|by itself|by self|alone) )?(?:counts? as |means? |same as )?1(?P=L)$"
      - "^(?:on own|by itself|by self|alone) (?:counts? as |means? |same as )?1a$"
      - "(?:invisible|hidden) (?:1|one)(?: in front)?"
      - "^(?:1|one) in front of [a-z]$"
      - "^[a-z] (?:on own|by itself|by self|alone) (?:counts? as|means?) (?:1|one)$"
    denies: ["^[a-z] (?:on own|by itself|by self|alone) (?:counts? as |means? )?(?:0[a-z]?|zero|nothing)$"]
  es:
    agrees: ["^(?P<L>[a-z]) (?:sola )?(?:mismo que |cuenta como |significa )?1(?P=L)$"]

side_by_side_means_multiply:
  when:
    - "topic:expressions"
    - "topic:equations"
    - "topic:formulas"
    - "topic:functions"
    - "topic:polynomials"
    - "topic:systems"
  says: A number written right next to a letter multiplies it. So do two letters written side by side.
  en:
    about: ["^\\d+[a-z] means? (?:\\d\\d+|\\d+ (?:<times>|x)(?: by)? <n>)$"]
    agrees:
      - "^(?P<N>\\d+)(?P<L>[a-z]) (?:means? |same as |equals? |makes? )?(?:(?P=N) (?:(?:<times>|x)(?: by)?|lots of)(?: (?P=L))?|(?P=L) (?:<times>|x)(?: by)? (?P=N)|<times>)$"
      - "next to (?:each other|letter) (?:means? )?<times>$"
      - "^(?P<A>[a-z])(?P<B>[a-z]) (?:means? |same as |equals? |makes? )?(?P=A) (?:<times>|x)(?: by)? (?P=B)$"
    denies:
      - "^\\d+[a-z] (?:means? |same as |equals? |makes? )?\\d+ ?<add> ?[a-z]$"
      - "^\\d+[a-z] means? <add>$"
      - "(?:put|stick|write) (?:<n>|number) next to (?:<n>|number)$"
  es:
    agrees: ["^(?P<N>\\d+)(?P<L>[a-z]) (?:significa )?(?P=N) por (?P=L)$"]

multiply_everything_inside:
  when:
    - "mistake:partial_distribution simplify_expression bare"
    - "mistake:partial_distribution topic:polynomials"
    - "mistake:partial_distribution linear bare"
  says: To expand, multiply every term inside by the term just outside, and not only the first one.
  en:
    about: ["^<times> (?:<n> by <n>|by <n>) (?:too|as ?well)$"]
    agrees:
      - "^(?:<harmless> )*(?:distributive (?:property|law)|grid|claw)$"
      - "^(?:(?:<times>|distribute)(?: <n>)?(?: by| to)?|<n> (?:<times>|go with|go to)) (?:everything|every term|each term|both(?: terms| numbers| things| parts| of)?|all(?: of| terms)?|second (?:one|number|term|part))(?: (?:inside|in)(?: (?:brackets?|parenthes[ie]s))?)?(?: too| as ?well)?$"
      - "^(?:expand|distribute) means? <times>(?: out)?$"
    denies: ["^(?:only )?<times>(?: by)? first (?:one|number|term|part)(?: only)?$", "^expand means? <add>$"]
  es:
    agrees: ["^<times> (?:por )?(?:todo|dos|ambos|cada termino)(?: terminos)?(?: de dentro)?$"]

a_minus_outside:
  when: ["mistake:sign_not_distributed"]
  says: A minus just outside changes the sign of every term inside when you multiply out.
  en:
    about:
      - "(?:minus|negative)(?: sign)? (?:outside|in front of (?:brackets?|parenthes[ie]s))"
      - "(?:flip|switch|swap|reverse|change|turn)\\w* (?:all |both )?signs"
    agrees:
      - "^(?:minus|negative)(?: sign)? (?:go|goes|appl(?:y|ies)) (?:to|with|on) (?:both|everything|all)(?: terms| of)?(?: inside| in (?:brackets?|parenthes[ie]s))?$"
      - "^distribute (?:minus|negative)(?: sign)?$"
      - "(?:flip|switch|swap|reverse|change|turn)\\w* (?:all |both )?signs (?:inside|in second (?:brackets?|parenthes[ie]s))$"
  es:
    agrees: ["menos (?:cambia|afecta a) (?:todos? )?(?:signos|terminos)"]

the_sign_goes_with_the_term:
  when:
    - "simplify_expression step:collect"
    - "polynomial_arithmetic step:collect"
    - "coefficient"
    - "leading_coefficient"
    - "constant_term"
  says: A plus or minus sign belongs to the term just after it, and moves with that term.
  en:
    about: ["(?:minus|sign|negative) (?:go|goes|stay|belong)s? (?:with|to)"]
    agrees:
      - "(?:minus|sign|negative)(?: sign)? (?:go|goes|stay|belong)s? (?:with|to) (?:number|term|one) after"
      - "^(?:minus |negative )?sign (?:move|go|stay)s? with(?: term)?$"
    denies: ["(?:minus|sign|negative)(?: sign)? (?:go|goes|stay|belong)s? (?:with|to) (?:number|term|one) before"]
  es:
    about: ["(?:signo|menos) va con"]

nothing_to_solve:
  when:
    - "topic:expressions simplify_expression"
    - "topic:polynomials polynomial_arithmetic"
    - "topic:factoring factor_expression"
    - "topic:exponent_laws exponent_laws mistake:power_of_the_product !mistake:sign_of_result"
  says: There is no equation to solve here, so you don't find a value for the letter. You only write the expression in another way.
  en:
    denies:
      - "^(?:solve(?: for [a-z])?|(?:find|work|figure|know)(?: out)? (?:what |value of )?(?:[a-z]|letters?)(?: equals?)?)$"
  es:
    denies: ["^(?:hall|encontr|encuentr|calcul|despej)\\w+ (?:valor de )?[a-z]$"]

put_the_number_in:
  when: ["topic:expressions substitution", "use_formula"]
  says: Put each given number in place of its letter, then work it out in the usual order.
  en:
    about: ["(?:replace|swap|substitute|plug in|sub in) (?:[a-z]|<n>)"]
    agrees:
      - "^(?:<harmless> )*(?:substitute|sub|plug)(?: in| numbers?)*$"
      - "^(?:replace|swap) letters?(?: (?:with|for) numbers?)?$"
      - "^put numbers? in(?: for letters?)?$"
  es:
    agrees: ["^(?:<harmless> )*(?:sustitu|reemplaz)\\w+(?: letra| [a-z])?$"]

the_power_before_the_number_in_front:
  when: ["topic:expressions substitution mistake:power_of_the_product step:which_first=power"]
  says: A power belongs only to what it is written on. Work out the power first, then multiply by the number in front.
  en:
    about: ["^square (?:<n> (?:too|as ?well)|whole thing|everything|both|only [a-z]|[a-z])$"]
    agrees:
      - "^(?:square|cube|(?:powers?|exponents?|indices|index|(?:little|small) numbers?)|squared)(?: [a-z])? first$"
  es:
    agrees: ["^(?:<square>|potencia) primero$"]
