"""Links the ES modules of the `js` folder into the one script that a tab runs.

The page runtime must run before any script of the page's own. Chromium can inject only a classic
script that early, and a classic script cannot import. So each module becomes a block of that
script, after the blocks of the modules that it imports. Users then need no Node and no bundle.

The linker reads these statements, each at the start of a line, and refuses any other kind:

    import './a.js';                    export const a = ...;
    import { a, b as c } from './a.js'; export function a() {...}    Also async, and class.
    import * as a from './a.js';        export { a, b as c };        Also with `from './a.js'`.

An import is a copy of the exported value. That is exact, because no module imports another in a
circle and no export is a `let`. State that several modules change lives in an exported object.
"""

from __future__ import annotations

import functools
import posixpath
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from uijax.errors import UserError

FOLDER = Path(__file__).parents[1] / "js"

_PATH = r"""['"](?P<path>\.\.?/[\w./-]+)['"]"""
_NAMES = r"\{(?P<names>[\w\s,]*)\}"
_STATEMENT_START = re.compile(r"^(?:import|export)\b", re.MULTILINE)
_IMPORT_FOR_EFFECTS = re.compile(rf"import {_PATH};?")
_IMPORT_NAMES = re.compile(rf"import {_NAMES} from {_PATH};?")
_IMPORT_ALL = re.compile(rf"import \* as (?P<name>\w+) from {_PATH};?")
_EXPORT_FROM = re.compile(rf"export {_NAMES} from {_PATH};?")
_EXPORT_NAMES = re.compile(rf"export {_NAMES};")
_EXPORT_DECLARATION = re.compile(r"export (?=(?:const|class|(?:async )?function) (?P<name>\w+))")

# One runtime serves a document and the frames of its origin inside it. A frame of another origin
# cannot reach it. On a `WebTask` that frame starts its own (see `frames.py`), and elsewhere none.
_RUNTIME = """((givenOptions) => {
'use strict';
let root = window;
while (root.frameElement) root = root.parent;
if (root !== window) return void root.__uijax?.adopt(window);
if (window !== window.top) {
  if (!givenOptions.webTask) return;
  Object.defineProperty(givenOptions, 'screen', { get: () => [innerWidth, innerHeight] });
}
// A pop-up keeps the window of its first, blank document.
if (Object.hasOwn(window, '__uijax')) return void window.__uijax.adopt(window);
const uijax = {};
Object.defineProperty(window, '__uijax', { value: uijax });
%s
if (!givenOptions.late) uijax.adopt(window);
})(%s)"""


class LinkError(UserError):
    """The modules cannot be joined into one script."""


class ScriptError(UserError):
    """JavaScript threw an exception."""


def call(function: str, arguments: Sequence[Any]) -> str:
    """An expression that calls an entry module's export. Its arguments travel as JSON."""
    return f"__uijax.{function}({orjson.dumps(arguments).decode()[1:-1]})"


def value_of(answer: Mapping[str, Any]) -> Any:
    """The result in the browser's answer to a script. Raises if the script threw."""
    if thrown := answer.get("exceptionDetails"):
        exception = thrown.get("exception", {})
        described = exception.get("description") or exception.get("value") or thrown["text"]
        raise ScriptError(str(described).splitlines()[0])
    return answer["result"].get("value")


def page_runtime(entries: tuple[str, ...], options: Mapping[str, Any]) -> str:
    """A JavaScript expression that starts the page runtime.

    Args:
        entries: The modules to run, in order, as paths in the `js` folder. What they export
            becomes a member of `window.__uijax`, which is all that Python can call.
        options: What `options.js` exports.
    """
    return _RUNTIME % (link(("entries/tab.js", *entries)), orjson.dumps(options).decode())


@functools.cache
def link(entries: tuple[str, ...], folder: Path = FOLDER) -> str:
    """Statements that run these modules, and put their exports on an object named `uijax`.

    Each module runs once, after all that it imports, in the order in which a browser would run it.

    Raises:
        LinkError: For a missing module or name, a circle of imports, a statement that the linker
            does not read, or a name that two entry modules export.
    """
    linker = _Linker(folder)
    exporters: dict[str, str] = {}
    for entry in entries:
        linker.add(entry, importers=())
        for name in linker.exports[entry]:
            if exporters.setdefault(name, entry) != entry:
                raise LinkError(f"Both {exporters[name]} and {entry} export {name}.")
            linker.statements.append(f"uijax.{name} = {linker.variables[entry]}.{name};")
    return "\n".join(linker.statements)


