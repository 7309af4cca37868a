name: Translations, reflections, rotations and dilations
strand: Geometry
grade: 8
standard: 8.G.A.3
needs: [coordinate_plane, integer_multiplication]

notes:
  translation:
    title: translations
    definition: A translation slides every point the same way, so right or left changes x, and up or down changes y.
    example: Sliding (1, 11) by 6 to the right gives (7, 11).
    check_question: What does an x of 4 become after a slide of 1 to the left?
    check_answer: "3"
    asking:
      en:
        words: translation; translate; transformation; image
        asks: how do I slide a point
      es:
        words: traslación; trasladar; transformación; imagen
        asks: cómo deslizo un punto
  reflection:
    title: reflections
    definition: A reflection flips a point to the other side of a mirror line, just as far from that line.
    example: Over the x-axis, (7, 11) becomes (7, -11), and over the y-axis it becomes (-7, 11).
    check_question: What does a y of 2 become after a flip over the x-axis?
    check_answer: "-2"
    asking:
      en:
        words: reflection; reflect; mirror line; symmetry
        asks: why does y change when I reflect over the x axis
      es:
        words: reflexión; reflejar; simetría
        asks: por qué cambia y al reflejar sobre el eje x
  rotation:
    title: rotations
    definition: A rotation turns a point around a center, either clockwise like a clock's hands, or counterclockwise.
    example: A quarter turn counterclockwise about the origin takes (7, 11) to (-11, 7).
    check_question: How many degrees is a half turn?
    check_answer: "180"
    asking:
      en:
        words: rotation; rotate; clockwise; counterclockwise; anticlockwise
        asks: which way is clockwise; what is the rule for rotating
      es:
        words: rotación; rotar; giro; sentido horario; antihorario
        asks: cuál es la regla para rotar
  dilation:
    title: dilations
    definition: >-
      A dilation from the origin makes a shape bigger or smaller by multiplying each coordinate by the scale factor.
    example: With a scale factor of 2, the point (7, 11) goes to (14, 22).
    check_question: What does an x of 2 become with a scale factor of 3?
    check_answer: "6"
    asking:
      en:
        words: dilation; dilate; enlargement
        asks: how do I dilate a point
      es:
        words: dilatación; homotecia; dilatar
        asks: cómo dilato un punto
  line_of_symmetry:
    title: lines of symmetry
    definition: A line of symmetry is a fold that lays one half of a shape exactly on top of the other half.
    example: The letter A has one, straight down its middle.
    check_question: How many lines of symmetry does the letter T have?
    check_answer: "1"
    asking:
      en:
        words: symmetry; line of symmetry; symmetrical; symmetric
        asks: what is a line of symmetry; how do you find lines of symmetry
      es:
        words: simetría; eje de simetría; simétrico
        asks: qué es un eje de simetría

drills:
  move_translate:
    level: 1
    text: A game piece at ({a}, {b}) moves {c} units right and {d} units down. At which point does it land?
    calculation: ({p}, {q})
    numbers: "a: -8 to 6; b: -5 to 9; c: 2 to 7; d: 2 to 7; p: a + c; q: b - d"
    notation: written
  move_reflect_x:
    level: 2
    text: Reflect the point ({a}, {b}) over the x-axis. Where does it land?
    calculation: ({a}, {q})
    numbers: "a: -9 to 9; b: -9 to 9; q: -b"
    conditions: a × b ≠ 0
    notation: written
  move_reflect_y:
    level: 2
    text: Reflect the point ({a}, {b}) over the y-axis. Where does it land?
    calculation: ({p}, {b})
    numbers: "a: -9 to 9; b: -9 to 9; p: -a"
    conditions: a × b ≠ 0
    notation: written
  move_rotate:
    level: 3
    text: Rotate the point ({a}, {b}) 90° counterclockwise about the origin. Where does it land?
    calculation: ({p}, {a})
    numbers: "a: -9 to 9; b: -9 to 9; p: -b"
    conditions: a × b ≠ 0; a^2 ≠ b^2
    notation: written
  move_dilate:
    level: 3
    text: Dilate the point ({a}, {b}) from the origin by a scale factor of {c}. Where does it land?
    calculation: ({p}, {q})
    numbers: "a: -9 to 9; b: -9 to 9; c: 2 to 5; p: a × c; q: b × c"
    conditions: a × b ≠ 0
    notation: written
