/* Debian's build of LLVM's unwinder calls one function that Android's C library lacks. */
#include "bionic.h"

int __fprintf_chk(FILE *file, int level, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int written = vfprintf(file, format, arguments);
    va_end(arguments);
    return written;
}
