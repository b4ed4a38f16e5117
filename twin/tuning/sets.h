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

static PyObject *combine(PyObject *first, PyObject *second, binaryfunc how) {
    return is_operand(first) && is_operand(second) ? recall(how, first, second) : how(first, second);
}
#define PyNumber_Or(first, second) combine(first, second, PyNumber_Or)
#define PyNumber_InPlaceOr(first, second) combine(first, second, PyNumber_InPlaceOr)
#define PyNumber_And(first, second) combine(first, second, PyNumber_And)
#define PyNumber_Subtract(first, second) combine(first, second, PyNumber_Subtract)

/* Methods of sets, with one argument. Each may decline. */

#define DECLINED Py_NotImplemented

static PyObject *with_item(PyObject *set, PyObject *item) { return PyObject_CallMethod(set, "union", "((O))", item); }

static PyObject *set_union(PyObject *set, PyObject *items) {
    if (!is_operand(set) || !is_sequence(items) || Py_SIZE(items) > LEAST_ROOM) return DECLINED;
    for (Py_ssize_t place = 0; place < Py_SIZE(items); place++)
        if (!PyUnicode_CheckExact(items_of(items)[place]) || !is_interned(items_of(items)[place])) return DECLINED;
    Py_INCREF(set);
    for (Py_ssize_t place = 0; set && place < Py_SIZE(items); place++)
        Py_SETREF(set, recall(with_item, set, items_of(items)[place]));
    return set;
}

/* Whether the set has every one of the items, or lacks every one. */
static inline PyObject *has_each(PyObject *set, PyObject *items, int wanted) {
    if (!PyAnySet_CheckExact(set) || !is_sequence(items)) return DECLINED;
    int has = wanted;
    for (Py_ssize_t place = 0; has == wanted && place < Py_SIZE(items); place++) has = set_has(set, items_of(items)[place]);
    return has < 0 ? NULL : Py_NewRef(has == wanted ? Py_True : Py_False);
}

static PyObject *set_issuperset(PyObject *set, PyObject *items) { return has_each(set, items, 1); }

static PyObject *are_disjoint(PyObject *set, PyObject *other) { return PyObject_CallMethod(set, "isdisjoint", "(O)", other); }

static PyObject *set_isdisjoint(PyObject *set, PyObject *items) {
    return is_operand(set) && is_operand(items) ? recall(are_disjoint, set, items) : has_each(set, items, 0);
}
