#include "app/services/export.hpp"
#include "tests/c64export/pack/unpack_rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tours.hpp"

#include <zlib.h>

using namespace sixiron;
using namespace sixiron::test;

namespace {

std::size_t deflatedSize(const ByteString& bytes) {
    constexpr std::size_t zlibWrapping = 6;
    ByteString packed(compressBound(bytes.size()));
    uLongf size = packed.size();
    compress2(packed.data(), &size, bytes.data(), bytes.size(), Z_BEST_COMPRESSION);
    return size - zlibWrapping;
}

struct Packing {
    double shareOfDeflate = 0;
    double cyclesPerByte = 0;  ///< To unpack.
};

Packing packHoles(const Project& tour, const Artwork& artwork) {
    std::vector<Item> items;
    for (const HoleRef ref : allHoles(tour)) {
        const Planet& planet = tour.planets[ref.planet];
        items.push_back(
            {packHole(planet.holes[ref.hole], bake(tour, ref), planet, holeBudget(tour), {.artwork = artwork})
                 .item.back()});
    }
    packItems(items);
    double ours = 0;
    double deflated = 0;
    double bytes = 0;
    double cycles = 0;
    for (const Item& item : items) {
        const Unpacked unpacked = unpackOn6502(item);
        REQUIRE((unpacked.bytes == item.front().bytes));
        ours += double(item.front().packed.stream.size());
        deflated += double(deflatedSize(unpacked.bytes));
        bytes += double(unpacked.bytes.size());
        cycles += double(unpacked.cycles);
    }
    return {ours / deflated, cycles / bytes};
}

}  // namespace

TEST_CASE("the plain tour's holes pack to 94% of DEFLATE, and unpack at 45 cycles a byte") {
    const Packing packing = packHoles(plainTour(), {});
    CHECK(packing.shareOfDeflate <= 0.94);
    CHECK(packing.cyclesPerByte <= 45);
}

TEST_CASE("the grand tour's holes, with their art, pack to 95% of DEFLATE and unpack as fast") {
    const Project tour = tourOfHoles();
    const Packing packing = packHoles(tour, artworkForExport(tour, coursePath("grand-tour")));
    CHECK(packing.shareOfDeflate <= 0.95);
    CHECK(packing.cyclesPerByte <= 45);
}
