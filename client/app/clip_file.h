/* `caveman --replay FILE --gif OUT`, which needs no window. */
#pragma once

#include "client/app/launch.h"
#include "client/draw/art.h"

/* After a failure or a signal to stop, whatever was at that path is as it was. */
bool clip_file_write(const Launch *launch, Art *art, Error *error);
