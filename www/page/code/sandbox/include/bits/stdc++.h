// GCC's header of everything, which libc++ lacks: the parts that judges' solutions use.
// `#pragma once` would not know this file for the one in the precompiled header.
#ifndef TROMINO_STANDARD_HEADERS
#define TROMINO_STANDARD_HEADERS
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Used here, so that the precompiled header holds them ready-made.
inline void __tromino_common_templates(int n) {
  std::vector<std::vector<int>> board(n, std::vector<int>(n, 0));
  board.assign(n, std::vector<int>(n));
  board.resize(n, board[0]);
  board[0].push_back(n);
  std::cout << std::setw(n) << board[0][0] << ' ' << " " << std::to_string(n) << std::endl;
}

#endif
