// Standard headers that an older libstdc++ includes by way of others, and this library may not.
// LIBRARY_RELEASE is GCC's major version, or 0 for Clang.

#include <ctime>
#include <iterator>
#include <memory>
#include <utility>
#if __cplusplus >= 201103L
#include <array>
#include <atomic>
#endif

#if LIBRARY_RELEASE == 0 || LIBRARY_RELEASE >= 13
#include <cstdio>
#include <cstdlib>
#include <stdint.h>
#include <string>
#if __cplusplus >= 201103L
#include <cstdint>
#endif
#endif

#if LIBRARY_RELEASE == 0 || LIBRARY_RELEASE >= 14
#include <algorithm>
#endif

#if LIBRARY_RELEASE == 0
#include <cctype>
#include <deque>
#include <functional>
#include <limits>
#include <vector>
#if __cplusplus >= 201103L
#include <tuple>
#include <unordered_map>
#endif
#endif
