"""Importing human recordings. All but the last test build their own."""

import copy
import gzip
import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path, PurePosixPath

import pytest

from uijax.data import datasets
from uijax.data.importers.miniwob import conversion, import_demos, recordings, sources, text_check
from uijax.data.importers.miniwob.text_check import Verdict
from uijax.environments.types import NO_SEED, Action, ActionType, Outcome
from uijax.errors import UserError

SAMPLE = Path(__file__).parents[3] / "../shared/data/human-demos/sample"
BOX, BUTTON, PANE, ROW = 2, 3, 4, 5


def node(tag, ref, left, top, width, height, children=(), **more):
    box = {"left": left, "top": top, "width": width, "height": height}
    return {"tag": tag, "ref": ref, **box, "children": list(children), **more}


class Person:
    """Logs events as the recorder does, on a page with a box, a button and a pane."""

    def __init__(self, word="Ada", box="INPUT_text", task="enter-text"):
        self.task, self.reward = task, 1
        self.utterance = f'Enter "{word}" into the text field and press Submit.'
        self.box = node(box, BOX, 2, 55, 105, 24, value="", text="")
        self.row = node("P", ROW, 2, 120, 130, 400, [node("t", -1, 2, 120, 20, 10, text="Hi")])
        button = node("BUTTON", BUTTON, 2, 85, 90, 30, text="Submit")
        self.parts = [self.box, button, node("DIV", PANE, 2, 120, 150, 80, [self.row])]
        self.time, self.states = 0, []
        self.log(None)

    def log(self, action, target=0, wait=100):
        self.time += wait
        parts = copy.deepcopy(self.parts)
        for part in parts:
            if part["ref"] == target:
                part["recordingTarget"] = True
        form = node("FORM", 99, 0, 0, 900, 210, parts, id="mturk_form")
        dom = node("BODY", 1, 0, 0, 900, 210, [form])
        self.states.append({"time": self.time, "action": action, "dom": dom})

    def event(self, kind, target, wait=10, **members):
        self.log({"type": kind, "timing": 1, **members}, target, wait)
        self.log({"type": kind, "timing": 3, **members}, target, 0)

    def click(self, target, x, y, to=None, wait=600):
        self.event("mousedown", target, wait, x=x, y=y)
        self.box["focused"] = target == BOX
        x, y = to or (x, y)
        self.event("mouseup", target, x=x, y=y)
        self.event("click", target, x=x, y=y)
        return self

    def key(self, code, character="", value=None):
        self.event("keydown", BOX, keyCode=code, charCode=0)
        if character:
            self.event("keypress", BOX, keyCode=ord(character), charCode=ord(character))
        if value is not None:
            self.box["value"] = value
        self.event("keyup", BOX, keyCode=code, charCode=0)
        return self

    def chord(self, modifier, code, value=None):
        self.event("keydown", BOX, keyCode=modifier, charCode=0)
        self.key(code, value=value)
        self.event("keyup", BOX, keyCode=modifier, charCode=0)
        return self

    def type(self, text):
        for character in text:
            if character == "\b":
                self.key(8, value=self.box["value"][:-1])
            else:
                self.key(ord(character.upper()), character, self.box["value"] + character)
        return self

    def scroll(self, pixels):
        self.row["top"] -= 4
        self.log({"type": "scroll", "timing": 1}, PANE, 500)
        self.row["top"] -= pixels - 4
        return self

    def submit(self):
        self.click(BUTTON, 40, 100)

        def renumber(part):
            part["ref"] += 100 * (part["ref"] > 0)
            for child in part["children"]:
                renumber(child)

        renumber(self.states[-1]["dom"])
        return self

    def content(self):
        about = {"taskName": self.task, "utterance": self.utterance, "rawReward": self.reward}
        return about | {"states": self.states}

    def bytes(self):
        return json.dumps(self.content()).encode()

    def recording(self):
        return recordings.parse(self.content(), PurePosixPath("demo.json"))

    def episode(self):
        return conversion.convert(self.recording(), False)

    def verdict(self):
        return text_check.check(self.episode(), self.recording())


def solved(word="Ada"):
    return Person(word).click(BOX, 30, 65).type(word).submit()


def names(episode):
    return [action.key or action.type.name for action in episode.actions]


