#include "tests/fuzz/readers.hpp"

#include "base/files.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

// The corpus holds a sample for each reader, and whatever scripts/fuzz.sh has found.
TEST(Readers, SurviveTheCorpusAndSeededDamageToIt) {
  std::mt19937 random(14);
  const std::vector<std::filesystem::path> corpus = files_in(SOURCE_DIR "/tests/fuzz/corpus", "");
  ASSERT_GE(corpus.size(), 10);
  for (const auto& file : corpus) {
    const std::string sample = read_text_file(file);
    EXPECT_NO_THROW(read_everything(sample)) << file;
    for (int round = 0; round < 300 / kStride; ++round) {
      std::string damaged = sample;
      const size_t from = random() % sample.size();
      const std::string piece = sample.substr(random() % sample.size(), random() % 4);
      damaged.replace(from, random() % 4, piece);
      EXPECT_NO_THROW(read_everything(damaged)) << damaged;
    }
  }
}

}  // namespace
}  // namespace lightproof::tests
