# mypy: ignore-errors
"""Where the site keeps its images and documents."""

from django.core.files.storage import FileSystemStorage


class KeepingStorage(FileSystemStorage):
    """Deletes no file, so that a deleted image is whole again once the database is put back."""

    def delete(self, name: str) -> None:
        pass
