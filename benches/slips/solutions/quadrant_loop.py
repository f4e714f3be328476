import itertools


def tile(grid, labels, top, left, size, hole):
    if size == 1:
        return
    half = size // 2
    label = next(labels)
    for down, across in [(0, 0), (1, 0), (0, 1), (1, 1)]:
        r = top + down * half
        c = left + across * half
        if r <= hole[0] < r + half and c <= hole[1] < c + half:
            inner = hole
        else:
            inner = (top + half - 1 + down, left + half - 1 + across)
            grid[inner[0]][inner[1]] = label
        tile(grid, labels, r, c, half, inner)


def main():
    size, row, col = map(int, input("Side, row and column: ").split())
    grid = [[-1] * size for _ in range(size)]
    tile(grid, itertools.count(1), 0, 0, size, (row, col))
    print()
    for line in grid:
        print(line)


main()
