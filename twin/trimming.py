"""What is changed in the text of mypyc's C, for want of a name that a header could give to something else."""

import re

from twin.gather import TwinError

_CODE, _HEADER = "__native.c", "__native_internal.h"

_DEALLOC = re.compile(
    r"^static void\n(?P<kind>\w+)_dealloc\((?P<struct>\w+) \*self\)\n\{\n"
    r"(?=(?P<untrack>    PyObject_GC_UnTrack\(self\);\n)?    CPy_TRASHCAN_BEGIN.*\n    (?P<clear>\w+_clear)\()",
    re.MULTILINE,
)
_ALLOC = re.compile(r"\((?P<struct>\w+) \*\)type->tp_alloc\(type, 0\)")
_FUNCTION = re.compile(r'^    \{"(?P<name>\w*[^_\W])",\s+\(PyCFunction\)CPyPy_\w+,\s+METH_.*\n', re.MULTILINE)
_LITERAL = re.compile(r"= CPyStatics\[\d+\]; /\* '(\w+)' \*/")


def trimmed(files: dict[str, str]) -> dict[str, str]:
    last = f'#include "{_HEADER}"\n'
    code = _without_idle_wrappers(_with_pools(files[_CODE])).replace(last, f'{last}#include "tuning.h"\n', 1)
    # The compiler drops a static function that nothing calls, and is free in how it calls the others.
    header = re.sub(r"^extern (?=[\w *]+\bCPy(Def|Py)_\w+\()", "static ", files[_HEADER], flags=re.MULTILINE)
    return files | {_CODE: code, _HEADER: header}


def _with_pools(code: str) -> str:
    """Each class has one: see pools.h."""
    pooled = set()

    def dealloc(found: re.Match[str]) -> str:
        pooled.add(struct := found["struct"])
        keep = f"keep_instance(&{struct}_pool, (PyObject *)self, {found['clear']}, {int(bool(found['untrack']))})"
        return f"static Pool {struct}_pool;\n{found[0]}    if ({keep}) return;\n"

    def alloc(found: re.Match[str]) -> str:
        struct = found["struct"]
        return f"({struct} *)new_instance(&{struct}_pool, type)" if struct in pooled else found[0]

    code = _ALLOC.sub(alloc, _DEALLOC.sub(dealloc, code))
    if not pooled or code.count("new_instance(&") != len(pooled):
        raise TwinError("This mypyc makes or frees its instances in a way that twin/trimming.py does not know.")
    return code


def _without_idle_wrappers(code: str) -> str:
    """Each function has a wrapper for Python to call. One of the twin's own making needs it only if it is named."""
    named = set(_LITERAL.findall(code))
    return _FUNCTION.sub(lambda found: "" if "__" in found["name"] and found["name"] not in named else found[0], code)
