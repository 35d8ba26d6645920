"""Train one network and write its weights: train.py hits|beats OUT EXAMPLES...."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

WEIGHT_UNIT = 512
PHASES, BEATS_PER_BAR = 16, 4


def hit_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    """Four yes-or-no questions; a negative target is not asked."""
    return functional.binary_cross_entropy_with_logits(outputs, targets.clamp(min=0), (targets >= 0).float())


def beat_loss(outputs: Tensor, beats: Tensor) -> Tensor:
    """Where in the beat is this step, and which beat of the bar is nearest?"""
    distance = (beats[..., None] - torch.arange(PHASES) / PHASES + 0.5) % 1 - 0.5
    phases = torch.softmax(-0.5 * (distance * PHASES / 0.5) ** 2, -1)
    in_bar = beats.round().long() % BEATS_PER_BAR
    flat = outputs.flatten(0, 1)
    phase_loss = functional.cross_entropy(flat[:, :PHASES], phases.flatten(0, 1))
    return phase_loss + 0.4 * functional.cross_entropy(flat[:, PHASES:], in_bar.flatten())


@dataclass(frozen=True)
class Task:
    """A network's shape, and how it is taught."""

    taps: int
    spacings: tuple[int, ...]
    outputs: int
    loss: Callable[[Tensor, Tensor], Tensor]
    frames: int
    batch: int
    steps: int


TASKS = {
    "hits": Task(2, (1, 2, 4, 8, 16, 32), 4, hit_loss, frames=256, batch=24, steps=5000),
    "beats": Task(3, (1, 2, 4, 8, 16, 32, 48), PHASES + BEATS_PER_BAR, beat_loss, frames=640, batch=10, steps=4500),
}


class Network(nn.Module):
    """Residual blocks that each look back at evenly spaced frames; src/audio/analysis/temporal_conv_net.cpp runs it."""

    def __init__(self, inputs: int, task: Task, width: int = 48, hidden: int = 64) -> None:
        super().__init__()
        self.task = task
        self.entry = nn.Linear(inputs, width)
        self.gathers = nn.ModuleList(nn.Linear(task.taps * width, hidden) for _ in task.spacings)
        self.mixes = nn.ModuleList(nn.Linear(hidden, width) for _ in task.spacings)
        self.exit = nn.Linear(width, task.outputs)

    def forward(self, features: Tensor) -> Tensor:
        """Map [batch, time, feature] to [batch, time, output]."""
        state, frames = self.entry(features).relu_(), features.shape[1]
        for spacing, gather, mix in zip(self.task.spacings, self.gathers, self.mixes, strict=True):
            past = [functional.pad(state, (0, 0, tap * spacing, -min(tap * spacing, frames))) for tap in range(1, self.task.taps)]
            state = state + mix(gather(torch.cat([state, *past], -1)).relu_())
        return self.exit(state)

    def write(self, path: Path) -> None:
        """Save as whole numbers. Each layer is its size, its biases, then a line for each input."""

        def layer(linear: nn.Linear) -> list[str]:
            rows = (torch.vstack([linear.bias, linear.weight.T]) * WEIGHT_UNIT).round().long().tolist()
            return [f"{linear.in_features} {linear.out_features}", *(" ".join(map(str, row)) for row in rows)]

        lines = [str(len(self.task.spacings)), *layer(self.entry)]
        for spacing, gather, mix in zip(self.task.spacings, self.gathers, self.mixes, strict=True):
            lines += [str(spacing), *layer(gather), *layer(mix)]
        path.write_text("\n".join([*lines, *layer(self.exit)]) + "\n", encoding="ascii")


def load(folders: list[Path], name: str) -> Tensor:
    """Stack one array from every example."""
    files = [file for folder in folders for file in sorted(folder.glob("*.npz"))]
    return torch.from_numpy(np.stack([np.load(file)[name] for file in files]))


def train(network: Network, features: Tensor, targets: Tensor) -> None:
    """Fit the network to random excerpts."""
    task = network.task
    inner = [p for name, p in network.named_parameters() if p.ndim == 2 and not name.startswith("exit")]
    others = [p for p in network.parameters() if all(p is not each for each in inner)]
    optimisers = [Muon(inner), torch.optim.AdamW(others, lr=3e-3, fused=True)]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 50, 1, 1.4 * (1 - step / task.steps)))
        for each in optimisers
    ]
    losses = []
    for step in range(1, task.steps + 1):
        clips = torch.randint(len(features), (task.batch, 1))
        frames = torch.randint(features.shape[1] - task.frames + 1, (task.batch, 1)).where(clips % 16 > 0, 0)
        frames = frames + torch.arange(task.frames)
        # Real recordings differ from made-up ones, so no one feature may be trusted exactly.
        gains, offsets = 0.12 * torch.randn(2, task.batch, 1, features.shape[2])
        inputs = torch.addcmul(0.5 * offsets, features[clips, frames].float(), 1 + gains)
        loss = task.loss(network(inputs), targets[clips, frames].float())
        network.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f}", flush=True)


class Muon(torch.optim.Optimizer):
    """Momentum whose step is made orthogonal. PyTorch's own works in bfloat16, which CPUs do slowly."""

    def __init__(self, matrices: list[nn.Parameter]) -> None:
        super().__init__(matrices, {"lr": 0.012})

    @torch.no_grad()
    def step(self) -> None:
        """Move each matrix."""
        rate = self.param_groups[0]["lr"]
        for matrix in self.param_groups[0]["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix)).lerp_(matrix.grad, 0.08)
            move = matrix.grad.lerp(momentum, 0.92)
            move /= move.norm() + 1e-12
            for _ in range(5):
                gram = move @ move.T
                move = 3.4445 * move + (2.0315 * gram @ gram - 4.775 * gram) @ move
            matrix.mul_(1 - 0.04 * rate).sub_(move, alpha=rate)


def main() -> None:
    """Train the named network."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("out", type=Path)
    parser.add_argument("examples", type=Path, nargs="+")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    features, targets = (load(args.examples, f"{args.task}_{name}") for name in ("features", "targets"))
    network = Network(features.shape[2], TASKS[args.task])
    train(network, features, targets)
    network.write(args.out)


if __name__ == "__main__":
    main()
