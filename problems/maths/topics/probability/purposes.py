"""What each step of a probability is for, told to a student who asks why."""

from problems.language.pack import gettext_noop as _

ALL_OUTCOMES = _(
    "A probability is a share of everything that could happen. "
    "Each outcome is equally likely, so we count them all, even the ones we do not want."
)
WANTED_OUTCOMES = _(
    "The more outcomes there are of the kind we want, the more likely it is. "
    "Their count is the part that we compare with the whole."
)
ALL_TRIES = _(
    "How often something happens means little until we know out of how many tries. "
    "All the tries together are the whole we compare with."
)
PAIRS_OF_FACES = _(
    "Each die has 6 faces. The sums are not equally likely, but the pairs of faces are, so pairs are what we count."
)
WAYS_TO_A_SUM = _(
    "Each pair is one equally likely way for the dice to land. The more pairs make {total}, the more likely it is."
)
EACH_COIN_DOUBLES = _(
    "A coin has 2 sides, so each extra coin doubles the ways they can land. "
    "All those ways are equally likely, and they are the whole we compare with."
)
EVERY_ORDER = _(
    "Each coin lands on its own, so each order is a separate, equally likely outcome. "
    "Listing them keeps us from missing any that count."
)
ALL_THE_OTHERS = _(
    "Every outcome is either one we want or one we do not. "
    "Taking away the {unwanted} we do not want is a quick way to count the rest."
)
SHARE = _(
    "Every outcome counts the same, so the probability is the share of them that we want. "
    "A fraction shows this part out of the whole."
)
ONE_OR_THE_OTHER = _(
    "Happening and not happening cover every possibility between them. "
    "Knowing what their chances make together lets us find one from the other."
)
WHAT_IS_LEFT = _(
    "A probability of {whole} means certain, and it is split between happening and not happening. "
    "Taking away one chance leaves the other."
)
EACH_TRY = _("The chance on one try is also the share of many tries on which we expect it to happen.")
IN_THE_LONG_RUN = _(
    "In the long run, it happens on about {chance} of the tries. "
    "Multiplying finds this share of {trials}, though a real run may be a little different."
)
SAMPLE = _(
    "The sample is smaller than the whole group, so its count does not carry over. "
    "Its fraction does, because a fair sample is like a small copy of the group."
)
LIKE_THE_SAMPLE = _(
    "A fair sample looks like the whole group, so the same fraction of all {everyone} is our best estimate. "
    "Multiplying finds this fraction of them."
)
EACH_EVENT = _(
    "Neither event changes the other's chance, so we can look at each alone. "
    "The chance of both is built from the separate chances."
)
FIRST_PICK = _(
    "Both picks have to go our way, and one pick is easier to think about. "
    "On the first, all {total} are there and equally likely."
)
LEFT_TO_PICK = _(
    "The second chance depends on what is there at the time. So it matters whether the first one is put back."
)
SECOND_PICK = _("The second pick matters only if the first goes our way. So we count what is there after such a pick.")
SHARE_OF_A_SHARE = _(
    "The first happens {first} of the time, and the second happens in {second} of those cases. "
    "A share of a share is found by multiplying."
)
PAIRS = _(
    "Each of the {a} choices starts its own group of {b} pairs. "
    "Multiplying counts equal groups without listing them all."
)
COMBINATIONS = _(
    "Every choice from one list can go with every choice from another, so each list multiplies the number of ways."
)
