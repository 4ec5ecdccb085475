// Put after a Java program that holds many candidate fixes; see ../grammar.h.
final class SharklabHarness {
  static long chosen;
  private static long fuel = Long.MAX_VALUE;
  private static long steps;
  private static final java.util.BitSet seen = new java.util.BitSet();

  // The orders come before the input: byte 1, and then two numbers that each end in a space.
  static {
    try {
      java.lang.System.in.mark(1);
      if (java.lang.System.in.read() == 1) {
        chosen = number();
        fuel = number();
      } else {
        java.lang.System.in.reset();
      }
    } catch (java.io.IOException unreadable) {
      chosen = 0;
    }
  }

  private SharklabHarness() {}

  private static long number() throws java.io.IOException {
    java.lang.StringBuilder digits = new java.lang.StringBuilder();
    for (int c; (c = java.lang.System.in.read()) > ' '; ) digits.append((char) c);
    return Long.parseLong(digits.toString());
  }

  private static void say(long number) {
    java.lang.System.out.print("\1".concat(Long.toString(number)).concat("\2"));
    java.lang.System.out.flush();
  }

  static long at(int line) {
    if (++steps > fuel) java.lang.System.exit(99);
    if (chosen >= 0) return chosen;
    if ((steps & (steps - 1)) == 0) say(-steps);
    if (!seen.get(line)) say(line);
    seen.set(line);
    return chosen;
  }

  static void discard(java.lang.Object value) {}
}
