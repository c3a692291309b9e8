#include "shared/platform/system.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <unistd.h>

#include "shared/platform/native/calls.h"

/* A signal handler can reach nothing but a global. */
static atomic_bool stop_requested;

void platform_random(void *bytes, size_t size) {
    const size_t most_at_once = 256;
    for (size_t done = 0; done < size; done += most_at_once) {
        size_t left = size - done;
        if (getentropy((char *)bytes + done, left < most_at_once ? left : most_at_once) != 0) {
            perror("caveman: the system has no random numbers");
            exit(EXIT_FAILURE);
        }
    }
}

void platform_host_name(char *name, size_t size) {
    char full[256] = "";
    gethostname(full, sizeof full - 1);
    full[strcspn(full, ".")] = '\0';
    snprintf(name, size, "%s", full[0] ? full : "Cave");
}

bool platform_output_is_terminal(void) {
    return isatty(STDOUT_FILENO);
}

bool platform_errors_are_unseen(void) {
    return false;
}

static void note_stop(int signal_number) {
    (void)signal_number;
    atomic_store(&stop_requested, true);
}

void platform_catch_stop_signals(void) {
    /* gcc 12's ThreadSanitizer loses a signal that comes as a thread begins its first wait. */
    poll(NULL, 0, 0);
    struct sigaction action = {.sa_handler = note_stop};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* under nohup it stays ignored */
        sigaction(SIGHUP, &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool platform_stop_requested(void) {
    return atomic_load(&stop_requested);
}

void platform_raise_file_limit(void) {
    const rlim_t wanted = 10240; /* the most that macOS grants */
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int platform_mute_errors(void) {
    int real = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (real >= 0) {
        dup2(nowhere, STDERR_FILENO);
    }
    close(nowhere);
    return real;
}

void platform_unmute_errors(int muted) {
    if (muted >= 0) {
        dup2(muted, STDERR_FILENO);
        close(muted);
    }
}

const char *const platform_certificate_files[] = {"/etc/ssl/certs/ca-certificates.crt",
                                                  "/etc/pki/tls/certs/ca-bundle.crt",
                                                  "/etc/ssl/ca-bundle.pem", NULL};

void platform_certificates(void (*take)(void *context, const unsigned char *bytes, size_t size),
                           void *context) {
    (void)take, (void)context;
}

void thread_ignore_signals(void) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
}
