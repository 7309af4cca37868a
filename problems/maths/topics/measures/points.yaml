it_is_area:
  when:
    - "rectangle_area"
    - "square_area"
    - "cost_of_rectangle_area"
    - "cost_of_square_area"
    - "triangle_area"
    - "parallelogram_area"
    - "trapezoid_area"
    - "rhombus_area"
    - "area_of_two_rectangles"
    - "area_with_a_piece_cut"
    - "area_of_a_border"
    - "tiles_to_cover"
    - "rectangle_area_in_letters"
  says: This is about area, the flat space that a shape covers. Perimeter is the distance around its edge.
  en:
    agrees:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?area(?: one| question| problem)?$"
      - "^(?:area )?(?:means? )?(?:space )?inside(?: shape| bit| part)?$"
    denies:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?(?:per[ia]m[ie]t[er]+|volume)(?: one| question| problem)?$"
      - "^area (?:means? )?(?:distance |all way )?(?:a?round|outside)(?: outside| edge)?$"
      - "^<add>(?: up)? all (?:4 |four |3 |three )?sides(?: up| together)?$"
      - "^area same as per[ia]m[ie]t[er]+$"
  es:
    agrees: ["^(?:<harmless> )*area$"]
    denies: ["^(?:<harmless> )*perimetro$"]

it_is_perimeter:
  when:
    - "rectangle_perimeter"
    - "square_perimeter"
    - "polygon_perimeter"
    - "regular_perimeter"
    - "cost_of_rectangle_perimeter"
    - "cost_of_square_perimeter"
    - "rectangle_perimeter_in_letters"
    - "triangle_perimeter_in_letters"
  says: This is about perimeter, the distance all the way around the edge. Every side counts, so add them all.
  en:
    agrees:
      - "^per[ia]m[ie]t[er]+ (?:when )?<add>$"
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?per[ia]m[ie]t[er]+(?: one| question| problem)?$"
      - "^(?:per[ia]m[ie]t[er]+ )?(?:means? )?(?:distance |all way |go )*(?:a?round|outside)(?: outside| edge)?$"
      - "^(?:per[ia]m[ie]t[er]+ )?(?:when )?<add>(?: up)? (?:all )?(?:of )?sides(?: up| together)?$"
    denies:
      - "^per[ia]m[ie]t[er]+ (?:when )?<times>$"
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?(?:area|volume)(?: one| question| problem)?$"
      - "^per[ia]m[ie]t[er]+ (?:space )?inside$"
      - "^(?:per[ia]m[ie]t[er]+ )?(?:<times> (?:length (?:by|and) width|sides)(?: together)?|length (?:<times>|x)(?: by)? width)$"
      - "^per[ia]m[ie]t[er]+ same as area$"
  es:
    agrees: ["^(?:<harmless> )*perimetro$", "^<add> todos lados$"]
    denies: ["^(?:<harmless> )*area$"]

area_covers_and_perimeter_surrounds:
  when: ["topic:measures", "story"]
  says: Area is the flat space that a shape covers, like a carpet. Perimeter is the distance around its edge, like a fence.
  en:
    about:
      - "^(?:<harmless> )*(?:finding |looking for |want |about )?(?:area|per[ia]m[ie]t[er]+)(?: one| question| problem)?$"
    agrees:
      - "^area (?:means? )?(?:space )?inside(?: shape| bit| part)?$"
      - "^per[ia]m[ie]t[er]+ (?:means? |one )?(?:distance |all way |go |goes )*(?:a?round|outside)(?: outside| edge)?$"
    denies:
      - "^per[ia]m[ie]t[er]+ (?:means? )?(?:space )?inside$"
      - "^area (?:means? |one )?(?:distance |all way |go |goes )*(?:a?round|outside)(?: outside| edge)?$"
      - "^(?:area (?:same as|and) per[ia]m[ie]t[er]+|per[ia]m[ie]t[er]+ (?:same as|and) area)(?: same)?(?: thing)?$"
  es:
    about: ["^(?:<harmless> )*(?:area|perimetro)$"]
    agrees: ["^perimetro (?:borde|contorno|de fuera)$"]

a_rectangle_has_two_of_each:
  when: ["rectangle_perimeter", "side_from_perimeter", "rectangle_area_from_perimeter", "cost_of_rectangle_perimeter"]
  says: A rectangle has four sides, and opposite sides are equal. So its perimeter is two lengths and two widths.
  en:
    about: ["^(?:only )?<add> (?:length and width|(?:two|2) sides)$"]
    agrees:
      - "^(?:<add>(?: up)? |count |use )?(?:all )?(?:4|four) sides(?: up| together)?$"
      - "^opposite sides (?:same|equal)(?: length)?$"
      - "^(?:two|2) (?:of each(?: side)?|lengths(?: and (?:two|2) widths)?|widths)$"
  es:
    agrees: ["^(?:<add> |cuento )?(?:4|cuatro) lados$"]

