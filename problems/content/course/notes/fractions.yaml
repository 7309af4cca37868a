# Teaching notes by skill, one sentence a field. A skill's first note introduces it. See also ../asking/.

equivalent_fractions:
  simplifying:
    title: simplifying a fraction
    definition: To simplify a fraction, divide its top and bottom by the same number until only 1 goes into both.
    example: 6/30 becomes 1/5 when you divide the top and the bottom by 6.
    check_question: What is 7/70 in simplest form?
    check_answer: 1/10
  fraction:
    title: fractions
    definition: >-
      A fraction is a number of equal parts of a whole, with the bottom naming the parts and the top counting them.
    example: Cut a pizza into 7 equal slices and take 6, and you have 6/7 of it.
    check_question: What fraction of a cake is 1 of its 9 equal slices?
    check_answer: 1/9
  numerator:
    title: the numerator
    definition: The numerator is the top number of a fraction, and it counts how many parts you have.
    example: In 6/7 the numerator is 6, so you have 6 of the 7 equal parts.
    check_question: What is the numerator of 9/10?
    check_answer: "9"
  denominator:
    title: the denominator
    definition: The denominator is the bottom number of a fraction, and it tells how many equal parts make one whole.
    example: In 6/7 the denominator is 7, so the whole is cut into 7 equal parts.
    check_question: What is the denominator of 9/10?
    check_answer: "10"
  equivalent_fractions:
    title: equivalent fractions
    definition: >-
      Equivalent fractions are the same amount cut into different pieces, made by multiplying or dividing the top and
      bottom by the same number.
    example: 1/3 is the same as 10/30, because you have 10 times as many pieces and each is a tenth of the size.
    check_question: How many fiftieths make 1/5?
    check_answer: 10|10/50
  gcf:
    title: the greatest common factor
    definition: The greatest common factor is the largest number that divides exactly into both of your numbers.
    example: For 18 and 30 it is 6, because nothing larger goes into both.
    check_question: What is the greatest common factor of 20 and 30?
    check_answer: "10"
  comparing_fractions:
    title: which fraction is bigger
    definition: >-
      The more pieces you cut a whole into, the smaller each one is, so compare fractions by giving them the same
      denominator.
    example: 1/5 is more than 1/10, because 1/5 is 10/50 and 1/10 is only 5/50.
    check_question: Which is bigger, 1/6 or 1/9?
    check_answer: 1/6
  fraction_names:
    title: halves, thirds and quarters
    definition: A half is one of two equal parts, a third is one of three, and a quarter or fourth is one of four.
    example: Half of 20 grapes is 10 grapes.
    check_question: What is a third of 30?
    check_answer: "10"

fraction_addition_like:
  like_fractions:
    title: adding fractions with the same denominator
    definition: When the denominators match, add or subtract the numerators and keep the denominator.
    example: 1/11 + 6/11 = 7/11, because 1 eleventh and 6 elevenths make 7 elevenths.
    check_question: What is 1/13 + 9/13?
    check_answer: 10/13
  why_not_add_bottoms:
    title: why the bottoms are not added
    definition: >-
      The bottom of a fraction names the size of the pieces, and putting pieces together does not change their size.
    example: 1 seventh of a pie and 5 more sevenths are 6 sevenths, because the slices are still sevenths.
    check_question: When you add 1/9 and 6/9, what is the bottom number?
    check_answer: "9"

mixed_numbers:
  mixed_number:
    title: mixed numbers
    definition: A mixed number is a whole number and a fraction together.
    example: 1 1/6 pizzas is one whole pizza and one more sixth, which is 7 sixths in all.
    check_question: How many ninths are in 1 1/9?
    check_answer: 10|10/9
  improper_fraction:
    title: improper fractions
    definition: An improper fraction has a top at least as big as its bottom, so it makes one whole or more.
    example: 7/6 is 6 sixths and 1 more, which is the mixed number 1 1/6.
    check_question: Is 11/9 more than one whole?
    check_answer: "yes"

