reciprocal_is_flipped:
  when: ["reciprocal"]
  says: For a reciprocal, write the number as a single fraction, then swap its top and bottom.
  en:
    about: ["flip\\w*|upside down|improper"]
    agrees:
      - "^(?:reciprocal )?(?:means? )?(?:flip(?:ping)?(?: over)?|(?:turn )?upside down)$"
      - "(?:swap|switch) <top> and <bottom>|(?:1|one) (?:over|<divide> by)(?: number)?$"
      - "(?:make|turn|change) (?:into |to )?improper(?: fraction)?"
  es:
    agrees: ["^(?:doy vuelta|invi?ert\\w+)(?: fraccion)?$"]

reciprocal_keeps_its_sign:
  when: ["reciprocal"]
  says: A reciprocal is not an opposite. It keeps the same sign, because a number times its reciprocal makes one.
  en:
    agrees:
      - "keep (?:sign|minus|negative)(?: sign)?|(?:sign|minus) stays?(?: same)?"
      - "<times> to (?:make |get )?(?:1|one)"
    denies: ["(?:change|flip|switch) sign|sign (?:change|flip)s?|(?:same as|means?) opposite"]
  es:
    denies: ["cambi\\w+ (?:de )?signo"]
