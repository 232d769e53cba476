"""Sizes far beyond any real lecture. Below them, the time taken is linear in the length of the file."""

FILE_BYTES = 5_000_000
FRONT_MATTER_CHARACTERS = 20_000
FRONT_MATTER_ALIASES = 20
PARAGRAPH_CHARACTERS = 100_000
TABLE_COLUMNS = 100
NESTING = 40


class Unreadable(Exception):
    """A reason to give up on a whole file."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def check_nesting(depth: int, line: int) -> None:
    if depth > NESTING:
        raise nested_too_deeply(line)


def nested_too_deeply(line: int) -> Unreadable:
    return Unreadable(line, f"this is nested more than {NESTING} levels deep; flatten it")
