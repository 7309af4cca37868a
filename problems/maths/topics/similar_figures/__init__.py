from problems.maths.topics.similar_figures import areas_and_volumes, drawings
from problems.maths.topics.similar_figures.kinds import in_words
from problems.maths.topics.similar_figures.mistakes import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(
    __file__, either(in_words, areas_and_volumes.in_words, drawings.in_words), mistakes=WORDING, lines_are_ours=True
)
