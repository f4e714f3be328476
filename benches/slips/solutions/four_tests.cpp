#include <iostream>
using namespace std;

int board[1025][1025];
int tile = 0;

void cover(int top, int left, int row, int col, int size) {
    if (size == 1) return;
    int t = ++tile;
    int s = size / 2;
    if (row < top + s && col < left + s) {
        cover(top, left, row, col, s);
    } else {
        board[top + s - 1][left + s - 1] = t;
        cover(top, left, top + s - 1, left + s - 1, s);
    }
    if (row < top + s && col >= left + s) {
        cover(top, left + s, row, col, s);
    } else {
        board[top + s - 1][left + s] = t;
        cover(top, left + s, top + s - 1, left + s, s);
    }
    if (row >= top + s && col < left + s) {
        cover(top + s, left, row, col, s);
    } else {
        board[top + s][left + s - 1] = t;
        cover(top + s, left, top + s, left + s - 1, s);
    }
    if (row >= top + s && col >= left + s) {
        cover(top + s, left + s, row, col, s);
    } else {
        board[top + s][left + s] = t;
        cover(top + s, left + s, top + s, left + s, s);
    }
}

int main() {
    int size, row, col;
    cin >> size >> row >> col;
    cover(0, 0, row, col, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) cout << board[i][j] << '\t';
        cout << '\n';
    }
    return 0;
}
