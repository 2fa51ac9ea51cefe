#pragma once

#include "c64export/art/artwork.hpp"
#include "core/course/problem.hpp"

namespace sixiron {

enum class KitFormat { Bin, Ca65, Acme, Tass64, KickAssembler, C };

/// The engine's assembly switches. Every build gives the same results.
struct EngineBuild {
    bool quarterSquares = true;     ///< SX_QUARTER_SQUARES: faster, with larger tables.
    bool unintendedOpcodes = true;  ///< SX_UNINTENDED_OPCODES: faster, for the NMOS 6502 and 6510 alone.
};

struct KitOptions {
    KitFormat format = KitFormat::Bin;
    int address = 0x1000;            ///< Where the main file runs; a multiple of 256.
    int zeroPage = 0x20;             ///< The engine's first byte there.
    std::optional<int> workspace{};  ///< For the engine's variables. Unset for the page after the main file.
    EngineBuild engine{};
    int hole = 0;        ///< Only this hole, counted from 1; 0 for all.
    bool split = false;  ///< Each hole goes into a file of its own. That also happens if they do not all fit.
    std::vector<int> pars{};  ///< For holes without a par of their own, in playing order; 0 if unknown.
};

struct KitFile {
    std::string name;  ///< A relative path.
    std::string content;
};

/// The engine and the course, for a programmer's own build.
struct Kit {
    std::string main{};  ///< The engine, the tables and, unless `split`, the holes.
    /// Symbols, pictures, the engine's source, examples (their names start with "example") and any split
    /// holes.
    std::vector<KitFile> extras{};
    bool split = false;
    int bytes = 0;                    ///< The main file in memory.
    std::vector<Problem> problems{};  ///< With an error among them, all the rest is empty.
};

/// Reads "$C000", "0xC000" or "49152". Nothing if the text is no C64 address.
std::optional<int> parseAddress(std::string_view text);

/// The usual ending of a file's name in this format, such as ".s".
std::string_view kitExtension(KitFormat format);

/// Takes a valid project. Throws std::invalid_argument for options that cannot be met.
Kit buildKit(const Project& project, const KitOptions& options, const Artwork& artwork = {});

}  // namespace sixiron
