// Probes for C and C++. A slot is three times a condition's place, and 0, 1 or 2 more.
#include <stdio.h>

#define banrye_report(slot, value) fprintf(stderr, "@probe %d %.0f\n", slot, value)

static unsigned long long banrye_counts[1500];
static double banrye_nearest[500], banrye_sides[2];

static inline int banrye_branch(int place, int way) {
    unsigned long long count = ++banrye_counts[3 * place + way];
    if ((count & (count - 1)) == 0) banrye_report(3 * place + way, (double)count);
    return way;
}

static inline int banrye_compared(int place, int way) {
    double distance = __builtin_fabs(banrye_sides[0] - banrye_sides[1]);
    if (distance < banrye_nearest[place] || banrye_counts[3 * place + 2]++ == 0) {
        banrye_report(3 * place + 2, banrye_nearest[place] = distance);
    }
    return banrye_branch(place, way);
}

static inline void banrye_note(double side) {
    banrye_sides[0] = banrye_sides[1];
    banrye_sides[1] = side;
}

#ifdef __cplusplus
template <class T>
static inline auto banrye_number(const T& value, int) -> decltype(value * 1.0, double(value)) {
    return double(value);
}

template <class T>
static inline double banrye_number(const T&, long) {
    return 0;
}

template <class T>
static inline const T& banrye_side(const T& value) {
    banrye_note(banrye_number(value, 0));
    return value;
}
#else
#define banrye_side(value) \
    __extension__({ __auto_type banrye_value = (value); banrye_note((long long)banrye_value); banrye_value; })
#endif
