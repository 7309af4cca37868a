from problems.maths.topics.turns.kinds import in_words
from problems.maths.working.topic import Topic

TOPIC = Topic(__file__, in_words)
