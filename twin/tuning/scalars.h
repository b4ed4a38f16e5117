/* Numbers, texts and truth. */

enum { LEAST_SMALL = -5, SMALL_INTS = 262 };

static PyObject *box_int(CPyTagged number) {
    static PyObject *small[SMALL_INTS];
    size_t place = CPyTagged_ShortAsSsize_t(number) - LEAST_SMALL;
    if (unlikely(CPyTagged_CheckLong(number) || place >= SMALL_INTS)) return CPyTagged_StealAsObject(number);
    if (unlikely(!small[place])) small[place] = CPyTagged_StealAsObject(number);
    return Py_NewRef(small[place]);
}
#define CPyTagged_StealAsObject box_int

static inline double unbox_float(PyObject *number) {
    return likely(PyFloat_CheckExact(number)) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
}
#define PyFloat_AsDouble unbox_float

static inline CPyTagged round_down(double number) {
    return likely(number >= 0 && number < 1e9) ? (CPyTagged)(Py_ssize_t)number << 1 : CPyFloat_Floor(number);
}
#define CPyFloat_Floor round_down

/* The twin's own texts are interned, and so are all that cross the border. No two such are alike. */

#define is_interned(text) (((PyASCIIObject *)(text))->state.interned)

__attribute__((noinline)) static char is_spelled_alike(PyObject *text, PyObject *other) {
    return CPyStr_Equal(text, other);
}

static inline char is_literal(PyObject *text, PyObject *literal) {
    return text == literal || (unlikely(!is_interned(text)) && is_spelled_alike(text, literal));
}
#define CPyStr_EqualLiteral(text, literal, length) is_literal(text, literal)

static inline char is_same_text(PyObject *text, PyObject *other) {
    return text == other || (unlikely(!is_interned(text) || !is_interned(other)) && is_spelled_alike(text, other));
}
#define CPyStr_Equal is_same_text

static inline int is_true(PyObject *value) {
    if (PyTuple_CheckExact(value) || PyList_CheckExact(value)) return Py_SIZE(value) != 0;
    if (PyFrozenSet_CheckExact(value) || PySet_CheckExact(value)) return PySet_GET_SIZE(value) != 0;
    return value == Py_None ? 0 : PyObject_IsTrue(value);
}
#define PyObject_IsTrue is_true

static inline int is_false(PyObject *value) {
    int truth = is_true(value);
    return truth < 0 ? truth : !truth;
}
#define PyObject_Not is_false
