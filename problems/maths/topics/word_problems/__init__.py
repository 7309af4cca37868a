from problems.maths.topics.word_problems import evening_up, overlaps, remainders, scores
from problems.maths.topics.word_problems import mistakes as mistakes
from problems.maths.topics.word_problems.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

_IN_WORDS = either(overlaps.in_words, remainders.in_words, evening_up.in_words, scores.in_words)
TOPIC = Topic(__file__, _IN_WORDS, mistakes=WORDING)
