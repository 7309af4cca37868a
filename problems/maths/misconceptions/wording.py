"""What we call each misconception and what we say about it, in the order in which the rules are tried."""

from typing import NamedTuple

from problems.maths.language import gettext_noop as _


class Wording(NamedTuple):
    """`name` and `description` are for the teacher; `observation` and then `probe` are for the child."""

    name: str
    description: str
    observation: str
    probe: str


# Asked when a rule's own probe would give the answer away.
PLAIN_PROBE = _("Look at the problem again with that in mind. What would you do first?")

_ORDER_PROBE = _("Look at {task}. Which operation has to be done first?")
_FLIP_PROBE = _("Only the number you divide by gets flipped. In {division}, which number is that?")
_RECIPROCAL_PROBE = _("Dividing is the same as multiplying by the flipped number. What is {divisor} flipped over?")
_PLACES_PROBE = _("How could you write {short} so that it has as many decimal places as {long}?")
_WHOLE_PROBE = _("How many pieces of size {piece} make one whole?")
_SIDE_PROBE = _("Which operation is hiding in {term}?")
_COMPARE_PROBE = _("Fill in zeros so the numbers have the same number of decimal places. What do you notice?")

# The commonest errors. These are named even when the answer is only a little out.
CORE = {
    "double_negative": Wording(
        _("Subtracting a negative"),
        _("Took a negative number away as if it were positive."),
        _("It looks like you took away a positive number, but this one is negative."),
        _("Imagine a debt of {size} is taken away from you. Do you have more or less than before?"),
    ),
    "added_sizes_kept_sign": Wording(
        _("Added the sizes and kept the sign"),
        _("Added the sizes of a negative and a positive number, and made the result negative."),
        _("It looks like you added the sizes and kept the minus sign."),
        _("Picture {start} on a number line. When you add {move}, do you move left or right?"),
    ),
    "ignored_sign": Wording(
        _("Ignored the negative sign"),
        _("Worked as if the negative numbers were positive."),
        _("It looks like a minus sign got left out."),
        _("Is {negative} in the same place on a number line as {size}?"),
    ),
    "smaller_from_larger": Wording(
        _("Smaller digit from larger"),
        _("Took the smaller digit from the larger in each column, instead of regrouping."),
        _("It looks like you took the smaller digit from the bigger one in each column."),
        _("Look at the column with {top} above {bottom}. Can you take {bottom} from {top} without regrouping?"),
    ),
    "dropped_carry": Wording(
        _("Dropped the carry"),
        _("Did not carry into the next column."),
        _("It looks like a carry got lost."),
        _("Let's find the column that carries. What is {column}?"),
    ),
    "added_across": Wording(
        _("Added across"),
        _("Added or subtracted the tops, and the bottoms too."),
        _("It looks like you did the same thing to the tops and to the bottoms."),
        _("The bottom tells you the size of the pieces. Are pieces of {first} and pieces of {second} the same size?"),
    ),
    "numerators_not_scaled": Wording(
        _("Numerators not scaled"),
        _("Changed to a common denominator but left the numerators as they were."),
        _("It looks like you changed the bottoms but kept the tops the same."),
        _("Is {before} the same amount as {after}?"),
    ),
    "kept_denominator": Wording(
        _("Kept the denominator"),
        _("Kept a common denominator when multiplying or dividing, as if adding."),
        _("It looks like you kept the bottom the same, as we do when adding."),
        _("Picture cutting a slice of pizza into smaller bits. What happens to the size of the pieces?"),
    ),
    "whole_times_both": Wording(
        _("Multiplied top and bottom"),
        _("Multiplied both the numerator and the denominator by the whole number."),
        _("It looks like you multiplied both the top and the bottom."),
        _("Is {after} the same amount as {before}?"),
    ),
    "divided_without_flipping": Wording(
        _("Divided without inverting"),
        _("Multiplied the fractions without inverting the divisor."),
        _("It looks like you multiplied without flipping anything."),
        _RECIPROCAL_PROBE,
    ),
    "flipped_wrong_fraction": Wording(
        _("Inverted the wrong fraction"),
        _("Inverted the first number instead of the divisor."),
        _("It looks like you flipped the first number."),
        _FLIP_PROBE,
    ),
    "decimals_misaligned": Wording(
        _("Decimal points not lined up"),
        _("Lined up the last digits instead of the decimal points."),
        _("It looks like you lined up the last digits instead of the decimal points."),
        _PLACES_PROBE,
    ),
    "left_to_right": Wording(
        _("Worked left to right"),
        _("Worked from left to right, ignoring the order of operations."),
        _("It looks like you worked straight from left to right."),
        _ORDER_PROBE,
    ),
    "ignored_brackets": Wording(
        _("Ignored the brackets"),
        _("Worked as if the brackets were not there."),
        _("It looks like the brackets got skipped."),
        _("Brackets come first. What is {inside}?"),
    ),
    "power_as_product": Wording(
        _("Power as a product"),
        _("Multiplied the base by the exponent."),
        _("It looks like you multiplied the base by the exponent."),
        _("Write {power} out as a long multiplication. How many times does {base} appear?"),
    ),
    "same_operation_not_inverse": Wording(
        _("Same operation, not the inverse"),
        _("Repeated an operation of the equation instead of undoing it."),
        _("It looks like you did an operation again instead of undoing it."),
        _("Look at what {side} does to {letter}. What would undo that?"),
    ),
    "partial_distribution": Wording(
        _("Multiplied only the first term"),
        _("Multiplied only the first term inside the brackets."),
        _("It looks like only the first part in the brackets got multiplied."),
        _("Everything inside the brackets gets multiplied. What is {factor} times {term}?"),
    ),
    "combined_unlike_terms": Wording(
        _("Combined unlike terms"),
        _("Joined unlike terms into a single term."),
        _("It looks like you joined terms that are not alike."),
        _("Must {first} always be worth the same as {second}?"),
    ),
    "stopped_early": Wording(
        _("Stopped early"),
        _("Gave a value from part of the way through solving the equation."),
        _("It looks like you stopped a step early."),
        _("You found what {term} is worth. How can you get from {term} to just {letter}?"),
    ),
    "sign_of_result": Wording(
        _("Sign of the result"),
        _("Found the size of the answer but gave it the wrong sign."),
        _("Let's think about the signs here."),
        _("Picture the problem on a number line. Which side of zero do you end up on, and why?"),
    ),
    "decimal_point_misplaced": Wording(
        _("Decimal point misplaced"),
        _("Found the right digits but gave them the wrong place value."),
        _("It looks like the place value slipped."),
        _("Make a rough estimate with easy numbers. About how big should the answer be?"),
    ),
    "swapped_operation": Wording(
        _("Used another operation"),
        _("Used a different operation from the one the problem needs."),
        _("It looks like you used a different operation."),
        _("Read the problem again slowly. Does it ask you to add, subtract, multiply or divide?"),
    ),
}

