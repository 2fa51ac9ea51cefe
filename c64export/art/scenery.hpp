#pragma once

#include "core/course/project.hpp"

namespace sixiron {

/// What a bake's Paint leaves out, for each pixel of a hole: whose the scenery is, and what it covers.
class SceneryMap {
public:
    SceneryMap(const Hole& hole, int width);

    /// The material of the last scenery that was laid on the pixel; empty if none was.
    const std::string& materialAt(int x, int y) const { return materials_[owners_[indexOf(x, y)]]; }
    /// Whether scenery there has fixed ground under it.
    bool coversGround(int x, int y) const { return solid_[indexOf(x, y)] != 0; }

private:
    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y * width_ + x); }

    int width_;
    std::vector<std::string> materials_{""};
    std::vector<std::uint16_t> owners_;
    std::vector<std::uint8_t> solid_;
};

}  // namespace sixiron
