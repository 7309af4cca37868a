# The starter course, in teaching order. `needs` names the skills that come first.

whole_addition: {name: Adding and subtracting whole numbers, standard: 4.NBT.B.4}
whole_multiplication: {name: Multiplying whole numbers, standard: 4.NBT.B.5, needs: [whole_addition]}
whole_division: {name: Dividing whole numbers, standard: 4.NBT.B.6, needs: [whole_multiplication]}
equivalent_fractions: {name: Simplifying fractions, standard: 4.NF.A.1, needs: [whole_division]}
fraction_addition_like:
  {name: Adding and subtracting fractions with the same denominator, standard: 4.NF.B.3, needs: [equivalent_fractions]}
mixed_numbers: {name: Mixed numbers, standard: 4.NF.B.3c, needs: [fraction_addition_like]}
fraction_of_amount: {name: Finding a fraction of an amount, standard: 4.NF.B.4, needs: [equivalent_fractions]}
order_of_operations: {name: Order of operations, standard: 5.OA.A.1, needs: [whole_division]}
fraction_addition_unlike:
  {name: Adding fractions with different denominators, standard: 5.NF.A.1, needs: [fraction_addition_like]}
fraction_subtraction_unlike:
  {name: Subtracting fractions with different denominators, standard: 5.NF.A.1, needs: [fraction_addition_unlike]}
fraction_multiplication: {name: Multiplying fractions, standard: 5.NF.B.4, needs: [fraction_of_amount]}
decimal_addition: {name: Adding and subtracting decimals, standard: 5.NBT.B.7, needs: [whole_addition]}
decimal_multiplication:
  {name: Multiplying decimals, standard: 5.NBT.B.7, needs: [decimal_addition, whole_multiplication]}
decimal_division: {name: Dividing decimals, standard: 6.NS.B.3, needs: [decimal_multiplication, whole_division]}
fraction_division: {name: Dividing fractions, standard: 6.NS.A.1, needs: [fraction_multiplication]}
exponents: {name: Powers, standard: 6.EE.A.1, needs: [order_of_operations]}
unit_rates: {name: Unit rates, standard: 6.RP.A.2, needs: [whole_division]}
ratios: {name: Ratios and proportions, standard: 6.RP.A.3, needs: [unit_rates, fraction_of_amount]}
percent_conversion:
  {name: "Fractions, decimals and percents", standard: 6.RP.A.3c, needs: [equivalent_fractions, decimal_division]}
percent_of_amount:
  {name: Finding a percent of an amount, standard: 6.RP.A.3c, needs: [percent_conversion, fraction_of_amount]}
integer_addition: {name: Adding with negative numbers, standard: 7.NS.A.1b, needs: [whole_addition]}
integer_subtraction: {name: Subtracting with negative numbers, standard: 7.NS.A.1c, needs: [integer_addition]}
integer_multiplication:
  name: Multiplying and dividing with negative numbers
  standard: 7.NS.A.2
  needs: [integer_subtraction, whole_division]
evaluating_expressions: {name: Evaluating expressions, standard: 6.EE.A.2c, needs: [exponents]}
one_step_equations: {name: One-step equations, standard: 6.EE.B.7, needs: [evaluating_expressions]}
percent_change: {name: Percent increase and decrease, standard: 7.RP.A.3, needs: [percent_of_amount]}
combining_like_terms:
  {name: Combining like terms, standard: 7.EE.A.1, needs: [evaluating_expressions, integer_subtraction]}
distributive_property:
  {name: Expanding brackets, standard: 7.EE.A.1, needs: [combining_like_terms, integer_multiplication]}
two_step_equations:
  {name: Two-step equations, standard: 7.EE.B.4a, needs: [one_step_equations, integer_multiplication]}
multi_step_equations:
  name: Equations with brackets or with letters on both sides
  standard: 8.EE.C.7b, HSA.REI.B.3
  needs: [two_step_equations, distributive_property]
