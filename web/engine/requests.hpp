// All that the workbench asks of the model, the search and the marking. web/workbench/engine/requests.ts has the forms.
#pragma once

#include <functional>

#include "base/json.hpp"

namespace lightproof {

using Progress = std::function<void(const Json&)>;

// Gives {"value": ...}, or {"error": ...} with the message that the command line has. Files are named by their paths.
Json answer(const Json& request, const Progress& progress);

}  // namespace lightproof
