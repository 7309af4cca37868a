from problems.maths.topics.probability import rests
from problems.maths.topics.probability.mistakes import WORDING
from problems.maths.topics.probability.recognising import in_words
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, in_words=either(in_words, rests.in_words), mistakes=WORDING, lines_are_ours=True)
