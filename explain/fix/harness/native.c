/* Put into a C or C++ program that holds many candidate fixes; see ../phrasebook.h. It includes no
 * header and declares no usual name, since the program may have any of its own. */
void sharklab_exit(int code) __asm__("_exit");
long sharklab_number(const char* text) __asm__("atol");

static long sharklab_chosen;
static long sharklab_fuel = 1L << 62;

__attribute__((unused)) static long sharklab_at(void) {
  if (--sharklab_fuel < 0) sharklab_exit(99);
  return sharklab_chosen;
}

__attribute__((constructor(101))) static void sharklab_start(int count, char** words) {
  if (count < 3) return;
  sharklab_chosen = sharklab_number(words[1]);
  sharklab_fuel = sharklab_number(words[2]);
}
