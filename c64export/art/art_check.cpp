#include "c64export/art/art_check.hpp"

#include "c64export/art/font.hpp"
#include "c64export/art/looks.hpp"
#include "c64export/art/sprites.hpp"
#include "core/course/element_kind.hpp"

#include <fmt/format.h>

#include <set>

namespace sixiron {
namespace {

/// The looks that the project shows, each with whether it is a sprite anywhere.
std::map<std::string, bool> shownLooks(const Project& project) {
    std::map<std::string, bool> shown{{"ball", true}, {"flag", true}, {"golfer", true}};
    for (const LookInUse& use : looksInUse(project))
        shown[spriteKey(use.look)] |= use.sprite;
    return shown;
}

}  // namespace

std::vector<LookInUse> looksInUse(const Project& project) {
    std::vector<LookInUse> uses;
    for (const HoleRef ref : allHoles(project)) {
        const Hole& hole = project.planets[ref.planet].holes[ref.hole];
        for (const ElementKind* kind : elementKinds()) {
            const bool sprite = kind->name == "mover";
            for (std::size_t i = 0; i < kind->count(hole); ++i)
                for (const Field& field : kind->fields(hole, i))
                    if (field.names == Names::Look &&
                        (sprite || !std::get<std::string*>(field.value)->empty()))
                        uses.push_back({*std::get<std::string*>(field.value), ref,
                                        fmt::format("{}[{}].{}", kind->key, i, field.key), sprite});
        }
    }
    return uses;
}

std::vector<Problem> checkLooks(const Project& project) {
    std::vector<Problem> problems;
    for (std::size_t planet = 0; planet < project.planets.size(); ++planet) {
        for (Problem& problem : checkLook(project.planets[planet])) {
            problem.path = fmt::format("planets[{}].{}", planet, problem.path);
            if (problem.hole)
                problem.hole->planet = planet;
            problems.push_back(std::move(problem));
        }
    }
    std::set<std::string> known;
    for (const std::string_view name : moverLookNames())
        known.emplace(name);
    for (const auto& [name, file] : project.game.sprites)
        known.insert(spriteKey(name));
    for (const LookInUse& use : looksInUse(project))
        if (!known.contains(spriteKey(use.look)))
            problems.push_back(
                inHole({Severity::Warning, use.path,
                        fmt::format("there is no look \"{}\", so the C64 shows {}; choose pigeon, alien, "
                                    "saucer or bumper, or name a PNG for it in game.sprites",
                                    use.look, use.sprite ? "a bumper" : "the usual picture")},
                       use.hole));
    const std::map<std::string, bool> shown = shownLooks(project);
    for (const auto& [name, file] : project.game.sprites)
        if (!shown.contains(spriteKey(name)))
            problems.push_back({Severity::Warning, "game.sprites." + name,
                                R"(this sprite is never shown: it is neither "ball", "flag", "golfer" nor )"
                                "the look of an element"});
    return problems;
}

std::vector<Problem> checkArtwork(const Project& project, const Artwork& artwork) {
    std::vector<Problem> problems;
    const std::map<std::string, bool> shown = shownLooks(project);
    for (const auto& [name, file] : artwork.looks) {
        const auto use = shown.find(spriteKey(name));
        if (const RgbaImage* image = artwork.image(file);
            image != nullptr && (use == shown.end() || use->second))
            for (const std::string& fault : spriteFaults(name, cutFrames(*image)))
                problems.push_back(
                    {Severity::Warning, "game.sprites." + name, fmt::format("{} {}", file, fault)});
    }
    if (const Font font(artwork); !font.fault().empty())
        problems.push_back(
            {Severity::Warning, "game.font", fmt::format("{}: {}", artwork.font, font.fault())});
    return problems;
}

}  // namespace sixiron
