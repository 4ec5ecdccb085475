// Fault: backtracking restores positions but not directions.
import java.util.*;

class Main {
    static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1}, DX = {0, -1, -1, -1, 0, 1, 1, 1};
    static int max = 0;

    static boolean ok(int y, int x) { return y >= 0 && y < 4 && x >= 0 && x < 4; }

    static void go(int[] oldGrid, int[] oldDir, int y, int x, int sum) {
        int[] grid = oldGrid.clone();
        int[] dir = oldDir;
        int eaten = grid[y * 4 + x], sd = dir[eaten];
        grid[y * 4 + x] = 0;
        sum += eaten;
        max = Math.max(max, sum);
        for (int f = 1; f <= 16; f++) {
            int p = 0;
            while (p < 16 && grid[p] != f) p++;
            if (p == 16) continue;
            for (int t = 0; t < 8; t++) {
                int ny = p / 4 + DY[dir[f]], nx = p % 4 + DX[dir[f]];
                if (ok(ny, nx) && !(ny == y && nx == x)) {
                    grid[p] = grid[ny * 4 + nx];
                    grid[ny * 4 + nx] = f;
                    break;
                }
                dir[f] = (dir[f] + 1) % 8;
            }
        }
        for (int k = 1; k < 4; k++) {
            int ny = y + DY[sd] * k, nx = x + DX[sd] * k;
            if (ok(ny, nx) && grid[ny * 4 + nx] != 0) go(grid, dir, ny, nx, sum);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] grid = new int[16], dir = new int[17];
        for (int i = 0; i < 16; i++) {
            grid[i] = in.nextInt();
            dir[grid[i]] = in.nextInt() - 1;
        }
        go(grid, dir, 0, 0, 0);
        System.out.println(max);
    }
}
