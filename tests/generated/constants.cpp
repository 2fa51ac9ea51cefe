#include "c64export/pack/hole_image.hpp"
#include "core/engine/ball.hpp"
#include "core/engine/rules.hpp"
#include "core/math/angles.hpp"
#include "tests/generated/assembly.hpp"
#include "tests/generated/generated.hpp"

namespace sixiron::generated {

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
