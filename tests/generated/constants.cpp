#include "c64export/pack/hole_image.hpp"
#include "core/engine/ball.hpp"
#include "core/engine/rules.hpp"
#include "core/math/angles.hpp"
#include "tests/generated/generated.hpp"

#include <cctype>
#include <fmt/format.h>

namespace sixiron::generated {
namespace {

/// "RestRule::Grip" gives "REST_RULE_GRIP = 1".
std::string assignment(std::string_view name, auto value) {
    std::string label;
    for (const char letter : name)
        if (letter != ':')
            label += (std::isupper(letter) != 0 && !label.empty() ? "_" : "") +
                     std::string(1, static_cast<char>(std::toupper(letter)));
    return fmt::format("{:24}= {}\n", label, static_cast<int>(value));
}

std::string table(std::string_view label, std::size_t count, auto entry) {
    std::string text = fmt::format("{}:", label);
    for (std::size_t i = 0; i < count; ++i)
        text += fmt::format("{}{:3}", i % 16 == 0 ? "\n        .byte " : ", ", entry(i) & 255);
    return text + '\n';
}

}  // namespace

#define CONSTANT(name) assignment(#name, name)

std::string rules() {
    return "; Made from core/engine/rules.hpp and c64export/pack/hole_image.hpp, which give the "
           "reasons.\n\n" +
           CONSTANT(maxSpeed) + CONSTANT(maxSubsteps) + CONSTANT(twentieth) + CONSTANT(maxContacts) +
           CONSTANT(maxTouches) + CONSTANT(maxShove) + CONSTANT(patience) + CONSTANT(tiredFrom) +
           CONSTANT(spentFrom) + CONSTANT(calmFrom) + CONSTANT(tiredFriction) + CONSTANT(dullRestitution) +
           CONSTANT(snapClearance) + CONSTANT(landsFrom) + CONSTANT(landsTo) + CONSTANT(crawl) +
           CONSTANT(timeoutFrames) + '\n' +

           CONSTANT(slopeFacedLeft) + CONSTANT(slopeFacedRight) + CONSTANT(slopeSigns) + CONSTANT(oneStall) +
           CONSTANT(stallCount) + CONSTANT(RestRule::Grip) + CONSTANT(RestRule::Pit) +
           CONSTANT(RestRule::Still) + CONSTANT(RestRule::Crushed) + '\n' +

           CONSTANT(ballSize) + CONSTANT(Outcome::Rest) + CONSTANT(Outcome::Holed) +
           CONSTANT(Outcome::Hazard) + CONSTANT(Outcome::Out) + CONSTANT(Outcome::Timeout) + '\n' +

           CONSTANT(materialSlots) + CONSTANT(bumperMaterial) + CONSTANT(maxPegs) + CONSTANT(maxMovers) +
           CONSTANT(maxZones) + CONSTANT(maxWells) + CONSTANT(maxTriggers) + CONSTANT(maxGates) +
           CONSTANT(maxPortals) + '\n' +

           CONSTANT(imageVersion) + CONSTANT(imageVersionAt) + CONSTANT(sectionCount) +
           CONSTANT(Section::Discs) + CONSTANT(centreBias) + CONSTANT(setsCoin) + CONSTANT(setsSwitch) +
           CONSTANT(swallows);
}

std::string sines() {
    std::size_t firstWhole = 0;
    while (normalDirections[firstWhole].sin < 256)
        ++firstWhole;
    return "; A quarter turn of sines. Made from normalDirections and shotDirections in "
           "core/math/angles.hpp.\n\n"
           "        .segment \"SXCODE\"\n\n"
           "; 256 sin(N / 1024 turn), for N from 0 to 256: the low byte. From FIRST_WHOLE_SINE on, it is "
           "256.\n" +
           assignment("firstWholeSine", firstWhole) +
           table("normal_sines", 257, [](std::size_t i) { return normalDirections[i].sin; }) +
           "\n; The angle of N / 128, for N from 0 to 128, in 1024ths of a turn.\n" +
           table("arc_tangents", 129, [](std::size_t i) { return arcTangent(static_cast<int>(i)); }) +
           "\n; 65536 sin(N / 256 turn), for N from 0 to 63.\n" +
           table("shot_sines_lo", 64, [](std::size_t i) { return shotDirections[i].sin; }) +
           table("shot_sines_hi", 64, [](std::size_t i) { return shotDirections[i].sin >> 8; });
}

}  // namespace sixiron::generated
