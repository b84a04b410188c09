"""Learns Arkanoid with Stable-Baselines3's PPO, on one thread, and films the result.

It writes the learning curve to ppo/progress.csv, and the film to ppo/rl-video-episode-0.mp4.
"""

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import RecordVideo, TransformObservation
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.logger import configure
from stable_baselines3.common.vec_env import VecNormalize

STEPS = 500_000


def make(render_mode=None):
    env = gymnasium.make(
        "recreo_gym:recreo/Arkanoid-v0", ticks_per_step=4, max_steps=900, render_mode=render_mode
    )

    def look(observation):
        """The paddle and the ball, and how far apart they are. The bricks are left out."""
        parts = env.unwrapped.split(observation)
        paddle, ball = parts["paddle"], parts["balls"][0]
        return np.array([*paddle[:3], *ball[1:], 5 * (ball[2] - paddle[0])], np.float32)

    return TransformObservation(env, look, gymnasium.spaces.Box(-5, 5, (9,)))


torch.set_num_threads(1)
envs = VecNormalize(make_vec_env(make, n_envs=8, seed=0), norm_obs=False)
model = PPO("MlpPolicy", envs, n_steps=512, batch_size=512, ent_coef=0.01, seed=0)
model.set_logger(configure("ppo", ["stdout", "csv"]))
model.learn(STEPS)

unseen = make_vec_env(make, n_envs=8, seed=1_000_000)
mean, deviation = evaluate_policy(model, unseen, n_eval_episodes=100)
print(f"On unseen seeds: {mean:.0f} points, with a standard deviation of {deviation:.0f}")

with RecordVideo(make("rgb_array"), "ppo") as filmed:
    observation, _ = filmed.reset(seed=1_000_000)
    over = False
    while not over:
        action, _ = model.predict(observation, deterministic=True)
        observation, _, terminated, truncated, _ = filmed.step(action)
        over = terminated or truncated
