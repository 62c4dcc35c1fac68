#include <cstdio>
#include <cstdlib>

int main(int, char** arguments) {
    srand(strtoull(arguments[1], nullptr, 10));
    int height = rand() % 1000 + 1, width = rand() % 1000 + 1;
    printf("%d %d\n", height, width);
}
