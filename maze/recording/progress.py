"""How far long work has got. Only the page's worker listens."""

from collections.abc import Callable

listener: Callable[[float], object] | None = None


def report(share: float) -> None:
    if listener:
        listener(min(share, 0.999))
