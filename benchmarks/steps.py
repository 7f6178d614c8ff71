"""Random play through the public APIs, beside OpenSpiel's and PettingZoo's own games.

See docs/contributors/speed.md.
"""

import random
import time
from statistics import median

import numpy as np
import pyspiel
from open_spiel.python.games import kuhn_poker  # noqa: F401 - registers python_kuhn_poker
from pettingzoo.classic import tictactoe_v3

import hayloft
import hayloft.pettingzoo
from hayloft import Ask, Chance

GAMES = ["milk-and-cookies", "zoff-im-huehnerhof", "moos-code"]
ROUNDS = 9
SECONDS = 0.25
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def ours(name):
    game, luck = hayloft.new(name), random.Random(1).random

    def play():
        state, steps = game.start(), 0
        while True:
            turn = game.turn(state)
            if type(turn) is Ask:
                seats = turn.seats
                moves = game.legal(state, seats[0] if len(seats) == 1 else seats[int(luck() * len(seats))])
                move = moves[int(luck() * len(moves))]
            elif type(turn) is Chance:
                left, index = luck(), -1
                for share in turn.odds:
                    index += 1
                    if (left := left - share) < 0:
                        break
                move = turn.moves[index]
            else:
                return steps
            state = game.apply(state, move)
            steps += 1

    return play


def spiel(name):
    game, luck = pyspiel.load_game(name), random.Random(1).random

    def play():
        state, steps = game.new_initial_state(), 0
        while (player := state.current_player()) != TERMINAL:
            if player == CHANCE:
                left = luck()
                for action, share in state.chance_outcomes():  # noqa: B007 - the last one is played
                    if (left := left - share) < 0:
                        break
            else:
                actions = state.legal_actions()
                action = actions[int(luck() * len(actions))]
            state.apply_action(action)
            steps += 1
        return steps

    return play


def zoo(env):
    """Counts agents' moves only: not chance, nor the empty steps that end a game."""
    luck = random.Random(1).random
    env.reset(seed=1)

    def play():
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, ended, cut_off, _ = env.last()
            if ended or cut_off:
                env.step(None)
            else:
                actions = np.flatnonzero(observation["action_mask"])
                env.step(int(actions[int(luck() * len(actions))]))
                steps += 1
        return steps

    return play


def rate(play):
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        steps += sum(play() for _ in range(5))
    return steps / spent


def main():
    players = {"pig": spiel("pig"), "python_kuhn_poker": spiel("python_kuhn_poker")}
    players |= {name: ours(name) for name in GAMES}
    players["tictactoe_v3"] = zoo(tictactoe_v3.env())
    players |= {f"{name} env": zoo(hayloft.pettingzoo.env(name)) for name in GAMES}
    rounds = [{name: rate(play) for name, play in players.items()} for _ in range(ROUNDS)]
    for name in players:
        print(f"{name:<26}{median(each[name] for each in rounds):>12,.0f} steps per CPU-second")
    print()
    for name, peer, target in [
        (GAMES[0], "pig", 0.5),
        *((name, "python_kuhn_poker", 2) for name in GAMES),
        *((f"{name} env", "tictactoe_v3", 2) for name in GAMES),
    ]:
        ratio = median(each[name] / each[peer] for each in rounds)
        print(f"{name:<26}{ratio:>6.2f} × {peer:<20} target {target}")


if __name__ == "__main__":
    main()
