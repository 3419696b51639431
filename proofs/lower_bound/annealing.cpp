#include "proofs/lower_bound/annealing.hpp"
namespace lightproof {
std::optional<Program> Annealing::before_size(double, const std::optional<Program>&) { return {}; }
}  // namespace lightproof
