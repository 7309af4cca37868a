# Teaching notes by skill, one sentence a field. A skill's first note introduces it. See also ../asking/.

decimal_addition:
  adding_decimals:
    title: adding and subtracting decimals
    definition: Line up the decimal points, so that tenths go with tenths and hundredths go with hundredths.
    example: 1.6 + 0.07 is 1.60 + 0.07, which makes 1.67.
    check_question: What is 0.1 + 0.06?
    check_answer: "0.16"
  decimal:
    title: decimals
    definition: In a decimal, the point separates the whole ones on the left from the parts of one on the right.
    example: 6.7 means 6 wholes and 7 tenths.
    check_question: How many wholes are in 9.1?
    check_answer: "9"
  tenths_hundredths:
    title: tenths and hundredths
    definition: The first place after the decimal point counts tenths, the second hundredths, and the third thousandths.
    example: 0.67 has 6 tenths and 7 hundredths.
    check_question: Which digit of 0.19 is in the hundredths place?
    check_answer: "9"
  trailing_zeros:
    title: zeros at the end of a decimal
    definition: A zero at the very end of a decimal does not change its value.
    example: 0.7 and 0.70 are equal, because 7 tenths is the same as 70 hundredths.
    check_question: Is 0.9 the same as 0.09?
    check_answer: "no"
  comparing_decimals:
    title: which decimal is bigger
    definition: Compare decimals one place at a time from the left, since more digits does not mean a bigger number.
    example: 0.7 is more than 0.19, because 7 tenths is more than 1 tenth.
    check_question: Which is bigger, 0.6 or 0.17?
    check_answer: "0.6"

decimal_multiplication:
  multiplying_decimals:
    title: multiplying decimals
    definition: >-
      Multiply as if there were no points, then give the answer as many decimal places as the two numbers have together.
    example: 6 × 7 = 42, so 0.6 × 0.7 = 0.42.
    check_question: What is 0.1 × 0.9?
    check_answer: "0.09"
  times_ten:
    title: multiplying and dividing by 10
    definition: >-
      Multiplying by 10 moves every digit one place to the left, and dividing by 10 moves every digit one place to the
      right.
    example: 0.67 × 10 = 6.7, and 67 ÷ 10 = 6.7 too.
    check_question: What is 1.9 × 10?
    check_answer: "19"

decimal_division:
  dividing_decimals:
    title: dividing decimals
    definition: Multiply both numbers by 10 until the one you divide by is whole, which leaves the answer unchanged.
    example: 4.2 ÷ 0.6 is the same as 42 ÷ 6, which is 7.
    check_question: What is 6.3 ÷ 0.7?
    check_answer: "9"
  repeating_decimal:
    title: repeating decimals
    definition: A repeating decimal has digits that repeat forever, because the division never comes out exactly.
    example: 1/9 is 0.111..., with ones that never stop.
    check_question: Which digit repeats in 0.777...?
    check_answer: "7"
