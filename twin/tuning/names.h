/* What is found by its name. A builtin, or a method of a builtin container, is looked up once at each place that calls it. */

#define FOR(name, stand_in) {name, (PyCFunction)stand_in, METH_FASTCALL | METH_KEYWORDS}

static PyMethodDef stand_ins[] = {
    FOR("min", builtin_min), FOR("max", builtin_max), FOR("sorted", builtin_sorted), FOR("sort", list_sort),
    FOR("union", set_union), FOR("isdisjoint", set_isdisjoint), {NULL},
};

static PyObject *to_keep(PyObject *name, PyObject *original) {
    for (PyMethodDef *each = stand_ins; each->ml_name; each++)
        if (!PyUnicode_CompareWithASCIIString(name, each->ml_name)) return PyCFunction_New(each, original);
    return Py_NewRef(original);
}

/* How a field or a property is read, if the owner has one of that name. */
static inline PyGetSetDef *getter_of(PyObject *owner, PyObject *name) {
    PyObject *found = Py_TYPE(owner)->tp_getattro == PyObject_GenericGetAttr ? _PyType_Lookup(Py_TYPE(owner), name) : NULL;
    PyGetSetDef *getter = found && Py_IS_TYPE(found, &PyGetSetDescr_Type) ? ((PyGetSetDescrObject *)found)->d_getset : NULL;
    return getter && getter->get && PyDescr_TYPE(found) == Py_TYPE(owner) ? getter : NULL;
}

static PyObject *attribute(PyObject **kept, PyObject *owner, PyObject *name) {
    if (owner != CPyImport_GetModuleCache(&CPyModule_builtins)) {
        PyGetSetDef *getter = getter_of(owner, name);
        return getter ? getter->get(owner, getter->closure) : PyObject_GetAttr(owner, name);
    }
    if (unlikely(!*kept) && (*kept = PyObject_GetAttr(owner, name))) Py_SETREF(*kept, to_keep(name, *kept));
    return Py_XNewRef(*kept);
}
#undef CPyObject_GetAttr
#define CPyObject_GetAttr(owner, name) ({ static PyObject *kept; attribute(&kept, owner, name); })

typedef struct { PyTypeObject *type; PyObject *method; } Kept;

static PyObject *call_method(Kept *kept, PyObject *name, PyObject *const *arguments, size_t count, PyObject *keywords) {
    PyObject *self = arguments[0];
    if (unlikely(kept->type != Py_TYPE(self))) {
        int is_builtin = PyAnySet_CheckExact(self) || is_sequence(self) || PyDict_CheckExact(self) || PyUnicode_CheckExact(self);
        PyObject *method = is_builtin && !kept->type ? _PyType_Lookup(Py_TYPE(self), name) : NULL;
        if (!method || !Py_IS_TYPE(method, &PyMethodDescr_Type))
            return PyObject_VectorcallMethod(name, arguments, count, keywords);
        if (!(method = to_keep(name, method))) return NULL;
        *kept = (Kept){Py_TYPE(self), method};
    }
    return call(kept->method, arguments, PyVectorcall_NARGS(count), keywords);
}
#define PyObject_VectorcallMethod(...) ({ static Kept kept; call_method(&kept, __VA_ARGS__); })
