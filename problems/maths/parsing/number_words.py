"""Numbers written wholly or partly in words: "a hundred and five", "3 quarters", "two and a half", "point five"."""

from fractions import Fraction
from functools import cache

from problems.language.pack import Language
from problems.language.phrases import phrases, table
from problems.maths.core.tree import Frac, Mixed, Node, Num, evaluate, number
from problems.maths.core.values import Several
from problems.maths.parsing.tokens import Cursor, Token


def join_number_words(cursor: Cursor) -> list[Token]:
    """The cursor's tokens, with each number in words made into one."""
    words = _words_of(cursor.language)
    if not any(token.text in words.every for token in cursor.tokens):
        return cursor.tokens
    reader, joined = _Reader(cursor, words), []
    while (start := cursor.position) < len(cursor.tokens):
        first = cursor.peek()
        node = reader.number() if reader.may_start() else None
        if node is None or (first.node and cursor.position == start + 1):
            cursor.position = start
            joined.append(cursor.take())
        else:
            text = " ".join(token.text for token in cursor.tokens[start : cursor.position])
            joined.append(first._replace(text=text, end=cursor.peek(-1).end, sign="", node=node))
    return joined


def whole_number(node: Node | None) -> int | None:
    """The value of `node` if it is written as a whole number."""
    return int(node.value) if isinstance(node, Num) and not node.places else None


class _Words:
    """A language's number words. `openers` can begin a number, and `every` can be any part of one."""

    def __init__(self, language: Language) -> None:
        self.cardinals, self.scales, self.parts = (
            table(language, "notation", name) for name in ("cardinals", "scales", "parts")
        )
        self.places, self.single_places = (table(language, "notation", name) for name in ("places", "single_places"))
        self.articles, self.joiners, self.points, self.halves, self.wholes = (
            phrases(language, "notation", name) for name in ("articles", "joiners", "points", "halves", "wholes")
        )
        tens, ones = ({w: n for w, n in self.cardinals.items() if n in at} for at in (range(20, 100, 10), range(1, 10)))
        self.cardinals = {a + b: tens[a] + ones[b] for a in tens for b in ones} | self.cardinals  # "fortytwo"
        self.not_halves = phrases(language, "notation", "not_halves")
        self.openers = {*self.cardinals, *self.scales, *self.articles, *self.points, *self.halves}
        self.every = {*self.openers, *self.parts, *self.joiners, *self.wholes}
        self.every |= {place.split()[0] for place in self.places | self.single_places}


_words_of = cache(_Words)


