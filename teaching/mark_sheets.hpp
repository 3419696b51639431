// Grades as tables and as JSON. The grades must outlive the sheets.
#pragma once

#include "teaching/grade.hpp"
#include "teaching/sheet.hpp"

namespace lightproof {

// A spreadsheet gets names and programs in a form that it will not take for dates.
enum class Reader { person, spreadsheet };

Sheet marks_sheet(const Grades& grades, Reader reader);    // a row a program
Sheet summary_sheet(const Grades& grades, Reader reader);  // a row a level

// The rows of the first, each with the rules and the method of its optimum.
void for_each_mark_json(const Grades& grades, const std::function<void(const Json&)>& visit);

}  // namespace lightproof
