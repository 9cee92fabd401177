// Number literals as people type them: 1_000_000, 1e6, 0x100, 256u, 0.5f.
#ifndef EXPR_NUMBER_H
#define EXPR_NUMBER_H

#include "expr/expr.h"

// Reads the literal at `*text` into `node` and steps past it. Returns NULL, or what is wrong with it.
const char *number_scan(const char **text, ExprDomain domain, ExprNode *node);

#endif
