#pragma once

#include "c64export/art/canvas.hpp"
#include "core/terrain/baked_hole.hpp"

#include <functional>
#include <map>
#include <optional>

namespace sixiron {

/// Whatever is animated in a picture goes through this many phases, and each lasts this many frames.
inline constexpr int phaseCount = 4;
inline constexpr int phaseFrames = 5;

/// A picture follows a HoleState in which two spare bits count the phases: flipping them in turn steps the
/// animation. One in which each pixel has each ink for two phases or four takes the least memory and time.
/// Twin: step_phase in runtime/play/changes.s.
inline constexpr int firstPhaseBit = 20;
inline constexpr HoleState phaseBits = HoleState{3} << firstPhaseBit;

/// Those bits after so many steps.
constexpr HoleState phaseState(int steps) {
    const auto phase = static_cast<HoleState>(steps % phaseCount);
    return (phase ^ phase >> 1) << firstPhaseBit;
}

/// A set of states: those in which the bits of `mask` are as in `value`.
struct Condition {
    HoleState mask = 0;
    HoleState value = 0;

    constexpr bool holds(HoleState state) const { return (state & mask) == value; }
    auto operator<=>(const Condition&) const = default;
};

/// It is XORed into a cell's bits, so doing it again undoes it.
struct Patch {
    int column = 0;
    int row = 0;
    std::array<std::uint8_t, cellSize> bits{};
};

/// Patches that are in the picture while a condition holds. None holds in state 0.
struct Change {
    Condition when{};
    std::vector<Patch> patches{};
};

/// Appends the changes as the game and the kit hold them. Twin: Change in runtime/play/changes.s.
void appendChanges(std::vector<std::uint8_t>& bytes, std::span<const Change> changes);

/// What takes a picture from state 0 to this one.
std::vector<Patch> patchesFor(std::span<const Change> changes, HoleState state);

/// A pixel in each phase; nothing where what is under it shows.
using Phases = std::array<std::optional<Ink>, phaseCount>;

constexpr Phases still(Ink ink) {
    return {ink, ink, ink, ink};
}

/// What lies over a canvas and may come, go or move. Later pixels cover earlier ones.
class Overlays {
public:
    void add(Pixel at, const Phases& inks, Condition when = {});
    void erase(Pixel at) { pixels_.erase(at); }
    bool covers(Pixel at) const { return pixels_.contains(at); }

    /// Draws state 0 on the canvas, and asks it for the colours of all the others.
    void settle(InkCanvas& canvas);

    /// Replaces every ink, by its place.
    void recolour(const std::function<Ink(Pixel, Ink)>& shown);

    /// `picture` is that of the settled canvas. Changes of the state come before those of the phase.
    std::vector<Change> changes(const InkCanvas& canvas, const Picture& picture) const;

private:
    struct Layer {
        Phases inks;
        Condition when;
    };
    using Cases = std::vector<std::pair<Condition, Phases>>;

    static void split(std::span<const Layer> layers, Condition known, Phases seen, Cases& cases);

    std::map<Pixel, std::vector<Layer>> pixels_;
};

}  // namespace sixiron
