name: Volume of boxes
strand: Geometry
grade: 5
standard: 5.MD.C.5
needs: [rectangle_area]

notes:
  volume:
    title: volume
    definition: >-
      Volume is how many unit cubes fill the space inside a solid, and for a box it is length times width times height.
    example: A box with 7 layers of 2 by 3 cubes holds 2 × 3 × 7 = 42 cubes.
    check_question: How many cubes fill a box that is 2 by 2 by 3?
    check_answer: "12"
    asking:
      en:
        words: volume; capacity; volume of a box
        asks: what is volume; how do you find volume; what is the formula for volume
      es:
        words: volumen; capacidad
        asks: qué es el volumen; cómo se calcula el volumen
  cubic_units:
    title: cubic units
    definition: Volume is counted in cubes, so its unit is a cubic unit, written with a small 3.
    example: One cubic centimeter, or cm³, is a cube with edges of one centimeter.
    check_question: How many unit cubes fill a cube with edges of 2?
    check_answer: "8"
    asking:
      en:
        words: cubic units; cubic centimeters; cubic feet; cubic inches; cm³
        asks: why is there a little 3 after the unit; what is the difference between area and volume
      es:
        words: unidades cúbicas; centímetros cúbicos; cm³
        asks: por qué hay un 3 pequeño después de la unidad; cuál es la diferencia entre área y volumen
  cubes_and_liters:
    title: cubic centimeters and liters
    definition: One cubic centimeter holds one milliliter, so 1000 cubic centimeters make a liter.
    example: A tank of 7000 cm³ holds 7000 ÷ 1000 = 7 liters.
    check_question: How many liters does a tank of 13000 cm³ hold?
    check_answer: "13"
    asking:
      en:
        words: cm3 in a litre; cm3 in a liter; cm3 is a litre; cm3 to litres; cm3 to liters
        asks: how many cubic centimeters are in a liter; how do I change cm3 into litres; is a ml the same as a cm3
      es:
        words: cm3 en un litro; cm3 a litros
        asks: cuántos centímetros cúbicos tiene un litro
  cuboid:
    title: cuboids
    definition: A cuboid is a box shape, with a rectangle for every face.
    example: A cereal box and a brick are cuboids.
    check_question: How many faces does a cuboid have?
    check_answer: "6"
    asking:
      en:
        words: cuboid
        asks: is a cuboid the same as a box
      es:
        words: ortoedro
        asks: un ortoedro es como una caja
  prism:
    title: prisms
    definition: A prism has the same shape all the way through, so its volume is the area of one end times its length.
    example: A prism with an end of area 7 and a length of 3 has a volume of 7 × 3 = 21.
    check_question: What is the volume of a prism with an end of area 5 and a length of 2?
    check_answer: "10"
    asking:
      en:
        words: prism; rectangular prism; triangular prism; cross section
        asks: what is the formula for the volume of a prism
      es:
        words: prisma; prisma rectangular; prisma triangular
        asks: cuál es la fórmula del volumen de un prisma

drills:
  volume_box:
    level: 1
    text: A box is {a} cm long, {b} cm wide and {c} cm tall. What is its volume?
    calculation: "{a} × {b} × {c}"
    numbers: "a: 3 to 10; b: 2 to 6; c: 2 to 9"
    conditions: a ≥ b
  volume_aquarium:
    level: 2
    text: An aquarium is {a} inches long, {b} inches wide and {c} inches deep. What is its volume in cubic inches?
    calculation: "{a} × {b} × {c}"
    numbers: "a: 12 to 30 by 2; b: 6 to 12; c: 8 to 15"
  volume_missing_height:
    level: 3
    text: A crate has a volume of {v} cubic feet. It is {a} feet long and {b} feet wide. What is its height?
    calculation: "{v} ÷ ({a} × {b})"
    numbers: "a: 4 to 12; b: 2 to 8; c: 2 to 9; v: a × b × c"
    conditions: a > b
