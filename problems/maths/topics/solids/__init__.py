from problems.maths.topics.solids import capacity, parts
from problems.maths.topics.solids.kinds import in_words
from problems.maths.topics.solids.mistakes import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, parts.in_words, capacity.in_words), mistakes=WORDING, lines_are_ours=True)
