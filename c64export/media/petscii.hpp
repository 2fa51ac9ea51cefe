#pragma once

#include <string>
#include <string_view>

namespace sixiron {

/// Text for the C64: only $20 to $5B and $5D, where PETSCII and ASCII agree, so it reads as either.
struct Petscii {
    std::string text;
    std::string lost;  ///< UTF-8: each character that could not be spelt, once. Empty if none.
};

/// Capitals without accents; other scripts are spelt in Latin letters. What has no spelling becomes "?".
Petscii toPetscii(std::string_view utf8);

/// A name for a disk or a file: at most 16 characters, none of which means anything to the drive.
/// It is `fallback` if nothing is left.
std::string toDiskName(std::string_view utf8, std::string_view fallback);

/// The screen code of a character of Petscii::text, in the upper-case character set.
constexpr unsigned char screenCode(char petscii) {
    return static_cast<unsigned char>(petscii & 0x3F);
}

}  // namespace sixiron
