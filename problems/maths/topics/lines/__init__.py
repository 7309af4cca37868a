from problems.maths.topics.lines import residuals
from problems.maths.topics.lines.mistakes import WORDING
from problems.maths.topics.lines.recognising import in_words
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, in_words=either(residuals.in_words, in_words), mistakes=WORDING, lines_are_ours=True)
