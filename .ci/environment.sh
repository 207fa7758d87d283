# shellcheck shell=bash
# What .ci/run and .ci/windows share. They source it from the root of the checkout.
# shellcheck source=packaging/debian-packages.sh
source packaging/debian-packages.sh

# Outside the checkout and free of its path, so that a fresh clone finds them warm.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/worksheet-studio
export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
export WORKSHEET_WERROR=ON
if [ -d ../shared/data ]; then
    WORKSHEET_TEST_DATA=$(cd ../shared/data && pwd)
    export WORKSHEET_TEST_DATA
fi
