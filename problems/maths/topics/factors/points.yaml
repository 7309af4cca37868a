one_is_not_prime:
  when: ["any"]
  says: "A prime has exactly two factors: one and itself. The number one has only a single factor, so it is not prime."
  en:
    agrees:
      - "^primes?(?: numbers?)? (?:means? )?(?:only )?(?:have |has )?(?:only |exactly )?(?:2|two) factors$"
      - "^primes?(?: numbers?)? ... only ... (?:1|one) and (?:itself|themselves)$"
    denies: ["^(?:1|one) (?:count as )?prime(?: number| factor)?$"]
  es:
    denies: ["^(?:1|uno) (?:numero )?primo$"]

odd_is_not_prime:
  when: ["topic:factors"]
  says: Two is the only even prime. An odd number may or may not be prime, so test whether a smaller prime goes into it.
  en:
    about: ["prime ... odd|prime odd"]
    agrees: ["^(?:2|two) (?:count as )?prime(?: number)?$"]
    denies:
      - "(?:all|every) odd(?: numbers?|s)? primes?|odd(?: numbers?)? (?:always|means?) prime"
      - "(?:all primes?(?: numbers)?|primes?(?: numbers)? (?:always|all)) odd"
  es:
    agrees: ["^(?:2|dos) (?:numero )?primo$"]
    denies: ["todos impares primos"]

factors_and_multiples:
  when: ["topic:factors"]
  says: Factors go into a number exactly. Multiples are the numbers in its times table.
  en:
    agrees:
      - "factors? (?:means? )?(?:numbers? |ones? )?(?:go(?:es)?|<divide>) into"
      - "multiples? (?:means? |same as )?(?:numbers |ones )?(?:in )?(?:<n> )?times ?tables?"
      - "divisible means? (?:no remainder|go(?:es)? in(?:to)?(?: exactly| evenly)?)"
    denies:
      - "multiples? (?:means? )?(?:numbers? |ones? )?(?:go(?:es)?|<divide>) into"
      - "factors? (?:means? |same as )?(?:numbers |ones )?(?:in )?times ?tables?"
      - "factors? (?:same (?:thing )?as multiples?|and multiples? same(?: thing)?)"
      - "multiples? same (?:thing )?as factors?"
  es:
    agrees: ["multiplos (?:de )?tabla(?: de multiplicar)?"]
    denies: ["(?:divisor|factor)(?:es)? mismo que multiplos?"]

factor_pairs:
  when: ["all_factors"]
  says: Find factors in pairs that multiply to make the number. The number itself counts, and so does its partner, but list no factor twice.
  en:
    agrees:
      - "(?:include|count|put|list|write) (?:1|one|(?:number )?itself)(?: and (?:number )?itself)?$"
      - "^(?:1|one|(?:number )?itself)(?: and (?:number )?itself)? (?:count|factor)(?: as factor)?"
      - "start (?:with|at|from) (?:1|one)|(?:factor |in )pairs|factor rainbow"
    denies: ["(?:write|put|list|count) (?:\\S+ )?twice|^(?:0|zero) factor"]
  es:
    agrees: ["(?:incluyo|cuenta|pongo) (?:1|uno|mismo numero)$|parejas"]

first_multiple:
  when: ["first_multiples"]
  says: A list of multiples starts with the number itself, and you add that number each time.
  en:
    about: ["start (?:with|at|from)|(?:zero|0) count"]
    agrees:
      - "(?:include|start (?:with|at|from)) (?:number )?itself|(?:number )?itself count"
      - "skip count\\w*|^(?:use )?times ?tables?$"
  es:
    about: ["empiezo (?:por|con|en)"]

factor_tree:
  when: ["prime_factorization"]
  says: A factor tree can start with any factor pair that does not use one. Keep splitting until every branch ends in a prime, then multiply them all, repeats included.
  en:
    agrees:
      - "(?:factor )?tree|ladder|keep (?:going|splitting)(?: until (?:theyre )?(?:all )?primes?)?"
      - "stop (?:at|when) (?:get (?:to )?)?(?:theyre )?(?:all )?primes?"
      - "start with any(?: pair| factors?)?|same (?:number|prime) (?:twice|more than once)"
      - "product means? <times>|^all primes?$"
    denies: ["matter which (?:\\w+ )?(?:\\w+ )?start(?: with)?|include (?:1|one)|<add> primes"]
  es:
    agrees: ["arbol(?: de factores)?"]

