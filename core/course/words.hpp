#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sixiron {

/// A name as it is compared: A to Z in lower case, and no blanks around it.
std::string foldName(std::string_view name);

/// Text of the user's for a message: in quotes, on one line, and cut if it is long.
std::string quote(std::string_view text);

/// "a, b or c"
std::string oneOf(std::span<const std::string> words);

/// The known word that `word` is a likely slip for, or an empty string.
std::string nearestWord(std::string_view word, std::span<const std::string> known);

/// `unknown material "snad"; did you mean "sand"?`, or with all the known words if none is near.
std::string unknownWord(std::string_view what, std::string_view word, std::span<const std::string> known);

/// "1 hole", "2 holes"
std::string counted(std::size_t count, std::string_view noun);

}  // namespace sixiron
