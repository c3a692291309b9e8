/* Ends what a child leaves running outside its process group, where child_stop cannot reach. */
#pragma once

typedef struct Orphans Orphans;

/* From now on they become this program's children. Those that it has already are left alone. */
Orphans *orphans_adopt(void);

/* Call it once every Child has been stopped. It frees `orphans`, and takes NULL. */
void orphans_end(Orphans *orphans);
