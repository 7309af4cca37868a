density_formula:
  when: ["any"]
  says: Density is mass divided by volume. It tells how much mass is in each unit of volume.
  en:
    agrees: ["^density (?:= |equals? )?mass (?:<divide> by|<divide>|over) volume", "^d ?= ?m ?/ ?v"]
    denies:
      - "^density (?:= |equals? )?(?:mass <times> (?:by )?volume|volume (?:<divide> by|over|<times>) mass)"
      - "density same as (?:mass|weight)$"
  es:
    agrees: ["^densidad masa (?:entre|dividida (?:entre|por)) volumen"]

finding_a_density:
  when: ["topic:density density", "density_of_a_block"]
  says: You are looking for the density, so divide the mass by the volume.
  en:
    agrees:
      - "^mass (?:<divide> by|<divide>|over) volume"
      - "<divide> (?:mass )?by volume"
      - "mass (?:go(?:es)? )?on <top>"
    denies:
      - "^volume (?:<divide> by|<divide>|over) mass"
      - "<divide> (?:volume )?by mass"
      - "^mass <times> (?:by )?volume"
      - "<times> mass (?:by|and) volume"
      - "volume (?:go(?:es)? )?on <top>"
  es:
    agrees: ["^(?:<divide> )?masa entre volumen"]

density_triangle:
  when: ["topic:density"]
  says: Mass is density times volume, and volume is mass divided by density. In the formula triangle, mass goes on top.
  en:
    about:
      - "(?:density|volume|mass) (?:<times>|<divide>|over) (?:by )?density"
      - "density (?:<times>|<divide>|over) (?:by )?(?:volume|mass)"
      - "(?:<times>|<divide>) (?:density|mass|volume) (?:by|and) (?:density|volume)"
    agrees:
      - "(?:formula |density |dmv )?triangle"
      - "^mass density <times> volume"
      - "^volume mass (?:<divide> by|over) density"
  es:
    agrees: ["triangulo"]
