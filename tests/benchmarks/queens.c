/* The peer for counting queens: plain bitmask backtracking, a row at a time, with no heat map.
 * Its arguments are a mask of open columns for each row. On a board with every square open, the first queen
 * stays in the left half, and each solution also stands for its mirror image. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t allowed[32];

static uint64_t ways(const uint32_t *row, uint32_t unused, uint32_t rising, uint32_t falling) {
    if (!unused) return 1;
    uint64_t found = 0;
    uint32_t options = *row & unused & ~rising & ~falling;
    while (options) {
        uint32_t lowest = options & -options;
        options ^= lowest;
        found += ways(row + 1, unused ^ lowest, (rising | lowest) >> 1, (falling | lowest) << 1);
    }
    return found;
}

static uint64_t ways_with_first_in(uint32_t first, uint32_t every) {
    allowed[0] = first;
    return ways(allowed, every, 0, 0);
}

int main(int argc, char **argv) {
    int size = argc - 1;
    uint32_t every = (1u << size) - 1, common = every, half = 1u << size / 2;
    for (int row = 0; row < size; row++) common &= allowed[row] = strtoul(argv[row + 1], NULL, 10);
    uint64_t total = common == every
        ? 2 * ways_with_first_in(half - 1, every) + ways_with_first_in(size % 2 * half, every)
        : ways(allowed, every, 0, 0);
    printf("%llu\n", (unsigned long long)total);
}
