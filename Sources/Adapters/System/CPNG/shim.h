#include <png.h>

// Swift cannot import a macro that is made of others.
static const png_uint_32 png_format_rgba = PNG_FORMAT_RGBA;
