#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sixiron {

enum class Cartridge {
    EasyFlash,  ///< Keeps the scores in its flash.
    MagicDesk,  ///< Keeps none.
};

inline constexpr std::uint8_t erasedByte = 0xFF;

/// A game has this after the nine bytes that start a cartridge.
inline constexpr std::string_view cartridgeMark = "SIXIRON";

/// An EasyFlash's low chip has the scores from this bank on. Twin: runtime/menu/flash.s.
inline constexpr std::size_t firstScoreBank = 48;

/// What the C64 sees of it at once, from $8000 on.
constexpr std::size_t bankBytes(Cartridge kind) {
    return kind == Cartridge::EasyFlash ? 0x4000 : 0x2000;
}

/// What it holds besides the scores.
constexpr std::size_t cartridgeBytes(Cartridge kind) {
    return bankBytes(kind) * (kind == Cartridge::EasyFlash ? firstScoreBank : 128);
}

/// A .crt file. `rom` is its banks, one after another.
std::vector<std::uint8_t> writeCrt(Cartridge kind, std::string_view name, std::span<const std::uint8_t> rom);

/// Whether the bytes begin as a .crt file does.
bool isCrt(std::span<const std::uint8_t> file);

/// The packets of an EasyFlash's .crt file that have saved scores, to be appended to another.
std::vector<std::uint8_t> scorePackets(std::span<const std::uint8_t> file);

/// The kind of a .crt file that this program could have written; nothing for any other bytes.
std::optional<Cartridge> ownCartridge(std::span<const std::uint8_t> file);

}  // namespace sixiron
