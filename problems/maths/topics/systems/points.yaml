add_the_equations:
  when: ["system step:add_or_subtract=add !step:scale_0 !step:scale_1"]
  says: One letter has the same number but opposite signs in the two equations, so adding the equations gets rid of it.
  en:
    about: ["(?:<add>|<take>) (?:both |two |2 )?equations"]
    agrees: ["^<add>(?: (?:both |two |2 )?equations)?(?: together| up)?$"]
  es:
    agrees: ["^<add> (?:dos )?ecuaciones$"]

subtract_the_equations:
  when: ["system step:add_or_subtract=subtract !step:scale_0 !step:scale_1"]
  says: One letter has the same number and the same sign in both equations, so subtracting one equation from the other gets rid of it.
  en:
    about: ["(?:<add>|<take>) (?:both |two |2 )?equations"]
    agrees: ["^<take>(?: (?:(?:two |2 )?equations|one (?:equation )?(?:away )?from other))?$"]
  es:
    agrees: ["^<take> (?:dos )?ecuaciones$"]

match_a_letter_first:
  when: ["system step:scale_0", "system step:scale_1"]
  says: First multiply every term of an equation, on both sides, until one letter has the same number in both. Then subtract if its signs match, or add if they differ.
  en:
    about: ["(?:<add>|<take>|<times>) (?:both |two |2 |one |first |second |top |bottom )?(?:of )?equations?"]
    agrees:
      - "^(?:make|get) (?:[xy]s?|coefficients|numbers(?: in front)?) (?:same|match)(?: first)?$"
      - "^<times> (?:whole equation|every term|everything|both sides|(?:other|right) side(?: too| as ?well))$"
  es:
    agrees: ["^<times> toda ecuacion$", "^igual\\w+ coeficientes$"]

either_method_works:
  when: ["topic:systems"]
  says: Substitution and elimination both work, starting with either letter. Each leaves you an equation with only one letter in it.
  en:
    agrees:
      - "^(?:<harmless> )*(?:substitution|elimination|simultaneous equations?|system(?: of equations)?)(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:eliminate|get rid of) (?:[xy]s?|one letter)(?: first)?$"
    denies: ["matter which (?:letter|variable|method)(?: ... first)?$"]
  es:
    agrees: ["^(?:<harmless> )*(?:sustitucion|reduccion|eliminacion|igualacion)$"]

go_back_for_the_other_letter:
  when: ["topic:systems step:write_the_pair"]
  says: The solution needs a value for each letter. Once you have one, put it back into either equation to find the other.
  en:
    agrees:
      - "^(?:find |work out |solve for )?(?:[a-z] (?:too|as ?well)|both(?: letters| values| x and y)?|x and y|other (?:letter|one)(?: too| as ?well)?)$"
      - "^(?:put|plug|sub|substitute)(?: [xy])? back(?: in)?$"
      - "(?:use|into|in) (?:either|any) equation"
    denies: ["matter which equation(?: use| put in(?:to)?| plug in(?:to)?)?$"]
  es:
    agrees: ["^(?:necesito |hall\\w+ |busc\\w+ )?(?:dos letras|x [ey] y|otra letra)$"]
