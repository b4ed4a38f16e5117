# What the scripts of this folder share. They source it from the root of the checkout.

unset PYTHONDONTWRITEBYTECODE  # The tests start many processes, and each would compile everything anew.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/hitcells-ci"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

sudo=$([ "$(id -u)" = 0 ] || echo sudo)

step() { printf '\n== %s\n' "$1"; }

# `need PROGRAM PACKAGE...` installs these Debian packages, unless the program is there.
need() {
  command -v "$1" >/dev/null && return
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${@:2}" >/dev/null
}

# It is unpacked and not installed, since its package would start a web server on every network.
need_nginx() {
  need openssl openssl
  export PATH="$PATH:$tools/nginx/usr/sbin"
  command -v nginx >/dev/null && return
  $sudo apt-get update -qq
  mkdir -p "$tools"
  (cd "$scratch" && apt-get download -qq nginx && dpkg -x nginx_*.deb "$tools/nginx")
}

if ! uv --version >/dev/null 2>&1; then
  python3 -m venv "$tools"
  "$tools/bin/pip" install --quiet uv
  export PATH="$tools/bin:$PATH"
fi
