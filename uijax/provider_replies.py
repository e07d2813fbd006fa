"""What a hosted model answered: whether its reply is whole, and which part is only reasoning."""

from __future__ import annotations

import re
from typing import Any

_WHOLE = {"", "stop", "stop_sequence", "eos", "eos_token", "end_turn", "complete", "tool_calls"}
_TOO_LONG = {"length", "max_tokens", "model_length", "model_context_window_exceeded"}
_FILTERED = re.compile("filter|safety|recitation|refusal|prohibited|blocklist|sensitive|guardrail")

_NAME = r"(?:\w+:)?(?P<name>think|thought|reason|reflection|scratchpad|analysis)(?:ing|s)?"
# Square brackets mark only `[THINK]`, since `[Analysis]` is a heading that nothing closes.
_OPENING = re.compile(
    rf"(?:<\s?|\[(?=think(?:ing)?\])|◁|<\|begin_of_|<\|start_){_NAME}"
    r"(?:\s[^<>\n]{0,200}(?<!/))?(?:\|?>|\]|▷)",
    re.IGNORECASE,
)
_CLOSING = re.compile(rf"(?:<\s*/\s*|\[/|◁/|<\|end_(?:of_)?){_NAME}\s*(?:\|?>|\]|▷)", re.IGNORECASE)
# Blocks whose end does not name them: the channels of gpt-oss and of Gemma, and a code block.
_OTHER_BLOCKS = {
    re.compile(r"<\|channel\|>analysis"): re.compile(r"<\|channel\|>final"),
    re.compile(r"<\|channel>thought"): re.compile(r"<channel\|>"),
    re.compile(r"```(?:think|thought|reason)\w*\n"): re.compile(r"\n```[ \t]*(?:\n|\Z)"),
}
_STRING = r"""(?<!\w)(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_CALL = re.compile(rf"\b[a-z_]{{1,30}}\((?:{_STRING}|[\w\s,=.\[\]-])*+\)")
_MAY_BEGIN = re.compile(r"[<\[◁`]|\b[a-z_]{1,30}\(")


class BrokenReply(Exception):
    """The server ended a reply in an error, or sent none. Another try may get a whole one."""


class CutOff(BrokenReply):
    """The reply reached a limit on its length."""


class Filtered(BrokenReply):
    """The server held the reply back."""


def check_ending(reason: object) -> None:
    """Raises a `BrokenReply` unless the model ended its reply itself. Some servers do not say."""
    name = str(reason or "").lower()
    if name in _TOO_LONG:
        raise CutOff("its reply was cut off")
    if _FILTERED.search(name):
        raise Filtered(f"its reply was filtered ({name:.50})")
    if name not in _WHOLE:
        raise BrokenReply(f"its reply ended with {name!r:.50}")


def text_of(completion: Any) -> str:
    """The whole reply in a completion of OpenAI's chat protocol. Raises a `BrokenReply` if none."""
    choice = next(iter(getattr(completion, "choices", None) or ()), None)
    if error := getattr(completion, "error", None) or getattr(choice, "error", None):
        raise BrokenReply(f"its reply ended in an error: {error}")
    if choice is None:
        raise BrokenReply("its answer is no chat completion")
    check_ending(choice.finish_reason)
    if getattr(choice.message, "refusal", None):
        raise Filtered("its reply was filtered (refusal)")
    content = getattr(choice.message, "content", None)
    if isinstance(content, list):  # Some servers send the reasoning and the answer as parts.
        parts = [part for part in content if isinstance(part, dict) and part.get("type") == "text"]
        content = "".join(str(part.get("text", "")) for part in parts)
    if not isinstance(content, str) or not content.strip():
        raise BrokenReply("its reply is empty")
    return content.encode(errors="replace").decode()


def has_reasoning(completion: Any) -> bool:
    """Whether the model reasoned before it answered, which counts towards its limit of tokens."""
    details = getattr(completion.usage, "completion_tokens_details", None)
    message = completion.choices[0].message
    content = str(getattr(message, "content", None) or "")
    return bool(
        getattr(details, "reasoning_tokens", None)
        or getattr(message, "reasoning", None)
        or getattr(message, "reasoning_content", None)
        or without_reasoning(content) != content
    )


def without_reasoning(reply: str) -> str:
    """The reply without blocks such as `<think>`. A tag in a call's quoted text is only text.

    A block that is never closed runs to the end. One that was never opened began with the reply,
    since some chat templates put the opening tag in the prompt.
    """
    kept, start, at = "", 0, 0
    while found := _MAY_BEGIN.search(reply, at):
        at = found.start()
        if call := _CALL.match(reply, at):
            at = call.end()
        elif closing := _CLOSING.match(reply, at):
            kept, start, at = "", closing.end(), closing.end()
        elif end := _end_of_block(reply, at):
            kept, start, at = f"{kept}{reply[start:at]}\n", end, end
        else:
            at = found.end()
    return kept + reply[start:]


def _end_of_block(reply: str, start: int) -> int | None:
    """Where the block of reasoning ends that begins here, if one does."""
    for opening, closing in _OTHER_BLOCKS.items():
        if opened := opening.match(reply, start):
            closed = closing.search(reply, opened.end())
            return closed.end() if closed else len(reply)
    if not (first := _OPENING.match(reply, start)):
        return None
    depth = 0
    for found in _MAY_BEGIN.finditer(reply, start):
        tag = _OPENING.match(reply, found.start()) or _CLOSING.match(reply, found.start())
        if tag and tag["name"].lower() == first["name"].lower():
            depth += 1 if tag.re is _OPENING else -1
            if not depth:
                return tag.end()
    return len(reply)
