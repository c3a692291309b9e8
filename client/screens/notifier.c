#include "client/screens/notifier.h"

#include <stdarg.h>

#include "shared/base/format.h"
#include "shared/base/options.h"

void notify(Notifier *notifier, const char *format, ...) {
    Error news;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(news.shown, sizeof news.shown, format, arguments);
    va_end(arguments);
    if (toasts_add(&notifier->toasts, &news, false)) {
        audio_play_menu(notifier->audio, MENU_SOUND_NOTICE);
    }
}

void notify_log(const Error *problem) {
    program_warn(&(Program){.name = "caveman"}, problem);
}

void notify_warning(Notifier *notifier, const Error *warning) {
    if (toasts_add(&notifier->toasts, warning, true)) {
        notify_log(warning);
    }
}
