"""Why a recording is not kept."""

import enum


class Reason(enum.StrEnum):
    """The keys of `dropped` in `import.json`."""

    UNREADABLE = "unreadable"
    DAMAGED_ARCHIVE = "damaged_archive"
    DAMAGED_GZIP = "damaged_gzip"
    TOO_LARGE = "too_large"
    NOT_JSON = "not_json"
    MALFORMED = "malformed"
    UNKNOWN_TASK = "unknown_task"
    UNKNOWN_INSTRUCTION = "unknown_instruction"
    EMPTY = "empty"
    NO_ACTIONS = "no_actions"
    UNRECORDED_CHOICE = "unrecorded_choice"
    WRONG_TEXT = "wrong_text"
    OTHER_LOCALE = "other_locale"
    DUPLICATE = "duplicate"
    ARCHIVE_LINK = "archive_link"


class Dropped(Exception):
    """Ends the work on one recording."""

    def __init__(self, reason: Reason, detail: object = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, str(detail)[:200]
