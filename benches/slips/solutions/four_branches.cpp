#include <cstdio>

void solve(int x, int y, int a, int b, int len) {
    if (len == 1) return;
    int h = len / 2;
    if (x - a < h && y - b < h) {
        printf("%d %d %d\n", a + h, b + h, 1);
        solve(x, y, a, b, h);
        solve(a + h - 1, b + h, a, b + h, h);
        solve(a + h, b + h - 1, a + h, b, h);
        solve(a + h, b + h, a + h, b + h, h);
    } else if (x - a < h) {
        printf("%d %d %d\n", a + h, b + h - 1, 2);
        solve(a + h - 1, b + h - 1, a, b, h);
        solve(x, y, a, b + h, h);
        solve(a + h, b + h - 1, a + h, b, h);
        solve(a + h, b + h, a + h, b + h, h);
    } else if (y - b < h) {
        printf("%d %d %d\n", a + h - 1, b + h, 3);
        solve(a + h - 1, b + h - 1, a, b, h);
        solve(a + h - 1, b + h, a, b + h, h);
        solve(x, y, a + h, b, h);
        solve(a + h, b + h, a + h, b + h, h);
    } else {
        printf("%d %d %d\n", a + h - 1, b + h - 1, 4);
        solve(a + h - 1, b + h - 1, a, b, h);
        solve(a + h - 1, b + h, a, b + h, h);
        solve(a + h, b + h - 1, a + h, b, h);
        solve(x, y, a + h, b + h, h);
    }
}

int main() {
    int k, x, y;
    scanf("%d%d%d", &k, &x, &y);
    solve(x, y, 1, 1, 1 << k);
    return 0;
}
