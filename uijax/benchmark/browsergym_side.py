"""Plays the scripted text agent in BrowserGym. Run it with the Python of BrowserGym's own venv.

It takes a task, a number of episodes, a browser and the folder of the pages, and prints JSON.
"""

import functools
import importlib
import json
import os
import sys
import time
from pathlib import Path
from typing import Any

MAX_STEPS = 10


def main(task: str, episodes: str, browser: str, pages: str) -> None:
    """BrowserGym runs with its defaults, but for the browser, since uijax's is the one at hand."""
    os.environ["MINIWOB_URL"] = f"{Path(pages).as_uri()}/"
    # Imported by name, since uijax imports this file too, and does not have BrowserGym.
    importlib.import_module("browsergym.miniwob")  # Registers the tasks.
    rendering = importlib.import_module("browsergym.utils.obs")
    gymnasium = importlib.import_module("gymnasium")
    playwright = importlib.import_module("playwright.sync_api")
    agent = importlib.import_module("text_agent")
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking"]
    launch = playwright.BrowserType.launch

    @functools.wraps(launch)
    def with_our_browser(self: Any, **options: Any) -> Any:
        arguments = [*(options.get("args") or ()), *offline]
        return launch(self, **options | {"executable_path": browser, "args": arguments})

    playwright.BrowserType.launch = with_our_browser
    env = gymnasium.make(f"browsergym/miniwob.{task}", headless=True)
    result = {"successes": 0, "steps": 0, "seconds": 0.0, "step_seconds": 0.0}
    env.reset(seed=0)  # Starting Playwright is not timed.
    for seed in range(int(episodes)):
        began = time.perf_counter()
        seen, _ = env.reset(seed=seed)
        ready = time.perf_counter()
        for _ in range(MAX_STEPS):
            tree = rendering.flatten_axtree_to_str(seen["axtree_object"])
            seen, _, ended, _, info = env.step(
                agent.act({"goal": seen["goal"], "axtree_txt": tree})
            )
            result["steps"] += 1
            if ended:
                break
        result["successes"] += info["task_info"]["RAW_REWARD_GLOBAL"] == 1
        result["seconds"] += time.perf_counter() - began
        result["step_seconds"] += time.perf_counter() - ready
    env.close()
    print(json.dumps(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
