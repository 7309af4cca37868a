import io

import pytest
from django.core.management import call_command

from problems.maths.language import get_language
from sessions_app.models import Learner, Organisation, Session, Turn
from tutoring.retrained_triage import install_triage_weights
from tutoring.turn.triage import Intent, classifier, classify, training

SLANG = "chamuyame el churro"


@pytest.mark.django_db
def test_a_teachers_correction_changes_how_a_message_is_read(monkeypatch):
    monkeypatch.setattr(classifier, "_installed", {})
    # A fifth of the examples keeps the test quick; the weights still have to pass for this release's.
    few = training.shipped_examples("es")[::5]
    monkeypatch.setattr(training, "shipped_examples", lambda code: few)
    monkeypatch.setattr(training, "fingerprint", lambda code: classifier.shipped(code).fingerprint)
    school = Organisation.objects.create(name="School")
    session = Session.objects.create(organisation=school, learner=Learner.objects.create(organisation=school))
    for number, corrected in enumerate([Intent.ANSWER_REQUEST, "", Intent.EVENT], start=1):
        Turn.objects.create(
            session=session, number=number, language="es", student_input=SLANG, metadata={}, corrected_intent=corrected
        )
    assert classify(SLANG, language=get_language("es")).intent != Intent.ANSWER_REQUEST

    output = io.StringIO()
    call_command("train_triage", language="es", stdout=output)
    install_triage_weights()

    assert classify(SLANG, language=get_language("es")).intent == Intent.ANSWER_REQUEST
    assert "es: held-out accuracy" in output.getvalue()
    assert "of 1 corrected by teachers" in output.getvalue()
