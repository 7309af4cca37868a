from problems.maths.topics.measures import mistakes as mistakes
from problems.maths.topics.measures import tiling
from problems.maths.topics.measures.methods import equal_sides
from problems.maths.topics.measures.mistake_wording import WORDING
from problems.maths.topics.measures.recognising import in_words
from problems.maths.working.topic import Topic, either

TOPIC = Topic(
    __file__, either(in_words, tiling.in_words), methods=(equal_sides,), mistakes=WORDING, lines_are_ours=True
)
