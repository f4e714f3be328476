#include <iomanip>
#include <iostream>
#include <vector>

struct Point {
    int row, col;
};

class Floor {
public:
    explicit Floor(int side) : side(side), cells(side * side) {}

    void tile(Point corner, int size, Point hole) {
        if (size <= 1) return;
        int half = size / 2;
        int skip = quadrant(corner, half, hole);
        Point holes[4];
        laid += 1;
        for (int q = 0; q < 4; q++) {
            holes[q] = {corner.row + half - 1 + q / 2, corner.col + half - 1 + q % 2};
            if (q != skip) mark(holes[q]);
        }
        holes[skip] = hole;
        for (int q = 0; q < 4; q++) {
            tile({corner.row + q / 2 * half, corner.col + q % 2 * half}, half, holes[q]);
        }
    }

    void print() const;

private:
    static int quadrant(Point corner, int half, Point hole) {
        int down = hole.row >= corner.row + half;
        int right = hole.col >= corner.col + half;
        return 2 * down + right;
    }

    void mark(Point at) {
        cells[at.row * side + at.col] = laid;
    }

    int side;
    int laid = 0;
    std::vector<int> cells;
};

int main() {
    int k;
    Point hole;
    std::cout << "Enter k, the row and the column: ";
    std::cin >> k >> hole.row >> hole.col;
    Floor floor(1 << k);
    floor.tile({0, 0}, 1 << k, hole);
    floor.print();
}

void Floor::print() const {
    std::cout << '\n';
    for (int i = 0; i < side * side; i++) {
        std::cout << std::setw(7) << cells[i] << (i % side == side - 1 ? "\n" : "");
    }
}
