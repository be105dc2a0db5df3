# Sourced by `run`. Installs whatever is missing under $tools, and puts it on the PATH.
#
# It needs x86-64, a system with apt (Debian or Ubuntu), root or sudo to run apt, and micromamba or
# rustup. Node, if it is missing, is the only thing that gets installed outside $tools.

lacks() {
    echo "tests/targets/tools.sh needs $1" >&2
    exit 1
}
has() { command -v "$1" >/dev/null; }

apt_get() {
    has apt-get || lacks "apt, as on Debian or Ubuntu"
    if [ "$(id -u)" = 0 ]; then
        apt-get -qq "$@"
    else
        has sudo || lacks "root or sudo, to run apt"
        sudo apt-get -qq "$@"
    fi
}

[ "$(uname -m)" = x86_64 ] || lacks "an x86-64 machine"

tools=${XDG_CACHE_HOME:-$HOME/.cache}/knight-distance
rust=$tools/rust-1.85
debs=$tools/debs
mkdir -p "$tools"

if [ ! -e "$rust/.complete" ]; then
    rm -rf "$rust"
    if has micromamba; then
        micromamba create --yes --quiet --prefix "$rust" --channel conda-forge rust=1.85.0 rust-src=1.85.0 \
            rust-std-wasm32-unknown-unknown=1.85.0 rust-std-aarch64-unknown-linux-gnu=1.85.0
    else
        has rustup || lacks "micromamba or rustup"
        rustup toolchain install 1.85.0 --profile minimal --component rust-src,clippy \
            --target wasm32-unknown-unknown,aarch64-unknown-linux-gnu
        ln -s "$(rustc +1.85.0 --print sysroot)" "$rust"
    fi
    touch "$rust/.complete"
fi

# Unpacked and not installed, since installing QEMU can remove other packages. apt downloads only
# what the system lacks, but the sysroot has to be whole, so its packages are named and forced.
packages=(qemu-system-arm qemu-user bochs bochs-term gcc-aarch64-linux-gnu {libc6,libc6-dev,libgcc-s1}-arm64-cross)
if [ "$(cat "$debs/.complete" 2>/dev/null)" != "${packages[*]}" ]; then
    mkdir -p "$debs/archives/partial"
    apt_get update
    apt_get install --download-only --reinstall --no-install-recommends -o Dir::Cache::archives="$debs/archives" "${packages[@]}"
    find "$debs/archives" -maxdepth 1 -name '*.deb' -exec dpkg -x {} "$debs" \;
    apt_get clean -o Dir::Cache::archives="$debs/archives"
    echo "${packages[*]}" >"$debs/.complete"
fi

# Debian's Node loads its own modules from /usr/share, so it starts only when really installed.
if ! node --version >/dev/null 2>&1; then
    apt_get update
    apt_get install --no-remove --no-install-recommends nodejs
fi

export PATH=$rust/bin:$PATH:$debs/usr/bin
export LD_LIBRARY_PATH=$debs/usr/lib/x86_64-linux-gnu:$debs/lib/x86_64-linux-gnu${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
