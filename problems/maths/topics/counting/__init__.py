from problems.maths.topics.counting import mistakes
from problems.maths.topics.counting.reading import in_words
from problems.maths.working.topic import Topic

TOPIC = Topic(__file__, in_words, mistakes=mistakes.WORDING)
