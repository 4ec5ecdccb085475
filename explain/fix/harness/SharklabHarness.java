// Put after a Java program that holds many candidate fixes; see ../phrasebook.h.
final class SharklabHarness {
  static long chosen;
  private static long fuel = Long.MAX_VALUE;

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

  static long at() {
    if (--fuel < 0) java.lang.System.exit(99);
    return chosen;
  }

  static void discard(java.lang.Object value) {}
}
