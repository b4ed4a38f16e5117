/* Tuples, lists and the twin's instances are not freed, but emptied and kept for the next of their kind.
 *
 * To CPython a kept object is alive and empty, so the collector need not be told when one goes or comes back. */

enum { MOST_KEPT = 256, LONGEST_TUPLE = 16, LEAST_ROOM = 8, MOST_ROOM = 64 };

typedef struct { PyObject *top; int count; } Pool;

static Pool tuples[LONGEST_TUPLE + 1], lists;

static void release(PyObject *object);

static inline void drop(PyObject *object) {
#if CPY_3_12_FEATURES
    if (_Py_IsImmortal(object)) return;
#endif
    if (--object->ob_refcnt == 0) release(object);
}
#undef Py_DECREF
#undef Py_XDECREF
#undef CPy_DECREF_NO_IMM
#define Py_DECREF(object) drop((PyObject *)(object))
#define Py_XDECREF(object) ({ PyObject *maybe = (PyObject *)(object); if (maybe) drop(maybe); })
#define CPy_DECREF_NO_IMM(object) ({ PyObject *mortal = (PyObject *)(object); if (!--mortal->ob_refcnt) release(mortal); })

/* `link` is a word of the object that nothing reads while it is empty. */

static inline void put(Pool *pool, PyObject *object, PyObject **link) {
    *link = pool->top;
    *pool = (Pool){object, pool->count + 1};
}

static inline void take(Pool *pool, PyObject **link) {
    *pool = (Pool){*link, pool->count - 1};
    *link = NULL;
}

/* The collector's two words lie before the object. The second has flags, which are set while it is at work on it. */
#define is_tracked(object) (((uintptr_t *)(object))[-2] != 0)
#define is_being_collected(object) (((uintptr_t *)(object))[-1] & 3)

#define vtable_of(instance) ((PyObject **)((PyObject *)(instance) + 1))

static inline PyObject *new_instance(Pool *pool, PyTypeObject *type) {
    PyObject *instance = pool->top;
    if (unlikely(!instance)) return type->tp_alloc(type, 0);
    take(pool, vtable_of(instance));
    return instance;
}

static inline int keep_instance(Pool *pool, PyObject *instance, inquiry clear, int has_collector) {
    if (unlikely(pool->count >= MOST_KEPT || (has_collector && is_being_collected(instance)))) return 0;
    instance->ob_refcnt = 1;
    clear(instance);
    put(pool, instance, vtable_of(instance));
    return 1;
}

static PyObject *new_tuple(Py_ssize_t size) {
    PyTupleObject *tuple = size <= LONGEST_TUPLE ? (PyTupleObject *)tuples[size].top : NULL;
    if (unlikely(!tuple)) return PyTuple_New(size);
    take(&tuples[size], tuple->ob_item);
    Py_SET_SIZE(tuple, size);
#if CPY_3_14_FEATURES
    tuple->ob_hash = -1;
#endif
    if (unlikely(!is_tracked(tuple))) PyObject_GC_Track(tuple);  /* The collector lets go of those that hold nothing. */
    return (PyObject *)tuple;
}
#define PyTuple_New new_tuple

static inline int keep_tuple(PyTupleObject *tuple) {
    Py_ssize_t size = Py_SIZE(tuple);
    if (!size || size > LONGEST_TUPLE || tuples[size].count >= MOST_KEPT || is_being_collected(tuple)) return 0;
    ((PyObject *)tuple)->ob_refcnt = 1;
    Py_SET_SIZE(tuple, 0);
    for (Py_ssize_t place = 0; place < size; place++) Py_CLEAR(tuple->ob_item[place]);
    put(&tuples[size], (PyObject *)tuple, tuple->ob_item);
    return 1;
}

/* It has room to grow, and so most lists never ask for memory. */
static PyObject *new_list(Py_ssize_t size) {
    PyListObject *list = (PyListObject *)lists.top;
    if (unlikely(size > LEAST_ROOM)) return PyList_New(size);
    if (likely(list != NULL)) {
        take(&lists, list->ob_item);
        if (size) memset(list->ob_item, 0, LEAST_ROOM * sizeof(PyObject *));
    } else if (!(list = (PyListObject *)PyList_New(LEAST_ROOM))) {
        return NULL;
    }
    Py_SET_SIZE(list, size);
    return (PyObject *)list;
}
#define PyList_New new_list

static inline void empty_list(PyListObject *list) {
    for (Py_ssize_t size; (size = Py_SIZE(list));) {
        Py_SET_SIZE(list, size - 1);
        Py_XDECREF(list->ob_item[size - 1]);
    }
}

static inline int keep_list(PyListObject *list) {
    if (list->allocated < LEAST_ROOM || list->allocated > MOST_ROOM) return 0;
    if (lists.count >= MOST_KEPT || is_being_collected(list)) return 0;
    ((PyObject *)list)->ob_refcnt = 1;
    empty_list(list);
    put(&lists, (PyObject *)list, list->ob_item);
    return 1;
}

__attribute__((noinline)) static void release_tuple(PyObject *tuple) {
    if (!keep_tuple((PyTupleObject *)tuple)) _Py_Dealloc(tuple);
}

__attribute__((noinline)) static void release_list(PyObject *list) {
    if (!keep_list((PyListObject *)list)) _Py_Dealloc(list);
}

__attribute__((noinline)) static void release(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    if (type == &PyTuple_Type) release_tuple(object);
    else if (type == &PyList_Type) release_list(object);
    else type->tp_dealloc(object);
}

/* Nothing in a fight nests so deeply that freeing it could run out of stack. */
#undef CPy_TRASHCAN_BEGIN
#undef CPy_TRASHCAN_END
#define CPy_TRASHCAN_BEGIN(object, dealloc)
#define CPy_TRASHCAN_END(object)
