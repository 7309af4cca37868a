from problems.maths.topics.circles import rings, sectors
from problems.maths.topics.circles.kinds import in_words
from problems.maths.topics.circles.mistakes import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, sectors.in_words, rings.in_words), mistakes=WORDING, lines_are_ours=True)
