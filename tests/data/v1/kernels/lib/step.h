#pragma once
#include "one.h"
constant int step_size = 2 + ONE;
