from problems.maths.topics.probability import arrangements, rests, tagging
from problems.maths.topics.probability.mistakes import WORDING
from problems.maths.topics.probability.recognising import in_words
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(in_words, rests.in_words, arrangements.in_words, tagging.in_words)
TOPIC = Topic(__file__, _IN_WORDS, mistakes=WORDING, lines_are_ours=True)