def stored(folder):
    return [demo for split in datasets.SPLITS for demo in datasets.Dataset(folder, split)]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def archive(members, mode="w"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as tar:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def test_a_recording_becomes_a_stored_episode(tmp_path):
    report = import_demos(write(tmp_path / "a.json", solved().bytes()), tmp_path / "out")
    assert report == json.loads((tmp_path / "out/import.json").read_text())
    assert (report["read"], report["kept"], report["dropped"]) == (1, 1, {})
    assert (report["typing_checked"], report["typing_matched"]) == (1, 1)
    (demo,) = stored(tmp_path / "out")
    episode = demo.episode
    assert (demo.player, episode.task, episode.seed) == ("human", "enter-text", NO_SEED)
    assert (episode.reward, episode.outcome) == (1, Outcome.SUCCESS)
    assert episode.actions == [
        Action(ActionType.CLICK, 30, 65, BOX),
        Action(ActionType.TYPE_FIELD, field=0),
        Action(ActionType.CLICK, 40, 100, BUTTON),
    ]
    seen = [step.observation for step in episode.steps]
    assert seen[0].fields == (("target", "Ada"),)
    assert [page.elements[1].value for page in seen] == ["", "", "Ada", "Ada"]
    assert [page.cursor for page in seen] == [None, (30, 65), (30, 65), (40, 100)]
    assert seen[0].elements[0].width == 160
    for page in (seen[0], seen[-1]):
        assert [(e.ref, e.parent, e.tag, e.leaf, e.text) for e in page.elements] == [
            (1, 0, "body", False, ""),
            (BOX, 1, "input_text", True, ""),
            (BUTTON, 1, "button", True, "Submit"),
            (PANE, 1, "div", False, ""),
            (ROW, PANE, "p", True, "Hi"),
        ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Ax\bda", ["TYPE_FIELD"]),
        ("Adam", ["A", "d", "a", "m"]),
        ("I Ada", ["I", "<Space>", "TYPE_FIELD"]),
        ("Ad\b", ["A", "d", "<Backspace>"]),
    ],
)
def test_typing_is_merged_only_where_it_spells_a_field(typed, expected):
    person = Person().click(BOX, 30, 65).type(typed).submit()
    assert names(person.episode())[1:-1] == expected
    assert person.verdict() == Verdict.MATCHED


def test_command_is_control_and_a_paste_is_the_text_that_appeared():
    person = Person().click(BOX, 30, 65).type("x").chord(91, 65).chord(17, 86, "Ada").submit()
    assert names(person.episode()) == ["CLICK", "x", "C-a", "TYPE_FIELD", "CLICK"]
    assert person.verdict() == Verdict.MATCHED


def test_drags_and_double_clicks():
    person = Person().click(PANE, 10, 130, to=(90, 150)).click(BUTTON, 9, 90, to=(11, 91))
    person.click(BUTTON, 9, 90, wait=80).event("dblclick", BUTTON, x=9, y=90)
    episode = person.submit().episode()
    assert episode.actions[:3] == [
        Action(ActionType.PRESS, 10, 130, PANE),
        Action(ActionType.RELEASE, 90, 150, PANE),
        Action(ActionType.DOUBLE_CLICK, 9, 90, BUTTON),
    ]
    assert [s.observation.button_down for s in episode.steps] == [False, True, False, False, False]


def test_clicks_from_labels_and_scripts_are_no_actions():
    person = Person().click(PANE, 10, 130)
    person.event("click", BOX, x=10, y=130)
    person.event("click", BOX, x=0, y=0)
    assert names(person.submit().episode()) == ["CLICK", "CLICK"]


def test_a_scroll_becomes_turns_of_the_wheel():
    episode = Person().scroll(140).click(PANE, 9, 130).scroll(-50).submit().episode()
    assert names(episode) == [*["WHEEL_DOWN"] * 3, "CLICK", "WHEEL_UP", "CLICK"]
    assert episode.actions[0] == Action(ActionType.WHEEL_DOWN, 77, 160, PANE)
    tops = [step.observation.elements[-1].top for step in episode.steps[:-1]]
    assert tops == [120, 70, 20, -20, -20, 30]


def test_a_time_on_a_24_hour_clock_is_spelled_for_12_hours():
    person = Person(box="INPUT_time", task="enter-time").click(BOX, 10, 65)
    person.utterance = "Enter 9:05 PM as the time and press submit."
    for digit, value in zip("2105", ["", "", "21:00", "21:05"], strict=True):
        person.key(ord(digit), digit, value)
    assert names(person.submit().episode())[1:-1] == ["0", "9", "0", "5", "p"]
    assert person.verdict() == Verdict.MATCHED


def test_the_text_check_notices_a_lost_action():
    person = Person().click(BOX, 30, 65).type("Bob").submit()
    episode = person.episode()
    del episode.actions[2], episode.steps[2]
    assert text_check.simulate(episode) == {BOX: "Bb"}
    assert text_check.check(episode, person.recording()) == Verdict.MISMATCHED
    assert Person().submit().verdict() == Verdict.NOT_TYPED


