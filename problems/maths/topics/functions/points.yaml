the_input_replaces_x:
  when: ["function_output"]
  says: The number after the function's name is the input, and nothing is being multiplied by that name. Put the input in place of every x in the rule.
  en:
    about: ["(?:replace|swap|substitute|plug|sub|put)(?: in)? (?:x (?:with|for) <n>|<n>(?: in)?(?: for x)?$)"]
    agrees:
      - "^(?:<harmless> )*(?:substitute|sub|plug)(?: in| number)*(?: for x)?$"
      - "^replace (?:every |all |both )?xs?$"
    denies:
      - "[fgh] ?\\(\\S+\\) (?:means? |same as |equals? |makes? )?[fgh] (?:<times>|x)(?: by)? \\S+$"
      - "^<times>(?: by)? [fgh](?: by \\S+)?$"
      - "^[fgh] ?\\(\\S+\\) means? <times>$"
  es:
    agrees: ["^(?:<harmless> )*(?:sustitu|reemplaz)\\w+(?: x)?$"]
    denies: ["significa f por \\S+"]

the_output_is_given:
  when: ["function_input"]
  says: Here you are given the output and want the input. Set the rule equal to the output, and solve for x.
  en:
    about:
      - "(?:substitute|plug|sub|put)(?: in)? <n>(?: in)?(?: for x)?$"
      - "^<n> (?:input|output)$"
      - "^set (?:\\S+ )?equal to <n>$"
    agrees: ["^solve(?: for x| equation)?$", "^(?:make|write|set up) equation$"]
  es:
    agrees: ["^(?:despej\\w+ x|resuelvo ecuacion)$"]
