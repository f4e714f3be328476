class Board:
    def __init__(self, side):
        self.cells = [[0] * side for _ in range(side)]
        self.tiles = 0

    def place(self, r1, c1, r2, c2, r3, c3):
        self.tiles += 1
        self.cells[r1][c1] = self.tiles
        self.cells[r2][c2] = self.tiles
        self.cells[r3][c3] = self.tiles

    def taken(self, top, left, size):
        for r in range(top, top + size):
            for c in range(left, left + size):
                if self.cells[r][c] != 0:
                    return r, c

    def solve(self, top, left, size):
        if size == 1:
            return
        half = size // 2
        r, c = self.taken(top, left, size)
        mr = top + half
        mc = left + half
        if r < mr and c < mc:
            self.place(mr - 1, mc, mr, mc - 1, mr, mc)
        elif r < mr:
            self.place(mr - 1, mc - 1, mr, mc - 1, mr, mc)
        elif c < mc:
            self.place(mr - 1, mc - 1, mr - 1, mc, mr, mc)
        else:
            self.place(mr - 1, mc - 1, mr - 1, mc, mr, mc - 1)
        self.solve(top, left, half)
        self.solve(top, mc, half)
        self.solve(mr, left, half)
        self.solve(mr, mc, half)


if __name__ == "__main__":
    side = 2 ** int(input("k? "))
    x = int(input("x? "))
    y = int(input("y? "))
    board = Board(side)
    board.cells[y][x] = -1
    board.solve(0, 0, side)
    print()
    for line in board.cells:
        print("".join(f"{value:7}" for value in line))
