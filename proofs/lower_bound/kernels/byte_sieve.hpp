// A first sieve for loops on small maps, where the processor can look up 128 bytes at once (AVX-512 VBMI).
//
// A body's effect on all poses is then a few registers, and one lookup advances the loop from all the poses
// where it can be entered. It tracks only the first eight watched lights, which can only keep more bodies.
#pragma once

#include <cstddef>
#include <cstdint>

#include "proofs/lower_bound/kernels/reach.hpp"

namespace lightproof {

inline constexpr size_t kMostBytePoses = 256;
inline constexpr size_t kMostByteEntries = 64;

struct LoopBatch {
  size_t poses = 0;
  const Reach* letters = nullptr;  // the table of letter n begins at n << shift
  int shift = 0;
  const Reach* start = nullptr;    // of the part that all bodies begin with
  const Reach* entries = nullptr;  // where lead-ins end
  size_t entry_count = 0;          // from 1 to kMostByteEntries
  int length = 0;                  // of each ending
};

// Writes the endings whose loops may visit all lights to `kept`, and returns their number.
using ByteSieve = size_t (*)(const LoopBatch& batch, const std::uint32_t* endings, size_t count, std::uint32_t* kept);

// Only for VectorPath::avx512_vbmi.
size_t sift_by_bytes(const LoopBatch& batch, const std::uint32_t* endings, size_t count, std::uint32_t* kept);

}  // namespace lightproof
