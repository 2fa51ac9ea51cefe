#pragma once

#include <string>
#include <vector>

namespace sixiron {

/// "a, b, c and 12 more"
std::string firstFew(const std::vector<std::string>& items, const std::string& separator = ", ");

/// "1,160%" for 11.6, and "0.25%" for 0.0025.
std::string percentText(double share);

/// Each line once. Many lines of the form "THING: CAUSE" with one cause become one line.
std::vector<std::string> condensed(const std::vector<std::string>& lines);

}  // namespace sixiron
