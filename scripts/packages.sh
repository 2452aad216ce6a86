# shellcheck shell=bash
# Sourced by the other scripts: installs the system packages that are missing, and says which.

run_packages=(gcc libc6-dev ocl-icd-libopencl1 ffmpeg libgl1 libegl1 libgl1-mesa-dri
  libx11-xcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0)
# PoCL runs OpenCL on the CPU, for a machine that has no driver.
compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null || run_packages+=(pocl-opencl-icd)
# The guards and the debugger parse kernels with any version of Clang.
compgen -G '/usr/bin/clang-[0-9]*' >/dev/null || command -v clang >/dev/null || run_packages+=(clang)

ensure_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. Make sure that you have your system's form of: $*" >&2
    return
  fi
  local name missing=() as_root=()
  for name in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | sort -u) == installed ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
