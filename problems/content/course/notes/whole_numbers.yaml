# Teaching notes by skill, one sentence a field. A skill's first note introduces it. See also ../asking/.

whole_addition:
  adding:
    title: adding
    definition: Adding puts amounts together, and the answer is called the sum or total.
    example: If you have 6 apples and get 7 more, you have 6 + 7 = 13 altogether.
    check_question: What is the sum of 10 and 9?
    check_answer: "19"
  subtracting:
    title: subtracting
    definition: Subtracting takes one amount from another, and the answer is called the difference.
    example: If you have 17 grapes and eat 6, you have 17 - 6 = 11 left.
    check_question: What is the difference between 20 and 11?
    check_answer: "9"
  place_value:
    title: place value
    definition: A digit's place tells you what it is worth, and each place is worth ten times the one to its right.
    example: In 476, the 4 is worth 400, the 7 is worth 70, and the 6 is just 6.
    check_question: What is the 9 worth in 691?
    check_answer: "90"
  carrying:
    title: carrying
    definition: When a column adds up to ten or more, you trade ten of them for 1 in the next column.
    example: In 27 + 16, the ones make 13, so you write the 3 and carry 1 ten, which gives 43.
    check_question: In 39 + 26, how many tens do you carry?
    check_answer: "1"
  borrowing:
    title: borrowing
    definition: When a column has too few to take away from, you trade 1 from the next column for ten more.
    example: In 61 - 17, you trade a ten so that 61 becomes 5 tens and 11 ones, and then you get 44.
    check_question: If you trade one ten in 73, how many ones do you have?
    check_answer: "13"
  rounding:
    title: rounding
    definition: Rounding swaps a number for the nearest handy one, which helps you estimate.
    example: To the nearest ten, 47 rounds to 50, because it is closer to 50 than to 40.
    check_question: What is 61 to the nearest ten?
    check_answer: "60"
  equals_sign:
    title: the equals sign
    definition: The equals sign says that both sides have the same value.
    example: 6 + 4 = 9 + 1 is true, because each side makes 10.
    check_question: Is 7 + 6 = 10 + 1 true?
    check_answer: no|false
  greater_less:
    title: the signs < and >
    definition: The sign > means greater than and < means less than, with the wide end always facing the larger number.
    example: 9 > 6 says that 9 is greater than 6.
    check_question: Is 11 < 7 true?
    check_answer: no|false
  whole_number:
    title: whole numbers
    definition: Whole numbers are 0 and the counting numbers, with no fraction or decimal part.
    example: 7 and 40 are whole numbers, but 6.5 is not.
    check_question: Is 9.1 a whole number?
    check_answer: "no"

whole_multiplication:
  multiplying:
    title: multiplying
    definition: Multiplying counts equal groups, and the answer is called the product.
    example: 6 × 7 means 6 groups of 7, which makes 42.
    check_question: What is the product of 6 and 10?
    check_answer: "60"
  long_multiplication:
    title: multiplying big numbers
    definition: To multiply a big number, split it into tens and ones, multiply each part, and add the results.
    example: 6 × 17 is 6 × 10 plus 6 × 7, so it is 60 + 42 = 102.
    check_question: To work out 7 × 16, what do you add to 70?
    check_answer: "42"
  swapping_order:
    title: swapping the order of numbers
    definition: You can swap the numbers when you add or multiply, but not when you subtract or divide.
    example: 6 × 9 and 9 × 6 both make 54.
    check_question: Is 10 - 1 the same as 1 - 10?
    check_answer: "no"
  times_zero:
    title: multiplying by zero
    definition: Any number times 0 is 0, because you have no groups at all, or only empty ones.
    example: 6 empty bags hold 6 × 0 = 0 apples.
    check_question: What is 19 × 0?
    check_answer: "0"
  factor:
    title: factors
    definition: A factor of a number divides into it exactly, with nothing left over.
    example: 6 and 7 are factors of 42, because 6 × 7 = 42.
    check_question: Is 7 a factor of 20?
    check_answer: "no"
  multiple:
    title: multiples
    definition: The multiples of a number are the answers in its times table.
    example: The multiples of 6 start 6, 12, 18, 24.
    check_question: Which multiple of 10 comes next after 30?
    check_answer: "40"
  prime:
    title: prime numbers
    definition: A prime number is a whole number above 1 whose only factors are 1 and itself.
    example: 7 is prime, but 10 is not, because 5 divides into it.
    check_question: Is 9 a prime number?
    check_answer: "no"
  doubling:
    title: doubling
    definition: Double, or twice, means two times as much, and triple means three times as much.
    example: Double 6 is 12, and triple 6 is 18.
    check_question: What is double 10?
    check_answer: "20"
  area:
    title: the area of a rectangle
    definition: Area is how many squares cover a flat shape, and for a rectangle it is length times width.
    example: A rug 7 meters long and 6 meters wide covers 42 square meters.
    check_question: How many squares cover a rectangle 10 long and 6 wide?
    check_answer: "60"
  perimeter:
    title: perimeter
    definition: The perimeter is the distance all the way around a shape, so you add up its sides.
    example: A triangle with sides 6, 7 and 10 has a perimeter of 23.
    check_question: What is the perimeter of a square with sides of 10?
    check_answer: "40"

