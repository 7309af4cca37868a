"""What a student who asks why is told about each stage of a count."""

from problems.language.pack import gettext_noop as _

GAPS_FIRST = _(
    "The distance is made up of the gaps, not of the things that mark them. "
    "So dividing counts the gaps, and from those we can work out how many things there are."
)
ONE_AT_THE_START = _(
    "Each gap ends with one standing there, but this misses the one at the very start. "
    "So a row with both ends filled has 1 more than it has gaps."
)
BOTH_SIDES = _("The {v} stand along just one side. The other side has a matching row, which is why we multiply by 2.")
EMPTY_ENDS = _(
    "Each gap ends with one standing there, except the last, which runs to the empty end. "
    "So there is 1 fewer than there are gaps."
)
SMALL_RING = _(
    "A small ring is easy to draw and count. "
    "It shows how the gaps compare with the dots when there are no ends, and big rings work the same way."
)
NO_ENDS = _(
    "In a ring, the last gap leads back to the start, so there is no extra one at an end. "
    "Counting the gaps counts the things too."
)
SHORT_ROW = _(
    "It is easy to mix up things with the gaps between them. "
    "A row short enough to draw shows how they compare, and long rows work the same way."
)
NO_GAP_AFTER_THE_LAST = _(
    "Each one in the row has a gap after it, except the last. So there is always 1 gap fewer than there are things."
)
SMALL_STRIP = _(
    "It is easy to mix up cuts and pieces. "
    "A case small enough to draw shows how they compare, and bigger cases work the same way."
)
LAST_PIECE_FREE = _(
    "Each cut takes off one piece, but the last piece is left over with no cut of its own. "
    "So there is 1 cut fewer than there are pieces."
)
PIECES_FIRST = _(
    "The number of cuts depends on the number of pieces. "
    "The pieces are all the same length, so dividing shows how many the whole makes."
)
ONE_PIECE_TO_START = _(
    "There is already 1 piece before any cutting, and each cut makes one more. "
    "So the pieces always stay 1 ahead of the cuts."
)
SMALL_CHAIN = _(
    "It is easy to mix up pieces and joins. "
    "A case small enough to draw shows how they compare, and bigger cases work the same way."
)
FIRST_PIECE_UNJOINED = _(
    "The first piece needs no join, and each piece added to it needs one. "
    "So there is 1 join fewer than there are pieces."
)
CLIMBING = _(
    "Climbing happens between floors, and the floor you start on takes none. "
    "Subtracting its number leaves just the floors you go up."
)
THE_SAME_FOR_EACH = _(
    "Sharing {b} equally among {u} gives the amount for one. "
    "This stays the same however many there are, so it carries over to the new case."
)
AT_THE_SAME_RATE = _(
    "The rate does not change, so each one still takes {v}. "
    "Multiplying by how many there are in the new case gives the whole amount."
)
CUTS_TAKE_THE_TIME = _(
    "The time goes into the cuts, not the pieces. "
    "The last piece is left over with no cut of its own, so there is 1 cut fewer than there are pieces."
)
GAPS_MAKE_THE_TOTAL = _(
    "From the first to the last, it is the gaps that add up. "
    "No gap comes after the last one, so there is 1 gap fewer than there are things."
)
THINGS_ALONE = _(
    "The total is made of the things and the gaps between them. "
    "There are not as many gaps as things, so we work out each part on its own."
)
GAPS_COUNT_TOO = _(
    "The gaps are part of the way from start to end too. "
    "Each is the same {c}, so multiplying gives what they add in all."
)
THINGS_AND_GAPS = _(
    "From start to end there are only the things and the gaps between them. So the two amounts together cover it all."
)
SUBTRACTING_A_RUN = _(
    "Subtracting saves counting one by one. "
    "It removes everything up to and including {a}, so it counts {b} but not {a}, and we can fix the ends afterward."
)
FIRST_PUT_BACK = _(
    "Subtracting takes away number {a} along with those before it. But {a} belongs in the count, so we put 1 back."
)
LAST_LEFT_OUT = _(
    "Being between means that neither end counts. Subtracting leaves out {a} but still counts {b}, so 1 more has to go."
)
FIRST_USED_UP = _(
    "Number {a} already uses up 1 of the {b}. "
    "Only the rest take us to higher numbers, so counting on all {b} would go too far."
)
COUNTING_ON = _(
    "Each one after the first has a number one higher than the one before. "
    "So counting on {u} from {a} lands on the last of them."
)
BEFORE_A_PLACE = _(
    "A place in line counts the one standing there as well as those before. "
    "Taking off 1 leaves just the others, so nobody gets counted from both ends."
)
ONE_IN_THE_MIDDLE = _(
    "The line is those on one side, those on the other, and the one between them. "
    "This one is in neither group, so we add 1."
)
THOSE_BEHIND = _(
    "Counting from the other end, we pass all those beyond this place first. "
    "They are what is left of the {b} once the first {a} are taken away."
)
OWN_PLACE = _(
    "From the other end, the first {u} places are taken by the others. "
    "A place counts the one standing in it too, so we add 1."
)
ALL_THE_OTHERS = _(
    "Everyone else in the line is either ahead or behind, and nobody is both. "
    "So adding the groups counts each of the others once."
)
NOT_WITH_ITSELF = _(
    "It is easier to count for just one first, since the rest are alike. "
    "Nobody pairs up with themselves, so we take 1 away from {a}."
)
FROM_BOTH_SIDES = _(
    "Each of the {a} pairs up with {u} others, so multiplying counts them for everyone at once. "
    "It counts each pair from both sides, which we can fix afterward."
)
COUNTED_TWICE = _(
    "Every pair has 2 members, and the {v} counts it once for each of them. "
    "Dividing by 2 leaves each pair counted just once."
)
BOTH_WAYS_COUNT = _(
    "Each of the {a} has {u} others, so multiplying counts them for everyone at once. "
    "Here A to B and B to A are different, so both belong in the count."
)
GAMES_AND_LOSERS = _(
    "Following every round takes a long time. "
    "If we know how many go out in each game, we can count the games by counting who goes out."
)
ALL_BUT_THE_CHAMPION = _(
    "Every game puts exactly one out, so there are as many games as losers. "
    "Only the champion never loses, which is why we take away 1."
)
