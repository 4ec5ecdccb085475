/* Included before a C function, whose main uses it; see ../calls.h. A list that the function
 * returns has no length but that of its memory, so each allocation is noted. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct sharklab_type {
  char kind; /* i, d, b, c or s: an integer, a decimal, a boolean, a character or a string */
  size_t size;
  int depth;
};

struct sharklab_value {
  void* place;
  size_t lengths[8]; /* at each depth */
};

struct sharklab_block {
  char* start;
  size_t size;
};

/* <time.h> would take names such as `time` and `clock` from the function. */
int sharklab_read_clock(int clock, long* seconds_and_nanoseconds) __asm__("clock_gettime");
extern char sharklab_image_start __asm__("__executable_start");
extern char sharklab_image_end __asm__("_end");

static struct sharklab_block* sharklab_blocks;
static size_t sharklab_block_count;
static char* sharklab_input;
static long sharklab_started;

static long sharklab_now(void) {
  long now[2] = {0, 0};
  sharklab_read_clock(1, now);
  return now[0] * 1000000000 + now[1];
}

static void sharklab_refuse(const char* why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

/* Doubles the room whenever `count` items have filled a power of two. */
static void* sharklab_with_room(void* items, size_t count, size_t size) {
  return (count & (count - 1)) == 0 ? realloc(items, (count == 0 ? 1 : 2 * count) * size) : items;
}

static void* sharklab_noted(void* start, size_t size) {
  sharklab_blocks =
      sharklab_with_room(sharklab_blocks, sharklab_block_count, sizeof *sharklab_blocks);
  sharklab_blocks[sharklab_block_count++] = (struct sharklab_block){start, size};
  return start;
}

/* The bytes from there to the end of the latest block that holds it; -1 if none does. */
static long sharklab_room_at(const char* place) {
  for (size_t index = sharklab_block_count; index-- > 0;) {
    const struct sharklab_block block = sharklab_blocks[index];
    if (place == block.start || (place > block.start && place < block.start + block.size))
      return block.start + block.size - place;
  }
  return -1;
}

static void sharklab_open(void) {
  size_t count = 0;
  for (int c = 0; c != EOF; ++count) {
    c = getchar();
    sharklab_input = sharklab_with_room(sharklab_input, count, 1);
    sharklab_input[count] = (char)(c == EOF ? 0 : c);
  }
}

static bool sharklab_take(char sign) {
  sharklab_input += strspn(sharklab_input, ", \t\r\n");
  return *sharklab_input == sign && ++sharklab_input != NULL;
}

static char* sharklab_read_string(void) {
  if (!sharklab_take('"'))
    sharklab_refuse("the input does not fit the parameters: expected a string");
  char* const text = sharklab_input;
  size_t length = 0;
  for (; *sharklab_input != '"' && *sharklab_input != 0; ++sharklab_input) {
    const bool is_escaped = *sharklab_input == '\\' && sharklab_input[1] != 0;
    const char c = is_escaped ? *++sharklab_input : *sharklab_input;
    text[length++] = (char)(is_escaped && c == 'n' ? '\n' : is_escaped && c == 't' ? '\t' : c);
  }
  sharklab_take('"');
  return memcpy(sharklab_noted(calloc(length + 1, 1), length + 1), text, length);
}

static void sharklab_read_one(void* place, struct sharklab_type type) {
  if (type.kind == 's' || type.kind == 'c') {
    char* const text = sharklab_read_string();
    memcpy(place, type.kind == 's' ? (const void*)&text : text, type.size);
    return;
  }
  const bool is_true = sharklab_take('t');
  char* end = sharklab_input + strspn(sharklab_input, "falsetru");
  const double decimal = type.kind == 'd' ? strtod(sharklab_input, &end) : 0;
  const long long whole = type.kind == 'i' ? strtoll(sharklab_input, &end, 10) : is_true;
  if (end == sharklab_input) sharklab_refuse("the input does not fit the parameters");
  sharklab_input = end;
  const float single = (float)decimal;
  const void* const as_decimal = type.size == sizeof single ? (const void*)&single : &decimal;
  memcpy(place, type.kind == 'd' ? as_decimal : &whole, type.size);
}

static size_t sharklab_item_size(struct sharklab_type item) {
  return item.depth > 0 ? sizeof(void*) : item.size;
}

static void sharklab_read(void* place, struct sharklab_type type, size_t* lengths) {
  if (type.depth-- == 0) {
    sharklab_read_one(place, type);
    return;
  }
  if (!sharklab_take('['))
    sharklab_refuse("the input does not fit the parameters: expected a list");
  const size_t size = sharklab_item_size(type);
  char* items = NULL;
  for (*lengths = 0; !sharklab_take(']'); ++*lengths) {
    items = sharklab_with_room(items, *lengths, size);
    sharklab_read(items + *lengths * size, type, lengths + 1);
  }
  /* With no room to spare, so that a sanitizer sees a step past the end. */
  *(void**)place = sharklab_noted(realloc(items, *lengths * size), *lengths * size);
}

static struct sharklab_value sharklab_next(struct sharklab_type type) {
  struct sharklab_value value = {malloc(sizeof(long long)), {0}};
  sharklab_read(value.place, type, value.lengths);
  return value;
}

static void sharklab_write_string(const char* text, size_t length) {
  putchar('"');
  for (size_t at = 0; at < length; ++at) {
    const unsigned char c = text[at];
    printf(c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
  }
  putchar('"');
}

static void sharklab_write_one(const void* place, struct sharklab_type type) {
  if (type.kind == 's') {
    sharklab_write_string(*(char* const*)place, strlen(*(char* const*)place));
  } else if (type.kind == 'c') {
    sharklab_write_string(place, 1);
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
static bool sharklab_can_follow(const char* pointer, struct sharklab_type to) {
  const bool is_a_literal =
      to.depth == 0 && pointer >= &sharklab_image_start && pointer < &sharklab_image_end;
  if (pointer == NULL || is_a_literal) return is_a_literal;
  /* Items are mostly in the order of their allocation, so the search goes on from the last. */
  static size_t index;
  for (size_t tried = 0; tried < sharklab_block_count;
       ++tried, index = (index + 1) % sharklab_block_count) {
    const struct sharklab_block block = sharklab_blocks[index];
    if (pointer >= block.start && pointer <= block.start + block.size) return true;
  }
  return false;
}

static void sharklab_write(const void* place, struct sharklab_type type) {
  if (type.depth-- == 0) {
    sharklab_write_one(place, type);
    return;
  }
  const char* const items = *(char* const*)place;
  const long room = items == NULL ? 0 : sharklab_room_at(items);
  if (room < 0)
    sharklab_refuse("the list that was returned has no known length: allocate it with malloc");
  const size_t size = sharklab_item_size(type);
  putchar('[');
  for (size_t at = 0; at + size <= (size_t)room; at += size) {
    if ((type.depth > 0 || type.kind == 's') &&
        !sharklab_can_follow(*(char* const*)(items + at), type))
      break;
    if (at > 0) putchar(',');
    sharklab_write(items + at, type);
  }
  putchar(']');
}

static void sharklab_start(void) { sharklab_started = sharklab_now(); }

static void sharklab_finish(const void* result, struct sharklab_type type) {
  printf("\n@sharklab-returned %ld ", sharklab_now() - sharklab_started);
  sharklab_write(result, type);
  puts(type.depth > 0 ? " ..." : "");
}

static inline void* sharklab_malloc(size_t size) { return sharklab_noted(malloc(size), size); }
static inline void* sharklab_calloc(size_t count, size_t size) {
  return sharklab_noted(calloc(count, size), count * size);
}
static inline void* sharklab_realloc(void* start, size_t size) {
  return sharklab_noted(realloc(start, size), size);
}
static inline char* sharklab_strdup(const char* text) {
  return sharklab_noted(strdup(text), strlen(text) + 1);
}

#define malloc(size) sharklab_malloc(size)
#define calloc(count, size) sharklab_calloc(count, size)
#define realloc(start, size) sharklab_realloc(start, size)
#define strdup(text) sharklab_strdup(text)
