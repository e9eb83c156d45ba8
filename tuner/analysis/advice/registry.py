"""Rules, and running them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from tuner.errors import InputError, suggest

# A warning probably costs time that the user can win back. A note explains.
Severity = Literal["warning", "note"]
Finding = tuple[Severity, str]
Subject = TypeVar("Subject")


@dataclass(frozen=True)
class Advice:
    rule: str
    severity: Severity
    message: str


@dataclass(frozen=True)
class Rule:
    name: str
    kind: type  # of the calls that it is given
    summary: str
    check: Callable[[Any], Finding | None]


class Registry:
    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        self.rules = list(rules)

    def on(self, kind: type[Subject]) -> Callable[[Callable[[Subject], Finding | None]], Rule]:
        """Adds a function. Its name and its docstring become the rule's."""

        def add(check: Callable[[Subject], Finding | None]) -> Rule:
            rule = Rule(check.__name__.replace("_", "-"), kind, check.__doc__ or "", check)
            self.rules.append(rule)
            return rule

        return add

    def without(self, names: Sequence[str]) -> "Registry":
        """As a user types them, perhaps several to a word."""
        known = [rule.name for rule in self.rules]
        words = (word.strip() for each in names for word in each.split(","))
        unwanted = {word.lower().replace("_", "-") for word in words if word}
        for name in sorted(unwanted.difference(known)):
            raise InputError(f"--ignore: {name!r} is not a rule. {suggest(name, known)}")
        return Registry(rule for rule in self.rules if rule.name not in unwanted)

    def advise(self, subject: object) -> Iterator[Advice]:
        for rule in self.rules:
            if isinstance(subject, rule.kind) and (found := rule.check(subject)):
                yield Advice(rule.name, *found)
