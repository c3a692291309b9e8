/* What the game needs of the platform that it runs on. */
#pragma once

#include "client/audio/audio.h"
#include "client/connect/network.h"
#include "client/draw/art.h"
#include "client/input/input_host.h"
#include "client/language/catalogue.h"
#include "client/screens/page_host.h"

/* All but the network may be left zeroed. What it points to must outlive the app. */
typedef struct {
    InputHost input;
    ArtHost art;
    LanguageHost language;
    Speaker speaker;
    Network *network; /* the host waits on it, and calls app_update when a packet comes */
    PageHost page;
} Host;
