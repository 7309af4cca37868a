# How students ask for each note: the `words` it explains and questions it answers, separated by semicolons.

adding:
  words: add; addition; sum; total; altogether; in all; plus; plus sign; +
  asks: what is adding; how do you add numbers together; what does find the total mean
subtracting:
  words: subtract; subtraction; difference; take away; how many more; how many are left; fewer
  asks: what is subtracting; how do you take away; what does minus mean
place_value:
  words: place value; digit; ones place; tens place; hundreds place; tens and ones; column
  asks: what are the tens and the hundreds; why do I line up the columns; what is each digit worth
carrying:
  words: carry; carrying; carry over; regroup
  asks: >-
    what does carrying mean; what do I do when a column adds up to more than 9; why do we put a little 1 on top of the
    next column
borrowing:
  words: borrow; exchange
  asks: >-
    how does borrowing work; what if the top digit is smaller than the bottom digit; why do I cross out the number next
    door
rounding:
  words: rounding; round up; round down; round off; estimate; nearest ten; nearest hundred; approximately
  asks: how do you round a number; what does round mean; what does to the nearest mean
equals_sign:
  words: equals sign; equal sign; equal; =
  asks: what does the equals sign mean
greater_less:
  words: greater than; less than; greater than sign; less than sign; inequality; <; >
  asks: what does the crocodile sign mean; which way does the pointy sign go
whole_number:
  words: whole number; natural number; counting number
  asks: what counts as a whole number
multiplying:
  words: multiply; multiplication; product; times; times sign; groups of; lots of; ×; *
  asks: what is multiplying; how does multiplication work; what does the cross between the numbers mean
long_multiplication:
  words: long multiplication; partial products; area model; grid method
  asks: how do you multiply big numbers; how do I times two digit numbers
swapping_order:
  words: commutative; commutative property
  asks: can I swap the numbers around; does it matter which way round the numbers go; is 3 times 4 the same as 4 times 3
times_zero:
  words: times zero; multiply by zero
  asks: why is anything times 0 just 0; what happens when you multiply by zero
factor:
  words: factor; divisible; goes into
  asks: what is a factor; how do I find the factors of a number
multiple:
  words: multiple; times table; skip counting
  asks: what is a multiple; how do I list multiples
prime:
  words: prime; prime number; composite number
  asks: what makes a number prime; is 1 a prime number
doubling:
  words: double; twice; triple; twice as many
  asks: what does it mean when something doubles
area:
  words: area; square meters; square units; area of a rectangle; area of a square
  asks: how do you find the area of a rectangle
perimeter:
  words: perimeter; perimeter of a rectangle; perimeter of a triangle
  asks: what is the distance around a shape called
dividing:
  words: divide; division; quotient; divided by; share equally; split equally; division sign; ÷
  asks: what is dividing; how does division work; what is the line with a dot above and below
dividend_divisor:
  words: dividend; divisor
  asks: what do you call the number you divide by
remainder:
  words: remainder; left over; leftover
  asks: >-
    what if it does not divide exactly; what happens when it doesn't go in evenly; what does the r mean in a division
long_division:
  words: long division; short division; bus stop method; chunking
  asks: how do you divide big numbers
divide_by_zero:
  words: divide by zero; division by zero; undefined
  asks: what happens if you divide by zero; why can't the bottom of a fraction be zero
even_odd:
  words: even number; odd number; odd; even and odd
  asks: what does even mean; how do I know if a number is even
order_of_operations:
  words: order of operations; pemdas; bodmas; bidmas; bedmas; gemdas; please excuse my dear aunt sally
  asks: >-
    which part do you do first; what order do I do things in; does the order matter; which operation comes first; what
    is the rule for what goes first
why_multiply_first:
  asks: >-
    why do we multiply before we add; why does times come first; why can't I just go left to right; why is
    multiplication done before addition; why not add first; why do you divide before you subtract
