/* Goes between mypyc's runtime and the C that it writes, and gives the names of their commonest calls to short cuts.
 * Each short cut takes the usual case, and leaves any other to the call whose name it has. */

/* The module's body runs once, and is one function so long that optimising it would take longer than all the rest. */
#ifdef __clang__
__attribute__((optnone, noinline))
#else
__attribute__((optimize("O0"), noinline))
#endif
static char CPyDef___top_level__(void);

/* These are only on the ways out after an error, which the compiler then keeps apart from the ways that are taken. */
__attribute__((cold, noinline)) __typeof__(CPy_TypeError) CPy_TypeError;
__attribute__((cold, noinline)) __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback;
__attribute__((cold, noinline)) __typeof__(CPy_AttributeError) CPy_AttributeError;
__attribute__((cold, noinline)) __typeof__(CPyTagged_IncRef) CPyTagged_IncRef;
__attribute__((cold, noinline)) __typeof__(CPyTagged_DecRef) CPyTagged_DecRef;
__attribute__((cold, noinline)) static __typeof__(CPy_DecRef) CPy_DecRef;

/* An error of types is the twin's own, and keeps its line. Plain Python meets any other too, with a whole traceback. */
#define CPy_AddTraceback(...)

/* The short cuts read CPython's objects as these versions lay them out, and count on its lock. */
#if PY_VERSION_HEX < 0x030f0000 && !defined(Py_GIL_DISABLED) && !defined(Py_DEBUG)
#include "pools.h"
#include "scalars.h"
#include "tables.h"
#include "sequences.h"
#include "calls.h"
#include "sets.h"
#include "orders.h"
#include "names.h"
#else
typedef char Pool;
#define new_instance(pool, type) type->tp_alloc(type, 0)
#define keep_instance(pool, self, clear, is_tracked) 0
#endif
