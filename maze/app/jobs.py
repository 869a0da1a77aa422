"""A piece of slow work, which the page may hand to a worker."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Job:
    """Two jobs are equal if they would work out the same thing."""

    function: Callable[..., Any]
    arguments: tuple[object, ...]
    deliver: Callable[[Any], object] = field(compare=False)
    quick: bool  # it takes a frame or two, and so needs no worker
    status: str = ""  # what to say meanwhile; with none it is done quietly
    is_chore: bool = False  # asked for once by the visitor; dropped if it fails
