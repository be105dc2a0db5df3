# Sourced by `run`. Installs whatever is missing under $tools, and puts it on the PATH.
# It needs Debian or Ubuntu on x86-64, and micromamba or rustup.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/knight-distance
rust=$tools/rust-1.85
debs=$tools/debs
mkdir -p "$tools"

if [ ! -e "$rust/.complete" ]; then
    rm -rf "$rust"
    if command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$rust" --channel conda-forge rust=1.85.0 rust-src=1.85.0 \
            rust-std-wasm32-unknown-unknown=1.85.0 rust-std-aarch64-unknown-linux-gnu=1.85.0
    else
        rustup toolchain install 1.85.0 --profile minimal --component rust-src,clippy \
            --target wasm32-unknown-unknown,aarch64-unknown-linux-gnu
        ln -s "$(rustc +1.85.0 --print sysroot)" "$rust"
    fi
    touch "$rust/.complete"
fi

# Unpacked and not installed, since installing QEMU can remove other packages.
if [ ! -e "$debs/.complete" ]; then
    packages=(qemu-system-arm qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
    command -v node >/dev/null || packages+=(nodejs)
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    mkdir -p "$debs/archives/partial"
    $as_root apt-get update -qq
    $as_root apt-get install -qq --download-only --no-install-recommends \
        -o Dir::Cache::archives="$debs/archives" "${packages[@]}"
    find "$debs/archives" -maxdepth 1 -name '*.deb' -exec dpkg -x {} "$debs" \;
    $as_root rm -rf "$debs/archives"
    touch "$debs/.complete"
fi

export PATH=$rust/bin:$PATH:$debs/usr/bin
export LD_LIBRARY_PATH=$debs/usr/lib/x86_64-linux-gnu:$debs/lib/x86_64-linux-gnu${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
