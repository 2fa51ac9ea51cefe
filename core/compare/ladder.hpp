#pragma once

#include "core/compare/true_ground.hpp"
#include "core/compare/twin.hpp"

namespace sixiron {

/// From Box2D to the C64, each rung differing from the last in one thing. FinerBox2d stands beside the
/// ladder: its distance from Box2d shows how much of any gap is chaos.
enum class Model { Box2d, Rules, Mask, StoredNormals, FixedPoint, FinerBox2d };

inline constexpr std::array allModels{Model::Box2d,         Model::Rules,      Model::Mask,
                                      Model::StoredNormals, Model::FixedPoint, Model::FinerBox2d};
/// The models that add something to the one before them.
inline constexpr std::array rungs{Model::Rules, Model::Mask, Model::StoredNormals, Model::FixedPoint};
inline constexpr int finerStepsPerFrame = 20;

/// One value for each model.
template <class Value>
struct PerModel {
    std::array<Value, allModels.size()> values{};

    Value& operator[](Model model) { return values[static_cast<std::size_t>(model)]; }
    const Value& operator[](Model model) const { return values[static_cast<std::size_t>(model)]; }
};

struct ModelName {
    std::string_view key;    ///< For JSON and CSV.
    std::string_view title;  ///< For a table.
    std::string_view cause;  ///< What it adds, for a sentence.
};

const ModelName& modelName(Model model);

/// The model that this one is measured against: the rung below, or Box2d.
Model modelBefore(Model model);

/// Every model of one hole. It plays any number of shots, on one thread at a time.
class Ladder {
public:
    /// Keeps a reference to `bake`. `spin` is for Box2D alone.
    explicit Ladder(const Bake& bake, bool spin = false);

    PerModel<Trajectory> trace(Lie lie, Shot shot);

private:
    const Bake& bake_;
    TrueGround ground_;
    Twin twin_;
    Twin finerTwin_;
};

/// How far each model's ball ends from that of the model before it, px.
PerModel<double> addedDistances(const PerModel<Trajectory>& paths);

/// The rung that adds most.
Model largestRung(const PerModel<double>& added);

/// Names the largest rung, and says whether chaos alone could account for the `gap` between the engines'
/// ends.
std::string explainLadder(const PerModel<double>& added, double gap);

}  // namespace sixiron
