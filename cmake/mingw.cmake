# The toolchain for Windows: mingw-w64, and what scripts/build-windows-libraries makes.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

get_filename_component(CAVEMAN_LIBRARIES ${CMAKE_CURRENT_LIST_DIR}/../build-windows-libraries ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${CAVEMAN_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${CAVEMAN_LIBRARIES}/lib/pkgconfig)
set(ENV{PKG_CONFIG_PATH} "")
