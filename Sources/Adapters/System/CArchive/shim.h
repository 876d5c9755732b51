#include <archive.h>
#include <archive_entry.h>

// For the locale in which libarchive gives names. Apple keeps a thread's own locale in a second header.
#include <locale.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif
