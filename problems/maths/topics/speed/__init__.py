from problems.maths.topics.speed import legs, mistakes, reading, timetable
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(reading.in_words, legs.in_words, timetable.in_words), mistakes=mistakes.WORDING)
