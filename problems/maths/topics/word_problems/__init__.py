from problems.maths.topics.word_problems import mistakes as mistakes
from problems.maths.topics.word_problems import overlaps
from problems.maths.topics.word_problems.mistake_wording import WORDING
from problems.maths.working.topic import Topic

TOPIC = Topic(__file__, in_words=overlaps.in_words, mistakes=WORDING)
