#include "base/bits.hpp"

#include <functional>

#include "base/vector_paths.hpp"

namespace lightproof {
namespace {

template <class Combine>
std::int64_t count_ones(const Bits& a, const Bits& b, Combine combine) {
  return on_widest_path([&] {
    std::int64_t count = 0;
    for (size_t i = 0; i < a.words.size(); ++i) count += std::popcount(combine(a.words[i], b.words[i]));
    return count;
  });
}

}  // namespace

std::int64_t Bits::count() const { return overlap(*this); }
std::int64_t Bits::overlap(const Bits& other) const { return count_ones(*this, other, std::bit_and()); }
std::int64_t Bits::distance(const Bits& other) const { return count_ones(*this, other, std::bit_xor()); }

size_t Bits::first_shared(const Bits& other) const {
  for (size_t i = 0; i < words.size(); ++i) {
    if (const std::uint64_t both = words[i] & other.words[i]) return 64 * i + std::countr_zero(both);
  }
  return size_;
}

Bits Bits::slice(size_t from, size_t length) const {
  Bits part(length);
  for (size_t i = 0; i < length; ++i) part.flip(i, (*this)[from + i]);
  return part;
}

void Bits::paste(size_t at, const Bits& part) {
  for (size_t i = 0, word = at / 64; i < part.words.size(); ++i, ++word) {
    words[word] |= part.words[i] << (at % 64);
    if (at % 64 != 0 && word + 1 < words.size()) words[word + 1] |= part.words[i] >> (64 - at % 64);
  }
}

std::string Bits::text() const {
  std::string digits(size_, '0');
  for (size_t i = 0; i < size_; ++i) digits[i] = (*this)[i] ? '1' : '0';
  return digits;
}

}  // namespace lightproof
