// Marks a cell when it leaves the queue, so in an open field it joins once for each shortest path.
import java.util.*;

class Solution {
    public int solution(int[][] maps) {
        int n = maps.length, m = maps[0].length;
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        boolean[][] visited = new boolean[n][m];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 1});
        while (!q.isEmpty()) {
            int[] now = q.poll();
            visited[now[0]][now[1]] = true;
            if (now[0] == n - 1 && now[1] == m - 1) return now[2];
            for (int d = 0; d < 4; d++) {
                int x = now[0] + dx[d], y = now[1] + dy[d];
                if (x < 0 || y < 0 || x >= n || y >= m || maps[x][y] == 0 || visited[x][y]) continue;
                q.add(new int[] {x, y, now[2] + 1});
            }
        }
        return -1;
    }
}
