"""The code blocks of the manual. `python -m tests.manual.blocks PAGE` runs those of one page.

They run from the top, in the working directory, and the Python blocks share their names. The
comment `<!-- file: PATH -->` before a block saves it, and `<!-- not run: WHY -->` leaves it out.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.manual import tiny_budget

ROOT = Path(__file__).parents[2]
GUIDES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(
    r"(?:<!-- (?:file: (?P<file>\S+)|not run: (?P<why_not>[^\n]+)) -->\n+)?"
    r"```(?P<language>\w*)\n(?P<code>.*?)```",
    re.DOTALL,
)


class Block(NamedTuple):
    language: str
    code: str
    file: str | None
    why_not: str | None

    @property
    def is_run(self):
        return self.language in ("sh", "python") and not (self.file or self.why_not)


def of(page):
    return [Block(**found.groupdict()) for found in _BLOCK.finditer(page.read_text("utf-8"))]


def run(page):
    tiny_budget.install()
    shell_function = f'uijax() {{ "{sys.executable}" -m {tiny_budget.__name__} "$@"; }}\n'
    names = {"__name__": "__main__"}
    for block in of(page):
        if block.file:
            Path(block.file).parent.mkdir(parents=True, exist_ok=True)
            Path(block.file).write_text(block.code, "utf-8")
        elif block.is_run:
            print(f"\n{block.code}", flush=True)
            if block.language == "sh":
                subprocess.run(["bash", "-ec", shell_function + block.code], check=True)
            else:
                exec(compile(block.code, str(page), "exec"), names)


if __name__ == "__main__":
    run(Path(sys.argv[1]))