brackets:
  words: brackets; parentheses; parenthesis; ( )
  asks: what do the brackets mean; why do brackets go first; what are the curved lines around the numbers
left_to_right:
  words: left to right
  asks: >-
    do I multiply or divide first; does adding come before subtracting; what if there is both times and divide; when do
    you go left to right
operation:
  words: operation; operator
  asks: what is an operation in math
power:
  words: exponent; power; base; to the power of; index; indices; ^
  asks: >-
    what does the little raised number mean; what is the tiny number in the corner; what does the little hat symbol
    mean; why isn't a power the same as times
squared:
  words: squared; squaring; square number; perfect square; ²
  asks: what does the little 2 mean; how do you square a number; is squaring the same as doubling
cubed:
  words: cubed; cubing; cube number; ³
  asks: what does the little 3 mean; how do you cube a number
zero_power:
  words: power of zero; zero exponent; zero power
  asks: why is anything to the power of 0 equal to 1
square_root:
  words: square root; root; radical; √
  asks: what is the opposite of squaring
simplifying:
  words: simplify; simplest form; lowest terms; reduce; simplify a fraction
  asks: how do you simplify a fraction; how do I know when a fraction is fully simplified; why do we simplify fractions
fraction:
  words: fraction; fraction bar; slash; out of
  asks: >-
    what is a fraction; what does the line in the middle of a fraction mean; what does 3/5 mean; why is one number on
    top of another
numerator:
  words: numerator; top number
  asks: what does the top of a fraction mean; what is the top number called; what is the number above the line
denominator:
  words: denominator; bottom number
  asks: what does the bottom of a fraction mean; what is the bottom number called; what is the number under the line
equivalent_fractions:
  words: equivalent fractions; equivalent; equal fractions
  asks: >-
    how can two different fractions be equal; why is 2/6 the same as 1/3; why do I multiply the top and the bottom by
    the same number; why do I have to change the top too; how do you turn a half into quarters
gcf:
  words: greatest common factor; highest common factor; greatest common divisor; common factor; gcf; hcf; gcd
  asks: what is the biggest number that goes into both
comparing_fractions:
  words: compare fractions; order fractions
  asks: >-
    how do I know which fraction is bigger; why does a bigger bottom make a smaller fraction; why is 1/8 less than 1/3;
    is a third bigger than a half
fraction_names:
  words: half; halves; quarter; fourths; thirds; a third; fifths; eighths; unit fraction
  asks: what is a half; is a quarter the same as a fourth
like_fractions:
  words: like fractions; like denominators
  asks: >-
    how do you add fractions when the bottoms are already the same; what do I do if the denominators already match; how
    do you add fractions; how do you subtract fractions
why_not_add_bottoms:
  asks: >-
    why don't we add the denominators; why can't I add the tops and the bottoms; why does the bottom stay the same; why
    do you only add the top numbers; why can't I add straight across
mixed_number:
  words: mixed number; mixed fraction
  asks: >-
    why is there a whole number in front of the fraction; how do I change a mixed number into an improper fraction; what
    does 2 1/3 mean; what is a big number beside a fraction
improper_fraction:
  words: improper fraction; improper; top heavy; proper fraction
  asks: >-
    what if the numerator is bigger than the denominator; can a fraction be more than one whole; how do I change an
    improper fraction into a mixed number
fraction_of:
  words: fraction of an amount; fraction of a number; the word of; does of mean
  asks: >-
    how do you find a fraction of a number; why does of mean times; what does of mean; why do I divide by the bottom and
    times by the top
adding_unlike:
  words: unlike fractions; unlike denominators; different denominators
  asks: >-
    how do you add fractions; how do I add fractions with different bottoms; what do I do when the denominators are not
    the same
common_denominator:
  words: common denominator; least common denominator; lowest common denominator; lcd
  asks: >-
    how do I find a common denominator; how do I make the bottoms the same; how do you get the denominators to match;
    how do I get the same denominator
