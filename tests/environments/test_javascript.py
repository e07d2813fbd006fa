"""The linker of the page runtime, and the list of JavaScript that predates its checks."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers import Player, task_page
from uijax.environments.browser import scripts

ROOT = Path(__file__).parents[2]
# Lower this when an old file is rewritten or deleted. It never rises: new JavaScript is checked.
UNCHECKED_FILES = 82


def link(folder, modules, entries=("main.js",)):
    for name, source in modules.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source, "utf-8")
    return scripts.link(entries, folder)


def run(env, folder, linked):
    """What the entry modules export, after they have run in a browser."""
    player = Player(env, task_page(folder, "<p>Text"))
    return player.js(f"((uijax) => {{ 'use strict'; {linked}\nreturn uijax; }})({{}})")


def test_each_kind_of_import_and_export_gives_its_value(env, tmp_path):
    modules = {
        "main.js": (
            "import { one, two as second } from './lib/numbers.js';\n"
            'import {\n  Box,\n  later,\n} from "./lib/numbers.js";\n'
            "import * as numbers from './lib/numbers.js';\n"
            "export { two, three as third } from './lib/numbers.js';\n"
            "const hidden = one + second();\n"
            "export const all = [new Box().size, typeof later, Object.keys(numbers).length];\n"
            "export { hidden as sum }; // A comment ends the file."
        ),
        "lib/numbers.js": (
            "const hidden = 3;\n"
            "export const one = 1;\n"
            "export function two() { return 2; }\n"
            "export async function later() {}\n"
            "export class Box { size = 4; }\n"
            "export { hidden as three };\n"
        ),
    }
    exported = run(env, tmp_path, link(tmp_path, modules))
    assert sorted(exported) == ["all", "sum", "third", "two"]
    assert (exported["all"], exported["sum"], exported["third"]) == ([4, "function", 5], 3, 3)


def test_a_module_runs_once_after_its_imports_and_sees_no_other_names(env, tmp_path):
    modules = {
        "log.js": "export const log = [];\nconst secret = 1;",
        "lib/b.js": "import { log } from '../log.js';\nlog.push('b');",
        "a.js": "import { log } from './log.js';\nimport './lib/b.js';\nlog.push('a');",
        "main.js": "import './a.js';\nimport './lib/b.js';\nexport { log } from './log.js';",
        "last.js": "export const seen = [typeof secret, typeof log, uijax.log.length];",
    }
    exported = run(env, tmp_path, link(tmp_path, modules, ("main.js", "a.js", "last.js")))
    assert exported == {"log": ["b", "a"], "seen": ["undefined", "undefined", 2]}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import './circle.js';", "in a circle: main.js -> circle.js -> main.js"),
        ("import './gone.js';", "missing: main.js -> gone.js"),
        ("import { b } from './a.js';", "main.js needs b, which a.js does not export"),
        ("export { b } from './a.js';", "main.js needs b, which a.js does not export"),
        ("export const a = 2;", "Both main.js and a.js export a"),
        ("export let count = 0;", "main.js has `export let count = 0;`"),
        ("export default 1;", "main.js has `export default 1;`"),
        ("import { a } from 'package';", "main.js has `import { a } from 'package';`"),
    ],
)
def test_what_cannot_be_linked_is_refused(tmp_path, source, message):
    modules = {"main.js": source, "a.js": "export const a = 1;", "circle.js": "import './main.js';"}
    with pytest.raises(scripts.LinkError, match=re.escape(message)):
        link(tmp_path, modules, entries=("main.js", "a.js"))


def test_every_module_links_and_some_tab_loads_it():
    def names(pattern):
        return {
            file.relative_to(scripts.FOLDER).as_posix() for file in scripts.FOLDER.glob(pattern)
        }

    in_python = "".join(f.read_text("utf-8") for f in (ROOT / "uijax").rglob("*.py"))
    entries = {name for name in names("**/*.js") if f'"{name}"' in in_python} | names(
        "oracles/*.js"
    )
    linked = "\n".join(scripts.link((entry,)) for entry in entries)
    assert set(re.findall(r"^let \$module\d+; \{ // (.+)$", linked, re.M)) == names("**/*.js")


def test_an_oracle_that_imports_nothing_finds_the_moves(env, tmp_path):
    (tmp_path / "own.js").write_text(
        "const { click, define, defineForm, fill, goals, one } = uijax.moves;\n"
        "define('some-task', () => click('#send'));\n"
        "window.found = [defineForm, fill, goals.text, one].map((each) => typeof each);"
    )
    entries = ("entries/oracles.js", str(tmp_path / "own.js"))
    player = Player(env, task_page(tmp_path, "<p>Text"))
    linked = f"((uijax, givenOptions) => {{ {scripts.link(entries)} }})({{}}, {{}})"
    assert player.js(f"{linked}, found") == ["function"] * 4


def test_the_list_of_unchecked_files_only_shrinks():
    """`npm run check` takes every file but those that biome.json lists and `@ts-nocheck` marks."""
    exempt = json.loads((ROOT / "biome.json").read_text("utf-8"))["overrides"][0]["includes"]
    marked = [
        file.relative_to(ROOT).as_posix()
        for folder in ("uijax", "tests", "examples", "scripts", "docs")
        for file in (ROOT / folder).rglob("*.js")
        if "@ts-nocheck" in file.read_text("utf-8")
    ]
    assert sorted(exempt) == sorted(marked)
    assert len(exempt) == UNCHECKED_FILES
