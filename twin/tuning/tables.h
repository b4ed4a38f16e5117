/* Hashing, comparing, and looking things up in dicts and sets. Only CPython writes to their tables. */

enum { PERTURB_SHIFT = 5, LINEAR_PROBES = 9 };

#define known_hash(text) (((PyASCIIObject *)(text))->hash)

static Py_hash_t hash_of_tuple(PyObject *tuple);

static inline Py_hash_t hash_of(PyObject *key) {
    if (PyUnicode_CheckExact(key) && likely(known_hash(key) != -1)) return known_hash(key);
    if (PyTuple_CheckExact(key)) return hash_of_tuple(key);
    hashfunc own = Py_TYPE(key)->tp_hash;
    if (own == PyBaseObject_Type.tp_hash) return (size_t)key >> 4 | (size_t)key << (8 * sizeof key - 4);
    return likely(own != NULL) ? own(key) : PyObject_Hash(key);
}

static Py_hash_t hash_of_tuple(PyObject *tuple) {
    Py_uhash_t sum = CPyTupleHash_Start();
    for (Py_ssize_t place = 0; place < Py_SIZE(tuple); place++) {
        Py_hash_t hash = hash_of(PyTuple_GET_ITEM(tuple, place));
        if (unlikely(hash == -1)) return -1;
        sum = CPyTupleHash_Add(sum, hash);
    }
    return CPyTupleHash_Finish(sum, Py_SIZE(tuple));
}
#define PyObject_Hash hash_of

/* These are equal to nothing of another of these types. */
#define is_plain(value) (PyUnicode_CheckExact(value) || PyTuple_CheckExact(value) || (value) == Py_None)

static int is_alike(PyObject *one, PyObject *other);

/* As containers compare: a thing is equal to itself. Like the calls that it stands for, it gives -1 for an error. */
static inline int is_equal(PyObject *one, PyObject *other) { return one == other ? 1 : is_alike(one, other); }

static int is_alike(PyObject *one, PyObject *other) {
    if (!is_plain(one) || !is_plain(other)) return PyObject_RichCompareBool(one, other, Py_EQ);
    if (Py_TYPE(one) != Py_TYPE(other)) return 0;
    if (PyUnicode_CheckExact(one)) return is_same_text(one, other);
    int alike = Py_SIZE(one) == Py_SIZE(other);
    for (Py_ssize_t place = 0; alike > 0 && place < Py_SIZE(one); place++)
        alike = is_equal(PyTuple_GET_ITEM(one, place), PyTuple_GET_ITEM(other, place));
    return alike;
}

static inline int compare_tuples(PyObject *one, PyObject *other, int how) {
    int equal = is_equal(one, other);
    return equal < 0 || how == Py_EQ ? equal : !equal;
}
#define CPyTuple_Compare compare_tuples

static PyObject *compare(PyObject *one, PyObject *other, int how) {
    if ((how != Py_EQ && how != Py_NE) || !is_plain(one) || !is_plain(other)) return PyObject_RichCompare(one, other, how);
    int holds = compare_tuples(one, other, how);
    return holds < 0 ? NULL : Py_NewRef(holds ? Py_True : Py_False);
}
#define PyObject_RichCompare compare

/* A dict's keys, as in CPython's pycore_dict.h: a table of places, and after it the entries in their order. */

enum { ANY_KEYS, TEXT_KEYS, SHARED_KEYS };
enum { NO_ENTRY = -1 };

typedef struct {
    Py_ssize_t references;
    uint8_t log2_size, log2_bytes, kind;
    uint32_t version;
    Py_ssize_t usable, count;
    int8_t places[];
} Keys;

typedef struct { PyObject *key, *value; } Pair;
typedef struct { Py_hash_t hash; Pair pair; } Entry;

#define keys_of(dict) ((Keys *)((PyDictObject *)(dict))->ma_keys)
#define entries_of(keys) ((void *)&(keys)->places[(size_t)1 << (keys)->log2_bytes])
#define pair_at(keys, place) \
    ((keys)->kind == ANY_KEYS ? &((Entry *)entries_of(keys))[place].pair : &((Pair *)entries_of(keys))[place])

/* A look-up gives a borrowed value, NULL if there is none, or this. */
#define FAILED ((PyObject *)1)

__attribute__((noinline)) static PyObject *ask_python(PyObject *dict, PyObject *key) {
    PyObject *value = PyDict_GetItemWithError(dict, key);
    return value || !PyErr_Occurred() ? value : FAILED;
}

__attribute__((noinline)) static PyObject *find_any(PyObject *dict, PyObject *key) {
    Keys *keys = keys_of(dict);
    if (keys->kind == SHARED_KEYS || keys->log2_size >= 16) return ask_python(dict, key);
    Py_hash_t hash = hash_of(key);
    if (unlikely(hash == -1)) return FAILED;
    size_t mask = ((size_t)1 << keys->log2_size) - 1;
    for (size_t slot = hash, perturb = hash;; slot = slot * 5 + (perturb >>= PERTURB_SHIFT) + 1) {
        int place = keys->log2_size < 8 ? keys->places[slot & mask] : ((int16_t *)keys->places)[slot & mask];
        if (place == NO_ENTRY) return NULL;
        if (place < 0) continue;
        Pair *pair = pair_at(keys, place);
        if (pair->key == key) return pair->value;
        if (hash != (keys->kind == ANY_KEYS ? ((Entry *)entries_of(keys))[place].hash : known_hash(pair->key))) continue;
        Py_ssize_t usable = keys->usable;
        PyObject *rival = Py_NewRef(pair->key);
        int alike = is_alike(rival, key);
        drop(rival);
        if (alike < 0) return FAILED;
        /* Another thread may have run meanwhile. */
        if (keys != keys_of(dict) || keys->usable != usable || pair->key != rival) return ask_python(dict, key);
        if (alike) return pair->value;
    }
}

