// Markup in which data stays text.
#ifndef REPORT_HTML_H
#define REPORT_HTML_H

#include "explain/layout.h"

// Like printf, with %s, %d and %f only. The format is markup; every %s is escaped, for text and for quoted attributes.
void html(Bytes *page, const char *format, ...) PRINTF_LIKE(2);
// With the signs for "+-" and "us" that the terminal goes without.
Phrase typeset(const char *figure);
// Also frees the sheet's rows. Nothing is written if it has none, and no heading over an empty column.
void html_table(Bytes *page, Columns *sheet);

#endif