def test_a_recording_whose_keys_would_give_another_text_is_dropped(tmp_path):
    wrong = Person().click(BOX, 30, 65).type("Ad")
    wrong.box["value"] = "Ada"
    day_first = Person(box="INPUT_date", task="enter-date").click(BOX, 9, 65)
    day_first.utterance = "Enter 03/04/2015 as the date and hit submit."
    for digit in "04032015":
        day_first.key(ord(digit), digit)
    day_first.box["value"] = "2015-03-04"
    for name, person in {"a": solved(), "b": wrong.submit(), "c": day_first.submit()}.items():
        write(tmp_path / f"in/{name}.json", person.bytes())
    report = import_demos(tmp_path / "in", tmp_path / "out")
    assert (report["episodes"], report["dropped"]) == (1, {"wrong_text": 1, "other_locale": 1})


def test_a_suggestion_does_not_hide_wrong_typing_from_the_check():
    person = Person().click(BOX, 30, 65).type("Pe")
    person.parts.append(node("DIV", 7, 2, 80, 90, 15, text="Peru", classes="ui-menu-item-wrapper"))
    person.click(7, 9, 85).box["value"] = "Peru"
    assert person.submit().verdict() == Verdict.MATCHED
    episode = person.episode()
    del episode.actions[2], episode.steps[2]
    assert text_check.check(episode, person.recording()) == Verdict.MISMATCHED


@pytest.mark.parametrize(("allowed", "fields"), [(False, ()), (True, (("by", "Ada"),))])
def test_the_answer_in_fields_is_withheld_by_default(tmp_path, allowed, fields):
    content = solved().content() | {"fields": {"by": "Ada"}}
    write(tmp_path / "in/email-inbox-nl-turk/a.json", json.dumps(content).encode())
    import_demos(tmp_path / "in", tmp_path / "out", allowed)
    (demo,) = stored(tmp_path / "out")
    assert (demo.episode.task, demo.episode.observation.fields) == ("email-inbox-nl-turk", fields)


def test_every_recording_is_kept_or_counted_under_its_reason(tmp_path):
    good, source, failed = solved().content(), tmp_path / "in", solved("Bo")
    failed.reward = -1

    def changed(**members):
        return json.dumps(good | members).encode()

    wrong_box = copy.deepcopy(good["states"])
    wrong_box[0]["dom"]["top"] = "0"
    only_shift = Person().key(16)
    for name, content in {
        "a.json.gz": gzip.compress(changed()),
        "resaved.JSON": b"\xef\xbb\xbf" + json.dumps(good, indent=2).replace("\n", "\r\n").encode(),
        "failed.json": failed.bytes(),
        "cut.json": changed()[:-9],
        "packed.json": gzip.compress(changed()),
        "cut.json.gz": gzip.compress(changed())[:-9],
        "list.json": b"[]",
        "reward.json": changed(rawReward="1"),
        "box.json": changed(states=wrong_box),
        "empty.json": changed(states=[]),
        "task.json": changed(taskName="no-such-task"),
        "words.json": changed(utterance="Do something else."),
        "shift.json": only_shift.bytes(),
        "select.json": Person(box="SELECT").click(BOX, 9, 60).submit().bytes(),
        "junk.tar.xz": b"junk",
        "README.md": b"Not a recording.",
    }.items():
        write(source / name, content)
    (source / "0-link.json.gz").symlink_to("a.json.gz")
    (source / "broken.json").symlink_to("nowhere.json")
    (source / "loop").symlink_to(".")
    report = import_demos(source, tmp_path / "out")
    assert (report["read"], report["kept"], report["successful_kept"]) == (17, 2, 1)
    assert report["dropped"] == {
        "duplicate": 2,
        "not_json": 2,
        "damaged_gzip": 1,
        "malformed": 3,
        "empty": 1,
        "unknown_task": 1,
        "unknown_instruction": 1,
        "no_actions": 1,
        "unrecorded_choice": 1,
        "damaged_archive": 1,
        "unreadable": 1,
    }
    kept = {demo.key.split()[0]: demo.episode.reward for demo in stored(tmp_path / "out")}
    assert kept == {"in/a.json.gz": 1, "in/failed.json": -1}


@pytest.mark.parametrize("packing", ["", "gz", "bz2", "xz"])
def test_archives_of_each_compression(tmp_path, packing):
    members = {"x/a.json": solved().bytes(), "x/b.json.gz": gzip.compress(solved("Bo").bytes())}
    source = write(tmp_path / f"d.tar.{packing}".rstrip("."), archive(members, f"w:{packing}"))
    assert import_demos(source, tmp_path / "out")["kept"] == 2