fraction_of_amount:
  fraction_of:
    title: finding a fraction of an amount
    definition: >-
      “Of” means multiply, so to find a fraction of an amount you divide by the bottom and multiply by the top.
    example: For 6/7 of 70, one seventh is 10, so 6 sevenths is 60.
    check_question: What is 1/6 of 60?
    check_answer: "10"

fraction_addition_unlike:
  adding_unlike:
    title: adding fractions with different denominators
    definition: >-
      To add fractions with different denominators, rewrite them with the same denominator, then add the numerators.
    example: 1/5 + 1/6 becomes 6/30 + 5/30, which is 11/30.
    check_question: Can you add 1/7 and 1/9 without rewriting them first?
    check_answer: "no"
  common_denominator:
    title: common denominators
    definition: >-
      A common denominator is a bottom number that both fractions can be rewritten with, so both bottoms must divide
      into it.
    example: For 1/5 and 1/6 you can use 30, which gives 6/30 and 5/30.
    check_question: What is the smallest common denominator for 1/7 and 1/10?
    check_answer: "70"
  why_bottoms_match:
    title: why the bottoms must match
    definition: >-
      You can only count pieces together when they are the same size, and the bottom number tells you their size.
    example: A fifth and a sixth are different sizes, but as 6/30 and 5/30 they can be counted together to make 11/30.
    check_question: Are sevenths and ninths the same size?
    check_answer: "no"
  lcm:
    title: the least common multiple
    definition: The least common multiple, or LCM, is the smallest number that is in the times tables of both numbers.
    example: Counting by 6 gives 6, 12, 18 and counting by 9 gives 9, 18, so their LCM is 18.
    check_question: What is the least common multiple of 6 and 10?
    check_answer: "30"

fraction_subtraction_unlike:
  subtracting_fractions:
    title: subtracting fractions
    definition: To subtract fractions, rewrite them with the same denominator, then subtract the numerators.
    example: 1/5 - 1/6 becomes 6/30 - 5/30, which is 1/30.
    check_question: What is 10/70 - 7/70?
    check_answer: 3/70

fraction_multiplication:
  multiplying_fractions:
    title: multiplying fractions
    definition: >-
      To multiply fractions, multiply the tops and multiply the bottoms, with no need for a common denominator.
    example: 1/5 × 6/7 = 6/35, because 1 × 6 = 6 and 5 × 7 = 35.
    check_question: What is 1/6 × 1/10?
    check_answer: 1/60
  product_smaller:
    title: why multiplying can make a number smaller
    definition: Multiplying by a number between 0 and 1 takes only part of an amount, so you end up with less.
    example: 1/10 × 60 is one tenth of 60, which is only 6.
    check_question: Is 1/7 × 70 more or less than 70?
    check_answer: less|smaller
  cancelling:
    title: cancelling
    definition: >-
      Before you multiply fractions, you can divide any top and any bottom by the same number to keep the numbers small.
    example: In 1/7 × 7/9 the sevens cancel, which leaves 1/9.
    check_question: What is 1/11 × 11/13?
    check_answer: 1/13

fraction_division:
  dividing_fractions:
    title: dividing by a fraction
    definition: Dividing asks how many pieces fit, and flipping the second fraction and multiplying counts them for you.
    example: Each whole holds 10 tenths, so 6 ÷ 1/10 is 6 × 10 = 60.
    check_question: How many sevenths fit into 10 wholes?
    check_answer: "70"
  reciprocal:
    title: reciprocals
    definition: The reciprocal of a fraction is that fraction turned upside down, and the two multiply to make 1.
    example: The reciprocal of 6/7 is 7/6.
    check_question: What is the reciprocal of 9/10?
    check_answer: 10/9
  quotient_bigger:
    title: why dividing can make a number bigger
    definition: Dividing asks how many pieces fit, and when each piece is less than 1, a lot of them fit.
    example: 6 pizzas cut into tenths give 6 ÷ 1/10 = 60 slices.
    check_question: Is 9 ÷ 1/7 more or less than 9?
    check_answer: more|bigger|greater
