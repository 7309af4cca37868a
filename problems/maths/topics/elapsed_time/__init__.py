from problems.maths.topics.elapsed_time import clocks, dates, mistakes, reading
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(reading.in_words, clocks.in_words, dates.in_words), mistakes=mistakes.WORDING)
