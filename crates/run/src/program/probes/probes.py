# Probes for Python. A slot is three times a condition's place, and 0, 1 or 2 more.
import sys as banrye_sys

banrye_integer = int
banrye_counts = [0] * 1500
banrye_nearest = [2.0**62] * 500
banrye_sides: "list[float]" = [0, 0]


def banrye_branch(place: int, value: object) -> object:
    slot = 3 * place + (1 if value else 0)
    banrye_counts[slot] = count = banrye_counts[slot] + 1
    if count & (count - 1) == 0:
        banrye_sys.stderr.write(f"@probe {slot} {count}\n")
    return value


def banrye_compared(place: int, value: object) -> object:
    one, other = banrye_sides
    distance = one - other if one > other else other - one
    if distance < banrye_nearest[place]:
        banrye_nearest[place] = distance
        banrye_sys.stderr.write(f"@probe {3 * place + 2} {distance}\n")
    return banrye_branch(place, value)


def banrye_side(value: object) -> object:
    banrye_sides[:] = banrye_sides[1], value if isinstance(value, banrye_integer) else 0
    return value
