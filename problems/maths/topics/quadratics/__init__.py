from problems.maths.topics.quadratics import mistakes, stories
from problems.maths.topics.quadratics.kinds import in_symbols, in_words
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, stories.in_words), in_symbols, mistakes=mistakes.WORDING)
