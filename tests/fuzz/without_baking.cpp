#include "app/import/placement.hpp"
#include "c64export/pack/limits.hpp"

// Once a file has become shapes, the importer bakes, solves and packs it, which would leave the fuzzer a few
// inputs a second. Those steps see nothing of the file, and are left out of these programs.
namespace sixiron {

std::vector<std::string> placeTeeAndCup(Hole&, const Planet&, double, std::optional<Point>,
                                        std::optional<Point>, const SearchControl&) {
    return {};
}
Bake bake(const Hole&, const Planet&, double) {
    return {};
}
std::size_t holeBudget(const Project&) {
    return 0;
}
HoleCost measureHole(const Hole&, const Bake&, const Planet&, std::size_t, const Artwork&) {
    return {};
}

}  // namespace sixiron
