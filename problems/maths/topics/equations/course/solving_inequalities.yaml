name: Solving inequalities
strand: Algebra
grade: 7
standard: 7.EE.B.4b, HSA.REI.B.3
needs: [two_step_equations]

notes:
  solving_an_inequality:
    title: solving an inequality
    definition: You solve an inequality like an equation, but its answer is a whole range of numbers.
    example: x + 2 > 9 gives x > 7, so 8, 9 and 100 all work.
    check_question: Is 20 a solution of x > 7?
    check_answer: "yes"
    asking:
      en:
        words: solve an inequality; inequalities; solution set
        asks: how do you solve an inequality; why is there more than one answer to an inequality
      es:
        words: inecuación; resolver una desigualdad
        asks: cómo se resuelve una desigualdad
  flipping_the_sign:
    title: why the inequality sign flips
    definition: >-
      Multiplying or dividing by a negative reverses the order of numbers on the number line, so the sign flips.
    example: 2 is less than 5, but -2 is greater than -5.
    check_question: Does the sign flip when you add the same number to both sides?
    check_answer: "no"
    asking:
      en:
        words: flip the sign; reverse the sign; flip the inequality
        asks: why does it flip; when do I flip the sign; why does the sign turn around; why does the arrow switch
      es:
        words: invertir el signo; voltear el signo
        asks: por qué se invierte; cuándo se voltea el signo; por qué cambia la desigualdad
  or_equal_to:
    title: the signs ≤ and ≥
    definition: The line under the sign means “or equal to”, so the number itself counts too.
    example: x ≥ 3 is true for 3, but x > 3 is not.
    check_question: Is 8 a solution of x ≤ 8?
    check_answer: "yes"
    asking:
      en:
        words: ≥; ≤; greater than or equal to; less than or equal to
        asks: what does the line under the sign mean; what does the line under the < mean; does greater than include the number itself; why is the arrow underlined
      es:
        words: ≥; ≤; mayor o igual; menor o igual
        asks: qué significa la raya debajo del signo
  graphing_an_inequality:
    title: open and closed circles
    definition: On a number line, a filled circle means the number is included, and an open circle means it is not.
    example: x > 3 has an open circle at 3 and an arrow to the right.
    check_question: Which way does the arrow point for x < 6, left or right?
    check_answer: left
    asking:
      en:
        words: open circle; closed circle; filled circle; graph an inequality
        asks: do I color in the circle; which way do I shade
      es:
        words: círculo abierto; círculo cerrado
        asks: cuándo se rellena el círculo
  compound_inequality:
    title: compound inequalities
    definition: "A compound inequality joins two: with “and” both must be true, and with “or” one is enough."
    example: 2 < x < 9 means that x is more than 2 and less than 9.
    check_question: Is 10 a solution of 2 < x < 9?
    check_answer: "no"
    asking:
      en:
        words: compound inequality; double inequality
        asks: why are there two inequality signs
      es:
        words: desigualdad compuesta; doble desigualdad
        asks: por qué hay dos signos de desigualdad

drills:
  inequality_add:
    level: 1
    text: Solve x + {a} > {c}.
    calculation: x > {s}
    numbers: "a: 2 to 20; s: 2 to 20; c: a + s"
    conditions: a ≠ s
    notation: written
  inequality_multiply:
    level: 1
    text: Solve {a}x ≤ {c}.
    calculation: x ≤ {s}
    numbers: "a: 2 to 9; s: 2 to 12; c: a × s"
    conditions: a ≠ s
    notation: written
  inequality_two_steps:
    level: 2
    text: Solve {a}x - {b} < {c}.
    calculation: x < {s}
    numbers: "a: 2 to 9; b: 2 to 15; s: 3 to 12; c: a × s - b"
    conditions: c > 0; c ≠ s
    notation: written
  inequality_fair:
    level: 2
    text: A fair costs ${b} to enter and ${a} a ride. Mia has ${c}. Solve {a}x + {b} ≤ {c} for her number of rides.
    calculation: x ≤ {s}
    numbers: "a: 2 to 6; b: 5 to 12; s: 3 to 12; c: a × s + b"
    notation: written
  inequality_negative:
    level: 3
    text: Solve {b} - {a}x ≥ {c}.
    calculation: x ≤ {s}
    numbers: "a: 2 to 9; b: 2 to 20; s: -9 to 9; c: b - a × s"
    conditions: s ≠ 0; c ≠ 0
    notation: written
  inequality_both_sides:
    level: 3
    text: Solve {a}x + {b} > {d}x + {c}.
    calculation: x > {s}
    numbers: "d: 2 to 5; k: 2 to 4; a: d + k; b: 2 to 15; s: -8 to 8; c: k × s + b"
    conditions: s ≠ 0; c ≠ 0
    notation: written
