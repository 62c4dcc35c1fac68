#include <cstdio>

int main(int, char** arguments) {
    long long height, width, squares;
    if (fscanf(fopen(arguments[1], "r"), "%lld %lld", &height, &width) != 2) return 3;
    printf("%lld %lld\n", height, width);
    fflush(stdout);
    return scanf("%lld", &squares) != 1 || squares > width;
}
