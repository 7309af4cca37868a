name: Completing the square
strand: Algebra
grade: 9
standard: HSA.REI.B.4a
needs: [quadratics_factoring, special_products_factoring]

notes:
  completing_a_square:
    title: completing the square
    definition: >-
      Halve the number in front of x and add its square to both sides, so that the left side is a perfect square.
    example: Half of 40 is 20, so x^2 + 40x needs 400 to become (x + 20)^2.
    check_question: What number completes the square for x^2 + 60x?
    check_answer: "900"
    asking:
      en:
        words: complete the square; completing the square
        asks: why do I halve it and then square it
      es:
        words: completar el cuadrado; completar cuadrados
        asks: por qué saco la mitad y la elevo al cuadrado
  vertex:
    title: a vertex
    definition: The vertex of a parabola is the point where it turns, and a vertex of a shape is one of its corners.
    example: The graph of y = x^2 + 1 goes down to (0, 1) and then up again, so that point is its vertex.
    check_question: If a parabola opens upward, is its vertex the highest point or the lowest?
    check_answer: lowest|the lowest|low|bottom
    asking:
      en:
        words: vertex; vertices; turning point
        asks: where does a parabola turn
      es:
        words: vértice; vértices
        asks: dónde da la vuelta una parábola

drills:
  complete_number:
    level: 1
    text: What number completes the square for x^2 + {b}x?
    calculation: "{c}"
    numbers: "h: -50 to 50; b: 2 × h; c: h^2"
    conditions: h^2 > 4
    notation: written
  complete_tile:
    level: 1
    text: A square and two strips have area x^2 + {b}x. What number must you add to complete the square?
    calculation: "{c}"
    numbers: "h: 3 to 50; b: 2 × h; c: h^2"
    notation: written
  complete_and_solve:
    level: 2
    text: Solve x^2 + {b}x = {c} by completing the square.
    calculation: x = {p}, x = {q}
    numbers: "h: -11 to 11; r: 2 to 12; b: 2 × h; c: r^2 - h^2; p: 0 - h - r; q: r - h"
    conditions: h ≠ 0; c ≠ 0
    notation: written
  complete_after_dividing:
    level: 3
    text: Solve {a}x^2 + {b}x + {c} = 0 by completing the square.
    calculation: x = {p}, x = {q}
    numbers: "a: 2 to 4; h: -6 to 6; r: 2 to 8; b: 2 × a × h; c: a × (h^2 - r^2); p: 0 - h - r; q: r - h"
    conditions: h ≠ 0; c ≠ 0
    notation: written
