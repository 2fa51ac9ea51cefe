#pragma once

#include "c64export/art/convert.hpp"
#include "core/course/project.hpp"

namespace sixiron {

/// A place in a project that takes a picture. Those of a planet or a hole are found from a HoleRef.
struct Slot {
    enum class Kind { Title, Font, Look, Planet, Pattern, Hole };

    Kind kind = Kind::Title;
    std::string name{};  ///< Of a look, or of a pattern's material.
};

/// Empty if it has the built-in picture.
std::string fileIn(const Project& project, HoleRef ref, const Slot& slot);

/// An empty name brings back the built-in picture.
void fillSlot(Project& project, HoleRef ref, const Slot& slot, const std::string& file);

struct SlotView {
    ColourImage image{};
    Converted cells{};  ///< Empty unless it is a bitmap.
};

/// What the C64 makes of it. Nothing for a hole's picture, which drawHole shows.
SlotView viewSlot(const Project& project, HoleRef ref, const Slot& slot, const Artwork& artwork);

/// A picture to paint over: put in the slot as it is, it shows what the slot shows now. A hole's has the
/// ground in it too, as a guide.
ColourImage drawTemplate(const Project& project, HoleRef ref, const Slot& slot, const Artwork& artwork);

/// A file name for that.
std::string templateName(const Project& project, HoleRef ref, const Slot& slot);

}  // namespace sixiron
