"""The websocket. It checks who is there for every frame, and holds no tutoring of its own."""

import json
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import translation
from pydantic import Field

from tutoring.api.bodies import MAX_BODY
from tutoring.chat.access import COOKIE, Credentials
from tutoring.chat.frames import HANDLERS, Call, Frame
from tutoring.errors import BadInput, TooLarge, TutorError, Unauthorised
from tutoring.inputs import Input, checked
from tutoring.operations.threads import POOL
from tutoring.service import database_needed

logger = logging.getLogger(__name__)

ACCESS_ENDED = 4401


class _Hello(Input):
    token: str | None = Field(None, max_length=1000)


class TutorConsumer(AsyncJsonWebsocketConsumer):
    # A socket only ever answers its own student. With no channel layer, the chat carries on while Redis is away.
    channel_layer_alias = "none"

    credentials: Credentials | None = None
    language: str = settings.LANGUAGE_CODE

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any) -> None:
        # By default every socket's frames would queue for one thread, behind any model call.
        answer = await database_sync_to_async(self._answer, thread_sensitive=False, executor=POOL)(text_data)
        await self.send_json(answer)
        if answer.get("code") == Unauthorised.code and self.credentials:
            await self.close(ACCESS_ENDED)

    def _answer(self, text: str | None) -> Frame:
        echo: Frame = {}
        try:
            frame = _decoded(text)
            echo = {"message_id": frame["message_id"]} if isinstance(frame.get("message_id"), str | int) else {}
            with database_needed():
                return self._handle(frame, echo) | echo
        except TutorError as error:
            return self._refusal(error) | echo
        except Exception:
            logger.exception("a websocket frame could not be answered")
            return self._refusal(TutorError("The frame could not be answered.")) | echo

    def _handle(self, frame: Frame, echo: Frame) -> Frame:
        if frame["type"] == "hello":
            token = checked(_Hello, frame).token
            self.credentials = Credentials(token=token) if token else Credentials(cookie=self._same_origin_cookie())
        if self.credentials is None:
            raise Unauthorised("Start with a hello frame.", field="type")
        session = self.credentials.session()
        self.language = session.language
        send = async_to_sync(self.send_json)
        with translation.override(session.language):
            return HANDLERS[frame["type"]](Call(frame, session, self.credentials, lambda early: send(early | echo)))

    def _refusal(self, error: TutorError) -> Frame:
        with translation.override(self.language):
            return {"type": "error", **error.body(), "retry_after": error.retry_after}

    def _same_origin_cookie(self) -> str:
        """A browser attaches the cookie whichever site opens the socket, so it counts only from our own pages."""
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        host = headers.get("host", "").lower()
        ours = headers.get("origin", "").lower() in (f"http://{host}", f"https://{host}")
        allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
        return parse_cookie(headers.get("cookie", "")).get(COOKIE, "") if ours and allowed else ""


def _decoded(text: str | None) -> Frame:
    if text is None:
        raise BadInput("A frame must be text.", field="frame")
    if len(text.encode(errors="replace")) > MAX_BODY:
        raise TooLarge("The frame is over 64 KiB.", field="frame")
    try:
        frame = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"The frame is not JSON: {error}", field="frame") from error
    if not isinstance(frame, dict) or not isinstance(frame.get("type"), str) or frame["type"] not in HANDLERS:
        raise BadInput(f"type: a frame is an object whose type is one of {', '.join(HANDLERS)}.", field="type")
    return frame
