/* Making, joining, searching and walking tuples and lists, which come from the pools and go back to them. */

#define is_sequence(items) (PyTuple_CheckExact(items) || PyList_CheckExact(items))

static inline PyObject **items_of(PyObject *sequence) {
    return PyTuple_CheckExact(sequence) ? ((PyTupleObject *)sequence)->ob_item : ((PyListObject *)sequence)->ob_item;
}

static inline void copy_items(PyObject **into, PyObject *sequence) {
    PyObject **items = items_of(sequence);
    for (Py_ssize_t place = 0, size = Py_SIZE(sequence); place < size; place++) into[place] = Py_NewRef(items[place]);
}

static inline int list_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ((PyListObject *)list)->allocated)) return PyList_Append(list, item);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    Py_SET_SIZE(list, size + 1);
    return 0;
}
#define PyList_Append list_append

/* Whether it could be done in the room that the list has. */
static int extends(PyObject *list, PyObject *items) {
    if (!PyList_CheckExact(list) || !is_sequence(items)) return 0;
    Py_ssize_t size = Py_SIZE(list) + Py_SIZE(items);
    if (size > ((PyListObject *)list)->allocated) return 0;
    copy_items(((PyListObject *)list)->ob_item + Py_SIZE(list), items);
    Py_SET_SIZE(list, size);
    return 1;
}
#define CPyList_Extend(list, items) (extends(list, items) ? Py_NewRef(Py_None) : CPyList_Extend(list, items))

static inline PyObject *list_pop(PyObject *list) {
    if (unlikely(!Py_SIZE(list))) return CPyList_PopLast(list);
    Py_SET_SIZE(list, Py_SIZE(list) - 1);
    return ((PyListObject *)list)->ob_item[Py_SIZE(list)];
}
#define CPyList_PopLast list_pop

static char list_clear(PyObject *list) {
    if (!PyList_CheckExact(list)) return CPyList_Clear(list);
    empty_list((PyListObject *)list);
    return 1;
}
#define CPyList_Clear list_clear

static PyObject *as_list(PyObject *items) {
    PyObject *list = is_sequence(items) ? new_list(0) : NULL;
    if (list && extends(list, items)) return list;
    Py_XDECREF(list);
    return PySequence_List(items);
}
#define PySequence_List as_list

static PyObject *as_tuple(PyObject *items) {
    if (!PyList_CheckExact(items)) return PySequence_Tuple(items);
    Py_ssize_t size = Py_SIZE(items);
    PyObject *tuple = size ? new_tuple(size) : CPyTuple_LoadEmptyTupleConstant();
    if (!tuple) return NULL;
    if (unlikely(size != Py_SIZE(items))) return drop(tuple), PySequence_Tuple(items);  /* The collector has run. */
    copy_items(((PyTupleObject *)tuple)->ob_item, items);
    return tuple;
}
#define PySequence_Tuple as_tuple
#define PyList_AsTuple as_tuple

static PyObject *join(PyObject *first, PyObject *second, binaryfunc otherwise) {
    if (!PyTuple_CheckExact(first) || !PyTuple_CheckExact(second)) return otherwise(first, second);
    if (!Py_SIZE(first) || !Py_SIZE(second)) return Py_NewRef(Py_SIZE(first) ? first : second);
    PyObject *both = new_tuple(Py_SIZE(first) + Py_SIZE(second));
    if (!both) return NULL;
    copy_items(((PyTupleObject *)both)->ob_item, first);
    copy_items(((PyTupleObject *)both)->ob_item + Py_SIZE(first), second);
    return both;
}

static PyObject *add_to(PyObject *first, PyObject *second, binaryfunc otherwise) {
    return extends(first, second) ? Py_NewRef(first) : join(first, second, otherwise);
}
#define CPySequence_Concat(first, second) join(first, second, CPySequence_Concat)
#define CPySequence_InPlaceConcat(first, second) add_to(first, second, CPySequence_InPlaceConcat)
#define PyNumber_InPlaceAdd(first, second) add_to(first, second, PyNumber_InPlaceAdd)

static int contains(PyObject *items, PyObject *item) {
    if (PyAnySet_CheckExact(items) && !PySet_Check(item)) return set_has(items, item);
    if (PyDict_CheckExact(items)) return dict_has(items, item);
    if (!PyTuple_CheckExact(items)) return PyList_CheckExact(items) && !Py_SIZE(items) ? 0 : PySequence_Contains(items, item);
    int found = 0;
    for (Py_ssize_t place = 0; !found && place < Py_SIZE(items); place++)
        found = is_equal(PyTuple_GET_ITEM(items, place), item);
    return found;
}
#define PySequence_Contains contains

/* An iterator for what is declared only as a `Sequence` or an `Iterable`, and turns out to be a tuple or a list. */

typedef struct { PyObject_HEAD PyObject *link, *sequence; Py_ssize_t place; } Cursor;

static Pool cursors;

static inline PyObject *advance(PyObject *self) {
    Cursor *cursor = (Cursor *)self;
    return cursor->place < Py_SIZE(cursor->sequence) ? Py_NewRef(items_of(cursor->sequence)[cursor->place++]) : NULL;
}

static int clear_cursor(PyObject *self) {
    Py_CLEAR(((Cursor *)self)->sequence);
    return 0;
}

static void release_cursor(PyObject *self) {
    if (keep_instance(&cursors, self, clear_cursor, 0)) return;
    clear_cursor(self);
    PyObject_Free(self);
}

static PyObject *itself(PyObject *self) { return Py_NewRef(self); }

static PyTypeObject CursorType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "cursor", .tp_basicsize = sizeof(Cursor),
    .tp_dealloc = release_cursor, .tp_iter = itself, .tp_iternext = advance,
};

static PyObject *iterate(PyObject *items) {
    if (!is_sequence(items)) return PyObject_GetIter(items);
    if (unlikely(!cursors.top) && PyType_Ready(&CursorType) < 0) return NULL;
    Cursor *cursor = (Cursor *)new_instance(&cursors, &CursorType);
    if (cursor) cursor->sequence = Py_NewRef(items), cursor->place = 0;
    return (PyObject *)cursor;
}
#define PyObject_GetIter iterate

static inline PyObject *next_of(PyObject *iterator) {
    return Py_IS_TYPE(iterator, &CursorType) ? advance(iterator) : PyIter_Next(iterator);
}
#define PyIter_Next next_of