why_bottoms_match:
  asks: >-
    why do the denominators have to be the same; why do we need a common denominator; why must the bottom numbers match;
    why can't I add fractions with different bottoms; why do I have to change the fractions first
lcm:
  words: least common multiple; lowest common multiple; common multiple; lcm
  asks: how do I find the smallest number that both go into
subtracting_fractions:
  words: subtract fractions
  asks: how do you subtract fractions; how do I take away fractions with different bottoms
multiplying_fractions:
  words: multiply fractions; multiply across
  asks: >-
    how do you times fractions; do I need a common denominator to multiply; how do I multiply a fraction by a whole
    number; why do you multiply the bottoms too; must the denominators match when I multiply
product_smaller:
  asks: >-
    why does multiplying by a fraction make it smaller; shouldn't multiplying make it bigger; why is the answer less
    than what I started with when I multiply
cancelling:
  words: cancel; cancelling; cross cancel; cancel out
  asks: why can you cross out numbers on the top and bottom
dividing_fractions:
  words: divide fractions; keep change flip; keep flip change; invert and multiply; flip
  asks: >-
    how do you divide fractions; why do you flip the second fraction; which fraction do I flip; why does dividing turn
    into multiplying
reciprocal:
  words: reciprocal; multiplicative inverse
  asks: what is a flipped fraction called
quotient_bigger:
  asks: >-
    why does dividing by a fraction make it bigger; shouldn't dividing make it smaller; why did the answer get bigger
    when I divided
adding_decimals:
  words: add decimals; subtract decimals; line up
  asks: >-
    why do I have to line up the decimal points; how do you add decimals; what if one decimal has more digits than the
    other; why must the points be below each other
decimal:
  words: decimal; decimal point; decimal number
  asks: what is the dot in the number for; what do the numbers after the point mean
tenths_hundredths:
  words: tenths; hundredths; thousandths; decimal place
  asks: what is the difference between tens and tenths; what are the places after the point called
trailing_zeros:
  words: trailing zero; placeholder
  asks: can I put a zero on the end of a decimal; does the extra zero at the end matter; is 1.3 equal to 1.30
comparing_decimals:
  words: compare decimals; order decimals
  asks: how do I know which decimal is bigger; why is 0.4 more than 0.25; is a longer decimal always bigger
multiplying_decimals:
  words: multiply decimals
  asks: >-
    where do I put the decimal point when I multiply; why do you count the decimal places; how do you times decimals;
    where does the point go when I multiply
times_ten:
  words: multiply by 10; divide by 10; multiply by 100; powers of ten
  asks: >-
    why does the decimal point move; what happens when you times by ten; why do you add a zero when you multiply by 10
dividing_decimals:
  words: divide decimals
  asks: how do you divide by a decimal; why do I move the point in both numbers; where does the point go when I divide
repeating_decimal:
  words: repeating decimal; recurring decimal; recurring
  asks: why does the decimal go on forever; why do the digits keep repeating
unit_rate:
  words: unit rate; rate; per; unit price; at that rate; each
  asks: how do I find the cost of one; why do I divide to find how much for one
speed:
  words: speed; steady speed; miles per hour; kilometers per hour; mph
  asks: how do you work out how fast something goes
ratio:
  words: ratio; for every; colon
  asks: >-
    what does 2:3 mean; is a ratio the same as a fraction; does the order matter in a ratio; what are the two dots in
    between
proportion:
  words: proportion; proportional; equivalent ratios; scale; scale factor
  asks: how do I scale up a recipe; why do I multiply both parts of the ratio; how does a map scale work
cross_multiplying:
  words: cross multiply; cross multiplication
  asks: why does cross multiplying work
sharing_in_ratio:
  words: share in a ratio; divide in a ratio
  asks: how do you split an amount in a ratio; why do I add the numbers in the ratio
percent:
  words: percent; percentage; per cent; percent sign; %
  asks: what is a percent; why is percent out of 100; can you have more than 100 percent
