# shellcheck shell=bash
# Installs the build under a path with a space, and leaves only that in reach.
meson install -C "$BUILD" --no-rebuild --quiet --destdir "$PWD/staged tree"
prefix=$(dirname "$(find "$PWD/staged tree" -name bin)")
libraries=$(dirname "$(find "$prefix" -name libattrgen.a)")
export PATH=$prefix/bin:${PATH#"$BUILD:"} PKG_CONFIG_PATH=$libraries/pkgconfig
export LD_LIBRARY_PATH=$libraries CMAKE_PREFIX_PATH=$prefix
