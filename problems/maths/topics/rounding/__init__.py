from problems.maths.topics.rounding import bounds, kinds
from problems.maths.topics.rounding import mistakes as mistakes
from problems.maths.topics.rounding.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(bounds.in_words, kinds.in_words), mistakes=WORDING)
