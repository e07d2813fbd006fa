"""Draws the README's picture: the shipped pointer agent on the first seed of five tasks."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

import uijax
from uijax.environments import Episode, Reset, VectorEnv, runner

TASKS = ("login-user", "click-checkboxes", "email-inbox", "choose-date", "search-engine")
WIDTH, HEIGHT, GAP = 160, 210, 8


def screen(episode: Episode, step: int) -> Image.Image:
    """The page after so many actions, with a ring at the mouse, and at the end its verdict."""
    seen = episode.steps[min(step, len(episode.actions) - 1)].observation
    picture = Image.open(io.BytesIO(seen.png or b"")).convert("RGB")
    draw = ImageDraw.Draw(picture)
    if step >= len(episode.actions):
        draw.rectangle((0, HEIGHT - 22, WIDTH, HEIGHT), "#15803d" if episode.reward > 0 else "red")
        said = f"{episode.outcome}, {len(episode.actions)} steps"
        draw.text((WIDTH / 2, HEIGHT - 11), said, "white", anchor="mm", font_size=13)
    elif (action := episode.actions[step]).x or action.y:
        draw.circle((action.x, action.y), 8, outline="#e11d48", width=3)
    return picture


def main() -> None:
    """Writes docs/figures/agent.gif."""
    with VectorEnv(len(TASKS), pixels=True) as env:
        resets = [Reset(task, 0, "test") for task in TASKS]
        played = runner.play(env, uijax.load_policy("pointer-miniwob"), resets)
        episodes = sorted(played, key=lambda episode: TASKS.index(episode.task))
    frames = []
    for step in range(1 + max(len(episode.actions) for episode in episodes)):
        frames.append(
            Image.new("RGB", (GAP + len(TASKS) * (WIDTH + GAP), HEIGHT + 2 * GAP), "#ddd")
        )
        for column, episode in enumerate(episodes):
            frames[-1].paste(screen(episode, step), (GAP + column * (WIDTH + GAP), GAP))
    file = Path(__file__).parents[1] / "docs/figures/agent.gif"
    pauses = [800] * (len(frames) - 1) + [2500]
    frames[0].save(file, save_all=True, append_images=frames[1:], duration=pauses, loop=0)


if __name__ == "__main__":
    main()
