#include "c64export/art/patches.hpp"

#include <algorithm>
#include <bit>

namespace sixiron {
namespace {

/// Patches by column and row.
using PatchMap = std::map<Pixel, std::array<std::uint8_t, cellSize>>;

std::vector<Patch> listOf(const PatchMap& map) {
    std::vector<Patch> patches;
    for (const auto& [cell, bits] : map)
        patches.push_back({cell.x, cell.y, bits});
    return patches;
}

/// Patches without their blank lines, and those that are then alike stored once. Twin: apply_patch in
/// runtime/play/changes.s.
std::vector<std::uint8_t> encodeStamps(std::span<const Patch> patches) {
    constexpr std::size_t mostPlaces = 31;
    const auto lit = [](std::uint8_t line) { return line != 0; };
    std::map<std::vector<std::uint8_t>, std::vector<Pixel>> stamps;
    for (const Patch& patch : patches) {
        const auto* first = std::find_if(patch.bits.begin(), patch.bits.end(), lit);
        const auto* end = std::find_if(patch.bits.rbegin(), patch.bits.rend(), lit).base();
        stamps[{first, end}].push_back(
            {patch.column, patch.row * cellSize + static_cast<int>(first - patch.bits.begin())});
    }
    std::vector<std::uint8_t> bytes;
    for (const auto& [lines, places] : stamps) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (i % mostPlaces == 0) {
                bytes.push_back(static_cast<std::uint8_t>(std::min(places.size() - i, mostPlaces) << 3 |
                                                          (lines.size() - 1)));
                bytes.insert(bytes.end(), lines.begin(), lines.end());
            }
            bytes.push_back(static_cast<std::uint8_t>(places[i].x));
            bytes.push_back(static_cast<std::uint8_t>(places[i].y));
        }
    }
    bytes.push_back(0);
    return bytes;
}

}  // namespace

void appendChanges(std::vector<std::uint8_t>& bytes, std::span<const Change> changes) {
    constexpr std::size_t headerBytes = 10;
    const auto append = [&](std::size_t value, int count) {
        for (int i = 0; i < count; ++i)
            bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
    };
    for (const Change& change : changes) {
        const std::vector<std::uint8_t> stamps = encodeStamps(change.patches);
        append(headerBytes + stamps.size(), 2);
        append(change.when.mask, 4);
        append(change.when.value, 4);
        bytes.insert(bytes.end(), stamps.begin(), stamps.end());
    }
    append(0, 2);
}

std::vector<Patch> patchesFor(std::span<const Change> changes, HoleState state) {
    PatchMap map;
    for (const Change& change : changes)
        for (const Patch& patch : change.patches)
            for (std::size_t line = 0; line < cellSize && change.when.holds(state); ++line)
                map[{patch.column, patch.row}][line] ^= patch.bits[line];
    return listOf(map);
}

void Overlays::add(Pixel at, const Phases& inks, Condition when) {
    pixels_[at].push_back({inks, when});
}

/// Parts the states of `known` into cases, in each of which the pixel has one look. `seen` is what the layers
/// above these show.
void Overlays::split(std::span<const Layer> layers, Condition known, Phases seen, Cases& cases) {
    for (; !layers.empty() && std::ranges::count(seen, std::optional<Ink>()) > 0;
         layers = layers.first(layers.size() - 1)) {
        const auto& [inks, when] = layers.back();
        if (((when.value ^ known.value) & when.mask & known.mask) != 0)
            continue;
        if (const HoleState bit = std::bit_floor(when.mask & ~known.mask); bit != 0) {
            for (const HoleState value : {HoleState{0}, bit})
                split(layers, {known.mask | bit, known.value | value}, seen, cases);
            return;
        }
        for (std::size_t phase = 0; phase < phaseCount; ++phase)
            seen[phase] = seen[phase] ? seen[phase] : inks[phase];
    }
    cases.emplace_back(known, seen);
}

void Overlays::settle(InkCanvas& canvas) {
    std::erase_if(pixels_, [&](const auto& pixel) { return !canvas.contains(pixel.first.x, pixel.first.y); });
    for (auto& [at, layers] : pixels_) {
        layers.insert(layers.begin(), {still(canvas.at(at.x, at.y)), {}});
        Cases cases;
        split(layers, {}, {}, cases);
        for (const auto& [when, inks] : cases) {
            if (when.holds(0))
                canvas.set(at.x, at.y, inks[0].value());
            for (const std::optional<Ink>& ink : inks)
                canvas.keepRoomFor(at.x, at.y, ink.value());
        }
    }
}

void Overlays::recolour(const std::function<Ink(Pixel, Ink)>& shown) {
    for (auto& [at, layers] : pixels_)
        for (Layer& layer : layers)
            for (std::optional<Ink>& ink : layer.inks)
                if (ink)
                    ink = shown(at, *ink);
}

std::vector<Change> Overlays::changes(const InkCanvas& canvas, const Picture& picture) const {
    std::map<Condition, PatchMap> maps;
    for (const auto& [pixel, layers] : pixels_) {
        const Pixel at = pixel;
        const Cell& cell = picture.at(at.x / cellWidth, at.y / cellSize);
        const Ink first = canvas.at(at.x, at.y);
        // What has no colour left in the cell turns to sky, rather than to a ghost of what was there.
        const auto bitsOf = [&](Ink ink) {
            return ink != first && ink.rank < Rank::Body && ink.rank != Rank::Own && !canvas.shows(cell, ink)
                       ? 0
                       : canvas.bitsFor(cell, ink);
        };
        const auto note = [&](Condition when, HoleState phases, int change) {
            if (change == 0)
                return;
            PatchMap& map = maps[{when.mask | phases, when.value | phases}];
            map[{at.x / cellWidth, at.y / cellSize}][static_cast<std::size_t>(at.y % cellSize)] |=
                static_cast<std::uint8_t>(change << (6 - 2 * (at.x % cellWidth)));
        };
        Cases cases;
        split(layers, {}, {}, cases);
        for (const auto& [when, inks] : cases) {
            std::array<int, phaseCount> bits{};
            std::ranges::transform(inks, bits.begin(), [&](const auto& ink) { return bitsOf(ink.value()); });
            note(when, 0, bitsOf(first) ^ bits[0]);
            note(when, phaseState(1), bits[0] ^ bits[1]);
            note(when, phaseState(3), bits[0] ^ bits[3]);
            note(when, phaseState(2), bits[0] ^ bits[1] ^ bits[2] ^ bits[3]);
        }
    }
    std::vector<Change> changes;
    for (const auto& [when, map] : maps)
        changes.push_back({when, listOf(map)});
    std::ranges::stable_partition(changes,
                                  [](const Change& one) { return (one.when.mask & phaseBits) == 0; });
    return changes;
}

}  // namespace sixiron
