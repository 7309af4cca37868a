a_triangle_makes_a_half_turn:
  when: ["missing_angle_triangle", "base_angle", "apex_angle", "other_acute_angle", "exterior_angle"]
  says: The three angles inside any triangle add up to 180°.
  en:
    agrees:
      - "^(?:all )?(?:3 |three )?(?:angles )?(?:(?:in|of|inside) )?(?:triangles? )?(?:angles )?(?:all )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*180(?: ?°| degrees)?(?: in triangle)?$"
    denies:
      - "^(?:all )?(?:angles )?(?:(?:in|of|inside) )?triangles? (?:angles )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*(?:360|100|270)(?: ?°| degrees)?$"
      - "^(?:all )?(?:angles )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*360(?: ?°| degrees)?(?: in triangle)?$"
  es:
    agrees: ["^(?:angulos )?(?:del? triangulo )?(?:suman?) 180(?: ?°| grados)?$"]
    denies: ["^(?:angulos )?(?:del? triangulo )?(?:suman?) 360(?: ?°| grados)?$"]

a_straight_line:
  when: ["missing_angle_straight_line", "missing_angle_supplementary"]
  says: Angles that make a straight line together are called supplementary, and they add up to 180°.
  en:
    about: ["^(?:both|angles|both angles) (?:same|equal)$"]
    agrees:
      - "^(?:angles )?(?:on |in )?(?:straight line |line |supplement\\w* )?(?:angles )?(?:means? )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*180(?: ?°| degrees)?$"
      - "^supplementary(?: angles)?$"
    denies:
      - "^(?:angles )?(?:on |in )?(?:straight line |line |supplement\\w* )(?:angles )?(?:means? )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*(?:90|360|100)(?: ?°| degrees)?$"
      - "^(?:angles )?(?:<add>(?: up)? to|make) (?:90|360)(?: ?°| degrees)?$"
      - "^complementary(?: angles)?$"
  es:
    agrees: ["^(?:suplementarios )?suman 180(?: ?°| grados)?$"]
    denies: ["^(?:suplementarios )?suman (?:90|360)(?: ?°| grados)?$"]

a_right_angle:
  when: ["missing_angle_complementary", "missing_angle_square_corner"]
  says: Angles that make a right angle together are called complementary, and they add up to 90°.
  en:
    agrees:
      - "^(?:angles )?(?:in )?(?:right angle |complement\\w* |compliment\\w* )?(?:angles )?(?:means? )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*90(?: ?°| degrees)?$"
      - "^complementary(?: angles)?$"
    denies:
      - "^(?:angles )?(?:in )?(?:right angle |complement\\w* |compliment\\w* )?(?:angles )?(?:means? )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*(?:180|360)(?: ?°| degrees)?$"
      - "^supplementary(?: angles)?$"
  es:
    agrees: ["^(?:complementarios )?suman 90(?: ?°| grados)?$"]
    denies: ["^(?:complementarios )?suman (?:180|360)(?: ?°| grados)?$"]

a_full_turn:
  when: ["missing_angle_quadrilateral", "missing_angle_full_turn", "part_of_a_turn"]
  says: The angles around a point add up to 360°, a full turn. So do the four angles inside a four-sided shape.
  en:
    agrees:
      - "^(?:all )?(?:angles )?(?:(?:in|of|a?round|at) )?(?:quadrilaterals? |point |(?:full |whole )?(?:turn|circle) )?(?:all )?(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*360(?: ?°| degrees)?$"
    denies:
      - "^(?:all )?(?:angles )?(?:(?:in|of|a?round|at) )?(?:quadrilaterals? |point |(?:full |whole )(?:turn|circle) )(?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*180(?: ?°| degrees)?$"
      - "^(?:all )?(?:angles )?<add>(?: up)? to 180(?: ?°| degrees)?$"
  es:
    agrees: ["^(?:angulos )?suman 360(?: ?°| grados)?$"]
    denies: ["^(?:angulos )?suman 180(?: ?°| grados)?$"]

base_angles_match:
  when: ["base_angle", "apex_angle"]
  says: An isosceles triangle has two equal sides, and the two base angles, which face those sides, are equal too.
  en:
    about: ["^all (?:3 |three )?(?:angles )?(?:same|equal)$"]
    agrees:
      - "^(?:isosceles (?:means? |have |has )?)?(?:(?:both )?(?:two |2 )?(?:base|bottom)(?: two| 2)?(?: angles| ones)?|(?:two|2)(?: of)? (?:angles|sides)) (?:both )?(?:same|equal)$"
  es:
    agrees: ["^(?:dos angulos|angulos de base) iguales$"]

