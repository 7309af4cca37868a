from problems.maths.topics.mixtures import kinds, strength
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(kinds.in_words, strength.in_words), lines_are_ours=True)
