"""The results of a batch, which also say which rows must not be played again."""

from __future__ import annotations

import collections
import hashlib
import json
from collections.abc import Collection, Mapping
from pathlib import Path

from uijax.environments.safety.secrets import Secrets
from uijax.environments.tasks import templates
from uijax.environments.tasks.jobs import Job
from uijax.errors import UserError
from uijax.storage import outputs, tables

Row = dict[str, str]

RESULT = ("line", "status", "reason", "steps", "instruction", "typed", "dialogs", "replay")
_OWNER = ("site", "job")
_KEY = "uijax_key"
_HIDDEN = "(secret)"
_LONGEST_CELL = 30_000  # A spreadsheet holds little more.


class Ledger:
    """One job's results on one site. Records are known by their values, so they may be sorted.

    Its file has a row for each record that has been played: the result, the record's own cells,
    and whatever columns the user has added.

    Args:
        file: The results, which may not exist yet.
        job: What is done for each record.
        records: The table of them.
    """

    def __init__(self, file: outputs.Output, job: Job, records: tables.Table) -> None:
        self._file = file
        self._records = records.rows
        self._owner = _owner_of(job)
        placeholders = {*templates.keys(job.instruction), *templates.keys(job.url)}
        self._identifying = sorted(placeholders & set(records.columns))
        # For each column of the records, the column of the results that holds a copy of it.
        reserved = {*RESULT, *_OWNER, _KEY}
        self._copies = {key: f"record_{key}" if key in reserved else key for key in records.columns}

        stored = tables.read_back(file.path, [_KEY]) if file.has_content() else tables.Table({}, {})
        self._columns = self._with_own_columns(stored, records)
        self._rows = list(stored.rows.values())
        self._check_owner(job)
        self._secret = {
            key
            for key, column in self._copies.items()
            if any(row.get(column) == _HIDDEN for row in self._rows)
        }
        self._by_line = self._match_rows(job, records)
        self._secret |= set(filter(job.is_secret, records.columns))
        self._rekey()

    def __contains__(self, line: int) -> bool:
        return line in self._by_line

    def result(self, line: int) -> dict[str, object]:
        """The result of the record on this line."""
        row = {name: self._by_line[line].get(name, "") for name in RESULT}
        numbers = {name: int(row[name]) for name in ("line", "steps") if row[name].isdecimal()}
        return {**row, **numbers}

    def replay_of(self, line: int) -> Path:
        """Where the replay of a record goes."""
        return self._file.path.with_suffix(".replays") / f"{self._keys_by_line[line]}.html"

    def hide(self, keys: Collection[str]) -> None:
        """Takes these columns to be secret from now on."""
        if not self._secret.issuperset(keys):
            self._secret.update(keys)
            self._rekey()

    def note(self, line: int, result: Mapping[str, object]) -> None:
        """Saves a record's result, in place of any that it had."""
        if line not in self._by_line:
            self._by_line[line] = {}
            self._rows.append(self._by_line[line])
        cells = {name: str(value)[:_LONGEST_CELL] for name, value in result.items()}
        self._by_line[line] |= cells | {"line": str(line)}
        self._describe(line)
        self.save()

    def forget(self, line: int) -> None:
        """Saves a record as unplayed."""
        forgotten = self._by_line.pop(line)
        self._rows = [row for row in self._rows if row is not forgotten]
        self.save()

    def save(self) -> None:
        """Writes the file."""
        rows = ([row.get(column, "") for column in self._columns] for row in self._rows)
        self._file.write_text(tables.as_text([self._columns.values(), *rows]))

    def _with_own_columns(self, stored: tables.Table, records: tables.Table) -> dict[str, str]:
        """The headings by their keys: those in the file, and then any of ours that it lacks."""
        own = {name: name for name in RESULT}
        for key, column in self._copies.items():
            own[column] = records.columns[key] if column == key else column
        own |= {name: name for name in (*_OWNER, _KEY)}
        missing = {column: name for column, name in own.items() if column not in stored.columns}
        return stored.columns | missing

    def _match_rows(self, job: Job, records: tables.Table) -> dict[int, Row]:
        """The stored result of each record that has one, by the record's line."""
        by_key = {row.get(_KEY, ""): row for row in self._rows}
        # A file from an earlier release has keys of another kind, which `_rekey` replaces.
        in_instruction = sorted(set(templates.keys(job.instruction)) & set(records.columns))
        by_line: dict[int, Row] = {}
        for keys in (self._keys("k", in_instruction), self._present_keys()):
            by_line |= {line: by_key[key] for line, key in keys.items() if key in by_key}
        return by_line

    def _describe(self, line: int) -> None:
        """Gives a result its key, its owner, and a copy of its record without the secrets."""
        row = self._by_line[line]
        for key, column in self._copies.items():
            cell = row.get(column) or self._records[line][key][:_LONGEST_CELL]
            row[column] = _HIDDEN if key in self._secret else cell
        row |= self._owner | {_KEY: self._keys_by_line[line]}

    def _rekey(self) -> None:
        self._keys_by_line = self._present_keys()
        for line in self._by_line:
            self._describe(line)

    def _present_keys(self) -> dict[int, str]:
        """No secret goes into a key, since a short one could be found from its digest."""
        return self._keys("r", [key for key in self._identifying if key not in self._secret])

    def _keys(self, kind: str, columns: list[str]) -> dict[int, str]:
        """Each line's key: a digest of these columns, and a count that tells equal rows apart."""
        counts = collections.Counter[str]()
        keys = {}
        for line, values in self._records.items():
            cells = json.dumps([[column, values[column]] for column in columns])
            digest = hashlib.sha256(cells.encode()).hexdigest()
            counts[digest] += 1
            keys[line] = f"{kind}{digest[:16]}-{counts[digest]}"
        return keys

    def _check_owner(self, job: Job) -> None:
        """Refuses a file that holds the results of another site or another job."""
        for row in self._rows:
            # A row of an earlier release names no site, and shows its job only by its instruction.
            instruction = row.get("instruction", "")
            is_comparable = instruction and not row.get("job") and "•" not in instruction
            if is_comparable and not templates.fits(job.instruction, instruction):
                raise self._other_owner("job", instruction)
            for column in _OWNER:
                if row.get(column) and row[column] != self._owner[column]:
                    raise self._other_owner(column, row[column])

    def _other_owner(self, column: str, found: str) -> UserError:
        return UserError(
            f"{self._file.path} holds the results of another {column}, {found[:200]!r}. Name "
            f"another --output to play these records for this one. If it is the same {column}, "
            f"write {self._owner[column]!r} in the column `{column}`."
        )


def _owner_of(job: Job) -> Row:
    """The `site` and the `job` that results belong to, without any secret that they hold."""
    site = str(job.file or job.locate()[0])
    secrets = Secrets()
    secrets.add_from(site)
    instruction, _, _ = secrets.take(job.instruction, (), (), ())
    return {"site": secrets.conceal(site, everywhere=True), "job": " ".join(instruction.split())}
