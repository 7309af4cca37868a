# Teaching notes by skill, one sentence a field. A skill's first note introduces it. See also ../asking/.

evaluating_expressions:
  evaluating:
    title: evaluating an expression
    definition: To evaluate an expression, put the given number in place of each letter and work it out.
    example: When x = 10, the expression 6x + 1 is 6 × 10 + 1 = 61.
    check_question: What is x + 9 when x = 1?
    check_answer: "10"
  variable:
    title: letters in math
    definition: A variable is a letter that stands for a number that you do not know yet or that can change.
    example: If a bag holds x marbles and you add 6, you have x + 6 marbles.
    check_question: If x stands for 10, what is x + 7?
    check_answer: "17"
  expression:
    title: expressions
    definition: An expression is numbers, letters and operations put together, with no equals sign.
    example: 6x + 1 is an expression, but 6x + 1 = 61 is an equation.
    check_question: Is x + 9 an expression or an equation?
    check_answer: expression|an expression
  number_beside_letter:
    title: a number next to a letter
    definition: A number written right next to a letter or a bracket means multiply.
    example: 6x means 6 × x, so when x is 7 it is 42.
    check_question: What is 9x when x = 10?
    check_answer: "90"

one_step_equations:
  solving:
    title: solving an equation
    definition: Solving an equation means getting the letter by itself, to find the number that makes both sides equal.
    example: The solution of x + 1 = 7 is x = 6, because 6 + 1 = 7.
    check_question: Which number makes x + 1 = 10 true?
    check_answer: "9"
  equation:
    title: equations
    definition: An equation says that two things are equal, like the two sides of a balanced scale.
    example: x + 1 = 7 says that some number and 1 more make 7.
    check_question: In x + 6 = 16, what is the right side worth?
    check_answer: "16"
  inverse_operation:
    title: inverse operations
    definition: "Inverse operations undo each other: subtracting undoes adding, and dividing undoes multiplying."
    example: If you add 6 to 10 and then subtract 6, you are back at 10.
    check_question: Which operation undoes multiplying by 7?
    check_answer: dividing|divide|division|divide by 7
  both_sides:
    title: doing the same to both sides
    definition: An equation is like a balanced scale, so it stays true only if you do the same thing to both sides.
    example: In x + 1 = 7, taking 1 from both sides leaves x = 6.
    check_question: If you take 9 from the left side, how much must you take from the right side?
    check_answer: "9"
  checking_solution:
    title: checking a solution
    definition: To check a solution, put it back in place of the letter and see whether both sides come out equal.
    example: x = 7 solves 6x = 42, because 6 × 7 = 42.
    check_question: Does x = 9 solve x + 1 = 11?
    check_answer: "no"

combining_like_terms:
  like_terms:
    title: like terms
    definition: >-
      Like terms have exactly the same letter part, and you simplify an expression by adding or subtracting them.
    example: 6x + 7x is 13x, just as 6 apples and 7 apples are 13 apples.
    check_question: What is 9x + 10x?
    check_answer: 19x
  unlike_terms:
    title: why unlike terms stay apart
    definition: Terms with different letter parts count different things, so they cannot be joined into one term.
    example: 6x + 1 is not 7x, because when x is 10 the first makes 61 and the second makes 70.
    check_question: Can 9x + 7 be written as one term?
    check_answer: "no"
  term:
    title: terms
    definition: Terms are the parts of an expression that are added or subtracted.
    example: In 6x + 7y + 1, the terms are 6x, 7y and 1.
    check_question: What is the first term of 9x + 10?
    check_answer: 9x
  coefficient:
    title: coefficients
    definition: A coefficient is the number that multiplies a letter, and a letter by itself has a coefficient of 1.
    example: In 6x + 7, the coefficient of x is 6.
    check_question: What is the coefficient in 9y?
    check_answer: "9"
  constant:
    title: constants
    definition: A constant is a term with no letter, so its value never changes.
    example: In 6x + 7, the constant is 7.
    check_question: What is the constant in 9x + 10?
    check_answer: "10"

distributive_property:
  expanding:
    title: expanding brackets
    definition: To expand, or distribute, multiply every term inside the brackets by the number outside.
    example: 6(x + 7) means 6 groups of x + 7, which is 6x + 42.
    check_question: When you expand 9(x + 10), what does the 10 become?
    check_answer: "90"
  minus_before_bracket:
    title: a minus in front of brackets
    definition: A negative outside the brackets multiplies every term inside, so each term changes its sign.
    example: -6(x - 7) is -6x + 42.
    check_question: When you expand -1(x + 9), what does the 9 become?
    check_answer: "-9"
  factoring:
    title: factoring an expression
    definition: Factoring undoes expanding, by taking a factor that all the terms share outside the brackets.
    example: 6x + 42 is 6(x + 7), because 6 goes into both terms.
    check_question: What is the largest number you can take out of 9x + 90?
    check_answer: "9"

two_step_equations:
  two_steps:
    title: two-step equations
    definition: Undo the operations in reverse order, so the last thing done to the letter is the first thing you undo.
    example: For 6x + 1 = 43, take away 1 to get 6x = 42, then divide by 6 to get x = 7.
    check_question: In 9x + 7 = 97, which number do you undo first?
    check_answer: "7"

multi_step_equations:
  letters_both_sides:
    title: letters on both sides
    definition: >-
      When the letter is on both sides, take the smaller letter term from both sides, so that it is left on only one.
    example: In 7x = 6x + 10, taking 6x from both sides leaves x = 10.
    check_question: If you take 9x from both sides of 10x = 9x + 7, what is left on the right?
    check_answer: "7"
