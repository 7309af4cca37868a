"""What we call each misconception and what we say about it, in the order in which the rules are tried."""

from problems.maths.misconceptions.wording import algebra, columns, fractions, operations, proportions, signs

# The commonest errors. They are tried first, and are named even when the answer is only a little out.
CORE = (
    "double_negative",
    "added_sizes_kept_sign",
    "ignored_sign",
    "smaller_from_larger",
    "dropped_carry",
    "added_across",
    "numerators_not_scaled",
    "kept_denominator",
    "whole_times_both",
    "divided_without_flipping",
    "flipped_wrong_fraction",
    "decimals_misaligned",
    "left_to_right",
    "ignored_brackets",
    "power_as_product",
    "same_operation_not_inverse",
    "partial_distribution",
    "combined_unlike_terms",
    "stopped_early",
    "sign_of_result",
    "decimal_point_misplaced",
    "swapped_operation",
)

_BY_TOPIC = (
    signs.WORDING | columns.WORDING | fractions.WORDING | operations.WORDING | algebra.WORDING | proportions.WORDING
)
WORDING = {code: _BY_TOPIC[code] for code in (*CORE, *_BY_TOPIC)}
