# Teaching notes by skill, one sentence a field. A skill's first note introduces it. See also ../asking/.

unit_rates:
  unit_rate:
    title: unit rates
    definition: A unit rate tells how much there is for just one, and “per” means “for each one”.
    example: If 6 tickets cost $42, the rate is 42 ÷ 6 = 7 dollars per ticket.
    check_question: If 7 boxes hold 70 pens, how many pens is that per box?
    check_answer: "10"
  speed:
    title: speed
    definition: Speed is how far something goes in one unit of time, so you divide the distance by the time.
    example: Cycling 60 km in 6 hours at a steady speed is 10 km per hour.
    check_question: If you cycle 63 km in 7 hours, how many kilometers is that per hour?
    check_answer: "9"

ratios:
  ratio:
    title: ratios
    definition: A ratio compares two amounts by saying how much of one goes with how much of the other.
    example: A ratio of 1:6 for juice to water means 1 cup of juice for every 6 cups of water.
    check_question: In that mix, how many cups of water go with 10 cups of juice?
    check_answer: "60"
  proportion:
    title: proportions
    definition: >-
      Two ratios are in proportion when you can multiply both parts of one by the same number to get the other.
    example: 1:7 and 10:70 are in proportion, because both parts were multiplied by 10.
    check_question: If 1 cm on a map stands for 6 km, how many kilometers does 7 cm stand for?
    check_answer: "42"
  cross_multiplying:
    title: cross multiplying
    definition: When two fractions are equal, each top times the other bottom gives the same number.
    example: 1/6 = 7/42, and 1 × 42 and 6 × 7 both make 42.
    check_question: If x/9 = 10/90, what does 90 × x equal?
    check_answer: "90"
  sharing_in_ratio:
    title: sharing in a ratio
    definition: To share in a ratio, add its parts, find what one part is worth, and then multiply.
    example: Sharing $70 in the ratio 1:6 makes 7 parts of $10, so the shares are $10 and $60.
    check_question: How many parts are there in all in the ratio 1:9?
    check_answer: "10"

percent_conversion:
  percent:
    title: percents
    definition: Percent means “out of 100”, and 100% is the whole amount.
    example: If 17 of 100 marbles are red, then 17% of them are red.
    check_question: What percent is 61 out of 100?
    check_answer: 61%|61
  percent_decimal:
    title: changing between percents and decimals
    definition: A percent counts hundredths, so divide by 100 to get the decimal, and multiply by 100 to go back.
    example: 17% is 17 hundredths, which is 0.17.
    check_question: What is 61% as a decimal?
    check_answer: "0.61"
  fraction_to_decimal:
    title: changing a fraction into a decimal
    definition: A fraction is a division, so divide the top by the bottom to get its decimal.
    example: 7/10 is 7 ÷ 10, which is 0.7.
    check_question: What is 9/10 as a decimal?
    check_answer: "0.9"
  fraction_to_percent:
    title: changing between fractions and percents
    definition: Rewrite a fraction with 100 on the bottom, and its top is the percent.
    example: 7/10 is the same as 70/100, so it is 70%.
    check_question: What is 9/10 as a percent?
    check_answer: 90%|90

percent_of_amount:
  percent_of:
    title: finding a percent of an amount
    definition: To find a percent of an amount, divide by 100 to get 1%, then multiply by the percent you want.
    example: 1% of 700 is 7, so 6% of 700 is 42.
    check_question: What is 1% of 900?
    check_answer: "9"
  tax_and_tip:
    title: taxes and tips
    definition: A sales tax or a tip is extra money, worked out as a percent of the price and paid on top of it.
    example: A 10% tip on a $60 meal is $6, so you pay $66.
    check_question: How many dollars is a 10% tax on $90?
    check_answer: "9"

percent_change:
  percent_change:
    title: percent increase and decrease
    definition: A percent change compares the size of a change with the amount you started from.
    example: Going from 100 to 117 is a change of 17 out of the first 100, so it is a 17% increase.
    check_question: What percent decrease takes you from 100 to 91?
    check_answer: 9%|9
  discount:
    title: discounts
    definition: A discount is an amount taken off a price, and the sale price is what is left to pay.
    example: With 10% off a $70 coat, you save $7 and pay $63.
    check_question: How many dollars do you save with 10% off $90?
    check_answer: "9"
