#include "proofs/lower_bound/kernels/byte_sieve.hpp"

#include <algorithm>
#include <array>

#include "base/vector_paths.hpp"
#include "proofs/lower_bound/cases/skeleton_words.hpp"

#ifdef __x86_64__
// Highway 1.0 has no byte lookup across lanes, so this file names the instructions itself.
#include <immintrin.h>
#define VBMI __attribute__((target(LIGHTPROOF_AVX512_VBMI)))
#define VBMI_INLINE VBMI __attribute__((always_inline)) inline

namespace lightproof {
namespace {

constexpr size_t kWidth = 64;
constexpr int kRounds = 6;

// Plain arrays, because std::array would drop the vector type's alignment.
template <size_t kVectors>
struct Table {
  __m512i next[kVectors];
  __m512i dark[kVectors];
};

template <size_t kVectors>
VBMI_INLINE __m512i look_up(const __m512i (&table)[kVectors], __m512i poses) {
  if constexpr (kVectors == 1) {
    return _mm512_maskz_permutexvar_epi8(~0ULL, poses, table[0]);
  } else {
    const __m512i low = _mm512_permutex2var_epi8(table[0], poses, table[1]);
    if constexpr (kVectors == 2) return low;
    const __m512i high = _mm512_permutex2var_epi8(table[kVectors - 2], poses, table[kVectors - 1]);
    const __mmask64 upper = _mm512_movepi8_mask(poses);
    if constexpr (kVectors == 3) return _mm512_mask_permutexvar_epi8(low, upper, poses, table[2]);
    return _mm512_mask_blend_epi8(upper, low, high);
  }
}

template <size_t kVectors>
VBMI_INLINE Table<kVectors> compose(const Table<kVectors>& first, const Table<kVectors>& second) {
  Table<kVectors> both;
  for (size_t v = 0; v < kVectors; ++v) {
    both.next[v] = look_up(second.next, first.next[v]);
    both.dark[v] = first.dark[v] & look_up(second.dark, first.next[v]);
  }
  return both;
}

// Bytes 0 and 2 of each Reach. Lanes past the end get those of `padding`.
template <size_t kVectors>
VBMI_INLINE Table<kVectors> narrow(const Reach* reaches, size_t poses, int padding) {
  alignas(kWidth) __m128i next[4 * kVectors];
  alignas(kWidth) __m128i dark[4 * kVectors];
  for (size_t part = 0; part < 4 * kVectors; ++part) {
    const size_t present = 16 * part < poses ? std::min<size_t>(poses - 16 * part, 16) : 0;
    const __m512i wide = _mm512_mask_loadu_epi32(
        _mm512_set1_epi32(padding), static_cast<__mmask16>((1U << present) - 1), reaches + std::min(16 * part, poses));
    next[part] = _mm512_maskz_cvtepi32_epi8(0xFFFF, wide);
    dark[part] = _mm512_maskz_cvtepi32_epi8(0xFFFF, _mm512_maskz_srli_epi32(0xFFFF, wide, kPoseBits));
  }
  Table<kVectors> table;
  for (size_t v = 0; v < kVectors; ++v) {
    table.next[v] = _mm512_load_si512(&next[4 * v]);
    table.dark[v] = _mm512_load_si512(&dark[4 * v]);
  }
  return table;
}

// A loop is discarded if, after some rounds of four periods, it has missed a light and is back where a round began.
// That settles most loops without a branch; the rest are left to the next sieve.
template <size_t kVectors>
VBMI_INLINE bool may_visit_all(const Table<kVectors>& once, const Table<1>& entries) {
  const Table<kVectors> twice = compose(once, once);
  const Table<kVectors> four = compose(twice, twice);
  __m512i pose = entries.next[0];
  __m512i dark = entries.dark[0];
  __m512i seen[kRounds];
  for (__m512i& start : seen) {
    start = pose;
    dark &= look_up(four.dark, pose);
    pose = look_up(four.next, pose);
  }
  __mmask64 open = ~0ULL;
  for (const __m512i& start : seen) open = _mm512_mask_cmpneq_epi8_mask(open, pose, start);
  return (open | _mm512_testn_epi8_mask(dark, dark)) != 0;
}

template <size_t kVectors>
VBMI size_t sift(const LoopBatch& batch, const std::uint32_t* endings, size_t count, std::uint32_t* kept) {
  Table<kVectors> letters[kHelperLetter + 1];
  for (size_t letter = 1; letter <= kHelperLetter; ++letter) {
    letters[letter] = narrow<kVectors>(batch.letters + (letter << batch.shift), batch.poses, 0);
  }
  const Table<1> entries = narrow<1>(batch.entries, batch.entry_count, static_cast<int>(batch.entries[0]));
  // Neighbouring endings begin alike, so the effects of their beginnings are kept.
  Table<kVectors> after[kLongestPackedWord + 1];
  after[0] = narrow<kVectors>(batch.start, batch.poses, 0);
  size_t open = 0;
  for (size_t i = 0; i < count; ++i) {
    const std::uint32_t ending = endings[i];
    for (int at = i == 0 ? 0 : __builtin_ctz(ending ^ endings[i - 1]) / kLetterBits; at < batch.length; ++at) {
      after[at + 1] = compose(after[at], letters[(ending >> (kLetterBits * at)) % (1U << kLetterBits)]);
    }
    kept[open] = ending;
    open += may_visit_all(after[batch.length], entries) ? 1 : 0;
  }
  return open;
}

}  // namespace

size_t sift_by_bytes(const LoopBatch& batch, const std::uint32_t* endings, size_t count, std::uint32_t* kept) {
  constexpr std::array<ByteSieve, 4> kBySize = {sift<1>, sift<2>, sift<3>, sift<4>};
  return kBySize[(batch.poses - 1) / kWidth](batch, endings, count, kept);
}

}  // namespace lightproof
#endif
