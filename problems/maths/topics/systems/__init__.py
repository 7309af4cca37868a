from problems.maths.topics.systems import mistakes, purchases
from problems.maths.topics.systems.kinds import in_two_lines, in_words
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(in_words, purchases.in_words), mistakes=mistakes.WORDING, in_two_lines=in_two_lines)
