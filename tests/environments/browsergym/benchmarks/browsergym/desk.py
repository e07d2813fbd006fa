"""A benchmark for the real BrowserGym, which asks of the bridge what WebArena's tasks do.

It needs a variable, starts in two tabs, is judged by the last message of the chat, and tidies up.
"""

import os
import time
import urllib.request

from browsergym.core.registration import register_task
from browsergym.core.task import AbstractBrowserTask

ANSWER = """# It's "7"\\n\n\t"); exit(); ("é😀"""


class Desk(AbstractBrowserTask):
    def __init__(self, seed, wanted):
        super().__init__(seed)
        assert "DESK_URL" in os.environ, "Environment variable DESK_URL missing."
        self.origin, self.wanted, self.slow_mo = os.environ["DESK_URL"], wanted, 0

    def setup(self, page):
        page.goto(f"{self.origin}/help")
        page.context.new_page().goto(f"{self.origin}/form")
        return f"Upload '{__file__}'.", {}

    def validate(self, page, chat_messages):
        if page.url.endswith("/die"):
            os._exit(3)
        if page.url.endswith("/hang"):
            urllib.request.urlopen(f"{self.origin}/hanging").close()
            time.sleep(3600)
        last = chat_messages[-1]
        if last["role"] == "user":
            return 0, False, "That is the help." if page.url.endswith("/help") else "", {}
        said = "N/A" if last["role"] == "infeasible" else last["message"]
        is_right = said == self.wanted
        return float(is_right), is_right, "", {"message": f"It said {said}"}

    def teardown(self):
        urllib.request.urlopen(f"{self.origin}/tidied").close()


register_task("desk.question", Desk, task_kwargs={"wanted": ANSWER})
register_task("desk.impossible", Desk, task_kwargs={"wanted": "N/A"})
