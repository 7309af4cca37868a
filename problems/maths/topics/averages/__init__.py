from problems.maths.topics.averages import weighted
from problems.maths.topics.averages.kinds import in_words
from problems.maths.topics.averages.mistakes import WORDING
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, weighted.in_words), mistakes=WORDING, lines_are_ours=True)
