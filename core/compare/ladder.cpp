#include "core/compare/ladder.hpp"

#include "core/compare/doubles.hpp"
#include "core/compare/vector_math.hpp"

#include <fmt/format.h>

namespace sixiron {

using namespace vectors;

const ModelName& modelName(Model model) {
    static constexpr PerModel<ModelName> names{{{
        {"box2d", "Box2D", "Box2D"},
        {"rules", "Our contact rules", "our contact rules"},
        {"mask", "On the pixel mask", "the pixel mask"},
        {"stored_normals", "With stored normals", "the stored normals"},
        {"fixed_point", "In fixed point", "fixed-point rounding"},
        {"finer_box2d", "Box2D, finer step", "a finer step"},
    }}};
    return names[model];
}

Model modelBefore(Model model) {
    return model == Model::Box2d || model == Model::FinerBox2d ? Model::Box2d : Model(int(model) - 1);
}

Ladder::Ladder(const Bake& bake, bool spin)
    : bake_(bake), ground_(bake), twin_(bake, {spin}), finerTwin_(bake, {spin, finerStepsPerFrame}) {}

PerModel<Trajectory> Ladder::trace(Lie lie, Shot shot) {
    return {{twin_.trace(lie, shot), traceInDoubles(bake_, ground_, GroundDetail::Outline, lie, shot),
             traceInDoubles(bake_, ground_, GroundDetail::Mask, lie, shot),
             traceInDoubles(bake_, ground_, GroundDetail::StoredNormals, lie, shot),
             toTrajectory(traceShot(bake_.hole, lie, shot)), finerTwin_.trace(lie, shot)}};
}

PerModel<double> addedDistances(const PerModel<Trajectory>& paths) {
    PerModel<double> added;
    for (const Model model : allModels)
        added[model] = norm(paths[model].end() - paths[modelBefore(model)].end());
    return added;
}

Model largestRung(const PerModel<double>& added) {
    return *std::max_element(rungs.begin(), rungs.end(),
                             [&](Model a, Model b) { return added[a] < added[b]; });
}

std::string explainLadder(const PerModel<double>& added, double gap) {
    const Model largest = largestRung(added);
    const double chaos = added[Model::FinerBox2d];
    // Under a pixel there is nothing to explain away.
    const bool chaotic = gap >= 1 && chaos >= gap / 2;
    return fmt::format(
        "The balls end {:.2f} px apart, and the largest step, {:.2f} px, comes from {}. Box2D differs "
        "from itself by {:.2f} px at a finer step{}.",
        gap, added[largest], modelName(largest).cause, chaos,
        chaotic ? ", so this is chaos rather than error" : "");
}

}  // namespace sixiron
