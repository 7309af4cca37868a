from problems.maths.topics.density import mistakes, pressure
from problems.maths.topics.density.kinds import in_words
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, pressure.in_words), mistakes=mistakes.WORDING)
