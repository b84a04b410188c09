"""Learns Arkanoid from its rewards, by the cross-entropy method, with NumPy alone.

A policy is a matrix from a few observed numbers to a score for each action. Each generation draws
256 policies, plays one game with each, and draws the next generation around the best.
"""

import gymnasium
import numpy as np

import recreo_gym  # noqa: F401

GAMES, ELITE, GENERATIONS = 256, 24, 8
FEATURES, ACTIONS = 6, 4

envs = gymnasium.make_vec("recreo/Arkanoid-v0", GAMES, ticks_per_step=4, max_steps=900)
random = np.random.default_rng(0)


def features(observations):
    """Where the ball is from the paddle and how it moves, at like scales, and a constant."""
    parts = envs.split(observations)
    _, held, x, y, vx, vy = parts["balls"][:, 0].T
    offset = x - parts["paddle"][:, 0]
    return np.column_stack([10 * offset, y, 3 * vx, 3 * vy, held, np.ones(GAMES)])


def play(prefer, seed):
    """The score of one episode of each game, taking the allowed action that is most preferred."""
    observations, _ = envs.reset(seed=seed)
    scores, playing = np.zeros(GAMES), np.ones(GAMES, bool)
    while playing.any():
        actions = np.where(envs.action_masks(), prefer(observations), -np.inf).argmax(axis=1)
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        scores += rewards * playing
        playing &= ~(terminated | truncated)
    return scores


def linear(weights):
    return lambda observations: (features(observations)[:, None] @ weights)[:, 0]


def report(name, prefer):
    """Prints the mean score, on seeds that training never saw, and gives its 95% interval."""
    scores = play(prefer, seed=1_000_000)
    margin = 1.97 * scores.std(ddof=1) / np.sqrt(GAMES)
    low, high = scores.mean() - margin, scores.mean() + margin
    print(f"{name}: {scores.mean():.0f} (95% interval: {low:.0f} to {high:.0f})")
    return low, high


mean, spread = np.zeros((FEATURES, ACTIONS)), np.ones((FEATURES, ACTIONS))
for generation in range(GENERATIONS):
    population = random.normal(mean, spread, (GAMES, FEATURES, ACTIONS))
    scores = play(linear(population), seed=generation * GAMES)
    best = population[np.argsort(scores)[-ELITE:]]
    mean, spread = best.mean(axis=0), best.std(axis=0) + 0.01
    print(f"Generation {generation + 1}: mean score {scores.mean():.0f}")

_, chance = report("Random play", lambda _: random.random((GAMES, ACTIONS)))
learned, _ = report("Learned policy", linear(mean))
envs.close()
raise SystemExit(0 if learned > chance else "The intervals overlap.")
