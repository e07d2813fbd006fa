# mypy: ignore-errors
"""Roundup's classic tracker, with a few issues. `host.py` runs this."""

import os
import secrets
import sys
from pathlib import Path

from roundup import configuration, init, instance, password
from roundup.cgi.wsgi_handler import RequestDispatcher
from roundup.date import Date

HOME = Path("tracker").resolve()
DATABASES = ["tracker/db/db", "tracker/db/db-session"]

template = next(Path(sys.prefix).rglob("share/roundup/templates/classic"))
init.install(str(HOME), str(template))
(HOME / "detectors" / "nosyreaction.py").unlink()  # It sends mail.
config = configuration.CoreConfig()
for option, value in {
    "TRACKER_HOME": str(HOME),
    "TRACKER_NAME": "Tracker",
    "TRACKER_WEB": f"{os.environ['ORIGIN']}/",
    "RDBMS_BACKEND": "sqlite",
    "MAIL_DOMAIN": "example.com",
    "MAIL_HOST": "127.0.0.1",
    "MAIL_DEBUG": str(HOME / "mail.log"),  # Any other mail goes to this file.
    "PASSWORD_PBKDF2_DEFAULT_ROUNDS": 1000,
    "WEB_LOGIN_ATTEMPTS_MIN": 0,
    "WEB_SECRET_KEY": secrets.token_hex(),
}.items():
    config[option] = value
config.save(str(HOME / "config.ini"))

tracker = instance.open(str(HOME))
tracker.init(password.Password("Cobalt-64", config=config))
db = tracker.open("admin")
db.tx_Source = "cli"
for username, realname, organisation in [
    ("asha", "Asha Verma", "Northwind"),
    ("bjorn", "Bjorn Holm", "Northwind"),
    ("celine", "Celine Roy", "Bluepeak"),
    ("dmitri", "Dmitri Volkov", "Bluepeak"),
    ("temp", "Summer Intern", "Northwind"),
]:
    db.user.create(
        username=username,
        realname=realname,
        organisation=organisation,
        address=f"{username}@example.com",
        password=password.Password("Willow-19", config=config),
        roles="User",
    )
for name in ("backend", "frontend", "documantation", "security"):
    db.keyword.create(name=name)
for title, priority, status, assignee, keyword in [
    ("Checkout page times out", "critical", "in-progress", "asha", "backend"),
    ("Password reset link expires early", "urgent", "chatting", "bjorn", "security"),
    ("Logo is blurry on tablets", "bug", "unread", None, "frontend"),
    ("Export invoices as PDF", "feature", "deferred", "celine", "backend"),
    ("Typo in the install guide", "bug", "resolved", "dmitri", "documantation"),
    ("Dark theme", "wish", "unread", None, "frontend"),
    ("Invoices show the wrong currency", "urgent", "testing", "admin", "backend"),
    ("Calendar skips leap days", "bug", "in-progress", "asha", "frontend"),
    ("Backup job fails silently", "critical", "chatting", "admin", "backend"),
    ("Keyboard shortcuts", "wish", "deferred", None, "frontend"),
    ("Session cookie lacks a flag", "urgent", "resolved", "bjorn", "security"),
    ("Bulk import of contacts", "feature", "chatting", "celine", "backend"),
]:
    text = f"Reported by a customer: {title.lower()}."
    db.issue.create(
        title=title,
        priority=priority,
        status=status,
        assignedto=assignee,
        keyword=[keyword],
        messages=[db.msg.create(content=text, author="1", date=Date("."))],
    )
db.commit()

COOKIES = {"roundup_session_Tracker": secrets.token_hex()}
sessions = db.getSessionManager()
sessions.set(COOKIES["roundup_session_Tracker"], user="admin")
sessions.commit()
db.close()

application = RequestDispatcher(str(HOME))
