# shellcheck shell=bash
# Sourced by the other scripts: finds the checkout, installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# need PACKAGE[:COMMAND]...: installs the Debian packages that are missing. One with a COMMAND is
# left alone if that command is on PATH, wherever it came from.
need() {
  local wanted missing=()
  for wanted in "$@"; do
    if [[ $wanted == *:* ]] && command -v "${wanted#*:}" >/dev/null; then continue; fi
    if [[ $(dpkg-query -W -f '${Status}' "${wanted%:*}" 2>/dev/null) == *' installed' ]]; then
      continue
    fi
    missing+=("${wanted%:*}")
  done
  if ((${#missing[@]} == 0)); then return; fi
  if ! command -v apt-get >/dev/null; then
    echo "No apt here. If the next step fails, install the equivalents of: ${missing[*]}" >&2
    return
  fi
  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "No sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "Installing with apt: ${missing[*]}" >&2
  # Scripts that run side by side take turns, since apt refuses to run twice at once.
  flock "$root/scripts" "${as_root[@]}" apt-get update -qq >&2 </dev/null
  flock "$root/scripts" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# need_build_tools PRESET
need_build_tools() {
  need g++:g++ cmake:cmake ninja-build:ninja libbenchmark-dev libgtest-dev libgmock-dev \
    libboost-program-options-dev libboost-math-dev libfmt-dev nlohmann-json3-dev \
    libyaml-cpp-dev libtomlplusplus-dev libpugixml-dev zlib1g-dev libgumbo-dev libcpp-httplib-dev \
    pkg-config:pkg-config
  # The other presets have sanitizers, with which clang builds twice as quickly as g++.
  if [[ $1 != release ]]; then need clang:clang++ libclang-rt-dev; fi
}

# build PRESET FOLDER [TARGET...]: all output goes to stderr, so that stdout is the command's alone.
build() {
  local preset=$1 folder=$root/$2 targets=("${@:3}") strict=OFF
  need_build_tools "$preset"
  if [[ -n ${CI:-} ]]; then strict=ON; fi
  if [[ ! -f $folder/build.ninja && ! -f $folder/Makefile ]]; then
    (cd "$root" && cmake --preset "$preset" -DSHARKLAB_WERROR=$strict --log-level=WARNING >&2)
  fi
  cmake --build "$folder" --target "${targets[@]:-all}" --parallel "$(nproc)" >&2
}
