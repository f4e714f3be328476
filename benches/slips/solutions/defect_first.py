def solve(k, hole_row, hole_col):
    def put(row, col, shape):
        print(row, col, shape)

    def go(top, left, bottom, right, row, col):
        if top == bottom:
            return
        mid_row = (top + bottom) // 2
        mid_col = (left + right) // 2
        parts = [
            (top, left, mid_row, mid_col, mid_row, mid_col),
            (top, mid_col + 1, mid_row, right, mid_row, mid_col + 1),
            (mid_row + 1, left, bottom, mid_col, mid_row + 1, mid_col),
            (mid_row + 1, mid_col + 1, bottom, right, mid_row + 1, mid_col + 1),
        ]
        own = 0
        if row > mid_row:
            own += 2
        if col > mid_col:
            own += 1
        go(*parts[own][:4], row, col)
        put(*parts[3 - own][4:], own + 1)
        for index, part in enumerate(parts):
            if index != own:
                go(*part)

    go(0, 0, 2**k - 1, 2**k - 1, hole_row, hole_col)


solve(*map(int, input().split()))
