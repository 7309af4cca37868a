from problems.maths.topics.mixtures.kinds import in_words
from problems.maths.working.topic import Topic

TOPIC = Topic(__file__, in_words, lines_are_ours=True)
