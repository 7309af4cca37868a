# Teaching notes by skill, one sentence a field. A skill's first note introduces it. See also ../asking/.

integer_addition:
  adding_integers:
    title: adding on a number line
    definition: >-
      To add a positive number, start at the first number and move that many steps to the right, even if you start below
      zero.
    example: For -6 + 7, six steps bring you up to 0 and one more lands on 1.
    check_question: Where do you land if you start at -10 and move 1 step to the right?
    check_answer: "-9"
  negative_number:
    title: negative numbers
    definition: A negative number is less than zero, and it is written with a minus sign in front.
    example: If it is 6 degrees below zero outside, the temperature is -6.
    check_question: Is -7 to the left or the right of 0 on a number line?
    check_answer: left|to the left
  positive_number:
    title: positive numbers
    definition: A positive number is greater than zero, and it needs no sign in front.
    example: 6 and +6 are the same number, six steps to the right of 0.
    check_question: Is 9 positive or negative?
    check_answer: positive
  integer:
    title: integers
    definition: Integers are the whole numbers together with their negatives.
    example: -6, 0 and 17 are integers, but 6.5 is not.
    check_question: Is -10 an integer?
    check_answer: "yes"
  number_line:
    title: the number line
    definition: A number line shows numbers in order, with negatives to the left of 0 and positives to the right.
    example: If you start at 0 and take 6 steps to the left, you land on -6.
    check_question: Do numbers get bigger as you go left or as you go right?
    check_answer: right|to the right
  minus_sign:
    title: the minus sign
    definition: >-
      A minus sign between two numbers means subtract, and a minus sign just in front of one number makes it negative.
    example: In -6 - 1, the first minus says that you start below zero, and the second says to take 1 away.
    check_question: In -7 + 10, does the minus sign mean negative or subtract?
    check_answer: negative
  opposite:
    title: opposites
    definition: Opposites are the same distance from 0 but on different sides, so they add up to 0.
    example: The opposite of 6 is -6.
    check_question: What is the opposite of -9?
    check_answer: "9"
  absolute_value:
    title: absolute value
    definition: The absolute value of a number is its distance from 0, so it is never negative.
    example: "|-6| is 6, because -6 is six steps from 0."
    check_question: What is the absolute value of -10?
    check_answer: "10"
  zero:
    title: zero
    definition: Zero is neither positive nor negative, and it sits between them on the number line.
    example: Counting up from -1, you reach 0 and then 1.
    check_question: How many steps is it from -6 up to 0?
    check_answer: "6"
  comparing_negatives:
    title: which negative number is bigger
    definition: >-
      The number further right on the number line is greater, so a negative number closer to 0 is the greater one.
    example: -1 is greater than -10, just as -1 degree is warmer than -10 degrees.
    check_question: Which is greater, -6 or -9?
    check_answer: "-6"
  adding_a_negative:
    title: adding a negative number
    definition: Adding a negative number moves you left on the number line, just like subtracting.
    example: 10 + (-1) is the same as 10 - 1, which is 9.
    check_question: What is 7 + (-1)?
    check_answer: "6"
  rose:
    title: words like “rose” and “gained”
    definition: Words like rose, gained and increased mean that an amount went up, so you add.
    example: If it was 10 degrees and the temperature rose 6 degrees, it is now 16 degrees.
    check_question: When a number rises, does it go up or down?
    check_answer: up|it goes up|higher
  degrees:
    title: degrees of temperature
    definition: Degrees measure how hot or cold something is, and °C means degrees Celsius, in which water freezes at 0.
    example: 30°C is a hot day, and -10°C is ten degrees colder than freezing.
    check_question: Is -6°C above or below freezing?
    check_answer: below|below freezing
  sea_level:
    title: sea level
    definition: Sea level counts as height 0, so places above it are positive and places below it are negative.
    example: A diver 10 meters under the surface is at -10 meters.
    check_question: What number shows 7 meters below sea level?
    check_answer: "-7"
  debt:
    title: owing money
    definition: Money that you owe is a debt, and it can be written as a negative number.
    example: If you have no money and owe a friend $6, your balance is -6 dollars.
    check_question: What number shows a debt of $10?
    check_answer: "-10"

integer_subtraction:
  subtracting_integers:
    title: subtracting past zero
    definition: Subtracting a positive number moves you left on the number line, and you can keep going past 0.
    example: For 1 - 7, one step brings you down to 0 and six more land on -6.
    check_question: Where do you land if you start at -9 and move 1 step to the left?
    check_answer: "-10"
  dropped:
    title: words like “dropped” and “fell”
    definition: Words like dropped, fell and decreased mean that an amount went down, so you subtract.
    example: If it was 10 degrees and the temperature dropped 1 degree, it is now 9 degrees.
    check_question: When a number drops, does it go up or down?
    check_answer: down|it goes down|lower
  subtracting_a_negative:
    title: why two minuses make a plus
    definition: Taking away a negative is like taking away a debt, which leaves you better off, so it works like adding.
    example: 10 - (-6) is the same as 10 + 6, which is 16.
    check_question: Is 9 - (-1) more or less than 9?
    check_answer: more|bigger|greater
  negative_in_brackets:
    title: brackets around a negative number
    definition: Brackets around a negative number just keep its minus sign apart from the sign before it.
    example: 10 - (-6) is read as “ten minus negative six”.
    check_question: In 9 + (-7), which number is being added to 9?
    check_answer: "-7"

integer_multiplication:
  sign_rules:
    title: signs when multiplying and dividing
    definition: >-
      When you multiply or divide two numbers, matching signs give a positive and different signs give a negative.
    example: Losing 6 points 7 times is 7 × (-6) = -42.
    check_question: Is -9 × 10 positive or negative?
    check_answer: negative
  negative_times_negative:
    title: why a negative times a negative is positive
    definition: >-
      Multiplying by a negative flips a number to the other side of 0, so a negative number flips to a positive one.
    example: 7 × (-6) is -42, so -7 × (-6) is its opposite, 42.
    check_question: What is -1 × (-10)?
    check_answer: "10"
