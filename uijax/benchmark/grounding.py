"""How long grounding takes, on pages of links whose texts all differ."""

import html
import itertools
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from uijax.agents.grounding.data.synthetic import lexicon
from uijax.agents.grounding.live.grounder import Grounder

SIZES = (1_000, 10_000, 49_000)
_COMMANDS = 50


def measure(model: str = "default") -> dict[str, Any]:
    """By the number of elements, the seconds for start-up, the first command and the later ones.

    Start-up opens the page and loads the model. The first command reads and encodes the page.
    """
    rng = random.Random(0)
    meanings = [each for section in lexicon.sections().values() for each in section]
    words = sorted({word for each in meanings for word in " ".join(each.captions).split()})
    result = {}
    for size in SIZES:
        # Nearly every element is a candidate, with two to eight words that must be encoded.
        texts = [" ".join(rng.choices(words, k=rng.randint(2, 8))) for _ in range(size)]
        links = [f'<a href="/{i}">{html.escape(text)}</a> ' for i, text in enumerate(texts)]
        # Nine links and their paragraph make ten elements.
        rows = ("<p>" + "".join(links[i : i + 9]) for i in range(0, size, 10))
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "page.html")
            file.write_text("".join(rows), "utf-8")
            times = [time.perf_counter()]
            with Grounder(file, model) as page:
                times.append(time.perf_counter())
                for text in rng.sample(texts, 1 + _COMMANDS):
                    page.find(f"click on {text}")
                    times.append(time.perf_counter())
        start, first, *later = (end - began for began, end in itertools.pairwise(times))
        result[str(size)] = {
            "start_up": start,
            "first": first,
            "later": statistics.median(later),
            "slowest": max(later),
        }
    return result


def table(result: dict[str, Any]) -> str:
    """The result as text."""
    rows = [
        f"{'elements':>9}{'start-up':>11}{'first command':>15}{'later, median':>15}{'slowest':>10}"
    ]
    for size, row in result.items():
        later = f"{1000 * row['later']:12.0f} ms{1000 * row['slowest']:7.0f} ms"
        rows.append(f"{int(size):9,}{row['start_up']:9.1f} s{row['first']:13.1f} s{later}")
    return "\n".join(rows)
