/* Included before a C function, whose main uses it; see ../calls.h. A list that the function
 * returns has no length but that of its memory, so each allocation is noted. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct sharkcall_type {
  char kind; /* i, d, b, c or s: an integer, a decimal, a boolean, a character or a string */
  size_t size;
  int depth;
};

struct sharkcall_value {
  void* place;
  size_t lengths[8]; /* at each depth */
};

struct sharkcall_block {
  char* start;
  size_t size;
};

/* <time.h> would take names such as `time` and `clock` from the function. */
int sharkcall_read_clock(int clock, long* seconds_and_nanoseconds) __asm__("clock_gettime");
extern char sharkcall_image_start __asm__("__executable_start");
extern char sharkcall_image_end __asm__("_end");

static struct sharkcall_block* sharkcall_blocks;
static size_t sharkcall_block_count;
static char* sharkcall_input;
static long sharkcall_started;

static long sharkcall_now(void) {
  long now[2] = {0, 0};
  sharkcall_read_clock(1, now);
  return now[0] * 1000000000 + now[1];
}

static void sharkcall_refuse(const char* why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

/* Doubles the room whenever `count` items have filled a power of two. */
static void* sharkcall_with_room(void* items, size_t count, size_t size) {
  return (count & (count - 1)) == 0 ? realloc(items, (count == 0 ? 1 : 2 * count) * size) : items;
}

static void* sharkcall_noted(void* start, size_t size) {
  sharkcall_blocks =
      sharkcall_with_room(sharkcall_blocks, sharkcall_block_count, sizeof *sharkcall_blocks);
  sharkcall_blocks[sharkcall_block_count++] = (struct sharkcall_block){start, size};
  return start;
}

/* The bytes from there to the end of the latest block that holds it; -1 if none does. */
static long sharkcall_room_at(const char* place) {
  for (size_t index = sharkcall_block_count; index-- > 0;) {
    const struct sharkcall_block block = sharkcall_blocks[index];
    if (place == block.start || (place > block.start && place < block.start + block.size))
      return block.start + block.size - place;
  }
  return -1;
}

static void sharkcall_open(void) {
  size_t count = 0;
  for (int c = 0; c != EOF; ++count) {
    c = getchar();
    sharkcall_input = sharkcall_with_room(sharkcall_input, count, 1);
    sharkcall_input[count] = (char)(c == EOF ? 0 : c);
  }
}

static bool sharkcall_take(char sign) {
  sharkcall_input += strspn(sharkcall_input, ", \t\r\n");
  return *sharkcall_input == sign && ++sharkcall_input != NULL;
}

static char* sharkcall_read_string(void) {
  if (!sharkcall_take('"'))
    sharkcall_refuse("the input does not fit the parameters: expected a string");
  char* const text = sharkcall_input;
  size_t length = 0;
  for (; *sharkcall_input != '"' && *sharkcall_input != 0; ++sharkcall_input) {
    const bool is_escaped = *sharkcall_input == '\\' && sharkcall_input[1] != 0;
    const char c = is_escaped ? *++sharkcall_input : *sharkcall_input;
    text[length++] = (char)(is_escaped && c == 'n' ? '\n' : is_escaped && c == 't' ? '\t' : c);
  }
  sharkcall_take('"');
  return memcpy(sharkcall_noted(calloc(length + 1, 1), length + 1), text, length);
}

static void sharkcall_read_one(void* place, struct sharkcall_type type) {
  if (type.kind == 's' || type.kind == 'c') {
    char* const text = sharkcall_read_string();
    memcpy(place, type.kind == 's' ? (const void*)&text : text, type.size);
    return;
  }
  const bool is_true = sharkcall_take('t');
  char* end = sharkcall_input + strspn(sharkcall_input, "falsetru");
  const double decimal = type.kind == 'd' ? strtod(sharkcall_input, &end) : 0;
  const long long whole = type.kind == 'i' ? strtoll(sharkcall_input, &end, 10) : is_true;
  if (end == sharkcall_input) sharkcall_refuse("the input does not fit the parameters");
  sharkcall_input = end;
  const float single = (float)decimal;
  const void* const as_decimal = type.size == sizeof single ? (const void*)&single : &decimal;
  memcpy(place, type.kind == 'd' ? as_decimal : &whole, type.size);
}

static size_t sharkcall_item_size(struct sharkcall_type item) {
  return item.depth > 0 ? sizeof(void*) : item.size;
}

static void sharkcall_read(void* place, struct sharkcall_type type, size_t* lengths) {
  if (type.depth-- == 0) {
    sharkcall_read_one(place, type);
    return;
  }
  if (!sharkcall_take('['))
    sharkcall_refuse("the input does not fit the parameters: expected a list");
  const size_t size = sharkcall_item_size(type);
  char* items = NULL;
  for (*lengths = 0; !sharkcall_take(']'); ++*lengths) {
    items = sharkcall_with_room(items, *lengths, size);
    sharkcall_read(items + *lengths * size, type, lengths + 1);
  }
  /* With no room to spare, so that a sanitizer sees a step past the end. */
  *(void**)place = sharkcall_noted(realloc(items, *lengths * size), *lengths * size);
}

static struct sharkcall_value sharkcall_next(struct sharkcall_type type) {
  struct sharkcall_value value = {malloc(sizeof(long long)), {0}};
  sharkcall_read(value.place, type, value.lengths);
  return value;
}

static void sharkcall_write_string(const char* text, size_t length) {
  putchar('"');
  for (size_t at = 0; at < length; ++at) {
    const unsigned char c = text[at];
    printf(c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
  }
  putchar('"');
}

static void sharkcall_write_one(const void* place, struct sharkcall_type type) {
  if (type.kind == 's') {
    sharkcall_write_string(*(char* const*)place, strlen(*(char* const*)place));
  } else if (type.kind == 'c') {
    sharkcall_write_string(place, 1);
  } else if (type.kind == 'b') {
    fputs(*(const char*)place != 0 ? "true" : "false", stdout);
  } else if (type.kind == 'd') {
    printf("%.12e", type.size == sizeof(float) ? *(const float*)place : *(const double*)place);
  } else if (type.size == sizeof(long long)) {
    printf("%lld", *(const long long*)place);
  } else {
    printf("%d", type.size == sizeof(int) ? *(const int*)place : *(const short*)place);
  }
}

/* Spare room may hold anything. */
static bool sharkcall_can_follow(const char* pointer, struct sharkcall_type to) {
  const bool is_a_literal =
      to.depth == 0 && pointer >= &sharkcall_image_start && pointer < &sharkcall_image_end;
  if (pointer == NULL || is_a_literal) return is_a_literal;
  /* Items are mostly in the order of their allocation, so the search goes on from the last. */
  static size_t index;
  for (size_t tried = 0; tried < sharkcall_block_count;
       ++tried, index = (index + 1) % sharkcall_block_count) {
    const struct sharkcall_block block = sharkcall_blocks[index];
    if (pointer >= block.start && pointer <= block.start + block.size) return true;
  }
  return false;
}

static void sharkcall_write(const void* place, struct sharkcall_type type) {
  if (type.depth-- == 0) {
    sharkcall_write_one(place, type);
    return;
  }
  const char* const items = *(char* const*)place;
  const long room = items == NULL ? 0 : sharkcall_room_at(items);
  if (room < 0)
    sharkcall_refuse("the list that was returned has no known length: allocate it with malloc");
  const size_t size = sharkcall_item_size(type);
  putchar('[');
  for (size_t at = 0; at + size <= (size_t)room; at += size) {
    if ((type.depth > 0 || type.kind == 's') &&
        !sharkcall_can_follow(*(char* const*)(items + at), type))
      break;
    if (at > 0) putchar(',');
    sharkcall_write(items + at, type);
  }
  putchar(']');
}

static void sharkcall_start(void) { sharkcall_started = sharkcall_now(); }

static void sharkcall_finish(const void* result, struct sharkcall_type type) {
  printf("\n@sharklab-returned %ld ", sharkcall_now() - sharkcall_started);
  sharkcall_write(result, type);
  puts(type.depth > 0 ? " ..." : "");
}

static inline void* sharkcall_malloc(size_t size) { return sharkcall_noted(malloc(size), size); }
static inline void* sharkcall_calloc(size_t count, size_t size) {
  return sharkcall_noted(calloc(count, size), count * size);
}
static inline void* sharkcall_realloc(void* start, size_t size) {
  return sharkcall_noted(realloc(start, size), size);
}
static inline char* sharkcall_strdup(const char* text) {
  return sharkcall_noted(strdup(text), strlen(text) + 1);
}

#define malloc(size) sharkcall_malloc(size)
#define calloc(count, size) sharkcall_calloc(count, size)
#define realloc(start, size) sharkcall_realloc(start, size)
#define strdup(text) sharkcall_strdup(text)
