/* Goes between mypyc's runtime and the C that it writes: short cuts through the calls that a profile shows most. */

/* The module's body runs once, and is one function so long that optimising it would take longer than all the rest. */
#ifdef __clang__
__attribute__((optnone, noinline))
#else
__attribute__((optimize("O0")))
#endif
char CPyDef___top_level__(void);

/* These only tell of errors, and so the compiler keeps the ways to them out of the ways that are taken. */
__attribute__((cold, noinline)) __typeof__(CPy_AddTraceback) CPy_AddTraceback;
__attribute__((cold, noinline)) __typeof__(CPy_TypeErrorTraceback) CPy_TypeErrorTraceback;

/* Structs nest deeply only through tuples and the like, which guard the stack themselves. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc)
#define CPy_TRASHCAN_END(object)

/* Most of what the rules ask about is empty: a creature's effects, the auras around it, what a step leads to. */

static inline int is_true(PyObject *value) {
    if (PyTuple_CheckExact(value) || PyList_CheckExact(value)) return Py_SIZE(value) != 0;
    if (PyFrozenSet_CheckExact(value) || PySet_CheckExact(value)) return PySet_GET_SIZE(value) != 0;
    return value == Py_None ? 0 : PyObject_IsTrue(value);
}
#define PyObject_IsTrue is_true

static inline PyObject *dict_get(PyObject *dict, PyObject *key, PyObject *otherwise) {
    PyObject *found = PyDict_GET_SIZE(dict) ? PyDict_GetItemWithError(dict, key) : otherwise;
    return found ? Py_NewRef(found) : PyErr_Occurred() ? NULL : Py_NewRef(otherwise);
}
#define CPyDict_Get dict_get
#define CPyDict_GetWithNone(dict, key) dict_get(dict, key, Py_None)
#define PyDict_Contains(dict, key) (PyDict_GET_SIZE(dict) ? PyDict_Contains(dict, key) : 0)
#define PySet_Contains(set, key) (PySet_GET_SIZE(set) ? PySet_Contains(set, key) : 0)

static PyObject *iterate(PyObject *items) {
    static PyObject *spent;
    if (!PyTuple_CheckExact(items) || Py_SIZE(items)) return PyObject_GetIter(items);
    if (!spent) spent = PyObject_GetIter(items);
    return Py_XNewRef(spent);
}
#define PyObject_GetIter iterate

static inline int list_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return PyList_Append(list, item);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    Py_SET_SIZE(list, size + 1);
    return 0;
}
#define PyList_Append list_append

/* A builtin function, or a method of a builtin container, is looked up once at each place that calls it. */

static PyObject *attribute(PyObject **kept, PyObject *owner, PyObject *name) {
    if (owner != CPyModule_builtins) return PyObject_GetAttr(owner, name);
    if (!*kept) *kept = PyObject_GetAttr(owner, name);
    return Py_XNewRef(*kept);
}
#undef CPyObject_GetAttr
#define CPyObject_GetAttr(owner, name) ({ static PyObject *kept; attribute(&kept, owner, name); })

typedef struct { PyTypeObject *type; PyObject *method; } Kept;

static PyObject *call_method(Kept *kept, PyObject *name, PyObject *const *arguments, size_t count, PyObject *keywords) {
    PyObject *self = arguments[0];
    if (kept->type != Py_TYPE(self)) {
        int is_builtin = PyAnySet_CheckExact(self) || PyList_CheckExact(self) || PyTuple_CheckExact(self) ||
                         PyDict_CheckExact(self) || PyUnicode_CheckExact(self);
        PyObject *method = is_builtin && !kept->type ? _PyType_Lookup(Py_TYPE(self), name) : NULL;
        if (!method || !Py_IS_TYPE(method, &PyMethodDescr_Type))
            return PyObject_VectorcallMethod(name, arguments, count, keywords);
        *kept = (Kept){Py_TYPE(self), Py_NewRef(method)};
    }
    return ((PyMethodDescrObject *)kept->method)->vectorcall(kept->method, arguments, PyVectorcall_NARGS(count), keywords);
}
#define PyObject_VectorcallMethod(...) ({ static Kept kept; call_method(&kept, __VA_ARGS__); })
