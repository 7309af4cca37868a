from problems.maths.topics.scientific_notation import kinds, stories
from problems.maths.topics.scientific_notation import mistakes as mistakes
from problems.maths.topics.scientific_notation.mistake_wording import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, in_words=either(kinds.in_words, stories.in_words), mistakes=WORDING)