@pytest.mark.parametrize("into_second", [0, 100, 700])
def test_a_cut_archive_gives_what_lies_before_the_cut(tmp_path, into_second):
    first = solved().bytes()
    whole = archive({"a.json": first, "b.json": solved("Bo").bytes()})
    second = 512 + -(-len(first) // 512) * 512
    report = import_demos(write(tmp_path / "d.tar", whole[: second + into_second]), tmp_path / "o")
    assert (report["kept"], report["dropped"]) == (1, {"damaged_archive": 1})


def test_input_over_the_limit_is_refused_however_it_is_packed(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_BYTES", 1000)
    large = solved().bytes()
    write(tmp_path / "in/a.json", large)
    write(tmp_path / "in/b.json.gz", gzip.compress(large))
    write(tmp_path / "in/c.tgz", archive({"c.json": large}, "w:gz"))
    assert import_demos(tmp_path / "in", tmp_path / "out")["dropped"] == {"too_large": 3}


def test_an_interrupted_import_is_unfinished_and_resumes(tmp_path, monkeypatch):
    source, output = tmp_path / "in", tmp_path / "out"
    write(source / "0.json", solved().bytes())
    import_demos(source, output)
    for name, word in enumerate(["Ada", "Bo", "Cy"], start=1):
        write(source / f"{name}.json", solved(word).bytes())
    add = datasets.Writer.add

    def add_and_stop(writer, demonstration):
        add(writer, demonstration)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(datasets.Writer, "add", add_and_stop)
        import_demos(source, output)
    assert not (output / "import.json").exists()
    with pytest.raises(UserError, match="unfinished"):
        datasets.Dataset(output)
    assert import_demos(source, output) == import_demos(source, tmp_path / "unbroken")
    assert len(stored(output)) == 3


def test_an_import_that_fails_before_it_adds_anything_keeps_the_earlier_one(tmp_path, monkeypatch):
    source, output = tmp_path / "in", tmp_path / "out"
    write(source / "0.json", solved().bytes())
    report = import_demos(source, output)
    monkeypatch.setattr("uijax.data.importers.miniwob.conversion.convert", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        import_demos(source, output)
    assert json.loads((output / "import.json").read_text()) == report
    assert len(stored(output)) == 1


def test_mistakes_have_one_message(tmp_path):
    with pytest.raises(UserError, match="no file or folder"):
        import_demos(tmp_path / "absent", tmp_path / "out")
    with pytest.raises(UserError, match="neither a recording"):
        import_demos(write(tmp_path / "in/a.zip", b""), tmp_path / "out")
    with pytest.raises(UserError, match="holds no recordings"):
        import_demos(tmp_path / "in", tmp_path / "out")
    assert not (tmp_path / "out").exists()
    source = write(tmp_path / "a.json", solved().bytes())
    import_demos(source, tmp_path / "out")
    with pytest.raises(UserError, match="answer_fields is False there"):
        import_demos(source, tmp_path / "out", answer_fields=True)


def test_the_command_fails_when_nothing_is_kept(tmp_path):
    flags = f"--source={write(tmp_path / 'a.json', b'{')}", f"--output={tmp_path / 'out'}"
    command = [sys.executable, "-m", "uijax.launch.import_demos", *flags]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "Dropped 1 as not_json" in result.stdout
    assert "could be kept, so there is no dataset." in result.stderr


@pytest.mark.skipif(not SAMPLE.is_dir(), reason="The sample of public recordings is absent.")
def test_the_sample_of_public_recordings(tmp_path):
    report = import_demos(SAMPLE, tmp_path / "out")
    assert (report["read"], report["kept"]) == (12, 11)
    assert report["dropped"] == {"unrecorded_choice": 1}
    assert report["typing_matched"] == report["typing_checked"] == 4
    for demo in stored(tmp_path / "out"):
        episode = demo.episode
        assert episode.outcome == Outcome.SUCCESS
        for step, action in zip(episode.steps, episode.actions, strict=False):
            if action.type == ActionType.CLICK:
                assert action.ref in {element.ref for element in step.observation.elements}


@pytest.mark.parametrize(
    ("code", "expected"), [(17, ["C-", "C-"]), (8, ["CLICK", "<Backspace>"] * 2)]
)
def test_a_key_that_repeats_during_a_click_does_not_hide_it(code, expected):
    person = Person()
    if code == 17:
        person.event("keydown", BUTTON, keyCode=code, charCode=0)
    for _ in range(2):
        person.event("mousedown", BUTTON, 600, x=40, y=100)
        person.event("keydown", BUTTON, keyCode=code, charCode=0)
        person.event("mouseup", BUTTON, x=40, y=100)
        person.event("click", BUTTON, x=40, y=100)
    assert names(person.episode()) == expected
