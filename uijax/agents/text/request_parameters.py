"""The members that a user adds to each request to a language model, or removes from it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from uijax.errors import UserError

_RESERVED = ("model", "messages", "stream")
_SECRET_NAME = re.compile(
    r"(key|(?<!eos_)(?<!bos_)(?<!stop_)token|secret|password|auth|authorization|credentials?"
    r"|cookie)$",
    re.IGNORECASE,
)


def parse(settings: Sequence[str]) -> dict[str, Any]:
    """From texts such as `top_p=0.9` and `reasoning_effort=low`."""
    parameters = {}
    for setting in settings:
        if not (match := re.fullmatch(r"([\w.-]+)=(.+)", setting, re.DOTALL)):
            raise UserError("Write --parameters=NAME=VALUE, or NAME=null to remove a parameter.")
        name, value = match.groups()
        try:
            parameters[name] = json.loads(value)
        except ValueError:
            if value[0] in '{["' or re.search(r",\s*\w+=", value):
                raise UserError(
                    f"The value of {name} is not JSON. Keep its double quotes from the shell, and "
                    "repeat --parameters for each parameter."
                ) from None
            parameters[name] = {"None": None, "True": True, "False": False}.get(value, value)
    return parameters


def checked(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A sorted copy. What is under `extra_body`, as OpenAI's SDK wants it, joins the rest."""
    try:
        given = {**parameters}
        given.update(given.pop("extra_body", None) or {})
        copy: dict[str, Any] = json.loads(json.dumps(given, allow_nan=False, sort_keys=True))
    except (TypeError, ValueError):
        raise UserError("parameters is a dictionary from names to values of JSON.") from None
    for name in _RESERVED:
        if name in copy:
            raise UserError(f"uijax sets {name} itself. Leave it out of the parameters.")
    return copy


def secrets(value: Any) -> Iterator[str]:
    """The texts whose names, such as `api_key`, say that they are keys or tokens."""
    if isinstance(value, list):
        for each in value:
            yield from secrets(each)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from [each] if _is_secret(name, each) else secrets(each)


def without_secrets(value: Any) -> Any:
    """The parameters as they may be stored."""
    if isinstance(value, list):
        return [without_secrets(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: "[key]" if _is_secret(name, each) else without_secrets(each)
        for name, each in value.items()
    }


def _is_secret(name: str, value: object) -> bool:
    return isinstance(value, str) and bool(_SECRET_NAME.search(name))
