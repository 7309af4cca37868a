from problems.maths.topics.elapsed_time import clocks, dates, mistakes, reading, together
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(together.in_words, reading.in_words, clocks.in_words, dates.in_words)
TOPIC = Topic(__file__, _IN_WORDS, mistakes=mistakes.WORDING)
