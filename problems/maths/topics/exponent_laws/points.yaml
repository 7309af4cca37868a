multiplying_adds_the_powers:
  when: ["topic:exponent_laws step:law_product !step:law_quotient !step:law_power"]
  says: When you multiply powers of the same base, add the exponents. They count how many times the base is a factor.
  en:
    agrees:
      - "^<add>(?: up)? (?:powers?|exponents?|indices|index|(?:little|small) numbers?)(?: together| up)?(?: when <times>)?$"
      - "^(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:get )?<add>$"
    denies:
      - "^(?:<times>|<take>|<divide>) (?:powers?|exponents?|indices|index|(?:little|small) numbers?)(?: together| too| as ?well)?$"
      - "^(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:get )?<times>$"
  es:
    agrees: ["^<add> (?:exponentes|potencias)$"]
    denies: ["^(?:<times>|<take>|<divide>) (?:exponentes|potencias)$"]

dividing_subtracts_the_powers:
  when: ["topic:exponent_laws step:law_quotient !step:law_product !step:law_power"]
  says: When you divide powers of the same base, subtract the exponent you are dividing by from the other one. The matching factors cancel.
  en:
    agrees:
      - "^<take> (?:powers?|exponents?|indices|index|(?:little|small) numbers?)(?: away)?(?: when <divide>)?$"
      - "^(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:get )?<take>$"
      - "^<top> <take> <bottom>$"
    denies:
      - "^(?:<times>|<add>|<divide>) (?:powers?|exponents?|indices|index|(?:little|small) numbers?)(?: together| too| as ?well)?$"
      - "^(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:get )?<divide>$"
      - "^<bottom> <take> <top>$"
  es:
    agrees: ["^<take> (?:exponentes|potencias)$"]
    denies: ["^(?:<times>|<add>|<divide>) (?:exponentes|potencias)$"]

a_power_of_a_power:
  when: ["topic:exponent_laws step:law_power !step:law_product !step:law_quotient"]
  says: For a power of a power, multiply the exponents. The outside one says how many copies of the inside are multiplied.
  en:
    agrees:
      - "^<times> (?:powers?|exponents?|indices|index|(?:little|small) numbers?)(?: together)?$"
      - "^(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:get )?<times>$"
    denies:
      - "^(?:<add>|<take>|<divide>) (?:powers?|exponents?|indices|index|(?:little|small) numbers?)(?: together| up)?$"
  es:
    agrees: ["^<times> (?:exponentes|potencias)$"]
    denies: ["^(?:<add>|<take>|<divide>) (?:exponentes|potencias)$"]

one_law_at_a_time:
  when:
    - "step:law_product step:law_quotient"
    - "step:law_product step:law_power"
    - "step:law_quotient step:law_power"
    - "scientific_calculation"
  says: With the same base, add the exponents when you multiply and subtract them when you divide. Multiply them only for a power of a power.
  en:
    about: ["(?:<add>|<take>|<times>|<divide>) (?:powers?|exponents?|indices|index|(?:little|small) numbers?)"]
    agrees:
      - "^(?:<add> (?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:when|if) <times>|<take> (?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:when|if) <divide>)$"
  es:
    about: ["(?:<add>|<take>|<times>|<divide>) (?:exponentes|potencias)"]

the_base_stays:
  when: ["topic:exponent_laws step:law_product", "topic:exponent_laws step:law_quotient"]
  says: When you combine powers of the same base, the base stays as it is. Any numbers in front are multiplied or divided in the ordinary way.
  en:
    about:
      - "^<n> stays?(?: same)?$"
      - "(?:<add>|<take>|<times>|<divide>) (?:big numbers|numbers in front|front numbers|coefficients)"
      - "<n> in front"
    agrees: ["^(?:base stays?|keep base)(?: same)?$"]
    denies: ["^(?:<times>|<add>|<divide>) bases(?: together| too| as ?well)?$", "^base change$"]
  es:
    agrees: ["^(?:base (?:queda|mantiene)(?: igual)?|(?:dejo|mantengo) (?:misma )?base)$"]
    denies: ["^<times> bases$"]

the_power_reaches_every_factor:
  when: ["topic:exponent_laws mistake:power_on_one_factor"]
  says: The outside power applies to every factor inside, so a number in there is raised to that power too.
  en:
    about:
      - "^(?:square|cube|raise) <n>"
      - "(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:go|goes|apply) (?:on|to) <n>"
      - "^<n> (?:get|stay)\\w*"
    agrees:
      - "(?:powers?|exponents?|indices|index|(?:little|small) numbers?) (?:go|goes|apply) (?:on|to) (?:everything|both|number)(?: inside| in (?:brackets?|parenthes[ie]s))?(?: too| as ?well)?$"
    denies:
      - "(?:powers?|exponents?|indices|index|(?:little|small) numbers?) only (?:go|goes|apply) (?:on|to) (?:[a-z]|letter)$"
  es:
    agrees: ["exponente afecta (?:a todo|al numero)"]
