/* Calls of what is known only as an object, such as a function in a table. */

static PyObject *call(PyObject *callee, PyObject *const *arguments, size_t count, PyObject *keywords) {
    if (PyCFunction_CheckExact(callee)) {
        PyMethodDef *method = ((PyCFunctionObject *)callee)->m_ml;
        PyObject *self = ((PyCFunctionObject *)callee)->m_self;
        if (method->ml_flags == (METH_FASTCALL | METH_KEYWORDS))
            return ((_PyCFunctionFastWithKeywords)method->ml_meth)(self, arguments, PyVectorcall_NARGS(count), keywords);
        if (method->ml_flags == METH_NOARGS && !count && !keywords) return method->ml_meth(self, NULL);
    }
    return PyObject_Vectorcall(callee, arguments, count, keywords);
}
#define PyObject_Vectorcall call

/* The twin's own functions, when they are called so, are mostly given every argument, by position. */
#define parse(how, arguments, count, keywords, parser, ...) ({                              \
    PyObject **into[] = {__VA_ARGS__};                                                      \
    int is_whole = !(keywords) && (count) == sizeof into / sizeof *into;                    \
    if (likely(is_whole)) {                                                                 \
        CPY_UNROLL_LOOP(4)                                                                  \
        for (size_t each = 0; each < sizeof into / sizeof *into; each++) *into[each] = (arguments)[each]; \
    }                                                                                       \
    is_whole || how(arguments, count, keywords, parser, __VA_ARGS__);                       \
})
#define CPyArg_ParseStackAndKeywordsSimple(...) parse(CPyArg_ParseStackAndKeywordsSimple, __VA_ARGS__)
#define CPyArg_ParseStackAndKeywordsOneArg(...) parse(CPyArg_ParseStackAndKeywordsOneArg, __VA_ARGS__)

/* A function that is called in place of a builtin or a method, and may leave the call to that: see names.h. */
#define STAND_IN(name) static PyObject *name(PyObject *original, PyObject *const *arguments, Py_ssize_t count, PyObject *keywords)
#define AS_EVER call(original, arguments, count, keywords)
