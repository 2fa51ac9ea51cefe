#pragma once

#include "c64export/pack/cues.hpp"
#include "c64export/pack/game.hpp"
#include "c64export/pack/item.hpp"
#include "c64export/pack/memory_plan.hpp"

namespace sixiron {

/// A film's items, which belong on one side. The last is empty, and stands for the stream.
struct FilmItems {
    std::size_t first = 0;
    std::size_t last = 0;
    ByteString stream{};
};

/// A game as the C64 is to have it in memory, whatever it is stored on.
struct Contents {
    MemoryPlan plan;
    Cues cues;
    // The core, which stays in memory. Its item is number 0, and is made once the medium has added its part
    // to these.
    Chunk low{};
    Chunk code{};
    Chunk catalogue{};
    Chunk sprites{};

    std::vector<Item> items{};
    std::size_t packShift = 0;  ///< 1 << packShift items share a file, since a disk's directory is short.
    // Numbers of items.
    std::size_t menus = 0;
    std::size_t title = 0;
    std::size_t play = 0;
    std::size_t firstCue = 0;
    std::size_t planets = 0;
    std::size_t planetsEnd = 0;
    std::size_t holes = 0;
    std::size_t holesEnd = 0;
    std::size_t explore = 0;
    std::size_t exploreEnd = 0;
    std::vector<FilmItems> films{};
    std::vector<std::size_t> holeBases{};  ///< Where each hole lies.
    std::vector<std::size_t> rounds{};     ///< Each planet's first hole.
    std::size_t pictureArea = 0;  ///< Where the largest of the planets' pages begins; they end at the menus.

    bool isHole(std::size_t number) const { return number >= holes && number < holesEnd; }
    /// Adds an item, and returns its number.
    std::size_t add(Item item);
    /// Makes the next item the first of a file.
    void beginPack();
    /// Whether the item is a cue, or a film's player, which brings its own.
    bool hasCue(std::size_t number) const;
    /// Where the part of the arena begins that may be used while the item is loaded.
    std::size_t floorOf(std::size_t number) const;
    Chunk& menuCode() { return items.at(menus).front(); }
    /// Chooses the storage's back end, by its labels.
    void storeIn(const std::string& fetch, const std::string& place);
};

/// Every hole of `project` has its par. `holes` are their items, in playing order; there may be none, for
/// measuring. Adds an error if the title's picture cannot be read.
Contents gatherContents(const Project& project, const Artwork& artwork, const GameOptions& options,
                        std::vector<Item> holes, std::vector<Problem>& problems);

/// Has an item say that the menus or a planet's page are gone, if it runs over them: by its chunks, or by its
/// stream, which lies from `first` up to `last`.
void noteOverruns(Item& item, const Contents& contents, std::size_t first = 0, std::size_t last = 0);

}  // namespace sixiron