by_prime_factors:
  when:
    - "greatest_common_factor"
    - "greatest_common_factor_story"
    - "least_common_multiple"
    - "least_common_multiple_story"
  says: Prime factors work here. Split each number into primes, then see which primes they share and which they do not.
  en:
    agrees: ["(?:factor )?trees?|venn(?: diagram)?|prime factor\\w*|ladder|cake method"]
  es:
    agrees: ["arbol(?: de factores)?|factores primos"]

wants_a_common_factor:
  when: ["greatest_common_factor", "greatest_common_factor_story"]
  says: "You want the biggest number that goes into each of them: the greatest, or highest, common factor. List the factors of each and compare."
  en:
    about: ["(?:go(?:es)?|<divide>) into both"]
    agrees:
      - "(?:hcf|gcf|gcd) (?:same (?:thing )?as|and) (?:hcf|gcf|gcd)(?: same)?"
      - "^(?:(?:find(?:ing)?|use|get|make|work out|look for) )?(?:hcf|gcf|gcd|(?:(?:highest|greatest|biggest) )?common factors?)(?: of \\d+ and \\d+)?(?!.*\\d)"
      - "(?:list|write|find)(?: out| down| all)* factors|^factors?$"
      - "(?:biggest|highest|largest) (?:number |one |factor )?(?:go(?:es)? into both|in both(?: lists)?|in common)"
    denies:
      - "^(?:(?:find(?:ing)?|use|get|make|work out|look for) )?(?:lcm|(?:(?:lowest|least|smallest) )?common multiples?)(?!.*\\d)"
      - "(?:list|write|find)(?: out| down| all)* multiples|^multiples?$"
  es:
    agrees: ["(?<!\\d )(?:mcd|maximo comun divisor)(?!.*\\d)|(?:escribo|busco|lista de) divisores"]
    denies: ["mcm|minimo comun multiplo"]

wants_a_common_multiple:
  when: ["least_common_multiple", "least_common_multiple_story"]
  says: "You want the first number that is in the times table of each: the least, or lowest, common multiple. List the multiples of each until they meet."
  en:
    agrees:
      - "^(?:(?:find(?:ing)?|use|get|make|work out|look for) )?(?:lcm|(?:(?:lowest|least|smallest) )?common multiples?)(?: of \\d+ and \\d+)?(?!.*\\d)"
      - "(?:list|write|find)(?: out| down| all| both)* (?:multiples|(?:<n> (?:and <n> )?)?times ?tables?)"
      - "^multiples?$"
      - "(?:first|smallest|lowest) (?:number |one )?(?:in both(?: lists| times tables)?|both go into)"
      - "count (?:up )?in \\d+s and \\d+s"
    denies:
      - "^(?:(?:find(?:ing)?|use|get|make|work out|look for) )?(?:hcf|gcf|gcd|(?:(?:highest|greatest|biggest) )?common factors?)(?!.*\\d)"
      - "(?:list|write)(?: out| down| all)* factors|^factors?$"
  es:
    agrees: ["(?<!\\d )(?:mcm|minimo comun multiplo)(?!.*\\d)|(?:escribo|busco|lista de) multiplos"]
    denies: ["mcd|maximo comun divisor"]

multiplying_for_a_multiple:
  when: ["least_common_multiple", "least_common_multiple_story"]
  says: Multiplying the numbers always gives a common multiple, but it may not be the smallest one. Check by listing multiples.
  en:
    about: ["^<times>(?: both| (?:two )?numbers)?(?: together)?$"]
  es:
    about: ["^<times>(?: numeros)?$"]

divisibility_tests:
  when: ["divisible", "prime"]
  says: Adding the digits tests whether three or nine goes in. The last digit tests for two, five and ten.
  en:
    about: ["<add> (?:up )?digits|last (?:digit|number)|digit sum|divisibility (?:rules?|tests?)"]
  es:
    about: ["<add> (?:cifras|digitos)|ultim[oa] (?:cifra|digito)"]
