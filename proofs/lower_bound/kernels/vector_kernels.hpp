// The inner loops of the sieve. Each lane of a vector follows a different body.
#pragma once

#include <cstddef>

#include "base/vector_paths.hpp"
#include "proofs/lower_bound/kernels/reach.hpp"
#include "proofs/lower_bound/kernels/ring_kernel.hpp"

namespace lightproof {

// Every array of lanes has room for this many entries past its end. A table fills whole vectors, of up to half as many.
inline constexpr size_t kLanePadding = 32;

inline constexpr int kMostChunks = 10;

// A body is `start`, if there is one, and then `chunks` tables named by the bits of its packed ending.
struct BodyTables {
  const Reach* pool = nullptr;
  int stride = 0;  // from one table to the next
  const Reach* start = nullptr;
  int chunk_bits = 0;
  int chunks = 0;
};

struct Lanes {
  std::uint32_t* endings = nullptr;
  Reach* reaches = nullptr;
  size_t count = 0;
};

// One block of MAIN, after a turn.
struct LaneStep {
  int quarters = 0;
  const Reach* table = nullptr;         // null for a call of the body
  bool must_move = false;               // drop lanes that stay where they are
  const DarkSets* finishing = nullptr;  // drop lanes whose state is not among these; null drops all
};

// Both searching kernels write the endings that have visited all watched lights to `open`, and return their number.
struct VectorKernels {
  void (*compose)(const Reach* first, const Reach* second, Reach* both, size_t poses);
  size_t (*step)(const BodyTables& body, const LaneStep& step, const Lanes& from, Lanes& to, std::uint32_t* open);
  // Repeats the body until each lane's pose recurs. Uses up `lanes`; `marks` is scratch space.
  size_t (*orbit)(const BodyTables& body, Lanes lanes, Reach* marks, std::uint32_t* open);
  RingKernel rings;
};

VectorKernels kernels_for(VectorPath path);

}  // namespace lightproof
