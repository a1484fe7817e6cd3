"""A Gymnasium environment against the bots: `gymnasium.make("pachisi.gym:Pachisi-v0")`."""

from typing import Any, TypeAlias

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"pachisi.gym needs {missing.name}, which comes with the extra pachisi[gym]",
        name=missing.name,
    ) from missing

from . import agent, analysis
from ._enums import Phase, Seat, SeatLike, as_seat
from ._errors import IllegalError, LimitError
from ._game import Game

__all__ = ["PachisiEnv"]

_Observation: TypeAlias = NDArray[np.float32]
_Info: TypeAlias = dict[str, Any]


class PachisiEnv(gymnasium.Env[_Observation, np.int64]):
    """The agent plays every seat on the side of `seat`, and the bot `opponent` plays the rest.

    A step is one of the agent's moves; throws and the opponent's moves happen in between. The last
    step earns 1 for a win, -1 for a loss and 0 for a draw. An action outside the mask resigns.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: str = "standard",
        *,
        opponent: str = "greedy",
        seat: SeatLike = Seat.SOUTH,
        render_mode: str | None = None,
    ) -> None:
        if opponent not in analysis.BOTS:
            raise ValueError(f"opponent must be one of {', '.join(analysis.BOTS)}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError('render_mode must be None or "ansi"')
        self.render_mode = render_mode
        self._opponent = opponent
        self._seat = as_seat(seat)
        self._game = game = Game(rules)
        side = game.side(seat)
        self._own_seats = [each for each in game.seats if game.side(each) == side]
        self._running = False
        self.action_space = gymnasium.spaces.Discrete(len(agent.mask(game)))
        self.observation_space = gymnasium.spaces.Box(0, 1, self._observation().shape, np.float32)

    @property
    def game(self) -> Game:
        """A copy of the episode's game, without the seed that would tell the next throw."""
        game = self._game.copy()
        game.seed = None
        return game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, under the name that maskable learners look for."""
        return self._mask().astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        """Start a game, and play it as far as the agent's first move."""
        super().reset(seed=seed)
        self._running = False
        # An opponent can, in principle, win before the agent has moved.
        while not self._running:
            self._game = Game(self._game.rules, seed=self._draw_seed())
            self._running = self._advance()
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[_Observation, float, bool, bool, _Info]:
        """Play an action, and go on to the agent's next move or the end."""
        if not self._running:
            raise gymnasium.error.ResetNeeded("no episode is running: call reset()")
        if action not in self.action_space:
            raise ValueError(f"{action!r} is not in {self.action_space}")
        try:
            legal, truncated = self._act(int(action)), False
            self._running = legal and self._advance()
        except LimitError:
            legal, truncated, self._running = True, True, False
        terminated = not self._running and not truncated
        info = self._info() | {"illegal_action": not legal}
        return self._observation(), self._reward(), terminated, truncated, info

    def render(self) -> Any:
        """The position's text, in the mode "ansi"."""
        return self._game.position if self.render_mode else None

    def _act(self, action: int) -> bool:
        try:
            self._game.play(agent.move(self._game, action))
        except IllegalError:
            self._game.resign(self._seat)
            return False
        return True

    def _advance(self) -> bool:
        """Play until the agent is to move, which is true, or the game is over."""
        game = self._game
        while (phase := game.phase) is not Phase.OVER:
            if phase is Phase.THROW:
                game.roll()
            elif game.seat in self._own_seats:
                return True
            else:
                game.play(analysis.choose(game, self._opponent, seed=self._draw_seed()))
        return False

    def _reward(self) -> float:
        if self._running:
            return 0.0
        winners = self._game.winners
        if self._seat in winners:
            return 1.0
        return -1.0 if winners or self._seat not in self._game.seats else 0.0

    def _viewer(self) -> Seat:
        seat = self._game.seat
        return seat if seat in self._own_seats else self._seat

    def _observation(self) -> _Observation:
        return np.asarray(agent.observation(self._game, self._viewer()))

    def _mask(self) -> NDArray[np.int8]:
        mask = np.asarray(agent.mask(self._game))
        return mask if self._running else np.zeros_like(mask)

    def _info(self) -> _Info:
        return {"action_mask": self._mask(), "seat": self._viewer()}

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(2**64, dtype=np.uint64))


gymnasium.register("Pachisi-v0", entry_point=f"{__name__}:PachisiEnv")
