// The inner loop of the sieve for loops. Each lane of a vector is a tile, and holds a byte.
//
// Turns never fail, so all tiles that start with one facing end with one facing. A table is therefore four planes that
// each take tiles to tiles, and a turn only picks another plane.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/vector_paths.hpp"

namespace lightproof {

inline constexpr int kMostRingTiles = 128;
inline constexpr int kMostLinks = 16;

// A byte has a bit for each of the first seven watched lights that is not yet stood on, and this one.
inline constexpr std::uint8_t kNoEntry = 0x80;

struct Ring {
  std::uint64_t links = 0;    // four bits each: 4 * step + quarters to the right before it
  std::uint64_t ways_in = 0;  // four bits a link: bit q if some body begins with q quarters and then its step
  int count = 0;

  int link(int at) const { return static_cast<int>(links >> 4 * at & 15); }
};

struct alignas(64) Planes {
  std::array<std::array<std::uint8_t, kMostRingTiles>, 4> by_facing{};
};

struct StepPlanes {
  Planes next;
  Planes dark;  // always with kNoEntry
  int quarters = 0;
};

struct RingTables {
  int tiles = 0;
  std::array<StepPlanes, 3> steps;
  Planes entries;  // what the lead-ins that end there all leave dark
};

struct RingKernel {
  // Writes for each ring a bit for each link where some body enters it that may go on to stand on all those lights.
  void (*sift)(const RingTables& tables, std::span<const Ring> rings, std::uint16_t* open_links);
  // About how many lanes of the orbit kernel take as long as one ring.
  int (*cost)(int tiles);
};

RingKernel ring_kernel_for(VectorPath path);

// For any processor of this architecture.
RingKernel plainest_ring_kernel();

}  // namespace lightproof
