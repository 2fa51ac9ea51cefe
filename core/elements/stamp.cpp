#include "core/terrain/baking.hpp"

namespace sixiron {
namespace {

constexpr std::size_t maxStamps = 256;

std::vector<Field> fields(Stamp& stamp) {
    return {{.key = "picture",
             .value = &stamp.picture,
             .label = "Picture",
             .help = "A PNG, relative to the project",
             .required = true,
             .names = Names::Picture},
            {"at", &stamp.at, {}, "Its top left", true},
            {"front", &stamp.front, "In front", "It covers the ground, instead of the other way round"}};
}

/// The ball never meets a stamp, so it has no primitive.
void bakeStamp(const Stamp& stamp, Baking& baking) {
    if (stamp.picture.empty())
        baking.fail("picture", "the stamp needs a picture", stamp.at);
}

}  // namespace

template <>
ElementTable<Stamp> elementTable() {
    return {"stamp", "stamps", maxStamps, fields, bakeStamp};
}

}  // namespace sixiron
