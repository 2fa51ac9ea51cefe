#pragma once

#include "c64export/sources/kit.hpp"

namespace sixiron {

struct KitSymbol {
    std::string name;
    int value = 0;
};

/// Bytes under a label.
struct LabelledBytes {
    std::string label;
    std::string comment;  ///< One line of UTF-8, or nothing. It may hold users' text.
    std::vector<std::uint8_t> bytes;
};

/// What one file of the kit holds, whatever its format.
struct KitListing {
    std::string comment{};
    std::optional<int> origin{};  ///< Unset if the bytes work at any address.
    std::vector<KitSymbol> symbols{};
    std::vector<LabelledBytes> blocks{};  ///< One after another; at least one.
    /// C alone: spare bytes on each side of the array. With any, it comes first in a cc65 program.
    int roomBelow = 0;
    int roomAbove = 0;

    int size() const;
};

/// The address of each block; or without an origin its offset, under the name LABEL_offset.
std::vector<KitSymbol> blockSymbols(const KitListing& listing);

/// The file. Every format gives the same bytes once it is assembled or compiled.
std::string writeListing(const KitListing& listing, KitFormat format);

/// Assignments that ca65, ACME and 64tass all read.
std::string writeSymbols(const std::vector<KitSymbol>& symbols);

/// The same as C macros, in capitals.
std::string writeMacros(std::vector<KitSymbol> symbols);

}  // namespace sixiron
