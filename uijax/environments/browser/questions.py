"""Dialogs and requests that wait in a tab until the `VectorEnv` has said yes or no."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable
from typing import NamedTuple

from uijax.environments.browser import cdp
from uijax.environments.types import Dialog, Request


class Answer(NamedTuple):
    """Whether a dialog is accepted or a request is sent, and what a prompt is told."""

    yes: bool
    text: str = ""


class Question(NamedTuple):
    """What is asked, and what passes the answer on to the browser."""

    about: Dialog | Request
    reply: Callable[[Answer], object]
    asker: Questions


class Questions:
    """One episode's. No deadline runs while one is open, as a person may be thinking about it.

    Attributes:
        sessions: Those of its tabs.
        put: Takes each new question to whoever answers them.
        are_answered: Set while none is open.
    """

    def __init__(self) -> None:
        self.sessions: list[cdp.Session] = []
        self.put: Callable[[Question], object] = lambda asked: self.answer(asked, Answer(False))
        self.are_answered = asyncio.Event()
        self.are_answered.set()
        self._open = 0
        self._paused_at, self._paused_s = math.inf, 0.0

    def clock(self) -> float:
        """Seconds, which stand still while a question is open."""
        return min(time.monotonic(), self._paused_at) - self._paused_s

    def ask(self, about: Dialog | Request, reply: Callable[[Answer], object]) -> None:
        """Opens a question."""
        if not self._open:
            self._paused_at = time.monotonic()
            self.are_answered.clear()
        self._open += 1
        for session in self.sessions:
            session.is_paused = True
        self.put(Question(about, reply, self))

    def answer(self, question: Question, answer: Answer) -> None:
        """Closes it."""
        self._open -= 1
        if not self._open:
            self._paused_s += time.monotonic() - self._paused_at
            self._paused_at = math.inf
            for session in self.sessions:
                session.is_paused = False
            self.are_answered.set()
        question.reply(answer)