class _Reader:
    def __init__(self, cursor: Cursor, words: _Words) -> None:
        self.cursor, self.words = cursor, words

    def may_start(self) -> bool:
        cursor = self.cursor
        if cursor.peek().node:
            return cursor.peek(1).text in self.words.every and cursor.peek(-1).sign not in ("/", "^", ":")
        return cursor.peek().text in self.words.openers

    def number(self) -> Node | None:
        cursor, start = self.cursor, self.cursor.position
        if place_value := self._places_counted():
            return place_value
        if fraction := self._fraction():
            return fraction
        if self._is_one_and_a_bit():
            cursor.take()
            return number(1)
        written = cursor.peek().node
        if isinstance(written, Num) and cursor.peek(1).text in self.words.scales and written.places:
            cursor.take()
            return number(written.value * self.words.scales[cursor.take().text], decimal=True)
        whole = self._cardinal()
        is_a_place = whole is None and start > 0 and cursor.peek(-1).text in self.words.articles  # "A point 30 m away"
        if cursor.peek().text in self.words.points and not is_a_place and (places := self._places()):
            decimal = Num(Fraction(f"{whole or 0}.{places}"), f"{whole or 0}.{places}")
            scale = self.words.scales[cursor.take().text] if cursor.peek().text in self.words.scales else 0
            return number(decimal.value * scale, decimal=True) if scale else decimal
        if whole is None:
            cursor.position = start
            return None
        return self._mixed(whole) or number(whole)

    def _places_counted(self) -> Node | None:
        """ "5 tens", or "3 hundreds, 4 tens and 7 ones". Tenths and hundredths by themselves are a fraction."""
        cursor, start = self.cursor, self.cursor.position
        end, counted = start, list[tuple[int, Fraction]]()
        while (count := self._count_of_a_place()) and (not counted or count[1] < counted[-1][1]):
            counted.append(count)
            end = cursor.position
            cursor.accept(",", "+")
            cursor.accept_words("joiners")
        # "1 hundred" is an ordinary number.
        is_scale = cursor.tokens[end - 1].text in self.words.scales
        is_place_value = len(counted) > 1 or (len(counted) == 1 and counted[0][1] > 1 and not is_scale)
        cursor.position = end if is_place_value else start
        return number(sum(count * size for count, size in counted), decimal=True) if is_place_value else None

    def _count_of_a_place(self) -> tuple[int, Fraction] | None:
        cursor, places = self.cursor, self.words.places
        first = cursor.take()
        count = whole_number(first.node) if first.node else self.words.cardinals.get(first.text)
        # "1 hundred 4 tens" counts places, and "one hundred four" does not.
        known = self.words.single_places | places if first.node and count == 1 else places
        place = cursor.accept_phrase(known)
        if count is None or not place or place in cursor.expecting.nouns:
            return None
        return count, Fraction(known[place])

    def _is_one_and_a_bit(self) -> bool:
        """The "an" of "an hour and a half" and the "a" of "a dollar fifty", but not of "give me a minute"."""
        article, unit, third, fourth, fifth = (self.cursor.peek(ahead).text for ahead in range(5))
        words, before, units = self.words, self.cursor.peek(-1), table(self.cursor.language, "units", "names")
        is_rate = before.node or before.text in words.parts or before.text in units  # "5 miles an hour"
        if article not in words.articles or unit not in units or not unit.isalpha() or is_rate:
            return False
        if third in words.joiners:
            return fifth in words.parts or (fifth in units and (fourth.isdigit() or fourth in words.cardinals))
        return (int(third) if third.isdigit() and not fourth else words.cardinals.get(third, 0)) >= 10

    def _mixed(self, whole: int) -> Node | None:
        cursor, start = self.cursor, self.cursor.position
        if cursor.accept_words("wholes") + cursor.accept_words("joiners"):
            part = self._fraction() or self._fraction_in_digits()
            if isinstance(part, Frac) and 0 < (evaluate(part) or 0) < 1:
                return Mixed(whole, whole_number(part.left) or 0, whole_number(part.right) or 0)
        cursor.position = start
        return None

    def _fraction_in_digits(self) -> Node | None:
        cursor = self.cursor
        top = cursor.take().node
        if cursor.expecting.kind is Several:
            return None
        if top and cursor.accept("/") and whole_number(top) and whole_number(bottom := cursor.take().node):
            return bottom and Frac(top, bottom)
        return top if isinstance(top, Frac) else None

    def _fraction(self) -> Node | None:
        cursor, start = self.cursor, self.cursor.position
        if f"{cursor.peek().text} {cursor.peek(1).text}" in self.words.not_halves:
            return None
        if cursor.peek().text in self.words.halves:
            cursor.take()
            return Frac(number(1), number(2))
        top = self._cardinal()
        if top is None and cursor.peek().text in self.words.articles:
            cursor.take()
            top = 1
        self._skip_hyphen()
        if top is not None and cursor.peek().text in self.words.parts.keys() - cursor.expecting.nouns:
            return Frac(number(top), number(self.words.parts[cursor.take().text]))
        cursor.position = start
        return None

    def _cardinal(self) -> int | None:
        """Words add while each is smaller than the place left open by the last, so "two three" is not five."""
        cursor = self.cursor
        total, group, room, largest, end = 0, None, 1000, 10**15, cursor.position
        if (digits := whole_number(cursor.peek().node)) is not None:
            group, room, end = digits, 0, end + 1
        elif cursor.peek().text in self.words.articles and cursor.peek(1).text in self.words.scales:
            group, room, end = 1, 0, end + 1
        cursor.position = end
        while True:
            if group is not None or total:
                self._skip_hyphen()
                self._skip_comma(after_period=total > 0 and group is None)
                if cursor.peek().text in self.words.joiners and self._joins(room):
                    cursor.take()
            word = "" if cursor.peek().text in cursor.expecting.nouns else cursor.peek().text
            value = 1 if group and self._is_short_for_one(room) else self.words.cardinals.get(word)
            if value is not None and value < room and (value or group is None):
                group, room = (group or 0) + value, 100 if value >= 100 else 10 if value >= 20 and not value % 10 else 0
            elif (scale := self.words.scales.get(word)) == 100 and (group or 0) < 100:
                group, room = (group or 1) * 100, 100
            elif scale and 100 < scale < largest:
                total, group, room, largest = total + (group or 1) * scale, None, 1000, scale
            else:
                break
            end = cursor.position = cursor.position + 1
        cursor.position = end
        return total + (group or 0) if total or group is not None else None

    def _is_short_for_one(self, room: int) -> bool:
        """The "un" of "treinta y un" and of "ciento un mil"."""
        cursor, words = self.cursor, self.words
        is_joined = room == 10 and cursor.peek(-1).text in words.joiners
        return cursor.peek().text in words.articles and (
            is_joined or cursor.peek(1).text in {*words.scales, *words.wholes}
        )

    def _joins(self, room: int) -> bool:
        """Whether this "and" is inside a whole number, and not the start of "and three quarters"."""
        inside = self.cursor.language.lexicon("notation")["joiner_follows"]
        return room in inside and self.cursor.peek(2).text not in self.words.parts

    def _places(self) -> str:
        cursor, start, places = self.cursor, self.cursor.position, ""
        cursor.take()
        while len(places) < 12 and not (places and cursor.peek().node):
            written = cursor.peek().text
            if written in self.words.cardinals and self.words.scales.get(cursor.peek(1).text, 0) > 100:
                return places + str(self.words.cardinals[cursor.take().text])  # "three point four million"
            if (value := self._cardinal()) is None:
                break
            places += written if written.isdigit() else str(value)
        if not places:
            cursor.position = start
        return places

    def _skip_hyphen(self) -> None:
        hyphen, following = self.cursor.peek(), self.cursor.peek(1)
        if hyphen.text == "-" and not hyphen.spaced and following.is_word and not following.spaced:
            self.cursor.take()

    def _skip_comma(self, *, after_period: bool) -> None:
        """The comma of "twelve thousand, three hundred five"."""
        if after_period and self.cursor.peek().text == "," and self.cursor.peek(1).text in self.words.cardinals:
            self.cursor.take()
