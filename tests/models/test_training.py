from importlib.util import find_spec

import numpy as np
import pytest

from referee import parse_record
from referee_models.layout import WEIGHTS
from referee_models.networks import Networks
from referee_vision.simulator.film import film
from support.helpers import SHORT_DEAL, assert_refused

needs_torch = pytest.mark.skipif(not find_spec("ultralytics"), reason="needs the train extra")


def assert_runtimes_agree(folder):
    picture = next(film(parse_record(SHORT_DEAL), start=11)).picture[100:700, 300:1100]
    onnx, torch = (Networks(folder / name).find(picture) for name in ("finder.onnx", "finder.pt"))
    assert onnx[:, 4].std() > 0
    np.testing.assert_allclose(onnx[:, 4:6], torch[:, 4:6], atol=1e-3)
    np.testing.assert_allclose(onnx, torch, atol=0.05)


@needs_torch
def test_a_few_steps_train_and_export_and_both_runtimes_agree(run, tmp_path):
    result = run("train", "--out", "run", "--steps", 3, "--art", "none")
    assert result.returncode == 0, result.stderr
    assert "weights will be weaker" in result.stderr
    assert_runtimes_agree(tmp_path / "run")
    longer = run("train", "--out", "run", "--steps", 4, "--only", "reader", "--art", "none")
    assert longer.returncode == 2
    warning, refusal = longer.stderr.splitlines()
    assert "weights will be weaker" in warning and "3 steps" in refusal


@needs_torch
def test_the_shipped_weights_agree_in_both_runtimes():
    assert_runtimes_agree(WEIGHTS)


@needs_torch
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path):
    import torch

    from referee_models.training.loop import Run, fit

    def train(folder, stop_at=None):
        def report(step, loss):
            steps.append(step)
            if step == stop_at:
                raise KeyboardInterrupt

        torch.manual_seed(1)
        network, steps = torch.nn.Linear(1, 1), []
        folder.mkdir(exist_ok=True)
        fit(
            "line",
            network,
            lambda rng: {"x": torch.tensor([rng.random()])},
            lambda batches: network(batches[0]["x"]).square().sum(),
            Run(folder, 1, 300),
            report,
        )
        return steps[0], network.weight.item()

    _, unbroken = train(tmp_path / "a")
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "b", stop_at=270)
    assert train(tmp_path / "b") == (251, unbroken)


@pytest.mark.skipif(bool(find_spec("torch")), reason="needs an install without the train extra")
def test_without_the_extra_training_says_how_to_get_it(run):
    assert_refused(run("train"), "[train]")
