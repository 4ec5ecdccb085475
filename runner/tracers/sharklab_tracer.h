/* The tracer's runtime for C and C++; see report.h. It comes before the program, and so includes no
 * header and declares no usual name. */
#ifndef SHARKLAB_TRACER_H
#define SHARKLAB_TRACER_H

long sharklab_write(int descriptor, const void* bytes, unsigned long count) __asm__("write");

enum {
  kSharklabEventsOfAPlace = 300,
  kSharklabEvents = 4000,
  kSharklabBytes = 4000000,
  kSharklabPlaces = 1 << 16, /* more than a program may have tokens */
  kSharklabListCells = 128,
  kSharklabGridSide = 24,
  kSharklabInnerCells = 8
};

static char sharklab_record[1 << 16];
static unsigned long sharklab_length;
static unsigned long sharklab_goes_on_at; /* the place of that mark in the record */
static long sharklab_bytes;

static inline void sharklab_put(char byte) {
  if (sharklab_length + 1 < sizeof sharklab_record) sharklab_record[sharklab_length++] = byte;
}

static inline void sharklab_put_text(const char* text) {
  for (; *text != 0; ++text) sharklab_put((unsigned char)*text < ' ' ? '?' : *text);
}

#define sharklab_put_as(format, value)                                      \
  do {                                                                      \
    char sharklab_text[48];                                                 \
    __builtin_snprintf(sharklab_text, sizeof sharklab_text, format, value); \
    sharklab_put_text(sharklab_text);                                       \
  } while (0)

static inline void sharklab_end(void) {
  sharklab_record[sharklab_length++] = 2;
  sharklab_bytes += sharklab_write(1, sharklab_record, sharklab_length);
  sharklab_length = 0;
}

static inline int sharklab_step(int place, char kind, int line) {
  static int of_places[kSharklabPlaces];
  static int events;
  if (events > kSharklabEvents || of_places[place] > kSharklabEventsOfAPlace) return 0;
  sharklab_put(1);
  if (++events > kSharklabEvents || sharklab_bytes > kSharklabBytes) {
    events = kSharklabEvents + 1;
    sharklab_put('!');
  } else {
    sharklab_put(++of_places[place] > kSharklabEventsOfAPlace ? 'U' : kind);
    sharklab_put_as(" %d", line);
  }
  sharklab_end();
  return events <= kSharklabEvents;
}

static inline void sharklab_begin(const char* name, char shape) {
  sharklab_put(1);
  sharklab_put_text("= ");
  sharklab_put_text(name);
  sharklab_put(' ');
  sharklab_put(shape);
  sharklab_goes_on_at = sharklab_length;
  sharklab_put('-');
}

/* Starts a row or a cell, unless there have been enough. */
static inline int sharklab_next(char mark, unsigned long index, unsigned long most) {
  if (index >= most) {
    sharklab_record[sharklab_goes_on_at] = '+';
    return 0;
  }
  sharklab_put(mark);
  return 1;
}

#ifdef __cplusplus
#include "sharklab_tracer_cpp.h"
#else
#define SHARKLAB_CELL(name, type, format, shown)           \
  static inline void sharklab_##name(const void* value) {  \
    sharklab_put_as(format, (shown) * (const type*)value); \
  }
SHARKLAB_CELL(of_bool, _Bool, "%d", int)
SHARKLAB_CELL(of_char, char, "%c", int)
SHARKLAB_CELL(of_short, short, "%d", int)
SHARKLAB_CELL(of_int, int, "%d", int)
SHARKLAB_CELL(of_unsigned, unsigned, "%u", unsigned)
SHARKLAB_CELL(of_long, long, "%ld", long)
SHARKLAB_CELL(of_unsigned_long, unsigned long, "%lu", unsigned long)
SHARKLAB_CELL(of_float, float, "%.7g", double)
SHARKLAB_CELL(of_double, double, "%.12g", double)
static inline void sharklab_of_other(const void* value) { sharklab_put(value != 0 ? '?' : '0'); }

/* clang-format off */
#define sharklab_cell(x) _Generic((x), _Bool: sharklab_of_bool, char: sharklab_of_char, \
    short: sharklab_of_short, int: sharklab_of_int, unsigned: sharklab_of_unsigned, \
    long: sharklab_of_long, long long: sharklab_of_long, unsigned long: sharklab_of_unsigned_long, \
    unsigned long long: sharklab_of_unsigned_long, float: sharklab_of_float, \
    double: sharklab_of_double, default: sharklab_of_other)(&(x))
/* clang-format on */

#define sharklab_see(name, x) \
  (sharklab_begin(name, 'v'), sharklab_put(30), sharklab_put(31), sharklab_cell(x), sharklab_end())
#endif

/* These are macros because an array's length may be known only as it runs. A pointer's is not known
 * at all, so it is passed over. */
#define sharklab_is_array(a) ((const void*)&(a) == (const void*)(a))
#define sharklab_each(index, a, mark, most) \
  for (unsigned long index = 0;             \
       index < sizeof(a) / sizeof((a)[0]) && sharklab_next(mark, index, most); ++index)

#define sharklab_see_list(name, a)                                                       \
  if (sharklab_is_array(a)) {                                                            \
    sharklab_begin(name, 'l');                                                           \
    sharklab_put(30);                                                                    \
    sharklab_each(sharklab_i, a, 31, kSharklabListCells) sharklab_cell((a)[sharklab_i]); \
    sharklab_end();                                                                      \
  }

#define sharklab_see_grid(name, a)                                                             \
  if (sharklab_is_array(a) && sharklab_is_array((a)[0])) {                                     \
    sharklab_begin(name, 'g');                                                                 \
    sharklab_each(sharklab_i, a, 30, kSharklabGridSide) sharklab_each(                         \
        sharklab_j, (a)[0], 31, kSharklabGridSide) sharklab_cell((a)[sharklab_i][sharklab_j]); \
    sharklab_end();                                                                            \
  }

#endif
