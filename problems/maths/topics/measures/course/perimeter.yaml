name: Perimeter
strand: Geometry
grade: 4
standard: 4.MD.A.3
needs: [whole_division]

notes:
  perimeter:
    title: perimeter
    definition: The perimeter is the distance all the way around a shape, so you add up all of its sides.
    example: A triangle with sides of 3, 4 and 6 has a perimeter of 3 + 4 + 6 = 13.
    check_question: What is the perimeter of a square with sides of 2?
    check_answer: "8"
    asking:
      en:
        words: perimeter; distance around
        asks: what is the perimeter; how do you find perimeter; what is the formula for perimeter
      es:
        words: perímetro; contorno
        asks: qué es el perímetro; cómo se calcula el perímetro
  rectangle:
    title: rectangles and squares
    definition: A rectangle has four square corners and equal opposite sides, and in a square all four sides are equal.
    example: A rectangle that is 7 long and 2 wide has sides of 7, 2, 7 and 2.
    check_question: How many sides of a rectangle are as long as its length?
    check_answer: "2"
    asking:
      en:
        words: rectangle; length and width; width
        asks: why do I count the length twice; is a square a rectangle
      es:
        words: rectángulo; largo y ancho
        asks: por qué cuento el largo dos veces; un cuadrado es un rectángulo
  polygon:
    title: polygons
    definition: A polygon is a closed shape with straight sides, and a regular one has equal sides and equal angles.
    example: A quadrilateral has 4 sides, a pentagon 5, a hexagon 6 and an octagon 8.
    check_question: How many sides does a hexagon have?
    check_answer: "6"
    asking:
      en:
        words: polygon; regular polygon; quadrilateral; pentagon; hexagon; octagon
        asks: how many sides does a pentagon have; what does regular mean
      es:
        words: polígono; polígono regular; cuadrilátero; pentágono; hexágono; octágono
        asks: cuántos lados tiene un pentágono; qué significa regular

drills:
  perimeter_rectangle:
    level: 1
    text: A rectangle is {a} cm long and {b} cm wide. What is its perimeter in centimeters?
    calculation: "{a} + {b} + {a} + {b}"
    numbers: "a: 5 to 30; b: 2 to 19"
    conditions: a > b
  perimeter_triangle:
    level: 1
    text: A triangle has sides of {a} m, {b} m and {c} m. What is its perimeter?
    calculation: "{a} + {b} + {c}"
    numbers: "a: 6 to 14; b: 6 to 14; c: 4 to 11"
    conditions: a + c > b; b + c > a
  perimeter_fence:
    level: 2
    text: A garden is {a} feet long and {b} feet wide. How many feet of fence go around it?
    calculation: "{a} + {b} + {a} + {b}"
    numbers: "a: 24 to 95; b: 12 to 48"
    conditions: a > b
  perimeter_hexagon:
    level: 2
    text: A regular hexagon has sides of {a} cm. What is its perimeter?
    calculation: 6 × {a}
    numbers: "a: 7 to 45"
  perimeter_missing_side:
    level: 3
    text: A rectangular poster has a perimeter of {p} inches and a length of {a} inches. What is its width?
    calculation: "{p} ÷ 2 - {a}"
    numbers: "a: 12 to 40; b: 6 to 25; p: 2 × (a + b)"
    conditions: a > b
