from problems.maths.topics.angles import in_shapes
from problems.maths.topics.angles.kinds import in_words
from problems.maths.topics.angles.mistakes import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, in_shapes.in_words), mistakes=WORDING, lines_are_ours=True)
