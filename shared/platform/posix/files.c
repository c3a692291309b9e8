#include "shared/platform/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/system_error.h"
#include "shared/platform/native/files.h"

static bool user_path(char path[PATH_SIZE], const char *variable, const char *under_home,
                      const char *name, Error *error) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    char folder[PATH_SIZE];
    if (chosen && chosen[0] == '/') { /* the XDG rules say to ignore a relative path */
        return files_join(folder, chosen, "caveman", error) &&
               files_join(path, folder, name, error);
    }
    if (!home || !home[0]) {
        return error_set(error, "there is nowhere to keep files: set HOME or %s", variable);
    }
    return files_join(folder, home, under_home, error) && files_join(path, folder, name, error);
}

bool files_config_path(char path[PATH_SIZE], const char *name, Error *error) {
    return user_path(path, "XDG_CONFIG_HOME", ".config/caveman", name, error);
}

bool files_data_path(char path[PATH_SIZE], const char *name, Error *error) {
    return user_path(path, "XDG_DATA_HOME", ".local/share/caveman", name, error);
}

bool files_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool files_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool files_modified(const char *path, int64_t *seconds) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    *seconds = status.st_mtime;
    return true;
}

bool files_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool files_remove(const char *path) {
    return unlink(path) == 0;
}

bool files_make_folder(const char *path) {
    struct stat status;
    if (mkdir(path, 0777) == 0) {
        return true;
    }
    int cause = errno;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        return true;
    }
    errno = cause == EEXIST ? ENOTDIR : cause;
    return false;
}

bool files_is_separator(char letter) {
    return letter == '/';
}

size_t files_root_length(const char *path) {
    return path[0] == '/';
}

void files_list_all(const char *folder, FileList *list) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        files_list_add(list, entry->d_name);
    }
    closedir(entries);
}

static bool measure(int file, const char *path, size_t limit, size_t *size, Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return system_error_set(error, errno, "cannot read %s", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode)
                   ? error_set(error, "cannot read %s: it is a folder", path)
                   : error_set(error, "cannot read %s: it is not a plain file", path);
    }
    return files_accept_size(path, (uint64_t)status.st_size, limit, size, error);
}

File files_open(const char *path, size_t limit, size_t *size, Error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* or a pipe would wait here */
    if (file < 0) {
        system_error_format(error, errno, "cannot read %s", path);
    } else if (!measure(file, path, limit, size, error)) {
        close(file);
        file = -1;
    }
    return file;
}

size_t files_read_at(File file, size_t offset, void *bytes, size_t size) {
    size_t done = 0;
    errno = 0;
    while (done < size) {
        ssize_t count = pread(file, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count == 0 || (count < 0 && errno != EINTR)) {
            break;
        }
        errno = 0;
        done += count > 0 ? (size_t)count : 0;
    }
    return done;
}

bool files_write_all(File file, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

size_t files_write_some(File file, const void *bytes, size_t size) {
    while (true) {
        ssize_t count = write(file, bytes, size);
        if (count >= 0 || (errno != EAGAIN && errno != EINTR)) {
            return count > 0 ? (size_t)count : 0;
        }
        poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
    }
}

static bool replace(const char *path, const void *bytes, size_t size, Error *error) {
    char draft[PATH_SIZE + 16];
    if (snprintf(draft, sizeof draft, "%s.new-XXXXXX", path) >= (int)sizeof draft) {
        return error_set(error, "the path is too long: %s", path);
    }
    int file = mkstemp(draft);
    if (file < 0) {
        return system_error_set(error, errno, "cannot save %s", path);
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    /* Without the fsync, a power cut could leave the new name on a file with nothing in it. */
    bool saved = files_write_all(file, bytes, size) && fsync(file) == 0 && rename(draft, path) == 0;
    if (!saved) {
        system_error_format(error, errno, "cannot save %s", path);
        unlink(draft);
    }
    close(file);
    return saved;
}

bool files_save(const char *path, const void *bytes, size_t size, Error *error) {
    char *target = realpath(path, NULL);
    bool saved = files_make_folders_above(path, error) &&
                 replace(target ? target : path, bytes, size, error);
    free(target);
    return saved;
}

File files_open_locked(const char *path, Error *error) {
    if (!files_make_folders_above(path, error)) {
        return -1;
    }
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0600);
    if (file < 0) {
        system_error_format(error, errno, "cannot open %s", path);
        return -1;
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        return files_refuse_lock(file, path, error);
    }
    return file;
}

File files_create_locked(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0) {
        flock(file, LOCK_EX | LOCK_NB);
    }
    return file;
}

bool files_is_locked(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return locked;
}

File files_open_to_append(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666);
}

bool files_close(File file) {
    return close(file) == 0;
}
