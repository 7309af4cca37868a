name: Area of circles
strand: Geometry
grade: 7
standard: 7.G.B.4
needs: [circumference, rectangle_area, exponents]

notes:
  circle_area:
    title: the area of a circle
    definition: >-
      A circle's area is π times the radius squared, since a little over 3 squares drawn on the radius would cover it.
    example: With a radius of 11, the radius squared is 121, so the area is 121π.
    check_question: How many times π is the area of a circle with radius 3?
    check_answer: "9"
    asking:
      en:
        words: area of a circle; pi r squared; radius squared
        asks: what is the formula for the area of a circle; why do you square the radius
      es:
        words: área de un círculo; radio al cuadrado
        asks: cuál es la fórmula del área de un círculo; por qué se eleva el radio al cuadrado
  in_terms_of_pi:
    title: an answer in terms of π
    definition: An answer in terms of π keeps the symbol π in it, so it is exact and needs no rounding.
    example: 7 × 3 × π is 21π, and you leave it like that.
    check_question: Which number goes in front of π in 2 × 11 × π?
    check_answer: "22"
    asking:
      en:
        words: in terms of pi; exact answer
        asks: what does in terms of pi mean; do I leave the pi in
      es:
        words: en función de pi; en términos de pi
        asks: qué significa en función de pi

drills:
  circle_area_exact:
    level: 1
    text: A circle has a radius of {r} cm. What is its area? Give your answer in terms of π.
    calculation: "{k}π"
    numbers: "r: 3 to 50; k: r × r"
    notation: written
  circle_area_radius:
    level: 1
    text: A circle has a radius of {r} m. What is its area? Use 3.14 for π.
    calculation: 3.14 × {r} × {r}
    numbers: "r: 3 to 40"
    notation: decimal
  circle_area_table:
    level: 2
    text: A circular table has a diameter of {d} inches. What is its area in square inches? Use 3.14 for π.
    calculation: 3.14 × ({d} ÷ 2)^2
    numbers: "d: 12 to 96 by 2"
    notation: decimal
  circle_area_pool:
    level: 2
    text: A circular pool has a diameter of {d} feet. What is its area? Give your answer in terms of π.
    calculation: "{k}π"
    numbers: "d: 6 to 100 by 2; k: d × d ÷ 4"
    notation: written
  circle_area_half:
    level: 3
    text: A window is a semicircle with a diameter of {d} inches. What is its area? Use 3.14 for π.
    calculation: 3.14 × ({d} ÷ 2)^2 ÷ 2
    numbers: "d: 10 to 80 by 2"
    notation: decimal
  circle_area_back:
    level: 3
    text: A circle has an area of {k}π square meters. What is its radius?
    calculation: "{r}"
    numbers: "r: 3 to 30; k: r × r"
    notation: written
