/* Runs `main` in a thread with a large stack. Linked with --wrap=main, as C or as C++. */

#include <pthread.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_main(int, char **, char **);

static int count;
static char **arguments, **environment;

static void *run_main(void *unused) {
    (void)unused;
    exit(__real_main(count, arguments, environment));
}

int __wrap_main(int argc, char **argv, char **envp) {
    pthread_attr_t attributes;
    pthread_t thread;
    count = argc;
    arguments = argv;
    environment = envp;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 512 << 20);
    if (pthread_create(&thread, &attributes, run_main, NULL) != 0) {
        return __real_main(argc, argv, envp);
    }
    return pthread_join(thread, NULL);
}

#ifdef __cplusplus
}
#endif
