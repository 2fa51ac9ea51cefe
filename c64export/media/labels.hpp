#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace sixiron {

/// C64 addresses by name.
using Labels = std::map<std::string, std::uint16_t>;

/// Reads VICE labels, as ld65 -Ln and VICE itself write them. Other lines, and symbols too big to be
/// an address, are passed over.
Labels parseLabels(std::string_view text);

/// A file for VICE's `load_labels` or -moncommands, in order of address.
std::string formatLabels(const Labels& labels);

}  // namespace sixiron
