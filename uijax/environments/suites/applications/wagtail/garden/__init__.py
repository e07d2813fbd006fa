"""The Django application of the site. It runs in Wagtail's venv, which has no uijax."""
