#include <cstdio>

const int N = 1030;
const int dx[4] = {0, 0, 1, 1};
const int dy[4] = {0, 1, 0, 1};
int a[N][N], number[N * N], total;

void work(int level, int x, int y, int hx, int hy) {
    if (level == 0) return;
    int w = 1 << (level - 1);
    int cx = x + w - 1;
    int cy = y + w - 1;
    int own = (hx > cx) * 2 + (hy > cy);
    total += 1;
    for (int d = 0; d < 4; d++)
        if (d != own) a[cx + dx[d]][cy + dy[d]] = total;
    for (int d = 0; d < 4; d++) {
        if (d == own) work(level - 1, x + dx[d] * w, y + dy[d] * w, hx, hy);
        else work(level - 1, x + dx[d] * w, y + dy[d] * w, cx + dx[d], cy + dy[d]);
    }
}

int main() {
    int k, hx, hy, seen = 0;
    scanf("%d %d %d", &k, &hx, &hy);
    work(k, 1, 1, hx, hy);
    for (int i = 1; i <= 1 << k; i++) {
        for (int j = 1; j <= 1 << k; j++) {
            if (a[i][j] && !number[a[i][j]]) number[a[i][j]] = ++seen;
            printf("%d ", number[a[i][j]]);
        }
        puts("");
    }
}
