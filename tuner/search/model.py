"""A Gaussian process: what the trials so far say about the solutions not yet tried."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# As shares of the process's own variance.
_NOISE, _OFFSET = 0.003, 0.2

# Before any trial: the features' total weight, the deviation of each one's logarithm, and that of
# the values, which counts for a few trials.
_TOTAL_WEIGHT, _WEIGHT_DEVIATION = 1.5, 1.5
_DEVIATION, _DEVIATION_TRIALS = 0.1, 3

_LEAST_TO_LEARN_FROM = 8
_STEPS, _RATE, _STEEPEST = 4, 0.35, 2


class Model:
    """It learns how much each feature matters. Features must have a deviation of about 1, or 0."""

    def __init__(self, features: int, varying: int) -> None:
        self._usual = np.log(_TOTAL_WEIGHT / max(varying, 1))
        self._log_weights = np.full(features, self._usual)

    def _distances(self, a: Array, b: Array) -> Array:
        scale = np.exp(self._log_weights / 2)
        a, b = a * scale, b * scale
        squares = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
        distances: Array = np.sqrt(3 * np.maximum(squares, 0))
        return distances

    def _covariance(self, a: Array, b: Array) -> Array:
        """Matern's, of order 3/2."""
        r = self._distances(a, b)
        return (1 + r) * np.exp(-r) + _OFFSET

    def _noisy_covariance(self, x: Array) -> Array:
        return self._covariance(x, x) + _NOISE * np.eye(len(x))

    def learn(self, x: Array, y: Array) -> None:
        """A few steps towards the likeliest weights, from where the last call left them."""
        for _ in range(_STEPS if len(x) >= _LEAST_TO_LEARN_FROM else 0):
            inverse = np.linalg.inv(self._noisy_covariance(x))
            alpha = inverse @ y
            variance = max(y @ alpha / len(y), 1e-12)
            pull = (np.outer(alpha, alpha) / variance - inverse) * np.exp(-self._distances(x, x))
            # For each feature, the sum over pairs of pull * (x_i - x_j)^2.
            pulled = 2 * (pull.sum(1) @ (x * x) - (x * (pull @ x)).sum(0))
            slope = -0.75 * np.exp(self._log_weights) * pulled
            slope -= (self._log_weights - self._usual) / _WEIGHT_DEVIATION**2
            self._log_weights += _RATE * np.clip(slope, -_STEEPEST, _STEEPEST)

    def choose(
        self,
        x: Array,
        y: Array,
        pending: Array,
        options: Array,
        guesses: Array,
        boldness: Iterable[float],
    ) -> list[int]:
        """For each boldness, the option that is best if it is that many deviations better than
        expected. `y` is what the trials at `x` showed beyond their guesses.

        Each choice, like each pending trial, uses up the doubt around it, so a batch spreads out.
        """
        alpha = np.linalg.solve(self._noisy_covariance(x), y)
        scale = (y @ alpha + _DEVIATION_TRIALS * _DEVIATION**2) / (len(y) + _DEVIATION_TRIALS)
        known = np.vstack([x, pending])
        across = self._covariance(known, options)
        mean = guesses + alpha @ across[: len(x)]
        explained = np.linalg.inv(np.linalg.cholesky(self._noisy_covariance(known))) @ across
        variance = 1 + _OFFSET - (explained**2).sum(0)
        chosen: list[int] = []
        for deviations in boldness:
            hope = mean + deviations * np.sqrt(scale * np.maximum(variance, 0))
            hope[chosen] = -np.inf
            chosen.append(i := int(hope.argmax()))
            row = self._covariance(options[i : i + 1], options)[0] - explained[:, i] @ explained
            row /= np.sqrt(max(variance[i], 0) + _NOISE)
            explained, variance = np.vstack([explained, row]), variance - row**2
        return chosen
