#include "smt/z3_context.hpp"

#include "base/deadline.hpp"
#include "base/memory.hpp"
#include "smt/watchdog.hpp"

namespace lightproof::smt {
namespace {

Z3_context new_context() {
  const bool room = memory_use().address_space_left > kAddressSpaceReserve;
  Z3_context context = room ? Z3_mk_context_rc(z3::config()) : nullptr;
  if (!context) throw LimitReached{Stop::memory_limit};
  return context;
}

}  // namespace

Z3Context::Z3Context() : owned_(new_context(), Z3_del_context), view_(owned_.get()) {}

}  // namespace lightproof::smt
