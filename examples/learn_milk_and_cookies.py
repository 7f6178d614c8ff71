"""OpenSpiel's tabular Q-learner learns Milk & Cookies by playing against a random player.

Run it from a checkout, after `pip install ".[openspiel]"`:

    python examples/learn_milk_and_cookies.py [--games N] [--trials N] [--seed N]
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

import numpy as np
import pyspiel
from open_spiel.python import rl_environment, rl_tools
from open_spiel.python.algorithms.random_agent import RandomAgent
from open_spiel.python.algorithms.tabular_qlearner import QLearner

import hayloft.openspiel  # noqa: F401  (registers the games)


class Table:
    """The learner against a player who picks any legal move, with seats swapped after every game."""

    def __init__(self, seed: int) -> None:
        np.random.seed(seed)  # OpenSpiel's agents draw from NumPy's global generator
        game = pyspiel.load_game("hayloft_milk_and_cookies")
        self.env = rl_environment.Environment(game)
        self.env.seed(seed)
        self.starts = game.encoding.starts
        actions = game.num_distinct_actions()
        explore = rl_tools.ConstantSchedule(0.2)
        self.learners = [QLearner(seat, actions, 0.02, explore, discount_factor=0.5) for seat in (0, 1)]
        self.randoms = [RandomAgent(seat, actions) for seat in (0, 1)]

    def lesson(self, step: rl_environment.TimeStep, seat: int, found: bool) -> rl_environment.TimeStep:
        """What the learner gets. A table has no room for whole observations, so it sees which glasses are
        dry, or at a cowbell its own plate. A cookie found earns a reward at once.
        """
        row, at = step.observations["info_state"][seat], self.starts
        choosing = row[at["covered"] + 1]
        seen = ("plate", row[at["plates"]]) if choosing else row[at["dry"] : at["dry"] + 4]
        reward = found + (step.rewards[seat] if step.last() else 0)
        observations = {**step.observations, "info_state": [seen, seen]}
        return step._replace(observations=observations, rewards=[reward, reward])

    def play(self, seat: int, learning: bool) -> float:
        """One game. Returns 1 if the learner won, else 0."""
        learner, step, found = self.learners[seat], self.env.reset(), False
        while not step.last():
            if step.current_player() == seat:
                jar = self.env.get_state.observation_tensor(seat)[self.starts["jar"]]
                action = learner.step(self.lesson(step, seat, found), is_evaluation=not learning).action
                step = self.env.step([action])
                found = jar > step.observations["info_state"][seat][self.starts["jar"]]
            else:
                step = self.env.step([self.randoms[1 - seat].step(step).action])
        if learning:
            learner.step(self.lesson(step, seat, found))
        return float(step.rewards[seat] > 0)

    def measure(self, label: str, trials: int) -> None:
        wins = [self.play(game % 2, learning=False) for game in range(trials)]
        margin = 1.96 * stdev(wins) / sqrt(trials)
        print(f"{label}: wins {fmean(wins):.1%} +- {margin:.1%} of {trials} games against random")


def main() -> None:
    parser = argparse.ArgumentParser(description="Q-learning on Milk & Cookies")
    parser.add_argument("--games", type=int, default=400, help="games to learn from")
    parser.add_argument("--trials", type=int, default=400, help="games to measure with, before and after")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.trials < 2:
        parser.error("--trials must be at least 2")
    table = Table(args.seed)
    table.measure("Untrained", args.trials)
    for game in range(args.games):
        table.play(game % 2, learning=True)
    table.measure(f"After {args.games} games", args.trials)


if __name__ == "__main__":
    main()
