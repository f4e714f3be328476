import sys

out = []


def where(level, x, y, hx, hy):
    half = 1 << (level - 1)
    return 2 * (hx >= x + half) + (hy >= y + half)


def split(level, x, y, hx, hy):
    if level == 0:
        return
    half = 1 << (level - 1)
    own = where(level, x, y, hx, hy)
    cx = x + half - 1
    cy = y + half - 1
    out.append((cx + 1 - own // 2, cy + 1 - own % 2, own + 1))
    for q in range(4):
        i, j = divmod(q, 2)
        if q == own:
            split(level - 1, x + i * half, y + j * half, hx, hy)
        else:
            split(level - 1, x + i * half, y + j * half, cx + i, cy + j)


def main():
    k, hx, hy = map(int, sys.stdin.read().split())
    split(k, 1, 1, hx, hy)
    print("\n".join("%d %d %d" % tile for tile in out))


main()