/* Most dicts are small, and go by names. */
static PyObject *find(PyObject *dict, PyObject *key) {
    Keys *keys = keys_of(dict);
    if (keys->kind != TEXT_KEYS || keys->log2_size >= 8 || !PyUnicode_CheckExact(key)) return find_any(dict, key);
    size_t hash = known_hash(key), mask = ((size_t)1 << keys->log2_size) - 1;
    if (unlikely(hash == (size_t)-1)) return find_any(dict, key);
    Pair *pairs = entries_of(keys);
    for (size_t slot = hash, perturb = hash;; slot = slot * 5 + (perturb >>= PERTURB_SHIFT) + 1) {
        int place = keys->places[slot & mask];
        if (place == NO_ENTRY) return NULL;
        if (place < 0) continue;
        if (pairs[place].key == key) return pairs[place].value;
        if (unlikely(known_hash(pairs[place].key) == hash)) return find_any(dict, key);
    }
}

static inline PyObject *dict_get(PyObject *dict, PyObject *key, PyObject *otherwise) {
    PyObject *value = PyDict_GET_SIZE(dict) ? find(dict, key) : NULL;
    return unlikely(value == FAILED) ? NULL : Py_NewRef(value ? value : otherwise);
}
#define CPyDict_Get dict_get
#define CPyDict_GetWithNone(dict, key) dict_get(dict, key, Py_None)

static inline PyObject *dict_item(PyObject *dict, PyObject *key) {
    PyObject *value = find(dict, key);
    return likely(value > FAILED) ? Py_NewRef(value) : value ? NULL : CPyDict_GetItem(dict, key);
}
#define CPyDict_GetItem dict_item

static inline int dict_has(PyObject *dict, PyObject *key) {
    PyObject *value = PyDict_GET_SIZE(dict) ? find(dict, key) : NULL;
    return unlikely(value == FAILED) ? -1 : value != NULL;
}
#define PyDict_Contains dict_has

#define is_walked_here(dict) likely(PyDict_CheckExact(dict) && keys_of(dict)->kind != SHARED_KEYS)

/* Gives the next pair and moves `offset` past it, or a pair of Nones and leaves it at 0. */
static inline Pair next_pair(PyObject *dict, CPyTagged *offset) {
    Keys *keys = keys_of(dict);
    for (Py_ssize_t place = CPyTagged_ShortAsSsize_t(*offset); place < keys->count; place++) {
        Pair *pair = pair_at(keys, place);
        if (likely(pair->value != NULL)) return *offset = (place + 1) << 1, *pair;
    }
    return *offset = 0, (Pair){Py_None, Py_None};
}

static inline tuple_T3CIO next_key(PyObject *dict, CPyTagged offset) {
    if (!is_walked_here(dict)) return CPyDict_NextKey(dict, offset);
    Pair pair = next_pair(dict, &offset);
    return (tuple_T3CIO){offset != 0, offset, Py_NewRef(pair.key)};
}
#define CPyDict_NextKey next_key

static inline tuple_T3CIO next_value(PyObject *dict, CPyTagged offset) {
    if (!is_walked_here(dict)) return CPyDict_NextValue(dict, offset);
    Pair pair = next_pair(dict, &offset);
    return (tuple_T3CIO){offset != 0, offset, Py_NewRef(pair.value)};
}
#define CPyDict_NextValue next_value

static inline tuple_T4CIOO next_item(PyObject *dict, CPyTagged offset) {
    if (!is_walked_here(dict)) return CPyDict_NextItem(dict, offset);
    Pair pair = next_pair(dict, &offset);
    return (tuple_T4CIOO){offset != 0, offset, Py_NewRef(pair.key), Py_NewRef(pair.value)};
}
#define CPyDict_NextItem next_item

#define PyDict_Size PyDict_GET_SIZE
#define CPyDict_CheckSize(dict, size) (likely(PyDict_GET_SIZE(dict) == (size)) || CPyDict_CheckSize(dict, size))

static int set_finds(PyObject *set, PyObject *key) {
    Py_hash_t hash = hash_of(key);
    if (unlikely(hash == -1)) return -1;
    size_t mask = ((PySetObject *)set)->mask;
    for (size_t slot = hash & mask, perturb = hash;; slot = (slot * 5 + (perturb >>= PERTURB_SHIFT) + 1) & mask) {
        setentry *entry = &((PySetObject *)set)->table[slot];
        for (setentry *last = slot + LINEAR_PROBES <= mask ? entry + LINEAR_PROBES : entry; entry <= last; entry++) {
            if (!entry->key) return 0;
            if (entry->hash == hash) return entry->key == key ? 1 : PySet_Contains(set, key);
        }
    }
}

static inline int set_has(PyObject *set, PyObject *key) { return PySet_GET_SIZE(set) ? set_finds(set, key) : 0; }
#define PySet_Contains set_has
