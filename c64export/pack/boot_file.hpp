#pragma once

#include "c64export/art/sprites.hpp"
#include "c64export/pack/game.hpp"
#include "c64export/pack/pack.hpp"

namespace sixiron {

inline constexpr std::size_t maxPacks = 255;

struct PlacedPack {
    Pack pack{};
    std::size_t entries = 0;
    std::size_t disk = 0;  ///< From 1; 0 for a pack inside the boot file.
};

/// Where everything is. Pack 0 holds the sprites, and pack 1 the title.
struct Catalogue {
    std::vector<PlacedPack> packs{};
    std::vector<std::size_t> holePacks{};    ///< In playing order.
    std::vector<std::size_t> planetPacks{};  ///< For each planet that has holes.
    std::size_t disks = 0;                   ///< 0 for a single file.
};

/// Stays the same while holes are edited, so the best scores do too.
std::uint16_t gameId(const Project& project);

/// The address after the arena, where packs are loaded and unpacked.
std::size_t arenaEnd();

/// The address after the program and a catalogue of this size.
std::size_t catalogueEnd(std::size_t holes, std::size_t planets, std::size_t packs, std::string_view key);

/// The arena starts after the packs that stay in memory. The sprites' is needed only once, so it lies inside.
std::size_t arenaStart(const Project& project, const Catalogue& catalogue);

/// The size of the boot file of a game on disks.
std::size_t bootFileBytes(const Project& project, const Catalogue& catalogue);

/// The program, filled in for a project. Twin: runtime/storage/catalogue.s.
ByteString writeBootFile(const Project& project, const GameOptions& options, const Catalogue& catalogue,
                         const Artwork& artwork);

}  // namespace sixiron
