"""Follows a user's generator in its file, and stands in for its randomness."""


def generate_seeded(size: int, seed: int, given: "list[int]", kept: int) -> "list[object]":
    """Returns the arguments, and the first draws that made them. `given` replaces those draws."""
    import random
    import sys

    source = random.Random(seed)
    draws: "list[int]" = []
    shared = random.randint.__self__  # type: ignore[attr-defined]

    def draw() -> float:
        fresh = source.getrandbits(53)
        draws.append(given[len(draws)] if len(draws) < len(given) else fresh)
        return float(draws[-1] / 2**53)

    def below(count: int) -> int:
        return min(int(draw() * count), count - 1) if count < 2**53 else source.randrange(count)

    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    names = globals()
    names.update({name: draw for name, value in names.items() if value is random.random})
    real_random = random.random
    random.random = shared.random = draw
    shared._randbelow = below  # A smaller draw then gives a smaller number, which shrinking needs.
    try:
        return [names["generate"](size), draws[:kept]]
    finally:  # So that the next call needs no fork.
        random.random = real_random
        del shared.random, shared._randbelow
