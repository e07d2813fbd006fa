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
        self._file, self._records = file, records.rows
        secrets, site = Secrets(), str(job.file or job.locate()[0])
        secrets.add_from(site)
        wording = " ".join(secrets.take(job.instruction, (), (), ())[0].split())
        self._owner = {"site": secrets.conceal(site, everywhere=True), "job": wording}
        places = {*templates.keys(job.instruction), *templates.keys(job.url)}
        self._identifying = sorted(places & {*records.columns})
        own = {*RESULT, *_OWNER, _KEY}
        self._copies = {key: f"record_{key}" if key in own else key for key in records.columns}
        stored = tables.read_back(file.path, [_KEY]) if file.has_content() else tables.Table({}, {})
        copies = {
            column: records.columns[key] if column == key else column
            for key, column in self._copies.items()
        }
        self._columns = stored.columns | {
            column: name
            for column, name in (
                {n: n for n in RESULT} | copies | {n: n for n in (*_OWNER, _KEY)}
            ).items()
            if column not in stored.columns
        }
        self._rows = list(stored.rows.values())
        self._check_owner(job)
        self._secret = {
            key
            for key, column in self._copies.items()
            if any(row.get(column) == _HIDDEN for row in self._rows)
        }
        # Earlier releases had another kind of key, which is replaced.
        by_key = {row.get(_KEY, ""): row for row in self._rows}
        said = sorted({*templates.keys(job.instruction)} & {*records.columns})
        self._by_line = {
            line: by_key[key]
            for keys in (self._keys("k", said), self._present_keys())
            for line, key in keys.items()
            if key in by_key
        }
        self._secret |= set(filter(job.is_secret, records.columns))
        self._rekey()

    def __contains__(self, line: int) -> bool:
        return line in self._by_line

    def result(self, line: int) -> dict[str, object]:
        """That of the record on this line."""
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
        counts, keys = collections.Counter[str](), {}
        for line, values in self._records.items():
            digest = hashlib.sha256(
                json.dumps([[k, values[k]] for k in columns]).encode()
            ).hexdigest()
            counts[digest] += 1
            keys[line] = f"{kind}{digest[:16]}-{counts[digest]}"
        return keys

    def _check_owner(self, job: Job) -> None:
        """A row of an earlier release names no site, and shows its job only by its instruction."""
        for row in self._rows:
            other = [name for name in _OWNER if row.get(name) not in (None, "", self._owner[name])]
            said = row.get("instruction", "")
            if (
                said
                and not row.get("job")
                and "•" not in said
                and not templates.fits(job.instruction, said)
            ):
                other, row = ["job"], {"job": said}
            if other:
                raise UserError(
                    f"{self._file.path} holds the results of another {other[0]}, "
                    f"{row[other[0]][:200]!r}. Name another --output to play these records for "
                    f"this one. If it is the same {other[0]}, write {self._owner[other[0]]!r} in "
                    f"the column `{other[0]}`."
                )
