from problems.maths.topics.earnings import mistakes
from problems.maths.topics.earnings.kinds import in_words
from problems.maths.working.topic import Topic

TOPIC = Topic(__file__, in_words, mistakes=mistakes.WORDING)
