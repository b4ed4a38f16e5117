/* Calls of what is known only as an object: a function in a table, a builtin, a method of a builtin container. */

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

/* A builtin, or a method of a builtin container, is looked up once at each place that calls it. */

static PyObject *attribute(PyObject **kept, PyObject *owner, PyObject *name) {
    if (owner != CPyImport_GetModuleCache(&CPyModule_builtins)) return PyObject_GetAttr(owner, name);
    if (!*kept) *kept = PyObject_GetAttr(owner, name);
    return Py_XNewRef(*kept);
}
#undef CPyObject_GetAttr
#define CPyObject_GetAttr(owner, name) ({ static PyObject *kept; attribute(&kept, owner, name); })

typedef struct { PyTypeObject *type; PyMethodDescrObject *method; binaryfunc short_cut; } Kept;

static binaryfunc short_cut_for(PyObject *name) {
    if (!PyUnicode_CompareWithASCIIString(name, "union")) return set_union;
    if (!PyUnicode_CompareWithASCIIString(name, "issuperset")) return set_issuperset;
    return PyUnicode_CompareWithASCIIString(name, "isdisjoint") ? NULL : set_isdisjoint;
}

static PyObject *call_method(Kept *kept, PyObject *name, PyObject *const *arguments, size_t count, PyObject *keywords) {
    PyObject *self = arguments[0];
    if (kept->type != Py_TYPE(self)) {
        int is_builtin = PyAnySet_CheckExact(self) || is_sequence(self) || PyDict_CheckExact(self) || PyUnicode_CheckExact(self);
        PyObject *method = is_builtin && !kept->type ? _PyType_Lookup(Py_TYPE(self), name) : NULL;
        if (!method || !Py_IS_TYPE(method, &PyMethodDescr_Type))
            return PyObject_VectorcallMethod(name, arguments, count, keywords);
        int takes_one = PyVectorcall_NARGS(count) == 2 && !keywords;
        *kept = (Kept){Py_TYPE(self), (PyMethodDescrObject *)Py_NewRef(method), takes_one ? short_cut_for(name) : NULL};
    }
    PyObject *result = kept->short_cut ? kept->short_cut(self, arguments[1]) : DECLINED;
    if (result != DECLINED) return result;
    return kept->method->vectorcall((PyObject *)kept->method, arguments, PyVectorcall_NARGS(count), keywords);
}
#define PyObject_VectorcallMethod(...) ({ static Kept kept; call_method(&kept, __VA_ARGS__); })
