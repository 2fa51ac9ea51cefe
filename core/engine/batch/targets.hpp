#pragma once

// Comes before any header of Highway's. Vectors whose size is not known when compiling cannot be members of
// a struct, so those instruction sets are left out.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
