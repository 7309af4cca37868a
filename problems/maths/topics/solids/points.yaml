it_is_volume:
  when:
    - "box_volume"
    - "cube_volume"
    - "capacity_of_a_box"
    - "cylinder_volume"
    - "cylinder_volume_from_diameter"
    - "cone_volume"
    - "sphere_volume"
    - "triangular_prism_volume"
    - "pyramid_volume"
    - "square_pyramid_volume"
    - "volume_from_base_area"
  says: This is about volume, the space inside a solid. Surface area is what covers its outside.
  en:
    agrees:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?volume(?: first| one| question| problem)?$"
      - "^(?:volume )?(?:means? )?(?:space )?inside$"
    denies:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?(?:surface area|per[ia]m[ie]t[er]+)$"
      - "^<add>(?: up)? (?:all )?(?:faces|sides|edges)(?: up| together)?$"
  es:
    agrees: ["^(?:<harmless> )*volumen$"]
    denies: ["^(?:<harmless> )*area (?:total|superficial)$"]

it_is_surface_area:
  when:
    - "box_surface"
    - "cube_surface"
    - "cylinder_surface"
    - "cylinder_surface_from_diameter"
    - "cone_surface"
    - "square_pyramid_surface"
    - "sphere_surface"
  says: This is about surface area, which covers the outside of a solid. Find the area of each surface that is covered, and add those areas.
  en:
    agrees:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?surface area$"
      - "^<add>(?: up)? (?:all )?(?:faces|areas)(?: up| together)?$"
      - "^(?:<harmless> )*area of (?:each|every|all) (?:faces?|sides?)(?: first)?$"
    denies:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?volume$"
      - "^length (?:<times>|x)(?: by)? width (?:<times>|x)(?: by)? height$"
  es:
    agrees: ["^(?:<harmless> )*area (?:total|superficial)$"]
    denies: ["^(?:<harmless> )*volumen$"]

six_faces:
  when: ["topic:solids box_surface", "cube_surface", "edge_from_surface"]
  says: A closed box has six faces, and opposite faces match. On a cube, all six are the same square.
  en:
    about: ["^(?:count|include) (?:bottom|top|back)(?: too| as ?well)?$", "^all faces same$", "area of (?:one|1) face"]
    agrees:
      - "^(?:(?:cube|box|cuboid) )?(?:have |has )?(?:6|six) (?:faces|sides)$"
      - "^opposite (?:faces|sides) (?:same|equal)$"
    denies: ["^(?:(?:cube|box|cuboid) )?(?:have |has )?(?:only )?(?:[348]|three|four|eight|12) faces$"]
  es:
    agrees: ["^(?:cubo )?(?:tiene )?(?:6|seis) caras$"]

the_base_times_the_height:
  when: ["box_volume", "cube_volume", "capacity_of_a_box", "missing_edge"]
  says: The volume of a box is length times width times height, in any order. That is the area of its base times its height.
  en:
    agrees:
      - "^(?:volume |formula )?(?:length (?:<times>|x)(?: by)? width (?:<times>|x)(?: by)? height|l ?x? ?w ?x? ?h|(?:area of base|base area) (?:<times>|x)(?: by)? height)$"
      - "^<times> length (?:by |and )?width (?:by |and )?height$"
    denies:
      - "^order matter$"
      - "^matter (?:which|what) order(?: <times>)?(?: in)?$"
      - "^matter which (?:one |side )?(?:length|width|height)$"
  es:
    agrees: ["largo por ancho por (?:alto|altura)"]

a_prism_or_cylinder:
  when: ["cylinder_volume", "cylinder_volume_from_diameter", "triangular_prism_volume", "volume_from_base_area"]
  says: This solid is the same all the way through. Find the area of one end, and multiply it by the distance between the ends.
  en:
    about:
      - "(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?r(?:adius)?(?: squared|\\^?2|²)"
      - "^<times>(?: by)? (?:height|length)$"
    agrees:
      - "^(?:<harmless> )*(?:area of (?:circle|triangle|base|end|cross[- ]section)|base area|cross[- ]section)(?: first| (?:and )?(?:<times>|x)(?: by)? (?:height|length))?$"
    denies: ["^(?:<times> by |use )?(?:1/3|third)$"]
  es:
    agrees: ["^(?:<harmless> )*area (?:de base|del circulo|del triangulo)(?: primero| por altura)?$"]

a_third_for_a_point:
  when: ["cone_volume", "cone_volume_from_diameter", "pyramid_volume", "square_pyramid_volume"]
  says: A solid that comes to a point holds a third as much as a straight one. Multiply the base area by the upright height, and take a third.
  en:
    about: ["(?:pie?|π) ?(?:(?:<times>|x)(?: by)? )?r(?:adius)?(?: squared|\\^?2|²)", "slant height"]
    agrees:
      - "^(?:<harmless> )*(?:<times> by )?(?:1/3|(?:one )?third)(?: of (?:cylinder|prism))?$"
      - "^(?:<harmless> )*area of base(?: first)?$"
    denies: ["^same as (?:cylinder|prism)$", "^half (?:of )?(?:cylinder|prism)$"]
  es:
    agrees: ["^(?:<harmless> )*(?:tercio|1/3)(?: del cilindro)?$"]
