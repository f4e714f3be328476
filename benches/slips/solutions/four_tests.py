count = 0


def cover(top, left, row, col, size):
    global count
    if size == 1:
        return
    count += 1
    t = count
    s = size // 2
    if row < top + s and col < left + s:
        cover(top, left, row, col, s)
    else:
        board[top + s - 1][left + s - 1] = t
        cover(top, left, top + s - 1, left + s - 1, s)
    if row < top + s and col >= left + s:
        cover(top, left + s, row, col, s)
    else:
        board[top + s - 1][left + s] = t
        cover(top, left + s, top + s - 1, left + s, s)
    if row >= top + s and col < left + s:
        cover(top + s, left, row, col, s)
    else:
        board[top + s][left + s - 1] = t
        cover(top + s, left, top + s, left + s - 1, s)
    if row >= top + s and col >= left + s:
        cover(top + s, left + s, row, col, s)
    else:
        board[top + s][left + s] = t
        cover(top + s, left + s, top + s, left + s, s)


k = int(input())
row, col = map(int, input().split())
n = 2**k
board = [[0] * n for _ in range(n)]
cover(0, 0, row - 1, col - 1, n)
for line in board:
    print(*line)
