from problems.maths.topics.averages import halfway, weighted
from problems.maths.topics.averages.kinds import in_words
from problems.maths.topics.averages.mistakes import WORDING
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(in_words, weighted.in_words, halfway.in_words)
TOPIC = Topic(__file__, _IN_WORDS, mistakes=WORDING, lines_are_ours=True)
