it_is_sine:
  when: ["step:choose_the_ratio=sine"]
  says: The two sides that matter here are the opposite and the hypotenuse, and sine is the ratio that links them.
  en:
    about: ["^(?:<harmless> )*(?:sine?|cos|cosine) (?:cos|cosine|tan|tangent)$"]
    agrees: ["^(?:<harmless> )*(?:sine?|soh)$"]
    denies: ["^(?:<harmless> )*(?:cos|cosine|cah|tan|tangent|toa)$"]
  es:
    agrees: ["^(?:<harmless> )*seno?$"]
    denies: ["^(?:<harmless> )*(?:cos|coseno|tan|tangente)$"]

it_is_cosine:
  when: ["step:choose_the_ratio=cosine"]
  says: The two sides that matter here are the adjacent and the hypotenuse, and cosine is the ratio that links them.
  en:
    about: ["^(?:<harmless> )*(?:sine?|cos|cosine) (?:cos|cosine|tan|tangent)$"]
    agrees: ["^(?:<harmless> )*(?:cos|cosine|cah)$"]
    denies: ["^(?:<harmless> )*(?:sine?|soh|tan|tangent|toa)$"]
  es:
    agrees: ["^(?:<harmless> )*(?:cos|coseno)$"]
    denies: ["^(?:<harmless> )*(?:seno?|tan|tangente)$"]

it_is_tangent:
  when: ["step:choose_the_ratio=tangent"]
  says: The two sides that matter here are the opposite and the adjacent, and tangent is the ratio that links them.
  en:
    about: ["^(?:<harmless> )*(?:sine?|cos|cosine) (?:cos|cosine|tan|tangent)$"]
    agrees: ["^(?:<harmless> )*(?:tan|tangent|toa)$"]
    denies: ["^(?:<harmless> )*(?:sine?|soh|cos|cosine|cah)$"]
  es:
    agrees: ["^(?:<harmless> )*(?:tan|tangente)$"]
    denies: ["^(?:<harmless> )*(?:seno?|cos|coseno)$"]

soh_cah_toa:
  when: ["topic:trigonometry"]
  says: Sine is opposite over hypotenuse, cosine is adjacent over hypotenuse, and tangent is opposite over adjacent. Keep your calculator in degrees.
  en:
    agrees:
      - "^(?:<harmless> )*(?:soh ?cah ?toa|trig|trigonometry)$"
      - "^(?:sine? opp\\w* (?:over|<divide> by) hyp\\w*|cos\\w* adj\\w* (?:over|<divide> by) hyp\\w*|tan\\w* opp\\w* (?:over|<divide> by) adj\\w*)$"
      - "calculator (?:in|on) degrees?(?: mode)?"
      - "degrees? mode"
    denies:
      - "^(?:sine? (?:adj|hyp)\\w*|cos\\w* (?:opp|hyp)\\w*|tan\\w* (?:adj|hyp)\\w*) (?:over|<divide> by) (?:opp|adj|hyp)\\w*$"
      - "^(?:sine? opp\\w* over adj\\w*|tan\\w* opp\\w* over hyp\\w*)$"
      - "^(?:<harmless> )*(?:calculator (?:in|on) )?radians$"
  es:
    agrees: ["^(?:<harmless> )*trigonometria$", "calculadora en grados"]

the_inverse_gives_an_angle:
  when: ["topic:trigonometry"]
  says: The inverse keys turn a ratio of sides into an angle, so use one when the angle is missing. To find a side, use the ordinary key.
  en:
    about: ["inverse", "shift", "(?:sin|cos|tan) ?\\^?[-−⁻] ?1", "arc(?:sin|cos|tan)"]
  es:
    about: ["invers[oa]|arco ?(?:seno|coseno|tangente)"]
