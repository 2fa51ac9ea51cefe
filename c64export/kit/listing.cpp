#include "c64export/kit/listing.hpp"

#include "c64export/media/petscii.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace sixiron {
namespace {

/// Each field is a format string.
struct Syntax {
    std::string_view comment;
    std::string_view symbol;  ///< Name, value in hex.
    std::string_view origin;
    std::string_view label;
    std::string_view row;
    std::string_view byte;
    std::string_view end{};  ///< Undoes `origin`.
};

constexpr Syntax ca65{"; {}\n",
                      "{0} = ${1}\n",
                      "        .pushseg\n"
                      ".ifdef SX_SEGMENT\n"
                      "        .segment \"SXKIT\"\n"
                      ".endif\n"
                      "        .assert * = ${0:04x}, lderror, \"the Sixiron kit runs only at ${0:04x}: "
                      "assemble it with SX_SEGMENT defined, and link with its kit.cfg\"\n"
                      "        .org ${0:04x}\n",
                      "{}:\n",
                      "        .byte {}\n",
                      "${:02x}",
                      "        .reloc\n        .popseg\n"};
constexpr Syntax acme{"; {}\n", "{} = ${}\n", "* = ${:04x}\n", "{}\n", "        !byte {}\n", "${:02x}"};
constexpr Syntax tass64{"; {}\n", "{} = ${}\n", "* = ${:04x}\n", "{}\n", "        .byte {}\n", "${:02x}"};
constexpr Syntax kickAssembler{"// {}\n", ".label {} = ${}\n",  "* = ${:04x} \"Sixiron\"\n",
                               "{}:\n",   "        .byte {}\n", "${:02x}"};
constexpr Syntax c{"    // {}\n", "#define {} 0x{}u\n", "", "", "    {},\n", "0x{:02x}"};

template <typename... Values>
std::string fill(std::string_view format, const Values&... values) {
    return fmt::vformat(format, fmt::make_format_args(values...));
}

/// Plain ASCII on one line. The full stop keeps a C trigraph at the end from joining the next line to it.
std::string commentLine(const Syntax& syntax, const std::string& text) {
    if (text.empty())
        return "";
    const bool plain = std::all_of(text.begin(), text.end(), [](char x) { return x >= ' ' && x <= '~'; });
    return fill(syntax.comment, (plain ? text : toPetscii(text).text) + ".");
}

std::string symbolLines(const Syntax& syntax, const std::vector<KitSymbol>& symbols) {
    std::string text;
    for (const KitSymbol& symbol : symbols)
        text += fill(syntax.symbol, symbol.name,
                     fmt::format("{:0{}x}", symbol.value, symbol.value < 256 ? 2 : 4));
    return text;
}

std::string blockLines(const Syntax& syntax, const std::vector<LabelledBytes>& blocks) {
    constexpr std::size_t perRow = 16;
    std::string text;
    for (const LabelledBytes& block : blocks) {
        text += "\n" + commentLine(syntax, block.comment) + fill(syntax.label, block.label);
        for (std::size_t first = 0; first < block.bytes.size(); first += perRow) {
            std::string row;
            for (std::size_t at = first; at < std::min(first + perRow, block.bytes.size()); ++at)
                row += (at == first ? "" : ",") + fill(syntax.byte, block.bytes[at]);
            text += fill(syntax.row, row);
        }
    }
    return text;
}

std::string assemblerSource(const KitListing& listing, const Syntax& syntax) {
    std::string text = commentLine(syntax, listing.comment);
    if (listing.origin)
        return text + "\n" + symbolLines(syntax, listing.symbols) + "\n" +
               fill(syntax.origin, *listing.origin) + blockLines(syntax, listing.blocks) +
               std::string(syntax.end);
    return text + symbolLines(syntax, listing.symbols) + blockLines(syntax, listing.blocks);
}

/// Lets the file be assembled alone and linked, as well as included.
std::string ca65Exports(const KitListing& listing) {
    std::string text = "\n";
    for (const KitSymbol& symbol : listing.symbols)
        text += fmt::format("        .export{} {}\n", symbol.value < 256 ? "zp" : "", symbol.name);
    for (const LabelledBytes& block : listing.blocks)
        text += fmt::format("        .export {}\n", block.label);
    return text;
}

std::string cSource(const KitListing& listing) {
    std::vector<KitSymbol> symbols = listing.symbols;
    for (KitSymbol& symbol : blockSymbols(listing))
        symbols.push_back(std::move(symbol));
    const std::string& name = listing.blocks.front().label;
    std::string array = fmt::format("const unsigned char {}_bytes[{}] = {{{}}};\n", name, listing.size(),
                                    blockLines(c, listing.blocks));
    if (listing.roomBelow > 0)
        array = fmt::format("#ifdef __C64__\n"
                            "// This keeps the rest of the program above the kit and its workspace.\n"
                            "#pragma rodata-name (push, \"LOWCODE\")\n"
                            "const unsigned char {0}_room_below[{1}] = {{0}};\n"
                            "#endif\n"
                            "{2}"
                            "#ifdef __C64__\n"
                            "const unsigned char {0}_room_above[{3}] = {{0}};\n"
                            "#pragma rodata-name (pop)\n"
                            "#endif\n",
                            name, listing.roomBelow, array, listing.roomAbove);
    return commentLine(kickAssembler, listing.comment) + "\n" + writeMacros(symbols) + "\n" + array;
}

}  // namespace

int KitListing::size() const {
    std::size_t total = 0;
    for (const LabelledBytes& block : blocks)
        total += block.bytes.size();
    return static_cast<int>(total);
}

std::vector<KitSymbol> blockSymbols(const KitListing& listing) {
    std::vector<KitSymbol> symbols;
    int at = listing.origin.value_or(0);
    for (const LabelledBytes& block : listing.blocks) {
        symbols.push_back({block.label + (listing.origin ? "" : "_offset"), at});
        at += static_cast<int>(block.bytes.size());
    }
    return symbols;
}

std::string writeListing(const KitListing& listing, KitFormat format) {
    switch (format) {
    case KitFormat::Ca65:
        return assemblerSource(listing, ca65) + ca65Exports(listing);
    case KitFormat::Acme:
        return assemblerSource(listing, acme);
    case KitFormat::Tass64:
        return assemblerSource(listing, tass64);
    case KitFormat::KickAssembler:
        return assemblerSource(listing, kickAssembler);
    case KitFormat::C:
        return cSource(listing);
    case KitFormat::Bin:
        break;
    }
    std::string bytes;
    for (const LabelledBytes& block : listing.blocks)
        bytes.append(block.bytes.begin(), block.bytes.end());
    return bytes;
}

std::string writeSymbols(const std::vector<KitSymbol>& symbols) {
    return symbolLines(acme, symbols);
}

std::string writeMacros(std::vector<KitSymbol> symbols) {
    for (KitSymbol& symbol : symbols)
        for (char& letter : symbol.name)
            letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return symbolLines(c, symbols);
}

}  // namespace sixiron
