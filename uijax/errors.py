"""The one exception that stands for a mistake the user can mend."""


class UserError(ValueError):
    """A wrong name, path, setting or file. The message names the cause and the fix."""
