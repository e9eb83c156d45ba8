"""Checking one mapping of a config against its schema, with errors in the user's terms."""

import re
import reprlib
from collections.abc import Iterable
from functools import reduce
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from tuner.config.document import Place
from tuner.config.faults import MAX_FAULTS, ConfigError, Faults
from tuner.errors import suggest


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Give a number")
    return value


Whole = Annotated[int, BeforeValidator(_not_a_switch)]


def whole(value: Any) -> Any:
    """With 64 in place of 64.0, 6.4e1 or "64", in lists too."""
    if isinstance(value, list):
        return [whole(item) for item in value]
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}", value):
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def spelling(word: object, names: Iterable[str]) -> Any:
    """The name that equals `word` but for letter case, or else `word`."""
    return {name.lower(): name for name in names}.get(str(word).lower(), word)


def one_of(*choices: str) -> BeforeValidator:
    def choose(value: object) -> object:
        if (choice := spelling(value, choices)) not in choices:
            raise ValueError(suggest(value, choices).rstrip("."))
        return choice

    return BeforeValidator(choose)


def show(value: object) -> str:
    """A value as YAML would spell it, cut short."""
    if value is None:
        return "empty"
    return str(value).lower() if isinstance(value, bool) else reprlib.repr(value)


class Section(BaseModel):
    """Fields bear the names that the config uses. Letter case in keys does not matter."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def read(cls, data: object, place: Place, title: str, faults: Faults | None = None) -> Self:
        """With `faults`, those at fault are noted and left out. No key may then be required."""
        if not isinstance(data, dict):
            keys = ", ".join(list(cls.model_fields)[:4])
            raise place.error(f"{title} must be a mapping with keys such as {keys}: {show(data)}.")
        given = {str(spelling(key, cls.model_fields)): value for key, value in data.items()}
        try:
            return cls.model_validate(given)
        except ValidationError as failure:
            errors = failure.errors()
        # A misspelt key is also a missing one, and the misspelling is the better clue.
        if any(error["type"] == "extra_forbidden" for error in errors):
            errors = [error for error in errors if error["type"] != "missing"]
        firsts = {error["loc"][0]: error for error in reversed(errors[:MAX_FAULTS])}
        fault = ConfigError.of(
            reduce(Place.__getitem__, error["loc"], place).error(cls._explain(error, title))
            for error in reversed(firsts.values())
        )
        if faults is None:
            raise fault
        faults.add(fault)
        wrong = {error["loc"][0] for error in errors}
        return cls.model_validate({k: value for k, value in given.items() if k not in wrong})

    @classmethod
    def home_of(cls, key: str) -> str | None:
        """Advice for a key that belongs in another section."""
        return None

    @classmethod
    def _explain(cls, error: ErrorDetails, title: str) -> str:
        key = error["loc"][0]
        if error["type"] == "extra_forbidden":
            advice = "Put a space after the colon." if ":" in str(key) else cls.home_of(str(key))
            if str(key).isdigit():
                advice = "Write numbers with no commas in them, and with a point for decimals."
            return f"unknown key {key} in {title}. {advice or suggest(key, cls.model_fields)}"
        if error["type"] == "missing":
            return f"{title} has no {key}. Add it."
        if ";" in str(error["input"]):
            return f"{key} cannot be {show(error['input'])}. Use commas, not semicolons."
        advice = error["msg"].removeprefix("Value error, ").replace("Input should", "It should")
        if error["type"] in ("bool_parsing", "bool_type"):
            advice = "It should be True or False"
        verb = "be" if len(error["loc"]) == 1 else "hold"
        return f"{key} cannot {verb} {show(error['input'])}. {advice}{'.' * (advice[-1] != '?')}"
