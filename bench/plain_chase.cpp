// The yardstick for large Lights Out boards: two chase passes over an all-on square board, in 64-bit words.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
  const size_t side = argc == 2 ? std::strtoul(argv[1], nullptr, 10) : 1;
  const size_t words = (side + 63) / 64;
  std::vector<std::uint64_t> above(words + 2);
  std::vector<std::uint64_t> row(words + 2);
  for (size_t y = 0; y < 2 * side; ++y) {
    for (size_t i = 1; i <= words; ++i)
      above[i] ^= ~(row[i] ^ row[i] << 1 ^ row[i - 1] >> 63 ^ row[i] >> 1 ^ row[i + 1] << 63);
    above[words] &= ~std::uint64_t{0} >> (-side % 64);
    above.swap(row);
  }
  std::printf("%llu\n", static_cast<unsigned long long>(row[1]));  // so that the work cannot be skipped
}
