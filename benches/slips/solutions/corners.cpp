#include <bits/stdc++.h>
using namespace std;

void lay(int x, int y, int shape) {
    cout << x << ' ' << y << ' ' << shape << '\n';
}

void dfs(int xa, int ya, int xb, int yb, int px, int py) {
    if (xa >= xb) return;
    int mx = (xa + xb) / 2;
    int my = (ya + yb) / 2;
    bool up = px <= mx;
    bool lf = py <= my;
    if (up && lf) dfs(xa, ya, mx, my, px, py);
    else dfs(xa, ya, mx, my, mx, my);
    if (up && !lf) dfs(xa, my + 1, mx, yb, px, py);
    else dfs(xa, my + 1, mx, yb, mx, my + 1);
    if (!up && lf) dfs(mx + 1, ya, xb, my, px, py);
    else dfs(mx + 1, ya, xb, my, mx + 1, my);
    if (!up && !lf) dfs(mx + 1, my + 1, xb, yb, px, py);
    else dfs(mx + 1, my + 1, xb, yb, mx + 1, my + 1);
    if (up) {
        if (lf) lay(mx + 1, my + 1, 1);
        else lay(mx + 1, my, 2);
    } else {
        if (lf) lay(mx, my + 1, 3);
        else lay(mx, my, 4);
    }
}

int main() {
    ios::sync_with_stdio(false);
    int k, px, py;
    cin >> k >> px >> py;
    dfs(1, 1, 1 << k, 1 << k, px, py);
}
