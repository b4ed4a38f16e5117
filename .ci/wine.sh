# Sets up a Wine of its own in $scratch, with the zip unpacked at $unpacked. `.ci/release` sources it.

need wine wine wine64
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
unpacked="$WINEPREFIX/drive_c/Мои игры/hitcells"

# Wine's Python takes pipes for its streams, and no files.
windows() { : | wine "$@" 2>&1 | cat; }

if [ ! -d "$WINEPREFIX" ]; then
  wine wineboot --init >/dev/null 2>&1
  wine winecfg -v win10
  # Windows 10 has this library, which all Rust code needs, and Wine 8 lacks it.
  printf '%s\n' 'int SystemFunction036(void *, unsigned);' \
    '__declspec(dllexport) int ProcessPrng(void *into, unsigned size) { return SystemFunction036(into, size); }' \
    >"$scratch/prng.c"
  uv run --group windows python -m ziglang cc -target x86_64-windows-gnu -shared "$scratch/prng.c" -ladvapi32 \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
  python3 -m zipfile --extract "${ZIP:-$(ls -t dist/*-windows.zip | head -1)}" "$(dirname "$unpacked")"
fi
