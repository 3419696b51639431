// Where a skeleton has got to, in one word: the pose in the low half, and in the high half a bit for each watched light
// that it has not stood on. A table of these by starting pose is the whole effect of a sequence of blocks.
#pragma once

#include <cstdint>

namespace lightproof {

using Reach = std::uint32_t;

inline constexpr int kMostWatched = 16;
inline constexpr int kPoseBits = 16;
inline constexpr Reach kPoseMask = (1U << kPoseBits) - 1;

inline int pose_of(Reach reach) { return static_cast<int>(reach & kPoseMask); }
inline bool visited_all(Reach reach) { return reach <= kPoseMask; }
inline Reach followed_by(Reach reach, Reach effect) { return effect & (reach | kPoseMask); }
inline Reach turned(Reach reach, int quarters) { return (reach & ~3U) | ((reach + quarters) & 3U); }

// Some states of one pose, as far as the first five watched lights go: bit d is for the state with the lights of d
// dark.
using DarkSets = std::uint32_t;
inline constexpr int kFinishingLights = 5;

inline bool is_among(const DarkSets* by_pose, Reach reach) {
  return (by_pose[pose_of(reach)] >> (reach >> kPoseBits) % (1U << kFinishingLights) & 1) != 0;
}

}  // namespace lightproof
