"""Linen modules: arrays in, arrays out. They import nothing else of the project."""

from collections.abc import Mapping
from typing import Any

Params = Mapping[str, Any]  # The variables of a Flax module: nested mappings of arrays.
