#include "client/modes/view.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/format.h"
#include "shared/base/language.h"

const ModeView *mode_view(const Mode *mode) {
    for (int i = 0; MODE_VIEWS[i]; i++) {
        if (MODE_VIEWS[i]->mode == mode) {
            return MODE_VIEWS[i];
        }
    }
    abort(); /* a mode that is missing from views.c, which the tests catch */
}

const Painter *mode_painter(const Mode *mode) {
    return mode_view(mode)->painter;
}

const ModeGuide *mode_guide(const Mode *mode) {
    return mode_view(mode)->guide;
}

int mode_wave(const Mode *mode, const void *world) {
    return mode_view(mode)->wave ? mode_view(mode)->wave(world) : 0;
}

Music mode_music(const Mode *mode, const Level *level) {
    const ModeView *view = mode_view(mode);
    return view->level_music ? view->level_music(level) : view->music;
}

static const char *button_name(int view, int button) {
    return tr(MODE_VIEWS[view]->guide->buttons->names[button]);
}

ButtonTitle mode_guide_button_title(int button) {
    ButtonTitle title = {""};
    for (int i = 0; MODE_VIEWS[i]; i++) {
        int first = 0;
        while (strcmp(button_name(first, button), button_name(i, button)) != 0) {
            first++;
        }
        size_t used = strlen(title.text);
        if (first == i) {
            text_format(title.text + used, sizeof title.text - used, "%s%s", used ? " / " : "",
                        button_name(i, button));
        }
    }
    return title;
}
