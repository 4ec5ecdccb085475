// Counts meals in a table indexed by the shark's size, which outgrows the table.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public final class Main {
  private Main() {}

  static int[] walksFrom(int start, int[] sea, int n, int shark) {
    int[] walks = new int[n * n];
    Arrays.fill(walks, -1);
    walks[start] = 0;
    ArrayDeque<Integer> queue = new ArrayDeque<>();
    for (Integer at = start; at != null; at = queue.poll()) {
      for (int to : new int[] {at - n, at - 1, at + 1, at + n}) {
        boolean beside = to >= 0 && to < n * n && (to / n == at / n || to % n == at % n);
        if (beside && walks[to] < 0 && sea[to] <= shark) {
          walks[to] = walks[at] + 1;
          queue.add(to);
        }
      }
    }
    return walks;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int[] sea = new int[n * n];
    int at = 0;
    for (int i = 0; i < n * n; i++) {
      sea[i] = in.nextInt();
      at = sea[i] == 9 ? i : at;
    }
    int[] mealsAtSize = new int[8];
    int seconds = 0;
    for (int shark = 2; at >= 0; ) {
      sea[at] = 0;
      int[] walks = walksFrom(at, sea, n, shark);
      at = -1;
      for (int i = 0; i < n * n; i++) {
        if (walks[i] > 0 && sea[i] > 0 && sea[i] < shark && (at < 0 || walks[i] < walks[at])) {
          at = i;
        }
      }
      if (at >= 0) {
        seconds += walks[at];
        shark += ++mealsAtSize[shark] == shark ? 1 : 0;
      }
    }
    System.out.println(seconds);
  }
}
