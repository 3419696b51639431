#pragma once

// Compiles a function once for each width of vector, and picks one when the program is loaded.
#if defined(__x86_64__) && !defined(__clang__)
#define LIGHTPROOF_VECTOR_CLONES __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), flatten))
#else
#define LIGHTPROOF_VECTOR_CLONES
#endif
