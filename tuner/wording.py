"""Pieces of messages."""


def counted(count: int, noun: str) -> str:
    """For a noun whose plural adds an s."""
    return f"{count} {noun}{'s' * (count != 1)}"


def brief(text: object, length: int = 200) -> str:
    return " ".join(str(text).split())[:length]
