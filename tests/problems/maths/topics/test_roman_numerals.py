from problems.maths.topics.roman_numerals.kinds import numeral

WORTH = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def test_every_numeral_reads_back_by_the_rule_that_we_teach():
    for number in range(1, 4000):
        sizes = [WORTH[letter] for letter in numeral(number)]
        assert (
            sum(-size if size < after else size for size, after in zip(sizes, [*sizes[1:], 0], strict=True)) == number
        )
