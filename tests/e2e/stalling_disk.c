/* Preloaded into a server by test_disks.py. While a file called `stall` is in its folder, every
 * write to a disk hangs, and makes a file called `stalled` to say so. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): its own are reserved */
ssize_t write(int file, const void *bytes, size_t size) {
    struct stat kind;
    while (fstat(file, &kind) == 0 && S_ISREG(kind.st_mode) && access("stall", F_OK) == 0) {
        close(creat("stalled", S_IRUSR | S_IWUSR));
        usleep(20000);
    }
    ssize_t (*real)(int, const void *, size_t) = dlsym(RTLD_NEXT, "write");
    return real(file, bytes, size);
}
