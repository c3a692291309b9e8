/* Which build this is. */
#pragma once

/* The release, which is CAVEMAN_VERSION, and a digest of the sources, as in "1.1.0+3fa9c2d1".
 * Builds between two releases may differ in their rules, so this is what files and messages name.
 */
extern const char build_version[];
