// A vector over GF(2), with the words exposed for the loops that must be fast.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace lightproof {

class Bits {
 public:
  Bits() = default;
  explicit Bits(size_t size, bool ones = false) : words((size + 63) / 64, ones ? ~std::uint64_t{0} : 0), size_(size) {
    if (size % 64 != 0) words.back() &= last_mask();
  }

  size_t size() const { return size_; }
  std::uint64_t last_mask() const { return ~std::uint64_t{0} >> (-size_ % 64); }
  bool operator[](size_t i) const { return (words[i / 64] >> (i % 64) & 1) != 0; }
  void flip(size_t i, bool when = true) { words[i / 64] ^= std::uint64_t{when} << (i % 64); }

  Bits& operator^=(const Bits& other) {
    for (size_t i = 0; i < words.size(); ++i) words[i] ^= other.words[i];
    return *this;
  }

  std::int64_t count() const;
  std::int64_t overlap(const Bits& other) const;  // the ones that both have
  std::int64_t distance(const Bits& other) const;
  size_t first_shared(const Bits& other) const;  // size() if there is none

  Bits slice(size_t from, size_t length) const;
  void paste(size_t at, const Bits& part);  // onto zeros
  std::string text() const;                 // of 0 and 1

  auto operator<=>(const Bits&) const = default;

  std::vector<std::uint64_t> words;  // the bits past the end are zero

 private:
  size_t size_ = 0;
};

}  // namespace lightproof
