"""The Linen ports. The slow tests hold them against `transformers`, from the `reference` extra."""

import pickle
import zipfile

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import uijax
from tests.helpers import skip_or_fail
from uijax.agents.digirl import experience
from uijax.errors import UserError
from uijax.networks.pretrained import bert, t5, vision
from uijax.storage import model_files
from uijax.training import checkpoints

PLAIN = {"use_kernels": False}
TEXTS = ['Go to the shop, search for "tea"', "Previous Actions: none at all. " * 30]


@pytest.mark.slow
def test_cached_decoding_equals_a_whole_pass(unoptimised):
    network = t5.T5(t5.Sizes(9, 8, 2, 4, 8, 1, 2, 8, 16, 1e-6, True, False))
    source, image = jnp.array([[3, 4, 1, 0], [5, 6, 7, 1]]), jnp.eye(2, 3)
    like, rng = (
        jax.eval_shape(network.init, jax.random.key(0), source, image, source),
        np.random.default_rng(1),
    )
    params = jax.tree.map(lambda x: rng.normal(size=x.shape).astype("f4"), like)
    keys = jax.random.split(jax.random.key(0))
    tokens = np.asarray(t5.sample(network, params, source, image, keys, jnp.zeros(2), 12))
    best = np.asarray(jax.jit(network.apply)(params, source, image, tokens))[..., 1:].argmax(-1) + 1
    running = np.cumsum(tokens == t5.END, axis=1) - (tokens == t5.END) == 0
    assert running.sum() > 6
    np.testing.assert_array_equal(tokens, best * running)


def test_a_folder_that_is_no_model_is_named_and_its_pickle_is_not_run(tmp_path):
    with pytest.raises(UserError, match=r"cannot be used.*config\.json"):
        model_files.Model(str(tmp_path)).convert(t5.convert)
    (tmp_path / "config.json").write_text('{"model_type": "t5"}')
    with zipfile.ZipFile(tmp_path / "pytorch_model.bin", "w") as archive:
        archive.writestr("model/data.pkl", pickle.dumps({"a": print}))
    with pytest.raises(UserError, match=r"holds builtins\.print"):
        model_files.Model(str(tmp_path)).convert(t5.convert)


@pytest.fixture
def reference():
    try:
        import torch
        import transformers
    except ImportError:
        skip_or_fail("The extra `reference` is not installed.")
    with torch.no_grad():
        yield torch, transformers


def close(ours, theirs):
    print(f"Largest difference: {np.abs(ours - theirs.numpy()).max():.1e}")
    np.testing.assert_allclose(ours, theirs.numpy(), atol=1e-4, rtol=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["FacebookAI/roberta-base", "sentence-transformers/all-MiniLM-L6-v2"]
)
def test_text_encoders(reference, name):
    (_, transformers), model = reference, model_files.Model(name)
    network, params = model.convert(bert.convert)
    given = transformers.AutoTokenizer.from_pretrained(name)(
        TEXTS, padding=True, return_tensors="pt"
    )
    tokens, mask = given.input_ids.numpy(), given.attention_mask.numpy() > 0
    assert model.tokenizer(512).encode(TEXTS[1]).ids == tokens[1].tolist()
    theirs = transformers.AutoModel.from_pretrained(name, **PLAIN)(**given).last_hidden_state
    close(jax.jit(network.apply)(params, tokens, mask)[mask], theirs[mask])


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["facebook/dinov2-small", "google/siglip-base-patch16-224", "blip-2"]
)
def test_image_encoders(reference, name, tmp_path):
    torch, transformers = reference
    if name == "blip-2":  # The real one has 15 GB, so this is its layout with random weights.
        sizes = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2}
        config = transformers.Blip2Config(vision_config=sizes)
        original = transformers.Blip2VisionModel(config.vision_config).eval()
        for weight in original.parameters():
            weight.normal_(0, 0.3)
        config.save_pretrained(name := str(tmp_path))
        named = {f"vision_model.{key}": each for key, each in original.state_dict().items()}
        torch.save(named, tmp_path / "pytorch_model.bin")
    else:
        original = transformers.AutoModel.from_pretrained(name, **PLAIN)
        original = getattr(original, "vision_model", original)
    network, params = model_files.Model(name).convert(vision.convert)
    images = np.random.default_rng(0).uniform(-1, 1, (2, 224, 224, 3)).astype("f4")
    theirs = original(pixel_values=torch.tensor(images).permute(0, 3, 1, 2)).pooler_output
    close(jax.jit(network.apply)(params, images), theirs)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["google/flan-t5-small", "google/flan-t5-base", "google-t5/t5-small"]
)
def test_t5s_logits(reference, name):
    _, transformers = reference
    network, params = model_files.Model(name).convert(t5.convert)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    source = tokenizer(TEXTS, padding=True, return_tensors="pt")
    target = tokenizer(["Open the shop and type tea"] * 2, return_tensors="pt").input_ids
    original = transformers.T5ForConditionalGeneration.from_pretrained(name, **PLAIN)
    theirs = original(**source, labels=target)
    close(
        jax.jit(network.apply)(params, source.input_ids.numpy(), None, target.numpy()),
        theirs.logits,
    )


@pytest.mark.slow
def test_weights_in_autouis_layout(reference, tmp_path):
    torch, transformers = reference
    sizes = {
        "vocab_size": 20,
        "d_model": 16,
        "d_kv": 4,
        "d_ff": 24,
        "num_layers": 2,
        "num_heads": 2,
    }
    config = transformers.T5Config(
        **sizes, feed_forward_proj="gated-gelu", decoder_start_token_id=0
    )
    original = transformers.T5ForConditionalGeneration(config).eval()
    original.image_dense, original.gate_dense = torch.nn.Linear(6, 16), torch.nn.Linear(32, 16)
    original.mha_layer = torch.nn.MultiheadAttention(16, 1, batch_first=True)
    original.mha_layer.in_proj_bias.normal_()
    config.save_pretrained(tmp_path)
    torch.save(original.state_dict(), tmp_path / "pytorch_model.bin")
    tokens, image = torch.tensor([[4, 5, 6, 1]]), torch.randn(1, 6)
    x, u = original.encoder(tokens).last_hidden_state, original.image_dense(image)[:, None]
    attended = original.mha_layer(x, u, u)[0]
    fused = torch.lerp(x, attended, original.gate_dense(torch.cat([x, attended], -1)).sigmoid())
    network, params = model_files.Model(str(tmp_path)).convert(t5.convert, 6)
    ours = network.apply(params, tokens.numpy(), image.numpy(), tokens.numpy())
    close(ours, original(encoder_outputs=(fused,), labels=tokens).logits)
    with pytest.raises(UserError, match="image features of 6 numbers, and not 384"):
        model_files.Model(str(tmp_path)).convert(t5.convert, 384)


@pytest.mark.slow
@pytest.mark.too_long_for_ci
def test_the_t5_actor_learns_to_write_actions_and_completes_both_stages(tmp_path, one_device):
    uijax.train(tmp_path / "start", "digirl", "t5_start")
    uijax.train(tmp_path / "run", "digirl", "t5_rounds", initial=str(tmp_path / "start"))
    rounds = [experience.load(file) for file in sorted((tmp_path / "run/episodes").iterdir())]
    assert (len(rounds), checkpoints.choose(tmp_path / "run")[1].updates) == (2, 4)
    assert np.mean([label["parsed"] for episode in rounds[0] for label in episode.labels]) >= 0.95
