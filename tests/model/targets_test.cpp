#include "model/targets.hpp"

#include "base/files.hpp"
#include "tests/support/testing.hpp"

namespace lightproof::tests {
namespace {

TEST(Targets, NamePacksFoldersAndTheirLevels) {
  EXPECT_EQ(load_target("codehour").size(), 20);
  EXPECT_EQ(load_target("flash2008").size(), 12);
  EXPECT_EQ(load_target(SOURCE_DIR "/levels/codehour"), load_target("codehour"));
  EXPECT_EQ(load_level(SOURCE_DIR "/levels/codehour:2-6"), load_level("CodeHour:2-6"));
}

TEST(Targets, SuggestWhatWasMeant) {
  EXPECT_THAT(refusal([] { load_target("codehuor:1-1"); }), HasSubstr("did you mean 'codehour'?"));
  EXPECT_THAT(refusal([] { load_target("flash2008:1"); }), HasSubstr("did you mean '01'?"));
  EXPECT_THAT(refusal([] { load_level("codehour"); }), HasSubstr("pick one, as in codehour:1-1"));
  EXPECT_THAT(refusal([] { load_target(SOURCE_DIR "/cmake"); }), HasSubstr("holds no .level files"));
  EXPECT_THAT(refusal([] { load_target("/dev/zero"); }), HasSubstr("limit of 64 MB"));
}

TEST(Files, KeepANameInsideItsFolder) {
  EXPECT_EQ(safe_file_name("../../etc/x"), "_.._.._etc_x");
  EXPECT_EQ(safe_file_name("-rf\n"), "_-rf_");
  EXPECT_EQ(safe_file_name("maps:14"), "maps:14");
}

}  // namespace
}  // namespace lightproof::tests
