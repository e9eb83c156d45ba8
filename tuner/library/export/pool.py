"""Texts that share their lines. A C library has a thousand kernels, from a few templates."""

from dataclasses import dataclass, field


@dataclass
class Pool:
    content: bytearray = field(default_factory=bytearray)
    spans: list[int] = field(default_factory=list)  # for each, its start and then its length
    _starts: dict[bytes, int] = field(default_factory=dict)  # of each line
    _added: dict[bytes, tuple[int, int]] = field(default_factory=dict)

    def add(self, text: bytes) -> tuple[int, int]:
        """Returns the place of its first span in `spans`, and how many it has."""
        if text not in self._added:
            first, end = len(self.spans), -1
            for line in text.splitlines(keepends=True):
                if end < 0 or not self.content.startswith(line, end):
                    start = self._starts.setdefault(line, len(self.content))
                    if start == len(self.content):
                        self.content += line
                    if start != end:
                        self.spans += start, 0
                    end = start
                self.spans[-1] += len(line)
                end += len(line)
            self._added[text] = first, (len(self.spans) - first) // 2
        return self._added[text]
