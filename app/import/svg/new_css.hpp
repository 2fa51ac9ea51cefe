#pragma once

#include "app/import/svg/xml_tree.hpp"

#include <string>

// CSS that is newer than librsvg. Which rule applies to which element is always left to the library.

namespace sixiron::svg {

/// Writes the colour functions of CSS Color 4 and 5, such as oklch() and light-dark(), as plain colours, and
/// var() as the variable's value where the drawing gives that only one.
void spellOutColours(Node& root);

/// A line for each declaration that would change the picture in a browser, and that librsvg passes over.
std::vector<std::string> unreadCss(const Node& root);

}  // namespace sixiron::svg
