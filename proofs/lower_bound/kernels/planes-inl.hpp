// A byte for each tile, in vectors. Highway has this header read once for each instruction set, so it has no guard.
#include <hwy/highway.h>

#include <bit>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace lightproof::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <int kTiles, bool kVbmi>
struct Plane {
  using Tag = hn::ScalableTag<std::uint8_t>;
  using Vector = hn::Vec<Tag>;
  static constexpr int kLanes = hn::MaxLanes(Tag());
  static constexpr int kVectors = (kTiles + kLanes - 1) / kLanes;

  // GCC would compile a defaulted one for another instruction set than the vectors' own on Arm.
  Plane() {}  // NOLINT(modernize-use-equals-default)

  static HWY_INLINE Plane load(const std::uint8_t* bytes) {
    Plane plane;
    for (int i = 0; i < kVectors; ++i) plane.vectors[i] = hn::Load(Tag(), bytes + i * kLanes);
    return plane;
  }

  static HWY_INLINE Plane all_ones() {
    Plane plane;
    for (Vector& vector : plane.vectors) vector = hn::Set(Tag(), 0xFF);
    return plane;
  }

  HWY_INLINE Plane operator&(const Plane& other) const {
    Plane both;
    for (int i = 0; i < kVectors; ++i) both.vectors[i] = hn::And(vectors[i], other.vectors[i]);
    return both;
  }

  HWY_INLINE Plane lesser(const Plane& other) const {
    Plane least;
    for (int i = 0; i < kVectors; ++i) least.vectors[i] = hn::Min(vectors[i], other.vectors[i]);
    return least;
  }

  HWY_INLINE bool operator==(const Plane& other) const {
    Vector differences = hn::Xor(vectors[0], other.vectors[0]);
    for (int i = 1; i < kVectors; ++i) differences = hn::Or(differences, hn::Xor(vectors[i], other.vectors[i]));
    return hn::AllTrue(Tag(), hn::Eq(differences, hn::Zero(Tag())));
  }

  HWY_INLINE bool has_zero() const {
    Vector least = vectors[0];
    for (int i = 1; i < kVectors; ++i) least = hn::Min(least, vectors[i]);
    return !hn::AllFalse(Tag(), hn::Eq(least, hn::Zero(Tag())));
  }

  // The bytes at those tiles.
  HWY_INLINE Plane operator[](const Plane& tiles) const {
    Plane found;
    for (int i = 0; i < kVectors; ++i) found.vectors[i] = look_up(tiles.vectors[i]);
    return found;
  }

  Vector vectors[kVectors];

 private:
  HWY_INLINE const std::uint8_t* bytes() const { return reinterpret_cast<const std::uint8_t*>(vectors); }

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  HWY_INLINE Vector look_up(Vector tiles) const {
    alignas(16) std::uint8_t lanes[kLanes];
    hn::Store(tiles, Tag(), lanes);
    for (std::uint8_t& lane : lanes) lane = bytes()[lane];
    return hn::Load(Tag(), lanes);
  }
#else
  HWY_INLINE Vector look_up(Vector tiles) const {
#if HWY_TARGET == HWY_AVX3
    // Highway 1.0 has no lookup of bytes across a whole vector, so these are named here.
    if constexpr (kVbmi && kVectors == 1) {
      Vector found;
      asm("vpermb %2, %1, %0" : "=v"(found.raw) : "v"(tiles.raw), "v"(vectors[0].raw));
      return found;
    } else if constexpr (kVbmi) {
      asm("vpermi2b %2, %1, %0" : "+v"(tiles.raw) : "v"(vectors[0].raw), "v"(vectors[1].raw));
      return tiles;
    }
#endif
    return among_blocks<0, kTiles / 16>(tiles);
  }

  // A shuffle reaches a block of 16 bytes, and the higher bits of a tile choose among the blocks.
  template <int kFirst, unsigned kCount>
  HWY_INLINE Vector among_blocks(Vector tiles) const {
    if constexpr (kCount == 1) {
      const Vector within =
          HWY_ARCH_X86 ? tiles : hn::And(tiles, hn::Set(Tag(), 15));  // x86 ignores the next three bits
      const Vector block = hn::LoadDup128(Tag(), bytes() + 16 * kFirst);
#if HWY_TARGET == HWY_WASM
      return Vector{wasm_i8x16_swizzle(block.raw, within.raw)};  // Highway 1.0 looks these up one by one
#else
      return hn::TableLookupBytes(block, within);
#endif
    } else {
      constexpr unsigned kHalf = std::bit_ceil(kCount) / 2;
      const hn::RebindToSigned<Tag> signs;
      const auto pairs = hn::BitCast(hn::Repartition<std::uint16_t, Tag>(), tiles);
      const auto upper = hn::BitCast(signs, hn::ShiftLeft<3 - std::countr_zero(kHalf)>(pairs));
      return hn::BitCast(
          Tag(), hn::IfNegativeThenElse(upper, hn::BitCast(signs, among_blocks<kFirst + kHalf, kCount - kHalf>(tiles)),
                                        hn::BitCast(signs, among_blocks<kFirst, kHalf>(tiles))));
    }
  }
#endif
};

}  // namespace lightproof::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