whole_division:
  dividing:
    title: dividing
    definition: Dividing shares an amount into equal groups, and the answer is called the quotient.
    example: 42 ÷ 6 = 7, because 42 cards shared among 6 people is 7 each.
    check_question: If 6 friends share 60 cards equally, how many does each get?
    check_answer: "10"
  dividend_divisor:
    title: the dividend and the divisor
    definition: The dividend is the amount being shared, and the divisor is the number you divide it by.
    example: In 63 ÷ 9, the dividend is 63 and the divisor is 9.
    check_question: What is the divisor in 70 ÷ 10?
    check_answer: "10"
  remainder:
    title: remainders
    definition: The remainder is what is left over when a number does not divide exactly.
    example: 13 cookies shared among 6 children is two each, with a remainder of 1.
    check_question: What is the remainder when you divide 27 by 10?
    check_answer: "7"
  long_division:
    title: dividing big numbers
    definition: To divide a big number, break it into parts that are easy to divide, and add the results.
    example: 96 is 60 + 36, so 96 ÷ 6 is 10 + 6 = 16.
    check_question: 119 is 70 + 49, so what is 119 ÷ 7?
    check_answer: "17"
  divide_by_zero:
    title: dividing by zero
    definition: Dividing by 0 has no answer, because groups of nothing never add up to your amount.
    example: 6 ÷ 0 asks what times 0 makes 6, and no number does.
    check_question: Is there a number that makes 9 when you multiply it by 0?
    check_answer: "no"
  even_odd:
    title: even and odd numbers
    definition: An even number splits into pairs exactly, and an odd number has one left over.
    example: 10 socks make pairs with none left, but 11 socks leave one alone.
    check_question: Is 17 even or odd?
    check_answer: odd

order_of_operations:
  order_of_operations:
    title: the order of operations
    definition: >-
      The order of operations, often called PEMDAS or BODMAS, is brackets first, then powers, then × and ÷, and last +
      and -.
    example: In 1 + 6 × 10, you multiply first, so it is 1 + 60 = 61.
    check_question: In 9 + 7 × 6, do you add or multiply first?
    check_answer: multiply|multiplication|times|multiply first
  why_multiply_first:
    title: why multiplying comes before adding
    definition: >-
      Everyone agrees to multiply before adding, because a multiplication stands for one amount made of equal groups.
    example: 1 loose egg and 6 boxes of 10 eggs is 1 + 6 × 10, and you count the boxed eggs first to get 61.
    check_question: In 7 + 9 × 10, what is the 9 × 10 part worth?
    check_answer: "90"
  brackets:
    title: brackets
    definition: Brackets, also called parentheses, tell you to work out what is inside them first.
    example: In (1 + 6) × 10, you add first, so it is 7 × 10 = 70.
    check_question: In 6 × (9 + 1), what do the brackets make?
    check_answer: "10"
  left_to_right:
    title: working from left to right
    definition: >-
      Multiplying and dividing rank the same, as do adding and subtracting, so within each pair you go from left to
      right.
    example: 60 ÷ 6 × 7 is 10 × 7 = 70.
    check_question: In 20 - 9 + 1, do you add or subtract first?
    check_answer: subtract|subtraction|take away|minus
  operation:
    title: operations
    definition: "An operation is something you do with numbers: adding, subtracting, multiplying or dividing."
    example: 9 + 6 × 7 has an addition and a multiplication in it.
    check_question: Which operation is in 60 ÷ 6?
    check_answer: division|divide|dividing

exponents:
  power:
    title: powers
    definition: In a power, the exponent tells you how many copies of the base to multiply together.
    example: 10^4 has base 10 and exponent 4, so it is 10 × 10 × 10 × 10 = 10000.
    check_question: How many sevens are multiplied together in 7^6?
    check_answer: "6"
  squared:
    title: squaring a number
    definition: Squaring a number means multiplying it by itself.
    example: 7 squared is 7 × 7 = 49, the number of tiles in a square 7 tiles wide.
    check_question: What is 10 squared?
    check_answer: "100"
  cubed:
    title: cubing a number
    definition: Cubing a number means multiplying three copies of it together.
    example: 10 cubed is 10 × 10 × 10 = 1000.
    check_question: What is 1 cubed?
    check_answer: "1"
  zero_power:
    title: the power of zero
    definition: Each step down in the exponent divides by the base, so any number but 0 to the power of 0 is 1.
    example: 10^1 is 10, and dividing by 10 once more gives 10^0 = 1.
    check_question: What is 7^0?
    check_answer: "1"
  square_root:
    title: square roots
    definition: The square root of a number is what you multiply by itself to make that number.
    example: √49 is 7, because 7 × 7 = 49.
    check_question: What is the square root of 100?
    check_answer: "10"
