#pragma once

#include <z3++.h>

#include <memory>

namespace lightproof::smt {

// Unlike z3::context, this notices when there is no memory for one, and throws LimitReached.
class Z3Context {
 public:
  Z3Context();
  z3::context& get() { return view_(); }

 private:
  std::unique_ptr<std::remove_pointer_t<Z3_context>, void (*)(Z3_context)> owned_;
  z3::scoped_context view_;
};

}  // namespace lightproof::smt
