#include "app/editor/document/switches.hpp"

#include "core/course/materials.hpp"
#include "core/course/words.hpp"

#include <utility>

namespace sixiron {

bool isGate(const Shape& shape) {
    return (!shape.openedBy.empty() || !shape.closedBy.empty() || shape.breakable) && !shape.decor &&
           shape.material != airName;
}

bool isSameSwitch(std::string_view a, std::string_view b) {
    return !a.empty() && foldName(a) == foldName(b);
}

std::optional<std::size_t> findSwitch(const Hole& hole, std::string_view name) {
    for (std::size_t i = 0; i < hole.switches.size(); ++i)
        if (isSameSwitch(name, hole.switches[i].name))
            return i;
    return std::nullopt;
}

std::vector<std::string> switchNames(const Hole& hole) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < hole.switches.size(); ++i)
        if (findSwitch(hole, hole.switches[i].name) == i)
            names.push_back(hole.switches[i].name);
    return names;
}

std::string freshSwitchName(const Hole& hole) {
    for (int number = 1;; ++number)
        if (std::string name = "switch " + std::to_string(number); !findSwitch(hole, name))
            return name;
}

void renameSwitch(Hole& hole, std::size_t index, const std::string& name) {
    const std::string old = std::exchange(hole.switches[index].name, {});
    if (!findSwitch(hole, old))
        for (Shape& shape : hole.shapes)
            for (std::string* named : {&shape.openedBy, &shape.closedBy})
                if (isSameSwitch(*named, old))
                    *named = name;
    hole.switches[index].name = name;
}

}  // namespace sixiron
