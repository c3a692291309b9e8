/* Where a frame's time goes, as the F3 view shows it. */
#pragma once

typedef enum {
    PART_INPUT,
    PART_UPDATE,
    PART_DRAW,
    PART_SHOW,
    PART_COUNT
} FramePart;
