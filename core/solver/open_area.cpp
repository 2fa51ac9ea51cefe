#include "core/solver/open_area.hpp"

#include "core/terrain/bodies.hpp"

namespace sixiron {
namespace {

/// Makes ground of the doors that are shut from the start, unless the ball starts or arrives inside one.
SurfaceGrid shutDoors(const BakedHole& hole, Lie from, HoleState switches) {
    SurfaceGrid grid = hole.grid;
    for (const Gate& gate : hole.gates) {
        const auto endsInside = [&](const Trigger& trigger) {
            return trigger.effect == Trigger::Effect::Moves && gate.at(trigger.exit).solid();
        };
        if (gate.breaks != 0 || !gate.isThere(from.state) || (gate.opens & switches) != 0 ||
            gate.at(from.at).solid() || std::ranges::any_of(hole.triggers, endsInside))
            continue;
        for (int y = gate.corner.y; y < gate.corner.y + gate.rows; ++y)
            for (int x = gate.corner.x; x < gate.corner.x + gate.columns; ++x)
                if (gate.at({x, y}).solid())
                    grid.cells[grid.index(x, y)] = {Surface::solidBit};
    }
    return grid;
}

void flood(OpenArea& area, Pixel from) {
    std::vector<Pixel> pending;
    const auto visit = [&](Pixel pixel) {
        if (!isInGrid(area.grid, pixel))
            return;
        const std::size_t index = area.grid.index(pixel.x, pixel.y);
        if (area.grid.cells[index].solid()) {
            area.reachesCup |= isCup(area.grid.cells[index]);
        } else if (area.open[index] == 0) {
            area.open[index] = 1;
            pending.push_back(pixel);
        }
    };
    visit({from.x, std::max(from.y, -SurfaceGrid::margin)});
    while (!pending.empty()) {
        const Pixel pixel = pending.back();
        pending.pop_back();
        for (const Pixel step : neighbours)
            visit({pixel.x + step.x, pixel.y + step.y});
    }
}

OpenArea areaWith(const BakedHole& hole, Lie from, HoleState switches) {
    OpenArea area{hole.grid.columns, std::vector<std::uint8_t>(hole.grid.cells.size()), false, 0,
                  shutDoors(hole, from, switches)};
    flood(area, from.at);
    const auto isOpen = [&](Pixel pixel) { return area.open[area.grid.index(pixel.x, pixel.y)] != 0; };
    std::vector<Trigger> unmet = hole.triggers;
    const auto meet = [&](const Trigger& trigger) {
        if (std::ranges::none_of(doorstepOf(trigger, area.grid), isOpen))
            return false;
        area.touched |= trigger.sets;
        if (trigger.effect == Trigger::Effect::Moves)
            flood(area, trigger.exit);
        return true;
    };
    while (std::erase_if(unmet, meet) > 0) {
    }
    return area;
}

}  // namespace

std::vector<Pixel> doorstepOf(const Trigger& trigger, const SurfaceGrid& grid) {
    const int span = discSpan(trigger.disc) + 1;
    const Pixel centre = trigger.centre;
    std::vector<Pixel> pixels;
    for (int y = centre.y - span; y < centre.y + span; ++y)
        for (int x = centre.x - span; x < centre.x + span; ++x)
            if (isInGrid(grid, {x, y}) && !grid.at(x, y).solid() &&
                covers(trigger, {x + (x < centre.x ? 1 : -1), y + (y < centre.y ? 1 : -1)}))
                pixels.push_back({x, y});
    return pixels;
}

OpenArea openArea(const BakedHole& hole, Lie from) {
    // Each switch that is reached may open the way to another.
    for (HoleState switches = 0;;) {
        OpenArea area = areaWith(hole, from, switches);
        if ((area.touched & hole.stateBits()) == switches)
            return area;
        switches = area.touched & hole.stateBits();
    }
}

bool cupIsSealed(const BakedHole& hole) {
    return !openArea(hole, {hole.tee}).reachesCup;
}

}  // namespace sixiron
