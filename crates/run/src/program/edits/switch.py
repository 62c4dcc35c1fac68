# Chooses among the edits of one build, for Python. The arguments are a site, an edit and the fuel.
import sys as banrye_sys

banrye_site, banrye_edit, banrye_fuel = map(int, banrye_sys.argv[1:])
banrye_steps = 0
banrye_reached = [False] * (1 << 12)


def banrye_at(site: int) -> bool:
    global banrye_steps
    banrye_steps += 1
    if banrye_steps > banrye_fuel:
        banrye_sys.exit(86)
    if banrye_edit:
        return site == banrye_site
    if not banrye_reached[site]:
        banrye_sys.stderr.write(f"@site {site}\n")
    if not banrye_steps & (banrye_steps - 1):
        banrye_sys.stderr.write(f"@steps {banrye_steps}\n")
    banrye_reached[site] = True
    return False
