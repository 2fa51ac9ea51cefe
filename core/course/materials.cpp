#include "core/course/materials.hpp"

#include "core/course/element_kind.hpp"

#include <array>
#include <set>

namespace sixiron {
namespace {

// Saved holes play by these values, so they never change.
constexpr std::array<std::pair<std::string_view, Material>, 7> builtIns{{
    {"grass", {0.45, 0.40, false}},
    {"rock", {0.65, 0.30, false}},
    {"sand", {0.10, 0.90, false}},
    {"ice", {0.50, 0.04, false}},
    {"rubber", {0.85, 0.50, false}},
    {"water", {0.0, 1.0, true}},
    {"lava", {0.0, 1.0, true}},
}};

void collectMaterials(const Hole& hole, std::set<std::string>& names) {
    for (const ElementKind* kind : elementKinds())
        for (std::size_t i = 0; i < kind->count(hole); ++i)
            for (const Field& field : kind->fields(hole, i))
                if (field.names == Names::Material && *std::get<std::string*>(field.value) != airName)
                    names.insert(*std::get<std::string*>(field.value));
}

}  // namespace

std::optional<Material> builtInMaterial(std::string_view name) {
    for (const auto& [known, material] : builtIns)
        if (known == name)
            return material;
    return std::nullopt;
}

std::optional<Material> findMaterial(const Planet& planet, std::string_view name) {
    const std::optional<Material> builtIn = builtInMaterial(name);
    const auto own = planet.materials.find(std::string(name));
    if (own == planet.materials.end())
        return builtIn;
    const Material base = builtIn.value_or(Material{});
    return Material{own->second.restitution.value_or(base.restitution),
                    own->second.friction.value_or(base.friction), own->second.hazard.value_or(base.hazard),
                    own->second.belt.value_or(0), own->second.kick.value_or(0)};
}

std::vector<std::string> materialNames(const Planet& planet) {
    std::vector<std::string> names;
    for (const auto& entry : builtIns)
        names.emplace_back(entry.first);
    for (const auto& entry : planet.materials)
        if (!builtInMaterial(entry.first) && entry.first != airName)
            names.push_back(entry.first);
    return names;
}

std::vector<std::string> materialsInUse(const Hole& hole) {
    std::set<std::string> names;
    collectMaterials(hole, names);
    return {names.begin(), names.end()};
}

std::vector<std::string> materialsInUse(const Planet& planet) {
    std::set<std::string> names;
    for (const Hole& hole : planet.holes)
        collectMaterials(hole, names);
    return {names.begin(), names.end()};
}

}  // namespace sixiron
