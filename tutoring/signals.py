from django.dispatch import Signal

# Sent once for each turn, after it is committed and its wording settled, with `turn`, `learner`, `response` and
# `metadata`. A receiver's error is logged and does not reach the student.
tutor_guidance_provided = Signal()
