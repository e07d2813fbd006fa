"""Flask-Admin, with a library's data."""
