"""The requests of a user's page: which may go, how they were answered, and HTTP authentication."""

from __future__ import annotations

import base64
import contextlib
import re
from collections.abc import Callable, Collection

from uijax.environments.browser import cdp, origins, site
from uijax.environments.browser.questions import Answer, Questions
from uijax.environments.types import HELD, LOST, Request
from uijax.errors import UserError

KINDS = ("Document", "XHR", "Fetch", "Ping")  # Of the requests that may change data.
_MAX_BODY, _MAX_NOTED = 20_000, 100


class Traffic:
    """One tab's.

    Attributes:
        asks: Which requests wait for an answer: none, the `writes`, or `all`.
        credentials: The origin that may be told them, a user name and a password.
        status: That of the page that is shown.
    """

    def __init__(self, session: cdp.Session, questions: Questions, top_frame: str) -> None:
        self._send, self._questions, self._top_frame = session.send, questions, top_frame
        self.asks = ""
        self.credentials: tuple[str, ...] = ()
        self.status = 0
        self._noted: dict[str, Request] = {}  # Since the last `take`.
        self._unanswered: dict[str, Request] = {}
        self._challenged: set[str] = set()
        self._blocked: dict[str, None] = {}  # Since the last `take_blocked`, in order.

    def take(self) -> tuple[Request, ...]:
        """The writes and loads of pages that were sent, answered or held since the last call."""
        noted, self._noted = self._noted, {}
        return tuple(noted.values())[-_MAX_NOTED:]

    def take_blocked(self) -> list[str]:
        """The origins that the page has been kept from since the last call."""
        blocked, self._blocked = self._blocked, {}
        return list(blocked)

    def note_blocked(self, url: str, allowed: Collection[str]) -> None:
        """Notes the origin of an address that could not be reached, unless it is allowed."""
        with contextlib.suppress(UserError):
            origin = origins.origin_of(re.sub("^ws", "http", url))
            is_allowed = origin in allowed or url.startswith(f"{site.ORIGIN}/")
            if not is_allowed and len(self._blocked) < _MAX_NOTED:
                self._blocked[origins.shortened(origin)] = None

    def on_log(self, event: cdp.Json, allowed: Collection[str]) -> None:
        """Scripts, images and sockets are not intercepted, but their failures are logged."""
        entry = event["entry"]
        if entry["source"] == "network":
            socket = re.match(r"WebSocket connection to '([^']*)'", entry["text"])
            self.note_blocked(socket[1] if socket else entry.get("url", ""), allowed)

    def on_request(self, event: cdp.Json, serve: Callable[[], object] | None = None) -> None:
        """Lets a request go to its server, or be served here, unless it is held back."""
        key, request = event["requestId"], _request_of(event)
        is_noted = request.is_write or (request.opens_page and event["frameId"] == self._top_frame)

        def reply(answer: Answer) -> None:
            if not answer.yes:
                self._noted[key] = request._replace(status=HELD)
                self._send("Fetch.failRequest", requestId=key, errorReason="Aborted")
            elif serve:
                serve()
            else:
                if is_noted:
                    self._noted[key] = self._unanswered[key] = request
                self._send("Fetch.continueRequest", requestId=key, interceptResponse=is_noted)

        may_change = request.is_write or (self.asks == "all" and event["resourceType"] in KINDS)
        # What a redirect leads to was agreed to with the request that it answers.
        if self.asks and may_change and "redirectedRequestId" not in event:
            self._questions.ask(request, reply)
        else:
            reply(Answer(yes=True))

    def on_response(self, event: cdp.Json) -> None:
        """Notes how a request was answered."""
        key, status = event["requestId"], event.get("responseStatusCode", LOST)
        if request := self._unanswered.pop(key, None):
            was_given_up = event.get("responseErrorReason") == "Aborted"
            self._noted[key] = request._replace(status=0 if was_given_up else status)
            if request.opens_page and event["frameId"] == self._top_frame and status != 204:
                self.status = self._noted[key].status
        self._send("Fetch.continueRequest", requestId=key)

    def on_challenge(self, event: cdp.Json) -> None:
        """Gives the credentials to their own origin, once for each request."""
        key, challenge = event["requestId"], event["authChallenge"]
        origin, username, password = self.credentials
        is_own = (
            challenge.get("source") != "Proxy" and origins.origin_of(challenge["origin"]) == origin
        )
        response = {"response": "CancelAuth"}
        if is_own and key not in self._challenged:
            self._challenged.add(key)
            response = {
                "response": "ProvideCredentials",
                "username": username,
                "password": password,
            }
        self._send("Fetch.continueWithAuth", requestId=key, authChallengeResponse=response)


def _request_of(event: cdp.Json) -> Request:
    sent = event["request"]
    parts = (base64.b64decode(each.get("bytes", "")) for each in sent.get("postDataEntries", ()))
    body = b"".join(parts)[:_MAX_BODY].decode(errors="replace")
    return Request(sent["method"], sent["url"], body, event["resourceType"] == "Document")
