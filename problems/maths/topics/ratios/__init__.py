from problems.maths.topics.ratios import mistakes as mistakes
from problems.maths.topics.ratios import reading, rewriting
from problems.maths.topics.ratios.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(rewriting.in_words, reading.in_words), mistakes=WORDING)