length_times_width:
  when:
    - "rectangle_area"
    - "cost_of_rectangle_area"
    - "side_from_area"
    - "rectangle_perimeter_from_area"
    - "rectangle_area_from_perimeter"
    - "rectangle_area_in_letters"
  says: The area of a rectangle is length times width, in either order. That counts its rows of squares.
  en:
    about: ["^<times> (?:two |2 )?sides(?: together)?$"]
    agrees:
      - "^area (?:when )?<times>$"
      - "^(?:area |formula )?(?:length (?:<times>|x)(?: by)? (?:width|breadth)|width (?:<times>|x)(?: by)? length|base (?:<times>|x)(?: by)? height|l ?(?:<times>|x)(?: by)? ?w)$"
      - "^<times> length (?:by|and) width(?: together)?$"
    denies:
      - "^area (?:when )?<add>$"
      - "^(?:area )?(?:length <add> width|<add> length (?:and|to) width)$"
      - "^matter which (?:one |side )?(?:length|width)(?: and which width)?$"
  es:
    agrees: ["^(?:area )?(?:<times> )?(?:largo por ancho|base por altura)$"]

a_square_has_equal_sides:
  when: ["square_area", "square_perimeter", "square_side", "square_area_from_perimeter", "square_perimeter_from_area"]
  says: All four sides of a square are equal. Its area is a side times itself, and its perimeter is four sides added together.
  en:
    about: ["^side (?:(?:<times>|x)(?: by)? (?:side|itself)|squared)$"]
    agrees:
      - "^(?:all )?(?:4 |four )?sides (?:of square )?(?:all )?(?:same|equal)(?: length)?$"
      - "^area side (?:(?:<times>|x)(?: by)? (?:side|itself)|squared)$"
  es:
    agrees: ["^(?:todos )?lados iguales$"]

a_triangle_is_half:
  when: ["triangle_area", "triangle_height", "triangle_area_on_the_grid"]
  says: A triangle is half of a rectangle with the same base and height. So its area is base times height, halved once, at any stage.
  en:
    about:
      - "^(?:area )?(?:base (?:<times>|x)(?: by)? height|<times> base (?:by|and) height|length (?:<times>|x)(?: by)? width)$"
    agrees:
      - "^(?:area |formula )?(?:(?:half|1/2)(?: of| (?:<times>|x)(?: by)?)? (?:base (?:<times>|x)(?: by)? height|b ?x? ?h)|base (?:<times>|x)(?: by)? height (?:and )?(?:<divide> by 2|over 2|/ ?2|<halve>))$"
      - "^(?:triangle )?half (?:of )?rectangle$"
    denies: ["^<halve> both(?: numbers| base and height)?$"]
  es:
    agrees: ["base por altura (?:entre|dividido (?:entre|por)) (?:2|dos)"]

a_parallelogram_is_not_halved:
  when: ["parallelogram_area"]
  says: A parallelogram can be cut and slid into a rectangle. So its area is base times height, with no halving.
  en:
    agrees: ["^(?:area )?(?:base (?:<times>|x)(?: by)? height|<times> base (?:by|and) height)$", "^same as rectangle$"]
    denies: ["^(?:<halve>|same as)(?: for| with)? triangle$", "^(?:half|1/2) base (?:<times>|x)(?: by)? height$"]
  es:
    agrees: ["^(?:area )?base por altura$"]

the_height_is_straight_up:
  when: ["triangle_area", "parallelogram_area", "trapezoid_area"]
  says: For area, use the height that meets the base at a right angle. A side that slants is not the height.
  en:
    agrees:
      - "^(?:<harmless> )*(?:perpendicular|vertical|straight(?: up)?) (?:height|one|line)$"
      - "^height (?:straight up|perpendicular|vertical)(?: one)?$"
    denies:
      - "^(?:use |height )?(?:slant\\w*|slop\\w+|diagonal)(?: side| height| one| length| line)?(?: height| matter)?$"
  es:
    denies: ["^(?:us\\w+ )?lado (?:inclinado|oblicuo)$"]

the_area_of_a_trapezoid:
  when: ["trapezoid_area"]
  says: Add the two parallel sides, halve that, and multiply by the height. The halving gives the average width of the shape.
  en:
    agrees:
      - "^(?:<add>|average)(?: up)? (?:two |2 |both )?(?:parallel sides|bases|top and bottom)(?: together)?(?: first)?$"
      - "^<times>(?: by)? height$"
    denies:
      - "^<times> (?:two |2 |both )?(?:parallel sides|bases|top and bottom)(?: together)?$"
      - "^base (?:<times>|x)(?: by)? height$"
      - "^<add> height$"
  es:
    agrees: ["^<add> (?:dos )?bases(?: primero)?$"]
