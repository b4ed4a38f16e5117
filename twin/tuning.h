/* Goes before the C that mypyc writes. */

/* The module's body runs once, and is one function so long that optimising it would take longer than all the rest. */
#ifdef __clang__
__attribute__((optnone, noinline))
#else
__attribute__((optimize("O0")))
#endif
char CPyDef___top_level__(void);
