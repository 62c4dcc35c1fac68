// Chooses among the edits of one build, for C and C++. The arguments are a site, an edit and the fuel.
#include <stdio.h>
#include <stdlib.h>

static int banrye_site, banrye_edit;
static long long banrye_fuel, banrye_steps;
static char banrye_reached[1 << 12];

__attribute__((constructor(101))) static void banrye_choose(int count, char** arguments) {
#ifdef _WIN32
    count = __argc, arguments = __argv;
#endif
    if (count < 4) return;
    banrye_site = atoi(arguments[1]);
    banrye_edit = atoi(arguments[2]);
    banrye_fuel = atoll(arguments[3]);
}

static inline int banrye_at(int site) {
    if (++banrye_steps > banrye_fuel) _Exit(86);
    if (banrye_edit) return site == banrye_site;
    if (!banrye_reached[site]) fprintf(stderr, "@site %d\n", site);
    if (!(banrye_steps & (banrye_steps - 1))) fprintf(stderr, "@steps %.0f\n", (double)banrye_steps);
    banrye_reached[site] = 1;
    return 0;
}
