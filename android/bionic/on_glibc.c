/* Just enough of Android's C library on top of glibc for the tests to run the x86_64 library that
 * ships. The functions with a capital differ from glibc's, and the tests' copy is patched to call
 * them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int *__errno(void) { return &errno; }

int Strerror_r(int error, char *text, size_t length) { return strerror_r(error, text, length); }

long Sysconf(int name) {
    switch (name) {
    case 39:
    case 40:
        return sysconf(_SC_PAGESIZE);
    case 96:
    case 97:
        return sysconf(_SC_NPROCESSORS_ONLN);
    default:
        abort();
    }
}
