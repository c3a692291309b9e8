/* How C and the page's script call each other. An import names a module in client/web/page, and
 * a function of it. */
#pragma once

#define FROM_SCRIPT(module, name) __attribute__((import_module(module), import_name(name)))
#define FOR_SCRIPT(name) __attribute__((export_name(name)))
