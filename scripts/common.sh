# shellcheck shell=bash
# What the project's scripts share. Nothing here changes the current folder or writes to stdout.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck disable=SC2034 # for the scripts that source this
cores=$(getconf _NPROCESSORS_ONLN)

# need GROUP...: see packages.txt.
need() {
    "$root/scripts/install-packages" "$@"
}

# Whether build-PRESET is ready to build, and was not copied or moved here from another folder.
is_configured() {
    [ -f "$root/build-$1/build.ninja" ] &&
        grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build-$1/CMakeCache.txt"
}

# configure PRESET [CMAKE OPTION...]
configure() {
    is_configured "$1" || rm -f "$root/build-$1/CMakeCache.txt"
    (cd "$root" && cmake --log-level=NOTICE --preset "$@" >/dev/null)
}

# Passes on ninja's warnings and errors, and shortens its progress to one line.
show_progress() {
    local line end=''
    while IFS= read -r line; do
        case $line in
        *'Re-checking globbed'* | '-- '* | 'ninja: no work to do.') ;;
        \[*/*\]\ *)
            if [ -t 1 ]; then
                printf '\rBuilding %s' "${line%% *}"
                end=$'\n'
            fi
            ;;
        *)
            printf '%s%s\n' "$end" "$line"
            end=''
            ;;
        esac
    done
    printf %s "$end"
}

# build PRESET [TARGET...]. The caller must have set pipefail.
build() {
    (cd "$root/build-$1" && NINJA_STATUS='[%f/%t] ' ninja "${@:2}" 2>&1) | show_progress >&2
}
