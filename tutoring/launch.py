"""Launch tokens: a way into the chat for one student and one session, good until it expires."""

from django.conf import settings
from django.core import signing

from sessions_app.models import Session
from tutoring.errors import Unauthorised

_SALT = "tutoring.launch"


def token_for(session: Session) -> str:
    # The row's number, so that an address that is passed around or logged holds no student id.
    return signing.dumps(session.pk, salt=_SALT)


def session_for(token: str) -> Session:
    try:
        pk = signing.loads(token, salt=_SALT, max_age=settings.TUTOR_LAUNCH_TTL)
        return Session.objects.select_related("organisation", "learner__classroom").get(pk=pk)
    except (signing.BadSignature, Session.DoesNotExist) as error:
        raise Unauthorised("The token is not valid, or has expired.", field="token") from error
