// Keeps a kernel from harming its device.
#include "barriers.h"
#include "loops.h"
#include "images.h"
#include "bounds.h"
