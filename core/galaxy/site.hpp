#pragma once

#include "core/galaxy/layout.hpp"

#include <algorithm>
#include <array>

namespace sixiron {

/// A hole while it is being laid out. All lengths are in px.
struct Site {
    static constexpr int highest = 84;  ///< The ground stays between these rows.
    static constexpr int lowest = 170;

    struct Corner {
        int x = 0;
        int y = 0;
    };
    using Corners = std::vector<Corner>;

    LayoutRequest request;
    Dice dice;
    bool smooth = false;  ///< Rounded land, or angular.
    bool roofed = false;  ///< It will get a ceiling.
    int left = 0;         ///< The stretch that is being built.
    int right = 0;
    int y = 0;  ///< The ground's row at the last point of the skyline.
    Corners skyline{};
    std::vector<Shape> behind{};  ///< The ground covers these, so they need not follow its outline.
    Hole hole{};                  ///< Its shapes cover the ground.

    /// The column that is `percent` of the way across the stretch.
    int at(int percent) const { return left + (right - left) * percent / 100; }

    /// Carries the skyline on to a point.
    void to(int percent, int row) {
        y = row;
        skyline.push_back({at(percent), row});
    }

    /// A height for an obstacle that stands on the ground: harder holes get more, and heavy planets less.
    int height() {
        const int most =
            std::min({y - (roofed ? 64 : 40), request.carry * 3 / 10, 40 + request.level * 6 / 10});
        return dice.between(most * 6 / 10, most);
    }

    /// A row for the ground, up to `change` from the present one.
    int rowNear(int change) {
        return dice.between(std::clamp(y - change, highest, lowest), std::clamp(y + change, highest, lowest));
    }

    /// The highest row of all that has been built between two columns.
    int crest(int from, int to) const;

    static std::vector<Point> points(const Corners& corners) {
        std::vector<Point> result;
        for (const Corner corner : corners)
            result.push_back({double(corner.x), double(corner.y)});
        return result;
    }

    Shape& addBehind(const std::string& material, const Corners& corners, bool rounded = false) {
        return behind.emplace_back(Shape{material, points(corners), rounded});
    }

    Shape& addInFront(const std::string& material, const Corners& corners, bool rounded = false) {
        return hole.shapes.emplace_back(Shape{material, points(corners), rounded});
    }
};

/// One kind of stretch.
struct Feature {
    void (*build)(Site&) = nullptr;
    int fromLevel = 0;                        ///< Easier holes do not have it.
    std::array<int, terrainCount> weight{};   ///< How often each kind of terrain has it.
    std::array<std::string_view, 4> nouns{};  ///< For the hole's name.
    bool tall = false;                        ///< It has no room under a ceiling.
};

/// What may lie between the tee and the green. Each ends the skyline at the stretch's right.
const std::vector<Feature>& fairways();

/// The last stretch, which places the cup.
const std::vector<Feature>& greens();

/// Adds a group of pegs, or a mover, in the air above the stretch that has just been built.
void addPegs(Site& site);
void addMover(Site& site);

/// Something that suits the planet, such as a fan, a black hole or a portal, for the stretch that has just
/// been built.
void addIdea(Site& site);

/// A door with its switch, or a wall of bricks, across the way between two stretches.
void addBarrier(Site& site);

void addCoins(Site& site);

/// Puts the whole hole underground.
void addCeiling(Site& site);

}  // namespace sixiron
