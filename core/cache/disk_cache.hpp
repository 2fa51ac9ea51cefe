#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// Answers that are dear to find, kept on disk from one run to the next. Any threads and programs may share
/// the folder. A file that is damaged, missing or cannot be written costs only time: nothing here throws.
namespace sixiron::cache {

/// Nothing is kept or found until a program has given a folder, nor after it has given an empty path. The
/// answers that were used longest ago make way once there are `limit` bytes of them.
void keepIn(const std::filesystem::path& folder, std::uintmax_t limit = 64 << 20);

/// `question` is any bytes, and must hold all that the answer depends on besides the sources of core/.
/// Questions are compared whole, so an answer is never another's.
std::optional<std::string> find(std::string_view question);
void keep(std::string_view question, std::string_view answer);

}  // namespace sixiron::cache
