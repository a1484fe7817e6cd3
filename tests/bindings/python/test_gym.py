"""The Gymnasium environment. `run` runs this only where Gymnasium is installed."""

import doctest
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import pachisi
from pachisi import Seat, agent, analysis
from pachisi.gym import PachisiEnv


def episode(env, seed, bot):
    """Each step's observation, reward and seat, with a bot as the agent."""
    env.reset(seed=seed)
    steps, terminated = [], False
    while not terminated:
        game = env.game
        action = agent.action(game, analysis.choose(game, bot, seed=len(steps)))
        assert env.action_masks()[action]
        seen, reward, terminated, truncated, info = env.step(action)
        assert seen in env.observation_space
        assert not truncated
        assert not info["illegal_action"]
        assert info["action_mask"].any() != terminated
        steps.append((seen.tolist(), reward, info["seat"]))
    return steps


@pytest.mark.parametrize("rules", pachisi.PRESETS)
def test_check_env_passes_without_a_warning(rules):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("pachisi.gym:Pachisi-v0", rules=rules).unwrapped)


@pytest.mark.parametrize(
    ("bot", "opponent", "reward"), [("strong", "random", 1), ("random", "strong", -1)]
)
def test_only_the_last_step_is_rewarded(bot, opponent, reward):
    env = PachisiEnv(opponent=opponent, seat="E")
    _, rewards, seats = zip(*episode(env, 1, bot), strict=True)
    assert (set(rewards[:-1]), rewards[-1]) == ({0}, reward)
    assert set(seats) == {Seat.EAST, Seat.WEST}
    assert (Seat.EAST in env.game.winners) == (reward == 1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_draw_earns_nothing():
    env = PachisiEnv("last-square=exact")
    rewards = {episode(env, seed, "greedy")[-1][1] for seed in range(4)}
    assert 0 in rewards


def test_a_seed_repeats_an_episode():
    env = PachisiEnv("mitra", opponent="random")
    assert episode(env, 1, "greedy") == episode(env, 1, "greedy") != episode(env, 2, "greedy")


@pytest.mark.parametrize("rules", ["standard", "humphries"])
def test_an_action_outside_the_mask_resigns(rules):
    env = PachisiEnv(rules)
    _, info = env.reset(seed=1)
    with pytest.raises(ValueError, match="not in Discrete"):
        env.step(1000)
    _, reward, terminated, truncated, info = env.step(np.argmin(info["action_mask"]))
    assert (reward, terminated, truncated, info["illegal_action"]) == (-1, True, False, True)
    assert str(env.game.history[-1]) == "resign"


def test_the_game_is_a_copy_without_the_seed():
    env = PachisiEnv(render_mode="ansi")
    env.reset(seed=1)
    env.game.resign("S")
    assert (env.game.seed, env.game.is_over, env.render()) == (None, False, env.game.position)


@pytest.mark.parametrize(
    "mistake",
    [{"opponent": "best"}, {"render_mode": "human"}, {"rules": "players=3-solo", "seat": "W"}],
)
def test_a_mistake_is_refused_at_once(mistake):
    with pytest.raises(ValueError, match=r"must be|empty"):
        PachisiEnv(**mistake)


def test_a_vector_of_environments_in_processes():
    envs = gymnasium.make_vec("pachisi.gym:Pachisi-v0", 2, vectorization_mode="async")
    _, info = envs.reset(seed=1)
    seen, _, terminated, _, _ = envs.step(info["action_mask"].argmax(axis=1))
    envs.close()
    assert (seen.shape, terminated.any()) == ((2, 59), False)


def test_the_manual(manual):
    (code,) = (code for _, code in manual if "gymnasium" in code and ">>>" in code)
    example = doctest.DocTestParser().get_doctest(code, {}, "python.md", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, len(example.examples))