# Rarer errors. A whole number that is only just out is taken for a slip before any of these.
FURTHER = {
    "sign_rule_on_sum": Wording(
        _("Two negatives cancel"),
        _("Made two negative numbers cancel when adding them."),
        _("It looks like you made the minus signs work against each other."),
        _("You owe {first}, and then you borrow another {second}. Do you now owe more or less?"),
    ),
    "borrowed_without_reducing": Wording(
        _("Borrowed without reducing"),
        _("Regrouped but did not reduce the next column."),
        _("It looks like you regrouped, but the next column stayed the same."),
        _("When you borrow from a column of {a}, does that column have more or less than before?"),
    ),
    "wrote_whole_column": Wording(
        _("Wrote the whole column total"),
        _("Wrote a two-digit total in one column instead of carrying."),
        _("It looks like you wrote a whole total under a single column."),
        _("Can {result} fit in a single column?"),
    ),
    "no_place_holder": Wording(
        _("No place holder"),
        _("Multiplied by each digit without regard to its place value."),
        _("It looks like a digit lost its place value when you multiplied."),
        _("What is the first digit, {digit}, really worth in {number}?"),
    ),
    "multiplied_matching_places": Wording(
        _("Multiplied matching places only"),
        _("Multiplied tens by tens and ones by ones, and nothing else."),
        _("It looks like you multiplied tens by tens and ones by ones."),
        _("The tens need to meet the ones too. What is {tens} × {ones}?"),
    ),
    "zero_left_out": Wording(
        _("Zero left out of the quotient"),
        _("Left a zero out of the quotient."),
        _("It looks like a place got skipped in your division."),
        _("Multiply your answer by {b}. How close do you get to {a}?"),
    ),
    "remainder_as_decimal": Wording(
        _("Remainder as a decimal"),
        _("Wrote the remainder after the decimal point."),
        _("It looks like you wrote the remainder after the decimal point."),
        _("The remainder still has to be shared. How would you share {left} between {b}?"),
    ),
    "lost_a_zero": Wording(
        _("Lost or gained a zero"),
        _("Miscounted the zeros when working with multiples of ten."),
        _("It looks like the place value slipped."),
        _("How many tens are there in {number}?"),
    ),
    "decimal_parts_apart": Wording(
        _("Decimal parts as whole numbers"),
        _("Worked on the two sides of the decimal point as separate whole numbers."),
        _("It looks like you worked on each side of the decimal point separately."),
        _("How many tenths make one whole?"),
    ),
    "brought_digits_down": Wording(
        _("Brought decimal digits down"),
        _("Copied the extra decimal digits into the answer instead of subtracting them."),
        _("It looks like the last digits were copied down instead of taken away."),
        _PLACES_PROBE,
    ),
    "rounded_wrong_way": Wording(
        _("Rounded the wrong way"),
        _("Rounded to the farther neighbour."),
        _("It looks like you rounded the other way."),
        _("Find the place you are rounding to in {number}. What does the next digit tell you?"),
    ),
    "flipped_both_fractions": Wording(
        _("Inverted both fractions"),
        _("Inverted both fractions before multiplying."),
        _("It looks like you flipped both fractions."),
        _FLIP_PROBE,
    ),
    "divided_and_dropped_remainders": Wording(
        _("Divided across, larger by smaller"),
        _("Divided larger by smaller in the tops and the bottoms, dropping any remainder."),
        _("It looks like you divided the tops and the bottoms in whichever way seemed to fit."),
        _RECIPROCAL_PROBE,
    ),
    "cross_multiplied": Wording(
        _("Cross-multiplied a product"),
        _("Multiplied each numerator by the other denominator."),
        _("It looks like you multiplied corner to corner."),
        _("To multiply fractions, the tops go together. What is {a} × {c}?"),
    ),
    "whole_times_bottom": Wording(
        _("Multiplied the denominator"),
        _("Multiplied the denominator by the whole number."),
        _("It looks like you multiplied the bottom by the whole number."),
        _("Are {n} lots of {fraction} more or less than just {fraction}?"),
    ),
    "whole_joined_to_top": Wording(
        _("Whole number joined to the numerator"),
        _("Added or subtracted a whole number and a numerator."),
        _("It looks like you counted the wholes as if they were small pieces."),
        _("How do you write {n} as a fraction with {bottom} on the bottom?"),
    ),
    "mixed_without_regrouping": Wording(
        _("Mixed numbers not regrouped"),
        _("Took the smaller fraction from the larger instead of regrouping a whole."),
        _("It looks like you needed to break up a whole before taking the fraction away."),
        _WHOLE_PROBE,
    ),
    "borrowed_ten_for_a_whole": Wording(
        _("Borrowed ten for a whole"),
        _("Regrouped a whole as ten pieces, whatever the denominator."),
        _("It looks like you swapped a whole for ten pieces."),
        _WHOLE_PROBE,
    ),
    "mixed_parts_apart": Wording(
        _("Mixed numbers in separate parts"),
        _("Multiplied or divided the wholes and the fractions separately."),
        _("It looks like you worked on the wholes and the fractions separately."),
        _("How do you write {mixed} as a single fraction?"),
    ),
    "mixed_converted_wrongly": Wording(
        _("Mixed number converted wrongly"),
        _("Did not turn the wholes into pieces and then add the numerator."),
        _("It looks like the wholes and the pieces got mixed up."),
        _("How many pieces of size {piece} are there in {n}?"),
    ),
    "simplified_one_part": Wording(
        _("Simplified one part only"),
        _("Divided only the numerator or only the denominator."),
        _("It looks like only the top or only the bottom got divided."),
        _("Is {after} the same amount as {before}?"),
    ),
    "fraction_bar_as_point": Wording(
        _("Fraction bar as a decimal point"),
        _("Copied the digits between a fraction and a decimal."),
        _("It looks like you copied the digits across."),
        _("A fraction bar is not a decimal point. Which operation does it stand for?"),
    ),
    "cancelled_one_term": Wording(
        _("Divided one term of a sum"),
        _("Divided only one term of a sum."),
        _("It looks like only part of the sum got divided."),
        _("How much of {top} has to be divided by {bottom}?"),
    ),
    "operations_in_strict_order": Wording(
        _("Order of operations too strict"),
        _("Multiplied before dividing, or added before subtracting, wherever they stood."),
        _("It looks like you jumped ahead between operations that have the same rank."),
        _ORDER_PROBE,
    ),
    "added_before_multiplying": Wording(
        _("Added before multiplying"),
        _("Added or subtracted before multiplying or dividing."),
        _("It looks like you did the adding or subtracting first."),
        _ORDER_PROBE,
    ),
    "reversed_order": Wording(
        _("Order reversed"),
        _("Subtracted or divided the other way round."),
        _("It looks like the order got swapped."),
        _("When you subtract or divide, do you get the same result if you swap the order?"),
    ),
    "zero_changes_nothing": Wording(
        _("Multiplying by zero"),
        _("Treated multiplying by zero as changing nothing."),
        _("It looks like you treated this multiplication like adding."),
        _("Picture some bags that are all empty. How many sweets are in them altogether?"),
    ),
    "base_and_exponent_swapped": Wording(
        _("Base and exponent swapped"),
        _("Raised the exponent to the base."),
        _("It looks like the base and the exponent swapped places."),
        _("In {power}, which number gets multiplied by itself?"),
    ),
    "zero_exponent": Wording(
        _("Zero exponent"),
        _("Treated an exponent of zero as changing nothing."),
        _("It looks like you left the base as it was."),
        _("Each time the exponent goes down a step, you divide by {base}. What is {base} divided by itself?"),
    ),
    "negative_exponent": Wording(
        _("Negative exponent as a sign"),
        _("Took a negative exponent to make the value negative."),
        _("It looks like the minus sign moved from the exponent to the answer."),
        _("Each time the exponent goes down a step, you divide by {base}. What happens if you keep going?"),
    ),
    "power_of_the_product": Wording(
        _("Multiplied before the power"),
        _("Multiplied first, and raised the product to the power."),
        _("It looks like you multiplied before using the exponent."),
        _("In {whole}, which part does the exponent belong to?"),
    ),
    "power_on_one_factor": Wording(
        _("Power on one factor only"),
        _("Raised only part of a product or a fraction to the power."),
        _("It looks like the exponent only reached part of the brackets."),
        _("How would you write {power} out as a long multiplication?"),
    ),
    "power_over_a_sum": Wording(
        _("Power taken term by term"),
        _("Raised each term of a sum to the power."),
        _("It looks like you used the exponent on each part separately."),
        _("How would you write {power} out as a long multiplication?"),
    ),
    "exponent_laws_mixed": Wording(
        _("Exponent laws mixed up"),
        _("Combined the exponents or the bases by the wrong law."),
        _("It looks like the rules for exponents got mixed up."),
        _("Write {whole} out without any exponents. What do you notice?"),
    ),
    "root_as_half": Wording(
        _("Square root as half"),
        _("Halved the number instead of finding its square root."),
        _("It looks like you halved the number."),
        _("A square root times itself gives the number back. What is {half} × {half}?"),
    ),
    "equals_as_answer": Wording(
        _('Equals sign as "the answer is"'),
        _("Read the equals sign as an order to calculate, not as a balance."),
        _('It looks like you read the equals sign as "the answer comes next".'),
        _("Both sides have to be worth the same. What is {left} worth?"),
    ),
    "sign_not_distributed": Wording(
        _("Minus sign not distributed"),
        _("Applied a minus sign to only the first term in the brackets."),
        _("It looks like the minus sign only reached the first part in the brackets."),
        _("The minus sign acts on all of {inside}. What happens to the sign of the last part?"),
    ),
    "multiplied_matching_terms": Wording(
        _("Multiplied matching terms only"),
        _("Multiplied first by first and last by last, and nothing else."),
        _("It looks like some of the products are missing."),
        _("Each part of the first bracket meets each part of the second. How many products is that?"),
    ),
    "like_terms_multiplied": Wording(
        _("Like terms multiplied"),
        _("Multiplied the letters when adding like terms."),
        _("It looks like the letters got multiplied."),
        _("Think of {letter} as a box. When you add boxes to boxes, what kind of thing do you have?"),
    ),
    "letter_dropped": Wording(
        _("Letter subtracted away"),
        _("Subtracted the letter itself, leaving only a number."),
        _("It looks like the letter got taken away too."),
        _("Think of {letter} as a box. What does {task} say about the boxes?"),
    ),
    "side_by_side_as_digits": Wording(
        _("Letter as a digit"),
        _("Read a number beside a letter as the digits of one number."),
        _("It looks like you used the letter as a digit."),
        _SIDE_PROBE,
    ),
    "side_by_side_as_sum": Wording(
        _("Side by side as a sum"),
        _("Read terms written side by side as added."),
        _("It looks like you added the parts that are written side by side."),
        _SIDE_PROBE,
    ),
    "coefficient_subtracted": Wording(
        _("Coefficient subtracted"),
        _("Subtracted the coefficient instead of dividing by it."),
        _("It looks like you subtracted the number in front of the letter."),
        _("Which operation is hiding in {term}, and what undoes it?"),
    ),
    "divided_one_term": Wording(
        _("Undid the steps out of order"),
        _("Undid the multiplication or division on only one term of a side."),
        _("It looks like you undid the steps in a different order."),
        _("In {side}, what is the last thing that happens to the letter?"),
    ),
    "reversed_equation": Wording(
        _("Reversal error"),
        _("Wrote the equation in the order of the words, swapping the variables."),
        _("It looks like the letters swapped places."),
        _("Which should be bigger, {first} or {second}, and does your equation agree?"),
    ),
    "words_as_wrong_operation": Wording(
        _("Words as the wrong operation"),
        _("Turned the words into a different operation."),
        _("It looks like the words turned into a different operation."),
        _("Pick an easy number for {letter}. What would you do with it to answer the question?"),
    ),
    "inequality_turned": Wording(
        _("Inequality the wrong way"),
        _("Gave the right boundary with the inequality the wrong way round."),
        _("Let's test your inequality."),
        _("Pick a number that fits your answer. Does it work in the problem?"),
    ),
    "coordinates_swapped": Wording(
        _("Coordinates swapped"),
        _("Gave the coordinates in the wrong order."),
        _("Let's think about how a point is written."),
        _("Which comes first in a point: how far across, or how far up?"),
    ),
    "gave_the_change": Wording(
        _("Gave the change, not the result"),
        _("Found the percent of the amount and did not add it on or take it off."),
        _("It looks like you found how much the amount changes."),
        _("You found {rate}% of {amount}. What does the problem want you to do with it?"),
    ),
    "percent_as_amount": Wording(
        _("Percent as an amount"),
        _("Added or subtracted the percent as if it were a plain amount."),
        _("It looks like you used the percent as a plain number."),
        _("Percent means out of a hundred. What is 1% of {amount}?"),
    ),
    "percent_parts_confused": Wording(
        _("Part, whole and percent confused"),
        _("Solved a different kind of percent problem with the same numbers."),
        _("It looks like the part and the whole got mixed up."),
        _("Which are you asked to find: the part, the whole or the percent?"),
    ),
    "area_and_perimeter": Wording(
        _("Area and perimeter confused"),
        _("Found the perimeter for the area, or the area for the perimeter."),
        _("It looks like area and perimeter got mixed up."),
        _("Does the problem ask about the distance around the shape, or the space inside it?"),
    ),
    "triangle_not_halved": Wording(
        _("Triangle not halved"),
        _("Multiplied base by height and did not halve."),
        _("It looks like you found the area of a rectangle."),
        _("Draw a rectangle around the triangle. How much of it does the triangle fill?"),
    ),
    "pattern_as_proportion": Wording(
        _("Pattern as a proportion"),
        _("Multiplied by the position without allowing for where the pattern starts."),
        _("It looks like you multiplied without checking where the pattern starts."),
        _("Try your rule on the very first term. What should it give?"),
    ),
    "added_instead_of_scaling": Wording(
        _("Additive thinking in a proportion"),
        _("Kept the difference the same instead of the ratio."),
        _("It looks like you added the same amount instead of scaling."),
        _("What do you multiply {old} by to get {new}?"),
    ),
    "proportion_set_up_wrongly": Wording(
        _("Proportion set up wrongly"),
        _("Paired the wrong quantities in a proportion."),
        _("It looks like the numbers got paired up differently."),
        _("Which numbers belong together, and should the missing number be bigger or smaller?"),
    ),
    "upside_down": Wording(
        _("Ratio or fraction reversed"),
        _("Gave the two parts of a ratio, fraction or rate in the wrong order."),
        _("Let's think about what each number stands for."),
        _("What is being compared with what, or divided by what?"),
    ),
    "part_and_whole_confused": Wording(
        _("Part and whole confused"),
        _("Compared a part with the wrong part, or with the whole."),
        _("It looks like you compared different groups from the ones in the problem."),
        _("Which groups does the problem ask about: a part and a part, or a part and the whole?"),
    ),
    "longer_decimal_is_larger": Wording(
        _("Longer decimal is larger"),
        _("Took the decimal with more digits to be the larger."),
        _("It looks like you went by how many digits there are."),
        _COMPARE_PROBE,
    ),
    "shorter_decimal_is_larger": Wording(
        _("Shorter decimal is larger"),
        _("Took the decimal with fewer digits to be the larger."),
        _("It looks like you went by how many digits there are."),
        _COMPARE_PROBE,
    ),
    "bigger_digits_bigger_fraction": Wording(
        _("Larger denominator is larger"),
        _("Took the fraction with the larger denominator to be the larger."),
        _("It looks like you went by the size of the bottom numbers."),
        _("When a cake is cut into more pieces, what happens to each piece?"),
    ),
    "negatives_ordered_by_size": Wording(
        _("Negatives ordered by size"),
        _("Compared negative numbers as if they were positive."),
        _("It looks like you compared the numbers without their signs."),
        _("Picture the numbers on a thermometer. Which is colder?"),
    ),
}

WORDING = CORE | FURTHER
