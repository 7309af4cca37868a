from problems.maths.topics.steady_change import mistakes
from problems.maths.topics.steady_change.reading import in_words
from problems.maths.working.topic import Topic

TOPIC = Topic(__file__, in_words, mistakes=mistakes.WORDING)
