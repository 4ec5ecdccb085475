import java.util.Scanner;

// Wrong when every number is negative: it settles for the empty stretch.
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long best = 0;
    long endingHere = 0;
    for (int i = 0; i < n; i++) {
      endingHere = Math.max(endingHere, 0) + in.nextInt();
      best = Math.max(best, endingHere);
    }
    System.out.println(best);
  }
}
