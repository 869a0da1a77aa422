"""Costs that add up as they do on paper."""


class Amount(float):
    """A float whose sums keep 15 digits, so that 0.1 + 0.2 ties with 0.3."""

    def __add__(self, other: float) -> "Amount":
        return Amount(f"{float(self) + float(other):.15g}")

    __radd__ = __add__


def as_decimal(number: float) -> float:
    """Any number as an `Amount`."""
    return Amount(f"{number:.15g}")


def amount(number: float) -> float:
    """A fraction as an `Amount`. A whole number is exact as it is."""
    return number if isinstance(number, int) else as_decimal(number)
