/* What an App is made of. Hosts do not look in here. */
#pragma once

#include "client/app/debug_view.h"
#include "client/app/demo_match.h"
#include "client/app/launch.h"
#include "client/app/translation.h"
#include "client/screens/screen.h"

struct App {
    Launch launch;
    Speaker speaker;
    Translation translation;
    ExitCode exit_code;
    int64_t drawn_at;
    int64_t mouse_sleeps_at;
    int64_t place_saves_at; /* 0 unless the window has been moved since it was last saved */
    CommandReader reader;
    DebugView debug;
    DemoMatch demo;

    ScreenContext context; /* has the time and the audio, and points at the rest */
    Display display;
    Notifier notifier;
    NearbyGames nearby;
    InputState input;
    Preferences preferences;
    Stack stack;
    CurrentGame current;
    JourneyState journey;
    ScreenRequests requests;
};
