#include <bits/stdc++.h>
using namespace std;

void fill_square(vector<vector<int>>& grid, int& count, int r0, int c0, int n, int hr, int hc) {
    if (n < 2) return;
    int half = n / 2;
    int id = ++count;
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < 2; j++) {
            int r = r0 + i * half;
            int c = c0 + j * half;
            if (hr >= r && hr < r + half && hc >= c && hc < c + half) {
                fill_square(grid, count, r, c, half, hr, hc);
            } else {
                int mr = r0 + half - 1 + i;
                int mc = c0 + half - 1 + j;
                grid[mr][mc] = id;
                fill_square(grid, count, r, c, half, mr, mc);
            }
        }
    }
}

int main() {
    int k, hr, hc;
    cin >> k >> hr >> hc;
    int n = 1 << k, count = 0;
    vector<vector<int>> grid(n, vector<int>(n));
    fill_square(grid, count, 0, 0, n, hr - 1, hc - 1);
    for (const auto& line : grid) {
        for (int value : line) cout << value << ' ';
        cout << '\n';
    }
}
