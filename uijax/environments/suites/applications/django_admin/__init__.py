"""The admin site of Django, which is rendered on the server, over a small shop."""
