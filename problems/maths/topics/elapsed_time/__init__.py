from problems.maths.topics.elapsed_time import clocks, mistakes, reading
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(reading.in_words, clocks.in_words), mistakes=mistakes.WORDING)
