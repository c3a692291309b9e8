#include "client/screens/page_host.h"

#include <stdlib.h>
#include <string.h>

#include "shared/platform/files.h"

void page_hand_over(const PageHost *page, const char *path, Notifier *notifier) {
    size_t size = 0;
    Error problem;
    char *bytes = files_read(path, SIZE_MAX - 1, &size, &problem);
    if (bytes) {
        page->save_file(page->context, strrchr(path, '/') + 1, bytes, size);
    } else {
        notify_warning(notifier, &problem);
    }
    free(bytes);
}
