/* The usual answer to UVa 439: scanf and printf around a table, which `knight table` supplies. */
#include <stdio.h>

#include "table.c"

int main(void) {
#ifdef NUMBERS
    int x1, y1, x2, y2;
    while (scanf("%d %d %d %d", &x1, &y1, &x2, &y2) == 4) {
        printf("%d\n", KNIGHT_DISTANCES[y1 * 8 + x1][y2 * 8 + x2]);
    }
#else
    char a[3], b[3];
    while (scanf("%2s %2s", a, b) == 2) {
        int from = (a[1] - '1') * 8 + a[0] - 'a', to = (b[1] - '1') * 8 + b[0] - 'a';
#ifdef UVA
        printf("To get from %s to %s takes %d knight moves.\n", a, b, KNIGHT_DISTANCES[from][to]);
#else
        printf("%d\n", KNIGHT_DISTANCES[from][to]);
#endif
    }
#endif
    return 0;
}
