not_shared_equally:
  when: ["unknown_amounts mistake:total_shared_equally"]
  says: The amounts are not equal, so sharing the total equally is not enough. Use what the story says about how they compare.
  en:
    about: ["(?:split|share|<divide>) (?:total |<n> )?(?:equally|evenly|in half)", "<halve> total"]
    denies: ["(?:both |all |each )?(?:have|get) same(?: amount| number)?$"]
  es:
    about: ["(?:repart|divid)\\w+ (?:por igual|en partes iguales)"]

a_letter_for_one_amount:
  when: ["unknown_amounts"]
  says: You can call one amount x, and the smallest is usually easiest. Write the others using x, then make an equation from the story.
  en:
    about: ["^(?:x|n) (?:for )?(?!<n>)[a-z]+$", "^(?:call|let|make) \\w+ (?:x|n)$"]
    agrees:
      - "(?:use|write|make|set up|form) (?:algebra|equation|letter|variable|x)"
      - "(?:call|let|make) (?:small\\w+|first)(?: one| number)? (?:x|n)"
      - "^x (?:for )?small\\w+"
  es:
    agrees: ["(?:us|plante|hac|hag|escrib)\\w+ (?:ecuacion|x|algebra)"]

bars_for_the_amounts:
  when: ["unknown_amounts"]
  says: You can draw a bar for each amount, starting with the smallest. Make the others from copies of it, and mark any extra pieces.
  en:
    agrees:
      - "(?:draw |use )?(?:bar (?:model|method|diagram)s?|(?:tape|strip) diagrams?)"
      - "(?:draw|use) (?:bars?|boxes|picture|diagram)"
  es:
    agrees: ["(?:modelo|diagrama) de barras?", "dibuj\\w+ barras?"]

guess_and_check:
  when: ["unknown_amounts"]
  says: You can try a number and test it against every fact in the story. If it does not fit, use the result to make a better guess.
  en:
    agrees: ["guess and check|trial and (?:error|improvement)|try (?:different |some )?numbers"]
  es:
    agrees: ["(?:hacerlo )?(?:por )?tanteo|ensayo y error|prob\\w+ numeros"]
