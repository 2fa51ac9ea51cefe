#pragma once

#include "app/import/import.hpp"
#include "app/services/check.hpp"

namespace sixiron::test {

/// An imported hole on Earth, with ways to ask what became of the file.
struct Imported : ImportedHole {
    Bake baked = bake(hole, Planet{.materials = materials}, Project{}.strength);

    /// The material drawn at a pixel, or "air".
    std::string at(int x, int y) const {
        const std::uint8_t paint = baked.paint.at(x, y);
        if (paint == Paint::air)
            return "air";
        return baked.hole.materials.at(paint & 15U).name + ((paint & Paint::decorBit) != 0 ? " decor" : "");
    }

    /// What `check` has against it, a line for each error.
    std::string errors() const {
        std::string text;
        for (const Problem& problem :
             checkProject({.planets = {{.name = "Earth", .materials = materials, .holes = {hole}}}}).problems)
            if (problem.severity == Severity::Error)
                text += problem.path + ": " + problem.message + '\n';
        return text;
    }

    bool noted(std::string_view words) const {
        return std::any_of(notes.begin(), notes.end(),
                           [&](const std::string& note) { return note.find(words) != std::string::npos; });
    }
};

using Lines = std::vector<std::string>;

}  // namespace sixiron::test
