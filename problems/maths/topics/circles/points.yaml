pi_r_squared:
  when: ["circle_area", "circle_area_from_diameter"]
  says: This is about the space inside the circle. Its area is π times the radius squared, and only the radius is squared.
  en:
    about: ["^(?:use )?(?:radius|diameter)$"]
    agrees:
      - "^(?:<harmless> )*(?:area |formula )?(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?r(?:adius)?(?: squared|\\^?2|²)$"
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?area$"
      - "^square radius(?: first)?$"
      - "^use radius$"
      - "^<times>(?: by)? (?:pie?|π)$"
    denies:
      - "^(?:<harmless> )*(?:area |formula )?(?:2 ?(?:(?:<times>|x)(?: by)? )?(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?r(?:adius)?|(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?d(?:iameter)?(?: squared|\\^?2|²)?)$"
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?(?:circumf\\w+|per[ia]m[ie]t[er]+)$"
      - "^square (?:diameter|(?:pie?|π))(?: too| as ?well)?$"
  es:
    agrees: ["^(?:<harmless> )*(?:area|(?:pie?|π) (?:por )?r(?:adio)?(?: al cuadrado|\\^?2|²))$"]
    denies: ["^(?:<harmless> )*(?:perimetro|circunferencia|2 ?(?:pie?|π) ?r)$"]

pi_times_the_diameter:
  when: ["circumference", "circumference_from_diameter"]
  says: This is about the circumference, the distance around the circle. It is π times the diameter, which is the same as π times twice the radius.
  en:
    about: ["^(?:use )?(?:radius|diameter)$"]
    agrees:
      - "^(?:<harmless> )*(?:circumf\\w+ |formula )?(?:2 ?(?:(?:<times>|x)(?: by)? )?(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?r(?:adius)?|(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?d(?:iameter)?|diameter (?:<times>|x)(?: by)? (?:pie?|π))$"
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?(?:circumf\\w+|per[ia]m[ie]t[er]+)$"
      - "^circumf\\w+ (?:same as per[ia]m[ie]t[er]+|per[ia]m[ie]t[er]+|(?:distance |all way )?(?:a?round|outside)(?: outside| edge)?)$"
      - "^<times>(?: diameter)?(?: by)? (?:pie?|π)$"
    denies:
      - "^(?:<harmless> )*(?:circumf\\w+ |formula )?(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?r(?:adius)?(?: squared|\\^?2|²)?$"
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?area$"
      - "^square (?:radius|diameter)$"
  es:
    agrees: ["^(?:<harmless> )*(?:perimetro|circunferencia|2 ?(?:pie?|π) ?r|(?:pie?|π) por diametro)$"]
    denies: ["^(?:<harmless> )*(?:area|(?:pie?|π) (?:por )?r(?:adio)?(?: al cuadrado|\\^?2|²))$"]

radius_and_diameter:
  when: ["topic:circles", "topic:solids step:times_pi"]
  says: The diameter goes all the way across, through the middle. The radius goes from the middle to the edge, so it is half the diameter.
  en:
    about: ["^(?:radius|diameter) <n>(?: ?\\w+)?$", "^<n> (?:radius|diameter)$"]
    agrees:
      - "^radius half(?: of)?(?: diameter| way(?: across)?)?$"
      - "^diameter (?:double|twice|(?:2|two) times) radius$"
      - "^diameter (?:go |goes )?(?:all|whole) way(?: across)?$"
      - "^<halve> diameter to (?:get|find) radius$"
      - "^<double> radius to (?:get|find) diameter$"
    denies:
      - "^diameter half(?: of)? radius$"
      - "^radius (?:double|twice) diameter$"
      - "^radius (?:go |goes )?(?:all|whole) way(?: across)?$"
      - "^(?:radius (?:same as|and) diameter|diameter (?:same as|and) radius)(?: same)?(?: thing)?$"
  es:
    agrees: ["^radio mitad del diametro$", "^diametro doble del radio$"]

halve_the_diameter_first:
  when:
    - "circle_area_from_diameter"
    - "semicircle_area_from_diameter"
    - "cylinder_volume_from_diameter"
    - "cone_volume_from_diameter"
    - "sphere_volume_from_diameter"
  says: You are given the diameter, and the formula needs the radius. So halve the diameter first.
  en:
    about: ["^use diameter$"]
    agrees: ["^(?:<halve> diameter|<divide> diameter by (?:2|two)|(?:find|work out|get) radius|radius)(?: first)?$"]
    denies: ["^<double> diameter$"]
  es:
    agrees: ["^(?:hall|busc|calcul)\\w+ (?:primero )?radio(?: primero)?$"]

the_value_of_pi:
  when: ["topic:circles", "topic:solids step:times_pi"]
  says: π is a little more than three, about 3.14. Use the value the question gives, if any, and keep the symbol if it says "in terms of π".
  en:
    about:
      - "(?:use|by) (?:3\\.14\\d*|22/7)"
      - "(?:pie?|π) (?:button|key|symbol|sign)"
      - "(?:leave|keep) (?:pie?|π)"
      - "in terms of (?:pie?|π)"
    agrees: ["^(?:pie?|π) (?:about |roughly )?3\\.14(?:2|159?)?$"]
  es:
    about: ["(?:us\\w+|por) 3[.,]14\\d*"]
