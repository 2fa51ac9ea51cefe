#pragma once

#include "c64export/pack/contents.hpp"

// What the game loads for a film. Twin: runtime/film/player.s.

namespace sixiron {

/// For DiskFile::pace: long enough to find a sector, to take it, and to draw a picture in between.
inline constexpr int filmPace = 63;

/// Adds the player with its tune, and the stream, each in a file of its own. Returns the player's number.
std::size_t addFilm(Contents& contents, const GameOptions& options, std::size_t film);

/// The stream as it follows a pack's header, which has the first block to itself.
ByteString filmOnDisk(const ByteString& stream, std::size_t headerBytes);

}  // namespace sixiron
