# Sourced by the other scripts: functions that install missing packages and build.

source_directory=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build_directory=${ORBITONE_BUILD_DIR:-$source_directory/build}

# Prints the packages that scripts/packages.txt lists under the given groups.
list_packages() {
    awk -v groups=" $* " 'index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
        "$source_directory/scripts/packages.txt"
}

install_missing_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian; install the equivalents of scripts/packages.txt yourself." >&2
        return
    fi
    local package missing=() sudo_prefix=()
    for package in $(list_packages "$@"); do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo_prefix=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${sudo_prefix[@]}" apt-get update -qq >&2
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Exits with one message unless the compiler is GCC 16 and CMake is 4.4, or later.
require_toolchain() {
    local gcc_version cmake_version
    gcc_version=$("${CXX:-c++}" -dumpfullversion 2>/dev/null) || gcc_version=none
    cmake_version=$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }') || cmake_version=none
    is_version_at_least "$gcc_version" 16 && is_version_at_least "$cmake_version" 4.4 && return
    cat >&2 <<MESSAGE
Orbitone needs GCC 16 and CMake 4.4, or later. Found GCC: $gcc_version (${CXX:-c++}); CMake: $cmake_version.
Get them from conda-forge with micromamba (or conda), then run this script again:

    micromamba create -y -n orbitone -c conda-forge gcc=16 gxx=16 cmake=4.4
    micromamba run -n orbitone $0
MESSAGE
    exit 1
}

# Succeeds if version $1 is at least $2.
is_version_at_least() { [[ $1 == [0-9]* ]] && printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet; }

# Arguments are CMake options. The sysroot lets conda-forge's compiler see Debian's libraries.
configure_build() {
    cmake -DCMAKE_SYSROOT=/ -S "$source_directory" -B "$build_directory" -G Ninja --log-level=WARNING "$@" >&2
}

# Builds the program alone, without reconfiguring an existing build directory.
build_program() {
    require_toolchain
    install_missing_packages build
    [[ -f $build_directory/build.ninja ]] || configure_build -DORBITONE_TESTS=OFF
    cmake --build "$build_directory" --target orbitone >&2
}
