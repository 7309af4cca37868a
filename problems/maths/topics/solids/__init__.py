from problems.maths.topics.solids import capacity, curved, parts
from problems.maths.topics.solids.kinds import in_words
from problems.maths.topics.solids.mistakes import WORDING
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(in_words, parts.in_words, capacity.in_words, curved.in_words)
TOPIC = Topic(__file__, _IN_WORDS, mistakes=WORDING, lines_are_ours=True)