percent_decimal:
  words: percent to decimal; decimal to percent; percent as a decimal
  asks: >-
    how do I turn a percent into a decimal; how do I write a decimal as a percent; why do you move the point two places
    for percent
fraction_to_decimal:
  words: fraction to decimal; decimal to fraction; fraction as a decimal
  asks: >-
    how do I turn a fraction into a decimal; how do you write a decimal as a fraction; are fractions and decimals the
    same thing
fraction_to_percent:
  words: fraction to percent; percent to fraction; fraction as a percent
  asks: >-
    how do I turn a fraction into a percent; how do I write a percent as a fraction; how do I get my score as a percent
percent_of:
  words: percent of a number; percent of an amount
  asks: how do you find a percent of something; how do I work out 10% of a number; why do I divide by 100
tax_and_tip:
  words: tax; sales tax; tip; vat
  asks: do I add the tax on; what is a tip at a restaurant
percent_change:
  words: percent change; percent increase; percent decrease; markup; original amount
  asks: >-
    how do I increase a number by a percent; why do I divide by the original number; how do you find by what percent it
    went up
discount:
  words: discount; percent off; sale price; on sale; % off
  asks: what does off mean in a sale; do I take the discount away from the price
adding_integers:
  words: add integers; add negative numbers
  asks: >-
    how do you add with negative numbers; how do I add a positive to a negative; do I go left or right when I add; what
    happens when you cross zero; what if the signs are different when adding; which way do I move when I add
negative_number:
  words: negative; negative number; minus number; below zero
  asks: >-
    what is a negative number; how can there be numbers under zero; what does -4 mean; can numbers go lower than 0; when
    do we use negative numbers in real life
positive_number:
  words: positive; positive number; above zero
  asks: is a number with no sign positive
integer:
  words: integer; signed number; directed number
  asks: what counts as an integer
number_line:
  words: number line; numberline
  asks: how do I use a number line; where do negative numbers go on the line; which side of zero are the negatives
minus_sign:
  words: minus sign; negative sign; minus; dash; sign
  asks: >-
    what does the minus in front of a number mean; is negative the same as minus; what is the difference between
    negative and subtract; what is the little line in front of the number; why does the sign matter
opposite:
  words: opposite; opposite number; additive inverse; zero pair
  asks: what is the opposite of a number; why do a positive and a negative cancel each other out
absolute_value:
  words: absolute value; magnitude; modulus; distance from zero; |
  asks: what do the bars around a number mean; what are the straight lines on each side of a number
zero:
  words: zero
  asks: is zero positive or negative; do I count zero as a step; is there a negative zero; is 0 a number
comparing_negatives:
  words: compare negative numbers; order negative numbers
  asks: >-
    which negative number is bigger; why is -9 less than -4; is -1 more than -5; why are big negative numbers smaller;
    is negative 6 greater than negative 5
adding_a_negative:
  words: add a negative; plus a negative; plus minus
  asks: >-
    why is adding a negative the same as subtracting; what happens when you add two negative numbers; what if there is a
    plus and a minus next to each other; why isn't a negative plus a negative positive; what if both numbers are
    negative when I add
rose:
  words: rose; rise; risen; gain; increase; went up; warmer; climb; wins; grows
  asks: does rising mean add; what do I do when the temperature goes up
degrees:
  words: degrees; celsius; centigrade; temperature; thermometer; freezing; °; °c
  asks: >-
    what does the little circle after the number mean; what does the C stand for; can the temperature go below zero; can
    a temperature be negative
sea_level:
  words: sea level; below sea level; above sea level; elevation; altitude; depth
  asks: why is under the water negative
debt:
  words: debt; owe; overdrawn; bank balance
  asks: how can you have negative money
subtracting_integers:
  words: subtract integers
  asks: >-
    how do you take a bigger number from a smaller one; how do you subtract from a negative number; do I go left or
    right when I subtract; why does it get more negative when I take away; can the answer be negative; how do you
    subtract with negative numbers; what if there is not enough to take away