a_regular_polygon:
  when: ["regular_interior_angle", "regular_exterior_angle", "sides_from_exterior_angle", "sides_from_interior_angle"]
  says: In a regular polygon, all the sides are equal and all the angles are equal. Its exterior angles share one full turn.
  en:
    agrees:
      - "^(?:regular means? )?(?:all )?(?:angles|sides)(?: and (?:angles|sides))? (?:all )?(?:same|equal)(?: size)?$"
      - "^(?:exterior|outside) angles (?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*360(?: ?°| degrees)?$"
    denies:
      - "^(?:exterior|outside) angles (?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*180(?: ?°| degrees)?$"
  es:
    agrees: ["^(?:todos )?(?:angulos|lados) iguales$"]

a_polygon_is_made_of_triangles:
  when: ["regular_interior_angle", "polygon_angle_sum"]
  says: From one corner, a polygon splits into two fewer triangles than it has sides. Each triangle adds 180° to the total of its inside angles.
  en:
    about: ["^(?:all )?(?:interior |inside )?(?:angles )?<add>(?: up)? to (?:180|360)(?: ?°| degrees)?$"]
    agrees:
      - "(?:split|cut|divide|break)(?: up)? into triangles"
      - "^(?:<harmless> )*\\(?n ?(?:-|minus) ?2\\)?(?: ?(?:<times>|x)(?: by)? ?180)?$"
      - "^<take> 2 from (?:number of )?sides$"
  es:
    agrees: ["(?:divid|part)\\w+ en triangulos"]

sides_of_named_polygons:
  when: ["topic:angles", "regular_perimeter"]
  says: A pentagon has five sides, a hexagon six, a heptagon seven, an octagon eight, a nonagon nine and a decagon ten.
  en:
    about: ["sides ... (?:pent|hex|hept|oct|non|dec)agon", "what (?:pent|hex|hept|oct|non|dec)agon"]
    agrees:
      - "^(?:pentagons? (?:have |has |got )?(?:5|five)|hexagons? (?:have |has |got )?(?:6|six)|heptagons? (?:have |has |got )?(?:7|seven)|octagons? (?:have |has |got )?(?:8|eight)|nonagons? (?:have |has |got )?(?:9|nine)|decagons? (?:have |has |got )?(?:10|ten))(?: sides| angles)?$"
    denies:
      - "^(?:pentagons? (?:have |has |got )?[46-9]|hexagons? (?:have |has |got )?[457-9]|heptagons? (?:have |has |got )?[5689]|octagons? (?:have |has |got )?(?:[5679]|10)|decagons? (?:have |has |got )?(?:[5-9]|12))(?: sides| angles)?$"
  es:
    about: ["(?:pent|hex|hept|oct|dec)[ao]gono tiene \\w+ lados"]

pairs_of_angles:
  when: ["vertical_angle", "parallel_angle"]
  says: Angles opposite each other at a crossing are equal. On parallel lines, alternate and corresponding angles are equal, and same-side interior angles add to 180°.
  en:
    agrees:
      - "^(?:vertical(?:ly opposite)?|opposite|alternate(?: interior| exterior)?|corresponding|[zf]) angles (?:always )?(?:same|equal)$"
      - "^(?:co-? ?interior|allied|same[- ]side interior) angles (?:(?:<add>|adds)(?: up| to| up to) |equals? |makes? |sum to |total |ha(?:ve|s) |always )*180(?: ?°| degrees)?$"
  es:
    agrees: ["^(?:angulos )?(?:opuestos(?: por vertice)?|alternos(?: internos)?|correspondientes) iguales$"]

names_of_angle_pairs:
  when: ["topic:angles"]
  says: Supplementary angles add up to 180°, a straight line. Complementary angles add up to 90°, a square corner.
  en:
    about: ["(?:supp|comp)l[ei]ment\\w*"]
  es:
    about: ["(?:su|com)plementari\\w+"]

remote_angles:
  when: ["remote_interior_angle"]
  says: The remote, or opposite, interior angles are the two inside angles that do not touch the exterior angle.
  en:
    about: ["remote|opposite interior"]
  es:
    about: ["remot[oa]s?|no adyacentes?"]
