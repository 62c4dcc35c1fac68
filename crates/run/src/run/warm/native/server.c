/* The warm runner for compiled programs on Linux. It is linked into them, as C or as C++.
 *
 * In a usual run it does nothing. Given BANRYE_ORDERS and BANRYE_REPLIES, it forks for each order
 * before any constructor of the program has run, so a case starts as a new process does. Of the C
 * library it calls only `syscall`, since a solution may well have a `read` or a `wait` of its own. */

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* These are not on the stack, where a variable without a value would find them. */
static char order[513], reply[64];
static struct rusage usage;
static int status;
static unsigned long all_cores[16], one_core[16];
static unsigned core;
static int knows_its_cores;

/* The constructor and the destructor of `std::ios_base::Init`, if the program has GCC's iostreams. */
extern void banrye_open_streams(void*) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
extern void banrye_flush_streams(void*) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));

/* The first such object sets up the locale and the streams, which is the same work in every case. */
static void set_up_streams(void) {
    if (banrye_open_streams && banrye_flush_streams) {
        banrye_open_streams(order);
        banrye_flush_streams(order);
    }
}

/* The kernel would start the child on another core, whose caches are cold, while this one idles. */
static void stay_on_this_core(void) {
    const unsigned bits = 8 * sizeof *one_core;
    if (!knows_its_cores || syscall(SYS_getcpu, &core, 0, 0) < 0) return;
    one_core[core / bits] = 1UL << core % bits;
    syscall(SYS_sched_setaffinity, 0, sizeof one_core, one_core);
    one_core[core / bits] = 0;
}

static void allow_every_core(void) {
    if (knows_its_cores) syscall(SYS_sched_setaffinity, 0, sizeof all_cores, all_cores);
}

static long open_named(char** environment, const char* name, int mode) {
    for (; *environment; environment++) {
        int length = 0;
        while (name[length] && (*environment)[length] == name[length]) length++;
        if (!name[length]) return syscall(SYS_openat, AT_FDCWD, *environment + length, mode);
    }
    return -1;
}

static char* before_text(char* end, const char* text, int length) {
    while (length) *--end = text[--length];
    return end;
}

static char* before_number(char* end, long number) {
    do *--end = (char)('0' + number % 10);
    while (number /= 10);
    return before_text(end, " ", 1);
}

static void report(long replies) {
    char* end = reply + sizeof reply;
    char* start = before_number(before_text(end, "\n", 1), usage.ru_maxrss * 1024);
    if (WIFEXITED(status)) {
        start = before_text(before_number(start, WEXITSTATUS(status)), "exit", 4);
    } else {
        start = before_text(before_number(start, WTERMSIG(status)), "signal", 6);
    }
    syscall(SYS_write, replies, start, end - start);
}

/* The server was started with as many arguments as each order has. */
static void take_arguments(int count, char** arguments) {
    char* next = order;
    int place;
    for (place = 1; place < count; place++) {
        arguments[place] = next;
        while (*next != '\t') next++;
        *next++ = '\0';
    }
}

static void serve(int count, char** arguments, char** environment) {
    long orders, replies, child;
    /* Only glibc hands the arguments to such a function. */
#ifndef __GLIBC__
    return;
#endif
    orders = open_named(environment, "BANRYE_ORDERS=", O_RDONLY);
    if (orders < 0) return;
    replies = open_named(environment, "BANRYE_REPLIES=", O_WRONLY);
    set_up_streams();
    /* This fails where the machine has more cores than the mask has bits. */
    knows_its_cores = syscall(SYS_sched_getaffinity, 0, sizeof all_cores, all_cores) > 0;
    if (syscall(SYS_write, replies, "ready\n", 6) < 0) syscall(SYS_exit_group, 1);
    while (syscall(SYS_read, orders, order, sizeof order - 1) > 0) {
        stay_on_this_core();
        child = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
        if (!child) {
            allow_every_core();
            syscall(SYS_close, orders);
            syscall(SYS_close, replies);
            take_arguments(count, arguments);
            return;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) < 0) break;
        allow_every_core();
        report(replies);
    }
    syscall(SYS_exit_group, 1);
}

__attribute__((section(".preinit_array"), used)) static void (*start)(int, char**, char**) = serve;
