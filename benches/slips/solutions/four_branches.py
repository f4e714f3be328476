def carpet(x, y, n, px, py):
    if n < 2:
        return
    h = n // 2
    mx = x + h
    my = y + h
    if px < mx:
        if py < my:
            print(mx, my, 1)
            carpet(x, y, h, px, py)
            carpet(x, my, h, mx - 1, my)
            carpet(mx, y, h, mx, my - 1)
            carpet(mx, my, h, mx, my)
        else:
            print(mx, my - 1, 2)
            carpet(x, y, h, mx - 1, my - 1)
            carpet(x, my, h, px, py)
            carpet(mx, y, h, mx, my - 1)
            carpet(mx, my, h, mx, my)
    elif py < my:
        print(mx - 1, my, 3)
        carpet(x, y, h, mx - 1, my - 1)
        carpet(x, my, h, mx - 1, my)
        carpet(mx, y, h, px, py)
        carpet(mx, my, h, mx, my)
    else:
        print(mx - 1, my - 1, 4)
        carpet(x, y, h, mx - 1, my - 1)
        carpet(x, my, h, mx - 1, my)
        carpet(mx, y, h, mx, my - 1)
        carpet(mx, my, h, px, py)


k = int(input())
px, py = map(int, input().split())
carpet(1, 1, 2**k, px, py)
