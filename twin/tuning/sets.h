/* A few frozen sets of names are joined and compared over and over. The answers are remembered, by the addresses of
 * the operands, which are held so that no other object can come to have them. */

enum { LOG2_ANSWERS = 11, LARGEST_OPERAND = 64 };

typedef struct { binaryfunc question; PyObject *first, *second, *answer; } Answer;

static Answer answers[1 << LOG2_ANSWERS];

#define is_operand(set) (PyFrozenSet_CheckExact(set) && PySet_GET_SIZE(set) <= LARGEST_OPERAND)

__attribute__((noinline)) static PyObject *learn(Answer *slot, binaryfunc question, PyObject *first, PyObject *second) {
    PyObject *answer = question(first, second);
    if (!answer) return NULL;
    Answer old = *slot;
    *slot = (Answer){question, Py_NewRef(first), Py_NewRef(second), Py_NewRef(answer)};
    Py_XDECREF(old.first);
    Py_XDECREF(old.second);
    Py_XDECREF(old.answer);
    return answer;
}

static inline PyObject *recall(binaryfunc question, PyObject *first, PyObject *second) {
    uint64_t mixed = ((uintptr_t)first * 31 + (uintptr_t)second + (uintptr_t)question) * 0x9E3779B97F4A7C15u;
    Answer *slot = &answers[mixed >> (64 - LOG2_ANSWERS)];
    if (likely(slot->first == first && slot->second == second && slot->question == question)) return Py_NewRef(slot->answer);
    return learn(slot, question, first, second);
}

static PyObject *with_item(PyObject *set, PyObject *item) { return PyObject_CallMethod(set, "union", "((O))", item); }

/* Names that are not in a frozen set have no one address, and so are added one by one. */
static PyObject *with_each(PyObject *set, PyObject *names) {
    Py_INCREF(set);
    for (Py_ssize_t place = 0; set && place < Py_SIZE(names); place++)
        Py_SETREF(set, recall(with_item, set, items_of(names)[place]));
    return set;
}

static inline int are_names(PyObject *items) {
    int are = is_sequence(items) && Py_SIZE(items) <= LEAST_ROOM;
    for (Py_ssize_t place = 0; are && place < Py_SIZE(items); place++)
        are = PyUnicode_CheckExact(items_of(items)[place]) && is_interned(items_of(items)[place]);
    return are;
}

STAND_IN(set_union) {
    return count == 2 && is_operand(arguments[0]) && are_names(arguments[1]) ? with_each(arguments[0], arguments[1]) : AS_EVER;
}

static PyObject *combine(PyObject *first, PyObject *second, binaryfunc how) {
    return is_operand(first) && is_operand(second) ? recall(how, first, second) : how(first, second);
}
#define PyNumber_Or(first, second) combine(first, second, PyNumber_Or)
#define PyNumber_InPlaceOr(first, second) combine(first, second, PyNumber_InPlaceOr)
#define PyNumber_And(first, second) combine(first, second, PyNumber_And)
#define PyNumber_Subtract(first, second) combine(first, second, PyNumber_Subtract)

static PyObject *are_disjoint(PyObject *set, PyObject *other) { return PyObject_CallMethod(set, "isdisjoint", "(O)", other); }

STAND_IN(set_isdisjoint) {
    if (is_operand(arguments[0]) && is_operand(arguments[1])) return recall(are_disjoint, arguments[0], arguments[1]);
    if (!is_sequence(arguments[1])) return AS_EVER;
    int has = 0;
    for (Py_ssize_t place = 0; !has && place < Py_SIZE(arguments[1]); place++)
        has = set_has(arguments[0], items_of(arguments[1])[place]);
    return has < 0 ? NULL : Py_NewRef(has ? Py_False : Py_True);
}
