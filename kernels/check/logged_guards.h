// Keeps a kernel from harming its device while it is debugged or profiled.
#include "barriers.h"
#include "images.h"
#include "bounds.h"

#define CLSCOPE_ALLOWED(c) (c).log->allowed
#define CLSCOPE_THIS_ITEM(c) (c).own->item
#include "loops.h"
