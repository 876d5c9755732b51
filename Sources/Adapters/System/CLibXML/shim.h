#include <libxml/xmlversion.h>
// libxml2 would pull in the system's ICU headers, which clash with Foundation's own copy. We use nothing of ICU's.
#undef LIBXML_ICU_ENABLED
#include <libxml/HTMLparser.h>
