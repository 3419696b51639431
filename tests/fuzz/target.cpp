#include "tests/fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  lightproof::tests::read_everything({data, size});
  return 0;
}
