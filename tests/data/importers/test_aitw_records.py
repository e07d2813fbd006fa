"""Android in the Wild's TFRecords, written here by its published schema."""

import gzip
import json
import struct

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from tensorboardX.record_writer import RecordWriter, masked_crc32c
from tensorflow_datasets.proto import tf_example_pb2

import uijax
from tests.environments.phone.conftest import shared
from uijax.data import datasets
from uijax.data.importers import aitw, aitw_records
from uijax.environments import Action, ActionType, Outcome
from uijax.environments.phone.actions import ENTER

A = ActionType
LISTS = {bytes: "bytes_list", int: "int64_list", float: "float_list"}
SCREEN = np.arange(8 * 4 * 3, dtype=np.uint8).reshape(8, 4, 3)


def example(episode, number, length, kind=10, screen=SCREEN, changes=()):
    values = {
        "android_api_level": [30],
        "current_activity": ["com.android.launcher/.Home"],
        "device_type": ["pixel_3"],
        "episode_id": [episode],
        "episode_length": [length],
        "step_id": [number],
        "goal_info": ["Find a café"],
        "image/encoded": [screen.tobytes()],
        "image/height": [screen.shape[0]],
        "image/width": [screen.shape[1]],
        "image/channels": [screen.shape[2]],
        "image/ui_annotations_positions": [0.25, 0.5, 0.125, 0.5, 0.5, 0.0, 0.5, 1.0],
        "image/ui_annotations_text": ["Menu", ""],
        "image/ui_annotations_ui_types": ["TEXT", "ICON_SHOP_BAG"],
        "results/action_type": [kind],
        "results/type_action": ["café" * (kind == 3)],
        "results/yx_touch": [-1.0, -1.0],
        "results/yx_lift": [-1.0, -1.0],
    } | dict(changes)
    made = tf_example_pb2.Example()
    for name, each in values.items():
        for value in each:
            value = value.encode() if isinstance(value, str) else value
            getattr(made.features.feature[name], LISTS[type(value)]).value.append(value)
    return made.SerializeToString()


def touch(start, end):
    return {"results/yx_touch": start, "results/yx_lift": end}


def framed(folder, records):
    writer = RecordWriter(str(file := folder / ".framed"))
    for record in records:
        writer.write(record)
    writer.close()
    return file.read_bytes()


def stored(folder):
    return {d.key: d.episode for split in datasets.SPLITS for d in datasets.Dataset(folder, split)}


def test_every_action_box_and_pixel_arrives(tmp_path):
    records = [
        example("7", 0, 7, 4, changes=touch([0.5, 0.25], [0.53, 0.25])),
        example("7", 1, 7, 4, changes=touch([0.75, 0.5], [0.25, 0.5])),
        *(example("7", number, 7, kind) for number, kind in enumerate((3, 5, 6, 7, 10), 2)),
        example("8", 0, 1, 11),
    ]
    (source := tmp_path / "source" / "general").mkdir(parents=True)
    (source / "general-00000-of-00321").write_bytes(gzip.compress(framed(tmp_path, records)))
    (source.parent / "standard.json").write_text('{"train": ["7"]}')
    for _ in range(2):
        report = uijax.import_demos(source.parent, tmp_path / "out")
        assert (report["read"], report["kept"], report["episodes"]) == (2, 2, 2)
    done, impossible = map(stored(tmp_path / "out").get, "78")
    assert done.actions == [
        Action(A.CLICK, 1, 4),
        Action(A.SWIPE, 2, 6, lift=(2, 2)),
        Action(A.TYPE_TEXT, text="café"),
        *(Action(A.BACK), Action(A.HOME), ENTER, Action(A.FINISH)),
    ]
    assert (done.outcome, impossible.outcome) == (Outcome.SUCCESS, Outcome.FAILURE)
    seen = done.observation
    assert (seen.instruction, seen.size) == ("Find a café", (4, 8))
    assert [(*e[3:7], e.text, e.hint) for e in seen.elements] == [
        (2, 2, 2, 1, "Menu", ""),
        (0, 4, 4, 4, "", "shop bag"),
    ]
    np.testing.assert_array_equal(seen.pixels, SCREEN)


