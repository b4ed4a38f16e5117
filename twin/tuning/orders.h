/* `min`, `max` and sorting, for the few items that a fight has. As in Python, each item's key is asked for once, in order. */

enum { MOST_SORTED = 24 };

/* Whether one is less than the other, or greater. */
static inline int is_beyond(PyObject *one, PyObject *other, int how) {
    if (PyFloat_CheckExact(one) && PyFloat_CheckExact(other)) {
        double first = PyFloat_AS_DOUBLE(one), second = PyFloat_AS_DOUBLE(other);
        return how == Py_LT ? first < second : first > second;
    }
    if (PyLong_CheckExact(one) && PyLong_CheckExact(other)) {
        Py_ssize_t first = CPyTagged_BorrowFromObject(one), second = CPyTagged_BorrowFromObject(other);
        if (CPyTagged_CheckShort(first | second)) return how == Py_LT ? first < second : first > second;
    }
    return PyObject_RichCompareBool(one, other, how);
}

/* mypy has checked the keywords, and so their first letters tell them apart. */
static inline PyObject *option(char initial, PyObject *const *values, PyObject *keywords) {
    for (Py_ssize_t place = 0; keywords && place < Py_SIZE(keywords); place++)
        if (*PyUnicode_1BYTE_DATA(PyTuple_GET_ITEM(keywords, place)) == initial) return values[place];
    return Py_None;
}

static inline PyObject *rank_of(PyObject *item, PyObject *key) {
    return key == Py_None ? Py_NewRef(item) : call(key, &item, 1, NULL);
}

static PyObject *extreme(PyObject *items, PyObject *key, int how) {
    PyObject *best = NULL, *best_rank = NULL;
    int wins = 0;
    for (Py_ssize_t place = 0; wins >= 0 && place < Py_SIZE(items); place++) {
        PyObject *item = Py_NewRef(items_of(items)[place]), *rank = rank_of(item, key);
        wins = !rank ? -1 : best ? is_beyond(rank, best_rank, how) : 1;
        Py_XDECREF(wins > 0 ? best : item);
        Py_XDECREF(wins > 0 ? best_rank : rank);
        if (wins > 0) best = item, best_rank = rank;
    }
    Py_XDECREF(best_rank);
    if (wins < 0) Py_CLEAR(best);
    return best;
}

STAND_IN(builtin_min) {
    if (count != 1 || !is_sequence(arguments[0]) || !Py_SIZE(arguments[0])) return AS_EVER;
    return extreme(arguments[0], option('k', arguments + 1, keywords), Py_LT);
}

STAND_IN(builtin_max) {
    if (count != 1 || !is_sequence(arguments[0]) || !Py_SIZE(arguments[0])) return AS_EVER;
    return extreme(arguments[0], option('k', arguments + 1, keywords), Py_GT);
}

#define are_few(items) (is_sequence(items) && Py_SIZE(items) <= MOST_SORTED)

/* A new list, by insertion, which is stable too. */
static PyObject *in_order(PyObject *unsorted, PyObject *const *values, PyObject *keywords) {
    PyObject *key = option('k', values, keywords), *list = as_list(unsorted), *ranks[MOST_SORTED];
    if (!list) return NULL;
    int how = is_true(option('r', values, keywords)) ? Py_GT : Py_LT, goes_before = 0;
    Py_ssize_t done = 0;
    for (PyObject **items = items_of(list); goes_before >= 0 && done < Py_SIZE(list); done++) {
        PyObject *item = items[done], *rank = rank_of(item, key);
        Py_ssize_t place = done;
        if (!rank) goes_before = -1;
        for (; rank && place && (goes_before = is_beyond(rank, ranks[place - 1], how)) > 0; place--)
            items[place] = items[place - 1], ranks[place] = ranks[place - 1];
        items[place] = item, ranks[place] = rank;
    }
    while (done) Py_XDECREF(ranks[--done]);
    if (goes_before < 0) Py_CLEAR(list);
    return list;
}
#define CPySequence_Sort(items) (are_few(items) ? in_order(items, NULL, NULL) : CPySequence_Sort(items))

STAND_IN(builtin_sorted) { return are_few(arguments[0]) ? in_order(arguments[0], arguments + 1, keywords) : AS_EVER; }

STAND_IN(list_sort) {
    if (!are_few(arguments[0])) return AS_EVER;
    PyListObject *list = (PyListObject *)arguments[0];
    PyListObject *sorted = (PyListObject *)in_order(arguments[0], arguments + 1, keywords);
    if (!sorted) return NULL;
    empty_list(list);
    PyObject *none = CPyList_Extend((PyObject *)list, (PyObject *)sorted);
    Py_DECREF(sorted);
    return none;
}
