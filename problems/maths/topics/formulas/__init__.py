from problems.maths.topics.formulas import in_a_story, kinds, mistakes
from problems.maths.working.topic import Topic, either

TOPIC = Topic(__file__, either(kinds.in_words, in_a_story.in_words), mistakes=mistakes.WORDING)
