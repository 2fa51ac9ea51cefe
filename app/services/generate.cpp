#include "app/services/generate.hpp"

#include "c64export/pack/limits.hpp"

namespace sixiron {

GenerateOptions generateOptionsFor(const Project& project, const SearchControl& control) {
    const auto fits = [budget = holeBudget(project)](const Hole& hole, const Bake& baked,
                                                     const Planet& planet) {
        return !hasErrors(measureHole(hole, baked, planet, budget).problems);
    };
    return {.strength = project.strength, .fits = fits, .control = control};
}

}  // namespace sixiron
