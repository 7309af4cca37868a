it_is_pythagoras:
  when:
    - "topic:right_triangles hypotenuse"
    - "topic:right_triangles leg"
    - "is_right_triangle"
    - "distance_between_points"
  says: Pythagoras' theorem links the sides of a right triangle. The squares of the two shorter sides add up to the square of the longest.
  en:
    agrees:
      - "^square (?:both )?first$"
      - "^(?:<harmless> )*p[yi]th?ag\\w*(?: theorem| theorum| theory)?(?: <harmless>)*$"
      - "^(?:<harmless> )*(?:a2|a²|squared|\\^?2) ?<add> ?b(?: squared|\\^?2|²)(?: ?(?:=|equals?)? ?c(?: squared|\\^?2|²))?$"
      - "^square (?:both |all |two |2 )?(?:sides|numbers|both|lengths)(?: first)?$"
      - "^(?:draw|make|sketch) (?:right(?:[- ]angled?)? )?triangle$"
    denies: ["^<add> (?:two |2 |both )?sides(?: together| up)?$"]
  es:
    agrees: ["^(?:<harmless> )*(?:teorema de )?pitagoras$"]

looking_for_the_hypotenuse:
  when: ["topic:right_triangles hypotenuse"]
  says: The missing side is the hypotenuse, the longest side. So add the squares of the other two, then take the square root.
  en:
    agrees:
      - "^(?:find |finding |looking for |missing side |x |answer |diagonal )?(?:hypot\\w+|longest side|long side)$"
      - "^<add> squares(?: together)?$"
    denies: ["^(?:find |finding |looking for |missing side )(?:leg|short(?:er)? side)$", "^<take> squares$"]
  es:
    agrees: ["^(?:<harmless> )*hipotenusa$", "^<add> cuadrados$"]
    denies: ["^<take> cuadrados$"]

looking_for_a_shorter_side:
  when: ["topic:right_triangles leg"]
  says: You know the hypotenuse, and the missing side is a shorter one. So subtract the smaller square from the bigger, then take the square root.
  en:
    agrees:
      - "^(?:find |finding |looking for |missing side )?(?:leg|short(?:er)? side)$"
      - "^<take> squares$"
      - "^ladder (?:hypot\\w+|longest side|c)$"
    denies:
      - "^(?:find |finding |looking for |missing side |answer )(?:hypot\\w+|longest side|long side)$"
      - "^<add> squares(?: together)?$"
  es:
    agrees: ["^<take> cuadrados$"]
    denies: ["^(?:busco|piden) hipotenusa$", "^<add> cuadrados$"]

the_hypotenuse_is_longest:
  when: ["topic:right_triangles", "topic:trigonometry"]
  says: The hypotenuse, c, is always the longest side, across from the right angle. In Pythagoras' theorem, either of the other two can be a or b.
  en:
    about: ["^<n> (?:\\w+ )?(?:hypot\\w+|c)$", "^hypot\\w+ <n>(?: \\w+)?$"]
    agrees:
      - "^(?:hypot\\w+|c) (?:always )?(?:(?:longest|biggest|long)(?: side| one)?|(?:side )?(?:opposite|across from) right angle|hypot\\w+|c)$"
      - "^(?:longest|biggest) (?:side|one|number) (?:always )?(?:hypot\\w+|c)$"
    denies:
      - "^hypot\\w+ (?:shortest(?: side| one)?|next to right angle)$"
      - "^matter which (?:one |side )?(?:and )?(?:which )?(?:one )?b$"
  es:
    agrees: ["^hipotenusa (?:siempre )?lado mas largo$"]
