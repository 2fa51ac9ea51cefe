#pragma once

// Comes before any header of Highway's. Vectors whose size is not known when compiling cannot be members of
// a struct, so those instruction sets are left out.
#define SIXIRON_UNSIZED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Each set is the same source, and takes a sanitizer a minute to compile.
#ifdef __SANITIZE_ADDRESS__
#define HWY_DISABLED_TARGETS (SIXIRON_UNSIZED_TARGETS | HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)
#else
#define HWY_DISABLED_TARGETS SIXIRON_UNSIZED_TARGETS
#endif