dropped:
  words: dropped; drop; fell; fall; decrease; went down; colder; loses; lost; descend
  asks: >-
    does dropped mean subtract; what do I do when the temperature goes down; what does it mean when the temperature
    drops
subtracting_a_negative:
  words: subtract a negative; double negative; minus a negative; two minuses; two minus signs; minus minus
  asks: >-
    why do two minuses make a plus; why is subtracting a negative the same as adding; why do two negatives make a
    positive; how can you take away a negative number; why are there two minus signs in a row; why does it get bigger
    when I subtract
negative_in_brackets:
  words: brackets; parentheses
  asks: >-
    why is the negative number in brackets; why are there parentheses around the -4; what does (-4) mean; what do the
    brackets mean
sign_rules:
  words: sign rules; multiply negative numbers; divide negative numbers
  asks: >-
    why is a positive times a negative negative; how do I know what sign the answer has when I multiply; how do you
    divide with negatives
negative_times_negative:
  words: negative times negative; minus times minus
  asks: >-
    why does multiplying two negatives give a positive; why do two negatives make a positive; why do two minuses make a
    plus; why is a negative divided by a negative positive
evaluating:
  words: evaluate; substitute; substitution; plug in; find the value
  asks: what does when x = 4 mean; how do I put the number in for the letter
variable:
  words: variable; unknown; letter; x; algebra
  asks: >-
    what does x mean; why are there letters instead of numbers; what does the letter stand for; is x always the same
    number
expression:
  words: expression; algebraic expression
  asks: >-
    what is the difference between an expression and an equation; why is there no equals sign; can the answer have a
    letter in it
number_beside_letter:
  asks: >-
    what does 3x mean; what does it mean when a number is next to a letter; why is there no times sign; is 2x the same
    as 2 plus x; what does a number right before a bracket mean; is 6x a two digit number
solving:
  words: solve; solve for x; solution; isolate
  asks: how do you solve an equation; what does get x by itself mean; why do we want x on its own
equation:
  words: equation; linear equation
  asks: what is an equation
inverse_operation:
  words: inverse; inverse operation; opposite operation; undo
  asks: >-
    why do I subtract when it says plus; why do we do the opposite; why does the sign change when it moves to the other
    side; how do I get rid of the number next to x
both_sides:
  words: both sides; balance; balanced
  asks: >-
    why do you do the same thing to both sides; why can't I just change one side; why do we subtract from both sides;
    why do it to the other side too
checking_solution:
  words: check a solution; verify
  asks: how do you check an equation; how can I tell if my x is right
like_terms:
  words: >-
    like terms; combine like terms; collect like terms; combine; simplify; simplified expression; simplify an expression
  asks: which terms can I put together; how do you simplify an expression
unlike_terms:
  words: unlike terms
  asks: >-
    why can't I add 3x and 4; why can't you add x and y together; why isn't 2x + 3 the same as 5x; why can't I add a
    number to a letter
term:
  words: term
  asks: what is a term
coefficient:
  words: coefficient
  asks: >-
    what is the number in front of the letter called; is x the same as 1x; what if there is no number in front of the x
constant:
  words: constant; constant term
  asks: what do you call the number without a letter
expanding:
  words: expand; distribute; distributive property; distributive law; multiply out; expanded expression
  asks: >-
    how do I get rid of the brackets; why do I multiply both things inside the brackets; what do I do with the number
    outside the parentheses
minus_before_bracket:
  words: distribute a negative
  asks: what if there is a minus outside the bracket; why do the signs inside the brackets change
factoring:
  words: factoring; factorise; factorize; factor out
  asks: what is the opposite of expanding
two_steps:
  words: two step equation
  asks: >-
    which one do I undo first; why do I subtract before I divide; why do we go backwards through the order of
    operations; which number do I get rid of first
letters_both_sides:
  words: variables on both sides; x on both sides; letters on both sides; multi step equation
  asks: what do I do when there is an x on each side; how do I get all the x's on one side