@pytest.mark.parametrize(
    ("bad", "reason", "cause"),
    [
        (example("1", 0, 1), "duplicate", "1"),
        (example("2", 1, 2), "missing_steps", "1 of 2"),
        (example("2", 0, 2**62), "missing_steps", "1 of"),
        (example("2", 0, 1, changes={"goal_info": []}), "damaged", "goal_info"),
        (example(2, 0, 1), "damaged", "episode_id"),
        (example("2", 0, 1, changes={"image/height": [-1]}), "damaged", "96 bytes"),
        (example("2", 0, 1, changes={"image/ui_annotations_text": []}), "damaged", "shorter"),
        (example("2", 0, 1, 4), "damaged", "off the screen"),
        (example("2", 0, 1, 9), "damaged", "9"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_episode_costs_only_itself(tmp_path, bad, reason, cause):
    content = framed(tmp_path, [example("1", 0, 1), bad, example("3", 0, 1)])
    (file := tmp_path / "mine.TFRecord.gz").write_bytes(gzip.compress(content))
    report = uijax.import_demos(file, tmp_path / "out")
    assert (report["dropped"], sorted(stored(tmp_path / "out"))) == ({reason: 1}, ["1", "3"])
    assert cause in report["dropped_examples"][reason][0]


@given(st.data())
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
def test_damage_to_a_file_keeps_the_episodes_before_it(tmp_path, data):
    records = [example(name, number, 2) for name in "123" for number in (0, 1)]
    content = bytearray(framed(tmp_path, records))
    at = data.draw(st.integers(0, len(content) - 1))
    if data.draw(st.booleans()) and at % (len(content) // 6):
        del content[at:]
    else:
        content[at] ^= 1
    (file := tmp_path / "single-00000-of-00001").write_bytes(gzip.compress(content))
    *whole, (_, rest) = aitw_records.find([file])
    before = at // (2 * (len(records[0]) + 16))
    assert [[step.episode for step in read()] for _, read in whole] == [
        [name] * 2 for name in "123"[:before]
    ]
    with pytest.raises(aitw.Dropped, match="damaged_file"):
        rest()


def test_files_that_cannot_be_read_are_named(tmp_path):
    content = framed(tmp_path, [example("1", 0, 1)])
    huge = (length := struct.pack("<Q", 2**40)) + struct.pack("<I", masked_crc32c(length))
    files = [content, gzip.compress(content)[:40], gzip.compress(huge), gzip.compress(content)]
    files.append(gzip.compress(framed(tmp_path, [b"\xff"])))
    (source := tmp_path / "source").mkdir()
    for i, each in enumerate(files):
        (source / f"install-0000{i}-of-00005").write_bytes(each)
    report = uijax.import_demos(source, tmp_path / "out")
    assert (report["kept"], report["dropped"]) == (1, {"damaged_file": 3, "too_large": 1})
    assert "00000-of-00005: Not a gzipped file" in report["dropped_examples"]["damaged_file"][0]


def test_a_real_episode_is_the_same_in_both_forms(tmp_path):
    folder, records = shared("android/aitz-episode"), []
    for step in json.loads(next(folder.glob("*.json")).read_bytes()):
        image = Image.open(folder / step["image_path"].rpartition("/")[2]).convert("RGB")
        boxes = np.array(json.loads(step["ui_positions"])) / (image.size[::-1] * 2)
        changes = touch(json.loads(step["result_touch_yx"]), json.loads(step["result_lift_yx"])) | {
            "goal_info": [step["instruction"]],
            "image/ui_annotations_positions": boxes.ravel().tolist(),
            "image/ui_annotations_text": json.loads(step["ui_text"]),
            "image/ui_annotations_ui_types": json.loads(step["ui_types"]),
        }
        facts = step["episode_id"], step["step_id"], 4, step["result_action_type"]
        records.append(example(*facts, np.asarray(image), changes))
    with gzip.open(file := tmp_path / "google_apps-00000-of-00001", "wb") as stream:
        for record in records:  # TensorBoard's checksum is in Python, and too slow for these.
            length = struct.pack("<Q", len(record))
            stream.writelines(x + aitw_records._checksum(x) for x in (length, record))
    uijax.import_demos(file, tmp_path / "records")
    uijax.import_demos(folder, tmp_path / "json")
    ((key, found),), expected = stored(tmp_path / "records").items(), stored(tmp_path / "json")
    assert [a.type for a in found.actions] == [a.type for a in expected[key].actions]
    for ours, theirs in zip(found.steps, expected[key].steps, strict=True):
        assert ours.observation.png == theirs.observation.png
        boxes = ([e[3:7] for e in step.observation.elements] for step in (ours, theirs))
        np.testing.assert_allclose(*boxes, atol=1e-3)
