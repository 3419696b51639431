// The one function that the page's workers call.
#include "web/engine/requests.hpp"

// In imports.js.
extern "C" void lightproof_progress(const char* json);

// The answer is valid until the next call.
extern "C" const char* lightproof_answer(const char* request) {
  using namespace lightproof;
  static std::string text;
  text =
      json_text(answer(Json::parse(request), [](const Json& news) { lightproof_progress(json_text(news).c_str()); }));
  return text.c_str();
}
