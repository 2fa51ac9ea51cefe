#pragma once

#include "c64export/pack/contents.hpp"

// Each of these stores a game's contents in `game`, or adds an error to its problems.

namespace sixiron {

void storeOnDisks(Contents contents, const Project& project, Game& game);
void storeInOneFile(Contents contents, const Project& project, Game& game);
void storeOnCartridge(Contents contents, const Project& project, Cartridge kind, Game& game);

/// A program that unpacks the item and jumps to the label. Twin: runtime/storage/boot.s.
ByteString bootFile(Item item, const std::string& entry);

/// The name of that file on a disk.
std::string bootName(const Project& project);

}  // namespace sixiron