class _Linker:
    """Collects the blocks of modules, each after those that it needs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.statements: list[str] = []
        self.variables: dict[str, str] = {}  # By module, the variable that holds its exports.
        self.exports: dict[str, list[str]] = {}  # By module, the names that it exports.

    def add(self, module: str, importers: tuple[str, ...]) -> None:
        """Adds a module, unless it is there. `importers` are the modules that led to it."""
        if module in self.variables:
            return
        chain = (*importers, module)
        if module in importers:
            circle = " -> ".join(chain[chain.index(module) :])
            raise LinkError(f"These modules import each other in a circle: {circle}.")
        try:
            source = (self._folder / module).read_text("utf-8-sig")
        except FileNotFoundError:
            raise LinkError(f"A module is missing: {' -> '.join(chain)}.") from None

        imported: list[str] = []
        exported: dict[str, str] = {}
        body: list[str] = []
        position = 0
        while found := _STATEMENT_START.search(source, position):
            body.append(source[position : found.start()])
            position = self._read_statement(source, found.start(), chain, imported, exported)
        body.append(source[position:])

        variable = f"$module{len(self.variables)}"
        members = ", ".join(f"{name}: {value}" for name, value in exported.items())
        self.statements += [f"let {variable}; {{ // {module}", *imported, "".join(body)]
        self.statements.append(f";{variable} = {{ {members} }}; }}")
        self.variables[module] = variable
        self.exports[module] = list(exported)

    def _read_statement(
        self,
        source: str,
        start: int,
        chain: tuple[str, ...],
        imported: list[str],
        exported: dict[str, str],
    ) -> int:
        """Reads one import or export, and returns the position at which plain code goes on.

        Args:
            source: The text of the module.
            start: Where the statement starts.
            chain: The modules that led to this one, and then this one.
            imported: Gains a declaration for each name that is imported.
            exported: Gains, for each name that is exported, an expression for its value.
        """
        if match := _IMPORT_FOR_EFFECTS.match(source, start):
            self._follow(match["path"], chain)
        elif match := _IMPORT_ALL.match(source, start):
            other = self._follow(match["path"], chain)
            imported.append(f"const {match['name']} = {self.variables[other]};")
        elif match := _IMPORT_NAMES.match(source, start):
            for name, value in self._values(match["names"], match["path"], chain).items():
                imported.append(f"const {name} = {value};")
        elif match := _EXPORT_FROM.match(source, start):
            exported.update(self._values(match["names"], match["path"], chain))
        elif match := _EXPORT_NAMES.match(source, start):
            exported.update(_originals(match["names"]))
        elif match := _EXPORT_DECLARATION.match(source, start):
            exported[match["name"]] = match["name"]
        else:
            line = source[start:].splitlines()[0]
            raise LinkError(
                f"{chain[-1]} has `{line}`, which is not among the imports and exports that "
                "browser/scripts.py lists."
            )
        return match.end()

    def _follow(self, path: str, chain: tuple[str, ...]) -> str:
        """Adds the module that the last of `chain` names by this relative path, and returns it."""
        module = posixpath.normpath(posixpath.join(posixpath.dirname(chain[-1]), path))
        self.add(module, importers=chain)
        return module

    def _values(self, names: str, path: str, chain: tuple[str, ...]) -> dict[str, str]:
        """An expression for each name that is taken from another module."""
        module = self._follow(path, chain)
        values = {}
        for name, original in _originals(names).items():
            if original not in self.exports[module]:
                raise LinkError(f"{chain[-1]} needs {original}, which {module} does not export.")
            values[name] = f"{self.variables[module]}.{original}"
        return values


def _originals(names: str) -> dict[str, str]:
    """Reads `a, b as c` as `{"a": "a", "c": "b"}`."""
    listed = [each.split() for each in names.split(",")]
    return {words[-1]: words[0] for words in listed if words}
