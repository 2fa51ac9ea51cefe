#pragma once

#include "c64export/art/palette.hpp"
#include "core/course/project.hpp"

namespace sixiron {

/// The turning system of the planet screen. Twin: runtime/menu/orrery.s.
class Orrery {
public:
    /// A multicolour sprite.
    struct Body {
        int x = 0;  ///< As the VIC-II counts them.
        int y = 0;
        int shape = 0;  ///< Index into shapes().
        Colour colour = 0;
    };

    /// Of the planets that have holes.
    explicit Orrery(const Project& project);

    /// Nine planets, their moons, and 30 stars, after that many video frames.
    std::vector<Body> bodiesAt(int frame) const;

    /// The bytes of `orrery_tables`.
    std::vector<std::uint8_t> tables() const;

    /// 64 bytes each, for $D800.
    static std::vector<std::uint8_t> shapes();

private:
    struct Look {
        int style = 0;
        Colour colour = 0;
    };

    /// Each seat takes the next of these as it comes round the far side.
    std::vector<Look> parade_;
};

}  // namespace sixiron
